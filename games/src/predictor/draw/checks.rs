//! The checks that keep a pool's matches a tournament: each on its own, and the links between them.

use std::collections::HashSet;

use indexmap::IndexMap;
use parlour_protocol::{
    Refusal, limits,
    predictor::{ID_CHARS, LABEL_CHARS, Link, Side, latest::Match},
    text,
};

use super::{Draw, continued, links};
use crate::{
    input::is_valid_time,
    predictor::{
        legs,
        refusals::{impossible_score, quoted},
        sport::Sport,
    },
};

impl Draw {
    /// Checks that `matches` can be [`set`](Self::set), and returns those that would change anything, tidied.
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
        self.with(&matches).check_links().map_err(Refusal::bad_config)?;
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
        legs::check(self)?;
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
        let unsettled = self.dependencies().into_iter().filter(|(first, _)| !settled.contains(first));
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

/// The ids of the matches that this one refers to.
fn needs(game: &Match) -> impl Iterator<Item = &str> {
    links(game).map(Link::id).chain(continued(game))
}

/// Checks one match on its own.
fn tidy(mut game: Match, sport: Sport) -> Result<Match, Refusal> {
    sport.check_result(&game).map_err(|why| Refusal::bad_config(impossible_score(&game.id, &why).message))?;
    tidy_fields(&mut game).map_err(|why| Refusal::bad_config(format!("Match {}: {why}", quoted(&game.id))))?;
    Ok(game)
}

fn tidy_fields(game: &mut Match) -> Result<(), String> {
    check_id(&game.id)?;
    game.round = text::line("Its `round`", &game.round, LABEL_CHARS)?;
    let labels = [
        ("Its `group`", &mut game.group),
        ("Its `home_label`", &mut game.home_label),
        ("Its `away_label`", &mut game.away_label),
    ];
    for (field, label) in labels {
        let tidied = label.as_deref().map(|label| text::line(field, label, LABEL_CHARS)).transpose()?;
        *label = tidied.filter(|label| !label.is_empty());
    }
    if game.replay_of.is_some() && game.second_leg_of.is_some() {
        return Err("It cannot be both a replay and a second leg.".into());
    }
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
    if game.starts_at.is_some_and(|time| !is_valid_time(time)) {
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

/// Checks the id of a match or of a question.
pub fn check_id(id: &str) -> Result<(), String> {
    if id.is_empty() || text::line("Its `id`", id, ID_CHARS)? != id {
        return Err("Its `id` must not be empty, nor begin or end with a space.".into());
    }
    Ok(())
}
