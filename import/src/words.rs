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

/// The number that a text ends in, and what stands before it: `M21` is `M` and 21.
pub fn trailing_number(text: &str) -> Option<(&str, u32)> {
    let stem = text.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((stem, text[stem.len()..].parse().ok()?))
}

/// The keys that mean one thing, the surest first, with spaces between them.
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

/// A whole number, also as `3.0` or `3e+00`, which is how some exports write every number.
pub fn whole(text: &str) -> Option<u32> {
    // `1,000` is not 1.
    let is_plain = text.starts_with(|c: char| c.is_ascii_digit()) && !text.ends_with(",000") && !text.ends_with(".000");
    let number: f64 = is_plain.then(|| text.replace(',', "."))?.parse().ok()?;
    (number.fract() == 0.0 && number <= f64::from(u32::MAX)).then_some(number as u32)
}

/// Whether a comma between these two texts could mark thousands, as in `Qatar 2,500/1`.
pub fn is_thousands_mark(before: &str, after: &str) -> bool {
    let stem = before.trim_end_matches(|c: char| c.is_ascii_digit());
    let units = &before[stem.len()..];
    let is_apart = !stem.ends_with(|c: char| c.is_alphabetic() || c == '/');
    is_apart
        && (1..=3).contains(&units.len())
        && !units.starts_with('0')
        && after.bytes().take_while(u8::is_ascii_digit).count() == 3
}

/// Whether this could name a runner or a side, as `Schalke 04` could and `25/1F` could not.
pub fn is_name(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    let fewest = if text.starts_with(|c: char| c.is_ascii_digit()) { 3 } else { 1 };
    letters >= fewest && !text.starts_with('/') && !text.contains("://")
}
