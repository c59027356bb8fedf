//! What watchers see of a pool. Nothing here has a field for another member's open pick.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{DefaultPick, End, Link, MatchResult, Score, Scoring, Sport};
use crate::{
    Timestamp,
    membership::{Admission, Belonging},
};

/// Its size does not grow with the number of members. The table is the board `pool:{room}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct View {
    pub title: String,
    pub intro: String,
    pub sport: Sport,
    /// Null in football.
    pub best_of: Option<u32>,
    pub scoring: Scoring,
    pub members: Admission,
    pub entrants: usize,
    pub champion: Option<String>,
    /// When the next match locks by itself.
    pub locks_at: Option<Timestamp>,
    pub matches: Vec<Fixture>,
}

/// A match as it stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Fixture {
    pub id: String,
    pub round: String,
    /// The name, once it is known.
    pub home: Option<String>,
    pub away: Option<String>,
    pub starts_at: Option<Timestamp>,
    pub locked: bool,
    pub result: Option<MatchResult>,
    /// Once locked.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub split: Option<Split>,
    /// The side that won this match, if either did.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub winner: Option<End>,
    /// The side whose name sorts first, which an A–Z default backs.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub first: Option<End>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub home_from: Option<Link>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub away_from: Option<Link>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub group: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub replay_of: Option<String>,
    #[serde(rename = "final", default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub is_final: bool,
}

/// How many members picked each outcome.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Split {
    pub home: u32,
    pub draw: u32,
    pub away: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct You {
    #[serde(flatten)]
    pub belonging: Belonging,
    pub default: Option<DefaultPick>,
    /// By match id: the member's own picks, and what their default fixed for each match that locked without one.
    pub picks: IndexMap<String, Score>,
    pub points: i64,
}
