//! Works out how many sets a tennis file's matches are played over.

use parlour_protocol::predictor::Status;

use super::fixture::Fixture;
use crate::warnings::Warnings;

/// The most sets that it may take to win a match.
const MOST_SETS: u32 = 4;

/// Goes by the sets that most winners took, and drops the results that such a match cannot have.
pub fn best_of(fixtures: &mut [Fixture], warnings: &mut Warnings) -> Option<u32> {
    let played = || fixtures.iter().filter_map(Fixture::played);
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
            warnings.no_result(fixture.row, format_args!("{home}-{away} in sets cannot end a best of {best_of}"));
            fixture.result = None;
        }
    }
    Some(best_of)
}
