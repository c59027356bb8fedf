//! Reads CSV, TSV and pasted text: finds the separator, and leaves the quoting to `csv`.

use std::{cmp::Reverse, collections::BTreeMap};

use csv::{Reader, ReaderBuilder, StringRecord};
use parlour_protocol::Refusal;

use super::grid::{Grid, Row};
use crate::{
    bad_file,
    notation::name::is_balanced,
    numbers::{is_thousands_mark, whole},
};

/// Where two fit equally well the earlier wins. The comma is last, since it may be a decimal comma.
const SEPARATORS: [u8; 4] = *b"\t;|,";
/// A separator that no text holds, with which each line is read as one cell.
const NO_SEPARATOR: u8 = 0x1f;
const SAMPLED_ROWS: usize = 200;

pub struct Text {
    pub rows: Vec<Row>,
    /// With commas between the cells: how many each line has, empty ones included, by row number.
    pub comma_widths: BTreeMap<u32, usize>,
}

pub fn read(text: &str) -> Result<Text, Refusal> {
    let (text, declared) = without_markup(text);
    let (text, separator) = match declared.or_else(|| separator(&text)) {
        // `csv` sees a quote only straight after a separator.
        Some(byte) => (text.replace(&format!("{} \"", char::from(byte)), &format!("{}\"", char::from(byte))), byte),
        None => aligned(&text).map_or((text, NO_SEPARATOR), |tabbed| (tabbed, b'\t')),
    };
    let (mut grid, mut comma_widths) = (Grid::default(), BTreeMap::new());
    let (mut reader, mut record) = (reader(&text, separator), StringRecord::new());
    loop {
        let start = reader.position().clone();
        if !reader.read_record(&mut record).map_err(|error| bad_file(format!("The file is not a table: {error}.")))? {
            return Ok(Text { rows: grid.rows, comma_widths });
        }
        let raw = text.get(start.byte() as usize..reader.position().byte() as usize).unwrap_or_default();
        let number = start.line() + raw.bytes().take_while(|&b| b == b'\n').count() as u64;
        for (column, cell) in record.iter().enumerate() {
            grid.put(number, column, cell)?;
        }
        let width = grid.rows.last().map_or(0, |row| row.cells.len());
        if raw.contains('"') && has_unclosed_quote(record.iter().take(width), raw) {
            return Err(bad_file(format!("Row {number}: a quotation mark is opened and not closed.")));
        }
        if let Some(row) = grid.rows.last().filter(|row| separator == b',' && u64::from(row.number) == number) {
            comma_widths.insert(row.number, record.len());
        }
    }
}

fn reader(text: &str, separator: u8) -> Reader<&[u8]> {
    ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes())
}

/// Whether a stray quote has made one of a row's cells swallow the lines below it. A cell that is meant to have
/// several lines stands between two quotes in `raw`, the row as it is written.
fn has_unclosed_quote<'a>(cells: impl Iterator<Item = &'a str>, raw: &str) -> bool {
    let mut of_several_lines = cells.filter(|cell| cell.trim_end().contains('\n'));
    let written = |cell: &str| format!("\"{}\"", cell.trim_end_matches(' ').replace('"', "\"\""));
    of_several_lines.try_fold(raw, |rest, cell| Some(rest.split_once(&written(cell))?.1)).is_none()
}

/// Empties the lines that are not part of the table, which keeps the rows' numbers, and reads Excel's `sep=;`.
fn without_markup(text: &str) -> (String, Option<u8>) {
    let (mut kept, mut declared) = (String::with_capacity(text.len() + 1), None);
    for (index, line) in text.lines().enumerate() {
        let bare = line.trim_matches([' ', '"', '\u{feff}']).as_bytes();
        let is_rule = bare.len() >= 3 && bare.iter().all(|b| b"|-:+= ".contains(b));
        match bare {
            [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator] if index == 0 => declared = Some(*separator),
            _ if is_rule || bare.starts_with(b"```") || line.trim().is_empty() => {}
            _ => kept.push_str(line),
        }
        kept.push('\n');
    }
    (kept, declared)
}

/// The separator that splits the most lines, and the most evenly.
fn separator(text: &str) -> Option<u8> {
    let fit = |separator: u8| {
        let rows: Vec<_> = reader(text, separator).into_records().flatten().take(SAMPLED_ROWS).collect();
        let split: Vec<_> = rows.iter().filter(|row| row.len() > 1).collect();
        let even = split.iter().map(|row| split.iter().filter(|other| other.len() == row.len()).count()).max()?;
        // Nobody writes `Tom,Dick` within a name, so even a few such lines make a table.
        let is_tight = |row: &&StringRecord| {
            !row[1].starts_with(' ')
                && (row[0].ends_with(char::is_alphabetic) || row[1].starts_with(char::is_alphabetic))
        };
        let is_in_brackets = split.iter().all(|row| !is_balanced(&row[0]));
        let is_likely = separator == b'\t' || split.iter().all(is_tight) || split.len() * 2 > rows.len();
        (is_likely && !(separator == b',' && (is_in_brackets || are_within_numbers(&rows))))
            .then_some(split.len() + even)
    };
    let fits = SEPARATORS.into_iter().filter_map(|separator| Some((Reverse(fit(separator)?), separator)));
    fits.min_by_key(|&(fit, _)| fit).map(|(_, separator)| separator)
}

/// Whether the lines are like `Many Clouds 26,0` or `Many Clouds +2,500`, and not like `Runner 1,26`.
fn are_within_numbers(rows: &[StringRecord]) -> bool {
    let stem = |row: &StringRecord| {
        let (name, units) = row[0].rsplit_once(' ')?;
        let is_decimal = whole(units).is_some() && row[1].len() <= 2 && whole(&row[1]).is_some();
        (row.len() == 2 && (is_decimal || is_thousands_mark(units, &row[1]))).then(|| name.to_owned())
    };
    let stems: Option<Vec<_>> = rows.iter().filter(|row| row.len() > 1).map(stem).collect();
    stems.is_some_and(|stems| stems.windows(2).all(|pair| pair[0] != pair[1]))
}

/// The text with tabs between its columns, if they are lined up with spaces.
fn aligned(text: &str) -> Option<String> {
    let lines = || text.lines().map(str::trim);
    let gapped = lines().filter(|line| line.contains("  ")).count();
    (gapped * 4 > lines().filter(|line| !line.is_empty()).count() * 3).then(|| {
        let tabbed = |line: &str| line.split("  ").filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\t");
        lines().map(tabbed).collect::<Vec<_>>().join("\n")
    })
}
