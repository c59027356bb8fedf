//! The matches as the organiser gave them, and the checks that keep them a tournament.

use std::collections::HashSet;

use indexmap::IndexMap;
use parlour_protocol::{
    Refusal, Timestamp, limits,
    predictor::{ID_CHARS, LABEL_CHARS, Link, Match, MatchChange, Side},
    text,
};
use serde::{Deserialize, Serialize};

use super::{impossible_score, no_such_match, sport::Sport};

/// Matches by id, in the order they were added. The rest of the pool knows a match by its place here.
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
        let old = self.0.get(&change.id).cloned().unwrap_or_default();
        Match {
            id: change.id,
            round: change.round.unwrap_or(old.round),
            home: change.home.unwrap_or(old.home),
            away: change.away.unwrap_or(old.away),
            starts_at: change.starts_at.unwrap_or(old.starts_at),
            date: change.date.unwrap_or(old.date),
            group: change.group.unwrap_or(old.group),
            replay_of: change.replay_of.unwrap_or(old.replay_of),
            is_final: change.is_final.unwrap_or(old.is_final),
            result: change.result.unwrap_or(old.result),
        }
    }

    /// Checks that `matches` can be [`set`](Self::set), and returns those that are news, tidied.
    pub fn admit(&self, matches: Vec<Match>, sport: Sport) -> Result<Vec<Match>, Refusal> {
        let mut ids = HashSet::new();
        if let Some(repeated) = matches.iter().find(|game| !ids.insert(&game.id)) {
            return Err(Refusal::bad_config(format!("The match id {} is used twice.", quoted(&repeated.id))));
        }
        if self.0.len() + matches.iter().filter(|game| !self.0.contains_key(&game.id)).count() > limits::MATCHES {
            return Err(Refusal::bad_config(format!("A pool has at most {} matches.", limits::MATCHES)));
        }
        let mut matches: Vec<_> = matches.into_iter().map(|game| tidy(game, sport)).collect::<Result<_, _>>()?;
        matches.retain(|game| self.0.get(&game.id) != Some(game));
        let mut next = self.clone();
        next.set(&matches);
        next.check_links().map_err(Refusal::bad_config)?;
        Ok(matches)
    }

    pub fn check_removal(&self, ids: &[String]) -> Result<(), Refusal> {
        let gone: HashSet<_> = ids.iter().map(|id| self.place(id).map(|_| id.as_str())).collect::<Result<_, _>>()?;
        for game in self.0.values().filter(|game| !gone.contains(game.id.as_str())) {
            if let Some(needed) = needs(game).find(|id| gone.contains(id)) {
                let (id, needed) = (quoted(&game.id), quoted(needed));
                return Err(Refusal::bad_config(format!("Match {id} depends on match {needed}; change it first.")));
            }
        }
        Ok(())
    }

    /// Places in an order where each match follows those that settle it: the ones its sides come from, and its
    /// replays. Matches that wait on a cycle are left out.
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

    /// The place of the match that began this one's tie: its own, unless it is a replay.
    pub fn tie(&self, mut place: usize) -> usize {
        while let Some(earlier) = self.0[place].replay_of.as_ref().and_then(|id| self.0.get_index_of(id)) {
            place = earlier;
        }
        place
    }

    fn dependencies(&self) -> impl Iterator<Item = (usize, usize)> {
        self.0.values().enumerate().flat_map(move |(place, game)| {
            let sources = links(game).filter_map(|link| self.0.get_index_of(link.id()));
            let replayed = game.replay_of.as_ref().and_then(|id| self.0.get_index_of(id));
            sources.map(move |source| (source, place)).chain(replayed.map(|replayed| (place, replayed)))
        })
    }

    fn check_links(&self) -> Result<(), String> {
        for game in self.0.values() {
            if let Some(unknown) = needs(game).find(|id| !self.0.contains_key(*id)) {
                return Err(format!(
                    "Match {} names match {}, which does not exist.",
                    quoted(&game.id),
                    quoted(unknown)
                ));
            }
        }
        if let Some(cycle) = self.cycle() {
            let ids: Vec<_> = cycle.iter().take(8).map(|&place| quoted(&self.0[place].id)).collect();
            return Err(format!("These matches depend on each other in a cycle: {}.", ids.join(", ")));
        }
        let finals: Vec<_> = (0..self.0.len()).filter(|&place| self.0[place].is_final).collect();
        match finals.windows(2).find(|pair| self.tie(pair[0]) != self.tie(pair[1])) {
            Some(pair) => {
                let (one, other) = (quoted(&self.0[pair[0]].id), quoted(&self.0[pair[1]].id));
                Err(format!("Matches {one} and {other} are both marked `final`."))
            }
            None => Ok(()),
        }
    }

    /// Every unsettled match waits on another unsettled one, so following the waits must come round.
    fn cycle(&self) -> Option<Vec<usize>> {
        let settled: HashSet<_> = self.settling_order().into_iter().collect();
        let unsettled = self.dependencies().filter(|(first, _)| !settled.contains(first));
        let waits_on: IndexMap<_, _> = unsettled.map(|(first, then)| (then, first)).collect();
        let mut walk = vec![*waits_on.first()?.0];
        loop {
            let next = *waits_on.get(walk.last()?)?;
            match walk.iter().position(|&place| place == next) {
                Some(start) => return Some(walk.split_off(start)),
                None => walk.push(next),
            }
        }
    }
}

