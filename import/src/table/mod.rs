//! The one table reader: any file or pasted text in, clean headings and rows out.

mod cell;
mod grid;
mod heading;
mod numbering;
mod plausibility;
mod reading;
mod records;
mod sheets;
mod shown;
mod text;
mod workbook;

use std::collections::HashSet;

pub use cell::clean;
pub use grid::Row;
use parlour_protocol::{
    Refusal,
    import::{Column, Failure, Layout},
};

use crate::{
    roles::Roles,
    wording::{quoted, shortened},
    words::is_name,
};

/// How many cells of a table are tested for each role, so that a wide table costs no more than a narrow one.
const TESTED_CELLS: usize = 4_000;
/// However wide the table, this many cells of each column are tested.
const TESTED_IN_COLUMN: usize = 15;
const SAMPLES: usize = 3;
const SAMPLE_CHARS: usize = 60;

/// What an importer knows, by which the reader finds the sheet and the headings.
pub struct Subject {
    /// Takes a heading's key.
    pub is_heading: fn(&str) -> bool,
    /// Whether a text is data, such as `evens` or `Semi-finals`, that would else pass for a heading or a title.
    pub is_value: fn(&str) -> bool,
}

#[derive(Default)]
pub struct Table {
    pub rows: Vec<Row>,
    /// One for each column; empty where it has none.
    pub headings: Vec<String>,
    /// The headings in the form in which they are compared.
    pub keys: Vec<String>,
    /// 0 without headings.
    pub heading_row: u32,
    /// The text of the rows above the headings.
    pub titles: Vec<String>,
    sheets: Vec<String>,
    sheet: Option<String>,
}

impl Table {
    pub fn set_width(&mut self, width: usize) {
        self.headings.resize(width, String::new());
        self.keys = self.headings.iter().map(|text| heading::heading_key(text)).collect();
    }

    /// The columns that hold anything.
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        (0..self.headings.len()).filter(|&column| self.values(column).next().is_some())
    }

    /// A column's filled cells.
    pub fn values(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.get(column)).filter(|cell| !cell.is_empty())
    }

    /// Whether more than half of a column's filled cells pass the test. A large table is sampled. A cell that is alone
    /// in its row, such as a round's title, counts only if the column has no others.
    pub fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        let beside_others = self.rows.iter().filter(|row| !row.get(column).is_empty() && row.only().is_none());
        let mut cells: Vec<_> = beside_others.map(|row| row.get(column)).collect();
        if cells.is_empty() {
            cells.extend(self.values(column));
        }
        let tested = self.spread(cells);
        let (mut to_pass, mut to_fail) = (tested.len() / 2 + 1, tested.len().div_ceil(2));
        for cell in tested {
            *(if test(cell) { &mut to_pass } else { &mut to_fail }) -= 1;
            if to_pass == 0 || to_fail == 0 {
                break;
            }
        }
        to_pass == 0
    }

    /// Whether any of a column's filled cells passes the test. A large table is sampled.
    pub fn any(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        self.spread(self.values(column).collect()).any(test)
    }

    /// How many cells of one column are tested.
    fn share(&self) -> usize {
        (TESTED_CELLS / self.headings.len().max(1)).max(TESTED_IN_COLUMN)
    }

    /// All of a column's cells, or in a large table as many as its share, evenly spread.
    fn spread<'a>(&self, cells: Vec<&'a str>) -> impl ExactSizeIterator<Item = &'a str> + use<'a> {
        let step = cells.len().div_ceil(self.share());
        // The step is odd, so that both kinds of row are sampled where two kinds alternate.
        cells.into_iter().step_by(step | 1)
    }

    pub fn holds_names(&self, column: usize) -> bool {
        self.mostly(column, is_name)
    }

    /// Whether most of a column's cells differ, going by its first rows.
    pub fn varies(&self, column: usize) -> bool {
        let first: Vec<_> = self.values(column).take(self.share()).collect();
        first.iter().collect::<HashSet<_>>().len() * 2 > first.len()
    }

    pub fn is_constant(&self, column: usize) -> bool {
        let mut values = self.values(column);
        values.next().is_some_and(|first| values.all(|other| other == first))
    }

    pub fn distinct(&self, column: usize) -> usize {
        self.values(column).collect::<HashSet<_>>().len()
    }

    /// A column as a message names it.
    pub fn label(&self, column: usize) -> String {
        match self.headings[column].as_str() {
            "" => format!("column {}", column + 1),
            heading if self.headings.iter().filter(|other| *other == heading).count() > 1 => {
                format!("{} (column {})", quoted(heading), column + 1)
            }
            heading => quoted(heading),
        }
    }

    pub fn layout(&self, roles: &Roles) -> Layout {
        let column = |(index, heading): (usize, &String)| {
            let mut seen = HashSet::new();
            let samples = self.values(index).filter(|cell| seen.insert(*cell)).take(SAMPLES);
            Column {
                number: index as u32 + 1,
                heading: shortened(heading, SAMPLE_CHARS),
                samples: samples.map(|cell| shortened(cell, SAMPLE_CHARS)).collect(),
                role: roles.of(index),
            }
        };
        let columns = self.headings.iter().enumerate().map(column).collect();
        Layout { sheets: self.sheets.clone(), sheet: self.sheet.clone(), heading_row: self.heading_row, columns }
    }

    /// A refusal with what the organiser needs to try again.
    pub fn failure(&self, refusal: Refusal, roles: &Roles) -> Failure {
        Failure { refusal, layout: Some(Box::new(self.layout(roles))) }
    }
}
