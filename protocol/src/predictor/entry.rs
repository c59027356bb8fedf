//! A pool's public history. Picks and defaults have no entry.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Match, MatchResult};
use crate::membership::Change;

/// `by` is the organiser's name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Entry {
    /// The matches that the pool began with.
    Opened {
        matches: Vec<Match>,
    },
    /// The matches in full, as they then stood.
    MatchesSet {
        matches: Vec<Match>,
        by: String,
    },
    MatchesRemoved {
        matches: Vec<String>,
        by: String,
    },
    /// `by` is null when their start had come. A result locks its match with no entry of this kind.
    Locked {
        matches: Vec<String>,
        by: Option<String>,
    },
    ResultsSet {
        results: IndexMap<String, Option<MatchResult>>,
        by: String,
    },
    Edited {
        title: Option<String>,
        intro: Option<String>,
        by: String,
    },
    #[serde(untagged)]
    Membership(Change),
}
