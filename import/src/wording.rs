//! Puts a file's own text into messages, cut to a length that can be read.

const QUOTED_CHARS: usize = 60;

/// A cell's text as a message shows it.
pub fn quoted(text: &str) -> String {
    format!("“{}”", shortened(text, QUOTED_CHARS))
}

/// The text, or as much of it as fits in `most` characters with an ellipsis.
pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().nth(most).is_none() {
        text.to_owned()
    } else {
        text.chars().take(most - 1).chain(['…']).collect()
    }
}

/// The first few of `items`, as "a, b and c".
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    if items.len() > 7 {
        let rest = items.split_off(6);
        items.push(format!("{} more", rest.len()));
    }
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}
