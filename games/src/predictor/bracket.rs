//! Who plays whom, and who is champion. It is worked out afresh from the draw, so a correction cannot leave a stale name.

use std::collections::HashSet;

use parlour_protocol::{
    predictor::{End, Link, Side},
    text,
};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::draw::{Draw, links};

#[derive(Default)]
pub(super) struct Bracket {
    /// By place in the draw.
    pub pairings: Vec<Pairing>,
    pub champion: Option<String>,
}

#[derive(Clone, Default)]
pub(super) struct Pairing {
    pub home: Option<String>,
    pub away: Option<String>,
    /// The side whose name sorts first, once both are known.
    pub first: Option<End>,
}

/// How a tie was settled. A name is missing while an earlier result is.
#[derive(Clone)]
struct Settled {
    winner: Option<String>,
    loser: Option<String>,
}

impl Bracket {
    pub fn of(draw: &Draw) -> Self {
        let mut pairings = vec![Pairing::default(); draw.0.len()];
        let mut settled: Vec<Option<Settled>> = vec![None; draw.0.len()];
        for place in draw.settling_order() {
            let game = &draw.0[place];
            let [home, away] = [&game.home, &game.away].map(|side| match side.as_ref()? {
                Side::Name(name) => Some(name.clone()),
                Side::From(link) => {
                    let Settled { winner, loser } = settled[draw.0.get_index_of(link.id())?].as_ref()?;
                    if matches!(link, Link::WinnerOf(_)) { winner } else { loser }.clone()
                }
            });
            // A replay comes first in this order, and what it settled stands.
            if settled[place].is_none() {
                settled[place] = game.result.and_then(|result| result.won_by()).map(|end| match end {
                    End::Home => Settled { winner: home.clone(), loser: away.clone() },
                    End::Away => Settled { winner: away.clone(), loser: home.clone() },
                });
            }
            if let Some(replayed) = game.replay_of.as_ref().and_then(|id| draw.0.get_index_of(id))
                && settled[place].is_some()
            {
                settled[replayed] = settled[place].clone();
            }
            let first = home.as_deref().zip(away.as_deref()).map(|(home, away)| first_by_name(home, away));
            pairings[place] = Pairing { home, away, first };
        }
        let champion = deciding_tie(draw).and_then(|place| settled[place].take()?.winner);
        Self { pairings, champion }
    }
}

/// The tie marked `final`, or else the only one that leads to no other. A play-off between losers is not it.
fn deciding_tie(draw: &Draw) -> Option<usize> {
    if let Some(marked) = draw.0.values().position(|game| game.is_final) {
        return Some(draw.tie(marked));
    }
    let sources = draw.0.values().flat_map(links).filter_map(|link| draw.0.get_index_of(link.id()));
    let leading_on: HashSet<_> = sources.map(|place| draw.tie(place)).collect();
    let mut last = draw.0.values().enumerate().filter(|(place, game)| {
        let for_losers = links(game).any(|link| matches!(link, Link::LoserOf(_)));
        game.replay_of.is_none() && !for_losers && !leading_on.contains(place)
    });
    let (place, game) = last.next()?;
    (last.next().is_none() && game.group.is_none()).then_some(place)
}

fn first_by_name(home: &str, away: &str) -> End {
    if alphabetical(home) <= alphabetical(away) { End::Home } else { End::Away }
}

/// A whole name without case or accents, including the strokes that Unicode does not treat as accents.
fn alphabetical(name: &str) -> String {
    let mut key = String::with_capacity(name.len());
    for letter in text::fold(name).nfd().filter(|&c| !is_combining_mark(c)) {
        match letter {
            'æ' => key.push_str("ae"),
            'œ' => key.push_str("oe"),
            'þ' => key.push_str("th"),
            'đ' | 'ð' => key.push('d'),
            'ħ' => key.push('h'),
            'ı' => key.push('i'),
            'ł' => key.push('l'),
            'ø' => key.push('o'),
            plain => key.push(plain),
        }
    }
    key
}
