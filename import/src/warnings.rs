//! Collects the doubts of one import, and keeps them few and short enough to read.

use std::fmt::Display;

const SHOWN: usize = 50;
const QUOTED_CHARS: usize = 60;

#[derive(Default)]
pub struct Warnings {
    shown: Vec<String>,
    more: usize,
}

impl Warnings {
    pub fn add(&mut self, sentence: impl Display) {
        if self.shown.len() < SHOWN {
            self.shown.push(sentence.to_string());
        } else {
            self.more += 1;
        }
    }

    pub fn row(&mut self, number: u32, cause: impl Display) {
        self.add(format_args!("Row {number}: {cause}"));
    }

    /// Warns of a name that is surely not what its author typed.
    pub fn check_name(&mut self, row: u32, name: &str) {
        if let Some(doubt) = doubt_about(name) {
            self.row(row, format_args!("{} {doubt}. Please check it.", quoted(name)));
        }
    }

    pub fn finish(mut self) -> Vec<String> {
        if self.more > 0 {
            self.shown.push(format!("There are {} more warnings.", self.more));
        }
        self.shown
    }
}

/// A cell's text as a message shows it.
pub fn quoted(text: &str) -> String {
    format!("“{}”", shortened(text, QUOTED_CHARS))
}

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

fn doubt_about(name: &str) -> Option<&'static str> {
    let is_garbled = |(one, next): (char, char)| matches!((one, next), ('Ã' | 'Â', '\u{a0}'..='\u{bf}') | ('â', '€'));
    if name.contains('\u{fffd}') || name.chars().zip(name.chars().skip(1)).any(is_garbled) {
        Some("holds a character that was damaged when the file was saved")
    } else if name.starts_with('#') && name.ends_with(['!', '?']) {
        Some("is a spreadsheet's error, and not a name")
    } else if name.contains("</") || name.contains("**") || name.contains("&amp;") {
        Some("seems to hold markup")
    } else {
        None
    }
}
