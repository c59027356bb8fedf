//! The score predictor: a pool guesses the scores of a tournament, from its first round to the final.

mod matches;
mod result;

pub use matches::{Link, Match, MatchChange, Side};
pub use result::{End, MatchResult, Score, Status};

/// The most characters in a match's id.
pub const ID_CHARS: usize = 64;
/// The most characters in the name of a side, a round or a group.
pub const LABEL_CHARS: usize = 100;
/// The highest number in a score.
pub const HIGHEST_SCORE: u32 = 99;
