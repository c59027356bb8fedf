//! Reads matches from a table: `columns` and `extras` tell what each column holds, `rows` picks out the matches, and
//! `outcome` and `progress` give each its result.

mod columns;
mod contents;
mod extras;
mod headings;
mod outcome;
mod progress;
mod rows;
mod scores;

use columns::Shape;
use extras::Extras;
use outcome::Outcomes;
use parlour_protocol::{
    Refusal,
    import::latest::{Options, Role},
};

use super::{Listing, results::checked};
use crate::{
    date::{self, zone},
    file::File,
    notation::{
        line::{Line, split_lead},
        stage::{Stage, is_league},
        status,
    },
    roles::Roles,
    table::{Row, Subject, Table},
    warnings::Warnings,
};

const SUBJECT: Subject = Subject { is_heading: headings::is_heading, is_value };

pub enum Contents {
    Matches(Listing),
    /// Names in draw order, in this column.
    Draw(usize),
}

pub fn open(file: File, options: &Options, warnings: &mut Warnings) -> Result<Table, crate::Failure> {
    let mut table = Table::read(file, options, &SUBJECT, warnings)?;
    if table.heading_row == 0 {
        table.rows.iter_mut().for_each(rejoin_date);
    }
    if let [column] = table.columns().collect::<Vec<_>>()[..]
        && table.values(column).all(|line| split_lead(line).0.is_empty() && date::parse(line).is_none())
    {
        table.unnumber(column);
    }
    Ok(table)
}

/// Mends a line such as `Thursday, September 4, 2025`, whose commas were taken for separators.
fn rejoin_date(row: &mut Row) {
    let text = row.cells.join(", ");
    if row.filled().count() > 1
        && text.contains(char::is_alphabetic)
        && date::parse(&text).is_some_and(|date| date.clock.is_none())
    {
        row.cells = vec![text];
    }
}

pub fn read(table: &Table, roles: &mut Roles, options: &Options, warnings: &mut Warnings) -> Result<Contents, Refusal> {
    if table.rows.len() > Listing::MOST_ROWS {
        return Err(Listing::too_long());
    }
    roles.point(options, table)?;
    let is_pointed = columns::shape(roles).is_some();
    let shape = columns::find(table, roles, warnings)?;
    let is_bare = table.heading_row == 0 && ![Role::Score, Role::Date].iter().any(|&role| roles.has(role));
    let names = if shape == Shape::Draw { roles.get(Role::Name) } else { roles.get(Role::Home).filter(|_| is_bare) };
    if let Some(column) = names.filter(|_| !is_pointed) {
        table.check_names(column, warnings)?;
        if shape == Shape::Draw {
            table.check_not_standings(column, warnings)?;
        }
    }
    if let (Shape::Draw, Some(column)) = (shape, names) {
        return Ok(Contents::Draw(column));
    }
    let extras = Extras::find(table, roles);
    let mut all = rows::read(table, roles, &extras, shape, options, warnings);
    let outcomes = Outcomes::new(table, roles, &extras, &all, options);
    for found in &mut all {
        let result = outcomes.read(found, warnings);
        found.listed.result = checked(found.row.number, result, warnings);
        found.listed.progress = progress::of(found, roles);
    }
    progress::clear_unfinished(&mut all, table, roles, &extras, options, warnings);
    let mut listing = Listing { sport: outcomes.sport, ..Listing::default() };
    listing.matches = all.into_iter().map(|found| found.listed).collect();
    let timed = [Role::Time, Role::Date].into_iter().filter_map(|role| roles.get(role));
    let notes = table.titles.iter().map(String::as_str).chain(table.rows.iter().filter_map(Row::only));
    let notes = notes.filter(|note| zone::is_named_in(note));
    listing.dates.headings =
        timed.map(|column| table.headings[column].as_str()).chain(notes).map(str::to_owned).collect();
    listing.has_matchdays = roles.get(Role::Round).is_some_and(|column| is_league(&table.headings[column]));
    listing.speaks_of.shootouts = roles.has(Role::Shootout) || roles.has(Role::HomeShootout);
    listing.speaks_of.regular = roles.has(Role::Regular) || !extras.extra_time.is_empty() || !extras.regular.is_empty();
    Ok(Contents::Matches(listing))
}

fn is_value(text: &str) -> bool {
    status::is_unplayed(text)
        || Stage::parse(text).is_some()
        || date::parse(text).is_some()
        || Line::parse(text).is_some()
}
