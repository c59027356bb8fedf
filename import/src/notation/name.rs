//! Spots a name that holds something else too, such as a price. That is the sign of a line that was split wrongly.

/// What is wrong with a name, as the rest of a sentence about it.
pub fn doubt_about(name: &str) -> Option<&'static str> {
    let is_garbled = |(one, next): (char, char)| matches!((one, next), ('Ã' | 'Â', '\u{a0}'..='\u{bf}') | ('â', '€'));
    if name.contains('\u{fffd}') || name.chars().zip(name.chars().skip(1)).any(is_garbled) {
        Some("holds a character that was damaged when the file was saved")
    } else if name.starts_with('#') && name.ends_with(['!', '?']) {
        Some("is a spreadsheet's error, and not a name")
    } else if name.contains("</") || name.contains("**") || name.contains("&amp;") {
        Some("seems to hold markup")
    } else if holds_figure(name) {
        Some("was taken for a name, but seems to hold a price, a time or a score")
    } else if !is_balanced(name) {
        Some("was taken for a name, but has half a pair of brackets")
    } else {
        None
    }
}

/// Whether every bracket has its partner.
pub fn is_balanced(text: &str) -> bool {
    text.matches(['(', '[']).count() == text.matches([')', ']']).count()
}

/// Whether a word is like `7/1`, `2-1`, `12.30`, `$8`, `+400`, `67'`, `17%` or `3pm`. A plain number may be a name's own.
pub fn holds_figure(text: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_figure = |word: &str| {
        let unsigned = word.trim_start_matches(['$', '£', '€', '+']);
        let rest = unsigned.trim_start_matches(is_digit);
        let is_pair =
            rest.strip_prefix(['/', '-', '–', ':', '.', ',', '+', 'h']).is_some_and(|r| r.starts_with(is_digit));
        let has_unit = ["'", "’", "′", "%", "am", "pm"].iter().any(|unit| rest.eq_ignore_ascii_case(unit));
        unsigned.starts_with(is_digit) && (unsigned.len() < word.len() || is_pair || has_unit)
    };
    text.split([' ', '(', ')', '[', ']']).any(|word| is_figure(word.trim_end_matches([',', ';'])))
}
