//! What an `ok` adds to its `type` and `id`, for the requests where it adds anything.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Player, RoomId, Seq, Timestamp};

/// The reply to `hello`, `register` and `login`.
#[derive(Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Welcome {
    pub player: Player,
    /// Keep it for the next `hello`. It may differ from the one that was sent.
    pub token: String,
    pub now: Timestamp,
}

/// The reply to `create` and `match`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Opened {
    pub room: RoomId,
    pub url: String,
}

/// The reply to `act`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Acted<Outcome> {
    pub seq: Seq,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub result: Option<Outcome>,
}

/// The reply to `rooms`: the caller's, newest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct RoomList {
    pub rooms: Vec<ListedRoom>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub next: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct ListedRoom {
    pub room: RoomId,
    pub game: String,
    pub title: String,
    /// When the caller opened it or first played in it.
    pub joined_at: Timestamp,
}

/// The reply to `ping`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Pong {
    pub now: Timestamp,
}
