//! The backup file: one JSON value a line, the same for either database. It starts with its format's version and ends
//! with a hash of all the lines before, so that a damaged or cut-off file is noticed.

use parlour_protocol::Seq;
use serde::{Deserialize, Serialize};

use crate::store::{Cell, INT, Record, RoomRow, TEXT, Table};

pub(super) const VERSION: u32 = 2;
/// How much of the file is read or written at a time.
pub(super) const BUFFER_BYTES: usize = 256 << 10;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Line {
    ParlourBackup {
        version: u32,
    },
    /// The site's secret, without which no guest could return to their games.
    Secret(String),
    /// A room. Its events follow. All rooms come after the rows of [`game_tables`], and before the other rows.
    Room {
        row: RoomRow,
        opening: String,
        snapshot_seq: Seq,
        snapshot: Option<String>,
    },
    Events(Vec<Record>),
    /// A row of a table.
    Row(String, Vec<Cell>),
    End {
        sha256: String,
    },
}

/// The tables that a database has once it has had migration number `version`. Alerts and deliveries are left out, so
/// that a restore sends nothing again.
pub(super) fn tables(version: i64) -> impl Iterator<Item = &'static Table> {
    [(1, SITE), (3, REACH), (4, FEEDS), (6, ARENA)]
        .into_iter()
        .filter(move |(since, _)| *since <= version)
        .flat_map(|(_, tables)| tables)
}

/// The same for those that a room needs before it can be read.
pub(super) fn game_tables(version: i64) -> impl Iterator<Item = &'static Table> {
    GAMES.iter().filter(move |_| version >= 5)
}

const GAMES: &[Table] = &[
    ("games", &[("kind", TEXT), ("version", TEXT), ("added_at", INT), ("shipped", INT), ("removed", INT)]),
    ("game_versions", &[("kind", TEXT), ("version", TEXT), ("about", TEXT), ("files", TEXT)]),
    ("game_files", &[("hash", TEXT), ("contents", TEXT)]),
];

const SITE: &[Table] = &[
    (
        "accounts",
        &[
            ("id", TEXT),
            ("name", TEXT),
            ("folded", TEXT),
            ("password", TEXT),
            ("admin", INT),
            ("banned", INT),
            ("created_at", INT),
        ],
    ),
    ("tokens", &[("hash", TEXT), ("player", TEXT), ("used_at", INT)]),
    ("ended_guests", &[("player", TEXT), ("ended_at", INT)]),
    ("settings", &[("scope", TEXT), ("name", TEXT), ("type", TEXT), ("value", TEXT)]),
    ("boards", &[("name", TEXT), ("version", INT)]),
    (
        "scores",
        &[("board", TEXT), ("entrant", TEXT), ("name", TEXT), ("score", INT), ("reached", INT), ("version", INT)],
    ),
    ("tallies", &[("player", TEXT), ("game", TEXT), ("name", TEXT), ("count", INT)]),
    ("seats", &[("room", INT), ("player", TEXT), ("joined_at", INT), ("stale", INT)]),
    ("admin_log", &[("at", INT), ("actor", TEXT), ("act", TEXT), ("subject", TEXT)]),
];

const REACH: &[Table] = &[
    ("room_options", &[("room", INT), ("reminders", TEXT), ("chat", TEXT), ("chat_version", INT)]),
    (
        "chat",
        &[
            ("room", INT),
            ("id", INT),
            ("version", INT),
            ("player", TEXT),
            ("request_key", TEXT),
            ("name", TEXT),
            ("text", TEXT),
            ("at", INT),
        ],
    ),
    ("mutes", &[("room", INT), ("speaker", TEXT), ("player", TEXT), ("name", TEXT)]),
    (
        "receivers",
        &[
            ("id", TEXT),
            ("medium", TEXT),
            ("room", INT),
            ("player", TEXT),
            ("member", INT),
            ("target", TEXT),
            ("keys", TEXT),
            ("origin", TEXT),
            ("lane", TEXT),
            ("created_at", INT),
            ("confirmed", INT),
            ("switched_off", INT),
            ("last", TEXT),
        ],
    ),
    ("unsubscribed", &[("room", INT), ("mailbox", TEXT)]),
];

const FEEDS: &[Table] = &[("feeds", &[("room", INT), ("player", TEXT), ("source", TEXT), ("spec", TEXT)])];

const ARENA: &[Table] = &[
    ("bots", &[("id", TEXT), ("owner", TEXT)]),
    ("contests", &[("room", INT), ("game", TEXT), ("players", TEXT), ("placings", TEXT), ("changed_at", INT)]),
    ("ladders", &[("game", TEXT), ("rounds", INT)]),
    ("ratings", &[("player", TEXT), ("game", TEXT), ("rating", TEXT)]),
    ("rated_rounds", &[("game", TEXT), ("number", INT), ("room_id", TEXT), ("at", INT), ("seats", TEXT)]),
    ("rated_players", &[("player", TEXT), ("game", TEXT), ("number", INT)]),
];
