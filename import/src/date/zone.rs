//! Time zones as cells, headings and options name them.

use jiff::tz::{Offset, TimeZone};

use super::clock::digits;
use crate::words::{Words, plain, words};

/// The abbreviations that mean one offset only, in hours.
const OFFSETS: [(Words, i8); 13] = [
    (Words("utc gmt z"), 0),
    (Words("bst"), 1),
    (Words("cest mesz sast"), 2),
    (Words("eest msk"), 3),
    (Words("sgt hkt awst"), 8),
    (Words("jst kst"), 9),
    (Words("aedt"), 11),
    (Words("nzdt"), 13),
    (Words("brt"), -3),
    (Words("edt"), -4),
    (Words("cdt"), -5),
    (Words("mdt"), -6),
    (Words("pdt"), -7),
];
/// The names of standard times, which people also write in summer.
const STANDARD: [(Words, i8, &str); 7] = [
    (Words("cet mez"), 1, "Europe/Berlin"),
    (Words("eet"), 2, "Europe/Athens"),
    (Words("aest"), 10, "Australia/Sydney"),
    (Words("nzst"), 12, "Pacific/Auckland"),
    (Words("est"), -5, "America/New_York"),
    (Words("mst"), -7, "America/Denver"),
    (Words("pst"), -8, "America/Los_Angeles"),
];
/// The names that follow the clocks of a place through the year.
const PLACES: [(Words, &str); 5] = [
    (Words("et eastern"), "America/New_York"),
    (Words("ct"), "America/Chicago"),
    (Words("mt mountain"), "America/Denver"),
    (Words("pt pacific"), "America/Los_Angeles"),
    (Words("uk"), "Europe/London"),
];
const TIMES: Words = Words(
    "time times timezone kick kickoff kickoffs zeiten uhrzeiten anstosszeiten heures horaires horarios orari tijden",
);
/// What else a heading's brackets may hold.
const FORMATS: Words =
    Words("d dd m mm mmm yy yyyy h hh ss am pm hr hrs tt jj jjjj aaaa iso date time day start optional");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Zone {
    Fixed(Offset),
    /// An offset, and the place that has it in winter.
    Standard(Offset, &'static str),
    Place(&'static str),
}

impl Zone {
    /// Reads `utc`, `+03:00`, `gmt+1` or `et` if one comes next, in lower case. None if it is out of range.
    pub fn read(text: &str) -> Option<(Option<Self>, &str)> {
        let word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let named = Self::abbreviated(word);
        let rest = if named.is_some() { &text[word.len()..] } else { text };
        let signed = rest.trim_start().strip_prefix(['+', '-', '−']).and_then(|after| {
            let (hours, after) = digits(after, 1..=2)?;
            let (minutes, after) = digits(after.trim_start_matches(':'), 2..=2).unwrap_or((0, after));
            let seconds = i32::from(hours) * 3600 + i32::from(minutes) * 60;
            Some((if rest.trim_start().starts_with('+') { seconds } else { -seconds }, after))
        });
        match signed {
            // `15:00-17:00` is a span of time.
            Some((seconds, rest)) if (-12 * 3600..=14 * 3600).contains(&seconds) => {
                Some((Offset::from_seconds(seconds).ok().map(Self::Fixed), rest))
            }
            Some(_) => None,
            None => Some((named, rest)),
        }
    }

    fn abbreviated(word: &str) -> Option<Self> {
        let hours = |hours| Offset::from_hours(hours).ok();
        if let Some(&(_, offset, place)) = STANDARD.iter().find(|(names, ..)| names.has(word)) {
            return Some(Self::Standard(hours(offset)?, place));
        }
        let place = PLACES.iter().find(|(names, _)| names.has(word)).map(|&(_, place)| Self::Place(place));
        place.or_else(|| hours(OFFSETS.iter().find(|(names, _)| names.has(word))?.1).map(Self::Fixed))
    }

    /// Reads a text that holds only a zone.
    pub fn parse(text: &str) -> Option<Self> {
        Self::read(&plain(text)).filter(|(_, rest)| rest.is_empty())?.0
    }

    /// The zone's rules, with its name taken literally: `CET` stays at +01:00 in summer.
    pub fn rules(self) -> TimeZone {
        match self {
            Self::Fixed(offset) | Self::Standard(offset, _) => TimeZone::fixed(offset),
            Self::Place(place) => TimeZone::get(place).unwrap_or(TimeZone::UTC),
        }
    }
}

/// A zone by its IANA name, an abbreviation or an offset.
pub fn named(name: &str) -> Option<TimeZone> {
    TimeZone::get(name).ok().or_else(|| Zone::parse(name).map(Zone::rules))
}

/// The name by which [`named`] finds a zone again.
pub fn name_of(zone: &TimeZone) -> String {
    let offset = || {
        let seconds = zone.to_fixed_offset().map_or(0, Offset::seconds);
        format!("{}{:02}:{:02}", if seconds < 0 { '-' } else { '+' }, seconds.abs() / 3600, seconds.abs() / 60 % 60)
    };
    zone.iana_name().map_or_else(offset, str::to_owned)
}

/// What a heading says of its column's zone.
pub enum Headed {
    Abbreviated(Zone),
    Iana(TimeZone),
    /// It seems to name one that is not known.
    Unknown,
}

/// Whether a line above or below a table gives the zone of its times, as `All times are ET` does.
pub fn is_named_in(note: &str) -> bool {
    let text = plain(note);
    let is_local = || words(&text).any(|word| word.starts_with("local") || word == "ortszeit");
    let names_one = || in_heading(note).is_some_and(|headed| !matches!(headed, Headed::Unknown));
    note.len() < 200 && words(&text).any(|word| TIMES.has(word)) && (is_local() || names_one())
}

/// Reads `Time (ET)`, `kickoff_utc`, `DateUtc`, `Date [Europe/Berlin]` or `Time (GMT +1)`.
pub fn in_heading(heading: &str) -> Option<Headed> {
    let mut names = heading.split([' ', '(', ')', '[', ']']).filter(|part| part.contains('/'));
    if let Some(zone) = names.find_map(|name| TimeZone::get(name).ok()) {
        return Some(Headed::Iana(zone));
    }
    let text = plain(heading).replace("utc", " utc").replace(" +", "+").replace(" -", "-");
    let parts: Vec<_> =
        text.split([' ', '(', ')', '[', ']', '_', ',', '.', '*']).filter(|part| !part.is_empty()).collect();
    let is_elsewhere = text.contains("europe") || text.contains("australia");
    // In `Date et heure`, `et` is a word.
    let is_apart = |at: usize| parts[at].len() > 2 || parts[at + 1..].iter().all(|&part| part == "time");
    let mut zones = (0..parts.len()).filter(|&at| is_apart(at)).filter_map(|at| Zone::parse(parts[at]));
    let found = zones.next().or(text.contains("utc").then_some(Zone::Fixed(Offset::UTC)));
    if let Some(zone) = found.filter(|zone| !(is_elsewhere && matches!(zone, Zone::Place(_)))) {
        return Some(Headed::Abbreviated(zone));
    }
    let has_remark = text.split(['(', '[']).skip(1).flat_map(words).any(|word| !FORMATS.has(word));
    let is_local = ["local", "ortszeit"].iter().any(|word| text.contains(word));
    let ends_in_one = words(heading).skip(1).last().is_some_and(|word| looks_abbreviated(word) && word != "AT");
    (has_remark || is_local || ends_in_one).then_some(Headed::Unknown)
}

/// Whether a word is shaped like a zone's abbreviation, as `IST` is.
pub fn looks_abbreviated(word: &str) -> bool {
    (2..=5).contains(&word.len()) && word.ends_with('T') && word != "START" && word == word.to_uppercase()
}
