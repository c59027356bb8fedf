//! The sockets on this node that watch a room. A view is serialised and diffed once, and its bytes shared by all.

use std::{collections::HashMap, sync::Arc};

use parlour_protocol::{
    PlayerId, RoomId, Seq, Timestamp,
    push::{Gone, ServerMessage},
};
use serde_json::Value;

use super::{
    Room, Watch,
    countdown::Countdown,
    presence::{Crowd, Presence},
};
use crate::{
    json,
    socket::{Edition, Outbox, Slot, SocketId},
};

#[derive(Default)]
pub(super) struct Audience {
    watchers: HashMap<SocketId, Watcher>,
    /// The view that watchers were last shown, and the room's `seq` and count of seats then.
    shown: Option<(Arc<Edition>, usize)>,
    /// That view parsed, kept for the next diff while anyone takes patches.
    parsed: Option<Value>,
    /// The newest `seq` at which the room has been here, watched or not.
    seq: Option<Seq>,
    countdown: Countdown,
    pub presence: Presence,
}

struct Watcher {
    outbox: Arc<Outbox>,
    player: PlayerId,
    patches: bool,
    you: Arc<[u8]>,
    unflushed: bool,
}

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.watchers.is_empty()
    }

    /// Answers a `watch`, and follows the reply with the state. Call [`Audience::show`] first.
    pub fn add(&mut self, watch: Watch, room: &Room, now: Timestamp) {
        if let Err(refusal) = room.admit(Some(watch.player)) {
            return watch.reply.refuse(refusal);
        }
        let first =
            || (Arc::new(Edition::first(room.id, room.kind.name, room.seq, Arc::clone(&room.view))), room.seated());
        let edition = Arc::clone(&self.shown.get_or_insert_with(first).0);
        let mut you = Vec::new();
        room.rules.you(watch.player, &mut you);
        let you: Arc<[u8]> = you.into();

        let outbox = watch.reply.queue_and_open_feed(room.id, watch.patches);
        outbox.offer_view(&edition, Some(Arc::clone(&you)));
        if let Some(frame) = self.countdown.for_newcomer(room, now) {
            outbox.offer(room.id, Slot::Countdown, frame);
        }
        if watch.done.send(()).is_err() {
            // The socket has closed, and will not say so again.
            return;
        }
        self.watchers.insert(
            outbox.id(),
            Watcher { outbox, player: watch.player, patches: watch.patches, you, unflushed: true },
        );
        self.presence.stir(self.watchers.len(), now);
    }

    pub fn remove(&mut self, socket: SocketId, now: Timestamp) {
        if self.watchers.remove(&socket).is_some() {
            self.presence.stir(self.watchers.len(), now);
        }
        if self.watchers.is_empty() {
            (self.shown, self.parsed) = (None, None);
            self.watchers.shrink_to_fit();
        }
    }

    /// Tells everyone that the room no longer exists.
    pub fn dismiss(&mut self, room: RoomId) {
        let gone = json::text(&ServerMessage::Gone(Gone { room }));
        for (_, watcher) in self.watchers.drain() {
            watcher.outbox.close_feed(room);
            watcher.outbox.push(&gone);
        }
        *self = Self::default();
    }

    /// Offers the room's newest state to those who would see a difference, and to the `actors` who brought it about.
    /// Returns whether the room has moved on.
    pub fn show(&mut self, room: &Room, actors: &[PlayerId], now: Timestamp) -> bool {
        if self.seq.is_some_and(|seq| seq >= room.seq) {
            return false;
        }
        self.seq = Some(room.seq);
        let Some((before, seated)) = self.shown.take() else { return true };
        let changed = before.view != room.view;
        let edition = Arc::new(if changed {
            before.changed(room.seq, Arc::clone(&room.view), self.diff(&before.view, &room.view))
        } else {
            before.unchanged(room.seq)
        });
        let mut you = Vec::new();
        for watcher in self.watchers.values_mut() {
            you.clear();
            room.rules.you(watcher.player, &mut you);
            let new_you = (*watcher.you != *you).then(|| {
                watcher.you = you.as_slice().into();
                Arc::clone(&watcher.you)
            });
            if changed || new_you.is_some() || actors.contains(&watcher.player) {
                watcher.outbox.offer_view(&edition, new_you);
                watcher.unflushed = true;
            }
        }
        if seated != room.seated() {
            self.presence.stir(self.watchers.len(), now);
        }
        self.shown = Some((edition, room.seated()));
        self.countdown.reconsider(room, now);
        true
    }

    /// The RFC 6902 operations from one view to the next, if anyone wants them and they are the shorter.
    fn diff(&mut self, before: &str, after: &str) -> Option<String> {
        let old = self.parsed.take();
        if !self.watchers.values().any(|watcher| watcher.patches) {
            return None;
        }
        let old = old.or_else(|| serde_json::from_str(before).ok())?;
        let new = self.parsed.insert(serde_json::from_str(after).ok()?);
        Some(json::text(&json_patch::diff(&old, new))).filter(|ops| ops.len() < after.len())
    }

    /// Offers the countdown and presence where they are due. Returns this node's crowd when other nodes should hear it.
    pub fn tick(&mut self, room: &Room, now: Timestamp) -> Option<Crowd> {
        if let Some(frame) = self.countdown.tick(room, now) {
            self.broadcast(room.id, Slot::Countdown, &frame);
        }
        if self.presence.next().is_none_or(|next| next > now) {
            return None;
        }
        let players = self.watchers.values().map(|watcher| watcher.player).filter(|player| room.seats(*player));
        let (frame, crowd) = self.presence.tick(room.id, Crowd::of(self.watchers.len(), players), now);
        if let Some(frame) = frame {
            self.broadcast(room.id, Slot::Presence, &frame);
        }
        crowd
    }

    pub fn next_tick(&self) -> Option<Timestamp> {
        [self.countdown.next(), self.presence.next()].into_iter().flatten().min()
    }

    fn broadcast(&mut self, room: RoomId, slot: Slot, frame: &Arc<str>) {
        for watcher in self.watchers.values_mut() {
            watcher.outbox.offer(room, slot, Arc::clone(frame));
            watcher.unflushed = true;
        }
    }

    /// Writes to each socket that has something waiting, starting with those that were `answered`. No socket's task is
    /// woken, and in a large room other rooms get their turn in between.
    pub async fn flush(&mut self, answered: Vec<Arc<Outbox>>) {
        answered.into_iter().for_each(|outbox| outbox.flush());
        for watcher in self.watchers.values_mut() {
            if std::mem::take(&mut watcher.unflushed) {
                watcher.outbox.flush();
                tokio::task::consume_budget().await;
            }
        }
    }
}
