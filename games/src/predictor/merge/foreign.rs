//! Notices a file that is of another competition, whose matches would otherwise all be taken for new ones.

use std::collections::HashSet;

use parlour_protocol::predictor::latest::NameReading;

use super::{
    names::count_respelled,
    rows::{Row, is_league},
    when::DAY,
};

/// Longer than any break within a season.
const APART: i64 = 200 * DAY;
/// If the file or the pool has fewer sides than this, having none in common says little.
const TELLING_SIDES: usize = 8;

/// Why the file does not seem to be the pool's, as a sentence.
pub fn doubt(file: &[Row], pool: &[Row], readings: &[NameReading]) -> Option<String> {
    let reason = if is_far_apart(file, pool) {
        "its dates are far from the pool's"
    } else if has_other_sides(file, pool, readings) && !may_be_more_ties(file, pool) {
        "hardly any of its sides are the pool's"
    } else {
        return None;
    };
    Some(format!("This file seems to be of another competition or season: {reason}."))
}

fn is_far_apart(file: &[Row], pool: &[Row]) -> bool {
    let span = |rows: &[Row]| {
        let times = || rows.iter().filter_map(|row| Some(row.when?.instant()));
        times().min().zip(times().max())
    };
    span(file).zip(span(pool)).is_some_and(|(one, other)| one.0 - other.1 > APART || other.0 - one.1 > APART)
}

/// Whether the file could be a further day of a cup's early round, which has none of the sides of the day before.
fn may_be_more_ties(file: &[Row], pool: &[Row]) -> bool {
    let (is_dated, mut sides) = (|rows: &[Row]| rows.iter().any(|row| row.when.is_some()), HashSet::new());
    is_dated(file)
        && is_dated(pool)
        && !is_league(pool)
        && file.iter().flat_map(|row| row.names).flatten().all(|name| sides.insert(name))
}

fn has_other_sides<'a>(file: &[Row<'a>], pool: &[Row<'a>], readings: &[NameReading]) -> bool {
    let sides = |rows: &[Row<'a>]| rows.iter().flat_map(|row| row.names).flatten().collect::<HashSet<_>>();
    let (theirs, ours) = (sides(file), sides(pool));
    let shared = theirs.intersection(&ours).count() + count_respelled(readings);
    theirs.len().min(ours.len()) >= TELLING_SIDES && shared * 10 < theirs.len().min(ours.len())
}
