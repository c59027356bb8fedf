//! Turns `Winner of match 49` and `Winner QF2` into links.

use std::collections::{HashMap, HashSet};

use parlour_protocol::import::latest::{Numbering, Options};

use super::{
    fixture::Fixture,
    ties::{Links, Source},
};
use crate::{
    notation::{
        side::{Entry, Reference},
        stage::Stage,
    },
    warnings::{Choice, Warnings},
    wording::quoted,
};

const NUMBERING: Choice = Choice(
    "numbering",
    &[("rows", "In the file's order"), ("play", "In the order of play"), ("unknown", "Leave these sides undrawn")],
);

/// Links a side provided that its match's tie has ended earlier, and no other tie has claimed that match's winner or loser.
pub fn follow(fixtures: &[Fixture], ties: &mut [Links], options: &Options, warnings: &mut Warnings) {
    let is_numbered = fixtures.iter().any(|fixture| fixture.number.is_some());
    let indices = indices(fixtures, ties, is_numbered, options.numbering);
    let mut claimed: HashSet<_> = ties.iter().flat_map(|tie| tie.sources).flatten().collect();
    let ends = last_matches(ties);
    for (index, fixture) in fixtures.iter().enumerate() {
        for (end, side) in fixture.sides.iter().enumerate() {
            let Entry::From(Reference { is_winner, stage, number }, label) = side else { continue };
            let is_counted = stage.is_some() || !is_numbered;
            if is_counted && options.numbering == Some(Numbering::Unknown) {
                continue;
            }
            let earlier = indices.get(&(*stage, *number)).copied().filter(|&earlier| ends[earlier] < index);
            let source = earlier.map(if *is_winner { Source::Winner } else { Source::Loser });
            let in_first_leg =
                |source| ties[index].second_leg_of.is_some_and(|first| ties[first].sources.contains(&Some(source)));
            ties[index].sources[end] = source.filter(|&source| claimed.insert(source) || in_first_leg(source));
            match earlier.filter(|_| ties[index].sources[end].is_some()) {
                None => warnings.row(
                    fixture.row,
                    format_args!("no earlier match {number} has a side to send here, so it was left undrawn."),
                ),
                Some(earlier) if is_counted && options.numbering.is_none() => {
                    let message = format!(
                        "no match has the number in {}, so it was counted in the file's order, and means the match in row {}.",
                        quoted(label),
                        fixtures[earlier].row
                    );
                    warnings.guess(NUMBERING, "rows", fixture.row, message);
                }
                Some(_) => {}
            }
        }
    }
}

/// For each match, the last of its tie: its second leg, its last replay, or itself.
fn last_matches(ties: &[Links]) -> Vec<usize> {
    let mut ends: Vec<_> = (0..ties.len()).collect();
    for (index, tie) in ties.iter().enumerate().rev() {
        if let Some(earlier) = tie.second_leg_of.or(tie.replay_of) {
            ends[earlier] = ends[earlier].max(ends[index]);
        }
    }
    ends
}

/// The index of the match with each number in the file, and of the tie with each number in its round.
fn indices(
    fixtures: &[Fixture],
    ties: &[Links],
    is_numbered: bool,
    numbering: Option<Numbering>,
) -> HashMap<(Option<Stage>, u32), usize> {
    let mut counted: Vec<_> = (0..fixtures.len()).collect();
    if numbering != Some(Numbering::Play) {
        counted.sort_by_key(|&index| fixtures[index].row);
    }
    let (mut indices, mut in_stage) = (HashMap::new(), HashMap::new());
    for (place, index) in (1..).zip(counted) {
        indices.extend(
            if is_numbered { fixtures[index].number } else { Some(place) }.map(|number| ((None, number), index)),
        );
        if let Some(stage) =
            fixtures[index].stage.filter(|_| ties[index].replay_of.or(ties[index].second_leg_of).is_none())
        {
            let count = in_stage.entry(stage).or_insert(0);
            *count += 1;
            indices.insert((Some(stage), *count), index);
        }
    }
    indices
}
