//! Tells the matches that put their loser out. Round 3 may be a cup's or a league's, and a league's first days look
//! much like a cup's, so the file must show that winners go on and losers do not.

use std::collections::HashSet;

use parlour_protocol::{
    import::latest::Options,
    predictor::{End, Status},
};

use super::{
    fixture::Fixture,
    ties::{Next, rematch},
};
use crate::{
    notation::stage::Stage,
    warnings::{Choice, Warnings},
};

const KNOCKOUT: Choice =
    Choice("knockout", &[("false", "A league: losers play on"), ("true", "A knock-out: losers go out")]);
/// When this many winners play again, and hardly any loser, the file is taken for a knock-out without a warning.
const CONVINCING_WINNERS: usize = 6;

/// What the matches in rounds of no known kind show.
#[derive(Default)]
struct Evidence {
    winners_on: usize,
    winners_out: usize,
    /// Losers, and sides of an unsettled draw, who play on.
    others_on: usize,
    replays: usize,
}

/// `is_leg` marks the legs of two-legged ties, whose sides keep their names.
pub fn matches(
    fixtures: &[Fixture],
    next: &Next,
    is_leg: &[bool],
    options: &Options,
    warnings: &mut Warnings,
) -> Vec<bool> {
    let is_open = |fixture: &Fixture| !fixture.is_league && matches!(fixture.stage, None | Some(Stage::Numbered(_)));
    let (mut seen, mut series) = (Evidence::default(), HashSet::new());
    for (index, fixture) in fixtures.iter().enumerate().filter(|&(index, _)| !is_leg[index]) {
        let Some(result) = fixture.result else { continue };
        let [home_on, away_on] = next[index].map(|later| usize::from(later.is_some()));
        match (result.won_by(), rematch(fixtures, next, index)) {
            (Some(_), Some(_)) => _ = series.insert(&fixture.round),
            _ if !is_open(fixture) || result.status == Status::Void => {}
            (None, Some(_)) => seen.replays += 1,
            (None, None) => seen.others_on += home_on.max(away_on),
            (Some(end), None) => {
                let (winner_on, loser_on) = if end == End::Home { (home_on, away_on) } else { (away_on, home_on) };
                seen.winners_on += winner_on;
                seen.winners_out += 1 - winner_on;
                seen.others_on += loser_on;
            }
        }
    }
    let is_cup = options.knockout.unwrap_or_else(|| {
        let is_cups = |fixture: &Fixture| {
            fixture.is_winner_first
                || fixture.stage.is_some_and(Stage::is_knockout)
                || fixture.result.is_some_and(|result| result.shootout.is_some())
        };
        let could_be = seen.others_on * 5 <= seen.winners_on + seen.replays;
        let is_shown = seen.winners_on >= CONVINCING_WINNERS || seen.replays > 0 || fixtures.iter().any(is_cups);
        // Every winner plays on, but perhaps the last.
        let champions = usize::from(fixtures.last().is_some_and(|last| last.decided().is_some()));
        let is_whole = seen.winners_on >= 2 && seen.winners_out <= champions;
        if could_be && !is_shown && is_whole {
            warnings.guess(
                KNOCKOUT,
                "true",
                None,
                "Only winners play again, so the matches were linked as a knock-out.",
            );
        } else if could_be && !is_shown && seen.winners_on > 0 && !fixtures.iter().any(|fixture| fixture.is_matchday) {
            let message = "Too few sides play again to show whether losers go out, so the matches were not linked.";
            warnings.guess(KNOCKOUT, "false", None, message);
        }
        could_be && (is_shown || is_whole)
    });
    let is_knockout = |(fixture, is_leg): (&Fixture, &bool)| match fixture.stage {
        _ if *is_leg || series.contains(&fixture.round) => false,
        Some(stage) if stage.is_knockout() => true,
        _ => is_cup && is_open(fixture),
    };
    fixtures.iter().zip(is_leg).map(is_knockout).collect()
}
