//! Hands a roster's people on to a room that runs it again. They keep their numbers and devices, and get new codes, so
//! that a link which leaks from one room opens no other.

use std::collections::BTreeSet;

use parlour_protocol::{
    PlayerId, RoomId,
    again::Edition,
    membership::{MemberId, Named},
};
use serde::{Deserialize, Serialize};

use super::{Devices, Event, Identity, Member, Roster, Signature, new_code};
use crate::Context;

const EDITIONS_KEPT: usize = 20;
const WINNERS_KEPT: usize = 5;
const FORMER_MEMBER: &str = "A former member";

#[derive(Clone, Serialize, Deserialize)]
pub struct Carryover {
    /// Their codes are empty until the new room makes its own.
    pub(super) members: Vec<Member>,
    last_id: MemberId,
    /// The devices that are to have the new founder's rights.
    trusted: Devices,
    visiting: Devices,
    barred: BTreeSet<Identity>,
    editions: Vec<Edition>,
    pub by: Signature,
}

impl Carryover {
    pub fn players(&self) -> Vec<PlayerId> {
        let accounts = self.members.iter().filter_map(|member| match member.identity {
            Some(Identity::Account(account)) => Some(account),
            _ => None,
        });
        let devices = self.members.iter().flat_map(|member| member.devices.iter());
        BTreeSet::from_iter(devices.chain(accounts).chain(self.trusted.iter())).into_iter().collect()
    }

    pub fn has(&self, member: MemberId) -> bool {
        self.members.binary_search_by_key(&member, |heir| heir.id).is_ok()
    }
}

impl Roster {
    /// `by` is the organiser who opens the new room, and so becomes its founder.
    pub fn carryover(
        &self,
        by: PlayerId,
        (room, title): (RoomId, &str),
        winners: impl Iterator<Item = MemberId>,
    ) -> Option<Carryover> {
        let heir = |member: &Member| {
            let plays_as_them = |player: &PlayerId| self.member_of(*player).is_some_and(|own| own.id == member.id);
            let devices = self.players_of(member.id).into_iter().filter(plays_as_them).collect();
            Member { code: String::new(), devices, ..member.clone() }
        };
        // A founder who plays is an organiser through their member.
        let keeps_rights = self.founder.is(by) || self.founder.member.is_none();
        let founders = self.founder.devices.iter().chain([self.founder.player]);
        let winners = winners.take(WINNERS_KEPT).map(|member| Named { member, name: self.label(member) }).collect();
        let mut editions = [vec![Edition::new(room, title.to_owned(), winners)], self.editions()].concat();
        editions.truncate(EDITIONS_KEPT);
        // The new room would not hear if their account were deleted, and so could never forget their name.
        let winners = editions.iter_mut().flat_map(|edition| &mut edition.winners);
        winners.filter(|it| self.get(it.member).is_none()).for_each(|it| FORMER_MEMBER.clone_into(&mut it.name));
        Some(Carryover {
            members: self.members().filter(|member| !self.aliases.has(member.id)).map(heir).collect(),
            last_id: self.last_id,
            trusted: founders.filter(|device| keeps_rights && *device != by).collect(),
            visiting: self.founder.visiting.clone(),
            barred: self.barred.clone(),
            editions,
            by: self.signature(by)?,
        })
    }

    /// The event that brings these people in, with new codes. None if the room already has a past or any member.
    pub fn inherit(&self, mut carryover: Carryover, cx: &mut Context) -> Option<Event> {
        carryover.members.iter_mut().for_each(|member| member.code = new_code(cx));
        (self.editions.is_empty() && self.last_id.0 == 0).then(|| Event::Inherited(Box::new(carryover)))
    }

    pub(super) fn take_over(&mut self, carryover: Carryover) {
        let Carryover { members, last_id, trusted, visiting, barred, editions, .. } = carryover;
        members.into_iter().for_each(|member| self.members_mut().insert(member));
        (self.founder.devices, self.founder.visiting) = (trusted, visiting);
        (self.last_id, self.barred, self.editions) = (last_id, barred, editions);
        self.max_members = self.max_members.max(self.count());
    }

    /// The rooms that this one follows, latest first.
    pub fn editions(&self) -> Vec<Edition> {
        let mut editions = self.editions.clone();
        for Named { member, name } in editions.iter_mut().flat_map(|edition| &mut edition.winners) {
            self.aliases.rename(*member, name);
        }
        editions
    }
}
