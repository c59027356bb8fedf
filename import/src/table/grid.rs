//! The filled rows of one sheet or text, within limits that keep a hostile file from filling memory.

use parlour_protocol::Refusal;

use super::cell::clean;

const LAST_ROW: u64 = 100_000;
const FILLED_ROWS: usize = 10_000;
pub const COLUMNS: usize = 500;
const CELLS: usize = 500_000;
/// A workbook can repeat one long text in every cell at no cost to its own size.
const TEXT_BYTES: usize = 8 << 20;

#[derive(Clone, Debug)]
pub struct Row {
    /// As a spreadsheet or an editor numbers it.
    pub number: u32,
    /// Ends with a filled cell.
    pub cells: Vec<String>,
}

impl Row {
    pub fn get(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cell of a column that the table may not have.
    pub fn at(&self, column: Option<usize>) -> &str {
        column.map_or("", |column| self.get(column))
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// The filled cells, with spaces between them.
    pub fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(" ")
    }

    /// The text of a row that has one filled cell.
    pub fn only(&self) -> Option<&str> {
        let (last, others) = self.cells.split_last()?;
        others.iter().rev().all(String::is_empty).then_some(last)
    }
}

#[derive(Default)]
pub struct Grid {
    pub rows: Vec<Row>,
    cells: usize,
    text_bytes: usize,
}

impl Grid {
    /// Rows count from 1 and come in order; columns count from 0.
    pub fn put(&mut self, number: u64, column: usize, raw: &str) -> Result<(), Refusal> {
        if raw.is_empty() {
            return Ok(());
        }
        self.text_bytes += raw.len();
        if self.text_bytes > TEXT_BYTES {
            return Err(Refusal::too_large(format!("The table holds more than {} MiB of text.", TEXT_BYTES >> 20)));
        }
        let text = clean(raw);
        if text.is_empty() {
            return Ok(());
        }
        if number > LAST_ROW || column >= COLUMNS {
            return Err(Refusal::too_large(format!(
                "Row {number}, column {} is filled; a table must lie within {LAST_ROW} rows and {COLUMNS} columns.",
                column + 1
            )));
        }
        let mut row = match self.rows.pop_if(|row| u64::from(row.number) == number) {
            Some(row) => row,
            None => Row { number: number as u32, cells: Vec::new() },
        };
        if column >= row.cells.len() {
            self.cells += column + 1 - row.cells.len();
            row.cells.resize(column + 1, String::new());
        }
        row.cells[column] = text;
        self.rows.push(row);
        if self.rows.len() > FILLED_ROWS || self.cells > CELLS {
            return Err(Refusal::too_large(format!("A table may have at most {FILLED_ROWS} rows and {CELLS} cells.")));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_very_long_cell_is_cut_short() {
        let mut grid = Grid::default();
        grid.put(1, 0, &"é".repeat(5_000)).unwrap();
        assert_eq!(grid.rows[0].get(0), format!("{}…", "é".repeat(999)));
    }
}
