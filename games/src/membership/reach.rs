//! Who a roster's people are to the parts of the server that write to them or let them talk.

use parlour_protocol::{PlayerId, membership::MemberId};

use super::{Event, Member, NAMELESS_FOUNDER, Roster};
use crate::{Invitee, Recipient, Role, words::some_of};

impl Roster {
    pub fn role(&self, player: PlayerId) -> Role {
        match (self.member_of(player).map(Member::label), self.is_organiser(player)) {
            (name, true) => Role::Organiser(name.unwrap_or_else(|| NAMELESS_FOUNDER.to_owned())),
            (Some(name), false) => Role::Player(name),
            (None, false) => Role::Spectator,
        }
    }

    pub fn invitee(&self, member: u32) -> Option<Invitee> {
        self.get(MemberId(member)).map(|member| Invitee::new(member.label(), member.code.clone()))
    }

    /// The member whom a phone or a mailbox belongs to.
    pub fn recipient(&self, to: Recipient) -> Option<MemberId> {
        match to {
            Recipient::Room => None,
            Recipient::Player(player) => self.member_of(player).map(|member| member.id),
            Recipient::Member(member) => self.get(MemberId(member)).map(|member| member.id),
        }
    }

    /// Whether an alert for organisers may go to `to`. The room's channels count, since
    /// organisers set them up, and one who does not play has no address.
    pub fn reaches_an_organiser(&self, to: Recipient) -> bool {
        match to {
            Recipient::Room => true,
            Recipient::Player(player) => self.is_organiser(player),
            Recipient::Member(member) => self.get(MemberId(member)).is_some_and(|member| member.organiser),
        }
    }

    /// The sentence of a room's reminder that names who has yet to pick. None once everyone has.
    pub fn yet_to_pick_sentence(&self, is_yet_to_pick: impl Fn(MemberId) -> bool) -> Option<String> {
        if self.count() == 0 {
            return Some("Nobody has joined yet.".to_owned());
        }
        let waiting = self.members().filter(|member| is_yet_to_pick(member.id));
        Some(format!("Yet to pick: {}.", some_of(waiting.map(Member::label))?))
    }

    /// The players whose member or rights `event` may have changed. None if that could be anyone.
    pub fn players_affected_by(&self, event: &Event) -> Option<Vec<PlayerId>> {
        let is_full = |member| self.get(member).is_some_and(|member| member.devices.is_full());
        match *event {
            // A device may have made way for the new one.
            Event::Seated { member, .. } | Event::Visited { member, .. } if is_full(member) => None,
            Event::Trusted { .. } if self.founder.devices.is_full() => None,
            Event::Joined { player, .. }
            | Event::Seated { player, .. }
            | Event::Visited { player, .. }
            | Event::Left { player, .. }
            | Event::Trusted { player } => Some(vec![player]),
            Event::FounderJoined { member, .. } | Event::Promoted { member, .. } => Some(self.players_of(member)),
            Event::Named { .. } | Event::Renamed { .. } | Event::Forgotten { .. } | Event::Resized { .. } => {
                Some(Vec::new())
            }
            Event::Added { .. }
            | Event::Reissued { .. }
            | Event::Removed { .. }
            | Event::Restored { .. }
            | Event::Inherited(_) => None,
        }
    }
}
