//! Works out from the names how matches in playing order hang together: which replay others, and where each side
//! comes from.

use std::collections::HashMap;

use parlour_protocol::{
    import::latest::{Options, Rematch},
    predictor::{End, Status},
};

use super::{fixture::Fixture, knockout, references};
use crate::{notation::stage::Stage, warnings::Warnings, wording::quoted};

/// The match that a side comes from, by its index in playing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Winner(usize),
    Loser(usize),
}

impl Source {
    pub fn index(self) -> usize {
        let (Self::Winner(index) | Self::Loser(index)) = self;
        index
    }
}

/// The earlier matches that one match depends on.
#[derive(Clone, Copy, Default)]
pub struct Links {
    pub replay_of: Option<usize>,
    pub second_leg_of: Option<usize>,
    pub sources: [Option<Source>; 2],
}

/// For each match, the next that each of its sides plays.
pub type Next = Vec<[Option<usize>; 2]>;

pub fn infer(
    fixtures: &mut [Fixture],
    first_legs: &[Option<usize>],
    options: &Options,
    warnings: &mut Warnings,
) -> Vec<Links> {
    let next = next_matches(fixtures);
    settle_retirements(fixtures, &next, warnings);
    let mut is_leg: Vec<_> = fixtures.iter().map(|fixture| matches!(fixture.leg, Some(1 | 2))).collect();
    for (second, first) in first_legs.iter().enumerate().filter_map(|(second, first)| Some((second, (*first)?))) {
        (is_leg[first], is_leg[second]) = (true, true);
    }
    let is_knockout = knockout::matches(fixtures, &next, &is_leg, options, warnings);
    let mut ties: Vec<_> =
        first_legs.iter().map(|&second_leg_of| Links { second_leg_of, ..Links::default() }).collect();
    // A tie is known by its first match, however often it is replayed.
    let mut first: Vec<_> = (0..fixtures.len()).collect();
    for (index, fixture) in fixtures.iter().enumerate().filter(|&(index, _)| is_knockout[index]) {
        let Some(result) = fixture.result else { continue };
        let Some(won_by) = result.won_by() else {
            match rematch(fixtures, &next, index) {
                Some(replay) if is_leg[replay] || options.rematch == Some(Rematch::Separate) => {}
                Some(replay) => (ties[replay].replay_of, first[replay]) = (Some(index), first[index]),
                None if next[index] != [None; 2] && result.status == Status::Played => {
                    warnings
                        .row(fixture.row, "this knock-out match is drawn, and the file gives no shoot-out or replay.");
                }
                None => {}
            }
            continue;
        };
        for (end, name) in fixture.names().enumerate() {
            let Some(later) = next[index][end].filter(|&later| !is_leg[later]) else { continue };
            let source = if (end == 0) == (won_by == End::Home) {
                Source::Winner(first[index])
            } else if fixtures[later].stage == Some(Stage::ThirdPlace) {
                Source::Loser(first[index])
            } else {
                let again = fixtures[later].row;
                warnings.row(fixture.row, format_args!("{} loses here, yet plays again in row {again}.", quoted(name)));
                continue;
            };
            ties[later].sources[usize::from(fixtures[later].sides[0].name() != Some(name))] = Some(source);
        }
    }
    references::follow(fixtures, &mut ties, options, warnings);
    ties
}

fn next_matches(fixtures: &[Fixture]) -> Next {
    let (mut next, mut upcoming) = (vec![[None; 2]; fixtures.len()], HashMap::new());
    for (index, fixture) in fixtures.iter().enumerate().rev() {
        next[index] = fixture.sides.each_ref().map(|side| upcoming.insert(side.name()?, index));
    }
    next
}

/// The match in which the same two sides meet again at once, in the same round.
pub fn rematch(fixtures: &[Fixture], next: &Next, index: usize) -> Option<usize> {
    let [one, other] = next[index];
    one.filter(|&later| one == other && fixtures[index].is_tied_to(&fixtures[later]))
}

/// A retirement or a walkover with no winner named was won by the side that plays on.
fn settle_retirements(fixtures: &mut [Fixture], next: &Next, warnings: &mut Warnings) {
    for (fixture, next) in fixtures.iter_mut().zip(next) {
        let Some(result) = &mut fixture.result else { continue };
        if matches!(result.status, Status::Retired | Status::Walkover) && result.winner.is_none() {
            match next {
                [Some(_), None] if !fixture.is_league => result.winner = Some(End::Home),
                [None, Some(_)] if !fixture.is_league => result.winner = Some(End::Away),
                _ => {
                    warnings.no_result(fixture.row, "the file does not say who won by retirement or walkover");
                    fixture.result = None;
                }
            }
        }
    }
}
