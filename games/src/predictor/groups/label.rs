//! Reads labels such as `1A` and `Runner-up Group B`.

use std::collections::BTreeSet;

use crate::predictor::collation::words;

/// By place in a group, in the languages that the importer reads.
const RANKS: [&[&str]; 4] = [
    &["winner", "winners", "first", "sieger", "erster", "vainqueur", "ganador", "vincente", "vencedor", "winnaar"],
    &["runner", "runners", "second", "zweiter", "deuxieme", "segundo", "seconda", "tweede"],
    &["third", "dritter", "troisieme", "tercero", "terza", "terceiro", "derde"],
    &["fourth", "vierter"],
];
const GROUP_WORDS: [&str; 9] = ["group", "groups", "pool", "gruppe", "groupe", "grupo", "gruppo", "girone", "groep"];
const FILLERS: [&str; 16] =
    ["of", "in", "from", "or", "the", "up", "best", "place", "placed", "st", "nd", "rd", "th", "du", "del", "do"];

/// A place in one of some groups.
#[derive(PartialEq)]
pub struct Qualifier {
    pub rank: usize,
    pub groups: BTreeSet<String>,
}

/// What labels call a group: `a` for `Group A`.
pub fn group_key(name: &str) -> Option<String> {
    words(name).pop()
}

impl Qualifier {
    /// None for a label with any word that is not understood, such as `Winner of play-off A`.
    pub fn read(label: &str, keys: &BTreeSet<String>) -> Option<Self> {
        let (mut rank, mut groups, mut follows_group) = (None, BTreeSet::new(), false);
        for word in words(label).iter().flat_map(|word| split_at_digits(word)) {
            let letters = || word.chars().map(String::from);
            let as_rank = word.parse().ok().or(RANKS.iter().position(|words| words.contains(&word)).map(|it| it + 1));
            match as_rank {
                _ if follows_group && keys.contains(word) => _ = groups.insert(word.to_owned()),
                Some(place) if rank.is_none() => rank = Some(place),
                None if GROUP_WORDS.contains(&word) || FILLERS.contains(&word) => {}
                None if letters().all(|letter| keys.contains(&letter)) => groups.extend(letters()),
                _ => return None,
            }
            follows_group = GROUP_WORDS.contains(&word);
        }
        Some(Self { rank: rank?, groups }).filter(|it| !it.groups.is_empty())
    }
}

/// `3abc` gives `3` and `abc`, and `a1` gives `a` and `1`.
fn split_at_digits(word: &str) -> impl Iterator<Item = &str> {
    let begins_with_digit = word.starts_with(|c: char| c.is_ascii_digit());
    let (first, rest) = word.split_at(word.find(|c: char| c.is_ascii_digit() != begins_with_digit).unwrap_or(0));
    [first, rest].into_iter().filter(|part| !part.is_empty())
}
