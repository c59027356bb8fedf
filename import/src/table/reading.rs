//! Makes a table of a file: reads its rows, whatever its format, and sets its headings apart.

use std::collections::BTreeMap;

use parlour_protocol::{
    Refusal,
    import::latest::{Failure, Options},
};

use super::{Subject, Table, heading, records, text, workbook::Workbook};
use crate::{bad_file, file::File, roles::Roles, warnings::Warnings};

impl Table {
    pub fn read(file: File, options: &Options, subject: &Subject, warnings: &mut Warnings) -> Result<Self, Failure> {
        let mut table = Self::default();
        match table.fill(file, options, subject, warnings) {
            Ok(()) => Ok(table),
            Err(refusal) if table.sheets.is_empty() && table.headings.is_empty() => Err(refusal.into()),
            Err(refusal) => Err(table.failure(refusal, &Roles::default())),
        }
    }

    fn fill(
        &mut self,
        file: File,
        options: &Options,
        subject: &Subject,
        warnings: &mut Warnings,
    ) -> Result<(), Refusal> {
        let mut comma_widths = BTreeMap::new();
        match file {
            File::Workbook(bytes) => {
                self.rows = self.choose_sheet(Workbook::open(bytes)?, options, subject, warnings)?;
                self.find_headings(options, subject, warnings)?;
            }
            File::Text(text) => {
                text::Text { rows: self.rows, comma_widths } = text::read(&text)?;
                self.find_headings(options, subject, warnings)?;
            }
            File::Json(_, json) => {
                (self.headings, self.rows) = records::read(&json)?;
                self.set_width(self.headings.len());
            }
        }
        if self.rows.is_empty() {
            let below = if self.heading_row > 0 { " below its headings" } else { "" };
            return Err(bad_file(format!("The table has no rows{below}.")));
        }
        // An unquoted comma moves every later cell of its row under the wrong heading.
        let width = comma_widths.get(&self.heading_row).copied().unwrap_or(usize::MAX);
        match self.rows.iter().find(|row| row.cells.len() > width) {
            Some(row) => Err(bad_file(format!(
                "Row {} has {} cells under {width} headings. A cell that holds a comma needs quotation marks.",
                row.number,
                row.cells.len()
            ))),
            None => Ok(()),
        }
    }

    fn find_headings(&mut self, options: &Options, subject: &Subject, warnings: &mut Warnings) -> Result<(), Refusal> {
        let rows = &mut self.rows;
        let top: Vec<_> = rows.iter().take(heading::SEARCHED_ROWS).map(|row| (row.number, row.text())).collect();
        let headings = match options.heading_row {
            Some(0) => None,
            Some(number) => {
                let index = rows.iter().position(|row| row.number == number);
                let index =
                    index.ok_or_else(|| Refusal::bad_request(format!("`heading_row`: row {number} is empty.")))?;
                rows.drain(..=index).next_back()
            }
            None if heading::is_sideways(rows, subject) => {
                return Err(bad_file(
                    "The headings run down the first column. Turn the table so that they are its first row.",
                ));
            }
            None => {
                let index = heading::by_words(rows, subject).or_else(|| {
                    let index = heading::by_shape(rows, subject.is_value)?;
                    warnings.row(rows[index].number, "this was taken for the headings, though none of them is known.");
                    Some(index)
                });
                heading::split(rows, index, subject.is_value, warnings)
            }
        };
        let start = headings.as_ref().or(rows.first()).map_or(0, |row| row.number);
        self.titles = top.into_iter().filter(|&(number, _)| number < start).map(|(_, text)| text).collect();
        heading::trim(rows, headings.as_ref(), warnings);
        let width = rows.iter().chain(&headings).map(|row| row.cells.len()).max().unwrap_or(0);
        (self.heading_row, self.headings) = headings.map_or((0, Vec::new()), |row| (row.number, row.cells));
        self.set_width(width);
        Ok(())
    }
}
