//! Everything that the site holds on an account, streamed. Each page has a query of its own, so a slow reader keeps no
//! connection to the database.

use std::sync::Arc;

use axum::{Extension, http::header, response::IntoResponse};
use parlour_protocol::{Refusal, RoomId, http::Account, reply::ListedRoom};
use serde_json::{Value, json};

use super::{
    Failure, State, Visitor,
    account::profile_of,
    caller::AccountHolder,
    streaming::{ObjectWriter, json_object},
};
use crate::{
    gateway::Gateway,
    origin::Origin,
    store::{Medium, RoomNum},
};

/// An export contains the newest rooms up to this many, and the contents of those that only their owner may see.
const ROOMS: i64 = 100_000;
const MESSAGES: i64 = 100_000;
/// The rows of one query: few enough to encode without holding up the thread.
const PAGE: i64 = 200;

pub(super) async fn export(
    gateway: State,
    Extension(visitor): Extension<Visitor>,
    AccountHolder(account, _): AccountHolder,
) -> Result<impl IntoResponse, Failure> {
    let export = Export { gateway: Arc::clone(&gateway), origin: visitor.origin, account };
    let response = json_object(&gateway.services.tasks, |out| export.write(out)).await?;
    Ok(([(header::CONTENT_DISPOSITION, r#"attachment; filename="parlour-account.json""#)], response))
}

struct Export {
    gateway: Arc<Gateway>,
    origin: Origin,
    account: Account,
}

fn receiver((medium, room, target): (Medium, Option<RoomId>, String)) -> String {
    let field = if medium == Medium::Mail { "address" } else { "url" };
    json!({ "medium": medium, "room": room, field: target }).to_string()
}

impl Export {
    /// Fields come in the order of their names, at every depth.
    async fn write(self, mut out: ObjectWriter) -> Result<ObjectWriter, Refusal> {
        let profile = profile_of(&self.gateway, self.account.id).await?;
        let bots = self.gateway.store.read().await?.bots_of(self.account.id).await?;
        out.field("account", &json!(self.account));
        out.field("bots", &json!(bots));
        out.field("exported_at", &json!(self.gateway.services.clock.now()));
        self.write_feeds(&mut out).await?;
        self.write_messages(&mut out).await?;
        out.field("ratings", &json!(profile.ratings));
        self.write_receivers(&mut out).await?;
        out.field("records", &json!(profile.basic.records));
        self.write_rooms(&mut out).await?;
        Ok(out)
    }

    /// Each feed's source is given whole, with any secret in its URL or headers.
    async fn write_feeds(&self, out: &mut ObjectWriter) -> Result<(), Refusal> {
        out.begin_list("feeds");
        let mut after = RoomNum(0);
        loop {
            let feeds = self.gateway.store.read().await?.feeds_given_by(self.account.id, after, PAGE).await?;
            let Some(&(last, ..)) = feeds.last() else { break };
            after = last;
            let feeds =
                feeds.into_iter().map(|(_, room, source)| json!({ "room": room, "source": source }).to_string());
            out.extend(Vec::from_iter(feeds)).await?;
        }
        out.end_list();
        Ok(())
    }

    async fn write_messages(&self, out: &mut ObjectWriter) -> Result<(), Refusal> {
        out.begin_list("messages");
        let keys = self.gateway.store.read().await?.message_keys_of(self.account.id, MESSAGES).await?;
        for page in keys.chunks(PAGE as usize) {
            let messages = self.gateway.store.read().await?.messages_with(page).await?.into_iter();
            let messages = messages.map(|(room, text, at)| json!({ "room": room, "text": text, "at": at }).to_string());
            out.extend(Vec::from_iter(messages)).await?;
        }
        out.end_list();
        Ok(())
    }

    /// The receivers that the player gave, and then the addresses that others gave for them.
    async fn write_receivers(&self, out: &mut ObjectWriter) -> Result<(), Refusal> {
        let (store, player) = (&self.gateway.store, self.account.id);
        out.begin_list("receivers");
        let ids = store.read().await?.receiver_ids_given_by(player).await?;
        for page in ids.chunks(PAGE as usize) {
            let targets = store.read().await?.targets_of(page).await?;
            out.extend(targets.into_iter().map(receiver).collect()).await?;
        }
        let rooms = store.read().await?.rooms_with_addresses_of(player, ROOMS).await?;
        for id in rooms {
            let found = self.gateway.services.rooms.inspect(id, move |room| (room.num, room.rules.member(player)));
            let (room, Some(member)) = found.await? else { continue };
            let addresses = store.read().await?.addresses_of_member(room, member).await?;
            let from_others = addresses.into_iter().filter(|address| address.to.player != Some(player));
            let from_others = Vec::from_iter(from_others.map(|it| receiver((it.to.medium, Some(id), it.to.target))));
            out.extend(from_others).await?;
        }
        out.end_list();
        Ok(())
    }

    async fn write_rooms(&self, out: &mut ObjectWriter) -> Result<(), Refusal> {
        out.begin_list("rooms");
        let mut before = RoomNum(i64::MAX);
        for _ in 0..ROOMS / PAGE {
            let rooms = self.gateway.store.read().await?.rooms_of(self.account.id, before, PAGE, false).await?;
            let Some(&(last, _)) = rooms.last() else { break };
            before = last;
            for (_, room) in rooms {
                out.extend(vec![self.room(room.listed).await?]).await?;
            }
        }
        out.end_list();
        Ok(())
    }

    async fn room(&self, listed: ListedRoom) -> Result<String, Refusal> {
        let services = &self.gateway.services;
        let mut room = json!(listed);
        room["url"] = self.origin.opened(listed.room).url.into();
        if !services.games.named(&listed.game).is_ok_and(|kind| kind.personal) {
            return Ok(room.to_string());
        }
        let view = services.rooms.read(listed.room, Some(self.account.id), |room| room.view.to_string()).await?;
        // A view may be most of a megabyte.
        let encode = async move {
            room["view"] = crate::json::stored::<Value>(&view).into();
            room.to_string()
        };
        Ok(services.tasks.offload(encode).await)
    }
}
