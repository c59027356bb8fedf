//! A file's matches and a pool's in one form, with each side named as far as results allow.

use std::collections::HashSet;

use parlour_protocol::predictor::{End, Link, MatchResult, Side, latest::Match};

use super::when::When;
use crate::predictor::{
    bracket::Bracket,
    collation::words,
    draw::{Draw, continued},
};

/// Home and away, as indices of a pair.
pub const ENDS: [usize; 2] = [0, 1];

#[derive(Clone)]
pub struct Row<'a> {
    pub game: &'a Match,
    pub names: [Option<&'a str>; 2],
    pub result: Option<MatchResult>,
    /// Who won it, or for a second leg the tie.
    pub through: Option<End>,
    pub when: Option<When>,
    /// The same for `Quarter-final` and `Quarter Finals`, or `Matchday 3` and `3`. Empty where it is not known.
    pub round: String,
}

/// Without `with_rounds`, the rounds' names are the importer's guess, and tell nothing.
pub fn of<'a>(draw: &'a Draw, bracket: &'a Bracket, with_rounds: bool) -> Vec<Row<'a>> {
    let rows = draw.0.values().zip(&bracket.pairings).map(|(game, pairing)| Row {
        game,
        names: [pairing.home.as_deref(), pairing.away.as_deref()],
        result: game.result,
        through: pairing.tie.map_or_else(|| game.result?.won_by(), |tie| tie.through),
        when: When::of(game),
        round: if with_rounds { round_key(&game.round) } else { String::new() },
    });
    rows.collect()
}

impl<'a> Row<'a> {
    /// Both names in an order that does not depend on who is at home.
    pub fn pair(&self) -> Option<[&'a str; 2]> {
        let [home, away] = [self.names[0]?, self.names[1]?];
        Some([home.min(away), home.max(away)])
    }

    pub fn side(&self, end: usize) -> Option<&'a Side> {
        [&self.game.home, &self.game.away][end].as_ref()
    }

    pub fn link(&self, end: usize) -> Option<&'a Link> {
        if let Some(Side::From(link)) = self.side(end) { Some(link) } else { None }
    }

    pub fn label(&self, end: usize) -> Option<&'a str> {
        [&self.game.home_label, &self.game.away_label][end].as_deref()
    }
}

/// The end of one match that faces `end` of another, which may list its sides the other way round.
pub fn facing(end: usize, turned: bool) -> usize {
    end ^ usize::from(turned)
}

/// A knock-out has fewer ties than sides, since each tie puts one out.
pub fn is_league(rows: &[Row]) -> bool {
    let ties = rows.iter().filter(|row| row.game.group.is_none() && continued(row.game).is_none());
    let pairs: Vec<_> = ties.filter_map(Row::pair).collect();
    pairs.len() > pairs.iter().flatten().collect::<HashSet<_>>().len()
}

fn round_key(round: &str) -> String {
    let mut words = words(round);
    words.retain(|word| !matches!(word.as_str(), "round" | "matchday" | "week" | "the"));
    words.concat().trim_end_matches('s').to_owned()
}
