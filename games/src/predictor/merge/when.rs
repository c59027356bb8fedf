//! Compares when two matches are played, though one may have only a day, in a zone that nobody gave.

use std::{cmp::Reverse, collections::BTreeMap, ops::RangeInclusive};

use jiff::civil::Date;
use parlour_protocol::predictor::latest::Match;

const HOUR: i64 = 3_600_000;
pub const DAY: i64 = 24 * HOUR;
/// How long after its midnight in UTC it is a given day somewhere on Earth.
const ANY_ZONE: RangeInclusive<i64> = -14 * HOUR..=36 * HOUR;
/// If this many matches differ by the same few hours, the cause is a time zone.
const TELLING_MATCHES: usize = 3;
/// How many matches to each side of a time a [`Timeline`] gives.
const NEAREST: usize = 12;

/// In milliseconds since 1970.
#[derive(Clone, Copy, PartialEq)]
pub enum When {
    At(i64),
    /// Its midnight in UTC.
    Day(i64),
}

impl When {
    /// A date is trusted before a time, which may be only its round's lock, unless the match was put off past it.
    pub fn of(game: &Match) -> Option<Self> {
        let start = game.starts_at.map(|start| Self::At(start.0));
        let is_put_off = |day: &Self| start.is_some_and(|start| start.is_on_later_day_than(*day));
        date_of(game).map(Self::day).filter(|day| !is_put_off(day)).or(start)
    }

    pub fn day(date: Date) -> Self {
        Self::Day(date.duration_since(Date::constant(1970, 1, 1)).as_secs() * 1000)
    }

    pub fn is_on_later_day_than(self, other: Self) -> bool {
        self.instant() > other.instant() && !self.is_same_day(other)
    }

    /// A day counts as its noon.
    pub fn instant(self) -> i64 {
        match self {
            Self::At(instant) => instant,
            Self::Day(midnight) => midnight + DAY / 2,
        }
    }

    pub fn apart(self, other: Self) -> i64 {
        (self.instant() - other.instant()).abs()
    }

    /// Whether the two could be the same day in some zone.
    pub fn is_same_day(self, other: Self) -> bool {
        Clock::default().is_same_day(self, other)
    }

    /// How long after the midnight of whichever is a day the other is.
    fn into_day(self, other: Self) -> Option<i64> {
        match (self, other) {
            (Self::At(instant), Self::Day(midnight)) | (Self::Day(midnight), Self::At(instant)) => {
                Some(instant - midnight)
            }
            _ => None,
        }
    }
}

pub fn date_of(game: &Match) -> Option<Date> {
    game.date.as_ref()?.parse().ok()
}

/// How a file's times stand to a pool's, as the matches that both are known to have show it.
pub struct Clock {
    /// How much later most of the file's times are, because one of the two was read in the wrong zone.
    pub skew: i64,
    /// How long after its midnight in UTC a match of a given day can start.
    day: RangeInclusive<i64>,
}

impl Default for Clock {
    fn default() -> Self {
        Self { skew: 0, day: ANY_ZONE }
    }
}

impl Clock {
    /// Each pair is one match, in the file and in the pool.
    pub fn of(pairs: impl Iterator<Item = (When, When)>) -> Self {
        let (mut differences, mut hours) = (BTreeMap::<i64, usize>::new(), Vec::new());
        for pair in pairs {
            match pair {
                (When::At(theirs), When::At(ours)) => *differences.entry(theirs - ours).or_default() += 1,
                (theirs, ours) => hours.extend(theirs.into_day(ours).filter(|it| ANY_ZONE.contains(it))),
            }
        }
        let timed: usize = differences.values().sum();
        let usual = differences.into_iter().max_by_key(|&(difference, count)| (count, Reverse(difference.abs())));
        let skew = usual.filter(|&(skew, count)| skew.abs() < DAY && count >= TELLING_MATCHES && 2 * count > timed);
        let seen = hours.iter().min().zip(hours.iter().max()).filter(|(first, last)| *last - *first < DAY);
        let day = seen.map(|(first, last)| (last - DAY + 1).max(*ANY_ZONE.start())..=(first + DAY - 1));
        Self { skew: skew.map_or(0, |(skew, _)| skew), day: day.unwrap_or(ANY_ZONE) }
    }

    pub fn is_same_time(&self, theirs: When, ours: When) -> bool {
        matches!((theirs, ours), (When::At(theirs), When::At(ours)) if theirs - self.skew == ours)
    }

    pub fn is_same_day(&self, theirs: When, ours: When) -> bool {
        match theirs.into_day(ours) {
            Some(since_midnight) => self.day.contains(&since_midnight),
            None => (theirs.instant() - self.skew - ours.instant()).abs() <= DAY / 2,
        }
    }
}

/// Matches in order of time, of which a search gives only the nearest few, so that no list makes it slow.
#[derive(Default)]
pub struct Timeline(Vec<(Option<i64>, usize)>);

impl Timeline {
    /// One for each key, from the place of each match that has it.
    pub fn by_key<Key: Ord>(matches: impl Iterator<Item = (Key, Option<When>, usize)>) -> BTreeMap<Key, Self> {
        let mut timelines = BTreeMap::<Key, Self>::new();
        for (key, when, place) in matches {
            timelines.entry(key).or_default().0.push((when.map(When::instant), place));
        }
        timelines.values_mut().for_each(|timeline| timeline.0.sort_unstable());
        timelines
    }

    /// The matches nearest to `when`. Where times are missing or equal, it gives those around the `nth` in order.
    pub fn near(&self, when: Option<When>, nth: usize) -> impl Iterator<Item = usize> {
        let is_timed = self.0.last().is_some_and(|(time, _)| time.is_some());
        let middle = match when.map(When::instant) {
            at @ Some(_) if is_timed => {
                nth.clamp(self.0.partition_point(|it| it.0 < at), self.0.partition_point(|it| it.0 <= at))
            }
            _ => nth,
        };
        let first = middle.saturating_sub(NEAREST).min(self.0.len().saturating_sub(2 * NEAREST));
        self.0.iter().skip(first).take(2 * NEAREST).map(|(_, place)| *place)
    }
}
