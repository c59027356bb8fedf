//! What a room's state means to a bot. Tic-tac-toe has a view of its own, and every other game is at a table.

use parlour_protocol::{
    Wire,
    table::{self, Phase},
    tictactoe::{self, TicTacToe},
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::{Error, Json, Result, Snapshot};

pub struct Seat<'a> {
    /// Whether the bot sits in a round in play that pairing could have made: its room's first, with a clock on moves.
    pub playing: bool,
    pub to_move: bool,
    pub outcome: &'static str,
    pub view: &'a Value,
}

impl<'a> Seat<'a> {
    pub fn of(game: &str, now: &'a Snapshot<Json>) -> Result<Self> {
        if game == TicTacToe::KIND { Self::at_tictactoe(now) } else { Self::at_table(now) }
    }

    fn at_tictactoe(now: &'a Snapshot<Json>) -> Result<Self> {
        let (view, you): (tictactoe::View, tictactoe::You) = (read(&now.view)?, read(&now.you)?);
        // Either player may start the next round at any time, so the first one's end can be missed.
        let result = match view.round {
            1 => view.result,
            2 => view.previous.and_then(|previous| previous.result),
            _ => None,
        };
        Ok(Self {
            playing: view.round == 1 && result.is_none() && view.move_by.is_some() && !you.marks.is_empty(),
            to_move: view.turn.is_some_and(|mark| you.marks.contains(&mark)),
            outcome: match result.map(|result| result.winner) {
                None => "unknown",
                Some(None) => "drawn",
                Some(Some(mark)) if you.marks.contains(&mark) => "won",
                Some(Some(_)) => "lost",
            },
            view: &now.view,
        })
    }

    fn at_table(now: &'a Snapshot<Json>) -> Result<Self> {
        let (view, you): (table::View, table::You) = (read(&now.view)?, read(&now.you)?);
        let seat = you.played_as.or(you.seat);
        let places = view.result.map(|result| result.places).unwrap_or_default();
        Ok(Self {
            playing: view.round == 1 && view.phase == Phase::Playing && view.move_seconds.is_some() && seat.is_some(),
            to_move: seat.is_some_and(|seat| view.turn.contains(&seat)),
            outcome: match seat.and_then(|seat| places.get(seat as usize)) {
                None => "unknown",
                Some(own) if places.iter().all(|place| place == own) => "drawn",
                Some(1) => "won",
                Some(_) => "lost",
            },
            view: &now.view["game"],
        })
    }
}

/// Turns the action that `choose` gave into the one that the room takes.
pub fn wrapped(game: &str, mut action: Value) -> Value {
    if game != TicTacToe::KIND {
        return json!({"type": "play", "action": action});
    }
    if let Some(fields) = action.as_object_mut() {
        fields.insert("round".into(), 1.into());
    }
    action
}

pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T> {
    T::deserialize(value).map_err(Error::protocol)
}
