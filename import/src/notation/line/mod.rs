//! Splits a whole match that is written on one line into its sides and its score.

mod around;
mod loose;

pub use around::split_lead;
use around::{split_remark, split_shootout, split_tail};

use super::{name::is_balanced, score, shootout, status};
use crate::{
    date::Clock,
    words::{Words, is_name, key},
};

const VERSUS: Words = Words("v vs versus x gegen contre contra tegen");
const BEAT: Words = Words("d def bt beat beats defeated");
const WON: Words = Words("win wins won");
const MOST_WORDS: usize = 40;
/// As in `4-2 pen. 1-1 a.e.t. (1-1, 0-1)`, with room to spare.
const SCORE_WORDS: usize = 9;

/// Who the side that is written first is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum First {
    #[default]
    Home,
    Away,
    Winner,
}

#[derive(Default)]
pub struct Line {
    /// In the order in which they are written, as the score is.
    pub sides: [String; 2],
    /// Or the word that says why there is none, such as `postponed`.
    pub score: String,
    /// The date, the time or both, wherever in the line they stand.
    pub when: String,
    pub first: First,
    /// What follows the match and was not understood.
    pub unread: String,
    /// Whether a word such as `v` joins the sides. A dash or `at` may join any two things.
    pub is_versus: bool,
}

impl Line {
    /// Reads `Arsenal v Chelsea`, `Arsenal - Chelsea 2-1`, `Arsenal 2-1 (1-0) Chelsea`, `Chelsea @ Arsenal` or
    /// `Djokovic d. Federer 6-4 6-4`, perhaps with a date before or after it, `@ Wembley` or `(postponed)`.
    pub fn parse(cell: &str) -> Option<Self> {
        if !cell.contains(' ') {
            return None;
        }
        let with_shootout = |(before, remark): (&str, &str)| {
            let mut line = Self::without_shootout(before).filter(|line| !line.score.is_empty())?;
            match shootout::told(remark, &line.sides) {
                Some([one, other]) => line.score += &format!(" ({one}-{other} pens)"),
                None => remark.clone_into(&mut line.unread),
            }
            Some(line)
        };
        split_shootout(cell).and_then(with_shootout).or_else(|| Self::without_shootout(cell))
    }

    fn without_shootout(cell: &str) -> Option<Self> {
        let (lead, rest) = split_lead(cell);
        let words: Vec<_> = rest.split(' ').take(MOST_WORDS).collect();
        let (words, remark) = split_remark(&words);
        let mut line = Self::placed(words)?;
        let (side, tail, unread) = split_tail(&line.sides[1]);
        line.unread += unread;
        (line.when, line.sides[1]) = (format!("{lead} {tail} {}", line.when).trim().to_owned(), side.to_owned());
        line.score = remark.map_or(line.score, str::to_owned);
        Some(line)
    }

    /// Reads a line in which `@` may come before the ground or before the home side.
    fn placed(words: &[&str]) -> Option<Self> {
        let Some(at) = words.iter().position(|word| matches!(*word, "@" | "at")) else { return Self::of(words) };
        // `at 3pm` is no ground.
        if words[at..].iter().any(|word| is_score(word)) || Clock::parse(&words[at + 1..].join(" ")).is_some() {
            Self::of(words)
        } else {
            let before_ground = |line: Self| {
                let ground = words[at..].join(" ");
                let (_, when, unread) = split_tail(&ground);
                Self { when: format!("{} {when}", line.when), unread: unread.to_owned(), ..line }
            };
            Self::of(&words[..at]).map(before_ground).or_else(|| Self::of(words))
        }
        .or_else(|| Self::joined(&words[..at], "", &words[at + 1..], First::Away))
    }

