//! A room's bounded queue of messages. Unlike a channel, it takes no memory while it is empty.

use parking_lot::Mutex;
use parlour_protocol::{Refusal, Seq};
use tokio::sync::Notify;

use super::{Message, weight};
use crate::store::RoomNum;

/// Enough for every member of the largest room to ask at once. Past it, requests get `unavailable`.
const MOST_WAITING: usize = 16_384;

#[derive(Default)]
pub(super) struct Mailbox {
    waiting: Mutex<Vec<Message>>,
    arrived: Notify,
    position: Mutex<Option<(RoomNum, Seq)>>,
}

impl Mailbox {
    pub fn deliver(&self, message: Message) {
        let mut waiting = self.waiting.lock();
        if waiting.len() >= MOST_WAITING && !message.must_arrive() {
            drop(waiting);
            return message.refuse(&Refusal::unavailable("The room is too busy. Please try again."));
        }
        waiting.push(message);
        drop(waiting);
        self.arrived.notify_one();
    }

    /// Returns once a message has come since it last returned.
    pub async fn arrival(&self) {
        self.arrived.notified().await;
    }

    /// The oldest messages, as many as make one turn, and their weight.
    pub fn take(&self) -> (Vec<Message>, usize) {
        let (mut waiting, mut count, mut total) = (self.waiting.lock(), 0, 0);
        while count < waiting.len() && total < weight::TURN {
            (count, total) = (count + 1, total + waiting[count].weight());
        }
        if count == waiting.len() {
            return (std::mem::take(&mut waiting), total);
        }
        self.arrived.notify_one();
        (waiting.drain(..count).collect(), total)
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.lock().is_empty()
    }

    /// Where the actor has the room, for the audit to compare with the database.
    pub fn position(&self) -> Option<(RoomNum, Seq)> {
        *self.position.lock()
    }

    pub fn set_position(&self, position: Option<(RoomNum, Seq)>) {
        *self.position.lock() = position;
    }
}
