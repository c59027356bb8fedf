//! Builds a match's result from its parts, for every reader.

use parlour_protocol::predictor::{End, MatchResult, Score, Status};

use crate::warnings::Warnings;

/// A row's result; or none, with a warning that gives the cause.
pub fn checked(row: u32, result: Result<Option<MatchResult>, String>, warnings: &mut Warnings) -> Option<MatchResult> {
    result.unwrap_or_else(|cause| {
        warnings.no_result(row, cause);
        None
    })
}

/// The result of a match that ended by `status`, where the score alone tells who won a walkover.
pub fn ended(
    status: Status,
    score: Option<Score>,
    regular: Option<Score>,
    shootout: Option<Score>,
) -> Option<MatchResult> {
    let bare = MatchResult { status, ..MatchResult::default() };
    match status {
        Status::Played => score.map(|_| MatchResult { score, regular, shootout, ..bare }),
        Status::Walkover => Some(MatchResult { winner: score.and_then(End::ahead), ..bare }),
        Status::Retired => Some(MatchResult { score, ..bare }),
        Status::Void => Some(bare),
    }
}

/// `total` without `part`, unless that is more than there is.
pub fn less(total: Score, part: Score) -> Option<Score> {
    Some([total[0].checked_sub(part[0])?, total[1].checked_sub(part[1])?])
}

pub fn plus(one: Score, other: Score) -> Score {
    [one[0].saturating_add(other[0]), one[1].saturating_add(other[1])]
}
