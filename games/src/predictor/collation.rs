//! Names without case or accents, for sorting and comparing sides.

use parlour_protocol::text;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// A whole name without case or accents, including the strokes that Unicode does not treat as accents.
pub(super) fn alphabetical(name: &str) -> String {
    let mut key = String::with_capacity(name.len());
    for letter in text::fold(name).nfd().filter(|&c| !is_combining_mark(c)) {
        match letter {
            'æ' => key.push_str("ae"),
            'œ' => key.push_str("oe"),
            'þ' => key.push_str("th"),
            'đ' | 'ð' => key.push('d'),
            'ħ' => key.push('h'),
            'ı' => key.push('i'),
            'ł' => key.push('l'),
            'ø' => key.push('o'),
            plain => key.push(plain),
        }
    }
    key
}

/// The words of a text, without case, accents or punctuation.
pub(super) fn words(text: &str) -> Vec<String> {
    alphabetical(text).split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).map(str::to_owned).collect()
}
