//! Dates and times in the usual spellings. What one cell cannot settle is left open for its column to settle.

mod clock;
mod column;
mod hours;
mod instants;
mod order;
mod typed_pair;
mod years;
pub mod zone;

pub use clock::Clock;
pub use column::{Conventions, Stated, When, settle};
pub use hours::MIDNIGHT;
use jiff::{ToSpan, civil::Date, tz::Offset};
pub use typed_pair::{TypedPair, typed_pair};
pub use years::Season;
use zone::Zone;

use crate::words::{Words, plain, words};

/// English, German, French, Spanish, Italian, Portuguese and Dutch. Any start of three letters or more will do.
const MONTHS: [Words; 12] = [
    Words("january januar janner janvier enero gennaio janeiro januari"),
    Words("february februar fevrier febrero febbraio fevereiro februari"),
    Words("march marz mrz mars marzo marco maart mrt"),
    Words("april avril abril aprile"),
    Words("may mai mayo maggio maio mei"),
    Words("june juni juin junio giugno junho"),
    Words("july juli juillet julio luglio julho"),
    Words("august aout agosto augustus"),
    Words("september septembre septiembre settembre setembro"),
    Words("october oktober octobre octubre ottobre outubro"),
    Words("november novembre noviembre novembro"),
    Words("december dezember decembre diciembre dicembre dezembro"),
];
/// Any start of two letters or more will do.
const WEEKDAYS: Words = Words(
    "monday tuesday wednesday thursday friday saturday sunday montag dienstag mittwoch donnerstag freitag samstag \
     sonntag lundi mardi mercredi jeudi vendredi samedi dimanche lunes martes miercoles jueves viernes sabado domingo \
     lunedi martedi mercoledi giovedi venerdi sabato domenica segunda terca quarta quinta sexta feira maandag dinsdag \
     woensdag donderdag vrijdag zaterdag zondag",
);
const FILLERS: Words = Words("st nd rd th er o of the at de del a as las alle um om le t tba tbc tbd");
/// No date with its time is longer.
pub const LONGEST_BYTES: usize = 80;
/// As in `2027-09-12 16:25:00.000+03:00`.
const MOST_NUMBERS: usize = 9;
/// Stands in for a missing year, since it has every day that a date can name.
pub const LEAP_YEAR: u64 = 2000;
const YEARS: std::ops::RangeInclusive<u64> = 1850..=2199;
/// Days since 1900 as a spreadsheet counts them, from 1954 to 2119.
const SERIALS: std::ops::Range<f64> = 20_000.0..80_000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Day {
    Known(Date),
    /// Two numbers and a year; at least one reading is a real date.
    Either {
        day_first: Option<Date>,
        month_first: Option<Date>,
    },
    NoYear,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Written {
    pub day: Day,
    pub clock: Option<Clock>,
}

pub fn parse(text: &str) -> Option<Written> {
    parse_in(text, None)
}

/// With the year to take where the text has none.
pub fn parse_in(text: &str, year: Option<u64>) -> Option<Written> {
    if text.len() > LONGEST_BYTES || !text.contains(char::is_numeric) || has_too_many_numbers(text) {
        return None;
    }
    let text = plain(text);
    if let Some(written) = from_number(&text) {
        return Some(written);
    }
    let (rest, clock) = clock::split(&text);
    let day = day(&without_remarks(&rest), year)?;
    Some(Written { day, clock })
}

/// A quick way to rule out a line of scores. A remark in brackets may hold any number.
fn has_too_many_numbers(text: &str) -> bool {
    let before_remark = text.bytes().take_while(|&byte| byte != b'(').count();
    let runs = text.as_bytes()[..before_remark].split(|byte| !byte.is_ascii_digit());
    runs.filter(|digits| !digits.is_empty()).count() > MOST_NUMBERS
}

/// Drops what stands in brackets after a date, such as the week in `4 May 2027 (W18)`.
fn without_remarks(text: &str) -> String {
    let remark = text.trim_end().strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let is_aside = |(date, remark): &(&str, &str)| date.contains(|c: char| c.is_ascii_digit()) && !remark.contains(':');
    remark.filter(is_aside).map_or(text, |(date, _)| date).to_owned()
}

/// `20150629`, a spreadsheet's serial number, or seconds or milliseconds since 1970.
fn from_number(text: &str) -> Option<Written> {
    let number: f64 = text.replace(',', ".").parse().ok()?;
    let (epoch, seconds, zone) = match number as u64 {
        _ if SERIALS.contains(&number) => (Date::constant(1899, 12, 30), (number * 1440.0).round() * 60.0, None),
        compact @ 10_000_000..100_000_000 => {
            return Some(Written { day: Day::Known(compact_date(compact)?), clock: None });
        }
        1_000_000_000..4_000_000_000 => (Date::constant(1970, 1, 1), number, Some(Zone::Fixed(Offset::UTC))),
        1_000_000_000_000..4_000_000_000_000 => {
            (Date::constant(1970, 1, 1), number / 1000.0, Some(Zone::Fixed(Offset::UTC)))
        }
        _ => return None,
    };
    let moment = epoch.at(0, 0, 0, 0).checked_add((seconds as i64).seconds()).ok()?;
    let clock = (zone.is_some() || number.fract() > 0.0).then(|| Clock { time: moment.time(), zone, has_half: true });
    Some(Written { day: Day::Known(moment.date()), clock })
}

fn day(text: &str, year: Option<u64>) -> Option<Day> {
    let (mut numbers, month) = parts(text)?;
    numbers.extend(year);
    let numeric = text.trim_matches(|c: char| !c.is_ascii_digit());
    if month.is_none() && !numeric.chars().all(|c| c.is_ascii_digit() || "/-–. ".contains(c)) {
        return None;
    }
    match (&numbers[..], month) {
        (&[year @ (1000..), day], Some(month)) | (&[day, year], Some(month)) => date(year, month, day).map(Day::Known),
        (&[year @ (1000..), month, day], None) => date(year, month, day).map(Day::Known),
        (&[compact @ (10_000_000..)], None) => compact_date(compact).map(Day::Known),
        (&[first, second, year], None) => {
            let (day_first, month_first) = (date(year, second, first), date(year, first, second));
            day_first.or(month_first).map(|_| Day::Either { day_first, month_first })
        }
        (&[1..=31], Some(_)) => Some(Day::NoYear),
        (&[1..=31, 1..=31], None) if text.contains('/') || text.matches('.').count() == 2 => Some(Day::NoYear),
        _ => None,
    }
}

/// The numbers in a date, and the month that it names; None if it holds any other word.
fn parts(text: &str) -> Option<(Vec<u64>, Option<u64>)> {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let numbers: Vec<u64> = numbers.map(|digits| digits.parse().ok()).collect::<Option<_>>()?;
    let mut month = None;
    for word in words(text) {
        let starts = |names: Words, least| word.len() >= least && names.has_start(word);
        let mut months = (1..).zip(MONTHS).filter(|&(_, names)| starts(names, 3));
        match (months.next(), months.next()) {
            // Where `mar` is Tuesday, the month comes after it.
            (Some((number, _)), None) => month = Some(number),
            _ if starts(WEEKDAYS, 2) || FILLERS.has(word) => {}
            _ => return None,
        }
    }
    // Beside three numbers, `mar` can only be that Tuesday.
    let month = month.filter(|&month| month != 3 || numbers.len() != 3);
    Some((numbers, month))
}

fn date(year: u64, month: u64, day: u64) -> Option<Date> {
    let year = match year {
        0..70 => year + 2000,
        70..100 => year + 1900,
        _ => Some(year).filter(|year| YEARS.contains(year))?,
    };
    Date::new(year as i16, month.try_into().ok()?, day.try_into().ok()?).ok()
}

/// A date written as one number, as in `20150629`.
fn compact_date(number: u64) -> Option<Date> {
    date(number / 10_000, number / 100 % 100, number % 100)
}
