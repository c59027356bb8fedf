//! Matches as an organiser or the importer gives them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::MatchResult;
use crate::{Timestamp, parse::given};

/// Who plays: a name, or whoever comes out of another match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(untagged, expecting = "a side is a name, {\"winner_of\": ID}, {\"loser_of\": ID} or null")]
#[schemars(rename = "MatchSide")]
pub enum Side {
    Name(String),
    From(Link),
}

/// The match that a side comes from, by id. Where that match is replayed, the replay decides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "MatchLink")]
pub enum Link {
    WinnerOf(String),
    LoserOf(String),
}

impl Link {
    pub fn id(&self) -> &str {
        let (Self::WinnerOf(id) | Self::LoserOf(id)) = self;
        id
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Match {
    pub id: String,
    #[serde(default)]
    pub round: String,
    /// Null while undrawn.
    pub home: Option<Side>,
    pub away: Option<Side>,
    /// When picks lock.
    pub starts_at: Option<Timestamp>,
    /// The day of play, as `2015-07-01`, where the time is not known. It locks nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub group: Option<String>,
    /// The match that this one replays. The winner here wins the tie.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub replay_of: Option<String>,
    /// Its winner is the champion.
    #[serde(rename = "final", default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub is_final: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub result: Option<MatchResult>,
}

/// A new match, or new values for some fields of the one with this id. A field left out stays as it is; null clears it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct MatchChange {
    pub id: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<String>,
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub home: Option<Option<Side>>,
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub away: Option<Option<Side>>,
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub starts_at: Option<Option<Timestamp>>,
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub date: Option<Option<String>>,
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub group: Option<Option<String>>,
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub replay_of: Option<Option<String>>,
    #[serde(rename = "final", skip_serializing_if = "Option::is_none")]
    pub is_final: Option<bool>,
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub result: Option<Option<MatchResult>>,
}
