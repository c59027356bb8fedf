//! A room's results feed, and the sources that a new room can be opened from.

use axum::{Extension, Json};
use parlour_protocol::{
    Refusal,
    feed::{Competitions, Feed, NewFeed},
    import::latest::Matches,
};
use serde_json::Value;

use super::{
    State, Visitor,
    caller::{Manager, Someone},
    failure::{Answer, Body, done},
};
use crate::{gateway::Gateway, limits::Rate};

pub(super) async fn competitions(gateway: State) -> Json<Competitions> {
    Json(gateway.feeds.competitions())
}

pub(super) async fn import(
    gateway: State,
    visitor: Extension<Visitor>,
    _: Someone,
    Body(spec): Body<NewFeed>,
) -> Answer<Matches> {
    let _turn = take_turn(&gateway, &visitor).await?;
    Ok(Json(gateway.feeds.import(spec).await?))
}

pub(super) async fn get(gateway: State, Manager(manager, _): Manager) -> Answer<Feed> {
    Ok(Json(gateway.feeds.get(&manager).await?))
}

pub(super) async fn set(
    gateway: State,
    visitor: Extension<Visitor>,
    Manager(manager, by): Manager,
    Body(spec): Body<NewFeed>,
) -> Answer<Feed> {
    let _turn = take_turn(&gateway, &visitor).await?;
    Ok(Json(gateway.feeds.set(&manager, by.id, spec).await?))
}

pub(super) async fn refresh(gateway: State, visitor: Extension<Visitor>, Manager(manager, _): Manager) -> Answer<Feed> {
    let _turn = take_turn(&gateway, &visitor).await?;
    Ok(Json(gateway.feeds.refresh(&manager).await?))
}

pub(super) async fn file(gateway: State, visitor: Extension<Visitor>, Manager(manager, _): Manager) -> Answer<Matches> {
    let _turn = take_turn(&gateway, &visitor).await?;
    Ok(Json(gateway.feeds.file(&manager).await?))
}

pub(super) async fn remove(gateway: State, Manager(manager, _): Manager) -> Answer<Value> {
    done(gateway.feeds.remove(&manager).await)
}

/// A file that is fetched takes as much memory as one that is uploaded, so it waits for the same places.
async fn take_turn(gateway: &Gateway, visitor: &Visitor) -> Result<impl Sized + use<>, Refusal> {
    let limits = &gateway.services.limits;
    limits.spend(Rate::Fetches, &visitor.address, "").await?;
    Ok(limits.reserve_upload(&visitor.address).await)
}
