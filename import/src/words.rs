//! Compares headings and keywords whatever their case, accents, spacing or punctuation.

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

/// Lower case without accents.
pub fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut plain = String::with_capacity(text.len());
    let mut push = |c: char| match c {
        'ß' | 'ẞ' => plain.push_str("ss"),
        _ if c.is_ascii() => plain.push(c.to_ascii_lowercase()),
        _ if is_combining_mark(c) => {}
        _ => plain.extend(c.to_lowercase()),
    };
    text.chars().for_each(|c| decompose_compatible(c, &mut push));
    plain
}

/// Only the letters and digits, so that `Home Team`, `HOME_TEAM` and `homeTeam` are all `hometeam`.
pub fn key(text: &str) -> String {
    let mut key = plain(text);
    key.retain(|c| c.is_alphanumeric() || c == '#');
    key
}

/// The runs of letters.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// A list of keywords that mean the same, as [`key`] writes them, with spaces between them. The most certain is first.
#[derive(Clone, Copy)]
pub struct Words(pub &'static str);

impl Words {
    pub fn iter(self) -> impl Iterator<Item = &'static str> {
        self.0.split_ascii_whitespace()
    }

    pub fn rank(self, key: &str) -> Option<usize> {
        self.position(key, |word| word == key)
    }

    /// Whether any of the words begins with `start`.
    pub fn has_start(self, start: &str) -> bool {
        self.position(start, |word| word.starts_with(start)).is_some()
    }

    pub fn has(self, key: &str) -> bool {
        self.rank(key).is_some()
    }

    /// The first word that passes `test`, which only a word that holds `part` can. Most texts are no keyword, and one
    /// search of the whole list shows that many times faster than splitting it.
    fn position(self, part: &str, test: impl Fn(&str) -> bool) -> Option<usize> {
        if self.0.contains(part) { self.iter().position(test) } else { None }
    }
}

/// Whether this could name a runner or a side, as `Schalke 04` could and `25/1F` could not.
pub fn is_name(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    let fewest = if text.starts_with(|c: char| c.is_ascii_digit()) { 3 } else { 1 };
    letters >= fewest && !text.starts_with('/') && !text.contains("://")
}
