//! Parses JSON within limits. They are checked first, since a parsed value takes many times the room of its text.

use parlour_protocol::Refusal;
use serde_json::Value;

use crate::bad_file;

const DEPTH: usize = 32;
/// Objects and lists. A match of the richest known format has about 25.
const CONTAINERS: usize = 100_000;
const VALUES: usize = 500_000;

/// None for a text that is not meant as JSON, even if it begins with a bracket, like `[1] Djokovic`.
pub fn parse(text: &str) -> Result<Option<Value>, Refusal> {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    let is_meant = match (marks.next(), marks.next()) {
        (Some('{'), _) | (Some('['), Some('{' | '[' | '"' | ']')) => true,
        (Some('['), _) => false,
        _ => return Ok(None),
    };
    match measure(text).map(|()| serde_json::from_str(text)) {
        Ok(Ok(json)) => Ok(Some(json)),
        _ if !is_meant => Ok(None),
        Ok(Err(error)) => Err(bad_file(format!("The file begins as JSON, but is not valid: {error}."))),
        Err(refusal) => Err(refusal),
    }
}

fn measure(text: &str) -> Result<(), Refusal> {
    let (mut depth, mut containers, mut values, mut is_quoted) = (0_usize, 0, 0, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match (byte, is_quoted) {
            (b'"', _) => is_quoted = !is_quoted,
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b'{', false) => (depth, containers) = (depth + 1, containers + 1),
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            (b',', false) => values += 1,
            _ => {}
        }
        if depth > DEPTH {
            return Err(Refusal::too_large(format!("JSON may be nested at most {DEPTH} deep.")));
        }
        if containers > CONTAINERS || values > VALUES {
            return Err(Refusal::too_large(format!(
                "JSON may have at most {CONTAINERS} objects and lists, and {VALUES} values."
            )));
        }
    }
    Ok(())
}
