//! What an organiser does about members: adding and removing them, their tickets, and who has paid.

use parlour_protocol::{
    Player, Refusal, Timestamp,
    membership::{self, AddMembers, Listed, MemberId, Whom},
    sweepstake::{
        self as basic, Phase,
        latest::{MemberRow, Tickets},
    },
};

use super::{Event, Sweep};
use crate::{
    Context, Decision,
    membership::{RosterDecision, Signature},
};

impl Sweep {
    pub(super) fn member_row(&self, listed: Listed) -> MemberRow {
        let (member, runners) = (listed.member, self.field.held_by(listed.member).to_vec());
        MemberRow::new(
            basic::MemberRow { paid: self.paid.has(member), runners, listed },
            self.tickets.get(&member).copied(),
        )
    }

    pub(super) fn set_paid(&self, by: &Player, member: MemberId, paid: bool) -> Result<Decision<Self>, Refusal> {
        let changes = self.paid.judge(&self.roster, by, member, paid)?;
        Ok(if changes { Decision::events([Event::Paid { member, paid }]) } else { Decision::nothing() })
    }

    pub(super) fn set_tickets(
        &self,
        by: &Player,
        member: MemberId,
        tickets: Option<u32>,
        now: Timestamp,
    ) -> Result<Decision<Self>, Refusal> {
        let by = self.roster.require_organiser(by)?;
        self.roster.require(member)?;
        self.require_open()?;
        let allowed = self.field.held_by(member).len().max(1)..=basic::limits::PICKS;
        if !allowed.contains(&(tickets.unwrap_or(self.details.picks_per_member) as usize)) {
            let (least, most) = allowed.into_inner();
            return Err(Refusal::bad_request(format!("`tickets` must be from {least} to {most} for this member.")));
        }
        if self.tickets.get(&member) == tickets.as_ref() {
            return Ok(Decision::nothing());
        }
        Ok(Decision::events([self.tickets_event(vec![Tickets::new(member, tickets)], by, now)]))
    }

    /// Tickets are stored as an edit, since the first release's history has one quota for everyone: it shows that raised.
    pub(super) fn tickets_event(&self, tickets: Vec<Tickets>, by: Signature, at: Timestamp) -> Event {
        let mut details = self.details.clone();
        details.most_tickets = tickets.iter().map(|it| it.tickets).chain([details.most_tickets]).max().flatten();
        let changed = vec!["tickets".to_owned()];
        Event::Edited { details, listings: Vec::new(), renamed: Vec::new(), pots: None, tickets, changed, at, by }
    }

    pub(super) fn add_members(
        &self,
        by: &Player,
        add: AddMembers,
        cx: &mut Context,
    ) -> Result<RosterDecision, Refusal> {
        self.roster.require_organiser(by)?;
        self.require_not_void()?;
        if self.phase() == Phase::Finished {
            return Err(Refusal::new(membership::code::CLOSED, "The result is final, so nobody can be added."));
        }
        self.roster.add_members(by, add, cx)
    }

    pub(super) fn remove_member(&self, by: &Player, whom: Whom, now: Timestamp) -> Result<Decision<Self>, Refusal> {
        let wrap = if self.is_under_way() || self.started_while_off(now) { Event::Departed } else { Event::Membership };
        Ok(Decision::events(Vec::from_iter(self.roster.remove_member(by, whom)?.events.into_iter().map(wrap))))
    }
}
