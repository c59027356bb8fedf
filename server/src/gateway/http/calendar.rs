//! A room's closing and lock times, as iCalendar.

use axum::{
    Extension,
    http::header,
    response::{IntoResponse, Response},
};
use icalendar::{Calendar, Component, Event};
use parlour_games::CalendarEntry;
use parlour_protocol::Timestamp;
use sha2::{Digest, Sha256};

use super::{Failure, State, Visitor, caller::Caller, failure::Path, long_answer::long_answer, rooms::file_name};
use crate::rooms::{Room, parse_id};

fn in_utc(time: Timestamp) -> Option<String> {
    Some(jiff::Timestamp::from_millisecond(time.0).ok()?.strftime("%Y%m%dT%H%M%SZ").to_string())
}

pub(super) async fn calendar(
    gateway: State,
    Extension(visitor): Extension<Visitor>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Response, Failure> {
    let read = |room: &Room| (room.rules.title(), room.seq, room.clock(), room.rules.calendar());
    let id = parse_id(&id)?;
    let (title, seq, changed_at, entries) = gateway.services.rooms.read(id, caller.player(), read).await?;
    let url = visitor.origin.opened(id).url;
    let event = move |CalendarEntry { id: entry, at, summary, .. }| {
        let mut event = Event::new();
        event
            .uid(&format!("{}@parlour", hex::encode(&Sha256::digest(format!("{id} {entry}"))[..16])))
            .add_property("DTSTAMP", in_utc(changed_at)?)
            .add_property("DTSTART", in_utc(at)?)
            // A calendar takes a moved entry in place of the old one only if this has risen.
            .sequence(u32::try_from(seq.0).unwrap_or(u32::MAX))
            .summary(&summary.replace(char::is_control, " "))
            .url(&url);
        Some(event)
    };
    let write = async move {
        let mut calendar = Calendar::new();
        calendar.name(&title.replace(char::is_control, " "));
        calendar.extend(entries.into_iter().filter_map(event));
        let disposition = format!(r#"inline; filename="{}.ics""#, file_name(&title));
        let headers =
            [(header::CONTENT_TYPE, "text/calendar; charset=utf-8"), (header::CONTENT_DISPOSITION, &disposition)];
        Ok((headers, calendar.to_string()).into_response())
    };
    long_answer(&gateway, &visitor, write).await
}
