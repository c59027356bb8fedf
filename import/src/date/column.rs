//! Settles a file's dates and times as a whole, since one cell may leave open which number is the day, the half of the
//! day, the year and the zone.

use jiff::{
    civil::{Date, Time},
    tz::TimeZone,
};
use parlour_protocol::{
    Refusal, Timestamp,
    import::latest::{DateOrder, Options},
};

use super::{
    Clock, Day, LEAP_YEAR, Season, Written, clock,
    hours::{settle_hours, settle_midnights},
    instants::Instants,
    order, parse, parse_in,
    years::Years,
};
use crate::{
    bad_file,
    warnings::Warnings,
    wording::quoted,
    words::{Words, key, plain},
};

/// What stands for a date or a time that is not fixed yet.
const UNFIXED: Words = Words("tba tbc tbd tobeannounced tobeconfirmed postponed");

/// When a match is played, as its file writes it.
#[derive(Clone, Default)]
pub struct Stated {
    pub date: String,
    /// Empty if there is none, or it is part of `date`.
    pub time: String,
    pub zone: Option<TimeZone>,
}

/// What a file says of all its dates.
#[derive(Default)]
pub struct Conventions {
    /// The headings and notes that may name a zone, as `Date (UTC)` does.
    pub headings: Vec<String>,
    pub season: Option<Season>,
    /// Whether the format has a 24-hour clock, and a way to give no time other than `00:00`.
    pub is_exact: bool,
}

/// When a match is played, as far as that is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct When {
    pub date: Option<Date>,
    pub starts_at: Option<Timestamp>,
}

/// One row's cells, parsed.
pub struct Parsed<'a> {
    pub row: u32,
    pub stated: &'a Stated,
    day: Option<Day>,
    has_year: bool,
    pub clock: Option<Clock>,
    /// What else the time's cell holds.
    unread: String,
}

/// When each row is played, and the zone in which its times were read.
pub fn settle(
    rows: &[(u32, &Stated)],
    conventions: &Conventions,
    options: &Options,
    warnings: &mut Warnings,
) -> Result<(Vec<When>, Option<String>), Refusal> {
    let mut instants = Instants::new(&conventions.headings, options)?;
    let mut rows: Vec<_> = rows.iter().map(|&(row, stated)| Parsed::new(row, stated, warnings)).collect();
    let can_date = options.year.is_some() || conventions.season.is_some() || rows.iter().any(|row| row.has_year);
    let days = rows.iter().filter_map(|row| Some((row.row, row.stated.date.as_str(), row.day.filter(|_| can_date)?)));
    let days: Vec<_> = days.collect();
    let order = options.order.map_or_else(|| order::infer(&days, warnings), Ok)?;
    if rows.iter().all(|row| row.has_year || row.day.is_none()) {
        order::refuse_half_swapped(&days)?;
    }
    if !conventions.is_exact {
        settle_midnights(&mut rows, options.midnight, warnings);
        settle_hours(&mut rows, options.hours, warnings);
    }
    for row in &rows {
        instants.expect(row.clock.and_then(|clock| clock.zone), row.stated.zone.as_ref());
    }
    // Among dates with years, one without is likelier a slip than a habit, unless the format leaves years out.
    let carries_year = conventions.is_exact || options.year.is_some();
    let (mut years, mut all) = (Years::new(options.year, conventions.season), Vec::new());
    for Parsed { row, stated, day, has_year, clock, unread } in rows {
        let date = match (day, order) {
            (None, _) => None,
            (Some(Day::Known(day)), _)
            | (Some(Day::Either { day_first: Some(day), .. }), DateOrder::DayFirst)
            | (Some(Day::Either { month_first: Some(day), .. }), DateOrder::MonthFirst) => Some(day),
            (Some(Day::Either { day_first, month_first }), _) if !can_date => day_first.or(month_first),
            (_, order) => {
                let first = if order == DateOrder::DayFirst { "day" } else { "month" };
                return Err(bad_file(format!(
                    "Row {row}: {} is no date if the {first} comes first.",
                    quoted(&stated.date)
                )));
            }
        };
        let date = match date {
            Some(day) if !has_year => years.complete(row, &stated.date, day, warnings),
            date => date.inspect(|&date| {
                if carries_year {
                    years.saw(date);
                }
            }),
        };
        let starts_at = date.zip(clock).and_then(|(date, clock)| {
            instants.of(row, date.to_datetime(clock.time), clock.zone, stated.zone.as_ref(), warnings)
        });
        if let Some(start) = starts_at.filter(|_| !unread.is_empty()) {
            instants.report_unread(row, &unread, start, warnings);
        }
        all.push(When { date, starts_at });
    }
    Ok((all, instants.zone_used()))
}

impl<'a> Parsed<'a> {
    fn new(row: u32, stated: &'a Stated, warnings: &mut Warnings) -> Self {
        let Stated { date, time, .. } = stated;
        let is_unfixed = |text: &str| key(text).is_empty() || UNFIXED.has(&key(text));
        let (written, has_year) = match parse(date) {
            Some(Written { day: Day::NoYear, .. }) => (parse_in(date, Some(LEAP_YEAR)), false),
            written => (written, written.is_some()),
        };
        let (apart, unread) = time_in(time);
        if written.is_none() && !is_unfixed(date) {
            warnings.row(row, format_args!("{} is not a date, so the match has no date.", quoted(date)));
        } else if written.is_some() && apart.is_none() && !is_unfixed(time) {
            warnings.row(row, format_args!("{} is not a time of day, and was left out.", quoted(time)));
        }
        // Beside a column of times, a date's own 00:00 is only how it was exported.
        let own =
            written.and_then(|written| written.clock).filter(|clock| time.is_empty() || clock.time != Time::midnight());
        Self {
            row,
            stated,
            day: written.map(|written| written.day),
            has_year,
            clock: written.and(apart.or(own)),
            unread,
        }
    }
}

/// The time in a cell, and whatever stands beside it.
fn time_in(cell: &str) -> (Option<Clock>, String) {
    // A spreadsheet may give a time its own date.
    let (clock, rest) = match Clock::parse(cell).or_else(|| parse(cell)?.clock) {
        Some(clock) => (Some(clock), String::new()),
        None => match Clock::leading(cell).filter(|_| parse(cell).is_none()) {
            Some((clock, rest)) => (Some(clock), rest.to_owned()),
            None => {
                let (rest, clock) = clock::split(&plain(cell));
                (clock, rest)
            }
        },
    };
    (clock, if clock.is_some() { rest.trim_matches(|c: char| !c.is_alphanumeric()).to_owned() } else { String::new() })
}
