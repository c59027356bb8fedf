//! Cleans a cell of what its author could not see and did not mean.

use parlour_protocol::text::is_control;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::wording::shortened;

/// Longer cells are cut. No importer keeps this much, and a round or a date is parsed again for each row under it.
const CELL_CHARS: usize = 1_000;
/// How programs and people write that a cell is empty.
const BLANKS: [&str; 15] =
    ["NA", "N/A", "n/a", "#N/A", "NULL", "null", "\\N", "NaN", "nan", "-", "--", "–", "—", "not applicable", "<NA>"];

/// One line of text with single spaces, in composed form; empty for `NA` and its like.
pub fn clean(raw: &str) -> String {
    let raw = raw.trim();
    // `="5/1"` is how an export stops a spreadsheet from making a date of it.
    let raw = raw.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).unwrap_or(raw);
    let is_kept = |c: char| c.is_ascii_graphic() || shown(c) == Some(c);
    let is_tidy = raw.chars().all(is_kept) && !raw.contains("  ") && (raw.is_ascii() || is_nfc(raw));
    let text = if is_tidy {
        raw.trim().to_owned()
    } else {
        let visible: String = without_colour_codes(raw).chars().filter_map(shown).nfc().collect();
        visible.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    match text.len() {
        _ if BLANKS.contains(&text.as_str()) => String::new(),
        ..=CELL_CHARS => text,
        _ => shortened(&text, CELL_CHARS),
    }
}

fn shown(c: char) -> Option<char> {
    match c {
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        // Full-width letters and digits.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c).filter(|&c| !is_control(c)),
    }
}

fn without_colour_codes(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next().into_iter();
    let rest = parts.map(|part| part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';'));
    first.chain(rest.map(|part| part.strip_prefix('m').unwrap_or(part))).collect()
}
