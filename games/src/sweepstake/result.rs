//! Entering the result or calling the race off, and telling whether a result lists every finisher.

use std::collections::BTreeSet;

use parlour_protocol::{
    Player, Refusal,
    sweepstake::{RaceResult, RunnerId, latest::Finish},
};

use super::{Event, Stage, Sweep, event::unless_taken_back};
use crate::{Context, Decision};

impl Sweep {
    pub(super) fn enter_result(&self, by: &Player, finish: Finish) -> Result<Decision<Self>, Refusal> {
        let Finish { places, is_final, complete, .. } = finish;
        let by = self.roster.require_organiser(by)?;
        self.require_not_void()?;
        self.require_closed()?;
        if places.iter().any(Vec::is_empty) {
            return Err(Refusal::bad_request("Each of the `places` needs at least one runner."));
        }
        let mut placed = BTreeSet::new();
        for &runner in places.iter().flatten() {
            let name = self.require_running(runner)?;
            if !placed.insert(runner) {
                return Err(Refusal::bad_request(format!("{name} is in the `places` twice.")));
            }
        }
        let result = RaceResult { places, is_final };
        let same_result = self.result == unless_taken_back(result.clone());
        if same_result && complete.is_none_or(|complete| self.result.is_none() || complete == self.is_complete()) {
            return Ok(Decision::nothing());
        }
        let same_order = self.result.as_ref().is_some_and(|old| old.places == result.places);
        let said_before = self.complete.filter(|_| same_order);
        let complete = Some(complete.or(said_before).unwrap_or_else(|| self.looks_complete(&result.places)));
        Ok(Decision::events([Event::Result { result, complete, by }]))
    }

    pub(super) fn void(&self, by: &Player, cx: &mut Context) -> Result<Decision<Self>, Refusal> {
        let voided = Event::Voided { at: cx.now, by: self.roster.require_organiser(by)? };
        Ok(match self.stage {
            Stage::Void => Decision::nothing(),
            Stage::Open => Decision::events([voided, self.reveal(0, cx)]),
            Stage::Closed | Stage::Running => Decision::events([voided]),
        })
    }

    pub(super) fn is_complete(&self) -> bool {
        self.result.is_some() && self.complete.unwrap_or(true)
    }

    /// Makes a change to the field. If the result had every runner and no longer has, or the other way round, it judges
    /// again whether the result is complete.
    pub(super) fn change_field(&mut self, change: impl FnOnce(&mut Self)) {
        let had_everyone = self.has_every_runner();
        change(self);
        if let (Some(result), Some(_)) = (&self.result, self.complete)
            && had_everyone != self.has_every_runner()
        {
            self.complete = Some(self.looks_complete(&result.places));
        }
    }

    fn has_every_runner(&self) -> bool {
        self.result.as_ref().is_some_and(|result| result.places.concat().len() == self.field.running() as usize)
    }

    /// An order that stops at the places that pay was most likely cut short there.
    fn looks_complete(&self, places: &[Vec<RunnerId>]) -> bool {
        let Some((last, ahead)) = places.split_last() else { return false };
        let ahead = ahead.concat();
        let held = |runners: &[RunnerId]| runners.iter().filter(|id| !self.field.runner(**id).picks.is_empty()).count();
        let paying = self.details.terms.prizes.len();
        // Those behind an unheld runner move up, so a later place may pay too.
        let last_pays = ahead.len() < paying || (held(last) > 0 && held(&ahead) < paying);
        !last_pays || ahead.len() + last.len() == self.field.running() as usize
    }
}
