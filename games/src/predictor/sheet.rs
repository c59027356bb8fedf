//! One member's picks and defaults.
//!
//! Locking a match copies nothing. Locks are numbered, a sheet keeps the default that held at each, and a locked pick
//! is never written again; so what was fixed for a match can always be looked up.

use parlour_protocol::predictor::{DefaultPick, End, Favour, HIGHEST_SCORE, Score};
use serde::{Deserialize, Serialize};

/// How many times the pool had locked matches before.
pub(super) type LockNumber = u32;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Sheet {
    #[serde(skip_serializing_if = "Picks::is_empty")]
    picks: Picks,
    /// Each holds from its lock on, until the next.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    defaults: Vec<(LockNumber, Option<(Score, Favour)>)>,
    /// What the latest change of results did to the total.
    pub gained: i64,
    #[serde(skip)]
    pub points: i64,
}

pub(super) static BLANK: Sheet = Sheet { picks: Picks(Vec::new()), defaults: Vec::new(), gained: 0, points: 0 };

impl Sheet {
    /// The member's own pick for the match at `place`.
    pub fn pick(&self, place: usize) -> Option<Score> {
        self.picks.0.get(place).copied().flatten().map(|score| score.map(u32::from))
    }

    pub fn set_pick(&mut self, place: usize, score: Option<Score>) {
        if self.picks.0.len() <= place {
            self.picks.0.resize(place + 1, None);
        }
        self.picks.0[place] = score.map(|score| score.map(|number| number.min(HIGHEST_SCORE) as u8));
    }

    /// Drops the picks for removed matches, so that the rest move up with theirs.
    pub fn keep_places(&mut self, kept: &[bool]) {
        keep(&mut self.picks.0, kept);
    }

    pub fn default_now(&self) -> Option<DefaultPick> {
        self.default_at(LockNumber::MAX)
    }

    pub fn set_default(&mut self, next_lock: LockNumber, default: Option<DefaultPick>) {
        self.defaults.pop_if(|(from, _)| *from == next_lock);
        self.defaults.push((next_lock, default.map(|default| (default.score, default.winner))));
    }

    /// What stands for a locked match: the pick, or else the default of that moment.
    pub fn fixed(&self, place: usize, lock: LockNumber) -> Option<DefaultPick> {
        self.pick(place).map(|score| DefaultPick { score, winner: Favour::Home }).or_else(|| self.default_at(lock))
    }

    fn default_at(&self, lock: LockNumber) -> Option<DefaultPick> {
        let held = self.defaults.partition_point(|(from, _)| *from <= lock).checked_sub(1)?;
        self.defaults[held].1.map(|(score, winner)| DefaultPick { score, winner })
    }
}

/// Drops from a list by place whatever is not `kept`.
pub(super) fn keep<T>(by_place: &mut Vec<T>, kept: &[bool]) {
    let mut kept = kept.iter();
    by_place.retain(|_| kept.next() == Some(&true));
}

/// The home and away score that `pick` stands for, given the side whose name sorts `first`.
pub(super) fn as_score(pick: DefaultPick, first: Option<End>) -> Option<Score> {
    let [one, other] = pick.score;
    let (high, low) = (one.max(other), one.min(other));
    match (pick.winner, first) {
        (Favour::Home, _) => Some(pick.score),
        _ if high == low => Some(pick.score),
        (_, None) => None,
        (Favour::AZ, Some(End::Home)) | (Favour::ZA, Some(End::Away)) => Some([high, low]),
        (Favour::AZ, Some(End::Away)) | (Favour::ZA, Some(End::Home)) => Some([low, high]),
    }
}

/// Picks by place in the draw. A snapshot has one character for each, which is one byte for a score up to 8.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
struct Picks(Vec<Option<[u8; 2]>>);

const NO_PICK: char = '#';
const NIL_NIL: u32 = NO_PICK as u32 + 1;

impl Picks {
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Szudzik's pairing, which numbers all the low scores before any higher one.
impl From<Picks> for String {
    fn from(picks: Picks) -> Self {
        let letter = |pick: Option<[u8; 2]>| {
            let [home, away] = pick?.map(u32::from);
            char::from_u32(NIL_NIL + if home < away { away * away + home } else { home * home + home + away })
        };
        picks.0.into_iter().map(|pick| letter(pick).unwrap_or(NO_PICK)).collect()
    }
}

impl From<String> for Picks {
    fn from(letters: String) -> Self {
        let pick = |letter| {
            let number = u32::from(letter).checked_sub(NIL_NIL)?;
            let high = number.isqrt();
            let rest = number - high * high;
            Some(if rest < high { [rest, high] } else { [high, rest - high] }.map(|number| number as u8))
        };
        Self(letters.chars().map(pick).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_score_survives_a_snapshot() {
        let scores = (0..=99).flat_map(|home| (0..=99).map(move |away| Some([home, away])));
        let picks = Picks(scores.chain([None]).collect());
        assert_eq!(Picks::from(String::from(picks.clone())).0, picks.0);
        assert_eq!(String::from(Picks(vec![Some([0, 0]), None, Some([3, 1]), Some([8, 8])])), "$#1t");
    }
}
