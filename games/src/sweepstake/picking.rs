//! The ways to get a runner while picks are open: spin and stop, the organiser's draw, and the draw at the close.

use parlour_protocol::{
    Player, Refusal,
    code::TOO_LARGE,
    fair::Entropy,
    membership,
    sweepstake::{
        AtClose, DrawCause, Outcome, code,
        latest::Outcome::{Basic, Capped},
    },
};

use super::{
    Event, Sweep,
    draft::{Draft, Supply},
    size,
};
use crate::{
    Context, Decision,
    membership::{Event as RosterEvent, Signature},
};

/// An action's result is stored for resends, so it names only this many picks. The view has them all.
const PICKS_IN_RESULT: usize = 100;

impl Sweep {
    /// How many picks a member may have.
    pub(super) fn quota(&self, member: membership::MemberId) -> u32 {
        self.tickets.get(&member).copied().unwrap_or(self.details.picks_per_member)
    }

    /// No member's quota is higher.
    pub(super) fn most_picks(&self) -> u32 {
        self.details.most_tickets.unwrap_or(0).max(self.details.picks_per_member)
    }

    pub(super) fn spin(&self, by: &Player, name: Option<&str>, cx: &Context) -> Result<Decision<Self>, Refusal> {
        let member = self.roster.require_member(by)?;
        self.require_open()?;
        let held = self.field.held_by(member.id).len() as u32;
        if held >= self.quota(member.id) {
            return Err(Refusal::new(code::QUOTA_REACHED, "You have had all your picks."));
        }
        Supply::of(self).check(held)?;
        if self.spare_picks() == 0 {
            return Err(size::full(self.field.picks_ever()));
        }
        let mut events = Vec::new();
        if member.name.is_none() {
            let name = self.roster.check_name(name.unwrap_or_default())?;
            events.push(Event::Membership(RosterEvent::Named { member: member.id, name }));
        }
        events.push(Event::Spun { member: member.id, at: cx.now });
        Ok(Decision::events(events))
    }

    pub(super) fn stop(&self, by: &Player, entropy: &Entropy, cx: &Context) -> Result<Decision<Self>, Refusal> {
        self.require_open()?;
        let member = self.roster.member_of(by.id).filter(|member| self.spins.includes(member.id)).ok_or_else(|| {
            Refusal::new(code::NOT_SPINNING, "Your randomizer is not running. Start it, and stop it within a minute.")
        })?;
        let mut draft = Draft::new(self, entropy);
        let runner = draft.draw(member)?;
        Ok(Decision::events(Vec::from_iter(draft.event(DrawCause::Stop, cx.now)))
            .answer(Basic(Outcome::Picked { runner })))
    }

    pub(super) fn draw_all(
        &self,
        by: &Player,
        entropy: &Entropy,
        count: Option<u32>,
        cx: &Context,
    ) -> Result<Decision<Self>, Refusal> {
        self.roster.require_organiser(by)?;
        self.require_open()?;
        if count == Some(0) {
            return Err(Refusal::bad_request("`count` must be at least 1."));
        }
        let mut draft = Draft::new(self, entropy);
        // Running out part of the way is no fault: the draws made so far stand.
        let stopped = match draft.fill(|member| self.quota(member), count.unwrap_or(u32::MAX)) {
            Err(refusal) if draft.picks.is_empty() => return Err(refusal),
            filled => filled.err().filter(|refusal| refusal.code == TOO_LARGE),
        };
        let (drawn, picks) = (draft.picks.len() as u32, draft.picks.iter().take(PICKS_IN_RESULT).cloned().collect());
        let outcome = match stopped {
            Some(refusal) => Capped { drawn, picks, stopped: refusal.message },
            None => Basic(Outcome::Drawn { drawn, picks }),
        };
        Ok(Decision::events(Vec::from_iter(draft.event(DrawCause::DrawAll, cx.now))).answer(outcome))
    }

    pub(super) fn close(&self, by: &Player, cx: &mut Context) -> Result<Decision<Self>, Refusal> {
        let by = self.roster.require_organiser(by)?;
        let at_close = self.details.terms.at_close;
        Ok(if self.is_open() { Decision::events(self.closing(Some(by), at_close, cx)) } else { Decision::nothing() })
    }

    /// The event that reveals the seed in use, counting `pending` more draws that are yet to be applied.
    pub(super) fn reveal(&self, pending: usize, cx: &mut Context) -> Event {
        Event::Revealed { reveal: self.dealer.reveal(cx), draws: self.dealer.drawn() + pending as u64 }
    }

    /// The end of picking, by an organiser or else by the deadline.
    pub(super) fn closing(&self, by: Option<Signature>, at_close: AtClose, cx: &mut Context) -> Vec<Event> {
        let at = cx.now.min(self.details.closes_at);
        let mut draft = Draft::new(self, &Entropy::default());
        if at_close == AtClose::Draw {
            // Those for whom no runner is left go without.
            draft.fill(|_| 1, u32::MAX).ok();
        }
        let reveal = self.reveal(draft.picks.len(), cx);
        let closed = Event::Closed { at, by, reopenings: self.undone.reopenings };
        draft.event(DrawCause::AtClose, at).into_iter().chain([closed, reveal]).collect()
    }
}
