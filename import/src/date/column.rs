//! Settles a column of dates as a whole: which number is the day, and which zone the times are in.

use jiff::{
    civil::{Date, Time},
    tz::{AmbiguousOffset, TimeZone},
};
use parlour_protocol::{
    Refusal, Timestamp,
    import::{DateOrder, Options, code},
};

use super::{Clock, Day, clock, parse};
use crate::{
    bad_file,
    warnings::{Warnings, quoted},
    words::{Words, key, plain},
};

/// What stands for a date or a time that is not fixed yet.
const UNFIXED: Words = Words("tba tbc tbd tobeannounced tobeconfirmed postponed");

pub struct Calendar {
    order: DateOrder,
    /// None until the organiser has been told that times are taken as UTC.
    zone: Option<TimeZone>,
    /// Some exports give every date the time 00:00.
    is_all_midnight: bool,
}

/// When a match is played, as far as that is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct When {
    pub date: Option<Date>,
    pub starts_at: Option<Timestamp>,
}

impl Calendar {
    /// `cells` are the column's rows and texts. `headings` may name a zone, as `Date (UTC)` does.
    pub fn new(
        cells: &[(u32, &str)],
        headings: &str,
        options: &Options,
        warnings: &mut Warnings,
    ) -> Result<Self, Refusal> {
        let written: Vec<_> = cells.iter().filter_map(|&(row, text)| Some((row, text, parse(text)?))).collect();
        let days: Vec<_> = written.iter().map(|&(row, text, written)| (row, text, written.day)).collect();
        let order = options.order.map_or_else(|| order(&days, warnings), Ok)?;
        refuse_half_swapped(&days)?;
        let is_all_midnight =
            written.iter().all(|(.., written)| written.clock.is_none_or(|clock| clock.time == Time::midnight()));
        Ok(Self { order, zone: zone(headings, options, warnings)?, is_all_midnight })
    }

    pub fn read(&mut self, row: u32, date: &str, time: &str, warnings: &mut Warnings) -> Result<When, Refusal> {
        let is_unfixed = |text: &str| key(text).is_empty() || UNFIXED.has(&key(text));
        let mut undated = |cause: &str| {
            if !is_unfixed(date) {
                warnings.row(row, format_args!("{} {cause}, so the match has no date.", quoted(date)));
            }
            Ok(When::default())
        };
        let Some(written) = parse(date) else { return undated("is not a date") };
        let day = match (written.day, self.order) {
            (Day::NoYear, _) => return undated("has no year"),
            (Day::Known(day), _)
            | (Day::Either { day_first: Some(day), .. }, DateOrder::DayFirst)
            | (Day::Either { month_first: Some(day), .. }, DateOrder::MonthFirst) => day,
            (_, order) => {
                let first = if order == DateOrder::DayFirst { "day" } else { "month" };
                return Err(bad_file(format!("Row {row}: {} is no date if the {first} comes first.", quoted(date))));
            }
        };
        // A spreadsheet may give a time its own date.
        let apart = Clock::parse(time).or_else(|| clock::split(&plain(time)).1);
        if apart.is_none() && !is_unfixed(time) {
            warnings.row(row, format_args!("{} is not a time of day, and was left out.", quoted(time)));
        }
        let clock = apart.or(written.clock.filter(|_| !self.is_all_midnight));
        Ok(When { date: Some(day), starts_at: clock.and_then(|clock| self.instant(row, day, clock, warnings)) })
    }

    fn instant(&mut self, row: u32, day: Date, clock: Clock, warnings: &mut Warnings) -> Option<Timestamp> {
        let zone = clock.offset.map(TimeZone::fixed).unwrap_or_else(|| {
            let utc = || {
                warnings.add("No time zone was given, so the times were read as UTC.");
                TimeZone::UTC
            };
            self.zone.get_or_insert_with(utc).clone()
        });
        let moment = zone.to_ambiguous_timestamp(day.to_datetime(clock.time));
        if !matches!(moment.offset(), AmbiguousOffset::Unambiguous { .. }) {
            warnings.row(row, "the clocks change at this hour, so the earlier of two possible times was taken.");
        }
        let millis = moment.earlier().ok()?.as_millisecond();
        (millis >= 0).then_some(Timestamp(millis))
    }
}

