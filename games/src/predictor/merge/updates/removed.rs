//! Recognises in a file the matches that an organiser removed: by their sides, or else by their start.

use std::collections::BTreeMap;

use parlour_protocol::predictor::{Side, latest::Match};

use crate::predictor::{
    Pool,
    merge::{
        rows::Row,
        when::{Timeline, When},
    },
};

pub struct Removed<'a> {
    matches: Vec<&'a Match>,
    by_sides: BTreeMap<[Option<String>; 2], Timeline>,
}

impl<'a> Removed<'a> {
    pub fn of(pool: &'a Pool) -> Self {
        let tournament = &pool.tournament;
        let matches: Vec<_> = tournament.bin.matches().collect();
        let by_sides = Timeline::by_key(matches.iter().enumerate().map(|(place, game)| {
            let names = [&game.home, &game.away].map(|side| tournament.bracket.name(&tournament.draw, side.as_ref()));
            (sorted(names), When::of(game), place)
        }));
        Self { matches, by_sides }
    }

    pub fn has(&self, theirs: &Row) -> bool {
        let near = |names| self.by_sides.get(&names).into_iter().flat_map(|timeline| timeline.near(theirs.when, 0));
        let is_then = |place: usize| theirs.when.zip(When::of(self.matches[place])).map(|(a, b)| a.is_same_day(b));
        let is_at_home = |place: usize| match &self.matches[place].home {
            Some(Side::Name(home)) => theirs.names[0] == Some(home),
            _ => true,
        };
        let names = sorted(theirs.names.map(|name| name.map(str::to_owned)));
        let by_sides = theirs.pair().is_some() && near(names).any(|it| is_then(it) == Some(true) || is_at_home(it));
        by_sides
            || near([None, None]).any(|place| theirs.when.is_some() && theirs.when == When::of(self.matches[place]))
    }
}

fn sorted(mut names: [Option<String>; 2]) -> [Option<String>; 2] {
    names.sort();
    names
}
