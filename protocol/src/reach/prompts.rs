//! What each room is waiting for from a player, as the request `rooms` gives it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Timestamp, reply::ListedRoom};

/// Further fields of `rooms`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct RoomsOptions {
    /// Lists only the rooms that have a prompt.
    #[serde(default)]
    pub prompted: bool,
}

/// The reply to `rooms`, with each room's prompt.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct PromptedRooms {
    pub rooms: Vec<PromptedRoom>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub next: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct PromptedRoom {
    #[serde(flatten)]
    pub listed: ListedRoom,
    /// What the room is waiting for from the caller, such as "Your turn".
    pub prompt: Option<String>,
    /// When that is due, if it has a deadline.
    pub prompt_by: Option<Timestamp>,
}

impl PromptedRoom {
    pub fn new(listed: ListedRoom, prompt: Option<String>, prompt_by: Option<Timestamp>) -> Self {
        Self { listed, prompt, prompt_by }
    }
}
