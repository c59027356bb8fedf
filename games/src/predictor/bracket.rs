//! Who plays whom, and who is champion. It is worked out afresh from the draw, so a correction cannot leave a stale name.

use parlour_protocol::predictor::{
    End, Link, Side,
    latest::{GroupOrder, Match},
};
use serde::{Deserialize, Serialize};

use super::{champion::final_tie, collation::alphabetical, draw::Draw, groups::Groups, legs::Tie};

/// How a pool settles its ties.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct TieRules {
    pub away_goals: bool,
    /// False only in a pool of the first release, for as long as it has a champion by that release's rule.
    pub needs_final: bool,
    #[serde(default)]
    pub group_order: GroupOrder,
}

#[derive(Clone, Default)]
pub(super) struct Bracket {
    /// By place in the draw.
    pub pairings: Vec<Pairing>,
    pub champion: Option<String>,
    pub groups: Groups,
    /// By place in the draw. Both legs of a tie have its outcome.
    settled: Vec<Option<Settled>>,
}

#[derive(Clone, Default)]
pub(super) struct Pairing {
    pub home: Option<String>,
    pub away: Option<String>,
    /// The side whose name sorts first, once both are known.
    pub first: Option<End>,
    /// For a second leg.
    pub tie: Option<Tie>,
}

/// How a tie was settled. A name is missing while an earlier result is.
#[derive(Clone)]
struct Settled {
    winner: Option<String>,
    loser: Option<String>,
}

impl Bracket {
    /// The bracket from names and links alone, with no place filled from a group's table. A merge uses this one, since a
    /// file knows better than our tables who went through.
    pub fn of(draw: &Draw, rules: TieRules) -> Self {
        Self::filled_from(Groups::default(), draw, rules)
    }

    pub fn filled_from(groups: Groups, draw: &Draw, rules: TieRules) -> Self {
        let matches = draw.0.len();
        let mut bracket =
            Self { pairings: vec![Pairing::default(); matches], champion: None, groups, settled: vec![None; matches] };
        for place in draw.settling_order() {
            bracket.settle(draw, place, rules);
        }
        bracket.champion = final_tie(draw, rules.needs_final).and_then(|place| bracket.settled[place].clone()?.winner);
        bracket
    }

    /// Who plays in `game`, as far as that is known. It need not be in the draw yet.
    pub fn names(&self, draw: &Draw, game: &Match) -> [Option<String>; 2] {
        [(&game.home, &game.home_label), (&game.away, &game.away_label)].map(|(side, label)| match side {
            Some(side) => self.name(draw, Some(side)),
            None => self.groups.qualified(label.as_deref()),
        })
    }

    /// Who plays as `side`, if that is known.
    pub fn name(&self, draw: &Draw, side: Option<&Side>) -> Option<String> {
        match side? {
            Side::Name(name) => Some(name.clone()),
            Side::From(link) => {
                let Settled { winner, loser } = self.settled[draw.0.get_index_of(link.id())?].as_ref()?;
                if matches!(link, Link::WinnerOf(_)) { winner } else { loser }.clone()
            }
        }
    }

    fn settle(&mut self, draw: &Draw, place: usize, rules: TieRules) {
        let game = &draw.0[place];
        let place_of = |id: &Option<String>| draw.0.get_index_of(id.as_ref()?);
        let [home, away] = self.names(draw, game);
        let first_leg = place_of(&game.second_leg_of);
        let tie = first_leg.map(|first| {
            let earlier = &self.pairings[first];
            let same_ends = (home.is_some() && home == earlier.home) || (away.is_some() && away == earlier.away);
            Tie::of(draw.0[first].result, game.result, same_ends, rules.away_goals)
        });
        // A replay is visited before the match that it replays, and has already settled that one.
        if self.settled[place].is_none() {
            let through = tie.map_or_else(|| game.result.and_then(|result| result.won_by()), |tie| tie.through);
            self.settled[place] = through.map(|end| match end {
                End::Home => Settled { winner: home.clone(), loser: away.clone() },
                End::Away => Settled { winner: away.clone(), loser: home.clone() },
            });
        }
        let replayed = place_of(&game.replay_of).filter(|_| self.settled[place].is_some());
        if let Some(earlier) = replayed.or(first_leg) {
            self.settled[earlier] = self.settled[place].clone();
        }
        let first = home.as_deref().zip(away.as_deref()).map(|(home, away)| first_by_name(home, away));
        self.pairings[place] = Pairing { home, away, first, tie };
    }
}

fn first_by_name(home: &str, away: &str) -> End {
    if alphabetical(home) <= alphabetical(away) { End::Home } else { End::Away }
}
