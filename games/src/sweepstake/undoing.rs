//! The acts that undo an earlier one: a removal, a withdrawal, the close, or calling the race off.

use std::{collections::BTreeSet, sync::Arc};

use parlour_protocol::{
    Player, Refusal, Timestamp,
    membership::{Whom, code::CLOSED},
    sweepstake::{AtClose, RaceResult, RunnerId},
};
use serde::{Deserialize, Serialize};

use super::{Event, Known, Stage, Sweep, strikes::Cause};
use crate::{Context, Decision, membership::RosterDecision};

/// What calling the race off put aside.
#[derive(Clone, Serialize, Deserialize)]
pub struct CalledOff {
    revision: u64,
    stage: Stage,
    closes_at: Timestamp,
    result: Option<RaceResult>,
}

/// Stands for the revision of a `void` from the first release, which had no revisions. A room has at most one such.
const UNNUMBERED: u64 = 0;

impl CalledOff {
    pub fn new(game: &Sweep, revision: Option<u64>) -> Self {
        let (stage, closes_at, result) = (game.stage, game.details.closes_at, game.result.clone());
        Self { revision: revision.unwrap_or(UNNUMBERED), stage, closes_at, result }
    }
}

/// Which events have been undone. It is cheap to clone.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Undone {
    revisions: Arc<BTreeSet<u64>>,
    pub reopenings: u32,
}

impl Undone {
    fn insert(&mut self, revision: u64) {
        Arc::make_mut(&mut self.revisions).insert(revision);
    }

    pub fn includes(&self, event: &Event) -> bool {
        match event {
            Event::Noted { note, event } if !matches!(**event, Event::Closed { .. }) => {
                self.revisions.contains(&note.revision)
            }
            Event::Noted { event, .. } => self.includes(event),
            Event::Closed { reopenings, .. } => *reopenings < self.reopenings,
            Event::Voided { .. } => self.revisions.contains(&UNNUMBERED),
            _ => false,
        }
    }
}

impl Sweep {
    pub(super) fn restore_member(&self, by: &Player, whom: Whom, cx: &mut Context) -> Result<RosterDecision, Refusal> {
        let brings_picks = self.strikes.includes(Cause::Removal(whom.member));
        let decided = self.roster.restore_member(by, whom, cx)?;
        if brings_picks {
            self.require_not_final()?;
            if self.called_off.as_ref().and_then(|off| off.result.as_ref()).is_some_and(|result| result.is_final) {
                let why = "The result was final. Put it back on, and make it provisional first.";
                return Err(Refusal::new(CLOSED, why));
            }
        }
        Ok(decided)
    }

    pub(super) fn reinstate(&self, by: &Player, runner: RunnerId) -> Result<Decision<Self>, Refusal> {
        let by = self.roster.require_organiser(by)?;
        self.require_not_void()?;
        let found = self.field.require(runner)?;
        if !found.withdrawn {
            return Ok(Decision::nothing());
        }
        self.require_not_final()?;
        if !self.strikes.includes(Cause::Withdrawal(runner)) {
            let name = &found.listing.name;
            return Err(Refusal::new(
                CLOSED,
                format!(
                    "{name} cannot come back: it had a reserve, or there has since been a draw or a holder removed."
                ),
            ));
        }
        Ok(Decision::events([Event::Reinstated { runner, by }]))
    }

    pub(super) fn reopen(&self, by: &Player, closes_at: Timestamp, cx: &Context) -> Result<Decision<Self>, Refusal> {
        let by = self.roster.require_organiser(by)?;
        self.require_not_void()?;
        if self.is_open() {
            return Ok(Decision::nothing());
        }
        if self.known() == Known::Result {
            return Err(Refusal::new(
                CLOSED,
                "A result, a knock-out or an award has been entered, so picks cannot open again.",
            ));
        }
        if closes_at <= cx.now || closes_at > self.details.starts_at {
            let why =
                "`closes_at` must be in the future, and no later than `starts_at`. Move the start first if need be.";
            return Err(Refusal::bad_config(why));
        }
        Ok(Decision::events([Event::Reopened { closes_at, by }]))
    }

    pub(super) fn resume(&self, by: &Player, cx: &mut Context) -> Result<Decision<Self>, Refusal> {
        let resumed = Event::Resumed { at: cx.now, by: self.roster.require_organiser(by)? };
        if self.stage != Stage::Void {
            return Ok(Decision::nothing());
        }
        let mut after = self.clone();
        after.undo_void(cx.now);
        let mut events = vec![resumed];
        if after.is_open() && after.details.closes_at <= cx.now {
            // The close passed while the race was off. If the start did too, its result may be known.
            let in_time = !after.is_under_way() && self.called_off.is_some();
            events.extend(after.closing(
                None,
                if in_time { after.details.terms.at_close } else { AtClose::Nothing },
                cx,
            ));
        }
        Ok(Decision::events(events))
    }

    /// Remembers a start that has passed while the race was off, before an event can move it.
    pub(super) fn note_start(&mut self, now: Timestamp) {
        if self.started_while_off(now) {
            self.known = self.known.max(Known::Start);
        }
    }

    pub(super) fn undo_void(&mut self, at: Timestamp) {
        self.note_start(at);
        // A room that the first release called off has no record of its stage. It is taken as open, with a close that has
        // passed, so that `resume` closes it again at once.
        let lost =
            || CalledOff { revision: UNNUMBERED, stage: Stage::Open, closes_at: self.details.closes_at, result: None };
        let CalledOff { revision, stage, closes_at, result } = self.called_off.take().unwrap_or_else(lost);
        let postponed = stage == Stage::Running && self.details.starts_at > at;
        self.stage = if postponed { Stage::Closed } else { stage };
        self.details.closes_at = closes_at.min(self.details.starts_at);
        self.result = result;
        self.undone.insert(revision);
    }

    /// Gives back the picks that `cause` struck out, if that can still be done.
    pub(super) fn undo_strike(&mut self, cause: Cause) {
        if let Some(strike) = self.strikes.take(cause) {
            self.field.give_back(&strike.picks, &self.dealer.view());
            self.undone.insert(strike.revision);
        }
    }
}
