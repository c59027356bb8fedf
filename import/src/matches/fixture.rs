//! Reads each row of a table as one match, before anything is known of how the matches hang together.

use std::collections::HashMap;

use parlour_protocol::{
    Refusal,
    import::{Options, Role},
    predictor::{End, LABEL_CHARS, MatchResult},
    text::{fold, line},
};

use super::{
    columns::Shape,
    outcome::Outcomes,
    side::{Entry, Line},
    stage::{Stage, is_group, round_name},
};
use crate::{
    bad_file,
    date::{self, Calendar, When},
    roles::Roles,
    table::{Row, Table},
    warnings::{Warnings, quoted},
    words::{key, whole},
};

#[derive(Clone, Debug)]
pub struct Fixture {
    pub row: u32,
    pub number: Option<u32>,
    /// Empty where the file gives none.
    pub round: String,
    pub stage: Option<Stage>,
    pub group: Option<String>,
    pub when: When,
    pub sides: [Entry; 2],
    pub result: Option<MatchResult>,
    /// The file puts the winner first, so the order of the sides must not be shown.
    pub is_winner_first: bool,
}

impl Fixture {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.sides.iter().filter_map(Entry::name)
    }

    /// Both names, whichever way round they play.
    pub fn pair(&self) -> Option<[&str; 2]> {
        let (one, other) = (self.sides[0].name()?, self.sides[1].name()?);
        Some([one.min(other), one.max(other)])
    }

    /// The winner's name and the loser's.
    pub fn decided(&self) -> Option<[&str; 2]> {
        let (home, away) = (self.sides[0].name()?, self.sides[1].name()?);
        Some(if self.result?.won_by()? == End::Home { [home, away] } else { [away, home] })
    }
}

/// A line of its own above some matches, such as `Semi-finals`, `Group A` or `Saturday 18 April 2015`.
#[derive(Clone, Copy, Default)]
struct Section<'a> {
    round: &'a str,
    group: &'a str,
    date: &'a str,
}

/// Gives each name, round and group the first spelling that the file has for it.
#[derive(Default)]
struct Spellings(HashMap<String, String>);

impl Spellings {
    fn of(&mut self, text: &str, by: fn(&str) -> String, row: u32) -> Result<String, Refusal> {
        let text = line("a name", text, LABEL_CHARS).map_err(|cause| bad_file(format!("Row {row}: {cause}")))?;
        Ok(self.0.entry(by(&text)).or_insert(text).clone())
    }
}

pub fn read(
    table: &Table,
    roles: &Roles,
    shape: Shape,
    outcomes: &Outcomes,
    options: &Options,
    warnings: &mut Warnings,
) -> Result<Vec<Fixture>, Refusal> {
    let rows = sections(table, roles, shape, warnings);
    let dates: Vec<_> = rows.iter().map(|(row, section, _)| (row.number, section.date)).collect();
    let headings = [Role::Date, Role::Time].map(|role| roles.get(role).map_or("", |column| &table.headings[column]));
    let mut calendar = Calendar::new(&dates, &headings.join(" "), options, warnings)?;
    let (mut names, mut labels, mut fixtures) = (Spellings::default(), Spellings::default(), Vec::new());
    for (row, section, line) in rows {
        let result = outcomes.read(row, &line.sides, &line.score, line.is_winner_first).unwrap_or_else(|cause| {
            warnings.row(row.number, format_args!("{cause}. The match was left without a result."));
            None
        });
        let [home, away] =
            line.sides.each_ref().map(|side| names.of(side, |name| fold(name).replace('’', "'"), row.number));
        let sides = [home?, away?].map(|side| Entry::parse(&side, result.is_some()));
        if sides.contains(&Entry::Bye) {
            continue;
        }
        if let (Some(name), true) = (sides[0].name(), sides[0] == sides[1]) {
            return Err(bad_file(format!("Row {}: {} is on both sides.", row.number, quoted(name))));
        }
        if line.sides.iter().filter(|side| side.is_empty()).count() == 1
            || (result.is_some() && sides.contains(&Entry::Undrawn))
        {
            warnings.row(row.number, "one side is missing, so it was left undrawn and the match has no result.");
        }
        let stage = Stage::parse(section.round).or((!section.group.is_empty()).then_some(Stage::Groups));
        let group = Some(if is_group(section.round) { section.round } else { section.group });
        // A `Group` column may go on to name the knock-out rounds.
        let group =
            group.filter(|group| !group.is_empty() && stage.is_none_or(|stage| stage <= Stage::Numbered(u32::MAX)));
        let round =
            if section.round.is_empty() && group.is_some() { Stage::Groups.name() } else { round_name(section.round) };
        fixtures.push(Fixture {
            row: row.number,
            number: whole(roles.cell(row, Role::Number)),
            round: labels.of(&round, key, row.number)?,
            stage,
            group: group.map(|group| labels.of(group, key, row.number)).transpose()?,
            when: calendar.read(row.number, section.date, roles.cell(row, Role::Time), warnings)?,
            result: result.filter(|_| sides.iter().all(|side| side.name().is_some())),
            sides,
            is_winner_first: line.is_winner_first,
        });
    }
    Ok(fixtures)
}

/// The rows that hold a match, each with its round, group and date, whether from its own cells or from above.
fn sections<'a>(
    table: &'a Table,
    roles: &Roles,
    shape: Shape,
    warnings: &mut Warnings,
) -> Vec<(&'a Row, Section<'a>, Line)> {
    let (mut above, mut rows) = (Section::default(), Vec::new());
    for row in &table.rows {
        let cell = |role| roles.cell(row, role);
        let line = match shape {
            Shape::Two(pair) => Some(Line {
                sides: pair.map(|role| cell(role).to_owned()),
                score: String::new(),
                is_winner_first: pair[0] == Role::Winner,
            }),
            _ => Line::parse(cell(Role::Sides)),
        };
        let is_placed = [Role::Date, Role::Round, Role::Number].iter().any(|&role| !cell(role).is_empty());
        match (row.only().filter(|_| shape != Shape::OneCell || line.is_none()), line) {
            (Some(text), _) if is_group(text) => above.group = text,
            (Some(text), _) if Stage::parse(text).is_some() => (above.round, above.group) = (text, ""),
            (Some(text), _) if date::parse(text).is_some() => above.date = text,
            (None, Some(line)) if is_placed || line.sides.iter().any(|side| !side.is_empty()) => {
                let own = |role, above: &'a str| Some(cell(role)).filter(|cell| !cell.is_empty()).unwrap_or(above);
                let mut section = Section {
                    round: own(Role::Round, above.round),
                    group: own(Role::Group, above.group),
                    date: own(Role::Date, above.date),
                };
                if !roles.has(Role::Round)
                    && section.group.len() > 1
                    && Stage::parse(section.group).is_some_and(|stage| stage > Stage::Numbered(u32::MAX))
                {
                    section.round = section.group;
                }
                // Merged cells, and people, give a round or a day once for all its matches.
                above.round = own(Role::Round, above.round);
                if let (true, Some((_, before, _))) =
                    (section.date.is_empty() && !cell(Role::Time).is_empty(), rows.last())
                {
                    let before: &Section = before;
                    section.date = before.date;
                    warnings.row(row.number, "there is a time but no date, so the date above it was taken.");
                }
                rows.push((row, section, line));
            }
            _ => {
                let text = row.filled().collect::<Vec<_>>().join(" ");
                warnings.row(row.number, format_args!("{} is not a match, and was left out.", quoted(&text)));
            }
        }
    }
    rows
}
