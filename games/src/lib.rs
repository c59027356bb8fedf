//! The [`Game`] trait, fair chance, and the rules of Parlour's games.
//!
//! Rules are pure: no I/O, no clock and no runtime. Time and chance come in through a [`Context`].

pub mod clicker;
pub mod fair;
pub mod flipbet;
pub mod predictor;
pub mod rehearsal;
pub mod sweepstake;
pub mod table;
pub mod tictactoe;
pub mod verify;

mod context;
mod deadlines;
mod feed;
mod game;
mod input;
mod membership;
mod pot;
mod reach;
mod released;
mod rerun;
mod review;
mod score;
mod words;

pub use context::{Context, Settings};
pub use deadlines::apply_deadlines;
pub use feed::{FeedNews, Feeding};
pub use game::{Decision, Game, Notice, Shelf};
pub use reach::{Alert, CalendarEntry, Closing, Invitee, Prompt, Recipient, Role, Sending, Timing};
pub use rerun::Rerun;
pub use score::{Board, Entrant, Placing, Score};

/// Calls a generic method once for each of Parlour's own games. This is the one place that lists them. It is a macro
/// so that each caller can ask more of a game than [`Shelf`] does, as the generator of the TypeScript types must.
#[doc(hidden)]
#[macro_export]
macro_rules! each_stock_game {
    ($list:ident.$add:ident) => {
        $list.$add::<$crate::clicker::Clicker>();
        $list.$add::<$crate::flipbet::FlipBet>();
        $list.$add::<$crate::predictor::Pool>();
        $list.$add::<$crate::sweepstake::Sweep>();
        $list.$add::<$crate::tictactoe::Duel>();
    };
}

/// Puts each of Parlour's own games on `shelf`.
pub fn stock(shelf: &mut impl Shelf) {
    each_stock_game!(shelf.add);
}
