//! The routes behind the administrator's page.

use axum::Json;
use parlour_protocol::http::{Account, AccountChange, AccountChanged, AdminAct, FaultyRoom, FoundRoom, Status};
use parlour_protocol::library::StoredGame;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    State,
    caller::Administrator,
    failure::{Answer, Body, Path, Query},
};
use crate::{operator::parse_player, rooms::parse_id};

#[derive(Deserialize)]
pub(super) struct Search {
    #[serde(default)]
    q: String,
    /// For accounts, the last name of the page before.
    #[serde(default)]
    after: String,
    /// For accounts, whether to list only administrators.
    #[serde(default)]
    admins: bool,
}

pub(super) async fn status(gateway: State, _: Administrator) -> Json<Status> {
    Json(gateway.status())
}

pub(super) async fn faults(gateway: State, _: Administrator) -> Json<Vec<FaultyRoom>> {
    Json(gateway.services.rooms.faulty())
}

pub(super) async fn games(gateway: State, _: Administrator) -> Answer<Vec<StoredGame>> {
    Ok(Json(gateway.library.list().await?))
}

pub(super) async fn log(gateway: State, _: Administrator) -> Answer<Vec<AdminAct>> {
    Ok(Json(gateway.store.read().await?.admin_log().await?))
}

pub(super) async fn accounts(gateway: State, _: Administrator, Query(search): Query<Search>) -> Answer<Vec<Account>> {
    Ok(Json(gateway.store.read().await?.find_accounts(search.q.trim(), &search.after, search.admins).await?))
}

pub(super) async fn change_account(
    gateway: State,
    Administrator(admin): Administrator,
    Path(id): Path<String>,
    Body(change): Body<AccountChange>,
) -> Answer<AccountChanged> {
    let changed = gateway.admin.change_account(&admin.name, parse_player(&id)?, change).await?;
    gateway.services.changes.announce().await;
    Ok(Json(changed))
}

pub(super) async fn rooms(gateway: State, _: Administrator, Query(search): Query<Search>) -> Answer<Vec<FoundRoom>> {
    // A pasted link finds its room.
    let query = search.q.trim();
    let query = query.split_once("/r/").and_then(|(_, rest)| rest.split(['/', '?', '#']).next()).unwrap_or(query);
    Ok(Json(gateway.store.read().await?.find_rooms(query).await?))
}

pub(super) async fn remove_room(
    gateway: State,
    Administrator(admin): Administrator,
    Path(id): Path<String>,
) -> Answer<Value> {
    gateway.admin.remove_room(&admin.name, parse_id(&id)?).await?;
    gateway.services.changes.announce().await;
    Ok(Json(json!({})))
}
