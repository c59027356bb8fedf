//! Takes the names of deleted accounts out of a room. Stored events are never rewritten, so the history is told with
//! each such member's neutral name in place of the one that was stored.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use parlour_protocol::membership::MemberId;
use serde::{Deserialize, Serialize};

use super::{Event, Identity, Roster};
use crate::Notice;

/// Which organiser did something.
#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Signature {
    /// With the member's id, since a name that has been given up can be taken by another.
    Named { member: MemberId, name: String },
    /// What stands for an organiser who has given no name.
    Nameless(String),
}

impl From<Signature> for String {
    fn from(signature: Signature) -> Self {
        let (Signature::Named { name, .. } | Signature::Nameless(name)) = signature;
        name
    }
}

/// The neutral names of members whose accounts were deleted. It is cheap to clone.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Aliases(Arc<BTreeMap<MemberId, String>>);

impl Aliases {
    pub(super) fn insert(&mut self, member: MemberId, name: String) {
        Arc::make_mut(&mut self.0).insert(member, name);
    }

    pub(super) fn has(&self, member: MemberId) -> bool {
        self.0.contains_key(&member)
    }

    pub fn rename(&self, member: MemberId, name: &mut String) {
        if let Some(alias) = self.0.get(&member) {
            name.clone_from(alias);
        }
    }

    pub fn sign(&self, by: &mut Signature) {
        if let Signature::Named { member, name } = by {
            self.rename(*member, name);
        }
    }

    pub fn redact(&self, event: &mut Event) {
        match event {
            Event::Joined { member, name, .. } | Event::FounderJoined { member, name } => {
                name.iter_mut().for_each(|name| self.rename(*member, name));
            }
            Event::Added { members, by } => {
                members.iter_mut().for_each(|added| self.rename(added.member, &mut added.name));
                self.sign(by);
            }
            Event::Inherited(carryover) => {
                for member in &mut carryover.members {
                    member.name.iter_mut().for_each(|name| self.rename(member.id, name));
                }
                self.sign(&mut carryover.by);
            }
            Event::Named { member, name } => self.rename(*member, name),
            Event::Renamed { member, was, name, by } => {
                was.iter_mut().chain([name]).for_each(|name| self.rename(*member, name));
                self.sign(by);
            }
            Event::Reissued { by, .. } => self.sign(by),
            Event::Promoted { member, name, by }
            | Event::Removed { member, name, by }
            | Event::Restored { member, name, by, .. } => {
                name.iter_mut().for_each(|name| self.rename(*member, name));
                self.sign(by);
            }
            Event::Seated { .. }
            | Event::Visited { .. }
            | Event::Left { .. }
            | Event::Trusted { .. }
            | Event::Forgotten { .. }
            | Event::Resized { .. } => {}
        }
    }
}

impl Roster {
    pub fn aliases(&self) -> Aliases {
        self.aliases.clone()
    }

    /// A deleted account's member keeps their picks under a neutral name, as does any that they were until removed.
    pub fn notice(&self, notice: &Notice) -> Vec<Event> {
        let Notice::Deleted { player, name } = notice else { return Vec::new() };
        let current = self.member_of(*player).or_else(|| self.members.known_as(&Identity::Account(*player)));
        let named = current.filter(|member| member.name.is_some()).map(|member| member.id);
        let removed = self.removed.get(player).into_iter().flatten().copied();
        let played: BTreeSet<_> = removed.chain(named).collect();
        let remembered = played.into_iter().filter(|member| !self.aliases.has(*member));
        remembered.map(|member| Event::Forgotten { member, name: self.members.free_name(name, Some(member)) }).collect()
    }

    /// Notes who played as a member who is about to be removed, whose name outlives them in the history.
    pub(super) fn note_removal(&mut self, id: MemberId) {
        let Some(member) = self.get(id).filter(|member| member.name.is_some()) else { return };
        let mut players = self.players_of(id);
        if let Some(Identity::Account(account)) = member.identity {
            players.push(account);
        }
        for player in players {
            self.removed.entry(player).or_default().insert(id);
        }
    }
}
