//! Gives the columns of a table of matches their roles: by heading where the contents agree, then by contents alone.

use std::collections::HashSet;

use parlour_protocol::{Refusal, import::Role, predictor::Status};

use super::{
    headings, score,
    side::Line,
    stage::{Stage, is_group},
};
use crate::{
    date::{self, Clock, Day},
    roles::{Roles, unknown_columns},
    table::Table,
    warnings::{Warnings, listed},
    words::{is_name, whole},
};

/// The roles that come in twos.
const PAIRS: [[Role; 2]; 2] = [[Role::HomeScore, Role::AwayScore], [Role::HomeShootout, Role::AwayShootout]];

type Test = fn(&str) -> bool;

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
    let guessed = by_contents(table, roles);
    let shape = shape(roles).ok_or_else(|| unknown_columns("columns hold the two sides"))?;
    let is_plain_list = table.columns().count() == 1;
    if !guessed.is_empty() && !is_plain_list {
        let guesses = guessed.iter().map(|&(role, column)| format!("{} for {}", table.label(column), described(role)));
        warnings.add(format_args!("Going by their contents, these were taken: {}.", listed(guesses)));
    }
    for pair in PAIRS {
        if let [Some(column), None] | [None, Some(column)] = pair.map(|role| roles.get(role)) {
            warnings.add(format_args!("{} was left out, since no column gives the other side's.", table.label(column)));
            pair.into_iter().for_each(|role| roles.remove(role));
        }
    }
    if let ([Some(home), Some(away), Some(score)], false) =
        ([Role::Home, Role::Away, Role::Score].map(|role| roles.get(role)), roles.has(Role::HomeScore))
        && away < home
    {
        warnings.add(format_args!(
            "The away side comes first, but {} was read with the home side's score first.",
            table.label(score)
        ));
    }
    warn_of_unused(table, roles, warnings);
    Ok(shape)
}

fn shape(roles: &Roles) -> Option<Shape> {
    let two = [[Role::Home, Role::Away], [Role::Winner, Role::Loser]]
        .into_iter()
        .find(|pair| pair.iter().all(|&role| roles.has(role)));
    let is_list = roles.has(Role::Name)
        && ![Role::Home, Role::Away, Role::Score, Role::HomeScore].iter().any(|&role| roles.has(role));
    two.map(Shape::Two).or(roles.has(Role::Sides).then_some(Shape::OneCell)).or(is_list.then_some(Shape::Draw))
}

/// Whether a column's contents allow the role that its heading suggests.
fn fits(table: &Table, column: usize, role: Role) -> bool {
    let any = |test: &dyn Fn(&str) -> bool| table.values(column).any(test);
    match role {
        Role::Home | Role::Away | Role::Winner | Role::Loser | Role::Name => {
            any(&is_name) && !table.mostly(column, |cell| whole(cell).is_some())
        }
        Role::HomeScore | Role::AwayScore | Role::HomeShootout | Role::AwayShootout => {
            table.mostly(column, |cell| whole(cell).is_some())
        }
        Role::Number => table.mostly(column, |cell| whole(cell).is_some()),
        Role::Sides => table.mostly(column, |cell| Line::parse(cell).is_some()),
        Role::Date => any(&|cell| date::parse(cell).is_some()),
        Role::Time => {
            any(&|cell| Clock::parse(cell).is_some() || date::parse(cell).is_some_and(|date| date.clock.is_some()))
        }
        Role::Score | Role::Regular => any(&|cell| score::parse(cell).is_some() || date::typed_pair(cell).is_some()),
        Role::Shootout => any(&|cell| cell.contains(['-', '–', ':'])),
        Role::Status => any(&|cell| score::status(cell).is_some_and(|status| status != Status::Played)),
        Role::Round | Role::Group | Role::Odds => true,
    }
}

