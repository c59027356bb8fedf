//! The routes that read rated rounds, in play and past.

use std::time::Duration;

use axum::Json;
use parlour_protocol::arena::{Arena, RatedRound, RatedRounds};
use serde::Deserialize;

use super::{
    State,
    failure::{Answer, Path, Query},
};
use crate::operator::parse_player;

/// A round that has lasted longer is not worth watching, and may be stuck.
const LIVE_FOR: Duration = Duration::from_hours(3);

pub(super) async fn live(gateway: State, Path(game): Path<String>) -> Answer<Arena> {
    let (kind, mut arena) = (gateway.services.games.rated(&game)?, Arena::default());
    arena.live = gateway.store.read().await?.live_rounds(kind.name, gateway.services.clock.now() - LIVE_FOR).await?;
    Ok(Json(arena))
}

#[derive(Deserialize)]
pub(super) struct After {
    #[serde(default)]
    after: i64,
}

pub(super) async fn rounds(gateway: State, Path(game): Path<String>, Query(page): Query<After>) -> Answer<RatedRounds> {
    let kind = gateway.services.games.rated(&game)?;
    Ok(listed(gateway.store.read().await?.rated_rounds_after(kind.name, page.after).await?))
}

#[derive(Deserialize)]
pub(super) struct Before {
    game: String,
    before: Option<i64>,
}

pub(super) async fn rounds_of(
    gateway: State,
    Path(id): Path<String>,
    Query(page): Query<Before>,
) -> Answer<RatedRounds> {
    let (player, kind) = (parse_player(&id)?, gateway.services.games.rated(&page.game)?);
    Ok(listed(gateway.store.read().await?.rated_rounds_of(player, kind.name, page.before.unwrap_or(i64::MAX)).await?))
}

fn listed(rounds: Vec<RatedRound>) -> Json<RatedRounds> {
    let mut list = RatedRounds::default();
    list.rounds = rounds;
    Json(list)
}
