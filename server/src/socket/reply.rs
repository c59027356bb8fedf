//! The one reply that a request is owed. Dropped unanswered, as by a panic, it answers `unavailable`.

use std::sync::Arc;

use parlour_protocol::{
    Refusal, RoomId, code,
    push::{Refused, ServerMessage},
};
use serde::Serialize;
use tokio::sync::OwnedSemaphorePermit;

use super::{Outbox, Patches, feed::Feed, frames, outbox::Waiting};
use crate::json;

pub(crate) struct Reply {
    outbox: Arc<Outbox>,
    /// None where the request had no id that could be read.
    id: Option<u64>,
    answered: bool,
    _memory: Option<OwnedSemaphorePermit>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "ok")]
struct Accepted<T> {
    id: Option<u64>,
    #[serde(flatten)]
    body: T,
}

impl Reply {
    pub fn owed(outbox: &Arc<Outbox>, id: Option<u64>) -> Self {
        outbox.edit(|waiting| waiting.owed += 1);
        Self { outbox: Arc::clone(outbox), id, answered: false, _memory: None }
    }

    /// Keeps the request's share of the node's memory until it is answered.
    pub fn with_memory(mut self, memory: OwnedSemaphorePermit) -> Self {
        self._memory = Some(memory);
        self
    }

    /// `T`'s fields are added to the `ok`; `()` adds none.
    pub fn send<T: Serialize>(self, answer: Result<T, Refusal>) {
        self.queue(answer).flush();
    }

    pub fn refuse(self, refusal: Refusal) {
        self.send::<()>(Err(refusal));
    }

    /// Like [`Reply::send`], but leaves the write to the caller.
    pub fn queue<T: Serialize>(mut self, answer: Result<T, Refusal>) -> Arc<Outbox> {
        self.answer(answer, |_| {});
        Arc::clone(&self.outbox)
    }

    /// Queues the `ok` of a `watch` and starts the room's feed afresh, at once, so that nothing older follows it.
    pub fn queue_and_open_feed(mut self, room: RoomId, patches: Patches) -> Arc<Outbox> {
        self.answer(Ok(()), |waiting| {
            waiting.feeds.retain(|feed| feed.room != room);
            waiting.feeds.reserve_exact(1);
            waiting.feeds.push(Feed::new(room, patches));
        });
        Arc::clone(&self.outbox)
    }

    fn answer<T: Serialize>(&mut self, answer: Result<T, Refusal>, also: impl FnOnce(&mut Waiting)) {
        let message = match answer {
            Ok(body) => json::text(&Accepted { id: self.id, body }),
            Err(refusal) => {
                match &*refusal.code {
                    code::UNAVAILABLE => self.outbox.stats.unavailable.add(1),
                    code::RATE_LIMITED => self.outbox.stats.rate_limited.add(1),
                    _ => {}
                }
                json::text(&ServerMessage::Error(Refused { id: self.id, refusal }))
            }
        };
        self.answered = true;
        self.outbox.edit(|waiting| {
            waiting.owed -= 1;
            if waiting.takes_more() {
                waiting.unsent += 1;
                frames::text(&mut waiting.bytes, &message);
            }
            also(waiting);
        });
    }
}

impl Drop for Reply {
    fn drop(&mut self) {
        if !self.answered {
            self.answer::<()>(Err(Refusal::unavailable("The request was interrupted. Please try again.")), |_| {});
            self.outbox.flush();
        }
    }
}
