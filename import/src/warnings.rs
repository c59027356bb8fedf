//! Collects the doubts of one import, and keeps them few and short enough to read.

use std::fmt::Display;

use parlour_protocol::import::latest::{Answer, Guess};

use crate::{
    notation::name,
    wording::{listed, quoted},
};

const SHOWN: usize = 50;
const NAMED_ROWS: usize = 20;

/// An option that settles one kind of guess: its name, and each of its values with a label for people.
#[derive(Clone, Copy)]
pub struct Choice(pub &'static str, pub &'static [(&'static str, &'static str)]);

impl Choice {
    pub const COLUMNS: Self = Self("columns", &[]);
    pub const ZONE: Self = Self("zone", &[]);
    pub const ORDER: Self = Self("order", &[("day_first", "Day first"), ("month_first", "Month first")]);
}

#[derive(Default)]
pub struct Warnings {
    shown: Vec<String>,
    more: usize,
    /// Each guess with the number of rows that it bears on. Rows with the same option and value share one guess.
    guesses: Vec<(Guess, usize)>,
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

    pub fn no_result(&mut self, row: u32, cause: impl Display) {
        self.row(row, format_args!("{cause}. The match was left without a result."));
    }

    pub fn not_a_match(&mut self, row: u32, text: &str) {
        self.row(row, format_args!("{} is not a match, and was left out.", quoted(text)));
    }

    pub fn unknown_zone(&mut self, row: u32, name: &str) {
        let message = format!("the zone {} is not known, so the time was read as if it named none.", quoted(name));
        self.guess(Choice::ZONE, "", row, message);
    }

    /// Warns of what follows a match on its line, if anything does.
    pub fn unread(&mut self, row: u32, text: &str) {
        if !text.is_empty() {
            self.row(row, format_args!("{} was not understood, and was left out.", quoted(text)));
        }
    }

    /// Warns of a name that is surely not what its author typed.
    pub fn check_name(&mut self, row: u32, name: &str) {
        if let Some(doubt) = name::doubt_about(name) {
            self.row(row, format_args!("{} {doubt}. Please check it.", quoted(name)));
        }
    }

    /// Reports that `assumed` was taken for `choice`. Later rows with the same guess join the first, whose message stands.
    pub fn guess(&mut self, choice: Choice, assumed: &str, row: impl Into<Option<u32>>, message: impl Display) {
        self.doubt(choice, Some(assumed), row.into(), message);
    }

    /// Reports that something was left out until `choice` is given.
    pub fn ask(&mut self, choice: Choice, row: u32, message: impl Display) {
        self.doubt(choice, None, Some(row), message);
    }

    fn doubt(
        &mut self,
        Choice(option, values): Choice,
        assumed: Option<&str>,
        row: Option<u32>,
        message: impl Display,
    ) {
        let is_same = |guess: &Guess| guess.option == option && guess.assumed.as_deref() == assumed;
        if let Some((guess, count)) = self.guesses.iter_mut().find(|(guess, _)| is_same(guess)) {
            if let Some(row) = row.filter(|row| !guess.rows.contains(row)) {
                *count += 1;
                guess.rows.extend((guess.rows.len() < NAMED_ROWS).then_some(row));
            }
            return;
        }
        let answer = |&(value, label): &(&str, &str)| {
            let mut answer = Answer::default();
            (answer.value, answer.label) = (value.to_owned(), label.to_owned());
            answer
        };
        let mut guess = Guess::default();
        guess.rows.extend(row);
        guess.message = row.map_or_else(|| message.to_string(), |row| format!("Row {row}: {message}"));
        (guess.option, guess.assumed) = (option.to_owned(), assumed.map(str::to_owned));
        guess.answers = values.iter().map(answer).collect();
        self.guesses.push((guess, 1));
    }

    /// Every warning as a sentence, with the guesses first; and the guesses as data.
    pub fn finish(mut self) -> (Vec<String>, Vec<Guess>) {
        if self.more > 0 {
            self.shown.push(format!("There are {} more warnings.", self.more));
        }
        let with_rows = |(mut guess, count): (Guess, usize)| {
            let others = match guess.rows.get(1..).unwrap_or_default() {
                [] => return guess,
                [other] => format!("row {other}"),
                others if count <= 7 => format!("rows {}", listed(others.iter().map(u32::to_string))),
                _ => format!("{} more rows", count - 1),
            };
            guess.message += &format!(" The same goes for {others}.");
            guess
        };
        let guesses: Vec<_> = self.guesses.into_iter().map(with_rows).collect();
        (guesses.iter().map(with_option).chain(self.shown).collect(), guesses)
    }
}

/// A guess as a sentence that names its option, for a caller who reads only the warnings.
fn with_option(Guess { message, option, assumed, answers, .. }: &Guess) -> String {
    let others = answers.iter().filter(|answer| Some(&answer.value) != assumed.as_ref());
    let mut ways: Vec<_> = others.map(|answer| format!("`{option}={}`", answer.value)).collect();
    if ways.is_empty() {
        ways.push(format!("`{option}`"));
    }
    format!("{message} To {} that, give {}.", if assumed.is_some() { "change" } else { "answer" }, ways.join(" or "))
}
