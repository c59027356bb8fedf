//! Turns ordered and linked fixtures into a config's matches: ids, sides, the names of rounds, and the final.

use std::collections::{HashMap, HashSet};

use parlour_protocol::predictor::{Link, Side, latest::Match};

use super::{
    fixture::{Fixture, mirrored},
    ties::{Links, Source},
};
use crate::{
    notation::stage::{Stage, bracket_round_name},
    words::plain,
};

/// The matches, and those of their ids that are made up.
pub fn matches(fixtures: &[Fixture], ties: &[Links]) -> (Vec<Match>, Vec<String>) {
    let (ids, made_up) = ids(fixtures);
    let id = |index: usize| ids[index].clone();
    let last = the_final(fixtures, ties);
    let rounds = unnamed_rounds(fixtures, ties, last);
    let one = |(index, (fixture, tie)): (usize, (&Fixture, &Links))| {
        let mut sides = [0, 1].map(|end| match tie.sources[end] {
            Some(Source::Winner(earlier)) => (Some(Side::From(Link::WinnerOf(id(earlier)))), None),
            Some(Source::Loser(earlier)) => (Some(Side::From(Link::LoserOf(id(earlier)))), None),
            None => {
                let side = &fixture.sides[end];
                (side.name().map(|name| Side::Name(name.to_owned())), side.label().map(str::to_owned))
            }
        });
        let mut game = Match::default();
        game.result = fixture.result;
        if fixture.is_winner_first && place(fixture, tie, 1) < place(fixture, tie, 0) {
            sides.reverse();
            game.result = game.result.map(mirrored);
        }
        [(game.home, game.home_label), (game.away, game.away_label)] = sides;
        game.id = id(index);
        game.round = if fixture.round.is_empty() { rounds[index].clone() } else { fixture.round.clone() };
        game.starts_at = fixture.when.starts_at;
        game.date = fixture.when.date.filter(|_| game.starts_at.is_none()).map(|date| date.to_string());
        game.group.clone_from(&fixture.group);
        (game.replay_of, game.second_leg_of) = (tie.replay_of.map(id), tie.second_leg_of.map(id));
        game.is_final = last == Some(index);
        game
    };
    (fixtures.iter().zip(ties).enumerate().map(one).collect(), made_up)
}

/// The file's numbers, unless it repeats one. A match without one gets the lowest that is free.
fn ids(fixtures: &[Fixture]) -> (Vec<String>, Vec<String>) {
    let mut taken = HashSet::new();
    if !fixtures.iter().filter_map(|fixture| fixture.number).all(|number| taken.insert(number)) {
        taken.clear();
    }
    let (mut free, mut made_up) = ((1..).filter(|number| !taken.contains(number)), Vec::new());
    let id = |fixture: &Fixture| match fixture.number.filter(|_| !taken.is_empty()) {
        Some(number) => number.to_string(),
        None => {
            let id = free.next().unwrap_or_default().to_string();
            made_up.push(id.clone());
            id
        }
    };
    (fixtures.iter().map(id).collect(), made_up)
}

/// Orders two sides by what was known before they played: the earlier match that they come from, or else their names.
fn place(fixture: &Fixture, tie: &Links, end: usize) -> (Option<usize>, Option<String>) {
    let earlier = tie.sources[end].map(Source::index);
    (earlier, fixture.sides[end].name().map(plain))
}

/// The one tie that is called the final; else the one that every other leads to. Of two legs, the second.
fn the_final(fixtures: &[Fixture], ties: &[Links]) -> Option<usize> {
    let first_legs: HashSet<_> = ties.iter().filter_map(|tie| tie.second_leg_of).collect();
    let only = |test: &dyn Fn(usize) -> bool| {
        let is_last = |index: usize| ties[index].replay_of.is_none() && !first_legs.contains(&index);
        let mut found = (0..ties.len()).filter(|&index| is_last(index) && test(index));
        found.next().filter(|_| found.next().is_none())
    };
    only(&|index| fixtures[index].stage == Some(Stage::Final) && fixtures[index].leg != Some(1)).or_else(|| {
        let sources: HashSet<_> = ties.iter().flat_map(|tie| tie.sources).flatten().collect();
        let last = only(&|index| !sources.contains(&Source::Winner(index)));
        last.filter(|&index| ties.len() > 1 && fixtures[index].round.is_empty() && ties[index].second_leg_of.is_none())
    })
}

/// Names for the rounds of a file that has none: by the way to the final in a bracket, and else by matches played.
fn unnamed_rounds(fixtures: &[Fixture], ties: &[Links], last: Option<usize>) -> Vec<String> {
    let (mut played, mut numbers) = (HashMap::new(), Vec::<usize>::new());
    let earlier = |tie: &Links| tie.sources.into_iter().flatten().map(Source::index);
    for (fixture, tie) in fixtures.iter().zip(ties) {
        let before = fixture
            .names()
            .filter_map(|name| played.get(name).copied())
            .chain(earlier(tie).map(|index| numbers[index]));
        let number = tie.replay_of.or(tie.second_leg_of).map_or(before.max().unwrap_or(0) + 1, |index| numbers[index]);
        played.extend(fixture.names().map(|name| (name, number)));
        numbers.push(number);
    }
    let Some(last) = last else {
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
