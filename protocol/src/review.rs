//! Previews of an organiser's actions, a guard against stale forms, and news for the members whom an action affected.
//! Sweepstakes and pools share it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Timestamp, membership::MemberId};

pub mod code {
    /// What the action would change has been changed since the `revision` that it names.
    pub const STALE: &str = "stale";
}

/// The most [`Effect`]s in a preview.
pub const EFFECTS_PREVIEWED: usize = 500;
/// The most [`Effect`]s in an entry of the history.
pub const EFFECTS_RECORDED: usize = 50;

/// An action, with the two optional fields that any action may carry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Guarded<A> {
    // First, so that it has taken its fields before the action refuses unknown ones.
    #[serde(flatten)]
    pub guard: Guard,
    #[serde(flatten)]
    pub action: A,
}

impl<A> From<A> for Guarded<A> {
    fn from(action: A) -> Self {
        Self { action, guard: Guard::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Guard {
    /// Organiser: changes nothing, and answers with the action's `impact`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub preview: bool,
    /// The view's `revision` when the sender last looked. The action is `stale` if it would overwrite a later change.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub revision: Option<u64>,
}

/// What an organiser's act does to the members. It never tells a secret pick, or what a draw would give.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Impact {
    /// The act in words, to follow the organiser's name: "called the race off". Empty if it changes nothing.
    pub what: String,
    /// Those who gain or lose most.
    pub effects: Vec<Effect>,
    /// How many members have an effect, listed or not.
    pub touched: u32,
    /// How many picks it touches that are still secret. They are in no effect.
    pub secret_picks: u32,
    /// It makes a draw, which can never be undone.
    pub irreversible: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Effect {
    pub member: MemberId,
    pub name: String,
    /// A pool's points, or a sweepstake's prizes and refunds in minor units.
    pub before: i64,
    pub after: i64,
    pub pick: Option<PickChange>,
    /// In a pool with a pot: their prize before and after, in minor units, if it changes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub prize: Option<[u64; 2]>,
}

impl Effect {
    pub fn new(member: MemberId, name: String, before: i64, after: i64, pick: Option<PickChange>) -> Self {
        Self { member, name, before, after, pick, prize: None }
    }
}

/// What becomes of a member's picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PickChange {
    /// A runner is drawn for them.
    Drawn,
    /// Their runner is withdrawn, and another is drawn.
    Redrawn,
    /// Their runner is withdrawn, and the stake refunded.
    Refunded,
    /// A reserve takes their runner's place.
    Replaced,
    /// Their runner, or a side in a match that they picked, has another name.
    Renamed,
    /// The sides of a match are swapped, and their pick turns with them.
    Turned,
    Locked,
    Reopened,
    /// A match that they picked is removed, or a question or a choice that they answered.
    Deleted,
    /// A pick that they had lost stands again.
    Returned,
    /// Their membership ends, and their picks with it.
    Removed,
    /// Their membership ends, and their picks stand.
    Departed,
    /// They are a member again, with their picks.
    Restored,
    /// They are a member again, without the runners that they had.
    Readmitted,
    /// Something that a later version added.
    #[serde(other)]
    Other,
}

/// An organiser's act that touched the member who is told of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct News {
    pub revision: u64,
    pub at: Timestamp,
    pub by: String,
    /// As in an impact.
    pub what: String,
    /// The points or minor units that the member gained; below zero for a loss.
    pub change: i64,
    pub pick: Option<PickChange>,
    /// As in an effect.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub prize: Option<[u64; 2]>,
}

impl News {
    pub fn new(revision: u64, at: Timestamp, by: String, what: String, change: i64, pick: Option<PickChange>) -> Self {
        Self { revision, at, by, what, change, pick, prize: None }
    }
}

/// Member: marks their news as read, on every device.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Dismiss {
    /// The `revision` of the latest that they have seen.
    pub through: u64,
}
