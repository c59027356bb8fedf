//! How far a sweepstake has got, and the refusals of what comes too early or too late.

use parlour_protocol::{
    Refusal, Timestamp, membership,
    sweepstake::{Phase, code},
};
use serde::{Deserialize, Serialize};

use super::Sweep;

/// The most that anyone could have known of the race's outcome, which decides whether a draw or a refund is still fair.
/// Taking a result back, or moving a start that has passed, does not lower it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Known {
    #[default]
    Nothing,
    Start,
    Result,
}

/// The [`Phase`], apart from the result, which may be made final and provisional again.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Open,
    Closed,
    Running,
    Void,
}

impl Sweep {
    pub(super) fn is_open(&self) -> bool {
        self.stage == Stage::Open
    }

    pub(super) fn known(&self) -> Known {
        let started = if self.stage == Stage::Running { Known::Start } else { Known::Nothing };
        self.known.max(if self.result.is_some() { Known::Result } else { started })
    }

    /// Once the race is under way nobody is drawn a runner, and a removal moves no money.
    pub(super) fn is_under_way(&self) -> bool {
        self.known() != Known::Nothing
    }

    /// Whether the start has passed while the race is called off. No event marks that, since such a room has no deadline.
    pub(super) fn started_while_off(&self, now: Timestamp) -> bool {
        self.stage == Stage::Void && self.details.starts_at <= now
    }

    pub(super) fn phase(&self) -> Phase {
        match self.stage {
            Stage::Void => Phase::Void,
            _ if self.result.as_ref().is_some_and(|result| result.is_final) => Phase::Finished,
            Stage::Open => Phase::Open,
            Stage::Closed => Phase::Closed,
            Stage::Running => Phase::Running,
        }
    }

    pub(super) fn require_open(&self) -> Result<(), Refusal> {
        if self.is_open() { Ok(()) } else { Err(Refusal::new(membership::code::CLOSED, "Picks have closed.")) }
    }

    pub(super) fn require_closed(&self) -> Result<(), Refusal> {
        if self.is_open() {
            return Err(Refusal::new(code::STILL_OPEN, "Picks are still open. Close them first."));
        }
        Ok(())
    }

    pub(super) fn require_not_final(&self) -> Result<(), Refusal> {
        if self.phase() == Phase::Finished {
            return Err(Refusal::new(membership::code::CLOSED, "The result is final. Make it provisional first."));
        }
        Ok(())
    }

    pub(super) fn require_not_void(&self) -> Result<(), Refusal> {
        if self.stage == Stage::Void {
            return Err(Refusal::new(
                membership::code::CLOSED,
                format!("The {} has been called off.", self.details.contest()),
            ));
        }
        Ok(())
    }
}
