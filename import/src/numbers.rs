//! Reads the numbers in cells, as people and exports write them.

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

/// The number that a text ends in, and what stands before it: `M21` is `M` and 21.
pub fn trailing_number(text: &str) -> Option<(&str, u32)> {
    let stem = text.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((stem, text[stem.len()..].parse().ok()?))
}
