//! Reads the JSON of football-data.org, version 4: a list in `matches`, or one match.
//!
//! `fullTime` is the running score, so it is a result only once the match is `FINISHED`, and it counts a shoot-out's
//! goals. `regularTime`, `extraTime` and `penalties` each count only their own part.

use parlour_protocol::{
    Refusal,
    import::latest::{Midnight, Options, Progress},
    predictor::{MatchResult, Status},
};
use serde_json::Value;

use super::{
    Listed, Listing,
    fields::{field, items, number, score, text},
    results::{checked, ended, less, plus},
};
use crate::{
    date::{MIDNIGHT, Stated},
    notation::stage::Stage,
    warnings::Warnings,
    wording::quoted,
};

/// The stages whose `matchday` counts a league's rounds. In any other it counts legs.
const LEAGUES: [&str; 7] =
    ["REGULAR_SEASON", "LEAGUE_STAGE", "GROUP_STAGE", "APERTURA", "CLAUSURA", "CHAMPIONSHIP_ROUND", "RELEGATION_ROUND"];

pub fn recognises(json: &Value) -> bool {
    games(json).first().is_some_and(|game| field(game, "homeTeam").is_object() && field(game, "utcDate").is_string())
}

pub fn read(json: &Value, options: &Options, warnings: &mut Warnings) -> Result<Listing, Refusal> {
    let mut listing = Listing::of_football();
    for (row, game) in (1..).zip(games(json)) {
        let [stage, group, mut date] = ["stage", "group", "utcDate"].map(|name| text(field(game, name)));
        let [status, duration] = [field(game, "status"), field(field(game, "score"), "duration")].map(code);
        // A match is `SCHEDULED` while it has only a rough date, and `TIMED` once it has its kick-off.
        if let Some(day) = date.strip_suffix("T00:00:00Z").filter(|_| matches!(&*status, "SCHEDULED" | "POSTPONED"))
            && options.midnight != Some(Midnight::KickOff)
        {
            if options.midnight.is_none() {
                let message = "the match has no fixed time yet, so its 00:00 was left out.";
                warnings.guess(MIDNIGHT, "no_time", row, message);
            }
            date = day.to_owned();
        }
        let round = match number(field(game, "matchday")) {
            Some(day) if stage.is_empty() || LEAGUES.contains(&&*stage) => format!("Matchday {day}"),
            _ if stage == "GROUP_STAGE" => Stage::Groups.name(),
            _ => stage,
        };
        listing.push(Listed {
            row,
            number: number(field(game, "id")),
            round,
            // Older seasons repeat the stage here, as `Regular Season`.
            group: if Stage::parse(&group) == Some(Stage::Groups) { group } else { String::new() },
            when: Stated { date, ..Stated::default() },
            sides: ["homeTeam", "awayTeam"].map(|side| text(field(field(game, side), "name"))),
            result: checked(row, result(&status, &duration, field(game, "score")), warnings),
            progress: progress(&status),
            ..Listed::default()
        })?;
    }
    Ok(listing)
}

fn games(json: &Value) -> &[Value] {
    items(json.get("matches").unwrap_or(json))
}

/// A value from one of the service's lookup tables.
fn code(value: &Value) -> String {
    text(value).to_ascii_uppercase()
}

fn progress(status: &str) -> Option<Progress> {
    match status {
        "POSTPONED" => Some(Progress::Postponed),
        "LIVE" | "IN_PLAY" | "PAUSED" | "EXTRA_TIME" | "PENALTY_SHOOTOUT" | "SUSPENDED" => Some(Progress::InPlay),
        _ => None,
    }
}

fn result(status: &str, duration: &str, scores: &Value) -> Result<Option<MatchResult>, String> {
    let part = |name| {
        let part = field(scores, name);
        // The documentation's sample has the second spelling.
        let [home, away] =
            [["home", "homeTeam"], ["away", "awayTeam"]].map(|[key, older]| part.get(key).unwrap_or(&part[older]));
        score(home, away)
    };
    match status {
        "FINISHED" => {}
        "AWARDED" => return Ok(ended(Status::Walkover, part("fullTime")?, None, None)),
        "CANCELLED" | "CANCELED" => return Ok(ended(Status::Void, None, None, None)),
        "SCHEDULED" | "TIMED" => return Ok(None),
        _ if progress(status).is_some() => return Ok(None),
        _ => return Err(format!("its status {} is not known", quoted(status))),
    }
    let total = part("fullTime")?.ok_or("it is finished, but has no score")?;
    let (ninety, extra) = (part("regularTime")?, part("extraTime")?);
    let (score, kicks) = match duration {
        "EXTRA_TIME" => (total, None),
        "PENALTY_SHOOTOUT" => {
            let kicks = part("penalties")?.filter(|kicks| kicks[0] != kicks[1]);
            let played = ninety.map(|ninety| plus(ninety, extra.unwrap_or_default()));
            let score =
                played.or_else(|| less(total, kicks?)).ok_or("its goals cannot be told from its shoot-out's")?;
            (score, kicks.or(less(total, score)))
        }
        "REGULAR" | "" => return Ok(ended(Status::Played, Some(total), None, None)),
        _ => return Err(format!("its duration {} is not known", quoted(duration))),
    };
    Ok(ended(Status::Played, Some(score), ninety.or_else(|| less(score, extra?)), kicks))
}
