//! Reads xlsx. The archive is measured before it is parsed, and a sheet is read cell by cell, so that neither a file
//! that unpacks to gigabytes nor a cell in a far corner can fill memory.

use std::{
    fmt::Display,
    io::{self, Cursor, Read},
};

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};
use parlour_protocol::{Refusal, limits::UNPACKED_BYTES};
use zip::ZipArchive;

use super::{
    cell::clean,
    grid::{Grid, Row},
};
use crate::bad_file;

const SHEETS: usize = 256;

pub struct Workbook<'a>(Xlsx<Cursor<&'a [u8]>>);

impl<'a> Workbook<'a> {
    /// None if the bytes are not a workbook of any kind.
    pub fn open(bytes: &'a [u8]) -> Result<Option<Self>, Refusal> {
        if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(bad_file("This is an old xls workbook, or one with a password. Save it as xlsx or CSV."));
        }
        if !bytes.starts_with(b"PK\x03\x04") {
            return Ok(None);
        }
        measure(bytes)?;
        let book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        if book.sheets_metadata().len() > SHEETS {
            return Err(Refusal::too_large(format!("A workbook may have at most {SHEETS} sheets.")));
        }
        Ok(Some(Self(book)))
    }

    /// The names of the sheets that a person who opens it sees, each with the name to read it by.
    pub fn sheets(&self) -> Vec<(String, String)> {
        let sheets = self.0.sheets_metadata().iter();
        let shown = sheets.filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
        shown.map(|sheet| (clean(&sheet.name), sheet.name.clone())).collect()
    }

    pub fn rows(&mut self, sheet: &str) -> Result<Vec<Row>, Refusal> {
        let mut cells = self.0.worksheet_cells_reader(sheet).map_err(damaged)?;
        let mut grid = Grid::default();
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            grid.put(u64::from(row) + 1, column as usize, &text_of(cell.get_value()))?;
        }
        Ok(grid.rows)
    }
}

fn damaged(error: impl Display) -> Refusal {
    let cause = crate::warnings::shortened(&clean(&error.to_string()), 120);
    bad_file(format!("The file is not a readable xlsx workbook ({cause}). Save it again as xlsx or CSV."))
}

/// Refuses at once by the sizes that the archive declares, then counts the bytes, since it may lie.
fn measure(bytes: &[u8]) -> Result<(), Refusal> {
    let too_large = || Refusal::too_large(format!("The workbook unpacks to more than {} MiB.", UNPACKED_BYTES >> 20));
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.decompressed_size().is_some_and(|size| size > UNPACKED_BYTES as u128) {
        return Err(too_large());
    }
    let mut left = UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

fn text_of(value: &DataRef) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::Int(number) => number.to_string(),
        // A spreadsheet shows 15 digits, which hides what arithmetic leaves, as in 4.300000000000001.
        DataRef::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        DataRef::Bool(truth) => truth.to_string(),
        DataRef::DateTime(moment) => moment_text(moment),
        DataRef::Error(error) => error.to_string(),
    }
}

/// Spells a date or a time in the one way that cannot be misread.
fn moment_text(moment: &ExcelDateTime) -> String {
    let days = moment.as_f64();
    if !(0.0..2_958_465.0).contains(&days) {
        return days.to_string();
    }
    if days < 1.0 || moment.is_duration() {
        let minutes = (days * 1440.0).round() as u64;
        return format!("{:02}:{:02}", minutes / 60, minutes % 60);
    }
    match moment.to_ymd_hms_milli() {
        (year, month, day, 0, 0, ..) => format!("{year:04}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, second, milli) => {
            format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}.{milli:03}")
        }
    }
}
