//! A room's options, webhooks, push subscriptions and moderation, and the hand-over to an installed app.

use axum::{Extension, Json};
use parlour_protocol::reach::{
    AddedWebhook, Attempt, HandedOver, LinkCode, NewWebhook, PushEndpoint, PushSubscription, RoomOptions, RoomReach,
    SiteReach, Webhooks,
};
use serde::Deserialize;
use serde_json::Value;

use super::{
    State, Visitor,
    caller::{Caller, InRoom, Manager, Someone},
    failure::{Answer, Body, Path, done},
};
use crate::{limits::Rate, operator::parse_player, rooms::parse_id};

/// The last part of a path under a room.
#[derive(Deserialize)]
pub(super) struct Item {
    id: String,
}

pub(super) async fn site(gateway: State) -> Json<SiteReach> {
    Json(gateway.receivers.of_site())
}

pub(super) async fn room(gateway: State, caller: Caller, Path(id): Path<String>) -> Answer<RoomReach> {
    let standing = gateway.services.rooms.standing(parse_id(&id)?, caller.who()).await?;
    Ok(Json(gateway.receivers.of_room(standing, caller.player()).await?))
}

pub(super) async fn set_options(
    gateway: State,
    Manager(manager, by): Manager,
    Body(options): Body<RoomOptions>,
) -> Answer<RoomReach> {
    if let Some(minutes) = options.reminders {
        gateway.receivers.set_reminders(&manager, minutes).await?;
    }
    if let Some(on) = options.chat {
        gateway.services.talk.turn_chat(&manager, on).await?;
    }
    let standing = gateway.services.rooms.standing(manager.id, Some(&by)).await?;
    Ok(Json(gateway.receivers.of_room(standing, Some(by.id)).await?))
}

pub(super) async fn webhooks(gateway: State, Manager(manager, _): Manager) -> Answer<Webhooks> {
    Ok(Json(gateway.receivers.webhooks(&manager).await?))
}

pub(super) async fn add_webhook(
    gateway: State,
    Extension(visitor): Extension<Visitor>,
    Manager(manager, by): Manager,
    Body(new): Body<NewWebhook>,
) -> Answer<AddedWebhook> {
    gateway.services.limits.spend(Rate::Receivers, &visitor.address, "").await?;
    Ok(Json(gateway.receivers.add_webhook(&manager, by.id, new, &visitor.origin).await?))
}

pub(super) async fn test_webhook(
    gateway: State,
    Extension(visitor): Extension<Visitor>,
    Manager(manager, _): Manager,
    Path(Item { id }): Path<Item>,
) -> Answer<Attempt> {
    gateway.services.limits.spend(Rate::Tests, &visitor.address, "").await?;
    Ok(Json(gateway.receivers.test_webhook(&manager, &id).await?))
}

pub(super) async fn remove_webhook(
    gateway: State,
    Manager(manager, _): Manager,
    Path(Item { id }): Path<Item>,
) -> Answer<Value> {
    done(gateway.receivers.remove_webhook(&manager, &id).await)
}

pub(super) async fn subscribe(
    gateway: State,
    Extension(visitor): Extension<Visitor>,
    InRoom(standing, by): InRoom,
    Body(subscription): Body<PushSubscription>,
) -> Answer<Value> {
    gateway.services.limits.spend(Rate::Receivers, &visitor.address, "").await?;
    done(gateway.receivers.subscribe(&standing, by.id, subscription, &visitor.origin).await)
}

pub(super) async fn unsubscribe(
    gateway: State,
    InRoom(standing, by): InRoom,
    Body(push): Body<PushEndpoint>,
) -> Answer<Value> {
    done(gateway.receivers.unsubscribe_push(&standing, by.id, &push.endpoint).await)
}

pub(super) async fn remove_message(
    gateway: State,
    Manager(manager, _): Manager,
    Path(Item { id }): Path<Item>,
) -> Answer<Value> {
    let id = id.parse().map_err(|_| super::not_found("message"))?;
    done(gateway.services.talk.remove_message(&manager, id).await)
}

pub(super) async fn mute(gateway: State, Manager(manager, _): Manager, Path(Item { id }): Path<Item>) -> Answer<Value> {
    done(gateway.services.talk.set_muted(&manager, parse_player(&id)?, true).await)
}

pub(super) async fn unmute(
    gateway: State,
    Manager(manager, _): Manager,
    Path(Item { id }): Path<Item>,
) -> Answer<Value> {
    done(gateway.services.talk.set_muted(&manager, parse_player(&id)?, false).await)
}

pub(super) async fn offer_handover(
    gateway: State,
    Extension(visitor): Extension<Visitor>,
    Someone(identity): Someone,
) -> Answer<LinkCode> {
    gateway.services.limits.spend(Rate::Receivers, &visitor.address, "").await?;
    let mut reply = LinkCode::default();
    reply.code = gateway.services.accounts.offer_handover(&identity).await?;
    Ok(Json(reply))
}

pub(super) async fn claim_handover(gateway: State, Body(link): Body<LinkCode>) -> Answer<HandedOver> {
    let mut reply = HandedOver::default();
    reply.token = gateway.services.accounts.claim_handover(&link.code).await?;
    Ok(Json(reply))
}
