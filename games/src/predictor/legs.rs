//! Ties over two legs: by aggregate, then by away goals where they count, then by the shoot-out.

use std::collections::HashSet;

use parlour_protocol::predictor::{End, MatchResult, Score, Status};

use super::{
    draw::{Draw, continued},
    refusals::quoted,
};

/// A tie as its second leg sees it: home and away are that leg's.
#[derive(Clone, Copy, Default)]
pub(super) struct Tie {
    pub aggregate: Option<Score>,
    pub through: Option<End>,
}

impl Tie {
    /// With `same_ends`, the legs list their sides the same way round, as on neutral ground.
    pub fn of(first: Option<MatchResult>, second: Option<MatchResult>, same_ends: bool, away_goals: bool) -> Self {
        let goals = |leg: MatchResult| leg.score.filter(|_| leg.status != Status::Void).unwrap_or_default();
        let earlier = first.map(goals).map(|[home, away]| if same_ends { [home, away] } else { [away, home] });
        let later = second.map(goals).unwrap_or_default();
        let aggregate = earlier.map(|earlier| [earlier[0] + later[0], earlier[1] + later[1]]);
        let through = second.and_then(|second| {
            if second.status != Status::Played {
                return second.won_by();
            }
            let scored_away = Some([earlier?[0], later[1]]).filter(|_| away_goals && !same_ends);
            [aggregate, scored_away, second.shootout].into_iter().flatten().find_map(End::ahead)
        });
        Self { aggregate, through }
    }
}

/// A tie has one first leg, which begins it, and one second.
pub(super) fn check(draw: &Draw) -> Result<(), String> {
    let mut firsts = HashSet::new();
    for first in draw.0.values().filter_map(|game| draw.0.get(game.second_leg_of.as_ref()?)) {
        if continued(first).is_some() {
            return Err(format!(
                "Match {} cannot be a first leg, as it is a replay or a second leg.",
                quoted(&first.id)
            ));
        }
        if !firsts.insert(&first.id) {
            return Err(format!("Match {} has two second legs.", quoted(&first.id)));
        }
    }
    Ok(())
}
