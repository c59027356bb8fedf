//! What an organiser does besides drawing: non-runners, results, the paid list and corrections.

use std::collections::{BTreeMap, BTreeSet};

use parlour_protocol::{
    Player, Refusal,
    fair::Entropy,
    limits,
    membership::{self, ListMembers, Listed, MemberId},
    sweepstake::{
        DrawCause, Edit, MemberRow, NewRunner, NonRunner, Outcome, Phase, RaceResult, RunnerEdit, RunnerId, code,
    },
};

use super::{Event, Listing, Stage, Sweepstake, draft::Draft};
use crate::{Context, Decision};

impl Sweepstake {
    pub(super) fn list_members(&self, by: &Player, ask: ListMembers) -> Result<Decision<Self>, Refusal> {
        let row = |listed: Listed| MemberRow {
            paid: self.paid.contains(&listed.member),
            runners: self.field.held_by(listed.member).to_vec(),
            listed,
        };
        Ok(Decision::nothing().answer(Outcome::Members(self.roster.list(by, ask, row)?)))
    }

    pub(super) fn set_paid(&self, by: &Player, member: MemberId, paid: bool) -> Result<Decision<Self>, Refusal> {
        self.roster.require_organiser(by)?;
        self.roster.require(member)?;
        let changes = self.paid.contains(&member) != paid;
        Ok(if changes { Decision::events([Event::Paid { member, paid }]) } else { Decision::nothing() })
    }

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
        if self.phase() == Phase::Finished {
            return Err(Refusal::new(membership::code::CLOSED, "The result is final. Make it provisional first."));
        }
        if self.result.iter().flat_map(|result| &result.places).any(|place| place.contains(&runner)) {
            return Err(Refusal::bad_request("That `runner` is in the result. Correct the result first."));
        }
        if let Some(replacement) = replacement {
            if self.field.size() >= limits::RUNNERS {
                return Err(Refusal::too_large(format!("A sweepstake has room for {} runners.", limits::RUNNERS)));
            }
            let reserve = Some(Listing::new(self.field.size(), replacement)?);
            return Ok(Decision::events([Event::Withdrawn { runner, reserve, redrawn: vec![], refunded: vec![], by }]));
        }
        let mut draft = Draft::new(self, entropy);
        draft.withdraw(runner);
        let mut holders: Vec<_> = self.field.runner(runner).picks.iter().map(|pick| pick.member).collect();
        holders.sort_by_key(|member| draft.held(*member));
        let redraws = self.details.terms.non_runner == NonRunner::Redraw;
        let (redrawn, refunded) = holders
            .into_iter()
            .partition(|member| redraws && self.roster.get(*member).is_some_and(|member| draft.draw(member).is_ok()));
        let reveal = (!self.is_open() && !draft.picks.is_empty()).then(|| self.reveal(draft.picks.len(), cx));
        let mut events = vec![Event::Withdrawn { runner, reserve: None, redrawn, refunded, by }];
        events.extend(draft.event(DrawCause::Redraw, cx.now).into_iter().chain(reveal));
        Ok(Decision::events(events))
    }

    pub(super) fn enter_result(&self, by: &Player, result: RaceResult) -> Result<Decision<Self>, Refusal> {
        let by = self.roster.require_organiser(by)?;
        self.require_not_void()?;
        if self.is_open() {
            return Err(Refusal::new(code::STILL_OPEN, "Picks are still open. Close them first."));
        }
        if result.places.iter().any(Vec::is_empty) {
            return Err(Refusal::bad_request("Each of the `places` needs at least one runner."));
        }
        let mut placed = BTreeSet::new();
        for &runner in result.places.iter().flatten() {
            let name = self.require_running(runner)?;
            if !placed.insert(runner) {
                return Err(Refusal::bad_request(format!("{name} is in the `places` twice.")));
            }
        }
        let changes = self.result.as_ref() != Some(&result);
        Ok(if changes { Decision::events([Event::Result { result, by }]) } else { Decision::nothing() })
    }

    pub(super) fn void(&self, by: &Player, cx: &mut Context) -> Result<Decision<Self>, Refusal> {
        let voided = Event::Voided { at: cx.now, by: self.roster.require_organiser(by)? };
        Ok(match self.stage {
            Stage::Void => Decision::nothing(),
            Stage::Open => Decision::events([voided, self.reveal(0, cx)]),
            Stage::Closed | Stage::Running => Decision::events([voided]),
        })
    }

    pub(super) fn edit(&self, by: &Player, mut edit: Edit, cx: &Context) -> Result<Decision<Self>, Refusal> {
        let by = self.roster.require_organiser(by)?;
        let listings = self.relistings(edit.runners.take().unwrap_or_default())?;
        let resized = edit.max_members.filter(|most| *most != self.roster.max_members());
        let resized = resized.map(|most| self.roster.resize(most)).transpose()?;
        let details = self.details.edited(edit, cx.now, self.is_open(), self.field.picks_ever() > 0)?;
        let others = [(!listings.is_empty()).then_some("runners"), resized.as_ref().map(|_| "max_members")];
        let changed: Vec<_> =
            self.details.changes(&details).chain(others.into_iter().flatten()).map(Into::into).collect();
        let edited = (!changed.is_empty()).then(|| Event::Edited { details, listings, changed, at: cx.now, by });
        Ok(Decision::events(Vec::from_iter(resized.map(Event::Membership).into_iter().chain(edited))))
    }

    /// The runners that the edits change, as they will be.
    fn relistings(&self, edits: Vec<RunnerEdit>) -> Result<Vec<(RunnerId, Listing)>, Refusal> {
        let mut listings = BTreeMap::new();
        for RunnerEdit { id, odds, info } in edits {
            let runner = self.field.require(id).map_err(|why| Refusal::bad_config(format!("In `runners`: {why}")))?;
            let old = listings.remove(&id).unwrap_or_else(|| runner.listing.clone());
            let new = NewRunner::new(old.name, odds.unwrap_or(old.odds), info.unwrap_or(old.info));
            listings.insert(id, Listing::new(id as usize, new)?);
        }
        Ok(listings.into_iter().filter(|(id, listing)| *listing != self.field.runner(*id).listing).collect())
    }

    fn require_not_void(&self) -> Result<(), Refusal> {
        if self.stage == Stage::Void {
            return Err(Refusal::new(membership::code::CLOSED, "The race has been called off."));
        }
        Ok(())
    }

    /// The name of a runner that has not been withdrawn.
    fn require_running(&self, id: RunnerId) -> Result<&str, Refusal> {
        let runner = self.field.require(id)?;
        if runner.withdrawn {
            return Err(Refusal::new(code::NO_SUCH_RUNNER, format!("{} has been withdrawn.", runner.listing.name)));
        }
        Ok(&runner.listing.name)
    }
}
