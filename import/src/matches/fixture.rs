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
    listing::{self, Listed},
    outcome::Outcomes,
    side::Entry,
    stage::{Stage, is_group, round_name},
};
use crate::{
    bad_file,
    date::{Calendar, When},
    roles::Roles,
    table::Table,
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
    let rows = listing::read(table, roles, shape, warnings);
    let dates: Vec<_> = rows.iter().map(|listed| (listed.row.number, listed.date)).collect();
    let headings = [Role::Date, Role::Time].map(|role| roles.get(role).map_or("", |column| &table.headings[column]));
    let mut calendar = Calendar::new(&dates, &headings.join(" "), options, warnings)?;
    let (mut names, mut labels, mut fixtures) = (Spellings::default(), Spellings::default(), Vec::new());
    for Listed { row, line, round, group, date, time } in rows {
        let result = outcomes.read(row, &line, warnings).unwrap_or_else(|cause| {
            warnings.row(row.number, format_args!("{cause}. The match was left without a result."));
            None
        });
        let [home, away] =
            line.sides.each_ref().map(|side| names.of(side, |name| fold(name).replace('’', "'"), row.number));
        let sides = [home?, away?].map(|side| Entry::parse(&side, result.is_some()));
        sides.iter().filter_map(Entry::name).for_each(|name| warnings.check_name(row.number, name));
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
        let stage = Stage::parse(round).or((!group.is_empty()).then_some(Stage::Groups));
        let group = Some(if is_group(round) { round } else { group });
        let group = group.filter(|group| !group.is_empty() && !stage.is_some_and(Stage::is_knockout));
        let round = if round.is_empty() && group.is_some() { Stage::Groups.name() } else { round_name(round) };
        fixtures.push(Fixture {
            row: row.number,
            number: whole(roles.cell(row, Role::Number)),
            round: labels.of(&round, key, row.number)?,
            stage,
            group: group.map(|group| labels.of(group, key, row.number)).transpose()?,
            when: calendar.read(row.number, date, time, warnings)?,
            result: result.filter(|_| sides.iter().all(|side| side.name().is_some())),
            sides,
            is_winner_first: line.is_winner_first,
        });
    }
    Ok(fixtures)
}
