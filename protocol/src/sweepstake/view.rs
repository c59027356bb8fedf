//! What everyone sees of a sweepstake, and what one player sees besides.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Info, Odds, RunnerId, Terms};
use crate::{
    Timestamp,
    fair::{Fair, Proof},
    membership::{Admission, Belonging, MemberId},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct View {
    pub title: String,
    pub intro: String,
    pub phase: Phase,
    /// When picks close, or did.
    pub closes_at: Timestamp,
    pub starts_at: Timestamp,
    pub members: Admission,
    /// How many members there are.
    pub entrants: u32,
    pub max_members: u32,
    pub picks_per_member: u32,
    #[serde(flatten)]
    pub terms: Terms,
    /// Whether there has been a pick, after which the prizes and policies cannot change.
    pub frozen: bool,
    /// Picks that stand.
    pub chosen: u32,
    /// Picks that the field still has room for.
    pub remaining: u32,
    /// The first ten of those whose randomizer is running.
    pub spinning: Vec<String>,
    /// How many they are in all.
    pub spinners: u32,
    pub runners: Vec<Runner>,
    /// Picks that no longer stand, oldest first.
    pub struck: Vec<Struck>,
    pub result: Option<RaceResult>,
    /// The stakes less the `refunds`, in minor units.
    pub pot: u64,
    /// Empty until there is a result; then they sum to the pot.
    pub payouts: Vec<Payout>,
    pub refunds: Vec<Refund>,
    /// How many of the `prizes` the result leaves without a held finisher.
    pub unheld_prizes: u32,
    pub fair: Fair,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Open,
    Closed,
    /// The start has passed, and no result is final.
    Running,
    Finished,
    Void,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Runner {
    pub id: RunnerId,
    pub name: String,
    /// As the organiser wrote them.
    pub odds: Option<Odds>,
    /// The odds as a fraction, such as `25/1`.
    pub fraction: Option<String>,
    /// The odds as a decimal, such as 26.
    pub decimal: Option<f64>,
    /// The probability that the odds imply, scaled so that the field sums to 1. Null once withdrawn.
    pub chance: Option<f64>,
    pub info: Info,
    pub withdrawn: bool,
    /// The reserve that took this runner's place and its picks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub replaced_by: Option<RunnerId>,
    /// The picks that stand, oldest first.
    pub picks: Vec<Pick>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Pick {
    pub member: MemberId,
    pub name: String,
    pub at: Timestamp,
    pub proof: Proof,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Struck {
    pub runner: RunnerId,
    #[serde(flatten)]
    pub pick: Pick,
    pub why: StruckFor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum StruckFor {
    /// The member was removed, and the stake refunded.
    Removed,
    /// The runner was withdrawn, and the stake went to a new draw.
    Redrawn,
    /// The runner was withdrawn, and the stake refunded.
    Refunded,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct RaceResult {
    pub places: Vec<Vec<RunnerId>>,
    #[serde(rename = "final")]
    pub is_final: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Payout {
    pub member: MemberId,
    pub name: String,
    pub runner: RunnerId,
    pub amount: u64,
    /// Which prize this is a share of, from 1; null for the last place's.
    pub prize: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Refund {
    pub member: MemberId,
    pub name: String,
    pub runner: RunnerId,
    pub amount: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct You {
    #[serde(flatten)]
    pub belonging: Belonging,
    /// What is left of the member's quota.
    pub picks_left: u32,
    pub runners: Vec<RunnerId>,
    /// Whether the member's randomizer is running.
    pub spinning: bool,
    /// Whether the member must wait, since the runners left are needed for members who have none.
    pub held_back: bool,
    /// For an organiser: how many members have paid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub paid: Option<u32>,
}
