//! What only an organiser may do to a roster.

use std::collections::HashSet;

use parlour_protocol::{
    Player, Refusal, code, limits,
    membership::{
        AddMembers, Answer, Invited, ListMembers, Listed, MemberId, PAGE, Page, Reissue, Whom, latest::Rename,
    },
    text,
};

use super::{
    Event, Member, Roster, RosterDecision,
    joining::{name_taken, tidy_name},
    new_code,
};
use crate::Context;

/// What one added member takes up in the reply, besides their name.
const INVITED_BYTES: usize = 60;

impl Roster {
    pub fn add_members(&self, by: &Player, add: AddMembers, cx: &mut Context) -> Result<RosterDecision, Refusal> {
        let by = self.require_organiser(by)?;
        self.check_room_for(add.names.len())?;
        let reply_bytes = add.names.iter().map(|name| INVITED_BYTES + name.len() + name.matches(['"', '\\']).count());
        if reply_bytes.sum::<usize>() > limits::MESSAGE_BYTES {
            return Err(Refusal::too_large("Their links would not fit in one reply. Add these members in two parts."));
        }
        let (mut members, mut listed) = (Vec::new(), HashSet::new());
        for (typed, place) in add.names.iter().zip(1..) {
            let name = tidy_name(typed)
                .map_err(|refusal| Refusal { message: format!("Name {place} of the list: {refusal}"), ..refusal })?;
            if self.members.called(&name).is_some() {
                return Err(name_taken(&name));
            }
            if !listed.insert(text::fold(&name)) {
                return Err(Refusal::new(code::NAME_TAKEN, format!("“{name}” is in the list twice.")));
            }
            members.push(Invited { member: MemberId(self.last_id.0 + place), name, invite: new_code(cx) });
        }
        let event = (!members.is_empty()).then(|| Event::Added { members: members.clone(), by });
        Ok(RosterDecision::new(event, Some(Answer::Added { members })))
    }

    pub fn reissue(
        &self,
        by: &Player,
        Reissue { member }: Reissue,
        cx: &mut Context,
    ) -> Result<RosterDecision, Refusal> {
        let by = self.require_organiser(by)?;
        member.map(|member| self.require(member)).transpose()?;
        let code = new_code(cx);
        let answer = Some(Answer::Reissued { invite: code.clone() });
        Ok(RosterDecision::new([Event::Reissued { member, code, by }], answer))
    }

    pub fn add_organiser(&self, by: &Player, Whom { member }: Whom) -> Result<RosterDecision, Refusal> {
        let by = self.require_organiser(by)?;
        let found = self.require(member)?;
        let event = (!found.organiser).then(|| Event::Promoted { member, name: found.name.clone(), by });
        Ok(RosterDecision::new(event, None))
    }

    pub fn rename_member(&self, by: &Player, Rename { member, name, .. }: Rename) -> Result<RosterDecision, Refusal> {
        let by = self.require_organiser(by)?;
        let (was, name) = (self.require(member)?.name.clone(), tidy_name(&name)?);
        if self.members.called(&name).is_some_and(|other| other.id != member) {
            return Err(name_taken(&name));
        }
        let changes = was.as_ref() != Some(&name);
        Ok(RosterDecision::new(changes.then_some(Event::Renamed { member, was, name, by }), None))
    }

    /// One page of members with their codes. `row` adds the game's own fields to each.
    pub fn list<Row>(&self, by: &Player, ask: ListMembers, row: impl Fn(Listed) -> Row) -> Result<Page<Row>, Refusal> {
        self.require_organiser(by)?;
        let (members, next) = page(self.members.after(ask.after), |member| member.id);
        let members = members.into_iter().map(|member| row(self.listed(member))).collect();
        Ok(Page { members, total: self.count(), next })
    }

    pub(super) fn listed(&self, member: &Member) -> Listed {
        Listed {
            member: member.id,
            name: member.name.clone(),
            invite: member.code.clone(),
            organiser: member.organiser,
            joined: !member.devices.is_empty() || self.founder.member == Some(member.id),
        }
    }
}

/// The first page of `rows`, and the `after` of the next if there is one.
pub fn page<Row>(mut rows: impl Iterator<Item = Row>, member: fn(&Row) -> MemberId) -> (Vec<Row>, Option<MemberId>) {
    let page: Vec<_> = rows.by_ref().take(PAGE).collect();
    let next = rows.next().and(page.last()).map(member);
    (page, next)
}
