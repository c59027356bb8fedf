//! Rooms and boards, read over HTTP.

use axum::{
    Extension, Json,
    http::header,
    response::{IntoResponse, Response},
};
use parlour_protocol::{Refusal, Seq, again::Again, http, limits::BOARD_TOP, reply::Opened};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{
    Failure, State, Visitor,
    caller::{Caller, Manager},
    failure::{Answer, Body, Path, Query},
    long_answer::long_answer,
    not_found,
};
use crate::{
    limits::Rate,
    rooms::{Room, interrupted, parse_id},
};

pub(super) fn public(room: &Room) -> Option<http::Room<Box<RawValue>>> {
    let view = RawValue::from_string(room.view.to_string()).ok()?;
    Some(http::Room { room: room.id, game: room.kind.name.to_owned(), seq: room.seq, view })
}

pub(super) async fn room(gateway: State, caller: Caller, Path(id): Path<String>) -> Answer<http::Room<Box<RawValue>>> {
    Ok(Json(gateway.services.rooms.read(parse_id(&id)?, caller.player(), public).await?.ok_or_else(interrupted)?))
}

pub(super) async fn again(
    gateway: State,
    Extension(visitor): Extension<Visitor>,
    Manager(earlier, by): Manager,
    Body(again): Body<Again>,
) -> Answer<Opened> {
    gateway.services.limits.spend(Rate::Rooms, &visitor.address, "").await?;
    let payer = visitor.address.payer(by.id);
    let (gateway, earlier, keeps_feed) = (&*gateway, &earlier, again.feed);
    let equip = |new| async move {
        gateway.receivers.copy(earlier, &new).await?;
        if keeps_feed {
            gateway.feeds.copy(earlier, &new).await?;
        }
        Ok(())
    };
    Ok(Json(visitor.origin.opened(gateway.services.rooms.run_again(earlier, (&by, payer), again, equip).await?)))
}

#[derive(Deserialize)]
pub(super) struct HistoryQuery {
    after: Option<Seq>,
    /// Also the kinds of entry that a client of the first release cannot read.
    #[serde(default)]
    all: bool,
}

pub(super) async fn history(
    gateway: State,
    Extension(visitor): Extension<Visitor>,
    caller: Caller,
    Path(id): Path<String>,
    Query(HistoryQuery { after, all }): Query<HistoryQuery>,
) -> Result<Response, Failure> {
    let page = gateway.services.rooms.history(parse_id(&id)?, caller.player(), all).await?;
    long_answer(&gateway, &visitor, async move { Ok(Json(page.read(after).await?)) }).await
}

pub(super) async fn export(gateway: State, caller: Caller, Path(id): Path<String>) -> Result<Response, Failure> {
    let id = parse_id(&id)?;
    let (title, csv) =
        gateway.services.rooms.read(id, caller.player(), |room| (room.rules.title(), room.export())).await?;
    let csv = csv.ok_or_else(|| not_found("export for this game"))?;
    let disposition = format!(r#"attachment; filename="{}.csv""#, file_name(&title));
    Ok(([(header::CONTENT_TYPE, "text/csv; charset=utf-8"), (header::CONTENT_DISPOSITION, &disposition)], csv)
        .into_response())
}

pub(super) fn file_name(title: &str) -> String {
    let words: Vec<_> = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "export".to_owned() } else { words.join("-").to_lowercase() }
}

#[derive(Deserialize)]
pub(super) struct BoardQuery {
    top: Option<u32>,
    offset: Option<u32>,
}

pub(super) async fn board(
    gateway: State,
    Path(name): Path<String>,
    Query(query): Query<BoardQuery>,
) -> Answer<http::BoardPage> {
    let top = query.top.unwrap_or(10);
    if top > BOARD_TOP {
        return Err(
            Refusal::bad_request(format!("`top` may be at most {BOARD_TOP}. Use `offset` for the rest.")).into()
        );
    }
    Ok(Json(gateway.services.boards.page(&name, query.offset.unwrap_or(0).into(), top).await?))
}
