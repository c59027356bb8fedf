//! Tells a sport that counts points, such as rugby or basketball, from football.

use parlour_protocol::predictor::{HIGHEST_SCORE, latest::Sport};

use super::fixture::Fixture;
use crate::warnings::Warnings;

/// A total of both sides' scores that football reaches only in a rout, and sports with points in most matches.
const HIGH: u32 = 15;

/// `Points` if most scores are high, and else the `sport` that the file's format or headings suggest. In that case, a
/// result that is too high for it is dropped.
pub fn by_scores(sport: Option<Sport>, fixtures: &mut [Fixture], warnings: &mut Warnings) -> Option<Sport> {
    let scores: Vec<_> = fixtures.iter().filter_map(|fixture| fixture.result?.score).collect();
    let high = scores.iter().filter(|[home, away]| home + away >= HIGH).count();
    if sport != Some(Sport::Tennis) && 2 * high > scores.len() {
        return Some(Sport::Points);
    }
    for fixture in fixtures {
        let numbers = fixture.result.iter().flat_map(|result| [result.score, result.shootout]).flatten().flatten();
        if numbers.max() > Some(HIGHEST_SCORE) {
            warnings.no_result(fixture.row, format_args!("a score may be at most {HIGHEST_SCORE}"));
            fixture.result = None;
        }
    }
    sport
}
