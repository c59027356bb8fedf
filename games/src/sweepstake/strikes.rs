//! The removals and withdrawals whose struck picks can still be given back.
//!
//! A draw is among the runners that are free at the time, so after one, nothing before it can be put back as it was.

use parlour_protocol::{
    membership::MemberId,
    sweepstake::{RunnerId, Struck},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Removal(MemberId),
    Withdrawal(RunnerId),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Strike {
    cause: Cause,
    /// The revision of the act that struck the picks out.
    pub revision: u64,
    pub picks: Vec<Struck>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Strikes(Vec<Strike>);

impl Strikes {
    /// Notes picks that were struck out, which can be given back only if there is a `revision`. An earlier strike can no
    /// longer be undone once this one has taken away the member or the runner of any of its picks.
    pub fn record(&mut self, cause: Cause, picks: Vec<Struck>, revision: Option<u64>) {
        let orphaned = |struck: &Struck| match cause {
            Cause::Removal(member) => struck.pick.member == member,
            Cause::Withdrawal(runner) => struck.runner == runner,
        };
        self.0.retain(|earlier| !earlier.picks.iter().any(orphaned));
        let gives_something_back = !picks.is_empty() || matches!(cause, Cause::Withdrawal(_));
        self.0.extend(revision.filter(|_| gives_something_back).map(|revision| Strike { cause, revision, picks }));
    }

    pub fn includes(&self, cause: Cause) -> bool {
        self.0.iter().any(|strike| strike.cause == cause)
    }

    pub fn take(&mut self, cause: Cause) -> Option<Strike> {
        self.0.iter().position(|strike| strike.cause == cause).map(|place| self.0.remove(place))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn withdrawals(&self) -> impl Iterator<Item = RunnerId> {
        self.0
            .iter()
            .filter_map(|strike| if let Cause::Withdrawal(runner) = strike.cause { Some(runner) } else { None })
    }
}
