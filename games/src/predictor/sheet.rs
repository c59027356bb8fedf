//! One member's picks, defaults, jokers and answers.
//!
//! Locking a match copies nothing. Locks are numbered, a sheet keeps the default that held at each, and a locked pick
//! is never changed; so what was fixed for a match can always be looked up.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, LazyLock},
};

use parlour_protocol::predictor::{DefaultPick, End, Favour, Score, latest::HIGHEST_POINTS};
use serde::{Deserialize, Serialize};

use super::{picks::Picks, turning};

/// Numbers the occasions on which a pool has locked matches, from 0.
pub(super) type LockNumber = u32;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Lock {
    Straight(LockNumber),
    /// The sides have changed places since, so a default that was fixed as written is read the other way round.
    Turned {
        turned: LockNumber,
    },
}

impl Lock {
    pub fn turn(&mut self) {
        *self = match *self {
            Self::Straight(number) => Self::Turned { turned: number },
            Self::Turned { turned } => Self::Straight(turned),
        };
    }
}

/// Where a pick is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Slot {
    Draw(usize),
    Bin(usize),
}

/// How matches were rearranged by a removal or a restoration: for each new place, where its match was before.
#[derive(Default)]
pub(super) struct Move {
    pub draw: Vec<Slot>,
    pub bin: Vec<Slot>,
}

/// All that one member has entered. It is cheap to clone.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Sheet {
    #[serde(skip_serializing_if = "Picks::is_empty")]
    picks: Picks,
    /// The picks for removed matches, by place in the bin.
    #[serde(skip_serializing_if = "Picks::is_empty")]
    binned: Picks,
    /// Every default that has counted, with the first lock that it counts for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    defaults: Vec<(LockNumber, Option<(Score, Favour)>)>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    jokers: Arc<BTreeSet<Slot>>,
    /// Answers by question. One whose choice is no longer offered is kept, in case that comes back.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub answers: Arc<BTreeMap<String, String>>,
    /// The sum of an organiser's adjustments.
    #[serde(skip_serializing_if = "is_zero")]
    pub adjusted: i64,
    /// What the latest change of results did to the total.
    pub gained: i64,
    #[serde(skip)]
    pub points: i64,
}

fn is_zero(points: &i64) -> bool {
    *points == 0
}

pub(super) static BLANK: LazyLock<Sheet> = LazyLock::new(Sheet::default);

impl Sheet {
    /// The member's own pick for the match at `place`.
    pub fn pick(&self, place: usize) -> Option<Score> {
        self.picks.0.get(place).copied().flatten().map(|score| score.map(u32::from))
    }

    pub fn set_pick(&mut self, place: usize, score: Option<Score>) {
        let picks = Arc::make_mut(&mut self.picks.0);
        if picks.len() <= place {
            picks.resize(place + 1, None);
        }
        picks[place] = score.map(|score| score.map(|number| number.min(HIGHEST_POINTS) as u16));
    }

    pub fn has_joker(&self, place: usize) -> bool {
        self.jokers.contains(&Slot::Draw(place))
    }

    /// The places of the matches that the member has doubled.
    pub fn jokers(&self) -> impl Iterator<Item = usize> {
        self.jokers.iter().filter_map(|slot| if let Slot::Draw(place) = slot { Some(*place) } else { None })
    }

    pub fn set_joker(&mut self, place: usize, on: bool) {
        let jokers = Arc::make_mut(&mut self.jokers);
        _ = if on { jokers.insert(Slot::Draw(place)) } else { jokers.remove(&Slot::Draw(place)) };
    }

    pub fn turn(&mut self, place: usize) {
        if let Some(pick) = self.pick(place) {
            self.set_pick(place, Some(turning::score(pick)));
        }
    }

    /// Keeps each pick and joker with its match.
    pub fn follow(&mut self, moved: &Move) {
        let pick = |slot: &Slot| match *slot {
            Slot::Draw(place) => *self.picks.0.get(place)?,
            Slot::Bin(place) => *self.binned.0.get(place)?,
        };
        let gathered = |slots: &[Slot]| {
            let used = slots.iter().rposition(|slot| pick(slot).is_some()).map_or(0, |last| last + 1);
            Picks(Arc::new(slots[..used].iter().map(pick).collect()))
        };
        (self.picks, self.binned) = (gathered(&moved.draw), gathered(&moved.bin));
        if !self.jokers.is_empty() {
            let drawn = moved.draw.iter().zip((0..).map(Slot::Draw));
            let slots = drawn.chain(moved.bin.iter().zip((0..).map(Slot::Bin)));
            self.jokers = Arc::new(slots.filter(|(was, _)| self.jokers.contains(was)).map(|(_, now)| now).collect());
        }
    }

    pub fn default_now(&self) -> Option<DefaultPick> {
        self.default_at(LockNumber::MAX)
    }

    pub fn set_default(&mut self, next_lock: LockNumber, default: Option<DefaultPick>) {
        self.defaults.pop_if(|(from, _)| *from == next_lock);
        self.defaults.push((next_lock, default.map(|default| (default.score, default.winner))));
    }

    /// What stands for a locked match: the pick, or else the default of that moment.
    pub fn fixed(&self, place: usize, lock: Lock) -> Option<DefaultPick> {
        self.pick(place).map(|score| DefaultPick { score, winner: Favour::Home }).or_else(|| match lock {
            Lock::Straight(number) => self.default_at(number),
            Lock::Turned { turned } => {
                self.default_at(turned).map(|default| DefaultPick { score: turning::score(default.score), ..default })
            }
        })
    }

    /// For a match that is reopened: if a default had fixed a score, and the present default would give another, the fixed
    /// score becomes the member's own pick.
    pub fn unlock(&mut self, place: usize, lock: Lock, first: Option<End>) {
        let fixed = self.fixed(place, lock).and_then(|pick| as_score(pick, first));
        if fixed.is_some() && fixed != self.default_now().and_then(|default| as_score(default, first)) {
            self.set_pick(place, fixed);
        }
    }

    fn default_at(&self, lock: LockNumber) -> Option<DefaultPick> {
        let held = self.defaults.partition_point(|(from, _)| *from <= lock).checked_sub(1)?;
        self.defaults[held].1.map(|(score, winner)| DefaultPick { score, winner })
    }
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
