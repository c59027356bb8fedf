//! Reads openfootball's JSON: `matches`, perhaps within `rounds`. `ft` is the score after 90 minutes, `et` the one
//! after extra time, and `p` the shoot-out. Older files have `score1`, `score1et` and `score1p` instead.

use parlour_protocol::{
    Refusal,
    predictor::{MatchResult, Status},
};
use serde_json::Value;

use super::{
    Listed, Listing,
    fields::{field, items, number, score, text},
    results::{checked, ended},
};
use crate::{
    date::{Season, Stated, zone},
    notation::status,
    warnings::Warnings,
};

pub fn recognises(json: &Value) -> bool {
    games(json).next().is_some_and(|(_, game)| !field(game, "team1").is_null())
}

pub fn read(json: &Value, warnings: &mut Warnings) -> Result<Listing, Refusal> {
    let mut listing = Listing::of_football();
    listing.dates.season = Season::in_title(&text(field(json, "name")));
    for (row, (round, game)) in (1..).zip(games(json)) {
        let named = |name| match field(game, name) {
            object @ Value::Object(_) => text(field(object, "name")),
            value => text(value),
        };
        let rounds = [named("round"), round, named("stage")];
        listing.push(Listed {
            row,
            number: number(field(game, "num")),
            round: rounds.into_iter().find(|round| !round.is_empty()).unwrap_or_default(),
            group: named("group"),
            when: Stated { date: named("date"), time: named("time"), zone: zone::named(&named("timezone")) },
            sides: ["team1", "team2"].map(named),
            result: checked(row, result(game), warnings),
            progress: status::progress(&named("status")),
            ..Listed::default()
        })?;
    }
    Ok(listing)
}

/// Each match, with the name of the round that holds it.
fn games(json: &Value) -> impl Iterator<Item = (String, &Value)> {
    let rounds = items(field(json, "rounds")).iter().map(|round| (text(field(round, "name")), round));
    let lists = [(String::new(), json)].into_iter().chain(rounds);
    lists.flat_map(|(name, holder)| items(field(holder, "matches")).iter().map(move |game| (name.clone(), game)))
}

fn result(game: &Value) -> Result<Option<MatchResult>, String> {
    let said = text(field(game, "status"));
    if status::is_unfinished(&said) {
        return Ok(None);
    }
    let part = |name: &str, suffix: &str| {
        let pair = match field(game, "score") {
            pair @ Value::Array(_) if suffix.is_empty() => pair,
            Value::String(_) => return Err("its score is not two whole numbers".to_owned()),
            parts => field(parts, name),
        };
        match pair {
            Value::Null => score(field(game, &format!("score1{suffix}")), field(game, &format!("score2{suffix}"))),
            Value::Array(_) => score(&pair[0], &pair[1]),
            other => score(other, &Value::Null),
        }
    };
    let (ninety, extra, kicks) = (part("ft", "")?, part("et", "et")?, part("p", "p")?);
    Ok(ended(status::ended(&said).unwrap_or(Status::Played), extra.or(ninety), extra.and(ninety), kicks))
}
