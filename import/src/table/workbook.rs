//! Reads xlsx. The archive is measured before it is parsed, and a sheet is read cell by cell, so that neither a file
//! that unpacks to gigabytes nor a cell in a far corner can fill memory.

use std::{
    fmt::Display,
    io::{self, Cursor, Read},
};

use calamine::{Reader, SheetType, SheetVisible, Style, Xlsx};
use parlour_protocol::{Refusal, limits::UNPACKED_BYTES};
use zip::ZipArchive;

use super::{
    cell::clean,
    grid::{Grid, Row},
    shown::Shown,
};
use crate::{bad_file, file::wrong_kind, wording::shortened};

const SHEETS: usize = 256;
/// Other documents are zip archives too. Each is told by a file that it holds.
const OTHER_ARCHIVES: [(&str, &str); 5] = [
    ("word/document.xml", "a Word document"),
    ("ppt/presentation.xml", "a PowerPoint presentation"),
    ("content.xml", "an OpenDocument file, such as ods"),
    ("xl/workbook.bin", "a binary xlsb workbook"),
    ("Index/Document.iwa", "a Numbers or Pages document"),
];

pub struct Workbook<'a>(Xlsx<Cursor<&'a [u8]>>);

impl<'a> Workbook<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Refusal> {
        measure(bytes)?;
        let book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        if book.sheets_metadata().len() > SHEETS {
            return Err(Refusal::too_large(format!("A workbook may have at most {SHEETS} sheets.")));
        }
        Ok(Self(book))
    }

    /// The visible sheets: each one's name as it is shown, and as it is stored.
    pub fn sheets(&self) -> Vec<(String, String)> {
        let sheets = self.0.sheets_metadata().iter();
        let shown = sheets.filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
        shown.map(|sheet| (clean(&sheet.name), sheet.name.clone())).collect()
    }

    pub fn rows(&mut self, sheet: &str) -> Result<Vec<Row>, Refusal> {
        let mut cells = self.0.worksheet_cells_reader(sheet).map_err(damaged)?;
        let mut grid = Grid::default();
        let code = |style: &Style| Shown::by(style.number_format.as_ref().map_or("", |format| &format.format_code));
        let formats: Vec<_> = cells.styles().iter().map(code).collect();
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let text = formats.get(style).copied().unwrap_or_default().text(cell.get_value());
            grid.put(u64::from(row) + 1, column as usize, &text)?;
        }
        Ok(grid.rows)
    }
}

fn damaged(error: impl Display) -> Refusal {
    let cause = shortened(&clean(&error.to_string()), 120);
    bad_file(format!("The file is not a readable xlsx workbook ({cause}). Save it again as xlsx or CSV."))
}

/// Refuses at once by the sizes that the archive declares, then counts the bytes, since it may lie.
fn measure(bytes: &[u8]) -> Result<(), Refusal> {
    let too_large = || Refusal::too_large(format!("The workbook unpacks to more than {} MiB.", UNPACKED_BYTES >> 20));
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.decompressed_size().is_some_and(|size| size > UNPACKED_BYTES as u128) {
        return Err(too_large());
    }
    if let Some((_, kind)) = OTHER_ARCHIVES.iter().find(|(part, _)| archive.index_for_name(part).is_some()) {
        return Err(wrong_kind(kind));
    }
    let mut left = UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}
