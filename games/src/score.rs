//! Boards, and the changes that a game asks of them.

use parlour_protocol::PlayerId;

/// Where a game's scores are ranked.
#[derive(Clone, Copy, Debug)]
pub enum Board {
    None,
    /// One board for the whole site, named after the game. It starts with the `house` entries, whose names nobody
    /// can register; the operator replaces them with the setting `house` in the game's scope.
    Site {
        house: &'static [(&'static str, i64)],
    },
    /// A board for each room, named `{prefix}:{room}`.
    PerRoom {
        prefix: &'static str,
    },
}

/// Who holds a place on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    /// An account, listed under whatever name it has at the time.
    Player(PlayerId),
    /// A member of the room.
    Member { id: u32, name: String },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Score {
    /// Setting the score that an entrant already has keeps their place among equals.
    Set(Entrant, i64),
    Add(Entrant, i64),
    Remove(Entrant),
    /// Raises one of the player's lifetime counts, named in `Game::TALLIES`, by one. Guests have them too.
    Tally(PlayerId, &'static str),
}