/// Finds what no heading has named. Under headings that name the sides, only a column without one is looked at.
fn by_contents(table: &Table, roles: &mut Roles) -> Vec<(Role, usize)> {
    let is_headed = shape(roles).is_some();
    let mut guessed = Vec::new();
    let mut offer =
        |roles: &mut Roles, role, column| guessed.extend(roles.offer(role, column).then_some((role, column)));
    let is_open = |column: usize| !is_headed || table.headings[column].is_empty();
    let tests: [(Role, Test); 6] = [
        (Role::Date, |cell| {
            whole(cell).is_none_or(|n| n > 10_000_000) && date::parse(cell).is_some_and(|d| d.day != Day::NoYear)
        }),
        (Role::Time, |cell| cell.len() > 3 && cell.contains([':', 'h', 'm']) && Clock::parse(cell).is_some()),
        (Role::Score, |cell| score::parse(cell).is_some() || score::is_unplayed(cell)),
        (Role::Group, is_group),
        (Role::Round, |cell| whole(cell).is_none() && Stage::parse(cell).is_some()),
        (Role::Sides, |cell| {
            Line::parse(cell).is_some() || Stage::parse(cell).is_some() || date::parse(cell).is_some()
        }),
    ];
    for (role, test) in tests {
        // A date is worth finding under any heading.
        let found =
            table.columns().find(|&c| roles.is_free(c) && (is_open(c) || role == Role::Date) && table.mostly(c, test));
        let has_lines = |column| table.values(column).any(|cell| Line::parse(cell).is_some());
        if let Some(column) = found
            .filter(|&column| if role == Role::Sides { !is_headed && has_lines(column) } else { !has_lines(column) })
        {
            offer(roles, role, column);
        }
    }
    if shape(roles).is_none() {
        let across = table.rows.iter().filter(|row| row.only().is_none()).count();
        let is_free_name = |&column: &usize| {
            roles.is_free(column) && table.holds_names(column) && table.values(column).count() * 2 > across
        };
        let names: Vec<_> = table.columns().filter(is_free_name).collect();
        let pair = sides_among(table, &names, roles.get(Role::Score));
        match (&names[..], pair, [Role::Home, Role::Away].map(|role| roles.has(role))) {
            (&[only], _, [true, false]) => offer(roles, Role::Away, only),
            (&[only], _, [false, true]) => offer(roles, Role::Home, only),
            (&[only], _, _) if table.columns().count() <= 2 => offer(roles, Role::Name, only),
            (_, Some([home, away]), [false, false]) => {
                offer(roles, Role::Home, home);
                offer(roles, Role::Away, away);
            }
            _ => {}
        }
    }
    if let (Some(home), false) = (roles.get(Role::Home), roles.has(Role::Score) || roles.has(Role::HomeScore)) {
        let is_unnamed = |column: usize| {
            is_open(column) || headings::meanings(&table.keys[column]).iter().any(|&(role, _)| role == Role::Score)
        };
        let is_goals = |&c: &usize| {
            c > home && roles.is_free(c) && is_unnamed(c) && table.mostly(c, |cell| whole(cell).is_some_and(|n| n < 32))
        };
        if let [one, other] = table.columns().filter(is_goals).collect::<Vec<_>>()[..] {
            offer(roles, Role::HomeScore, one);
            offer(roles, Role::AwayScore, other);
        }
    }
    guessed
}

/// The two columns of sides: the only two with names, the two around the score, or the only two that share names.
fn sides_among(table: &Table, names: &[usize], score: Option<usize>) -> Option<[usize; 2]> {
    if let [home, away] = *names {
        return Some([home, away]);
    }
    let around = score.and_then(|score| Some([score.checked_sub(1)?, score + 1]));
    around.filter(|pair| pair.iter().all(|column| names.contains(column))).or_else(|| {
        let sets: Vec<HashSet<_>> = names.iter().take(12).map(|&column| table.values(column).collect()).collect();
        let pairs = (0..sets.len()).flat_map(|one| (one + 1..sets.len()).map(move |other| [one, other]));
        let shared: Vec<_> = pairs.filter(|&[one, other]| sets[one].intersection(&sets[other]).count() > 1).collect();
        (shared.len() == 1).then(|| shared[0].map(|index| names[index]))
    })
}

/// Names a column that is headed as a date or a score and could not be used, where no other took its place.
fn warn_of_unused(table: &Table, roles: &Roles, warnings: &mut Warnings) {
    for column in
        table.columns().filter(|&column| roles.is_free(column) && headings::set(&table.keys[column]).is_none())
    {
        let is_missed = |&(role, rank): &(Role, usize)| match role {
            Role::Date | Role::Time => roles.wants(role) && rank < 8,
            Role::Score => {
                roles.wants(role) && !roles.has(Role::HomeScore) && !table.values(column).all(score::is_unplayed)
            }
            _ => false,
        };
        let missed = headings::meanings(&table.keys[column]).into_iter().find(is_missed).map(|(role, _)| role);
        let scores = (roles.wants(Role::Score)
            && !roles.has(Role::HomeScore)
            && fits(table, column, Role::Score)
            && table.mostly(column, |cell| score::parse(cell).is_some() && Clock::parse(cell).is_none()))
        .then_some(Role::Score);
        if let (Some(role), Some(row)) = (missed.or(scores), table.rows.iter().find(|row| !row.get(column).is_empty()))
        {
            let (label, cell) = (table.label(column), crate::warnings::quoted(row.get(column)));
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
        Role::Round => "the round",
        Role::Group => "the group",
        Role::HomeScore => "the home score",
        Role::AwayScore => "the away score",
        _ => "the score",
    }
}
