//! Finds by their contents the columns that no known heading has named.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use parlour_protocol::{import::Role, predictor::End};

use super::{
    columns::{Shape, holds_sides, shape},
    extras::is_venue,
    headings, rows,
};
use crate::{
    date::{self, Clock, Day},
    notation::{
        line::Line,
        score,
        stage::{Stage, is_group},
        status,
    },
    numbers::whole,
    roles::Roles,
    table::Table,
    words::key,
};

type Test = fn(&str) -> bool;

/// The most goals in a column without a heading. Higher numbers are likelier a crowd or a ranking.
const UNHEADED_GOALS: u32 = 31;
/// What heads a column of times that are not a match's start.
const OTHER_TIMES: [&str; 8] = ["end", "finish", "dur", "dauer", "length", "elapsed", "updated", "created"];

/// The only two columns of sides whose headings differ in nothing but the side, as `home_slot` and `away_slot` do, or
/// `Seura 1` and `Seura 2`; each with its role.
pub fn twins(table: &Table, roles: &Roles) -> Option<[(Role, usize); 2]> {
    let mut found = BTreeMap::<_, [Option<usize>; 2]>::new();
    for column in table.columns().filter(|&column| roles.is_free(column)) {
        let key = table.keys[column].as_str();
        let numbered = [(End::Home, '1'), (End::Away, '2')]
            .into_iter()
            .filter_map(|(end, mark)| Some((end, key.strip_suffix(mark)?)));
        let at_ends = headings::ends(key).chain(numbered).map(|side| ([Role::Home, Role::Away], side));
        for (pair, (end, rest)) in
            at_ends.chain(headings::outcomes(key).map(|side| ([Role::Winner, Role::Loser], side)))
        {
            found.entry((pair, rest)).or_default()[usize::from(end == End::Away)] = Some(column);
        }
    }
    let pairs = found.into_iter().filter_map(|((pair, _), [one, other])| Some([(pair[0], one?), (pair[1], other?)]));
    let pairs: BTreeSet<_> = pairs
        .filter(|pair| pair[0].1 != pair[1].1 && pair.iter().all(|&(_, column)| table.mostly(column, holds_sides)))
        .collect();
    // Beside the home and away sides, `winner_goes_to` and `loser_goes_to` are not a second pair of sides.
    let mut pairs = pairs.into_iter();
    pairs.next().filter(|first| pairs.next().is_none_or(|second| second[0].0 != first[0].0))
}

/// Gives the roles that are still wanted, and returns those that it gave. Where headings have named the sides, a column
/// with an unknown heading can become only the date, the time or the status, since missing those does the most harm.
pub fn guess(table: &Table, roles: &mut Roles) -> Vec<(Role, usize)> {
    let is_headed = shape(roles).is_some();
    let mut guessed = Vec::new();
    let mut offer =
        |roles: &mut Roles, role, column| guessed.extend(roles.offer(role, column).then_some((role, column)));
    let filled: Vec<_> = table.columns().collect();
    let is_open = |column: usize| !is_headed || table.headings[column].is_empty();
    let tests: [(Role, Test); 7] = [
        (Role::Date, |cell| {
            whole(cell).is_none_or(|n| n > 10_000_000) && date::parse(cell).is_some_and(|d| d.day != Day::NoYear)
        }),
        (Role::Time, |cell| cell.len() > 2 && cell.contains([':', 'h', 'm', 'M']) && begins_with_time(cell)),
        (Role::Status, status::is_known),
        (Role::Score, |cell| score::parse(cell).is_some() || status::is_unplayed(cell)),
        (Role::Group, is_group),
        (Role::Round, |cell| whole(cell).is_none() && Stage::parse(cell).is_some()),
        (Role::Sides, |cell| Line::parse(cell).is_some() || rows::is_heading(cell)),
    ];
    for (role, test) in tests.into_iter().filter(|&(role, _)| role != Role::Sides || !is_headed) {
        if !roles.wants(role) {
            continue;
        }
        let has_lines = |column| table.any(column, |cell| Line::parse(cell).is_some());
        let has_no_time =
            |column| !table.any(column, |cell| date::parse(cell).is_some_and(|date| date.clock.is_some()));
        let lacks_time = role == Role::Time && roles.get(Role::Date).is_some_and(has_no_time);
        let is_fit = |column: usize| match role {
            Role::Date => true,
            Role::Time => {
                is_open(column) || (lacks_time && !OTHER_TIMES.iter().any(|word| table.keys[column].contains(word)))
            }
            Role::Status => {
                table
                    .values(column)
                    .any(|cell| cell.len() > 2 && status::is_unfinished(cell) && !key(cell).starts_with("tb"))
                    && !table.any(column, |cell| score::parse(cell).is_some_and(|score| !score.pairs.is_empty()))
            }
            Role::Score => is_open(column) && !is_venue(table, column),
            _ => is_open(column),
        };
        let found = filled.iter().copied().find(|&c| roles.is_free(c) && table.mostly(c, test) && is_fit(c));
        if let Some(column) = found.filter(|&column| has_lines(column) == (role == Role::Sides)) {
            offer(roles, role, column);
        }
    }
    if let (None, &[column]) =
        (shape(roles), &filled.iter().copied().filter(|&c| roles.is_free(c)).collect::<Vec<_>>()[..])
    {
        let lines: Vec<_> = table.values(column).filter(|line| !rows::is_heading(line)).collect();
        if lines.iter().filter(|line| Line::parse_loosely(line).is_some()).count() * 3 > lines.len() * 2 {
            offer(roles, Role::Sides, column);
        }
    }
    if shape(roles).is_none() {
        let across = table.rows.iter().filter(|row| row.only().is_none()).count();
        let is_free_name = |&column: &usize| {
            roles.is_free(column) && table.mostly(column, holds_sides) && table.values(column).count() * 2 > across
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
    if let (Some(Shape::Two(pair)), false) = (shape(roles), roles.has(Role::Score) || roles.has(Role::HomeScore)) {
        let [home, away] = pair.map(|role| roles.get(role).unwrap_or_default());
        let is_goals = |&column: &usize| {
            let most = match headings::is_goals(&table.keys[column]) {
                true => u32::MAX,
                false if is_open(column) => UNHEADED_GOALS,
                false => return false,
            };
            let is_small = |cell: &str| whole(cell).is_some_and(|goals| goals <= most);
            column > home.min(away) && roles.is_free(column) && table.mostly(column, is_small)
        };
        // The scores stand in the same order as the sides.
        if let [one, other] = table.columns().filter(is_goals).collect::<Vec<_>>()[..] {
            offer(roles, Role::HomeScore, if home < away { one } else { other });
            offer(roles, Role::AwayScore, if home < away { other } else { one });
        }
    }
    guessed
}

/// Whether a cell is a time, perhaps with a remark after it, and not a match or a score that begins like one.
fn begins_with_time(cell: &str) -> bool {
    let has_remark = || Clock::leading(cell).is_some() && score::parse(cell).is_none() && Line::parse(cell).is_none();
    Clock::parse(cell).is_some() || (has_remark() && date::parse(cell).is_none())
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