fn zone(headings: &str, options: &Options, warnings: &mut Warnings) -> Result<Option<TimeZone>, Refusal> {
    let fixed = |text: &str| clock::offset(text).filter(|(_, rest)| rest.is_empty())?.0.map(TimeZone::fixed);
    let given = options.zone.as_deref().filter(|name| !name.trim().is_empty()).map(|name| {
        // In a query, an unescaped plus sign arrives as a space.
        let zone = TimeZone::get(name.trim()).ok().or_else(|| fixed(&plain(name.trim_end()).replace(' ', "+")));
        let cause = || format!("`zone`: {} is not a time zone like Europe/London or +03:00.", quoted(name));
        zone.ok_or_else(|| Refusal::bad_request(cause()))
    });
    let given = given.transpose()?;
    let headings = plain(headings).replace("dateutc", "utc");
    let named = headings.split([' ', '(', ')', '[', ']', '_']).find_map(|word| Some((word, fixed(word)?)));
    let Some((word, named)) = named else { return Ok(given) };
    if given.is_some_and(|given| given.to_fixed_offset().ok() != named.to_fixed_offset().ok()) {
        warnings.add(format_args!("The times were read as {}, since their heading says so.", word.to_uppercase()));
    }
    Ok(Some(named))
}

fn order(days: &[(u32, &str, Day)], warnings: &mut Warnings) -> Result<DateOrder, Refusal> {
    let find = |test: fn(Option<Date>, Option<Date>) -> bool| {
        let found = days
            .iter()
            .find(|(.., day)| matches!(*day, Day::Either { day_first, month_first } if test(day_first, month_first)));
        found.map(|&(row, text, _)| (row, quoted(text)))
    };
    match (
        find(|_, month_first| month_first.is_none()),
        find(|day_first, _| day_first.is_none()),
        find(|one, other| one != other),
    ) {
        (Some((row, text)), Some((other_row, other_text)), _) => Err(bad_file(format!(
            "Row {row} has the day first ({text}) and row {other_row} the month ({other_text}). Write all dates one way."
        ))),
        (None, Some(_), _) => Ok(DateOrder::MonthFirst),
        (Some(_), None, _) | (None, None, None) => Ok(DateOrder::DayFirst),
        (None, None, Some((row, text))) if text.matches('.').count() >= 2 && !text.contains(['/', '-']) => {
            warnings.row(row, format_args!("{text} was read with the day first, as dates with dots are written."));
            Ok(DateOrder::DayFirst)
        }
        (None, None, Some((row, text))) => Err(Refusal::new(
            code::AMBIGUOUS_DATES,
            format!(
                "Row {row}: the date {text} could have the day or the month first, and no other row settles it. Say which."
            ),
        )),
    }
}

/// A spreadsheet that expects the other order makes dates, with day and month swapped, of the cells that it can, and
/// leaves the rest as text. Swapping them back then brings the dates closer together.
fn refuse_half_swapped(days: &[(u32, &str, Day)]) -> Result<(), Refusal> {
    let (mut left, mut made, mut swapped_back, mut example) = (Vec::new(), Vec::new(), Vec::new(), None);
    for &(row, text, day) in days {
        match day {
            Day::Either { day_first: Some(day), month_first: None }
            | Day::Either { day_first: None, month_first: Some(day) } => left.push(day),
            Day::Known(day) => {
                let Ok(swapped) = Date::new(day.year(), day.day(), day.month()) else { return Ok(()) };
                made.push(day);
                swapped_back.push(swapped);
                example = example.or((swapped != day).then_some((row, text)));
            }
            _ => return Ok(()),
        }
    }
    let span =
        |dates: &[Date]| Some(dates.iter().chain(&left).max()?.duration_since(*dates.iter().chain(&left).min()?));
    match example.filter(|_| !left.is_empty() && span(&swapped_back) < span(&made)) {
        Some((row, text)) => Err(bad_file(format!(
            "Row {row}: a spreadsheet seems to have swapped day and month in {}, and in every date where it could. \
             Use the file as it was before the spreadsheet opened it.",
            quoted(text)
        ))),
        None => Ok(()),
    }
}
