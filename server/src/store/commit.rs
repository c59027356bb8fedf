//! What one room hands to the writer. It is stored whole or not at all.

use parlour_games::{Prompt, table::engine::Listing};
use parlour_protocol::{PlayerId, Seq, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Raised, RoomNum};

pub(crate) struct Commit {
    pub room: RoomNum,
    pub game: &'static str,
    /// The fence: nothing is stored unless the room's head is still at this `epoch` and at `from`.
    pub epoch: i64,
    pub from: Seq,
    pub to: Seq,
    pub at: Timestamp,
    pub due: Option<Timestamp>,
    pub records: Vec<Record>,
    /// The room's state at `to`, when it is time to store it.
    pub snapshot: Option<String>,
    /// The room's title, where it has changed.
    pub title: Option<String>,
    /// How a table can be found, where that has changed.
    pub listing: Option<Listing>,
    /// How the room's first round ended, as JSON. It is stored only if pairing made that round a contest.
    pub placings: Option<String>,
    /// Those who act in the room for the first time and, in a large room, those whose prompts have changed.
    pub seats: Vec<Seat>,
    /// All of a small room's prompts, where they may have changed.
    pub prompts: Option<String>,
    /// They are stored only if the room has a receiver for them.
    pub alerts: Vec<Raised>,
    /// The board that `scores` go to; empty where there are none.
    pub board: String,
    pub scores: Vec<ScoreChange>,
    pub tallies: Vec<(PlayerId, &'static str)>,
}

impl Commit {
    /// Roughly what storing it costs: its bytes, with each row counted as so many more.
    pub fn weight(&self) -> usize {
        const ROW: usize = 128;
        let rows = 1 + self.records.len() + self.seats.len() + self.scores.len() + self.tallies.len();
        rows * ROW
            + self.records.iter().map(Record::bytes).sum::<usize>()
            + self.snapshot.as_ref().map_or(0, String::len)
    }
}

pub(crate) type Seat = (PlayerId, Option<Prompt>);

/// One event in a room's log. It may contain secrets, so it cannot be printed.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Record {
    pub seq: Seq,
    pub at: Timestamp,
    /// The game's event, as JSON.
    pub event: String,
    /// On an action's last event, its key and result, as JSON.
    pub receipt: Option<String>,
}

impl Record {
    pub fn bytes(&self) -> usize {
        self.event.len() + self.receipt.as_ref().map_or(0, String::len)
    }
}

pub(crate) struct ScoreChange {
    pub entrant: String,
    /// None for an account, whose name is looked up when the board is read.
    pub name: Option<String>,
    /// None takes the entrant off the board.
    pub score: Option<i64>,
    /// Whether `score` is added to the entrant's own, or replaces it.
    pub adds: bool,
}
