//! Turns bytes into text, once for every reader.
//!
//! The encoding is chosen here because released callers may send UTF-16 without a byte-order mark. `chardetng`,
//! `chardet` and `charset-normalizer-rs` never detect that. `compact-enc-det` often misses it, and garbles a long UTF-8
//! file whose first accent comes late.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use parlour_protocol::Refusal;

use super::wrong_kind;
use crate::warnings::Warnings;

/// The text, with each line ending in `\n`.
pub fn text(bytes: &[u8], warnings: &mut Warnings) -> Result<String, Refusal> {
    let zeros = |offset| bytes.iter().skip(offset).step_by(2).filter(|&&b| b == 0).count();
    let encoding = match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding,
        None if zeros(1) * 4 > bytes.len() => UTF_16LE,
        None if zeros(0) * 4 > bytes.len() => UTF_16BE,
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None => WINDOWS_1252,
    };
    let (text, ..) = encoding.decode(bytes);
    let controls = text.chars().filter(|&c| c.is_control() && !c.is_whitespace() && c != '\u{1b}').count();
    if controls > 2 && controls * 25 > text.len() {
        return Err(wrong_kind("not text"));
    }
    if encoding == WINDOWS_1252 {
        warnings.add("The file is not UTF-8, so it was read as Windows-1252. Check the names with accents.");
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
