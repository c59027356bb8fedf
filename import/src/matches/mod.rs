//! Reads a tournament's fixtures and results.
//!
//! The way of a file: its format's reader gives a listing, `fixture` settles each match's sides and time, `order` sorts
//! the matches, `legs` and `ties` link them, and `assemble` writes them as a config has them. A plain list of names
//! goes to `draw` instead.

mod assemble;
mod draw;
mod fixture;
mod knockout;
mod legs;
mod names;
mod order;
mod references;
mod sets;
mod sport;
mod ties;
mod trimmings;

use fixture::Fixture;
use parlour_protocol::{
    Refusal,
    import::latest::{Failure, Matches, Options, SpeaksOf},
    limits::MATCHES,
    predictor::latest::Sport,
};

use crate::{
    bad_file,
    file::File,
    formats::{
        Format, Listing,
        table::{self, Contents},
    },
    roles::Roles,
    warnings::Warnings,
};

/// Reads the matches in a file's bytes, in playing order.
pub fn matches(bytes: &[u8], options: &Options) -> Result<Matches, Failure> {
    let mut warnings = Warnings::default();
    let file = File::open(bytes, &mut warnings)?;
    let mut found = match Format::recognise(&file) {
        Some(format) => arranged(format.read(options, &mut warnings)?, options, &mut warnings)?,
        None => from_table(file, options, &mut warnings)?,
    };
    (found.warnings, found.guesses) = warnings.finish();
    Ok(found)
}

fn from_table(file: File, options: &Options, warnings: &mut Warnings) -> Result<Matches, Failure> {
    let (table, mut roles) = (table::open(file, options, warnings)?, Roles::default());
    let found = table::read(&table, &mut roles, options, warnings).and_then(|contents| match contents {
        Contents::Matches(listing) => arranged(listing, options, warnings),
        Contents::Draw(column) => {
            let mut found = Matches::default();
            found.matches = draw::bracket(&table, column, options, warnings)?;
            found.made_up_ids = found.matches.iter().map(|game| game.id.clone()).collect();
            counted(found)
        }
    });
    let mut found = found.map_err(|refusal| table.failure(refusal, &roles))?;
    found.layout = table.layout(&roles);
    Ok(found)
}

fn arranged(listing: Listing, options: &Options, warnings: &mut Warnings) -> Result<Matches, Refusal> {
    let (mut found, has_room_for) = (Matches::default(), listing.speaks_of);
    found.sport = listing.sport;
    let mut fixtures;
    (fixtures, found.zone) = fixture::read(listing, options, warnings)?;
    found.sport = sport::by_scores(found.sport, &mut fixtures, warnings);
    order::arrange(&mut fixtures, options, warnings);
    if found.sport == Some(Sport::Tennis) {
        found.best_of = sets::best_of(&mut fixtures, warnings);
    }
    let first_legs = legs::pair(&mut fixtures, options, warnings);
    let ties = ties::infer(&mut fixtures, &first_legs, options, warnings);
    found.away_goals = legs::away_goals(&fixtures, &first_legs);
    found.speaks_of = speaks_of(&fixtures, has_room_for);
    (found.matches, found.made_up_ids) = assemble::matches(&fixtures, &ties);
    let ids = found.matches.iter().map(|game| game.id.clone());
    found.progress = ids.zip(&fixtures).filter_map(|(id, fixture)| Some((id, fixture.progress?))).collect();
    counted(found)
}

fn counted(found: Matches) -> Result<Matches, Refusal> {
    match found.matches.len() {
        0 => Err(bad_file("No row holds a match.")),
        1..=MATCHES => Ok(found),
        _ => Err(Listing::too_long()),
    }
}

/// What the format has room for, and whatever any match has.
fn speaks_of(fixtures: &[Fixture], mut speaks: SpeaksOf) -> SpeaksOf {
    speaks.home = !fixtures.iter().any(|fixture| fixture.is_winner_first);
    for fixture in fixtures {
        speaks.results |= fixture.result.is_some();
        speaks.shootouts |= fixture.result.is_some_and(|result| result.shootout.is_some());
        speaks.regular |= fixture.result.is_some_and(|result| result.regular.is_some());
        speaks.dates |= fixture.when.date.is_some();
        speaks.times |= fixture.when.starts_at.is_some();
        speaks.groups |= fixture.group.is_some();
        speaks.rounds |= !fixture.round.is_empty();
    }
    speaks
}
