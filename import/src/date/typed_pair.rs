//! Recovers odds and scores that a spreadsheet has turned into dates.

use jiff::civil::Date;

use super::{Day, clock, parse, parts};
use crate::words::plain;

/// The two numbers that were typed, as in `5/1` or `2-1`, where a spreadsheet has made a date of them.
pub struct TypedPair {
    /// The day; or the year, since `33/1` becomes January 1933.
    pub number: u64,
    pub month: u64,
}

pub fn typed_pair(text: &str) -> Option<TypedPair> {
    let pair = |number, month| Some(TypedPair { number, month });
    let whole = |date: Date| match (date.day(), date.year() % 100) {
        (1, year @ (0 | 32..)) => pair(year as u64, date.month() as u64),
        (day, _) => pair(day as u64, date.month() as u64),
    };
    match (parts(&clock::split(&plain(text)).0)?, parse(text).map(|written| written.day)) {
        ((numbers, Some(month)), _) if numbers.len() == 1 => pair(numbers[0] % 100, month),
        ((numbers, _), _) if numbers.len() < 2 => None,
        (_, Some(Day::Known(date))) => whole(date),
        (_, Some(Day::Either { day_first, month_first })) => whole(day_first.or(month_first)?),
        _ => None,
    }
}
