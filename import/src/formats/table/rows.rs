//! Picks out the rows that hold a match. Its round, group and date may be in its own cells, or given once above it, on a
//! line of their own or in a merged cell.

use std::collections::HashMap;

use parlour_protocol::import::latest::{Options, Role};

use super::{columns::Shape, extras::Extras};
use crate::{
    date::{self, Clock, Stated, zone},
    formats::Listed,
    notation::{
        line::{First, Line},
        side::Entry,
        stage::{Round, Stage, is_group},
    },
    numbers::{trailing_number, whole},
    roles::Roles,
    table::{Row, Table},
    warnings::{Choice, Warnings},
};

const DATE_ABOVE: Choice = Choice("date_above", &[("true", "The date above"), ("false", "The date is not known")]);

/// A match without its result yet.
pub struct MatchRow<'a> {
    pub row: &'a Row,
    /// The score that stands between or after the sides in their cell.
    pub score: String,
    pub listed: Listed,
}

pub fn read<'a>(
    table: &'a Table,
    roles: &Roles,
    extras: &Extras,
    shape: Shape,
    options: &Options,
    warnings: &mut Warnings,
) -> Vec<MatchRow<'a>> {
    let (mut round, mut group, mut day, mut all) = ("", "", "", Vec::<MatchRow>::new());
    // Where every match names its round, a row with nothing else is a match that is not drawn yet.
    let mut wide = table.rows.iter().filter(|row| row.only().is_none());
    let has_own_rounds = shape != Shape::OneCell && wide.all(|row| !roles.cell(row, Role::Round).is_empty());
    for (index, row) in table.rows.iter().enumerate() {
        let cell = |role| roles.cell(row, role);
        let line = match shape {
            Shape::Two(pair) => Some(sides(row, pair, roles, extras)),
            _ if row.only().is_some_and(is_heading) => Line::parse(cell(Role::Sides)),
            _ => Line::parse_loosely(cell(Role::Sides)),
        };
        let heads_next = table.rows.get(index + 1).is_some_and(|next| {
            next.only().is_none() && Stage::parse(roles.cell(next, Role::Round)) == Stage::parse(cell(Role::Round))
        });
        let is_undrawn =
            has_own_rounds && !heads_next && Stage::parse(cell(Role::Round)).is_some_and(Stage::is_knockout);
        let is_match = is_undrawn || (shape == Shape::OneCell && line.is_some());
        let is_placed = [Role::Date, Role::Round, Role::Number].iter().any(|&role| !cell(role).is_empty());
        match (row.only().filter(|_| !is_match), line) {
            (Some(text), _) if is_group(text) => group = text,
            (Some(text), _) if Stage::parse(text).is_some() => (round, group) = (text, ""),
            (Some(text), _) if date::parse(text).is_some() => day = text,
            (Some(text), _) if zone::is_named_in(text) => {}
            (None, Some(line)) if is_placed || line.sides.iter().any(|side| !side.is_empty()) => {
                let lead = line.when.as_str();
                let (lead_date, lead_time) = if date::parse(lead).is_some() { (lead, "") } else { ("", lead) };
                round = first_filled([cell(Role::Round), round]);
                let group = first_filled([cell(Role::Group), group]);
                // A `Group` column may go on to name the knock-out rounds; but `F` in it is a group.
                let is_round = group.len() > 1 && Stage::parse(group).is_some_and(Stage::is_knockout);
                let mut when = Stated {
                    date: first_filled([cell(Role::Date), lead_date, day]).to_owned(),
                    time: first_filled([cell(Role::Time), lead_time]).to_owned(),
                    zone: own_zone(row, extras, warnings),
                };
                if when.date.is_empty() && !when.time.is_empty() {
                    when.date = date_above(row, all.last(), options, warnings);
                }
                with_half_of_day(&mut when, row.at(extras.half_of_day));
                warnings.unread(row.number, &line.unread);
                let leg = row.at(extras.leg);
                let listed = Listed {
                    row: row.number,
                    number: match_number(cell(Role::Number)),
                    round: (if is_round { group } else { round }).to_owned(),
                    leg: whole(leg).or(Round::parse(leg).leg).or_else(|| Round::parse(&format!("{leg} leg")).leg),
                    group: group.to_owned(),
                    when,
                    sides: line.sides,
                    first: line.first,
                    is_open_ended: shape == Shape::OneCell,
                    ..Listed::default()
                };
                all.push(MatchRow { row, score: line.score, listed });
            }
            _ => warnings.not_a_match(row.number, &row.text()),
        }
    }
    follow_onward_links(&mut all, extras);
    all
}

