//! The matches as the organiser gave them, and how they depend on each other.
//!
//! A *tie* is a contest between two sides: one match, with any replays or second leg. A match's *place* is its index here.

mod checks;

use std::collections::{HashMap, HashSet};

pub(super) use checks::check_id;
use indexmap::IndexMap;
use parlour_protocol::{
    Refusal,
    predictor::{
        Link, Side,
        latest::{Match, MatchChange},
    },
};
use serde::{Deserialize, Serialize};

use super::refusals::no_such_match;

/// Matches by id, in the order they were added.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Match>", into = "Vec<Match>")]
pub(super) struct Draw(pub IndexMap<String, Match>);

impl From<Vec<Match>> for Draw {
    fn from(matches: Vec<Match>) -> Self {
        let mut draw = Self::default();
        draw.set(&matches);
        draw
    }
}

impl From<Draw> for Vec<Match> {
    fn from(draw: Draw) -> Self {
        draw.0.into_values().collect()
    }
}

impl Draw {
    pub fn place(&self, id: &str) -> Result<usize, Refusal> {
        self.0.get_index_of(id).ok_or_else(|| no_such_match(id))
    }

    pub fn set(&mut self, matches: &[Match]) {
        self.0.extend(matches.iter().map(|game| (game.id.clone(), game.clone())));
    }

    /// The match as `change` would leave it.
    pub fn merged(&self, change: MatchChange) -> Match {
        self.0.get(&change.id).cloned().unwrap_or_default().changed(change)
    }

    /// The draw as [`set`](Self::set) would leave it.
    pub fn with(&self, matches: &[Match]) -> Self {
        let mut next = self.clone();
        next.set(matches);
        next
    }

    /// Places in an order where each match follows those that settle it: the ones its sides come from, its
    /// replays and its first leg. Matches that wait on a cycle are left out.
    pub fn settling_order(&self) -> Vec<usize> {
        let mut settles = vec![Vec::new(); self.0.len()];
        let mut waits = vec![0_usize; self.0.len()];
        for (first, then) in self.dependencies() {
            settles[first].push(then);
            waits[then] += 1;
        }
        let mut order: Vec<_> = (0..waits.len()).filter(|&place| waits[place] == 0).collect();
        let mut done = 0;
        while let Some(&first) = order.get(done) {
            for &then in &settles[first] {
                waits[then] -= 1;
                order.extend((waits[then] == 0).then_some(then));
            }
            done += 1;
        }
        order
    }

    /// The place of the match that began this one's tie: its own, unless it is a replay or a second leg.
    pub fn tie(&self, mut place: usize) -> usize {
        while let Some(earlier) = continued(&self.0[place]).and_then(|id| self.0.get_index_of(id)) {
            place = earlier;
        }
        place
    }

    /// For the place of each first leg, that of its second.
    pub fn second_legs(&self) -> HashMap<usize, usize> {
        let first_leg = |game: &Match| self.0.get_index_of(game.second_leg_of.as_ref()?);
        self.0.values().enumerate().filter_map(|(place, game)| Some((first_leg(game)?, place))).collect()
    }

    /// The places of the matches that must be over, since their replay or second leg has a result.
    pub fn known_to_be_played(&self) -> HashSet<usize> {
        let earlier = |game: &Match| self.0.get_index_of(continued(game)?);
        let mut places = HashSet::new();
        for mut game in self.0.values().filter(|game| game.result.is_some()) {
            while let Some(place) = earlier(game).filter(|place| places.insert(*place)) {
                game = &self.0[place];
            }
        }
        places
    }

    fn dependencies(&self) -> Vec<(usize, usize)> {
        let (second_legs, mut pairs) = (self.second_legs(), Vec::new());
        let place_of = |id: &str| self.0.get_index_of(id);
        for (place, game) in self.0.values().enumerate() {
            let sources = links(game).filter_map(|link| place_of(link.id()));
            pairs.extend(sources.map(|source| (second_legs.get(&source).copied().unwrap_or(source), place)));
            pairs.extend(game.replay_of.as_deref().and_then(place_of).map(|replayed| (place, replayed)));
            pairs.extend(game.second_leg_of.as_deref().and_then(place_of).map(|first| (first, place)));
        }
        pairs
    }
}

pub(super) fn links(game: &Match) -> impl Iterator<Item = &Link> {
    [&game.home, &game.away].into_iter().filter_map(|side| match side {
        Some(Side::From(link)) => Some(link),
        _ => None,
    })
}

/// The match whose tie this one carries on.
pub(super) fn continued(game: &Match) -> Option<&str> {
    game.replay_of.as_deref().or(game.second_leg_of.as_deref())
}
