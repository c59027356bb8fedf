//! What the server sends on the WebSocket: one reply to each request, and pushes for what the socket follows.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{Player, PlayerId, Refusal, RoomId, Seq, Timestamp, parse::given};

/// One frame from the server. Clients ignore the types and fields that they don't know.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    Ok(Accepted),
    Error(Refused),
    State(State),
    Patch(Patch),
    Countdown(Countdown),
    Presence(Presence),
    Board(Board),
    /// The room was removed, and the socket no longer watches it.
    Gone(Gone),
    /// The socket's token has ended. Its watches and follows are over, and it must say `hello` again.
    SignedOut,
}

/// A push that comes only to a socket whose `hello` had `"updates": true`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Update {
    /// The socket's player has a new name.
    Renamed { player: Player },
    /// `GET /api/settings/site` has a new answer.
    SiteChanged,
    /// A kind that a later release added.
    #[serde(other)]
    #[schemars(skip)]
    #[ts(skip)]
    Unknown,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct Accepted {
    pub id: u64,
    /// The fields of the request's own reply.
    #[serde(flatten)]
    #[ts(skip)]
    pub body: Map<String, Value>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct Refused {
    /// Null where the frame held no id that could be read.
    pub id: Option<u64>,
    #[serde(flatten)]
    pub refusal: Refusal,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct State {
    pub room: RoomId,
    pub game: String,
    pub seq: Seq,
    #[ts(type = "unknown")]
    pub view: Value,
    /// In the first `state`, and whenever it differs from the last one sent.
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "unknown")]
    pub you: Option<Value>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct Patch {
    pub room: RoomId,
    pub from: Seq,
    pub seq: Seq,
    /// RFC 6902 operations on the view at `from`: `add`, `remove` and `replace`.
    #[ts(type = r#"{ op: "add" | "remove" | "replace", path: string, value?: unknown }[]"#)]
    pub ops: Vec<Value>,
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "unknown")]
    pub you: Option<Value>,
}

/// A further field of `patch`, for a `watch` that had `"you_patches": true`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct YouPatch {
    /// In place of `you`: the operations on the last one that this socket was sent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = r#"Patch["ops"]"#)]
    pub you_ops: Option<Vec<Value>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Countdown {
    pub room: RoomId,
    pub now: Timestamp,
    /// Those still ahead, by name.
    pub deadlines: BTreeMap<String, Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Presence {
    pub room: RoomId,
    /// Sockets that watch the room.
    pub watching: u32,
    /// At most 50 of the room's players who are among them.
    pub online: Vec<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Board {
    pub board: String,
    pub total: u64,
    pub top: Vec<Standing>,
    /// The follower's own entry with its neighbours.
    pub around: Vec<Standing>,
    pub you: Option<Standing>,
}

/// One entry of a board. Equal scores share a rank, and whoever got there first is listed first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Standing {
    pub rank: u64,
    /// Null for the house's entries and for a room's members.
    pub player: Option<PlayerId>,
    /// On a room's own board, the member's id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub member: Option<u32>,
    pub name: String,
    pub score: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Gone {
    pub room: RoomId,
}
