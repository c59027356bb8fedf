//! Settles the times of day that one cell leaves open: whether `00:00` is a time, and whether `4:25` is after noon.

use jiff::{ToSpan, civil::Time};
use parlour_protocol::import::latest::{Hours, Midnight};

use super::column::Parsed;
use crate::{
    warnings::{Choice, Warnings},
    wording::quoted,
};

pub const MIDNIGHT: Choice =
    Choice("midnight", &[("no_time", "The time is not known"), ("kick_off", "It starts at midnight")]);
const HOURS: Choice = Choice(
    "hours",
    &[("as_written", "Mornings"), ("afternoon", "Afternoons and evenings"), ("daytime", "From 9 am to 9 pm")],
);
/// From this many times of 00:00 on, they are taken for an export's habit.
const CONVINCING_MIDNIGHTS: usize = 4;

/// Some exports give every date the time 00:00, and others those whose time is not fixed.
pub fn settle_midnights(rows: &mut [Parsed], given: Option<Midnight>, warnings: &mut Warnings) {
    let is_midnight = |row: &Parsed| row.clock.is_some_and(|clock| clock.time == Time::midnight());
    let has_time_column = rows.iter().any(|row| !row.stated.time.is_empty());
    for row in rows.iter_mut().filter(|row| has_time_column && row.stated.time.is_empty() && is_midnight(row)) {
        row.clock = None;
    }
    let (timed, midnights) =
        (rows.iter().filter(|row| row.clock.is_some()).count(), rows.iter().filter(|row| is_midnight(row)).count());
    let is_every = midnights == timed;
    for row in rows.iter_mut().filter(|row| is_midnight(row)) {
        match given {
            None if is_every && (has_time_column || midnights < CONVINCING_MIDNIGHTS) => {
                warnings.guess(MIDNIGHT, "no_time", row.row, "00:00 was taken to mean that the time is not known.");
            }
            None if !is_every && midnights >= CONVINCING_MIDNIGHTS && midnights * 3 > timed => {
                let message = "00:00 was taken for the start, though so many have it that it may stand for no time.";
                warnings.guess(MIDNIGHT, "kick_off", row.row, message);
            }
            _ => {}
        }
        if given.map_or(is_every, |given| given == Midnight::NoTime) {
            row.clock = None;
        }
    }
}

/// Times without `pm` that never pass 12:59 may be on a 12-hour clock.
pub fn settle_hours(rows: &mut [Parsed], given: Option<Hours>, warnings: &mut Warnings) {
    let bare = |row: &Parsed| row.clock.filter(|clock| !clock.has_half);
    let could_be = rows.iter().filter_map(bare).all(|clock| (1..=12).contains(&clock.time.hour()));
    for row in rows {
        let Some(mut clock) = bare(row) else { continue };
        let (hour, text) =
            (clock.time.hour(), if row.stated.time.is_empty() { &row.stated.date } else { &row.stated.time });
        // A program that writes `2027-09-12 04:25` means it.
        let is_padded = row.stated.time.is_empty() && text.contains(&format!("0{hour}:"));
        match (given, hour) {
            (Some(Hours::Afternoon), 1..=11) | (Some(Hours::Daytime), 1..=8) => {
                clock.time = clock.time.wrapping_add(12.hours())
            }
            (None, 1..=9) if could_be && !is_padded => {
                let message =
                    format!("{} was read as a time in the morning, though it may be after noon.", quoted(text));
                warnings.guess(HOURS, "as_written", row.row, message);
            }
            _ => {}
        }
        row.clock = Some(clock);
    }
}
