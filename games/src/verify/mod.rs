//! Checks a room's public history: that every draw follows from a seed committed to beforehand, that none is missing,
//! and that each had the outcome which the history claims for it.

mod flipbet;
mod seeds;
mod sweepstake;

#[cfg(test)]
pub(crate) mod tests;

use parlour_protocol::{Seq, fair::Hex32, http::HistoryEntry};
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use seeds::Seeds;

const UNKNOWN_ENTRY: &str = "it is not an entry of a sweepstake or of FlipBet, as this version knows them";

/// An entry of a history, of whichever game.
pub type Entry = HistoryEntry<Box<RawValue>>;

/// Where the entries given end.
#[derive(Clone, Copy)]
pub enum End<'a> {
    /// More pages follow, which are not at hand.
    Cut,
    /// At the end of the history, as it was when saved.
    Last,
    /// At the room's view, which must agree with them.
    View(&'a RawValue),
}

/// What a history with no fault in it shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// The revealed seeds, oldest first. Their draws were all recomputed.
    pub checked: Vec<Run>,
    /// The draws of the seed that is still secret. They are in order and consistent, but cannot be recomputed yet.
    pub unchecked: Option<Run>,
    /// The history lacks its opening entry, so what that would say was inferred from the first draw.
    pub inferred_opening: bool,
}

/// The draws of one seed.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub commitment: Hex32,
    pub draws: u64,
    /// The entries of its first and last draws.
    pub entries: Option<(Seq, Seq)>,
}

/// The first thing found that an honest server could not have written.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}{what}", .entry.map(|seq| format!("entry {seq}: ")).unwrap_or_default())]
pub struct Mismatch {
    pub entry: Option<Seq>,
    pub what: String,
}

impl Mismatch {
    fn at(entry: Seq, what: impl Into<String>) -> Self {
        Self { entry: Some(entry), what: what.into() }
    }
}

/// Checks the history of a sweepstake or a FlipBet game, from its first entry.
pub fn check(entries: &[Entry], end: End) -> Result<Report, Mismatch> {
    if let Some([before, entry]) = entries.array_windows().find(|[before, entry]| entry.seq <= before.seq) {
        return Err(Mismatch::at(entry.seq, format!("it comes after entry {}, out of order", before.seq)));
    }
    if entries.first().is_some_and(|first| read::<<flipbet::FlipBetReplay as Replay>::Entry>(first).is_ok()) {
        replay(flipbet::FlipBetReplay::default(), entries, end)
    } else {
        replay(sweepstake::SweepstakeReplay::default(), entries, end)
    }
}

/// A game's state, rebuilt from its public history alone. An error says what is wrong, as a phrase.
trait Replay {
    type Entry: DeserializeOwned;
    type View: DeserializeOwned;

    fn follow(&mut self, seq: Seq, entry: Self::Entry, seeds: &mut Seeds) -> Result<(), String>;

    /// Whether a history may end here, and with this view.
    fn finish(&self, view: Option<Self::View>, seeds: &Seeds) -> Result<(), String>;
}

fn replay<R: Replay>(mut game: R, entries: &[Entry], end: End) -> Result<Report, Mismatch> {
    let mut seeds = Seeds::default();
    for entry in entries {
        game.follow(entry.seq, read(entry)?, &mut seeds).map_err(|what| Mismatch::at(entry.seq, what))?;
    }
    let finished = match end {
        End::Cut => Ok(()),
        End::Last => game.finish(None, &seeds),
        End::View(view) => serde_json::from_str(view.get())
            .map_err(|why| format!("the room's view cannot be read: {why}"))
            .and_then(|view| game.finish(Some(view), &seeds)),
    };
    finished.map(|()| seeds.report()).map_err(|what| Mismatch { entry: None, what })
}

fn read<T: DeserializeOwned>(entry: &Entry) -> Result<T, Mismatch> {
    serde_json::from_str(entry.event.get()).map_err(|_| Mismatch::at(entry.seq, UNKNOWN_ENTRY))
}

/// Fails with the phrase unless the condition holds.
macro_rules! ensure {
    ($holds:expr, $($phrase:tt)+) => {
        if !$holds {
            return Err(format!($($phrase)+));
        }
    };
}
use ensure;