    fn of(words: &[&str]) -> Option<Self> {
        let inner = || 1..words.len().saturating_sub(1);
        let joins = |kind: Words, word: &str| {
            word.len() < 10 && (word.contains(char::is_lowercase) || word == "VS") && kind.has(&key(word))
        };
        if let Some(at) = inner().find(|&at| joins(VERSUS, words[at]) || joins(BEAT, words[at])) {
            let first = if joins(BEAT, words[at]) { First::Winner } else { First::Home };
            return Some(Self { is_versus: true, ..Self::joined(&words[..at], "", &words[at + 1..], first)? });
        }
        if let Some(at) = inner().find(|&at| matches!(words[at..], ["lost", "to", ..] | ["drew", "with", ..])) {
            let line = Self { is_versus: true, ..Self::joined(&words[..at], "", &words[at + 2..], First::Home)? };
            return Some(if words[at] == "lost" { line.won_by_second() } else { line });
        }
        let around_score = |at: usize| {
            // `Arsenal 2 - 1 Chelsea`, but not `Schalke 04 - 1. FC Köln`.
            let least = match words[at..] {
                [home, dash, away, _, ..] if is_dash(dash) && is_goals(home) && is_goals(away) => 3,
                [word, ..] if is_score(word) => 1,
                _ => return None,
            };
            let ends = (at + least..words.len().min(at + SCORE_WORDS + 1)).rev();
            let mut ends = ends.filter(|&end| could_end_score(words[end - 1]));
            let end = ends.find(|&end| score::parse(&words[at..end].join(" ")).is_some())?;
            let is_side = is_name(&words[end..].join(" ")) && !words[end].starts_with(['(', '[']);
            (is_side && score::parse(&words[at..].join(" ")).is_none())
                .then(|| Self::joined(&words[..at], &words[at..end].join(" "), &words[end..], First::Home))?
        };
        // `Arsenal 15:00 Chelsea` or `Arsenal P-P Chelsea`
        let around_other = |at: usize| {
            let is_put_off = words[at].contains('-') && status::progress(words[at]).is_some();
            let is_side = !words[at + 1].starts_with(char::is_lowercase) && !words.iter().any(|word| is_dash(word));
            // In `3:00 PM` the time goes on.
            let is_whole_time = || is_time(words[at]) && Clock::parse(&words[at..at + 2].join(" ")).is_none();
            let line = (is_side && (is_put_off || is_whole_time()))
                .then(|| Self::joined(&words[..at], "", &words[at + 1..], First::Home))??;
            let word = words[at].to_owned();
            Some(if is_put_off { Self { score: word, ..line } } else { Self { when: word, ..line } })
        };
        inner().find_map(around_score).or_else(|| inner().find_map(around_other)).or_else(|| {
            let at = inner().find(|&at| is_dash(words[at]))?;
            Self::joined(&words[..at], "", &words[at + 1..], First::Home)
        })
    }

    /// Puts the winner of `Elm lost to Yew 0-2` first. People write that score either way round.
    fn won_by_second(mut self) -> Self {
        self.sides.reverse();
        if let Some(&[[one, other]]) =
            score::parse(&self.score).filter(|_| !self.score.contains(' ')).as_ref().map(|score| &score.pairs[..])
        {
            self.score = format!("{}-{}", one.max(other), one.min(other));
        }
        Self { first: First::Winner, ..self }
    }

    /// `after` holds the second side, and then perhaps a score or the rest of the one in the `middle`.
    fn joined(before: &[&str], middle: &str, after: &[&str], first: First) -> Option<Self> {
        let score_from = |from: usize| format!("{middle} {}", after[from..].join(" ")).trim().to_owned();
        let is_score =
            |from: usize| score::parse(&score_from(from)).is_some() && !after[from..].iter().any(|word| is_time(word));
        // In `Oak 1-1 Ash win 4-2 on pens`, the shoot-out is not in the order of the sides.
        let is_whole =
            |from: usize| is_balanced(&after[..from].concat()) && !after[1..=from].iter().any(|word| WON.has(word));
        let end = (earliest_score(after)..after.len()).find(|&from| is_score(from) && is_whole(from));
        let end = end.unwrap_or(after.len());
        // In `Dublin 3-12 Kerry 0-15` each side has a score of its own, and together they are not two sets.
        let pairs = |text: &str| score::parse(text).map_or(0, |score| score.pairs.len());
        let is_double = pairs(middle) == 1 && pairs(&score_from(end)) > 1;
        let score = if is_double { format!("{middle} to {}", after[end..].join(" ")) } else { score_from(end) };
        let sides =
            [before, &after[..end]].map(|side| side.join(" ").trim_end_matches([',', ' ', '-', '–', '—']).to_owned());
        let is_side = |side: &String| side.contains(char::is_alphabetic) || side.starts_with('?');
        sides.iter().all(is_side).then(|| Self { sides, score, first, ..Self::default() })
    }
}

/// The first of `words` from which the rest could be a score. It spares a long line from being parsed at every word.
fn earliest_score(words: &[&str]) -> usize {
    let mut bytes = 0;
    let fitting = words.iter().skip(1).rev().take_while(|word| {
        bytes += word.len();
        bytes <= score::LONGEST_BYTES && score::could_hold(word)
    });
    words.len() - fitting.count()
}

fn is_dash(word: &str) -> bool {
    matches!(word, "-" | "–" | "—")
}

fn is_goals(word: &str) -> bool {
    word.parse::<u8>().is_ok_and(|goals| goals.to_string() == word)
}

/// `3:00` and `7:30` are times, and `3:0` and `1:10` scores; so is `02:01`, which a spreadsheet makes of `2:1`.
fn is_time(word: &str) -> bool {
    let is_round = |clock: Clock| clock.time.hour() > 9 || (clock.time.minute() % 5 == 0 && clock.time.minute() != 10);
    word.contains(':') && Clock::parse(word).is_some_and(is_round)
}

fn is_score(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit()) && score::parse(word).is_some() && !is_time(word)
}

/// `aet` may end a score, but `AB` begins a name.
fn could_end_score(word: &str) -> bool {
    word.ends_with(|c: char| c.is_ascii_digit() || c == ')') || word.starts_with(char::is_lowercase) || word == "AET"
}