pub(super) fn links(game: &Match) -> impl Iterator<Item = &Link> {
    [&game.home, &game.away].into_iter().filter_map(|side| match side {
        Some(Side::From(link)) => Some(link),
        _ => None,
    })
}

fn needs(game: &Match) -> impl Iterator<Item = &str> {
    links(game).map(Link::id).chain(game.replay_of.as_deref())
}

/// An id fit for a message, whatever was sent.
pub(super) fn quoted(id: &str) -> String {
    format!("{:?}", id.chars().take(ID_CHARS).collect::<String>())
}

/// Checks one match on its own.
fn tidy(mut game: Match, sport: Sport) -> Result<Match, Refusal> {
    if let Some(result) = &game.result {
        sport.check_result(result).map_err(|why| Refusal::bad_config(impossible_score(&game.id, &why).message))?;
    }
    tidy_fields(&mut game).map_err(|why| Refusal::bad_config(format!("Match {}: {why}", quoted(&game.id))))?;
    Ok(game)
}

fn tidy_fields(game: &mut Match) -> Result<(), String> {
    if game.id.is_empty() || text::line("Its `id`", &game.id, ID_CHARS)? != game.id {
        return Err("Its `id` must not be empty, nor begin or end with a space.".into());
    }
    game.round = text::line("Its `round`", &game.round, LABEL_CHARS)?;
    let group = game.group.as_deref().map(|group| text::line("Its `group`", group, LABEL_CHARS)).transpose()?;
    game.group = group.filter(|group| !group.is_empty());
    for (field, side) in [("Its `home`", &mut game.home), ("Its `away`", &mut game.away)] {
        if let Some(Side::Name(name)) = side {
            *name = text::line(field, name, LABEL_CHARS)?;
            if name.is_empty() {
                return Err(format!("{field} is empty; a side that is not drawn yet is null."));
            }
        }
    }
    if game.home.is_some() && game.home == game.away {
        return Err("Its `home` and `away` are the same.".into());
    }
    if game.starts_at.is_some_and(|time| !(Timestamp(0)..=Timestamp::LATEST).contains(&time)) {
        return Err("Its `starts_at` is not a time in milliseconds since 1970.".into());
    }
    if game.date.as_deref().is_some_and(|date| !is_date(date)) {
        return Err("Its `date` is not a day written as 2015-07-01.".into());
    }
    Ok(())
}

fn is_date(text: &str) -> bool {
    text.parse::<jiff::civil::Date>().is_ok_and(|date| date.year() > 0 && date.to_string() == text)
}
