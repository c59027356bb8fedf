//! Reads a tournament's fixtures and results.
//!
//! The way of a file: `columns` gives the columns their roles, `fixture` reads each row, `order` sorts the matches,
//! `ties` links them, and `assemble` writes them as a config has them. A plain list of names goes to `draw` instead.

mod assemble;
mod columns;
mod draw;
mod fixture;
mod headings;
mod listing;
mod order;
mod outcome;
mod score;
mod side;
mod stage;
mod ties;

use columns::Shape;
use fixture::Fixture;
use outcome::Outcomes;
use parlour_protocol::{
    Refusal,
    import::{Failure, Matches, Options, Role},
    limits::MATCHES,
    predictor::{Sport, Status},
};

use crate::{
    bad_file, date,
    roles::Roles,
    table::{Subject, Table},
    warnings::Warnings,
};

const SUBJECT: Subject = Subject { is_heading: headings::is_heading, is_value };
/// The most sets that it may take to win a match.
const MOST_SETS: u32 = 4;

/// Reads the matches in a file's bytes, in playing order.
pub fn matches(bytes: &[u8], options: &Options) -> Result<Matches, Failure> {
    let (mut roles, mut warnings) = (Roles::default(), Warnings::default());
    let mut table = Table::read(bytes, options, &SUBJECT, &mut warnings)?;
    if let [column] = table.columns().collect::<Vec<_>>()[..]
        && table.values(column).all(|line| side::split_lead(line).0.is_empty() && date::parse(line).is_none())
    {
        table.unnumber(column);
    }
    match read(&table, options, &mut roles, &mut warnings) {
        Ok(found) => Ok(Matches { warnings: warnings.finish(), layout: table.layout(&roles), ..found }),
        Err(refusal) => Err(table.failure(refusal, &roles)),
    }
}

fn read(table: &Table, options: &Options, roles: &mut Roles, warnings: &mut Warnings) -> Result<Matches, Refusal> {
    let too_many = || Refusal::too_large(format!("A pool may have at most {MATCHES} matches."));
    // Leaves room for the lines between the matches, and for a draw's byes.
    if table.rows.len() > 2 * MATCHES {
        return Err(too_many());
    }
    roles.point(options, table)?;
    let mut found = Matches::default();
    found.matches = match (columns::find(table, roles, warnings)?, roles.get(Role::Name)) {
        (Shape::Draw, Some(column)) => draw::bracket(table, column, warnings)?,
        (shape, _) => {
            let outcomes = Outcomes::new(table, roles, options.order);
            let mut fixtures = fixture::read(table, roles, shape, &outcomes, options, warnings)?;
            order::arrange(&mut fixtures, warnings);
            found.sport = outcomes.sport;
            if found.sport == Some(Sport::Tennis) {
                found.best_of = best_of(&mut fixtures, warnings);
            }
            let ties = ties::infer(&mut fixtures, warnings);
            assemble::matches(&fixtures, &ties)
        }
    };
    match found.matches.len() {
        0 => Err(bad_file("No row holds a match.")),
        1..=MATCHES => Ok(found),
        _ => Err(too_many()),
    }
}

fn is_value(text: &str) -> bool {
    score::is_unplayed(text)
        || stage::Stage::parse(text).is_some()
        || date::parse(text).is_some()
        || side::Line::parse(text).is_some()
}

/// Goes by the sets that most winners took, and drops the results that such a match cannot have.
fn best_of(fixtures: &mut [Fixture], warnings: &mut Warnings) -> Option<u32> {
    let played =
        || fixtures.iter().filter_map(|fixture| fixture.result).filter(|result| result.status == Status::Played);
    let winners_with =
        |sets| played().filter(|result| result.score.is_some_and(|[home, away]| home.max(away) == sets)).count();
    let unfinished =
        || fixtures.iter().filter_map(|fixture| fixture.result?.score).flatten().max().filter(|&sets| sets > 1);
    let needed = match played().next() {
        Some(_) => (1..=MOST_SETS).max_by_key(|&sets| winners_with(sets))?,
        None => (unfinished()? + 1).min(MOST_SETS),
    };
    let best_of = needed * 2 - 1;
    for fixture in fixtures {
        let Some((status, [home, away])) = fixture.result.and_then(|result| Some((result.status, result.score?)))
        else {
            continue;
        };
        let is_finished = home.max(away) == needed && home != away;
        if !(is_finished || (status != Status::Played && home.max(away) < needed)) {
            warnings.row(
                fixture.row,
                format_args!(
                    "{home}-{away} in sets cannot end a best of {best_of}. The match was left without a result."
                ),
            );
            fixture.result = None;
        }
    }
    Some(best_of)
}
