//! What a table is opened with, and what people do at it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Config {
    /// How many may sit; the game's most unless given.
    pub seats: Option<u32>,
    /// The game's own clock, or none, unless given. 0 is none.
    pub move_seconds: Option<u32>,
    /// Lists the table while seats are free.
    pub public: Option<bool>,
    /// Passed to the rules' `setup`, and shown in no view or history.
    #[ts(optional, type = "unknown")]
    pub options: Option<Value>,
    /// As between strangers: the creator sits, nobody is host, and a round starts when the seats are full.
    pub quick: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// Without a name, under the account's or as a guest.
    Sit {
        #[ts(optional)]
        name: Option<String>,
    },
    Stand {},
    /// Host.
    AddBot {},
    /// Host. That player cannot sit here again.
    Kick {
        seat: u32,
    },
    /// Host. After a round, it starts with those who have asked for a rematch.
    Start {},
    /// An action of the game's own, tagged by `type`.
    Play {
        #[ts(type = "{ type: string, [field: string]: unknown }")]
        action: Value,
    },
    Resign {},
    Rematch {},
}
