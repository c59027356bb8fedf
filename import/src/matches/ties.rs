//! Works out from the names how matches in playing order hang together: which replay others, and where each side
//! comes from.

use std::collections::{HashMap, HashSet};

use jiff::SignedDuration;
use parlour_protocol::predictor::{End, Status};

use super::{fixture::Fixture, side::Entry, stage::Stage};
use crate::warnings::{Warnings, quoted};

/// In a file without rounds, two sides that meet again later than this are not finishing one tie.
const REMATCH_WITHIN: SignedDuration = SignedDuration::from_hours(60 * 24);

/// Matches are named by their index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Winner(usize),
    Loser(usize),
}

#[derive(Clone, Copy, Default)]
pub struct Ties {
    pub replay_of: Option<usize>,
    pub sources: [Option<Source>; 2],
}

/// For each match, the next that each of its sides plays.
type Next = Vec<[Option<usize>; 2]>;

pub fn infer(fixtures: &mut [Fixture], warnings: &mut Warnings) -> Vec<Ties> {
    let next = next_matches(fixtures);
    settle_retirements(fixtures, &next, warnings);
    let is_knockout = knockout_matches(fixtures, &next);
    let mut ties = vec![Ties::default(); fixtures.len()];
    // A tie is known by its first match, however often it is replayed.
    let mut first: Vec<_> = (0..fixtures.len()).collect();
    for (index, fixture) in fixtures.iter().enumerate().filter(|&(index, _)| is_knockout[index]) {
        let Some(result) = fixture.result else { continue };
        let Some(won_by) = result.won_by() else {
            match rematch(fixtures, &next, index) {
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
            let Some(later) = next[index][end] else { continue };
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
    follow_references(fixtures, &mut ties, warnings);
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
fn rematch(fixtures: &[Fixture], next: &Next, index: usize) -> Option<usize> {
    let [one, other] = next[index];
    let is_same_round =
        |later: &Fixture| later.round == fixtures[index].round || later.round.to_lowercase().contains("replay");
    let is_soon = |later: &Fixture| {
        let dates = fixtures[index].when.date.zip(later.when.date);
        dates.is_none_or(|(first, second)| second.duration_since(first) <= REMATCH_WITHIN)
    };
    let is_rematch = |later: &Fixture| is_same_round(later) && (!later.round.is_empty() || is_soon(later));
    one.filter(|&later| one == other && is_rematch(&fixtures[later]))
}

/// A retirement or a walkover with no winner named was won by the side that plays on.
fn settle_retirements(fixtures: &mut [Fixture], next: &Next, warnings: &mut Warnings) {
    for (fixture, next) in fixtures.iter_mut().zip(next) {
        let Some(result) = &mut fixture.result else { continue };
        if matches!(result.status, Status::Retired | Status::Walkover) && result.winner.is_none() {
            match next {
                [Some(_), None] if fixture.group.is_none() => result.winner = Some(End::Home),
                [None, Some(_)] if fixture.group.is_none() => result.winner = Some(End::Away),
                _ => {
                    warnings.row(
                        fixture.row,
                        "the file does not say who won by retirement or walkover. The match was left without a result.",
                    );
                    fixture.result = None;
                }
            }
        }
    }
}

/// Which matches put their loser out. Round 3 may be a cup's or a league's: in a league, losers play on.
fn knockout_matches(fixtures: &[Fixture], next: &Next) -> Vec<bool> {
    let is_open =
        |fixture: &Fixture| fixture.group.is_none() && matches!(fixture.stage, None | Some(Stage::Numbered(_)));
    let (mut decided, mut played_on, mut two_legged) = (0, 0, HashSet::new());
    for (index, fixture) in fixtures.iter().enumerate() {
        let Some(won_by) = fixture.result.and_then(|result| result.won_by()) else { continue };
        if rematch(fixtures, next, index).is_some() {
            two_legged.insert(&fixture.round);
        } else if is_open(fixture) {
            decided += 1;
            played_on += usize::from(next[index][usize::from(won_by == End::Home)].is_some());
        }
    }
    let is_cup = played_on * 5 <= decided;
    let is_knockout = |fixture: &Fixture| match fixture.stage {
        _ if two_legged.contains(&fixture.round) => false,
        Some(stage) if stage.is_knockout() => true,
        _ => is_cup && is_open(fixture),
    };
    fixtures.iter().map(is_knockout).collect()
}

/// Turns `Winner of match 49` into a link, provided that match comes earlier and nobody else has claimed its winner.
fn follow_references(fixtures: &[Fixture], ties: &mut [Ties], warnings: &mut Warnings) {
    let is_numbered = fixtures.iter().any(|fixture| fixture.number.is_some());
    let mut by_row: Vec<_> = (0..fixtures.len()).collect();
    by_row.sort_by_key(|&index| fixtures[index].row);
    let numbered = (1..)
        .zip(by_row)
        .filter_map(|(place, index)| Some((if is_numbered { fixtures[index].number? } else { place }, index)));
    let indices: HashMap<_, _> = numbered.collect();
    for (index, fixture) in fixtures.iter().enumerate() {
        for (end, side) in fixture.sides.iter().enumerate() {
            let (number, kind): (_, fn(usize) -> Source) = match side {
                Entry::WinnerOf(number) => (number, Source::Winner),
                Entry::LoserOf(number) => (number, Source::Loser),
                _ => continue,
            };
            let source = indices.get(number).copied().filter(|&earlier| earlier < index).map(kind);
            let source = source.filter(|&source| !ties.iter().any(|tie| tie.sources.contains(&Some(source))));
            if source.is_none() {
                warnings.row(
                    fixture.row,
                    format_args!("no earlier match {number} has a side to send here, so it was left undrawn."),
                );
            }
            ties[index].sources[end] = source;
        }
    }
}
