//! Checks on what people type, shared by accounts and games.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

/// The form in which two names are compared: the same whatever their case, spacing or Unicode form.
pub fn fold(name: &str) -> String {
    let visible = name.chars().filter(|&c| !is_invisible(c));
    let folded: String = if name.is_ascii() {
        // The same, without Unicode's tables, which would be most of the cost of a large draw.
        visible.map(|c| c.to_ascii_lowercase()).collect()
    } else {
        visible.nfkd().default_case_fold().nfkc().default_case_fold().nfc().collect()
    };
    folded.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Trims one line of text, such as a name or a title, and checks that it is safe to show and no longer than `most`
/// characters. The error is a sentence about `what`, as in "The title".
pub fn line(what: &str, text: &str, most: usize) -> Result<String, String> {
    checked(what, text, most, is_control)
}

/// The same as [`line`] for text that may hold line breaks and tabs.
pub fn paragraphs(what: &str, text: &str, most: usize) -> Result<String, String> {
    checked(what, text, most, |c| is_control(c) && !matches!(c, '\n' | '\r' | '\t'))
}

/// Whether a name has three characters that can be seen, or two that are each a word or a syllable, as in 李明.
pub fn is_long_enough_for_a_name(name: &str) -> bool {
    // Folding drops invisible characters, but also spells some letters out, as ß with two.
    [name, &fold(name)].into_iter().all(|form| match form.chars().count() {
        0 | 1 => false,
        2 => form.chars().all(is_syllabic),
        _ => true,
    })
}

/// Ideographs, kana and Hangul syllables.
fn is_syllabic(c: char) -> bool {
    matches!(c,
        '\u{3005}' | '\u{3041}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ac00}'..='\u{d7a3}'
        | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}

/// Whether a character would act on a terminal or reorder the text around it, instead of being shown.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

fn checked(what: &str, text: &str, most: usize, refused: impl Fn(char) -> bool) -> Result<String, String> {
    let text: String = text.trim().nfc().collect();
    if let Some(c) = text.chars().find(|&c| refused(c)) {
        return Err(format!("{what} holds the control character U+{:04X}; please take it out.", u32::from(c)));
    }
    if text.chars().count() > most {
        return Err(format!("{what} may have at most {most} characters."));
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_fold_together_across_case_spacing_and_unicode_form() {
        for (one, other) in
            [("Zoë", "ZOE\u{308}"), ("ada  l", " Ada L "), ("Straße", "STRASSE"), ("ａda", "a\u{200b}da")]
        {
            assert_eq!(fold(one), fold(other));
        }
        assert_ne!(fold("Zoë"), fold("Zoe"));
    }

    #[test]
    fn two_ideographs_or_syllables_are_a_name_and_two_letters_are_not() {
        for name in ["李明", "민준", "ゆい", "𠮷田", "Ada"] {
            assert!(is_long_enough_for_a_name(name), "{name}");
        }
        for name in ["李", "Jo", "ßa", "李\u{200b}", "a\u{200b}b", "李a"] {
            assert!(!is_long_enough_for_a_name(name), "{name}");
        }
    }

    #[test]
    fn a_line_is_trimmed_and_measured_in_characters() {
        assert_eq!(line("The name", " e\u{301}éé ", 3).unwrap(), "ééé");
        assert_eq!(line("The name", "abcd", 3).unwrap_err(), "The name may have at most 3 characters.");
    }

    #[test]
    fn control_characters_are_refused_by_name() {
        for text in ["a\0b", "a\u{1b}[2J", "a\nb", "a\u{202e}b"] {
            assert!(line("The name", text, 32).unwrap_err().contains("control character U+"));
        }
        assert_eq!(paragraphs("The intro", "a\nb", 32).unwrap(), "a\nb");
    }
}
