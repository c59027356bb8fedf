//! Gives the columns of a table of matches their roles: by heading where the contents agree, then by contents alone.

use parlour_protocol::{Refusal, import::Role, predictor::Status};

use super::{contents, headings, rows::match_number, scores};
use crate::{
    date::{self, Clock},
    notation::{line::Line, score, side::Entry, status},
    numbers::{trailing_number, whole},
    roles::{Roles, unknown_columns},
    table::Table,
    warnings::{Choice, Warnings},
    wording::{listed, quoted},
    words::is_name,
};

/// The roles that come in twos.
const PAIRS: [[Role; 2]; 2] = [[Role::HomeScore, Role::AwayScore], [Role::HomeShootout, Role::AwayShootout]];

/// How a table gives the two sides.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Two([Role; 2]),
    OneCell,
    /// A list of names in draw order.
    Draw,
}

pub fn find(table: &Table, roles: &mut Roles, warnings: &mut Warnings) -> Result<Shape, Refusal> {
    let pointed = shape(roles);
    if let Some(Shape::Draw) = pointed {
        return Ok(Shape::Draw);
    }
    // One team's own list is looked for first, since there `PA` is points against, and anywhere else player A.
    let is_own_list = table.columns().any(|c| table.keys[c].starts_with("opp") && fits(table, c, Role::Away));
    for (role, words) in headings::FOR_AND_AGAINST.into_iter().filter(|_| is_own_list) {
        if let Some(column) = table.columns().find(|&c| words.has(&table.keys[c]) && fits(table, c, role)) {
            roles.offer(role, column);
        }
    }
    let mut offers = Vec::new();
    for column in table.columns() {
        let meanings = headings::meanings(&table.keys[column]).into_iter();
        offers.extend(meanings.filter(|&(role, _)| fits(table, column, role)).map(|(role, rank)| (rank, role, column)));
    }
    offers.sort_unstable();
    let is_side = |role| matches!(role, Role::Home | Role::Away | Role::Loser | Role::Sides | Role::Name);
    for (_, role, column) in offers.into_iter().filter(|&(_, role, _)| pointed.is_none() || !is_side(role)) {
        roles.offer(role, column);
    }
    // `Team` beside `Opponent`, and `Winner` beside it, name the other side.
    for (lone, role) in [(Role::Name, Role::Home), (Role::Away, Role::Loser)] {
        let is_completed =
            if lone == Role::Name { roles.has(Role::Away) } else { roles.has(Role::Winner) && !roles.has(Role::Home) };
        if let Some(column) = roles.get(lone).filter(|_| is_completed && !roles.has(role)) {
            roles.remove(lone);
            roles.offer(role, column);
        }
    }
    if let Some(twins) = contents::twins(table, roles)
        .filter(|_| !matches!(shape(roles), Some(Shape::Two(_))) && pointed.is_none() && !roles.has(Role::Sides))
    {
        for (role, column) in twins {
            roles.offer(role, column);
        }
    }
    let guessed = contents::guess(table, roles);
    let shape = shape(roles).ok_or_else(|| {
        let mut refusal = unknown_columns("columns hold the two sides");
        if is_own_list {
            refusal.message += " A list of opponents also needs a column “Team”, with your own side's name.";
        }
        refusal
    })?;
    let is_plain = |column| table.any(column, |cell| Line::parse(cell).is_some());
    let is_plain_list = table.columns().count() == 1 && roles.get(Role::Sides).is_none_or(is_plain);
    if !guessed.is_empty() && !is_plain_list {
        let guesses = guessed.iter().map(|&(role, column)| format!("{} for {}", table.label(column), described(role)));
        warnings.guess(
            Choice::COLUMNS,
            "",
            None,
            format_args!("Going by their contents, these were taken: {}.", listed(guesses)),
        );
    }
    for pair in PAIRS {
        if let [Some(column), None] | [None, Some(column)] = pair.map(|role| roles.get(role)) {
            warnings.add(format_args!("{} was left out, since no column gives the other side's.", table.label(column)));
            pair.into_iter().for_each(|role| roles.remove(role));
        }
    }
    warn_of_unused(table, roles, warnings);
    Ok(shape)
}

pub fn shape(roles: &Roles) -> Option<Shape> {
    let two = [[Role::Home, Role::Away], [Role::Winner, Role::Loser]]
        .into_iter()
        .find(|pair| pair.iter().all(|&role| roles.has(role)));
    let is_list = roles.has(Role::Name)
        && ![Role::Home, Role::Away, Role::Score, Role::HomeScore].iter().any(|&role| roles.has(role));
    two.map(Shape::Two).or(roles.has(Role::Sides).then_some(Shape::OneCell)).or(is_list.then_some(Shape::Draw))
}

