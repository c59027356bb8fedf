//! Code Clicker's cloud saves. The game's rules run in the page, so the server only keeps what it is given.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{Timestamp, Wire};

/// The most that a save's `data` may take up as compact JSON.
pub const SAVE_BYTES: usize = 64 << 10;
/// How deeply a save's `data` may nest, which leaves room for the messages that carry it.
pub const SAVE_DEPTH: usize = 64;
/// The code that refuses a save whose `revision` is not the current one.
pub const SAVE_CONFLICT: &str = "save_conflict";

pub struct Clicker;

impl Wire for Clicker {
    const KIND: &'static str = "clicker";

    type Config = Config;
    type Action = Action;
    type Outcome = Saved;
    type View = View;
    type You = ();
    type Entry = ();
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Config {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// Replaces the save, if `revision` is the current one.
    Save {
        revision: u64,
        #[ts(type = "Record<string, unknown>")]
        data: Map<String, Value>,
    },
}

/// The result of `save`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Saved {
    /// What the next `save` must name.
    pub revision: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct View {
    /// How many saves there have been.
    pub revision: u64,
    pub saved_at: Option<Timestamp>,
    #[ts(type = "Record<string, unknown> | null")]
    pub data: Option<Map<String, Value>>,
}
