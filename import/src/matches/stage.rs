//! Understands the names of rounds and groups, which tell the order of play where dates do not.

use std::cmp::Reverse;

use crate::words::{Words, key, plain};

const GROUP: Words = Words("group gruppe groupe grupo gruppo girone groep poule pool");
const GROUP_STAGE: Words = Words(
    "groupstage groups group groupphase gruppenphase vorrunde phasedegroupes fasedegrupos faseagironi groepsfase rr",
);
const ROUND: Words = Words(
    "r rd round the proper matchday md week gameweek gw runde spieltag tour journee ronda jornada turno giornata ronde \
     speelronde st nd th e er re",
);
const ORDINALS: [&str; 8] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const REPLAY: Words = Words("replay replays");
/// Starts of the names of the last rounds, with the number of sides left in each.
const CLOSING: [(u32, Words); 4] = [
    (16, Words("achtel huitieme octavos ottavi oitavas achtste eighthfinal 18final")),
    (8, Words("quarter qf viertel quart cuartos kwart 14final")),
    (4, Words("semi sf halbfinal demi halve meia 12final")),
    (2, Words("final thefinal grandfinal endspiel")),
];
const THIRD: Words =
    Words("thirdplace 3rdplace 3rd4th bronze platz3 petitefinale tercerpuesto terzoposto troostfinale");

/// In the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stage {
    Groups,
    Numbered(u32),
    /// With this many sides left: 4 or more.
    Last(Reverse<u32>),
    ThirdPlace,
    Final,
}

impl Stage {
    pub fn with_sides(count: u32) -> Self {
        if count == 2 { Self::Final } else { Self::Last(Reverse(count)) }
    }

    /// Whether the name alone says that losers go out.
    pub fn is_knockout(self) -> bool {
        matches!(self, Self::Last(_) | Self::ThirdPlace | Self::Final)
    }

    pub fn parse(label: &str) -> Option<Self> {
        let (label, key) = (plain(without_replay(label)), key(without_replay(label)));
        if THIRD.iter().any(|words| key.contains(words)) || key == "br" {
            return Some(Self::ThirdPlace);
        }
        if GROUP_STAGE.has(&key) || is_group(&label) {
            return Some(Self::Groups);
        }
        let key = match key.as_str() {
            "q" => "qf",
            "s" => "sf",
            "f" => "final",
            other => other,
        };
        if let Some((left, _)) = CLOSING.iter().find(|(_, starts)| starts.iter().any(|start| key.starts_with(start))) {
            return Some(Self::with_sides(*left));
        }
        let label = label.strip_suffix(".0").unwrap_or(&label);
        let mut numbers: Vec<u32> = label.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok()).collect();
        let mut counts_sides = false;
        for word in label.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()) {
            match ORDINALS.iter().position(|&ordinal| ordinal == word) {
                Some(index) => numbers.push(index as u32 + 1),
                None if matches!(word, "of" | "last") => counts_sides = true,
                None if ROUND.has(word) => {}
                None => return None,
            }
        }
        let [number] = numbers[..] else { return None };
        let is_code = number >= 16 && key == format!("r{number}");
        Some(if number > 1 && number.is_power_of_two() && (counts_sides || is_code) {
            Self::with_sides(number)
        } else {
            Self::Numbered(number)
        })
    }

    pub fn name(self) -> String {
        match self {
            Self::Groups => "Group stage".to_owned(),
            Self::Numbered(number) => format!("Round {number}"),
            Self::Last(Reverse(4)) => "Semi-finals".to_owned(),
            Self::Last(Reverse(8)) => "Quarter-finals".to_owned(),
            Self::Last(Reverse(left)) => format!("Round of {left}"),
            Self::ThirdPlace => "Third place".to_owned(),
            Self::Final => "Final".to_owned(),
        }
    }
}

/// A round's name to show: words as they are, and a code such as `R16`, `s` or `3` spelled out.
pub fn round_name(label: &str) -> String {
    let label = without_replay(label);
    match Stage::parse(label) {
        Some(stage) if label.chars().filter(|c| c.is_alphabetic()).count() < 3 || is_group(label) => stage.name(),
        _ => label.chars().take(1).flat_map(char::to_uppercase).chain(label.chars().skip(1)).collect(),
    }
}

/// The name of a bracket's round, counted from 1 at the start and from 0 at the final.
pub fn bracket_round_name(number: usize, before_final: usize) -> String {
    match (before_final, ORDINALS.get(number - 1)) {
        (0..3, _) => Stage::with_sides(2 << before_final).name(),
        (_, Some(ordinal)) => round_name(&format!("{ordinal} round")),
        (_, None) => format!("Round {number}"),
    }
}

/// Whether this is like `Group A`.
pub fn is_group(label: &str) -> bool {
    label.split_once(' ').is_some_and(|(word, name)| GROUP.has(&key(word)) && (1..=2).contains(&key(name).len()))
}

fn without_replay(label: &str) -> &str {
    label
        .rsplit_once(' ')
        .filter(|(_, last)| REPLAY.has(&key(last)))
        .map_or(label, |(round, _)| round.trim_end_matches([' ', ',', '-']))
}
