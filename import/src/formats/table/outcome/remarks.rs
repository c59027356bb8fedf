//! Reads what a row's remarks add to its score: that the match was stopped, or went to a shoot-out.

use parlour_protocol::{
    import::latest::Role,
    predictor::{Score, Status},
};

use super::Outcomes;
use crate::{
    formats::table::rows::MatchRow,
    notation::{shootout, status},
    table::Row,
    warnings::Warnings,
    wording::quoted,
};

impl Outcomes<'_> {
    /// How the row says that its match ended, unless by being played out.
    pub(super) fn stated_status(&self, row: &Row, has_score: bool, warnings: &mut Warnings) -> Option<Status> {
        let cell = self.roles.cell(row, Role::Status);
        if let Some(status) = status::ended(cell) {
            return Some(status).filter(|&status| status != Status::Played);
        }
        // Later in a remark the word may be about another match, as in `Replay of the abandoned tie`.
        let (status, is_first) = status::stopped_in(cell).filter(|_| has_score)?;
        let reading = if is_first { "was taken to mean" } else { "was not taken to mean" };
        warnings.row(row.number, format_args!("{} {reading} that this match was not played out.", quoted(cell)));
        is_first.then_some(status)
    }

    /// The shoot-out that a remark in any column tells of.
    pub(super) fn told_shootout(&self, found: &MatchRow, score: Score, warnings: &mut Warnings) -> Option<Score> {
        let cells = found.row.cells.iter().enumerate();
        let mut remarks = cells.filter(|&(column, _)| matches!(self.roles.of(column), None | Some(Role::Status)));
        let (_, remark) = remarks.find(|(_, cell)| cell.contains(' ') && shootout::is_mentioned(cell))?;
        let kicks = shootout::told(remark, &found.listed.sides);
        if kicks.is_none() && (score[0] == score[1] || remark.contains(|c: char| c.is_ascii_digit())) {
            let cause = "does not give one side's name and a score, so the match has no shoot-out.";
            warnings.row(found.row.number, format_args!("{} {cause}", quoted(remark)));
        }
        kicks
    }
}
