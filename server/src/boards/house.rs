//! The house's entries on a site's board: the game's own, or those in the setting `house` of the game's scope.

use parlour_games::Board;
use parlour_protocol::{Refusal, http::Setting, limits::NAME_CHARS, text};
use serde::Deserialize;

use super::entrant::{HOUSE, clamp};
use crate::{
    games::{Games, Kind},
    store::{Conn, ScoreChange, Stored},
};

pub(crate) const SETTING: &str = "house";
const MOST_ENTRIES: usize = 100;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Entry {
    name: String,
    score: i64,
}

pub(crate) fn parse(setting: &Setting) -> Result<Vec<Entry>, Refusal> {
    let entries = match setting {
        Setting::Json(value) => Vec::<Entry>::deserialize(value).ok().filter(|entries| entries.len() <= MOST_ENTRIES),
        _ => None,
    };
    let shape = r#"The house's entries are JSON such as [{"name": "The Bank", "score": 5000}], at most 100 of them."#;
    let checked = entries.ok_or_else(|| Refusal::bad_request(shape))?.into_iter().map(|Entry { name, score }| {
        Ok(Entry { name: text::line("A name", &name, NAME_CHARS).map_err(Refusal::bad_request)?, score: clamp(score) })
    });
    checked.collect()
}

fn built_in(kind: &Kind) -> Vec<Entry> {
    let Board::Site { house } = kind.board else { return Vec::new() };
    house.iter().map(|&(name, score)| Entry { name: name.to_owned(), score }).collect()
}

async fn current(db: &mut Conn, kind: &Kind) -> Stored<Vec<Entry>> {
    Ok(db.setting(kind.name, SETTING).await?.and_then(|setting| parse(&setting).ok()).unwrap_or_else(|| built_in(kind)))
}

/// Makes the game's board hold exactly the current entries.
pub(crate) async fn seat(tx: &mut Conn, kind: &Kind) -> Stored<()> {
    let entries = current(tx, kind).await?.into_iter();
    let mut changes: Vec<_> = entries
        .map(|Entry { name, score }| ScoreChange {
            entrant: format!("{HOUSE}{name}"),
            name: Some(name),
            score: Some(score),
            adds: false,
        })
        .collect();
    for entrant in tx.entrants_like(kind.name, &format!("{HOUSE}%")).await? {
        if changes.iter().all(|change| change.entrant != entrant) {
            changes.push(ScoreChange { entrant, name: None, score: None, adds: false });
        }
    }
    for change in &changes {
        tx.change_score(kind.name, change).await?;
    }
    Ok(())
}

/// Whether the name is the house's on any board, now or by default.
pub(crate) async fn reserves(db: &mut Conn, games: &Games, name: &str) -> Stored<bool> {
    for kind in games.ranked() {
        if current(db, kind)
            .await?
            .iter()
            .chain(&built_in(kind))
            .any(|entry| text::fold(&entry.name) == text::fold(name))
        {
            return Ok(true);
        }
    }
    Ok(false)
}
