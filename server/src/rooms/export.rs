//! A room's export, as CSV. Anyone with the link may ask for it, so it is made once for each change.

use bytes::Bytes;

use super::Room;

impl Room {
    /// None for a game that has no export.
    pub fn export(&self) -> Option<Bytes> {
        self.export.get_or_init(|| to_csv(&self.rules.export()?).map(Bytes::from)).clone()
    }
}

fn to_csv(rows: &[Vec<String>]) -> Option<Vec<u8>> {
    // Without the byte order mark, Excel reads anything beyond ASCII in the machine's own code page.
    let mark = if rows.iter().flatten().all(|cell| cell.is_ascii()) { "" } else { "\u{feff}" };
    let mut csv =
        csv::WriterBuilder::new().flexible(true).terminator(csv::Terminator::CRLF).from_writer(Vec::from(mark));
    for row in rows {
        csv.write_record(row.iter().map(|cell| as_text(cell))).ok()?;
    }
    csv.into_inner().ok()
}

/// Keeps a spreadsheet from running a cell as a formula.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start_matches(' ').starts_with(['=', '+', '-', '@', '\t', '\r']);
    let is_negative_number = cell.starts_with('-') && cell.parse::<i64>().is_ok();
    if is_formula && !is_negative_number { format!("'{cell}") } else { cell.to_owned() }
}