/// Whether a line of its own gives the round, the group or the day of the matches below it.
pub fn is_heading(text: &str) -> bool {
    Stage::parse(text).is_some() || date::parse(text).is_some()
}

/// The date of a row that has only a time. A merged cell holds its date in the first of its rows.
fn date_above(row: &Row, above: Option<&MatchRow>, options: &Options, warnings: &mut Warnings) -> String {
    let date = above.map_or("", |above| &above.listed.when.date);
    match options.date_above {
        Some(false) => return String::new(),
        _ if date.is_empty() => warnings.row(row.number, "there is a time but no date, so it was left out."),
        None => warnings.guess(
            DATE_ABOVE,
            "true",
            row.number,
            "there is a time but no date, so the date above it was taken.",
        ),
        Some(true) => {}
    }
    date.to_owned()
}

/// Adds `AM` or `PM` from a column of its own to a time that can take it.
fn with_half_of_day(when: &mut Stated, half: &str) {
    let text = if when.time.is_empty() { &mut when.date } else { &mut when.time };
    let whole = format!("{text} {half}");
    if !half.is_empty() && Clock::parse(&whole).or_else(|| date::parse(&whole)?.clock).is_some() {
        *text = whole;
    }
}

/// `21`, or the same after a prefix, as in `M21`.
pub fn match_number(cell: &str) -> Option<u32> {
    let prefixed =
        || trailing_number(cell).filter(|(stem, _)| stem.starts_with(|c: char| c.is_alphabetic() || c == '#'));
    whole(cell).or_else(|| Some(prefixed()?.1))
}

fn sides(row: &Row, pair: [Role; 2], roles: &Roles, extras: &Extras) -> Line {
    let sides = [0, 1].map(|end| match roles.cell(row, pair[end]) {
        name if extras.slots[end].is_some() && Entry::parse(name, false) == Entry::Undrawn => row.at(extras.slots[end]),
        name => name,
    });
    let first = match pair[0] {
        _ if extras.is_away_first(row) => First::Away,
        Role::Winner if !extras.tells_home(row) => First::Winner,
        _ => First::Home,
    };
    Line { sides: sides.map(str::to_owned), first, ..Line::default() }
}

fn own_zone(row: &Row, extras: &Extras, warnings: &mut Warnings) -> Option<jiff::tz::TimeZone> {
    let name = Some(row.at(extras.zone)).filter(|name| !name.is_empty())?;
    let zone = zone::named(name).or_else(|| zone::named(&format!("+{name}")));
    if zone.is_none() {
        warnings.unknown_zone(row.number, name);
    }
    zone
}

/// Where a row names the match that its winner or loser goes on to, says so in an undrawn side of that match.
fn follow_onward_links(all: &mut [MatchRow], extras: &Extras) {
    let places: HashMap<_, _> =
        all.iter().enumerate().filter_map(|(at, found)| Some((found.listed.number?, at))).collect();
    for from in 0..all.len() {
        for (column, word) in extras.goes_to.into_iter().zip(["Winner", "Loser"]) {
            let target = match_number(all[from].row.at(column)).and_then(|number| places.get(&number));
            let Some((&to, number)) = target.zip(all[from].listed.number) else { continue };
            let sides = &mut all[to].listed.sides;
            let entries = sides.each_ref().map(|side| Entry::parse(side, false));
            let is_said = |entry: &Entry| match entry {
                Entry::From(reference, _) => reference.number == number,
                entry => entry.name().is_some(),
            };
            if let Some(end) =
                entries.iter().position(|entry| *entry == Entry::Undrawn).filter(|_| !entries.iter().any(is_said))
            {
                sides[end] = format!("{word} of match {number}");
            }
        }
    }
}

fn first_filled<const N: usize>(texts: [&str; N]) -> &str {
    texts.into_iter().find(|text| !text.is_empty()).unwrap_or_default()
}
