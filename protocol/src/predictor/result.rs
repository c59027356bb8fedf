//! How a match ended.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Home, then away: goals in football, sets in tennis.
pub type Score = [u32; 2];

/// One of a match's two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum End {
    Home,
    Away,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "MatchStatus")]
pub enum Status {
    #[default]
    Played,
    /// Earns `outcome` for the right winner, and nothing more.
    Retired,
    /// Earns nothing.
    Walkover,
    /// Earns nothing, and has no winner.
    Void,
}

impl Status {
    fn is_played(&self) -> bool {
        *self == Self::Played
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(optional_fields)]
pub struct MatchResult {
    /// At the end of play, without a shoot-out. Only a match that was not played out may lack it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<Score>,
    /// After 90 minutes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regular: Option<Score>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shootout: Option<Score>,
    #[serde(skip_serializing_if = "Status::is_played")]
    #[ts(as = "Option<Status>", optional)]
    pub status: Status,
    /// Needed for `retired` and `walkover`, since a player can win while behind.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<End>,
}

impl End {
    /// The side that is ahead in `score`.
    pub fn ahead([home, away]: Score) -> Option<Self> {
        (home != away).then_some(if home > away { Self::Home } else { Self::Away })
    }
}

impl MatchResult {
    /// The side that goes through: nobody after a draw or a void match.
    pub fn won_by(&self) -> Option<End> {
        match self.status {
            Status::Void => None,
            Status::Retired | Status::Walkover => self.winner,
            Status::Played => self.score.and_then(End::ahead).or(self.shootout.and_then(End::ahead)).or(self.winner),
        }
    }
}
