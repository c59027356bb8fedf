//! The games that are played at [tables](crate::table): which a site has, how to find a table, and how they are faring.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{RoomId, Timestamp};

/// `GET /api/games`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct TableGames {
    pub games: Vec<TableGame>,
}

/// One version of a game. Its page is at `games/KIND/VERSION/`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
#[serde(default)]
pub struct TableGame {
    pub kind: String,
    pub version: String,
    pub title: String,
    pub description: String,
    pub min_seats: u32,
    pub max_seats: u32,
    pub move_seconds: Option<u32>,
    pub has_bot: bool,
    /// Whether people may sit down and stand up during a round.
    pub joinable: bool,
    /// Whether `match` pairs strangers for it.
    pub pairs: bool,
    /// The actions that are the host's.
    pub host_actions: Vec<String>,
    /// A picture for its card, as a path beside its page.
    pub icon: Option<String>,
    /// What to ask whoever opens a table. The answers are its `options`, by name.
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Field {
    pub name: String,
    pub label: String,
    #[serde(rename = "type")]
    pub kind: FieldKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub help: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "string | number | boolean")]
    pub default: Option<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub choices: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FieldKind {
    #[default]
    Text,
    /// Text of several lines.
    Lines,
    Number,
    /// One of the `choices`.
    Choice,
    Switch,
    /// Something that a later version added.
    #[serde(other)]
    #[schemars(skip)]
    #[ts(skip)]
    Other,
}

/// `GET /api/tables`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct OpenTables {
    pub tables: Vec<OpenTable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct OpenTable {
    pub room: RoomId,
    pub game: String,
    pub title: String,
    pub seated: u32,
    pub seats: u32,
}

impl OpenTable {
    pub fn new(room: RoomId, game: String, title: String, seated: u32, seats: u32) -> Self {
        Self { room, game, title, seated, seats }
    }
}

/// `GET /api/codes/{code}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct FoundTable {
    pub room: RoomId,
}

impl FoundTable {
    pub fn new(room: RoomId) -> Self {
        Self { room }
    }
}

/// An entry of `GET /api/admin/games`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct StoredGame {
    #[serde(flatten)]
    pub game: TableGame,
    pub added_at: Timestamp,
    /// It came with the program.
    pub shipped: bool,
    /// It takes no new tables.
    pub removed: bool,
    /// The latest 20 different errors, newest first.
    pub errors: Vec<GameError>,
}

impl StoredGame {
    pub fn new(game: TableGame, added_at: Timestamp, shipped: bool, removed: bool) -> Self {
        Self { game, added_at, shipped, removed, errors: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct GameError {
    pub version: String,
    /// It begins with the file and the line, where there is one.
    pub message: String,
    pub count: u64,
    pub last_at: Timestamp,
}

impl GameError {
    pub fn new(version: String, message: String, count: u64, last_at: Timestamp) -> Self {
        Self { version, message, count, last_at }
    }
}

/// `GET /api/dev`, under `parlour game dev`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Workbench {
    /// The latest version that loaded.
    pub game: Option<TableGame>,
    /// Why the folder, as it now is, does not load.
    pub error: Option<String>,
    /// What looks like a slip in the version that loaded.
    pub warnings: Vec<String>,
    /// The state of the `room` that was asked about, after its latest move.
    #[ts(type = "unknown")]
    pub state: Value,
    /// Its round's latest 500 calls to the rules, oldest first.
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Move {
    /// What `POST /api/dev/back` takes as `to`.
    pub number: u64,
    /// `setup`, `action`, `joined`, `timeout`, `left`, `wake`, `reload` or `bot`.
    pub call: String,
    pub seat: Option<u32>,
    #[ts(type = "unknown")]
    pub action: Value,
    /// Why it changed nothing: a refusal, or an error with its file and line.
    pub problem: Option<String>,
    /// Whether the `problem` is an error rather than a refusal.
    pub failed: bool,
    /// Whether the round can be put back to just after it.
    pub can_return: bool,
    /// What the rules wrote to `console`.
    pub logs: Vec<String>,
}
