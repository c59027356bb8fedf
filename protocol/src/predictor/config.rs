//! What a pool is opened with.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Match;
use crate::membership::Admission;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Config {
    pub title: Option<String>,
    /// Markdown.
    pub intro: Option<String>,
    pub sport: Sport,
    /// Tennis: 1, 3 (the default), 5 or 7 sets.
    pub best_of: Option<u32>,
    pub members: Option<Admission>,
    pub max_members: Option<u32>,
    pub scoring: Option<Scoring>,
    /// More can be added as rounds are drawn.
    #[serde(default)]
    pub matches: Vec<Match>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Sport {
    Tennis,
    Football,
}

/// A pick earns the best that applies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Scoring {
    pub exact: u32,
    /// The right winner by the right difference; never for a draw.
    pub margin: u32,
    /// The right winner, or a draw for a draw.
    pub outcome: u32,
    pub counts: Counts,
    /// What a round's points are multiplied by, where it is not 1.
    pub weights: IndexMap<String, u32>,
}

impl Default for Scoring {
    fn default() -> Self {
        Self { exact: 4, margin: 3, outcome: 2, counts: Counts::default(), weights: IndexMap::new() }
    }
}

/// Which of a football result's scores is judged. A shoot-out never is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Counts {
    /// At the end of play.
    #[default]
    Score,
    /// After 90 minutes, where that is given.
    Regular,
}