/// Whether a cell could hold a side, or what stands for one, as `1A` does.
pub fn holds_sides(cell: &str) -> bool {
    is_name(cell) || (cell.contains(char::is_alphabetic) && Entry::parse(cell, false).label().is_some())
}

/// Whether a column's contents allow the role that its heading suggests.
fn fits(table: &Table, column: usize, role: Role) -> bool {
    let any = |test: &dyn Fn(&str) -> bool| table.any(column, test);
    match role {
        Role::Home | Role::Away | Role::Winner | Role::Loser | Role::Name => {
            any(&holds_sides) && !table.mostly(column, |cell| whole(cell).is_some())
        }
        Role::HomeScore | Role::AwayScore | Role::HomeShootout | Role::AwayShootout => {
            // Most of a season may be still to play.
            table.values(column).any(|cell| whole(cell).is_some())
                && table.mostly(column, |cell| whole(cell).is_some() || scores::is_blank(cell))
        }
        Role::Number => {
            let prefix = |cell| trailing_number(cell).map(|(prefix, _)| prefix.to_owned());
            let first = table.values(column).next().and_then(prefix);
            let is_alike = |cell: &str| {
                match_number(cell).is_some() && trailing_number(cell).map(|(prefix, _)| prefix) == first.as_deref()
            };
            table.mostly(column, |cell| whole(cell).is_some())
                || (table.rows.len() > 1 && table.values(column).all(is_alike))
        }
        Role::Sides => table.mostly(column, |cell| Line::parse(cell).is_some()),
        Role::Date => any(&|cell| date::parse(cell).is_some()),
        Role::Time => any(&|cell| {
            Clock::parse(cell).is_some()
                || (Clock::leading(cell).is_some() && date::parse(cell).is_none())
                || date::parse(cell).is_some_and(|date| date.clock.is_some())
        }),
        Role::Score | Role::Regular => any(&|cell| score::parse(cell).is_some() || date::typed_pair(cell).is_some()),
        Role::Shootout => any(&|cell| cell.contains(['-', '–', ':'])),
        Role::Status => {
            let is_news = |cell: &str| match status::ended(cell) {
                Some(status) => status != Status::Played,
                None => {
                    headings::is_status(&table.keys[column])
                        || status::is_unfinished(cell)
                        || status::unfinished_in(cell).is_some()
                        || status::stopped_in(cell).is_some()
                }
            };
            // One row in hundreds may be a walkover, so all are looked at.
            table.values(column).any(is_news)
        }
        Role::Round | Role::Group | Role::Odds => true,
    }
}

/// Names a column that is headed as a date or a score and could not be used, where no other took its place.
fn warn_of_unused(table: &Table, roles: &Roles, warnings: &mut Warnings) {
    for column in
        table.columns().filter(|&column| roles.is_free(column) && headings::set(&table.keys[column]).is_none())
    {
        let is_missed = |&(role, rank): &(Role, usize)| match role {
            Role::Date | Role::Time => roles.wants(role) && rank < 8,
            Role::Score => {
                roles.wants(role) && !roles.has(Role::HomeScore) && !table.values(column).all(status::is_unplayed)
            }
            _ => false,
        };
        let missed = headings::meanings(&table.keys[column]).into_iter().find(is_missed).map(|(role, _)| role);
        let scores = (roles.wants(Role::Score)
            && !roles.has(Role::HomeScore)
            && table.mostly(column, |cell| score::parse(cell).is_some() && Clock::parse(cell).is_none()))
        .then_some(Role::Score);
        if let (Some(role), Some(row)) = (missed.or(scores), table.rows.iter().find(|row| !row.get(column).is_empty()))
        {
            let (label, cell) = (table.label(column), quoted(row.get(column)));
            warnings.row(
                row.number,
                format_args!(
                    "{cell} and the rest of {label} were not understood as {}, and were left out.",
                    described(role)
                ),
            );
        }
    }
}

fn described(role: Role) -> &'static str {
    match role {
        Role::Home => "the home side",
        Role::Away => "the away side",
        Role::Sides => "both sides",
        Role::Name => "the names in draw order",
        Role::Date => "the date",
        Role::Time => "the time",
        Role::Status => "the status",
        Role::Round => "the round",
        Role::Group => "the group",
        Role::HomeScore => "the home score",
        Role::AwayScore => "the away score",
        _ => "the score",
    }
}
