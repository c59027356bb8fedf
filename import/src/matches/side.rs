//! Tells a side's name from what only stands in for one, and splits a cell that holds both sides.

use super::score;
use crate::{
    date::{self, Clock},
    words::{Words, is_name, key, plain},
};

const UNDRAWN: Words = Words(
    "tba tbc tbd tobeannounced tobeconfirmed tobedecided tobedetermined unknown qualifier luckyloser nn offen \
     adeterminer pordeterminar pordefinir dadefinire",
);
const BYE: Words = Words("bye freilos exempt");
const WINNER: Words = Words("w winner sieger gewinner vainqueur ganador vincente vencedor winnaar");
const LOSER: Words = Words("l ru loser verlierer perdant perdedor perdente verliezer");
const MATCH: Words = Words("of match game m no spiel du del partido partita wedstrijd");
const PLACE: Words = Words("winners runner runners best zweiter second third st nd rd");
const GROUP: Words = Words("group gruppe groupe grupo gruppo girone groep pool place placed up");
const VERSUS: Words = Words("v vs versus x gegen contre contra tegen");
const BEAT: Words = Words("d def bt beat beats defeated");

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Name(String),
    /// By the number that the file gives that match.
    WinnerOf(u32),
    LoserOf(u32),
    Undrawn,
    Bye,
}

impl Entry {
    /// `has_played` says that the row has a score, so that a side called `A1` must be a real one.
    pub fn parse(cell: &str, has_played: bool) -> Self {
        let (text, key) = (plain(cell), key(cell));
        let words: Vec<_> = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let number = text.rsplit(|c: char| !c.is_ascii_digit()).next().and_then(|digits| digits.parse().ok());
        let is_reference =
            |kind: Words| words.first().is_some_and(|w| kind.has(w)) && words[1..].iter().all(|w| MATCH.has(w));
        let has = |kind: Words| words.iter().any(|word| word.len() > 1 && kind.has(word));
        let is_described = words.iter().find(|word| word.len() > 2).is_some_and(|w| WINNER.has(w) || LOSER.has(w))
            && (words.len() > 1 || number.is_some())
            || (has(WINNER) || has(PLACE)) && has(GROUP);
        match number {
            _ if cell.chars().all(|c| c.is_ascii_punctuation()) || UNDRAWN.has(&key) => Self::Undrawn,
            _ if BYE.has(&key) => Self::Bye,
            _ if has_played => Self::Name(cell.to_owned()),
            Some(number) if is_reference(WINNER) => Self::WinnerOf(number),
            Some(number) if is_reference(LOSER) => Self::LoserOf(number),
            _ if is_described || is_group_place(cell) => Self::Undrawn,
            _ => Self::Name(cell.to_owned()),
        }
    }

    pub fn name(&self) -> Option<&str> {
        if let Self::Name(name) = self { Some(name) } else { None }
    }
}

/// `1A`, `A1`, `3ABCD` or `3 A/B/C`.
fn is_group_place(cell: &str) -> bool {
    let bare: Vec<_> = cell.bytes().filter(|b| !b" /".contains(b)).collect();
    match bare[..] {
        [b'1'..=b'4', b'A'..=b'L'] | [b'A'..=b'L', b'1'..=b'4'] => true,
        [b'3', ref groups @ ..] => {
            !groups.is_empty() && groups.is_sorted() && groups.iter().all(|g| (b'A'..=b'L').contains(g))
        }
        _ => false,
    }
}

/// A whole match in one cell.
pub struct Line {
    pub sides: [String; 2],
    pub score: String,
    pub is_winner_first: bool,
}

impl Line {
    /// Reads `Arsenal v Chelsea`, `Arsenal - Chelsea 2-1`, `Arsenal 2-1 Chelsea` or `Djokovic d. Federer 6-4 6-4`.
    pub fn parse(cell: &str) -> Option<Self> {
        let words: Vec<_> = split_lead(cell).1.split(' ').take(40).collect();
        let inner = || 1..words.len().saturating_sub(1);
        let is_score = |word: &str| word.starts_with(|c: char| c.is_ascii_digit()) && score::parse(word).is_some();
        let joins =
            |word: &str| word.chars().any(char::is_lowercase) && (VERSUS.has(&key(word)) || BEAT.has(&key(word)));
        let at = (inner().find(|&at| joins(words[at]) || words[at] == "VS"))
            .or_else(|| {
                inner().find(|&at| {
                    is_score(words[at]) && is_name(words[at + 1]) && score::parse(&words[at..].join(" ")).is_none()
                })
            })
            .or_else(|| inner().find(|&at| matches!(words[at], "-" | "–" | "—")))?;
        let (mut home, mut away, mut middle) = (&words[..at], &words[at + 1..], words[at].to_owned());
        // `Arsenal 2 - 1 Chelsea`
        if let ([before @ .., one], [other, after @ ..]) = (home, away)
            && is_score(&format!("{one}{middle}{other}"))
        {
            (home, away, middle) = (before, after, format!("{one}-{other}"));
        }
        let between = if is_score(&middle) { middle.as_str() } else { "" };
        let score_from = |from: usize| format!("{between} {}", away[from..].join(" ")).trim().to_owned();
        let end = (1..away.len()).find(|&from| score::parse(&score_from(from)).is_some()).unwrap_or(away.len());
        let sides = [home.join(" "), away[..end].join(" ")];
        sides.iter().all(|side| side.contains(char::is_alphabetic)).then(|| Self {
            sides,
            score: score_from(end),
            is_winner_first: BEAT.has(&key(&middle)),
        })
    }
}

/// Splits the date or the time, or both, from the front of a line such as `18 April 2015 17:20 Reading v Arsenal`.
pub fn split_lead(line: &str) -> (&str, &str) {
    let is_when = |lead: &str| date::parse(lead).is_some() || (lead.contains(':') && Clock::parse(lead).is_some());
    let ends: Vec<_> = line.match_indices(' ').map(|(at, _)| at).take(8).collect();
    // A side's name may begin with what could be a weekday or a filler, so the lead must end in a digit or `pm`.
    let leads = ends.into_iter().rev().map(|end| (line[..end].trim_end_matches([',', ':']), &line[end + 1..]));
    let mut whole =
        leads.filter(|(lead, _)| lead.ends_with(|c: char| c.is_ascii_digit()) || lead.ends_with(['m', 'M']));
    whole
        .find(|(lead, _)| is_when(lead))
        .map_or(("", line), |(lead, rest)| (lead, rest.trim_start_matches(['-', '–', ' '])))
}
