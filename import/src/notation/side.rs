//! Tells a side's name from what only stands in for one.

use super::stage::{GROUP, Stage};
use crate::{
    numbers::trailing_number,
    words::{Words, key, plain, words},
};

const UNDRAWN: Words = Words(
    "tba tbc tbd tobeannounced tobeconfirmed tobedecided tobedetermined unknown nn offen nochoffen adeterminer \
     pordeterminar pordefinir adefinir dadefinire",
);
const QUALIFIER: Words = Words("qualifier luckyloser");
const BYE: Words = Words("bye freilos exempt");
const WINNER: Words = Words("w winner sieger gewinner vainqueur gagnant ganador vincente vincitore vencedor winnaar");
const LOSER: Words = Words("l ru loser verlierer perdant perdedor perdente verliezer");
const MATCH: Words = Words("of match game m no nr spiel aus du de del do van partido partita jogo wedstrijd");
/// The starts of the words for a place in a group.
const PLACE: Words = Words(
    "winner runner best first second third erste zweite dritte premier deuxieme troisieme meilleur primer segund tercer \
     mejor prim terz miglior terceir melhor eerste tweede derde nummer",
);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    Name(String),
    /// With the words that say so, which are its label if the match is not found.
    From(Reference, String),
    /// Undrawn, with words for who it will be.
    Label(String),
    Undrawn,
    Bye,
}

/// `W49`, `Loser of match 61` or `Winner QF2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reference {
    pub is_winner: bool,
    /// The round in which `number` counts; else it counts in the whole file.
    pub stage: Option<Stage>,
    pub number: u32,
}

impl Entry {
    /// `has_played` says that the row has a score, in which case `A1` is a name and not a place in a group.
    pub fn parse(cell: &str, has_played: bool) -> Self {
        let (text, key) = (plain(cell), key(cell));
        let all: Vec<_> = words(&text).collect();
        match reference(&text) {
            _ if cell.chars().all(|c| c.is_ascii_punctuation()) || UNDRAWN.has(&key) => Self::Undrawn,
            _ if BYE.has(&key) => Self::Bye,
            _ if QUALIFIER.has(&key) || is_place_in_words(cell, &all) => Self::Label(cell.to_owned()),
            _ if has_played => Self::Name(cell.to_owned()),
            Some(reference) => Self::From(reference, cell.to_owned()),
            None if is_described(cell, &all) || is_place_in_code(cell) => Self::Label(cell.to_owned()),
            None => Self::Name(cell.to_owned()),
        }
    }

    pub fn name(&self) -> Option<&str> {
        if let Self::Name(name) = self { Some(name) } else { None }
    }

    pub fn label(&self) -> Option<&str> {
        if let Self::From(_, label) | Self::Label(label) = self { Some(label) } else { None }
    }
}

fn reference(text: &str) -> Option<Reference> {
    if let Some((game, outcome)) = text.rsplit_once(' ').filter(|(_, last)| matches!(*last, "winner" | "loser")) {
        return trailing_number(game).and_then(|_| reference(&format!("{outcome} {game}")));
    }
    let (stem, number) = trailing_number(text)?;
    let mut words = words(stem);
    let is_winner = words.next().filter(|word| WINNER.has(word) || LOSER.has(word)).map(|word| WINNER.has(word))?;
    let round: Vec<_> = words.filter(|word| !MATCH.has(word)).collect();
    let stage = match round[..] {
        // Another number would be the round's, as in `Winner R16 3`.
        _ if stem.contains(|c: char| c.is_ascii_digit()) => return None,
        [] => None,
        // `Winner F1` is a place in a group.
        [letter] if letter.len() == 1 => return None,
        _ => Some(Stage::parse(&round.join(" ")).filter(|stage| stage.is_knockout())?),
    };
    Some(Reference { is_winner, stage, number })
}

/// `Runner-up Group B`, `1. Gruppe C`, or any words at all before `Group A`.
fn is_place_in_words(cell: &str, words: &[&str]) -> bool {
    let is_place =
        |word: &&str| (word.len() > 2 && WINNER.has(word)) || PLACE.iter().any(|start| word.starts_with(start));
    let has_place = words.iter().any(is_place) || cell.starts_with(['1', '2', '3', '4']);
    let has_group = words.iter().any(|word| GROUP.has(word) || matches!(*word, "place" | "placed" | "up"));
    let names_group = words.windows(2).any(|pair| GROUP.has(pair[0]) && pair[1].len() == 1);
    (has_place && has_group) || (names_group && words.len() > 2)
}

/// `Winner of the play-off`, `Path A winner` or `ITA/NIR/WAL/BIH`.
fn is_described(cell: &str, words: &[&str]) -> bool {
    let is_outcome = |word: &&str| word.len() > 2 && (WINNER.has(word) || LOSER.has(word));
    let ends = [words.iter().find(|word| word.len() > 2), words.last()];
    (ends.into_iter().flatten().any(is_outcome) && cell.contains(' '))
        || words.concat().contains("playoff")
        || cell.matches('/').count() >= 2
}

/// `1A`, `A1`, `3ABCD`, `3. ADE` or `3rd A/B/C`.
fn is_place_in_code(cell: &str) -> bool {
    let mut bare = cell.replace([' ', '/', '.', '-', 'º', '°', '(', ')'], "");
    if let Some(ending) =
        ["st", "nd", "rd", "er", "e"].iter().find(|end| bare.get(1..).is_some_and(|rest| rest.starts_with(**end)))
    {
        bare.replace_range(1..=ending.len(), "");
    }
    match bare.as_bytes() {
        [b'1'..=b'4', b'A'..=b'L'] | [b'A'..=b'L', b'1'..=b'4'] => true,
        [b'3', groups @ ..] => {
            !groups.is_empty() && groups.is_sorted() && groups.iter().all(|g| (b'A'..=b'L').contains(g))
        }
        _ => false,
    }
}
