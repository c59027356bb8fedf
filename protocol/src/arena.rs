//! Pairing, ratings and bot accounts.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{PlayerId, RoomId, Timestamp, http};

/// The refusal of an eleventh bot.
pub const TOO_MANY_BOTS: &str = "too_many_bots";
/// The most `seats` that `match` takes.
pub const MOST_PAIRED_SEATS: u32 = 16;

/// Further fields of `match`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
#[ts(optional_fields)]
pub struct MatchOptions {
    /// Two unless given, or the game's least if that is more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seats: Option<u32>,
    /// Seats a person with bot accounts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bots: Option<bool>,
}

/// `GET /api/players/{id}`, with all its fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct RatedProfile {
    #[serde(flatten)]
    pub basic: http::Profile,
    pub bot: bool,
    pub owner: Option<Contestant>,
    /// By game.
    pub ratings: BTreeMap<String, Rating>,
}

impl RatedProfile {
    pub fn new(basic: http::Profile, bot: bool) -> Self {
        Self { basic, bot, owner: None, ratings: BTreeMap::new() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Rating {
    pub rating: f64,
    pub deviation: f64,
    /// What the board shows, from the fifth round: the rating less twice the deviation.
    pub score: i64,
    pub rounds: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Contestant {
    pub player: PlayerId,
    pub name: String,
}

impl Contestant {
    pub fn new(player: PlayerId, name: String) -> Self {
        Self { player, name }
    }
}

/// `GET /api/arena/{game}`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Arena {
    pub live: Vec<LiveRound>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct LiveRound {
    pub room: RoomId,
    pub started_at: Timestamp,
    pub players: Vec<Contestant>,
}

impl LiveRound {
    pub fn new(room: RoomId, started_at: Timestamp, players: Vec<Contestant>) -> Self {
        Self { room, started_at, players }
    }
}

/// `GET /api/players/{id}/rounds` and `GET /api/arena/{game}/rounds`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct RatedRounds {
    pub rounds: Vec<RatedRound>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct RatedRound {
    /// Its place in the order in which the game's rounds were rated, from 1.
    pub number: u64,
    pub room: RoomId,
    /// When it was rated.
    pub at: Timestamp,
    /// The accounts that moved in it.
    pub seats: Vec<RatedSeat>,
}

impl RatedRound {
    pub fn new(number: u64, room: RoomId, at: Timestamp, seats: Vec<RatedSeat>) -> Self {
        Self { number, room, at, seats }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct RatedSeat {
    pub player: PlayerId,
    pub name: String,
    /// For a bot account.
    pub owner: Option<PlayerId>,
    /// Lower is better.
    pub place: u32,
    /// After the round.
    pub rating: f64,
    /// Null where the round did not count for this seat.
    pub change: Option<f64>,
}

impl RatedSeat {
    pub fn new(player: PlayerId, owner: Option<PlayerId>, place: u32, rating: f64, change: Option<f64>) -> Self {
        Self { player, name: String::new(), owner, place, rating, change }
    }
}

/// `GET /api/me/bots`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Bots {
    pub bots: Vec<Bot>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Bot {
    pub id: PlayerId,
    pub name: String,
    pub created_at: Timestamp,
}

impl Bot {
    pub fn new(id: PlayerId, name: String, created_at: Timestamp) -> Self {
        Self { id, name, created_at }
    }
}

/// The body of `POST /api/me/bots`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct NewBot {
    pub name: String,
}

/// A bot account's token, with which it says `hello`.
// It holds a secret, so it cannot be printed.
#[derive(Clone, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct BotToken {
    pub id: PlayerId,
    pub token: String,
}

impl BotToken {
    pub fn new(id: PlayerId, token: String) -> Self {
        Self { id, token }
    }
}

/// The first bytes of every bot account's id, which read `bot-acct` in Base64. A random id has them once in 2^48.
const BOT_PREFIX: [u8; 6] = [0x6e, 0x8b, 0x7e, 0x69, 0xc7, 0x2d];

impl PlayerId {
    /// A bot account's id, made of a random one.
    #[must_use]
    pub fn for_bot(mut self) -> Self {
        self.0[..BOT_PREFIX.len()].copy_from_slice(&BOT_PREFIX);
        self
    }

    pub fn is_bot(self) -> bool {
        self.0.starts_with(&BOT_PREFIX)
    }
}
