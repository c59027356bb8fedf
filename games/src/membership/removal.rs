//! Removing a member, and undoing that. A removed member is set aside whole, so that they can come back as they were.

use std::sync::Arc;

use parlour_protocol::{
    Player, PlayerId, Refusal, limits,
    membership::{ListMembers, Listed, MemberId, Page, Whom, code},
};
use serde::{Deserialize, Serialize};

use super::{Event, Member, Roster, RosterDecision, new_code, page};
use crate::Context;

#[derive(Clone, Serialize, Deserialize)]
pub struct Former {
    member: Member,
    /// Their code was the creator's own.
    was_founder: bool,
}

impl Roster {
    pub fn remove_member(&self, by: &Player, Whom { member }: Whom) -> Result<RosterDecision, Refusal> {
        let by = self.require_organiser(by)?;
        let name = self.require(member)?.name.clone();
        Ok(RosterDecision::new([Event::Removed { member, name, by }], None))
    }

    pub fn restore_member(
        &self,
        by: &Player,
        Whom { member }: Whom,
        cx: &mut Context,
    ) -> Result<RosterDecision, Refusal> {
        let by = self.require_organiser(by)?;
        if self.get(member).is_some() {
            return Ok(RosterDecision::new([], None));
        }
        let Former { member: was, was_founder } = self.former.get(&member).ok_or_else(|| {
            Refusal::new(code::NO_SUCH_MEMBER, format!("There is no removed member {member} to restore."))
        })?;
        self.check_room_for(1)?;
        let name = was.name.as_deref().map(|name| self.members.free_name(name, None));
        let code_moved_on = *was_founder && (self.founder.member.is_some() || was.code != self.founder.code);
        let code = if code_moved_on { new_code(cx) } else { was.code.clone() };
        Ok(RosterDecision::new([Event::Restored { member, name, code, by }], None))
    }

    /// One page of the members who can be restored. `row` adds the game's own fields to each.
    pub fn list_removed<Row>(
        &self,
        by: &Player,
        ask: ListMembers,
        row: impl Fn(Listed) -> Row,
    ) -> Result<Page<Row>, Refusal> {
        self.require_organiser(by)?;
        let rest = self.former.values().map(|former| &former.member).filter(|member| Some(member.id) > ask.after);
        let (members, next) = page(rest, |member| member.id);
        let members = members.into_iter().map(|member| row(self.listed(member))).collect();
        Ok(Page { members, total: self.former.len() as u32, next })
    }

    /// A removed member who can be restored.
    pub fn former(&self, member: MemberId) -> Option<&Member> {
        self.former.get(&member).map(|former| &former.member)
    }

    /// Whose news `player` reads: their member's, or that of the one they were until removed.
    pub fn news_reader(&self, player: PlayerId) -> Option<MemberId> {
        let removed = || self.removed.get(&player)?.iter().rev().find_map(|member| self.former(*member));
        self.member_of(player).or_else(removed).map(|member| member.id)
    }

    pub(super) fn remove(&mut self, id: MemberId) {
        self.note_removal(id);
        let was_founder = self.founder.member.take_if(|own| *own == id).is_some();
        let Some(member) = self.members_mut().remove(id) else { return };
        self.barred.extend(member.identity.clone());
        let former = Arc::make_mut(&mut self.former);
        if former.len() == limits::MEMBERS {
            former.pop_first();
        }
        former.insert(id, Former { member, was_founder });
    }

    pub(super) fn restore(&mut self, id: MemberId, name: Option<String>, code: String) {
        let Some(Former { mut member, .. }) = Arc::make_mut(&mut self.former).remove(&id) else { return };
        // From now on only those who play as the member can have their name forgotten, as before the removal.
        self.removed.retain(|_, members| {
            members.remove(&id);
            !members.is_empty()
        });
        // A device that has since become another member stays so.
        member.devices.retain(|device| self.members.on_device(device).is_none());
        if let Some(identity) = &member.identity {
            self.barred.remove(identity);
        }
        if code == self.founder.code {
            self.founder.member = Some(id);
        }
        self.members_mut().insert(Member { name, code, ..member });
    }

    pub(super) fn rename_former(&mut self, id: MemberId, name: &str) {
        if let Some(former) = Arc::make_mut(&mut self.former).get_mut(&id) {
            former.member.name = Some(name.to_owned());
        }
    }
}
