//! Tells prose, code and logs from a list of names, which any text would else pass for.

use parlour_protocol::Refusal;

use super::{Row, Table};
use crate::{
    bad_file,
    numbers::whole,
    warnings::{Choice, Warnings},
    wording::quoted,
};

/// No word of a name is longer.
const WORD_CHARS: usize = 40;
/// A league table has at least a place, matches played, won and lost, and points.
const STANDINGS_COLUMNS: usize = 5;

impl Table {
    /// Refuses a table in which many rows hold something else where `column` should have a name.
    pub fn check_names(&self, column: usize, warnings: &mut Warnings) -> Result<(), Refusal> {
        // Without headings, the commas between the cells may be a sentence's own.
        let in_row = |row: &Row| {
            let text = row.text();
            let is_wrapped = row.filled().any(|cell| cell.split(' ').count() > 3) && is_mostly_small(&text, 6);
            (self.heading_row == 0 && (is_wrapped || is_sentence(&text))).then_some("sentences")
        };
        let odd = self.rows.iter().filter_map(|row| {
            let kind = unlike_a_name(row.get(column)).or_else(|| in_row(row));
            Some((row, kind?))
        });
        let odd: Vec<_> = odd.collect();
        let phrases: Vec<_> = self.rows.iter().filter(|row| is_phrase(row.get(column))).collect();
        if phrases.len() > 1 && phrases.len() * 3 > self.rows.len() {
            let message =
                format!("{} and others read like sentences, but were taken for names.", quoted(phrases[0].get(column)));
            warnings.guess(Choice::COLUMNS, &format!("name:{}", column + 1), phrases[0].number, message);
        }
        match odd.first().filter(|_| odd.len() * 3 > self.values(column).count()) {
            Some((row, kind)) => Err(bad_file(format!(
                "The file seems to hold {kind}, not a table or a list of names: row {} is {}. If these are names, point \
                 to their column.",
                row.number,
                quoted(row.get(column))
            ))),
            None => Ok(()),
        }
    }

    /// Refuses a league table as a draw, and doubts any list that has several columns of numbers beside its names.
    pub fn check_not_standings(&self, names: usize, warnings: &mut Warnings) -> Result<(), Refusal> {
        let counts = self.columns().filter(|&column| self.mostly(column, |cell| whole(cell).is_some())).count();
        if counts >= STANDINGS_COLUMNS {
            return Err(bad_file(
                "The file holds figures, as a league table does, and no matches. If its names are a draw, point to \
                 their column.",
            ));
        }
        if counts > 1 {
            let message = format!("No column holds an opponent, so {} was taken for a draw.", self.label(names));
            warnings.guess(Choice::COLUMNS, &format!("name:{}", names + 1), None, message);
        }
        Ok(())
    }
}

/// What a line is instead, if no runner or side would be called so.
fn unlike_a_name(line: &str) -> Option<&'static str> {
    let starts_with_digits = |word: &&str| word.trim_start_matches('[').starts_with(|c: char| c.is_ascii_digit());
    let is_stamp = |word: &str| word.matches(':').count() >= 2;
    if line.contains("://") {
        Some("web addresses")
    } else if line.split(' ').take(4).filter(starts_with_digits).any(is_stamp) {
        Some("a log")
    } else if is_setting(line) || is_code(line) {
        Some("code or settings")
    } else if line.split(' ').any(|word| word.is_ascii() && word.len() > WORD_CHARS) {
        Some("encoded data")
    } else {
        (line.starts_with("## ") || line.split(' ').count() > 12 || is_sentence(line)).then_some("sentences")
    }
}

/// `size=3` or `DTSTART:2027`, but not `Lane 1: Oak` or `Favourite: Oak`.
fn is_setting(line: &str) -> bool {
    line.split_once([':', '=']).is_some_and(|(name, value)| {
        let is_identifier = name.trim_end().chars().all(|c| c.is_ascii_alphanumeric() || "-_;.\"".contains(c));
        let is_label =
            name.starts_with(char::is_uppercase) && name.ends_with(char::is_lowercase) && value.starts_with(' ');
        !name.is_empty() && is_identifier && !is_label
    })
}

fn is_code(line: &str) -> bool {
    let has_mark = ["{", "}", "</", "()", "(\"", "('", "')", "\"]", " = ", "`"].iter().any(|mark| line.contains(mark));
    // `FROM runners`
    let is_keyword = |word: &str| word.len() > 3 && word.bytes().all(|b| b.is_ascii_uppercase());
    let is_query = line.split_once(' ').is_some_and(|(first, _)| is_keyword(first))
        && line.rsplit(' ').next().is_some_and(|last| last.len() > 2 && last.starts_with(char::is_lowercase));
    has_mark || is_query || line.starts_with('<') || line.ends_with([';', ':'])
}

/// Names have capitals, even those as long as `Ain't That A Shame!`.
fn is_sentence(text: &str) -> bool {
    is_mostly_small(text, 5) && text.ends_with(['.', '?', '!'])
}

/// Whether there are at least so many words, and most have no capital.
fn is_mostly_small(text: &str, fewest: usize) -> bool {
    let count = text.split(' ').count();
    count >= fewest && text.split(' ').filter(|word| word.starts_with(char::is_lowercase)).count() * 2 > count
}

/// `Fixtures are attached`, which may also be a name that was typed in haste.
fn is_phrase(text: &str) -> bool {
    let mut rest = text.split(' ').skip(1);
    text.starts_with(char::is_uppercase)
        && rest.clone().count() > 1
        && rest.all(|word| word.starts_with(char::is_lowercase))
}
