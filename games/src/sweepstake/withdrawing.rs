//! Non-runners: their holders get a reserve, another draw or a refund.

use parlour_protocol::{
    Player, Refusal,
    fair::Entropy,
    limits,
    sweepstake::{DrawCause, NewRunner, NonRunner, RunnerId, code},
};

use super::{Event, Listing, Sweep, draft::Draft};
use crate::{Context, Decision};

impl Sweep {
    pub(super) fn withdraw(
        &self,
        by: &Player,
        runner: RunnerId,
        replacement: Option<NewRunner>,
        entropy: &Entropy,
        cx: &mut Context,
    ) -> Result<Decision<Self>, Refusal> {
        let by = self.roster.require_organiser(by)?;
        self.require_not_void()?;
        self.require_running(runner)?;
        self.require_not_final()?;
        if self.result.iter().flat_map(|result| &result.places).any(|place| place.contains(&runner)) {
            return Err(Refusal::bad_request("That `runner` is in the result. Correct the result first."));
        }
        if self.out_order.iter().chain(self.awards.values()).any(|runners| runners.contains(&runner)) {
            return Err(Refusal::bad_request("That `runner` is out, or has a side prize. Take that back first."));
        }
        if let Some(replacement) = replacement {
            if self.field.size() >= limits::RUNNERS {
                return Err(Refusal::too_large(format!("A sweepstake has room for {} runners.", limits::RUNNERS)));
            }
            let reserve = Some(Listing::new(self.field.size(), replacement)?);
            return Ok(Decision::events([Event::Withdrawn { runner, reserve, redrawn: vec![], refunded: vec![], by }]));
        }
        if !self.out_order.is_empty() {
            self.require_a_winner(self.knocked_out().len() + 1)?;
        }
        let mut draft = Draft::new(self, entropy);
        draft.withdraw(runner);
        let mut holders: Vec<_> = self.field.runner(runner).picks.iter().map(|pick| pick.member).collect();
        holders.sort_by_key(|member| draft.held(*member));
        let redraws = self.details.terms.non_runner == NonRunner::Redraw && !self.is_under_way();
        let (redrawn, refunded) = holders
            .into_iter()
            .partition(|member| redraws && self.roster.get(*member).is_some_and(|member| draft.draw(member).is_ok()));
        let reveal = (!self.is_open() && !draft.picks.is_empty()).then(|| self.reveal(draft.picks.len(), cx));
        let mut events = vec![Event::Withdrawn { runner, reserve: None, redrawn, refunded, by }];
        events.extend(draft.event(DrawCause::Redraw, cx.now).into_iter().chain(reveal));
        Ok(Decision::events(events))
    }

    /// The name of a runner that has not been withdrawn.
    pub(super) fn require_running(&self, id: RunnerId) -> Result<&str, Refusal> {
        let runner = self.field.require(id)?;
        if runner.withdrawn {
            return Err(Refusal::new(code::NO_SUCH_RUNNER, format!("{} has been withdrawn.", runner.listing.name)));
        }
        Ok(&runner.listing.name)
    }
}
