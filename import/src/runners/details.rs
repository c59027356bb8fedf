//! Takes out of a list the lines that only describe runners: `Group A` above some, or `J: Paul Townend` under one.

use std::collections::{HashMap, HashSet};

use parlour_protocol::sweepstake::limits::INFO_CHARS;

use super::prices::is_price;
use crate::{
    notation::stage::is_group,
    table::{Row, Table},
    warnings::Warnings,
    wording::{quoted, shortened},
    words::{Words, key},
};

const LABEL_CHARS: usize = 12;
const PRICE: Words = Words("odds price sp");

/// Labels and their values, by the number of the runner's row.
pub type Details = HashMap<u32, Vec<(String, String)>>;

pub fn take(table: &mut Table, warnings: &mut Warnings) -> Details {
    let mut details = Details::new();
    take_groups(&mut table.rows, &mut details);
    take_labelled(&mut table.rows, &mut details, warnings);
    details
}

fn take_groups(rows: &mut Vec<Row>, details: &mut Details) {
    fn heading(row: &Row) -> Option<(&str, &str)> {
        let text = row.only()?.trim_end_matches(':');
        text.split_once(' ').filter(|(word, name)| is_group(text) || (key(word) == "pot" && name.len() == 1))
    }
    // Where no runner follows one of them, the groups may be the runners.
    let is_bare =
        |(index, row)| heading(row).is_some() && rows.get(index + 1).is_none_or(|next| heading(next).is_some());
    if rows.iter().enumerate().any(is_bare) {
        return;
    }
    let mut group = None;
    rows.retain(|row| match heading(row) {
        Some((word, name)) => {
            group = Some((shortened(word, LABEL_CHARS), shortened(name, INFO_CHARS)));
            false
        }
        None => {
            details.entry(row.number).or_default().extend(group.clone());
            true
        }
    });
}

fn labelled(row: &Row) -> Option<(&str, &str)> {
    let is_label =
        |label: &str| label.len() <= LABEL_CHARS && !key(label).is_empty() && label.chars().all(char::is_alphabetic);
    row.only()?.split_once(": ").filter(|(label, _)| is_label(label))
}

/// Lines such as `J: Paul Townend` are details only if their label recurs, and never twice under one runner. That rules
/// out a list in which each horse follows its member's name, as in `Ann: Many Clouds`.
fn take_labelled(rows: &mut Vec<Row>, details: &mut Details, warnings: &mut Warnings) {
    let mut counts = HashMap::<String, usize>::new();
    for (label, _) in rows.iter().filter_map(labelled) {
        *counts.entry(key(label)).or_default() += 1;
    }
    let label_of = |row: &Row| labelled(row).map(|(label, _)| key(label)).filter(|label| counts[label] > 1);
    let is_block = |block: &[Row]| block.iter().filter_map(label_of).collect::<HashSet<_>>().len() == block.len();
    let Some(first) = rows.iter().position(|row| label_of(row).is_some()) else { return };
    if first == 0 || labelled(&rows[first - 1]).is_some() || !rows.split(|row| label_of(row).is_none()).all(is_block) {
        return;
    }
    let example = quoted(rows[first].only().unwrap_or_default());
    warnings.row(
        rows[first].number,
        format_args!("{example} and lines like it were taken for details of the runner above."),
    );
    let mut runner = 0;
    rows.retain_mut(|row| {
        let Some((label, value)) = labelled(row).filter(|_| label_of(row).is_some()) else {
            if !row.only().is_some_and(is_price) {
                runner = row.number;
            }
            return true;
        };
        let (label, value) = (label.to_owned(), shortened(value, INFO_CHARS));
        match row.cells.last_mut().filter(|_| PRICE.has(&key(&label))) {
            Some(cell) => *cell = value,
            None => {
                details.entry(runner).or_default().push((label, value));
                return false;
            }
        }
        true
    });
}
