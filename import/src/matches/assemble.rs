//! Turns ordered and linked fixtures into a config's matches: ids, sides, the names of rounds, and the final.

use std::collections::{HashMap, HashSet};

use parlour_protocol::predictor::{End, Link, Match, MatchResult, Side};

use super::{
    fixture::Fixture,
    stage::{Stage, bracket_round_name},
    ties::{Source, Ties},
};
use crate::words::plain;

pub fn matches(fixtures: &[Fixture], ties: &[Ties]) -> Vec<Match> {
    let numbers: HashSet<_> = fixtures.iter().filter_map(|fixture| fixture.number).collect();
    let id = |index: usize| match fixtures[index].number {
        Some(number) if numbers.len() == fixtures.len() => number.to_string(),
        _ => (index + 1).to_string(),
    };
    let (last, rounds) = (the_final(fixtures, ties), unnamed_rounds(fixtures, ties));
    let one = |(index, (fixture, tie)): (usize, (&Fixture, &Ties))| {
        let [mut home, mut away] = [0, 1].map(|end| match tie.sources[end] {
            Some(Source::Winner(earlier)) => Some(Side::From(Link::WinnerOf(id(earlier)))),
            Some(Source::Loser(earlier)) => Some(Side::From(Link::LoserOf(id(earlier)))),
            None => fixture.sides[end].name().map(|name| Side::Name(name.to_owned())),
        });
        let mut result = fixture.result;
        if fixture.is_winner_first && place(fixture, tie, 1) < place(fixture, tie, 0) {
            (home, away, result) = (away, home, result.map(mirrored));
        }
        Match {
            id: id(index),
            round: if fixture.round.is_empty() { rounds[index].clone() } else { fixture.round.clone() },
            home,
            away,
            starts_at: fixture.when.starts_at,
            date: fixture.when.date.filter(|_| fixture.when.starts_at.is_none()).map(|date| date.to_string()),
            group: fixture.group.clone(),
            replay_of: tie.replay_of.map(id),
            is_final: last == Some(index),
            result,
        }
    };
    fixtures.iter().zip(ties).enumerate().map(one).collect()
}

/// Orders two sides by what was known before they played: the earlier match that they come from, or else their names.
fn place(fixture: &Fixture, tie: &Ties, end: usize) -> (Option<usize>, Option<String>) {
    let earlier = tie.sources[end].map(|(Source::Winner(index) | Source::Loser(index))| index);
    (earlier, fixture.sides[end].name().map(plain))
}

fn mirrored(result: MatchResult) -> MatchResult {
    let [score, regular, shootout] =
        [result.score, result.regular, result.shootout].map(|score| score.map(|[home, away]| [away, home]));
    let winner = result.winner.map(|end| if end == End::Home { End::Away } else { End::Home });
    MatchResult { score, regular, shootout, winner, ..result }
}

/// The one tie that is called the final; else the one that every other leads to.
fn the_final(fixtures: &[Fixture], ties: &[Ties]) -> Option<usize> {
    let only = |test: &dyn Fn(usize) -> bool| {
        let mut found = (0..ties.len()).filter(|&index| ties[index].replay_of.is_none() && test(index));
        found.next().filter(|_| found.next().is_none())
    };
    only(&|index| fixtures[index].stage == Some(Stage::Final)).or_else(|| {
        let leads_on = |index| ties.iter().any(|tie| tie.sources.contains(&Some(Source::Winner(index))));
        only(&|index| !leads_on(index)).filter(|&index| ties.len() > 1 && fixtures[index].round.is_empty())
    })
}

/// Names for the rounds of a file that has none: by the way to the final in a bracket, and else by matches played.
fn unnamed_rounds(fixtures: &[Fixture], ties: &[Ties]) -> Vec<String> {
    let (mut played, mut numbers) = (HashMap::new(), Vec::<usize>::new());
    let earlier =
        |tie: &Ties| tie.sources.into_iter().flatten().map(|(Source::Winner(index) | Source::Loser(index))| index);
    for (fixture, tie) in fixtures.iter().zip(ties) {
        let before = fixture
            .names()
            .filter_map(|name| played.get(name).copied())
            .chain(earlier(tie).map(|index| numbers[index]));
        let number = tie.replay_of.map_or(before.max().unwrap_or(0) + 1, |index| numbers[index]);
        played.extend(fixture.names().map(|name| (name, number)));
        numbers.push(number);
    }
    let Some(last) = the_final(fixtures, ties) else {
        return numbers.into_iter().map(|number| Stage::Numbered(number as u32).name()).collect();
    };
    let (rounds, mut before_final) = (numbers[last], vec![0; ties.len()]);
    for (index, tie) in ties.iter().enumerate().rev() {
        earlier(tie).for_each(|earlier| before_final[earlier] = before_final[index] + 1);
    }
    for (index, tie) in ties.iter().enumerate() {
        before_final[index] = before_final[tie.replay_of.unwrap_or(index)];
    }
    before_final.into_iter().map(|left| bracket_round_name(rounds.saturating_sub(left).max(1), left)).collect()
}
