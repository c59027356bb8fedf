//! Finds the ties that are played over two legs, and checks the shoot-outs, which only a second leg may have after a
//! score that is no draw.

use std::collections::HashMap;

use parlour_protocol::{
    import::latest::{Options, Rematch},
    predictor::{End, Score},
};

use super::fixture::Fixture;
use crate::{
    notation::{side::Entry, stage::Stage},
    warnings::{Choice, Warnings},
};

const REMATCH: Choice =
    Choice("rematch", &[("second_leg", "A second leg"), ("replay", "A replay"), ("separate", "A match of its own")]);

/// What the ties of one round show.
#[derive(Default)]
struct Tally {
    matches: usize,
    /// Meetings that follow one between the same sides at the other's ground.
    returns: usize,
    /// Whether some such meeting cannot be a replay.
    has_second_leg: bool,
}

/// For each match, the index of its first leg.
pub fn pair(fixtures: &mut [Fixture], options: &Options, warnings: &mut Warnings) -> Vec<Option<usize>> {
    let returns = returns(fixtures);
    let mut rounds = HashMap::<_, Tally>::new();
    for (fixture, first) in fixtures.iter().zip(&returns) {
        let tally = rounds.entry(&fixture.tie_round).or_default();
        tally.matches += 1;
        if let Some(first) = first.map(|first| &fixtures[first]) {
            tally.returns += 1;
            tally.has_second_leg |=
                first.result.is_none_or(|result| result.won_by().is_some()) || has_odd_shootout(fixture);
        }
    }
    let mut is_second_leg = |fixture: &Fixture, first: &Fixture| {
        let Tally { matches, returns, has_second_leg } = rounds[&fixture.tie_round];
        let is_usual = returns * 8 >= matches * 3 || fixture.stage.is_some_and(Stage::is_knockout);
        match options.rematch {
            _ if fixture.leg == Some(2) => true,
            Some(given) => given == Rematch::SecondLeg,
            None if has_odd_shootout(fixture) => true,
            None if has_second_leg && is_usual => {
                if fixture.tie_round.is_empty() {
                    let message = format!("this was taken for the second leg of row {}.", first.row);
                    warnings.guess(REMATCH, "second_leg", fixture.row, message);
                }
                true
            }
            None => {
                // Where other ties of the round took one match, a draw is replayed.
                if !has_second_leg && matches == returns * 2 && first.played().is_some() {
                    let message =
                        format!("this was taken for a replay of row {}, and not for its second leg.", first.row);
                    warnings.guess(REMATCH, "replay", fixture.row, message);
                }
                false
            }
        }
    };
    let first_legs: Vec<_> = fixtures
        .iter()
        .zip(returns)
        .map(|(fixture, first)| first.filter(|&first| is_second_leg(fixture, &fixtures[first])))
        .collect();
    check_shootouts(fixtures, &first_legs, warnings);
    first_legs
}

/// For each match that may be a second leg, the index of the previous match of both its sides.
fn returns(fixtures: &[Fixture]) -> Vec<Option<usize>> {
    let (mut last, mut returns) = (HashMap::new(), Vec::<Option<usize>>::new());
    for (index, fixture) in fixtures.iter().enumerate() {
        let [one, other] =
            fixture.sides.each_ref().map(|side| last.insert(side, index).filter(|_| *side != Entry::Undrawn));
        returns.push(one.filter(|&first| {
            let is_free = one == other && first != index && returns[first].is_none();
            let first = &fixtures[first];
            let is_return = fixture.leg == Some(2)
                || (first.sides[0] == fixture.sides[1] && !fixture.is_winner_first && first.is_tied_to(fixture));
            let is_open = first.result.is_none_or(|result| result.shootout.is_none()) && first.leg != Some(2);
            is_free
                && is_return
                && is_open
                && first.tie_round == fixture.tie_round
                && !fixture.is_league
                && !fixture.is_replay
        }));
    }
    returns
}

fn has_odd_shootout(fixture: &Fixture) -> bool {
    fixture
        .result
        .is_some_and(|result| result.shootout.is_some() && result.score.is_some_and(|[home, away]| home != away))
}

/// The goals of both legs, each as the second leg's home and away sides scored them.
fn both_legs(first: &Fixture, second: &Fixture) -> Option<[Score; 2]> {
    let [one, other] = first.result?.score?;
    Some([if first.sides[0] == second.sides[0] { [one, other] } else { [other, one] }, second.result?.score?])
}

fn check_shootouts(fixtures: &mut [Fixture], first_legs: &[Option<usize>], warnings: &mut Warnings) {
    for (index, first) in first_legs.iter().enumerate() {
        let legs = first.and_then(|first| both_legs(&fixtures[first], &fixtures[index]));
        let aggregate = legs.map(|[one, other]| [one[0] + other[0], one[1] + other[1]]);
        let (is_odd, fixture) = (has_odd_shootout(&fixtures[index]), &mut fixtures[index]);
        let Some(result) = fixture.result.as_mut().filter(|result| result.shootout.is_some()) else { continue };
        match aggregate {
            Some([home, away]) if home == away => {}
            // `1-1 (3-2)` may give the aggregate.
            Some(_) if result.shootout == aggregate => result.shootout = None,
            Some([home, away]) => {
                warnings
                    .row(fixture.row, format_args!("the tie stands at {home}-{away}, so its shoot-out was left out."));
                result.shootout = None;
            }
            None if is_odd && (first.is_some() || fixture.leg == Some(2)) => {
                warnings.row(fixture.row, "the file has no score for the first leg, so the shoot-out was left out.");
                result.shootout = None;
            }
            None if is_odd => {
                warnings.no_result(fixture.row, "there is a shoot-out though the score is not level");
                fixture.result = None;
            }
            None => {}
        }
    }
}

/// Whether away goals counted, by the first level tie in which they would have decided.
pub fn away_goals(fixtures: &[Fixture], first_legs: &[Option<usize>]) -> Option<bool> {
    let last: HashMap<_, _> = fixtures
        .iter()
        .enumerate()
        .flat_map(|(index, fixture)| fixture.names().map(move |name| (name, index)))
        .collect();
    fixtures.iter().zip(first_legs).enumerate().find_map(|(index, (fixture, first))| {
        let [one, other] =
            both_legs(&fixtures[(*first)?], fixture).filter(|[one, other]| one[0] + other[0] == one[1] + other[1])?;
        let ahead = usize::from(End::ahead([one[0], other[1]])? == End::Away);
        let plays_on = |end: usize| fixture.sides[end].name().is_some_and(|name| last[name] > index);
        match fixture.result?.shootout {
            Some(_) => Some(false),
            None => (plays_on(0) != plays_on(1)).then(|| plays_on(ahead)),
        }
    })
}
