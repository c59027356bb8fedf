//! Refusals that name a match or a question.

use parlour_protocol::{
    Refusal,
    predictor::{ID_CHARS, code},
};

/// An id as a message can show it, whatever was sent: cut short, escaped and in quotes.
pub(super) fn quoted(id: &str) -> String {
    format!("{:?}", id.chars().take(ID_CHARS).collect::<String>())
}

pub(super) fn no_such_match(id: &str) -> Refusal {
    Refusal::new(code::NO_SUCH_MATCH, format!("There is no match {}.", quoted(id)))
}

pub(super) fn impossible_score(id: &str, why: &str) -> Refusal {
    Refusal::new(code::IMPOSSIBLE_SCORE, format!("Match {}: {why}.", quoted(id)))
}
