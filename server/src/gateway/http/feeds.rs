//! A room's results feed, and the sources that a new room can be opened from.

use axum::{Extension, Json, response::Response};
use parlour_protocol::{
    Refusal,
    feed::{Competitions, Feed, NewFeed},
    import::latest::Matches,
};
use serde_json::Value;

use super::{
    State, Visitor,
    caller::{Manager, Someone},
    failure::{Answer, Body, Failure, done},
    long_answer::long_answer,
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
) -> Result<Response, Failure> {
    let _turn = take_turn(&gateway, &visitor).await?;
    answer_with(gateway.feeds.import(spec).await?, &gateway, &visitor).await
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

pub(super) async fn file(
    gateway: State,
    visitor: Extension<Visitor>,
    Manager(manager, _): Manager,
) -> Result<Response, Failure> {
    let _turn = take_turn(&gateway, &visitor).await?;
    answer_with(gateway.feeds.file(&manager).await?, &gateway, &visitor).await
}

pub(super) async fn remove(gateway: State, Manager(manager, _): Manager) -> Answer<Value> {
    done(gateway.feeds.remove(&manager).await)
}

/// Thousands of matches take milliseconds to write.
async fn answer_with(matches: Matches, gateway: &Gateway, visitor: &Visitor) -> Result<Response, Failure> {
    long_answer(gateway, visitor, async { Ok(Json(matches)) }).await
}

/// A file that is fetched takes as much memory as one that is uploaded, so it waits for the same places.
async fn take_turn(gateway: &Gateway, visitor: &Visitor) -> Result<impl Sized + use<>, Refusal> {
    let limits = &gateway.services.limits;
    limits.spend(Rate::Fetches, &visitor.address, "").await?;
    Ok(limits.reserve_upload(&visitor.address).await)
}
