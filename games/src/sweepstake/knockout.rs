//! What an organiser notes while a tournament runs: who is out, and who has won a side prize.

use indexmap::IndexSet;
use parlour_protocol::{Player, Refusal, sweepstake::RunnerId, text};

use super::{Event, Sweep};
use crate::{Decision, membership::Signature};

impl Sweep {
    pub(super) fn set_out(&self, by: &Player, runners: Vec<RunnerId>, out: bool) -> Result<Decision<Self>, Refusal> {
        let (by, mut runners) = self.require_contest(by, runners)?;
        let already = self.knocked_out();
        runners.retain(|runner| already.contains(runner) != out);
        if out {
            self.require_a_winner(already.len() + runners.len())?;
        }
        Ok(Decision::events(Vec::from_iter((!runners.is_empty()).then_some(Event::OutSet { runners, out, by }))))
    }

    pub(super) fn award(&self, by: &Player, prize: &str, runners: Vec<RunnerId>) -> Result<Decision<Self>, Refusal> {
        let (by, runners) = self.require_contest(by, runners)?;
        let named = self.details.side_prizes.iter().find(|it| text::fold(&it.name) == text::fold(prize));
        let prize =
            named.ok_or_else(|| Refusal::bad_request("`prize` is not the name of one of the `side_prizes`."))?;
        let (prize, before) = (prize.name.clone(), self.awards.get(&prize.name).map_or(&[][..], Vec::as_slice));
        Ok(Decision::events(Vec::from_iter((runners != before).then_some(Event::Awarded { prize, runners, by }))))
    }

    /// Checks that an organiser speaks of runners in a contest whose picks have closed. Gives each once, in order.
    fn require_contest(&self, by: &Player, mut runners: Vec<RunnerId>) -> Result<(Signature, Vec<RunnerId>), Refusal> {
        let by = self.roster.require_organiser(by)?;
        self.require_not_void()?;
        self.require_closed()?;
        runners.sort_unstable();
        runners.dedup();
        runners.iter().try_for_each(|runner| self.require_running(*runner).map(drop))?;
        Ok((by, runners))
    }

    /// Refuses an act after which `gone` of the runners, which is all of them, would be out or withdrawn.
    pub(super) fn require_a_winner(&self, gone: usize) -> Result<(), Refusal> {
        if gone >= self.field.running().max(1) as usize {
            let why = format!("That would leave no winner. At least one {} must stay in.", self.details.noun());
            return Err(Refusal::bad_request(why));
        }
        Ok(())
    }

    pub(super) fn knocked_out(&self) -> IndexSet<RunnerId> {
        self.out_order.iter().flatten().copied().collect()
    }

    pub(super) fn mark_out(&mut self, runners: Vec<RunnerId>, out: bool) {
        if out {
            self.out_order.push(runners);
        } else {
            self.out_order.iter_mut().for_each(|together| together.retain(|it| runners.binary_search(it).is_err()));
            self.out_order.retain(|together| !together.is_empty());
        }
    }

    /// The finishing order that going out gives, once one runner is left in.
    pub(super) fn proposed(&self) -> Option<Vec<Vec<RunnerId>>> {
        let out =
            Some(self.knocked_out()).filter(|out| !out.is_empty() && out.len() + 1 >= self.field.running() as usize)?;
        let left = self.field.runners().filter(|(id, runner)| !runner.withdrawn && !out.contains(id));
        Some(left.map(|(id, _)| vec![id]).chain(self.out_order.iter().rev().cloned()).collect())
    }
}
