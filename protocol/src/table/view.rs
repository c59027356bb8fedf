//! What everyone sees of a table, and what one player sees besides.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use ts_rs::TS;

use crate::{PlayerId, Timestamp, push};

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct View {
    pub phase: Phase,
    /// From 1; 0 in the lobby.
    pub round: u32,
    /// Finds the table from the home page, while it is in the lobby.
    pub code: Option<String>,
    /// Numbered from 0, in the order taken.
    pub seats: Vec<Seat>,
    pub max_seats: u32,
    /// The seats that may act.
    pub turn: Vec<u32>,
    /// When the first of them runs out of time.
    pub move_by: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub move_seconds: Option<u32>,
    /// The rules' view; null in the lobby.
    #[ts(type = "unknown")]
    pub game: Option<Box<RawValue>>,
    pub result: Option<RoundResult>,
    /// The version of the rules that the round is played under; null in the lobby.
    pub version: Option<String>,
    /// The seats as they were in the finished round, once someone has sat or stood since. `game` and `result` mean these.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub played: Option<Vec<Seat>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    #[default]
    Lobby,
    Playing,
    Finished,
    /// Something that a later version added.
    #[serde(other)]
    #[schemars(skip)]
    #[ts(skip)]
    Other,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Seat {
    /// Null for a bot.
    pub player: Option<PlayerId>,
    pub name: String,
    pub bot: bool,
    /// They have resigned from this round, or been taken out of it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub left: bool,
    /// They are ready for the next round.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub rematch: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct RoundResult {
    /// One for each seat, from 1. Equals share a place.
    pub places: Vec<u32>,
    /// If the rules gave them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub scores: Option<Vec<serde_json::Number>>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The rules ended it.
    #[default]
    Played,
    Resigned,
    Kicked,
    Timeout,
    /// Everyone left, or stopped moving.
    Abandoned,
    /// Something that a later version added.
    #[serde(other)]
    #[schemars(skip)]
    #[ts(skip)]
    Other,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct You {
    pub seat: Option<u32>,
    /// Whether the player may do what a host does. While the host is gone, every seated player may.
    pub host: bool,
    /// The rules' `you`; null for a spectator, and in the lobby.
    #[ts(type = "unknown")]
    pub game: Option<Box<RawValue>>,
    /// The player's index in the view's `played`, if the view has that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub played_as: Option<u32>,
    /// True for a player whom the host has removed, who may not sit again. Absent for anyone else.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub kicked: Option<bool>,
}

/// The `presence` push at a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
#[serde(tag = "type", rename = "presence")]
pub struct Presence {
    #[serde(flatten)]
    pub basic: push::Presence,
    /// The seats whose players have had no socket for ten seconds.
    pub away: Vec<u32>,
}

impl Presence {
    pub fn new(basic: push::Presence, away: Vec<u32>) -> Self {
        Self { basic, away }
    }
}
