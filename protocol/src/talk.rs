//! Chat and signals: what the people in a room say to each other, beside the game.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};
use ts_rs::TS;

use crate::{Key, PlayerId, RoomId, Timestamp};

pub const MESSAGE_CHARS: usize = 500;
/// How many messages a new watcher is sent.
pub const RECENT_MESSAGES: usize = 50;
pub const SIGNAL_BYTES: usize = 1 << 10;
pub const SIGNALS_PER_SECOND: u32 = 30;

/// Further fields of `watch`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct WatchOptions {
    /// Asks for the pushes `chat` and `signal`.
    #[serde(default)]
    pub talk: bool,
    /// Lets a `patch` have [`you_ops`](crate::push::YouPatch) in place of `you`.
    #[serde(default)]
    pub you_patches: bool,
}

/// The request `say`.
#[derive(Clone, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Say {
    pub room: String,
    pub key: Key,
    pub text: String,
}

impl Say {
    pub fn new(room: RoomId, key: Key, text: impl Into<String>) -> Self {
        Self { room: room.to_string(), key, text: text.into() }
    }
}

/// The request `signal`.
#[derive(Clone, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Signal {
    pub room: String,
    #[ts(type = "unknown")]
    pub data: Box<RawValue>,
}

impl Signal {
    pub fn new(room: RoomId, data: Box<RawValue>) -> Self {
        Self { room: room.to_string(), data }
    }
}

/// A push that comes only to a socket whose `watch` had `"talk": true`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Talk {
    /// The first after a `watch` has the latest messages, and each later one what has changed.
    Chat { room: RoomId, messages: Vec<ChatMessage>, removed: Vec<u64>, mode: ChatMode },
    Signal {
        room: RoomId,
        player: PlayerId,
        #[ts(type = "unknown")]
        data: Value,
    },
    /// A kind that a later release added.
    #[serde(other)]
    #[schemars(skip)]
    #[ts(skip)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct ChatMessage {
    /// Higher for each later message of the room.
    pub id: u64,
    pub player: PlayerId,
    pub name: String,
    pub text: String,
    pub at: Timestamp,
}

impl ChatMessage {
    pub fn new(id: u64, player: PlayerId, name: String, text: String, at: Timestamp) -> Self {
        Self { id, player, name, text, at }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ChatMode {
    #[default]
    On,
    /// Whoever manages the room has turned chat off. Signals still pass.
    Off,
    /// The players are strangers who were paired, and can only signal.
    Reactions,
    /// A mode that a later release added.
    #[serde(other)]
    #[schemars(skip)]
    #[ts(skip)]
    Unknown,
}

/// Someone who may neither say nor signal anything in a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Muted {
    pub player: PlayerId,
    pub name: String,
}

impl Muted {
    pub fn new(player: PlayerId, name: String) -> Self {
        Self { player, name }
    }
}
