//! Looks at a field as a whole, for what no single row shows: that it is a list of matches, or that its odds are
//! other figures.

use parlour_protocol::{Refusal, sweepstake::NewRunner};

use crate::{
    bad_file,
    notation::line::Line,
    table::Table,
    warnings::{Choice, Warnings},
};

/// The chances in a bookmaker's market add up to at most `MARKET`, plus `MARKET_PER_RUNNER` for each runner, and never
/// to more than `FULLEST_MARKET`.
const MARKET: f64 = 1.25;
const MARKET_PER_RUNNER: f64 = 0.03;
const FULLEST_MARKET: f64 = 2.0;

pub fn refuse_matches(table: &Table, names: usize) -> Result<(), Refusal> {
    if table.mostly(names, |name| Line::parse(name).is_some_and(|line| line.is_versus)) {
        return Err(bad_file(
            "The file is a list of matches, and not a list of runners. If these are names, point to their column.",
        ));
    }
    Ok(())
}

/// Doubts the odds in `column` if they cannot be one market's, as weights such as `11-9` cannot.
pub fn doubt_market(runners: &[NewRunner], column: usize, warnings: &mut Warnings) {
    let chances: f64 = runners.iter().filter_map(|runner| runner.decimal).map(f64::recip).sum();
    if chances > (MARKET + MARKET_PER_RUNNER * runners.len() as f64).min(FULLEST_MARKET) {
        let message = format!(
            "The figures that were taken for odds give chances that add up to {:.0}%, so they may be something else, such as weights.",
            chances * 100.0
        );
        warnings.guess(Choice::COLUMNS, &format!("odds:{}", column + 1), None, message);
    }
}
