//! A sweepstake's public history, from which a reader can rebuild what each draw was among.
//!
//! A draw is among the runners that are not withdrawn, have the fewest holders of any such, and have fewer than
//! `copies`, in list order. Its proof's `choice` is a place in that list.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{RaceResult, RunnerId, Terms};
use crate::{
    Timestamp,
    fair::{Hex32, Proof, Revealed},
    membership::{self, MemberId},
};

/// `by` is the organiser's name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Entry {
    /// The room as it was opened: its runners' names in order, and the commitment to its first seed.
    Opened {
        title: String,
        runners: Vec<String>,
        closes_at: Timestamp,
        starts_at: Timestamp,
        picks_per_member: u32,
        terms: Terms,
        commitment: Hex32,
    },
    /// One or more draws, in order. Each pick has its proof at the same place in `proofs`.
    Drawn {
        cause: DrawCause,
        picks: Vec<Allotted>,
        proofs: Vec<Proof>,
    },
    /// A reserve, if named, takes the next id and the runner's holders. Otherwise their picks are struck out, and
    /// the next entry draws again for those in `redrawn`.
    Withdrawn {
        runner: RunnerId,
        replacement: Option<String>,
        redrawn: Vec<MemberId>,
        refunded: Vec<MemberId>,
        by: String,
    },
    /// `by` is null at the deadline.
    Closed {
        by: Option<String>,
    },
    /// The seed in use, which made `draws` draws, is now public. `commitment` is to the one that takes over.
    Revealed {
        revealed: Revealed,
        draws: u64,
        commitment: Hex32,
    },
    Started {},
    Result {
        #[serde(flatten)]
        result: RaceResult,
        by: String,
    },
    Voided {
        by: String,
    },
    /// `changed` names the fields; the rest are their values from here on.
    Edited {
        changed: Vec<String>,
        closes_at: Timestamp,
        starts_at: Timestamp,
        picks_per_member: u32,
        terms: Terms,
        by: String,
    },
    /// After `member_removed`, that member's runners are free again.
    #[serde(untagged)]
    Membership(membership::Change),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum DrawCause {
    Stop,
    DrawAll,
    AtClose,
    Redraw,
}

/// Who drew which runner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Allotted {
    pub member: MemberId,
    pub name: String,
    pub runner: RunnerId,
}
