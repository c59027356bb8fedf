//! Splits a typed list, with lines such as `1. Many Clouds (25/1)`, into a column of names and one of odds.

use std::collections::HashSet;

use parlour_protocol::import::latest::{NameNumbers, Options};

use super::prices::is_price;
use crate::{
    notation::name::{holds_figure, is_balanced},
    numbers::{is_thousands_mark, whole},
    table::{Row, Table},
    warnings::{Choice, Warnings},
    wording::listed,
    words::is_name,
};

const NAME_NUMBERS: Choice =
    Choice("name_numbers", &[("drop", "They are odds"), ("keep", "They are part of the names")]);
/// The most words in a price, as in `25 to 1 fav`.
const PRICE_WORDS: usize = 4;

pub fn into_columns(table: &mut Table, options: &Options, warnings: &mut Warnings) {
    if let ([row], 0) = (&table.rows[..], table.heading_row)
        && row.filled().count() > 1
        && row.filled().all(|cell| is_name(cell) && !is_price(cell))
    {
        warnings.row(row.number, "this is the only row, so each of its cells was taken for a runner.");
        table.rows = row.filled().map(|name| Row { number: row.number, cells: vec![name.to_owned()] }).collect();
        table.set_width(1);
    }
    let [column] = table.columns().collect::<Vec<_>>()[..] else { return };
    join_price_lines(table, column);
    table.unnumber(column);
    let splits = splits(table, column);
    // A bare number may end a name, as in `Schalke 04` or `Runner 7`: it is odds only where every line has a price.
    let names: HashSet<_> = splits.iter().flatten().map(|split| &split.name).collect();
    let is_usual = splits.len() > 2 && names.len() == splits.len();
    let all_priced = options.name_numbers.map_or(is_usual, |given| given == NameNumbers::Drop);
    if all_priced && options.name_numbers.is_none() && splits.iter().flatten().all(|split| split.is_bare) {
        warnings.guess(NAME_NUMBERS, "drop", None, "The number at the end of each line was taken for decimal odds.");
    }
    let has_two = |split: &Option<Split>| split.iter().flat_map(|split| &split.note).any(|note| holds_price(note));
    let doubled: Vec<_> = table.rows.iter().zip(&splits).filter(|(_, split)| has_two(split)).collect();
    if !doubled.is_empty() {
        let rows = listed(doubled.into_iter().map(|(row, _)| format!("row {}", row.number)));
        warnings.add(format_args!("There is more than one price in {rows}, and the first was taken."));
    }
    for (row, split) in table.rows.iter_mut().zip(splits) {
        if let Some(split) = split.filter(|split| all_priced || !split.is_bare) {
            row.cells.truncate(column);
            row.cells.extend([split.name, split.price].into_iter().chain(split.note));
        }
    }
    if let Some(width) = table.rows.iter().map(|row| row.cells.len()).max().filter(|&width| width > column + 1) {
        table.set_width(width);
        table.keys.splice(column..column + 2, ["name", "odds"].map(String::from));
    }
}

/// Whether the note has a word that can only be a price. `11-9` does not count, since it may be a weight.
fn holds_price(note: &str) -> bool {
    note.split([' ', '(', ')', ',']).any(|word| word.contains(['/', '.', '$', '+']) && is_price(word))
}

/// Each line's name and price. A price is looked for at the end, unless most lines have a plainer one further in, or
/// that would leave one in the name.
fn splits(table: &Table, column: usize) -> Vec<Option<Split>> {
    let both = |line: &str| {
        let last = split(line);
        let is_clean = |split: &Split| !holds_figure(&split.name) && is_balanced(&split.name);
        if last.as_ref().is_some_and(|last| !is_clean(last))
            && let Some(inner) = split_within(line).filter(is_clean)
        {
            return (Some(inner.clone()), Some(inner));
        }
        let inner = split_within(line).filter(|_| last.as_ref().is_none_or(|last| whole(&last.price).is_some()));
        (inner, last)
    };
    let all: Vec<_> = table.rows.iter().map(|row| both(row.get(column))).collect();
    let is_within = all.iter().filter(|(inner, _)| inner.is_some()).count() * 2 >= all.len();
    all.into_iter().map(|(inner, last)| inner.filter(|_| is_within).or(last)).collect()
}

/// Reads `Morning Tide 4-1 (12)` or `4/1 Morning Tide`, by the first word that can only be a price.
fn split_within(line: &str) -> Option<Split> {
    let words: Vec<_> = line.split(' ').take(40).collect();
    let bare = |at: usize| words[at].trim_matches(['(', ')', '[', ']', ',', ';', ':', '@']);
    let is_plain = |&at: &usize| {
        !bare(at).chars().all(|c| c.is_ascii_digit() || c == '.' && words[at].ends_with('.')) && is_price(bare(at))
    };
    // Where a weight such as `11-9` comes before `25/1`, the fraction is the price.
    let plain = || (0..words.len()).filter(is_plain);
    let at = plain().find(|&at| bare(at).contains('/')).or_else(|| plain().next())?;
    let tidy = |words: &[&str]| words.join(" ").trim_matches([' ', ',', '-', '–', '—', ':', '@', '=', ';']).to_owned();
    let (before, after) = (tidy(&words[..at]), tidy(&words[at + 1..]));
    let (name, note) =
        if at == 0 { (after, None) } else { (before, Some(Some(after).filter(|note| !note.is_empty())?)) };
    is_name(&name).then(|| Split { name, price: bare(at).to_owned(), note, is_bare: false })
}

/// A list copied from a bookmaker's page has each price on a line of its own, under its runner.
fn join_price_lines(table: &mut Table, column: usize) {
    let mut has_joined = false;
    table.rows.dedup_by(|row, above| {
        let joins = !has_joined
            && is_price(row.get(column))
            && is_name(above.get(column))
            && split(above.get(column)).is_none_or(|split| split.is_bare);
        if joins {
            above.cells[column] = format!("{}: {}", above.get(column), row.get(column));
        }
        has_joined = joins;
        joins
    });
}

#[derive(Clone)]
struct Split {
    name: String,
    price: String,
    /// What follows the price.
    note: Option<String>,
    /// A whole number with only a space before it.
    is_bare: bool,
}

fn split(line: &str) -> Option<Split> {
    let starts = line.rmatch_indices([' ', ',', '(', '@', ';']).map(|(at, _)| at).take(PRICE_WORDS + 1);
    starts.collect::<Vec<_>>().into_iter().rev().find_map(|at| {
        let (before, after) = line.split_at(at);
        let name = before.trim_end_matches([' ', ',', '-', '–', '—', ':', '@', '=', ';']);
        let price = after[1..].trim_start_matches(['(', '[']).trim_end_matches([')', ']']).trim();
        // `Runner 7 - 25` is not at 7-25, and in `Runner 7,25/1` the comma comes after the name.
        let straddles = price.contains(" - ")
            || price.contains("- ")
            || (price.contains('/')
                && price.split_once(',').is_some_and(|(units, rest)| !is_thousands_mark(units, rest)))
            || (after.starts_with(',') && is_thousands_mark(before, &after[1..]));
        let is_bare = whole(price).is_some() && !price.contains(['.', ',']) && after.starts_with(' ') && name == before;
        let is_year = is_bare && matches!(whole(price), Some(1900..2100));
        (is_name(name) && is_price(price) && !straddles && !is_year).then(|| Split {
            name: name.into(),
            price: price.into(),
            note: None,
            is_bare,
        })
    })
}
