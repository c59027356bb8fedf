//! Turns a day and a time of day into an instant, in the zone of its cell, its heading or the organiser.

use jiff::{
    civil::DateTime,
    tz::{AmbiguousOffset, TimeZone},
};
use parlour_protocol::{
    Refusal, Timestamp,
    import::latest::{ClockChange, Options},
};

use super::zone::{self, Headed, Zone};
use crate::{
    warnings::{Choice, Warnings},
    wording::quoted,
};

const CLOCK_CHANGE: Choice = Choice("clock_change", &[("earlier", "The earlier time"), ("later", "The later time")]);
const SUMMER_TIME: Choice = Choice("summer_time", &[("false", "Standard time, as written"), ("true", "Summer time")]);
/// How many of the zones that a file's rows name are remembered.
const NAMED_ZONES: usize = 16;

pub struct Instants<'a> {
    options: &'a Options,
    given: Option<TimeZone>,
    /// The heading that speaks of a zone, and what it says.
    headed: Option<(&'a str, Headed)>,
    /// The zone in which times that name none have been read.
    used: Option<TimeZone>,
    /// The zones that some rows name for themselves.
    named: Vec<TimeZone>,
}

impl<'a> Instants<'a> {
    /// Of `headings`, the first that names a zone wins.
    pub fn new(headings: &'a [String], options: &'a Options) -> Result<Self, Refusal> {
        let given = options.zone.as_deref().filter(|name| !name.trim().is_empty()).map(|name| {
            // In a query, an unescaped plus sign arrives as a space.
            let zone = zone::named(&name.trim_end().replace(' ', "+")).or_else(|| zone::named(name.trim()));
            let cause = || format!("`zone`: {} is not a time zone like Europe/London or +03:00.", quoted(name));
            zone.ok_or_else(|| Refusal::bad_request(cause()))
        });
        let headed = headings.iter().filter_map(|heading| Some((heading.as_str(), zone::in_heading(heading)?)));
        let headed = headed.min_by_key(|(_, headed)| matches!(headed, Headed::Unknown));
        Ok(Self { options, given: given.transpose()?, headed, used: None, named: Vec::new() })
    }

    /// Notes the zone that a row names, before any time is read.
    pub fn expect(&mut self, in_cell: Option<Zone>, in_row: Option<&TimeZone>) {
        let zone = in_cell.map(Zone::rules).or_else(|| in_row.cloned());
        if let Some(zone) = zone.filter(|zone| self.named.len() < NAMED_ZONES && !self.named.contains(zone)) {
            self.named.push(zone);
        }
    }

    /// Reports what stood beside the time of `start`, unless it is what the organiser's zone is called then, as `IST`
    /// may be.
    pub fn report_unread(&self, row: u32, text: &str, start: Timestamp, warnings: &mut Warnings) {
        let given = self.given.as_ref().zip(jiff::Timestamp::from_millisecond(start.0).ok());
        if given.is_some_and(|(zone, at)| zone.to_offset_info(at).abbreviation().eq_ignore_ascii_case(text)) {
            return;
        }
        if zone::looks_abbreviated(text) {
            warnings.unknown_zone(row, text);
        } else {
            warnings.row(row, format_args!("{} beside the time was not understood, and was left out.", quoted(text)));
        }
    }

    pub fn zone_used(&self) -> Option<String> {
        self.used.as_ref().map(zone::name_of)
    }

    /// `in_cell` is the zone that the time itself names, and `in_row` the one that its match does.
    pub fn of(
        &mut self,
        row: u32,
        time: DateTime,
        in_cell: Option<Zone>,
        in_row: Option<&TimeZone>,
        warnings: &mut Warnings,
    ) -> Option<Timestamp> {
        let rules = match (in_cell, in_row) {
            (Some(zone), _) => self.rules(zone, row, time, warnings),
            (None, Some(rules)) => rules.clone(),
            (None, None) => self.of_file(row, time, warnings),
        };
        let moment = rules.to_ambiguous_timestamp(time);
        if !matches!(moment.offset(), AmbiguousOffset::Unambiguous { .. }) && self.options.clock_change.is_none() {
            let message = "the clocks change at this hour, so the earlier of two possible times was taken.";
            warnings.guess(CLOCK_CHANGE, "earlier", row, message);
        }
        let instant =
            if self.options.clock_change == Some(ClockChange::Later) { moment.later() } else { moment.earlier() };
        let millis = instant.ok()?.as_millisecond();
        (millis >= 0).then_some(Timestamp(millis))
    }

    fn of_file(&mut self, row: u32, time: DateTime, warnings: &mut Warnings) -> TimeZone {
        let rules = match &self.headed {
            Some((_, Headed::Abbreviated(zone))) => self.rules(*zone, row, time, warnings),
            Some((_, Headed::Iana(rules))) => rules.clone(),
            Some((_, Headed::Unknown)) | None => self.given.clone().unwrap_or(TimeZone::UTC),
        };
        let is_other = |zone: &TimeZone| zone.to_timestamp(time).ok() != rules.to_timestamp(time).ok();
        if self.headed.is_none() && self.given.is_some() && !self.named.is_empty() && self.named.iter().all(is_other) {
            let name = zone::name_of(&rules);
            let message = format!("other times name their zone, but this one does not, so it was read as {name}.");
            warnings.guess(Choice::ZONE, &name, row, message);
        }
        if self.used.is_none() {
            let name = zone::name_of(&rules);
            let differs = |given: &TimeZone| given.to_timestamp(time).ok() != rules.to_timestamp(time).ok();
            match &self.headed {
                Some((heading, Headed::Unknown)) => {
                    let message =
                        format!("{} names no zone that is known, so its times were read as {name}.", quoted(heading));
                    warnings.guess(Choice::ZONE, &name, None, message);
                }
                Some((heading, _)) if self.given.as_ref().is_some_and(differs) => {
                    warnings.add(format_args!("The times were read as {name}, going by {}.", quoted(heading)));
                }
                None if self.given.is_none() => {
                    warnings.guess(Choice::ZONE, "UTC", None, "No time zone was given, so the times were read as UTC.");
                }
                _ => {}
            }
            self.used = Some(rules.clone());
        }
        rules
    }

    fn rules(&self, zone: Zone, row: u32, time: DateTime, warnings: &mut Warnings) -> TimeZone {
        let Zone::Standard(_, place) = zone else { return zone.rules() };
        let local = Zone::Place(place).rules();
        match self.options.summer_time {
            Some(true) => return local,
            None if local.to_timestamp(time).ok() != zone.rules().to_timestamp(time).ok() => {
                let message = format!(
                    "the zone is named by its standard time, and was read so, though {place} is an hour ahead of that on this day."
                );
                warnings.guess(SUMMER_TIME, "false", row, message);
            }
            _ => {}
        }
        zone.rules()
    }
}
