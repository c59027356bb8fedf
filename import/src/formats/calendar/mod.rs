//! Reads iCalendar (RFC 5545): each event whose summary names two sides is a match.

mod appointments;
mod components;
mod summary;
mod zones;

use std::collections::HashMap;

use components::Component;
use jiff::tz::TimeZone;
use parlour_protocol::Refusal;

use super::Listing;
use crate::{bad_file, date::Stated, numbers::trailing_number, table::clean, warnings::Warnings, wording::quoted};

pub fn recognises(text: &str) -> bool {
    let begins =
        |line: &str| ["BEGIN:VCALENDAR", "BEGIN:VEVENT"].iter().any(|word| line.trim().eq_ignore_ascii_case(word));
    text.lines().filter(|line| !line.trim().is_empty()).take(10).any(begins)
}

pub fn read(text: &str, warnings: &mut Warnings) -> Result<Listing, Refusal> {
    let calendar = components::read(text)?;
    let definitions = calendar.children.iter().filter(|child| child.name == "VTIMEZONE");
    let defined: HashMap<_, _> =
        definitions.filter_map(|zone| Some((zone.get("TZID"), zones::by_definition(zone)?))).collect();
    let (mut listing, mut uids, mut sure) = (Listing::default(), Vec::new(), Vec::new());
    listing.dates.is_exact = true;
    let events = current_events(&calendar);
    if events.len() > Listing::MOST_ROWS {
        return Err(Listing::too_long());
    }
    for event in &events {
        let title = clean(event.get("SUMMARY"));
        let Some((mut listed, is_sure)) = summary::read(event, warnings) else {
            warnings.not_a_match(event.line, &title);
            continue;
        };
        if event.get("STATUS").eq_ignore_ascii_case("CANCELLED") {
            warnings.row(event.line, format_args!("{} is cancelled, and was left out.", quoted(&title)));
            continue;
        }
        if !event.get("RRULE").is_empty() {
            warnings.row(event.line, format_args!("{} repeats, and only its first time was taken.", quoted(&title)));
        }
        let id = event.zone_of("DTSTART").unwrap_or(calendar.get("X-WR-TIMEZONE"));
        let zone = zones::by_name(id).or_else(|| defined.get(id).cloned());
        listed.when = start(event.get("DTSTART"), zone);
        if listed.when.zone.is_none() && !id.is_empty() && !listed.when.time.is_empty() {
            warnings.unknown_zone(event.line, &clean(id));
        }
        uids.push(event.get("UID"));
        sure.push(is_sure);
        listing.push(listed)?;
    }
    let doubtful = appointments::among(&listing.matches, &sure, events.len());
    for listed in &doubtful {
        let [one, other] = listed.sides.each_ref().map(|side| quoted(side));
        warnings.row(listed.row, format_args!("{one} and {other} were taken for sides, though this may be no match."));
    }
    if doubtful.len() == listing.matches.len() {
        return Err(bad_file("The file is a calendar, but none of its events is a match such as “Oak v Ash”."));
    }
    if listing.matches.iter().all(|listed| listed.number.is_none()) {
        for (listed, number) in listing.matches.iter_mut().zip(numbers(&uids).unwrap_or_default()) {
            listed.number = Some(number);
        }
    }
    Ok(listing)
}

/// The events, without those that a later revision replaces.
fn current_events(calendar: &Component) -> Vec<&Component> {
    let events = || calendar.children.iter().filter(|child| child.name == "VEVENT");
    let identity = |event: &Component| [event.get("UID"), event.get("RECURRENCE-ID")].map(str::to_owned);
    let revision = |event: &Component| event.get("SEQUENCE").parse::<u32>().unwrap_or(0);
    let mut newest = HashMap::new();
    for event in events().filter(|event| !event.get("UID").is_empty()) {
        let highest = newest.entry(identity(event)).or_insert(0);
        *highest = revision(event).max(*highest);
    }
    events().filter(|event| newest.get(&identity(event)).is_none_or(|&highest| revision(event) == highest)).collect()
}

/// Reads `20260611`, `20260611T190000` or `20260611T190000Z`.
fn start(value: &str, zone: Option<TimeZone>) -> Stated {
    let value = clean(value).to_ascii_uppercase();
    let (date, time) = value.split_once('T').unwrap_or((&value, ""));
    let zone = if time.ends_with('Z') { Some(TimeZone::UTC) } else { zone };
    let time = match time.trim_end_matches('Z') {
        digits if digits.len() == 6 && digits.is_ascii() => {
            format!("{}:{}:{}", &digits[..2], &digits[2..4], &digits[4..])
        }
        other => other.to_owned(),
    };
    Stated { date: date.to_owned(), time, zone }
}

/// The matches' numbers, if their `UID`s differ only in those, as `cup-match-7@example.org` would.
fn numbers(uids: &[&str]) -> Option<Vec<u32>> {
    let parts: Vec<_> = uids.iter().map(|uid| trailing_number(uid.split('@').next()?)).collect::<Option<_>>()?;
    (parts.len() > 1 && parts.iter().all(|(stem, _)| *stem == parts[0].0))
        .then(|| parts.iter().map(|&(_, number)| number).collect())
}
