//! What a file changes about when a match is played and locks.

use jiff::{civil::Date, tz::TimeZone};
use parlour_protocol::{
    Timestamp,
    import::latest::Progress,
    predictor::latest::{Certainty, Match},
};

use super::Context;
use crate::{
    input::is_valid_time,
    predictor::{
        merge::when::{When, date_of},
        provenance::Part,
    },
};

/// A start before this hour may be an evening match of the day before, further west.
const MORNING: i8 = 8;

/// The time and the date that a match would have.
pub struct Move {
    pub starts_at: Option<Timestamp>,
    pub date: Option<String>,
    pub certainty: Certainty,
    pub why: Option<&'static str>,
}

impl Move {
    fn to(starts_at: Option<Timestamp>, date: Option<String>) -> Self {
        Self { starts_at, date, certainty: Certainty::Sure, why: None }
    }

    fn doubted(self, is_doubtful: bool, why: &'static str) -> Self {
        if is_doubtful { Self { certainty: Certainty::Doubtful, why: Some(why), ..self } } else { self }
    }
}

impl Context<'_> {
    pub(super) fn moved(&self, old: &Match, new: &Match) -> Option<Move> {
        let is_played = old.result.is_some() || new.result.is_some();
        let progress = self.merge.file.progress.get(&new.id);
        let (was, is) = (When::of(old), When::of(new)?);
        let moved = match was {
            // The time of a postponed match may be the one from which it was put off.
            _ if progress == Some(&Progress::Postponed) && was.is_none_or(|was| !is.is_on_later_day_than(was)) => {
                let why = "The file says that it is postponed, and gives no new time.";
                let is_still_there = was?.is_same_day(is) && old.starts_at.is_some() && !is_played;
                is_still_there.then(|| Move::to(None, None).doubted(true, why))?
            }
            None => Move::to(new.starts_at, new.date.clone()),
            // The file is older than the result.
            Some(_) if old.result.is_some() && new.result.is_none() => return None,
            Some(_) => match new.starts_at {
                Some(start) => self.to_time(old, new, start)?,
                None => self.to_day(old, date_of(new)?, is_played)?,
            },
        };

        let is_by_hand = |part| self.pool.provenance.is_by_hand(old, part);
        // A lock that was set for a whole round follows the day of its match.
        let follows_its_day = matches!((was, is), (Some(When::Day(_)), When::Day(_)));
        let undoes_start = moved.starts_at != old.starts_at && is_by_hand(Part::Start) && !follows_its_day;
        if undoes_start || moved.date != old.date && is_by_hand(Part::Date) {
            let why = Some("An organiser set its time.");
            return (!is_played).then_some(Move { certainty: Certainty::Undoes, why, ..moved });
        }
        let has_passed = |start: Option<Timestamp>| start.is_some_and(|start| start <= self.now);
        let locks = !has_passed(old.starts_at) && has_passed(moved.starts_at);
        let why = "That time has passed, and the file has no result. Its picks would lock and be shown.";
        Some(moved.doubted(locks && !is_played && progress != Some(&Progress::InPlay), why))
    }

    fn to_time(&self, old: &Match, new: &Match, start: Timestamp) -> Option<Move> {
        let skew = self.paired.clock.skew;
        let is_skewed = skew != 0 && old.starts_at.is_some_and(|old| start.0 - old.0 == skew);
        let why = "Most of the file's times differ from the pool's by as much. Check its time zone.";
        let moved = Move::to(Some(start), new.date.clone()).doubted(is_skewed && self.merge.file.zone.is_some(), why);
        (old.starts_at != Some(start)).then_some(moved)
    }

    /// The lock moves by as many days as the match does, and keeps its time of day.
    fn to_day(&self, old: &Match, day: Date, is_played: bool) -> Option<Move> {
        if date_of(old) == Some(day) {
            return None;
        }
        let Some(start) = old.starts_at else { return Some(Move::to(None, Some(day.to_string()))) };
        let zone = self.pool.zone.as_ref().and_then(|name| TimeZone::get(name).ok()).unwrap_or(TimeZone::UTC);
        let local = jiff::Timestamp::from_millisecond(start.0).ok()?.to_zoned_datetime(zone);
        let (from, may_be_a_zone) = match When::of(old)? {
            When::Day(_) => (date_of(old)?, false),
            at => (local.date(), at.is_same_day(When::day(day))),
        };
        let is_that_evening = local.hour() < MORNING && from.yesterday().ok() == Some(day);
        if may_be_a_zone && (from == day || is_that_evening || is_played) {
            return None;
        }
        let start = Timestamp(local.checked_add(day - from).ok()?.timestamp().as_millisecond());
        let why = "The file gives only a day, which may be the same one in another time zone.";
        let moved = Move::to(Some(start), Some(day.to_string())).doubted(may_be_a_zone, why);
        is_valid_time(start).then_some(moved)
    }
}
