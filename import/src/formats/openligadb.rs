//! Reads the JSON of OpenLigaDB: a list of matches, or one.
//!
//! Each league defines its own kinds of result, and its "final result" may be the score after 90 minutes, after extra
//! time or after penalties. So the kinds are told by their names, and the scores by their size.

use parlour_protocol::{
    Refusal,
    import::latest::{Options, Progress, Shootouts},
    predictor::{MatchResult, Score, Status},
};
use serde_json::Value;

use super::{
    Listed, Listing,
    fields::{field, items, number, score, text},
    results::{checked, ended, less},
};
use crate::{
    date::{self, Stated, zone},
    warnings::{Choice, Warnings},
    words::key,
};

const SHOOTOUTS: Choice =
    Choice("shootouts", &[("with_goals", "The goals and the kicks"), ("alone", "Only the kicks")]);

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    HalfTime,
    /// After 90 minutes, or called final.
    Other,
    ExtraTime,
    Penalties,
}

pub fn recognises(json: &Value) -> bool {
    items(json)
        .first()
        .is_some_and(|game| field(game, "matchIsFinished").is_boolean() && !field(game, "matchID").is_null())
}

pub fn read(json: &Value, options: &Options, warnings: &mut Warnings) -> Result<Listing, Refusal> {
    let mut listing = Listing::of_football();
    for (row, game) in (1..).zip(items(json)) {
        let teams = ["team1", "team2"].map(|side| field(game, side));
        let [group, other_group] = teams.map(|team| text(field(team, "teamGroupName")));
        let result = result(row, game, options, warnings);
        listing.push(Listed {
            row,
            number: number(field(game, "matchID")),
            round: text(field(field(game, "group"), "groupName")),
            group: if group == other_group { group } else { String::new() },
            when: when(game),
            sides: teams.map(|team| text(field(team, "teamName"))),
            result: checked(row, result, warnings),
            progress: is_in_play(game).then_some(Progress::InPlay),
            ..Listed::default()
        })?;
    }
    Ok(listing)
}

fn when(game: &Value) -> Stated {
    let times = [("matchDateTimeUTC", "UTC"), ("matchDateTime", "Europe/Berlin")];
    let mut times = times.into_iter().map(|(name, place)| (text(field(game, name)), place));
    // A match that is not fixed yet has the year 1 or 1970.
    let fixed = times.find(|(date, _)| date::parse(date).is_some() && !date.starts_with("1970"));
    fixed.map(|(date, place)| Stated { date, zone: zone::named(place), ..Stated::default() }).unwrap_or_default()
}

/// A score is entered from the kick-off on. Some leagues enter 0-0 beforehand, so it takes a goal to tell.
fn is_in_play(game: &Value) -> bool {
    let has_goals = |result| ["pointsTeam1", "pointsTeam2"].iter().any(|side| number(field(result, side)) > Some(0));
    field(game, "matchIsFinished") == false && items(field(game, "matchResults")).iter().any(has_goals)
}

fn kind(result: &Value) -> Kind {
    let name = key(&(text(field(result, "resultName")) + &text(field(result, "resultTypeKind"))));
    let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
    match number(field(result, "resultTypeID")) {
        _ if has(&["elfmeter", "penalt"]) => Kind::Penalties,
        _ if has(&["verlanger", "verlaenger", "extratime"]) => Kind::ExtraTime,
        _ if has(&["halbzeit", "halftime"]) => Kind::HalfTime,
        _ if has(&["end", "90"]) => Kind::Other,
        Some(1) => Kind::HalfTime,
        Some(4) => Kind::ExtraTime,
        Some(5) => Kind::Penalties,
        _ => Kind::Other,
    }
}

fn result(row: u32, game: &Value, options: &Options, warnings: &mut Warnings) -> Result<Option<MatchResult>, String> {
    if field(game, "matchIsFinished") != true {
        return Ok(None);
    }
    let mut scores = Vec::new();
    for result in items(field(game, "matchResults")) {
        scores.extend(
            score(field(result, "pointsTeam1"), field(result, "pointsTeam2"))?.map(|score| (kind(result), score)),
        );
    }
    let of = |wanted: Kind| scores.iter().filter(move |&&(kind, _)| kind == wanted).map(|&(_, score)| score);
    let after_kicks = of(Kind::Penalties).find(|score| score[0] != score[1]);
    let others = || of(Kind::Other).filter(|&score| Some(score) != after_kicks);
    let goals = |score: &Score| u64::from(score[0]) + u64::from(score[1]);
    let score = others().chain(of(Kind::ExtraTime)).max_by_key(goals);
    let score = score.ok_or("it is finished, but has no score for the end of play")?;
    let is_regular =
        |&ninety: &Score| ninety != score || (score[0] == score[1] && of(Kind::ExtraTime).any(|extra| extra == score));
    let kicks = after_kicks.map(|written| match (less(written, score).filter(|&kicks| is_shootout(kicks)), options.shootouts) {
        (None, _) | (_, Some(Shootouts::Alone)) => written,
        (Some(kicks @ [home, away]), given) => {
            if given.is_none() && kicks != written && is_shootout(written) {
                let message = format!(
                    "{}-{} after penalties was taken to count the match's goals, so the shoot-out is {home}-{away}.",
                    written[0], written[1]
                );
                warnings.guess(SHOOTOUTS, "with_goals", row, message);
            }
            kicks
        }
    });
    Ok(ended(Status::Played, Some(score), others().min_by_key(goals).filter(is_regular), kicks))
}

/// Whether a shoot-out can end so, since it stops as soon as one side cannot catch up.
fn is_shootout([home, away]: Score) -> bool {
    matches!((home.max(away), home.abs_diff(away)), (_, 1) | (2..=5, 2) | (3..=4, 3))
}
