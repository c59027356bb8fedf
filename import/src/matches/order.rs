//! Puts matches in playing order, and mends what only the whole list shows.

use std::collections::{HashMap, HashSet};

use parlour_protocol::{
    import::latest::{FirstSide, Options},
    predictor::{End, Status},
};

use super::fixture::Fixture;
use crate::{
    date::When,
    notation::{side::Entry, stage::Stage},
    warnings::{Choice, Warnings},
};

const FIRST_SIDE: Choice = Choice("first_side", &[("winner", "The winner"), ("home", "The home side")]);
const SAME_DAY: Choice =
    Choice("same_day", &[("false", "The tournament's first day"), ("true", "The day of every match")]);
/// When the first side wins every match, and there are this many, the file is taken to list the winner first.
const CONVINCING_WINS: usize = 12;

pub fn arrange(fixtures: &mut Vec<Fixture>, options: &Options, warnings: &mut Warnings) {
    drop_repeats(fixtures, warnings);
    find_bare_third_place(fixtures);
    drop_opening_day(fixtures, options.same_day, warnings);
    sort(fixtures);
    name_third_place(fixtures);
    let results = || fixtures.iter().filter_map(Fixture::played);
    let is_one_sided =
        results().count() >= CONVINCING_WINS && results().all(|result| result.won_by() == Some(End::Home));
    let is_guessed =
        options.first_side.is_none() && is_one_sided && !fixtures.iter().any(|fixture| fixture.is_winner_first);
    if is_guessed {
        let message = "The first side wins every match, so the columns were taken for winner and loser.";
        warnings.guess(FIRST_SIDE, "winner", None, message);
    }
    if is_guessed || options.first_side == Some(FirstSide::Winner) {
        for fixture in fixtures {
            fixture.is_winner_first = true;
            if let Some(result) =
                fixture.result.as_mut().filter(|result| matches!(result.status, Status::Retired | Status::Walkover))
            {
                result.winner = Some(End::Home);
            }
        }
    }
}

fn drop_repeats(fixtures: &mut Vec<Fixture>, warnings: &mut Warnings) {
    let mut seen = HashMap::new();
    fixtures.retain(|fixture| {
        let names: Vec<_> = fixture.names().map(str::to_owned).collect();
        let score = fixture.result.map(|result| (result.score, result.shootout));
        let first =
            *seen.entry((names, fixture.round.clone(), fixture.when, fixture.number, score)).or_insert(fixture.row);
        let is_repeat = first != fixture.row && fixture.names().count() == 2;
        if is_repeat {
            warnings.row(fixture.row, format_args!("this repeats row {first}, and was left out."));
        }
        !is_repeat
    });
}

/// One date on every row, though sides play more than once, is the tournament's first day.
fn drop_opening_day(fixtures: &mut [Fixture], same_day: Option<bool>, warnings: &mut Warnings) {
    let mut names = HashSet::new();
    let plays_again = fixtures.iter().flat_map(Fixture::names).any(|name| !names.insert(name));
    let Some(When { date: Some(day), starts_at: None }) = fixtures.first().map(|fixture| fixture.when) else { return };
    if !same_day.unwrap_or(!plays_again) && fixtures.iter().all(|fixture| fixture.when == fixtures[0].when) {
        if same_day.is_none() {
            let message = format!("Every row has the date {day}, which was taken for the tournament's and left out.");
            warnings.guess(SAME_DAY, "false", None, message);
        }
        fixtures.iter_mut().for_each(|fixture| fixture.when = When::default());
    }
}

/// By date where every match has one, and else by round; then by the file's numbers, and last by its rows.
fn sort(fixtures: &mut [Fixture]) {
    let all = |test: fn(&Fixture) -> bool| fixtures.iter().all(test);
    let (dated, staged, numbered) =
        (all(|f| f.when.date.is_some()), all(|f| f.stage.is_some()), all(|f| f.number.is_some()));
    let timed = all(|f| f.when.starts_at.is_some());
    if !dated && !staged && losers_returning(fixtures.iter().rev()) == 0 && losers_returning(fixtures.iter()) > 0 {
        fixtures.reverse();
    }
    // A round's undated matches keep their places among its dated ones.
    let undated: HashSet<_> =
        fixtures.iter().filter(|f| f.when.date.is_none()).map(|f| f.stage.filter(|_| staged)).collect();
    fixtures.sort_by_key(|fixture| {
        let stage = fixture.stage.filter(|_| staged);
        let date = fixture.when.date.filter(|_| !undated.contains(&stage) && !timed);
        let time = fixture.when.starts_at.filter(|_| !undated.contains(&stage));
        (stage.filter(|_| !dated), date, stage.filter(|_| !timed), time, stage, fixture.number.filter(|_| numbered))
    });
}

fn losers_returning<'a>(fixtures: impl Iterator<Item = &'a Fixture>) -> usize {
    let mut out = HashSet::new();
    let returns = |fixture: &&'a Fixture| {
        let is_back = fixture.names().any(|name| out.contains(name));
        out.extend(fixture.decided().map(|[_, loser]| loser));
        is_back
    };
    fixtures.filter(returns).count()
}

/// `3rd` is a round in a cup that has a second, and beside only semi-finals the match for third place.
fn find_bare_third_place(fixtures: &mut [Fixture]) {
    let count = |stage| fixtures.iter().filter(|fixture| fixture.stage == Some(stage)).count();
    let third = Stage::Numbered(3);
    if count(third) == 1 && count(Stage::Numbered(2)) == 0 && count(Stage::with_sides(4)) >= 2 {
        for fixture in fixtures.iter_mut().filter(|fixture| fixture.stage == Some(third) && !fixture.is_league) {
            (fixture.stage, fixture.round) = (Some(Stage::ThirdPlace), Stage::ThirdPlace.name());
        }
    }
}

/// Where `Finals` covers two matches after two semi-finals, the earlier is for third place.
fn name_third_place(fixtures: &mut [Fixture]) {
    let of = |stage| (0..fixtures.len()).filter(|&index| fixtures[index].stage == Some(stage)).collect::<Vec<_>>();
    let (&[first, second], 2.., 0) =
        (&of(Stage::Final)[..], of(Stage::with_sides(4)).len(), of(Stage::ThirdPlace).len())
    else {
        return;
    };
    let is_one_tie =
        fixtures[first].sides.iter().all(|side| *side != Entry::Undrawn && fixtures[second].sides.contains(side));
    if is_one_tie || fixtures[second].leg.is_some() {
        return;
    }
    let beaten: Vec<_> =
        of(Stage::with_sides(4)).into_iter().filter_map(|index| Some(fixtures[index].decided()?[1])).collect();
    let is_second = fixtures[second].names().any(|name| beaten.contains(&name));
    let (third, last) = if is_second { (second, first) } else { (first, second) };
    for (index, stage) in [(third, Stage::ThirdPlace), (last, Stage::Final)] {
        (fixtures[index].stage, fixtures[index].round) = (Some(stage), stage.name());
    }
}
