//! Chooses the columns that become a runner's `info`, and leaves out those that would give the result away.

use std::collections::HashSet;

use parlour_protocol::{
    sweepstake::limits::{INFO_FIELDS, RUNNER_NAME_CHARS},
    text::fold,
};

use crate::{
    numbers::whole,
    roles::Roles,
    table::Table,
    warnings::Warnings,
    wording::{listed, shortened},
    words::Words,
};

/// Headings of a runner's result.
pub const RESULTS: Words = Words(
    "pos position place placing placed finish finished finishpos finishingposition finalposition finpos fp result \
     results outcome winlose won winner platz platzierung ergebnis resultat arrivee resultado puesto posicion uitslag",
);
/// What follows from a result, in a table that has one.
pub const AFTERMATH: Words = Words(
    "btn ovrbtn beaten distbtn lengths margin time finishtime secs prize prizemoney payout rpr ts comment comments \
     notes status points rank ipmax ipmin iptradedvol",
);

/// The columns to offer as information, each with a label of its own; those that tell the runners apart come first.
pub fn columns(table: &Table, roles: &Roles, warnings: &mut Warnings) -> Vec<(usize, String)> {
    let result = table.columns().find(|&column| roles.is_free(column) && RESULTS.has(&table.keys[column]));
    let tells =
        |&column: &usize| RESULTS.has(&table.keys[column]) || (result.is_some() && AFTERMATH.has(&table.keys[column]));
    let (telling, mut offered): (Vec<_>, Vec<_>) = table.columns().filter(|&c| roles.is_free(c)).partition(tells);
    if let Some(result) = result {
        let labels = listed(telling.iter().map(|&column| table.label(column)));
        warnings.add(format_args!("Left out, so as not to give the result away: {labels}."));
        let places: Vec<_> = table.values(result).filter_map(whole).collect();
        if places.len() > 2 && places[0] == 1 && places.is_sorted() {
            warnings.add("The rows are in finishing order. Sort them if the members should not see it.");
        }
    }
    offered.sort_by_cached_key(|&column| table.is_constant(column) && table.values(column).count() == table.rows.len());
    if offered.len() > INFO_FIELDS {
        let labels = listed(offered.drain(INFO_FIELDS..).map(|column| table.label(column)));
        warnings.add(format_args!("Left out, since a runner may have {INFO_FIELDS} details at most: {labels}."));
    }
    let mut taken = HashSet::new();
    let labelled = |column: usize| {
        let label = match shortened(&table.headings[column], RUNNER_NAME_CHARS - 10) {
            heading if fold(&heading).is_empty() => format!("Column {}", column + 1),
            heading if !taken.insert(fold(&heading)) => format!("{heading} ({})", column + 1),
            heading => heading,
        };
        (column, label)
    };
    offered.into_iter().map(labelled).collect()
}
