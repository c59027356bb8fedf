//! What a pool is opened with.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{MatchChange, QuestionChange};
use crate::{
    membership::Admission,
    predictor::{self as basic, Counts},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Config {
    pub title: Option<String>,
    /// Markdown.
    pub intro: Option<String>,
    pub sport: Sport,
    /// Tennis: 1, 3 (the default), 5 or 7 sets.
    pub best_of: Option<u32>,
    pub predict: Option<Predict>,
    pub members: Option<Admission>,
    pub max_members: Option<u32>,
    pub scoring: Option<Scoring>,
    /// More can be added as rounds are drawn.
    #[serde(default)]
    pub matches: Vec<MatchChange>,
    pub questions: Option<Vec<QuestionChange>>,
    /// The IANA name of the zone in which organisers give times, such as `Europe/London`. It changes no instant.
    pub zone: Option<String>,
    /// Whether a two-legged tie that is level on aggregate goes by away goals before any shoot-out.
    pub away_goals: Option<bool>,
    pub group_order: Option<GroupOrder>,
    /// How many matches a member may double in each round; none unless given.
    pub jokers: Option<u32>,
    /// What orders equal totals, in turn. With none they share a rank.
    pub tie_breaks: Option<Vec<TieBreak>>,
    /// Whether more matches will be added, so that the pool does not end when these have their results.
    pub more_to_come: Option<bool>,
    /// Minor units for each member; free unless given.
    pub stake: Option<u64>,
    /// An ISO 4217 code, such as `GBP`.
    pub currency: Option<String>,
    /// Percentages of the pot by place; `[100]` unless given. With `last_place` they make 100.
    pub prizes: Option<Vec<u32>>,
    pub last_place: Option<u32>,
}

impl Config {
    pub fn new(sport: Sport) -> Self {
        Self {
            title: None,
            intro: None,
            sport,
            best_of: None,
            predict: None,
            members: None,
            max_members: None,
            scoring: None,
            matches: Vec::new(),
            questions: None,
            zone: None,
            away_goals: None,
            group_order: None,
            jokers: None,
            tie_breaks: None,
            more_to_come: None,
            stake: None,
            currency: None,
            prizes: None,
            last_place: None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[schemars(rename = "PoolSport")]
pub enum Sport {
    Tennis,
    #[default]
    Football,
    /// Rugby, American football, basketball, darts: any score up to 999.
    Points,
    /// Something that a later version added.
    #[serde(other)]
    #[schemars(skip)]
    #[ts(skip)]
    Other,
}

/// What members pick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Predict {
    #[default]
    Score,
    /// A pick is `[1, 0]`, `[0, 0]` or `[0, 1]`, and earns `outcome`.
    Winner,
    /// Something that a later version added.
    #[serde(other)]
    #[schemars(skip)]
    #[ts(skip)]
    Other,
}

/// What separates sides that are level on points in a group. The one not chosen is tried second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GroupOrder {
    /// The difference between scores for and against, and then the scores for.
    #[default]
    Difference,
    /// The matches between the sides that are level.
    HeadToHead,
    /// Something that a later version added.
    #[serde(other)]
    #[schemars(skip)]
    #[ts(skip)]
    Other,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TieBreak {
    /// The most rounds won, alone or not.
    #[default]
    RoundWins,
    /// The most exact scores.
    Exact,
    /// Something that a later version added.
    #[serde(other)]
    #[schemars(skip)]
    #[ts(skip)]
    Other,
}

/// A pick earns the best that applies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "PoolScoring")]
pub struct Scoring {
    pub exact: u32,
    /// The right winner by the right difference; never for a draw.
    pub margin: u32,
    /// The right winner, or a draw for a draw.
    pub outcome: u32,
    pub counts: Counts,
    /// What a round's points are multiplied by, where it is not 1.
    pub weights: IndexMap<String, u32>,
    /// How far from the true difference a pick may be, and still earn `margin`.
    // Left out when it is 0, since the first release refuses it.
    #[serde(skip_serializing_if = "is_zero")]
    #[ts(as = "Option<u32>", optional)]
    pub within: u32,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl Default for Scoring {
    fn default() -> Self {
        let basic::Scoring { exact, margin, outcome, counts, weights } = basic::Scoring::default();
        Self { exact, margin, outcome, counts, weights, within: 0 }
    }
}
