//! Tells what a file is from its contents, and refuses by name whatever no reader takes.

mod decode;
mod json;

use parlour_protocol::{Refusal, limits::IMPORT_BYTES};
use serde_json::Value;

use crate::{bad_file, warnings::Warnings};

/// How files of other kinds begin, in lower case.
const OPENINGS: [(&[u8], &str); 8] = [
    (b"%pdf", "a PDF document"),
    (b"\x89png", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"gif8", "a picture"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"sqlite format 3", "a database"),
    (b"{\\rtf", "an RTF document"),
    (b"\xd0\xcf\x11\xe0", "an old xls workbook or Word document, or one with a password"),
];
/// How texts of other kinds begin. These are looked for after decoding, and below any blank lines.
const TEXT_OPENINGS: [(&str, &str); 7] = [
    ("<!doctype", "a web page"),
    ("<html", "a web page"),
    ("<table", "a web page"),
    ("<?xml", "XML"),
    ("begin:vcard", "an address book"),
    ("#!/", "a script"),
    ("mime-version:", "an e-mail or a saved web page"),
];

pub enum File<'a> {
    Workbook(&'a [u8]),
    /// The parsed value and its text. Only the text keeps the keys in their order, which a table's columns follow.
    Json(Value, String),
    Text(String),
}

impl<'a> File<'a> {
    pub fn open(bytes: &'a [u8], warnings: &mut Warnings) -> Result<Self, Refusal> {
        if bytes.len() > IMPORT_BYTES {
            return Err(Refusal::too_large(format!("A file may have at most {} MiB.", IMPORT_BYTES >> 20)));
        }
        if bytes.starts_with(b"PK\x03\x04") {
            return Ok(Self::Workbook(bytes));
        }
        if let Some((_, kind)) = OPENINGS.iter().find(|(opening, _)| begins(bytes, opening)) {
            return Err(wrong_kind(kind));
        }
        let text = decode::text(bytes, warnings)?;
        let body = unfenced(&text);
        if let Some((_, kind)) = TEXT_OPENINGS.iter().find(|(opening, _)| begins(body.as_bytes(), opening.as_bytes())) {
            return Err(wrong_kind(kind));
        }
        let body = below_comments(body);
        let json = json::parse(body)?.map(|json| Self::Json(json, body.to_owned()));
        Ok(json.unwrap_or(Self::Text(text)))
    }
}

/// The refusal of a file that is `kind`, such as "a picture".
pub fn wrong_kind(kind: &str) -> Refusal {
    bad_file(format!("The file is {kind}. Save it as CSV or xlsx, or paste its table as text."))
}

fn begins(bytes: &[u8], opening: &[u8]) -> bool {
    bytes.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening))
}

/// The text without the Markdown fence in which a chat shows code.
fn unfenced(text: &str) -> &str {
    let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\0' | '\u{1a}'));
    let inner = text.strip_prefix("```").and_then(|rest| rest.split_once('\n')?.1.strip_suffix("```"));
    inner.map_or(text, str::trim)
}

/// JSON has no comments, but whoever saves it may put a note above it.
fn below_comments(mut text: &str) -> &str {
    while let Some((_, rest)) =
        text.split_once('\n').filter(|(line, _)| line.starts_with("//") || line.starts_with('#'))
    {
        text = rest.trim_start();
    }
    text
}
