//! Tells a table's headings from the titles above them and from its data, and drops the rows that are neither.

use super::{Subject, grid::Row};
use crate::{
    warnings::Warnings,
    wording::quoted,
    words::{Words, key},
};

/// How far down the headings may be.
pub const SEARCHED_ROWS: usize = 30;
const TOTAL: Words = Words("total totals grandtotal sum summe gesamt totale totaal totaux suma somme");

/// The key of a heading, without a remark such as `(UTC)`.
pub fn heading_key(heading: &str) -> String {
    key(heading.split(['(', '[']).find(|part| !part.is_empty()).unwrap_or_default())
}

/// The index of the row with the most known headings.
pub fn by_words(rows: &[Row], subject: &Subject) -> Option<usize> {
    let widest = rows.iter().map(|row| row.filled().count()).max()?;
    let score = |index: usize| {
        let (row, above) = (&rows[index], &rows[..index]);
        let below = |column| rows.get(index + 1).map_or("", |next| next.get(column));
        let is_known = |&(column, cell): &(usize, &String)| {
            (subject.is_heading)(&heading_key(cell)) && !in_series(cell, below(column))
        };
        let known = row.cells.iter().enumerate().filter(is_known).count();
        let filled = row.filled().count();
        let numbers = row.filled().filter(|cell| cell.starts_with(|c: char| c.is_ascii_digit())).count();
        // One known word may well be a name, so it counts only where nothing above it looks like data.
        let is_first = above.iter().all(|title| title.filled().count() < filled) || (widest == 1 && index < 3);
        let is_wide = filled > 1 || widest == 1 || rows.len() == 1;
        (is_wide && known > numbers && (known > 1 || (is_first && !row.filled().any(subject.is_value))))
            .then_some((known, filled))
    };
    (0..rows.len().min(SEARCHED_ROWS))
        .rev()
        .filter_map(|index| Some((score(index)?, index)))
        .max_by_key(|found| found.0)
        .map(|found| found.1)
}

/// Whether the headings run down the first column, with one runner or match in each of the others.
pub fn is_sideways(rows: &[Row], subject: &Subject) -> bool {
    let is_headed = |row: &Row| (subject.is_heading)(&heading_key(row.get(0))) && row.cells.len() > rows.len();
    rows.len() > 1 && rows.iter().all(is_headed)
}

/// Whether two cells differ only in their last word. `Team 1` above `Team 3` is a team's name, and not a heading.
fn in_series(cell: &str, below: &str) -> bool {
    match (cell.rsplit_once(' '), below.rsplit_once(' ')) {
        (Some((stem, last)), Some((stem_below, _))) => stem == stem_below && last.len() == 1,
        _ => false,
    }
}

/// The index of a row of unknown headings: words alone, over a column of numbers.
pub fn by_shape(rows: &[Row], is_value: fn(&str) -> bool) -> Option<usize> {
    let has_digit = |cell: &str| cell.contains(|c: char| c.is_ascii_digit());
    let index = rows.iter().position(|row| row.filled().count() > 1)?;
    let (row, body) = (&rows[index], &rows[index + 1..]);
    let over_numbers = |(column, cell): (usize, &String)| {
        let numbers = body.iter().filter(|row| row.get(column).starts_with(|c: char| c.is_ascii_digit())).count();
        !cell.is_empty() && numbers * 2 > body.len()
    };
    let is_words = !row.filled().any(|cell| has_digit(cell) || is_value(cell));
    (index < SEARCHED_ROWS && is_words && row.cells.iter().enumerate().any(over_numbers)).then_some(index)
}

/// Drops what stands above the data: the headings at `index` with their titles, or else titles alone.
pub fn split(
    rows: &mut Vec<Row>,
    index: Option<usize>,
    is_value: fn(&str) -> bool,
    warnings: &mut Warnings,
) -> Option<Row> {
    let count = index.unwrap_or_else(|| titles(rows, is_value));
    let width = index.map_or(0, |index| rows[index].filled().count());
    // Only a row as wide as the table could have been data.
    for title in rows.drain(..count).filter(|title| title.filled().count() >= width) {
        warnings.row(title.number, format_args!("{} was taken for a title and left out.", quoted(&title.text())));
    }
    index.map(|_| rows.remove(0))
}

/// How many rows at the top of a list without headings are titles: those that begin with `#` or end with a colon, and
/// then one more if the list's only blank line follows it.
fn titles(rows: &[Row], is_value: fn(&str) -> bool) -> usize {
    let is_remark = |row: &&Row| row.only().is_some_and(|text| text.starts_with("# ") || text.ends_with(':'));
    let remarks = rows.iter().take_while(is_remark).count();
    let gaps: Vec<_> = (remarks + 1..rows.len()).filter(|&at| rows[at].number > rows[at - 1].number + 1).collect();
    match gaps[..] {
        [gap]
            if gap == remarks + 1
                && rows.len() > gap + 1
                && rows[remarks].only().is_some_and(|text| !is_value(text)) =>
        {
            gap
        }
        _ => remarks,
    }
}

/// Drops the headings where a new page repeats them, and a last row of totals.
pub fn trim(rows: &mut Vec<Row>, headings: Option<&Row>, warnings: &mut Warnings) {
    rows.retain(|row| headings.is_none_or(|headings| headings.cells != row.cells));
    let is_total = |row: &mut Row| {
        let words: Vec<_> = row.filled().filter(|cell| cell.contains(char::is_alphabetic)).collect();
        matches!(words[..], [word] if TOTAL.has(&key(word)))
    };
    if let Some(total) = rows.pop_if(is_total) {
        warnings.row(total.number, "this was taken for a row of totals and left out.");
    }
}
