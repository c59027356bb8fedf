//! Understands the names of rounds and groups, which tell the order of play where dates do not.

use std::cmp::Reverse;

use crate::words::{Words, key, plain, words};

pub const GROUP: Words = Words("group gruppe groupe grupo gruppo girone groep poule pool grupp grupa grupy grp");
const GROUP_STAGE: Words = Words(
    "groupstage groups group groupphase gruppenphase vorrunde phasedegroupes fasedegrupos faseagironi groepsfase rr",
);
const ROUND: Words = Words(
    "r rd round the proper matchday md week gameweek gw runde spieltag tour journee ronda jornada turno giornata ronde \
     speelronde rodada kolejka st nd th e er re",
);
const ORDINALS: [&str; 8] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
/// How many sides are left, in words.
const SIDES_LEFT: [(&str, &str); 4] = [("sixteen", "16"), ("thirtytwo", "32"), ("sixtyfour", "64"), ("eight", "8")];
/// Words that only a league's rounds have.
const LEAGUE: Words = Words("matchday gameweek gw week spieltag journee jornada giornata speelronde league season");
const REPLAY: Words = Words("replay replays wiederholung wiederholungsspiel");
/// The keys that end the name of a round's first legs, and of its second.
const LEGS: [Words; 2] = [
    Words("leg1 1stleg firstleg 1leg hinspiel hinspiele aller matchaller ida andata heen"),
    Words("leg2 2ndleg secondleg 2leg returnleg ruckspiel ruckspiele retour matchretour vuelta volta ritorno terug"),
];
/// Starts of the names of the last rounds, with the number of sides left in each.
const CLOSING: [(u32, Words); 5] = [
    (32, Words("sechzehntel seizieme dieciseisavos sedicesimi zestiende 116final")),
    (16, Words("achtel huitieme octavos ottavi oitavas achtste eighthfinal 18final")),
    (8, Words("quarter qf vf viertel quart cuartos kwart 14final")),
    (4, Words("semi sf hf halbfinal demi halve meia 12final")),
    (2, Words("final thefinal grandfinal endspiel")),
];
const THIRD: Words = Words(
    "thirdplace 3rdplace 3rd4th forthird for3rd thirdandfourth bronze platz3 platzdrei kleinesfinale petitefinale \
     troisiemeplace 3eplace tercerpuesto tercerlugar 3erpuesto 3erlugar terzoposto 3oposto terceirolugar 3olugar \
     troostfinale derdeplaats",
);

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
        let label = Round::parse(label).name.replace('_', " ");
        let (label, key) = (plain(&label), key(&label));
        let in_words =
            |&(word, _): &(&str, &str)| ["roundof", "last"].iter().any(|start| key.strip_prefix(start) == Some(word));
        if let Some((_, left)) = SIDES_LEFT.into_iter().find(in_words) {
            return left.parse().ok().map(Self::with_sides);
        }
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
        // `1/8` is the round of 16.
        let share = label.strip_prefix("1/").and_then(|rest| rest.split([' ', '-']).next()?.parse::<u8>().ok());
        if let Some(ties) = share.filter(|&ties| ties > 1 && ties.is_power_of_two()) {
            return Some(Self::with_sides(u32::from(ties) * 2));
        }
        let label = label.strip_suffix(".0").unwrap_or(&label);
        let mut numbers: Vec<u32> = label.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok()).collect();
        if numbers.len() > 1 {
            return None;
        }
        let mut counts_sides = false;
        for word in words(label) {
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

/// A round's label, taken apart.
pub struct Round<'a> {
    /// Without the words for a leg or a replay.
    pub name: &'a str,
    pub leg: Option<u32>,
    pub is_replay: bool,
}

impl<'a> Round<'a> {
    pub fn parse(label: &'a str) -> Self {
        let starts = label.rmatch_indices([' ', '_', '(', ',']).map(|(at, _)| at).take(3).chain([0]);
        let mut endings =
            starts.map(|at| (label[..at].trim_end_matches([' ', ',', '-', '–', '|', ':', '(']), key(&label[at..])));
        let marked = endings.find_map(|(name, ending)| {
            let leg = (1..).zip(LEGS).find(|(_, words)| words.has(&ending)).map(|(leg, _)| leg);
            (leg.is_some() || (REPLAY.has(&ending) && !name.is_empty())).then_some(Self {
                name,
                leg,
                is_replay: leg.is_none(),
            })
        });
        marked.unwrap_or(Self { name: label, leg: None, is_replay: false })
    }
}

/// A round's name to show: words as they are, and a code such as `R16`, `3` or `LAST_16` spelled out.
pub fn round_name(label: &str) -> String {
    let round = Round::parse(label);
    let label = if round.is_replay { round.name } else { label };
    let is_short = round.name.chars().filter(|c| c.is_alphabetic()).count() < 3;
    match (Stage::parse(label), round.leg) {
        (Some(stage), None) if is_short || is_constant(label) || is_group(label) => stage.name(),
        (Some(stage), Some(leg)) if is_short || is_constant(label) => format!("{}, leg {leg}", stage.name()),
        _ if label.contains('_') => capitalised(&label.replace('_', " ").to_lowercase()),
        _ => capitalised(label),
    }
}

/// A group's name to show: `GROUP_A` is `Group A`.
pub fn group_name(label: &str) -> String {
    match label.split_once('_') {
        Some((word, name)) if is_group(label) => {
            format!("{} {}", capitalised(&word.to_lowercase()), name.to_uppercase())
        }
        _ => label.to_owned(),
    }
}

/// Whether this is written as a program's constants are.
fn is_constant(label: &str) -> bool {
    label.contains('_') || !(label.contains(char::is_lowercase) || label.contains(' '))
}

fn capitalised(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}

/// Whether a round's name says that losers play on.
pub fn is_league(label: &str) -> bool {
    let text = plain(label);
    words(&text).any(|word| LEAGUE.has(word)) && !key(label).contains("playoff")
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
    label.split_once([' ', '_']).is_some_and(|(word, name)| GROUP.has(&key(word)) && (1..=2).contains(&key(name).len()))
}
