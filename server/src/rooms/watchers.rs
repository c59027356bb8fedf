//! The sockets on this node that watch a room. A view is serialised and diffed once, and its bytes shared by all.

use std::{ops::Range, sync::Arc};

use parlour_protocol::{
    PlayerId, RoomId, Timestamp,
    push::{Gone, ServerMessage},
};

use super::{
    Room, Watch,
    countdown::Countdown,
    presence::{Presence, Report},
};
use crate::{
    games::Reach,
    json,
    socket::{MANY_SOCKETS, Outbox, Slot, SocketId, ViewFrame, pause_after},
};

#[derive(Default)]
pub(super) struct Watchers {
    /// In order of player, so that the sockets of one player are found at once.
    watchers: Vec<Watcher>,
    /// The sockets that have been offered something since the last flush.
    unflushed: Vec<(SocketId, Arc<Outbox>)>,
    /// The view that watchers were last shown, and the room's count of seats then.
    shown: Option<(Arc<ViewFrame>, usize)>,
    /// While the next view must wait.
    pause: Option<Box<Pause>>,
    countdown: Countdown,
    pub presence: Presence,
}

struct Pause {
    during: Range<Timestamp>,
    /// Those who have acted since, if there is anything to show at its end.
    movers: Option<Vec<PlayerId>>,
}

struct Watcher {
    outbox: Arc<Outbox>,
    socket: SocketId,
    player: PlayerId,
    patches: bool,
    you: Arc<str>,
}

/// The text of a `you`, shared with `another` if that is the same. Most of a crowd only looks on, and has the same one.
fn shared(you: &[u8], another: Option<&Arc<str>>) -> Arc<str> {
    another.filter(|text| text.as_bytes() == you).map_or_else(|| String::from_utf8_lossy(you).into(), Arc::clone)
}

impl Watchers {
    pub fn is_empty(&self) -> bool {
        self.watchers.is_empty()
    }

    pub fn are_many(&self) -> bool {
        self.watchers.len() >= MANY_SOCKETS
    }

    /// Answers a `watch`, and follows the reply with the state. Call [`Watchers::show`] first.
    pub fn add(&mut self, watch: Watch, room: &Room, now: Timestamp) {
        if let Err(refusal) = room.admit(Some(watch.player)) {
            return watch.reply.refuse(refusal);
        }
        let first =
            || (Arc::new(ViewFrame::first(room.id, room.kind.name, room.seq, Arc::clone(&room.view))), room.seated());
        let frame = Arc::clone(&self.shown.get_or_insert_with(first).0);
        let mut you = Vec::new();
        room.you(watch.player, &mut you);
        let you = shared(&you, self.watchers.last().map(|other| &other.you));

        let outbox = watch.reply.queue_and_open_feed(room.id, watch.patches);
        outbox.offer_view(&frame, Some(Arc::clone(&you)));
        if let Some(frame) = self.countdown.for_newcomer(room, now) {
            outbox.offer(room.id, Slot::Countdown, frame);
        }
        if watch.done.send(room.num).is_err() {
            // The session has ended, and has already sent its `Unwatch`.
            return;
        }
        let (socket, player) = (outbox.id(), watch.player);
        let watcher = Watcher { outbox: Arc::clone(&outbox), socket, player, patches: watch.patches.view, you };
        match self.find(player, socket) {
            Ok(at) => self.watchers[at] = watcher,
            Err(at) => self.watchers.insert(at, watcher),
        }
        self.unflushed.push((socket, outbox));
        self.presence.watchers_changed(self.watchers.len(), now);
    }

    pub fn remove(&mut self, player: PlayerId, socket: SocketId, now: Timestamp) {
        if let Ok(at) = self.find(player, socket) {
            self.watchers.remove(at);
            self.presence.watchers_changed(self.watchers.len(), now);
        }
        if self.watchers.is_empty() {
            (self.watchers, self.shown, self.pause) = (Vec::new(), None, None);
        }
    }

    fn find(&self, player: PlayerId, socket: SocketId) -> Result<usize, usize> {
        self.watchers.binary_search_by_key(&(player, socket), |watcher| (watcher.player, watcher.socket))
    }

    fn sockets_of(&self, player: PlayerId) -> Range<usize> {
        let first = self.watchers.partition_point(|other| other.player < player);
        first..self.watchers.partition_point(|other| other.player <= player)
    }

    pub fn is_seen_by(&self, player: PlayerId) -> bool {
        self.watchers[self.sockets_of(player)].iter().any(|watcher| watcher.outbox.is_visible())
    }

    /// Tells everyone that the room no longer exists.
    pub fn dismiss(&mut self, room: RoomId) {
        let gone = json::text(&ServerMessage::Gone(Gone { room }));
        for watcher in &self.watchers {
            watcher.outbox.close_feed(room);
            watcher.outbox.push(&gone);
        }
        *self = Self::default();
    }

    /// Whether a change must wait for the end of a pause. If so, [`Watchers::next_tick`] says when to show it.
    pub fn hold_back(&mut self, reach: &Reach, movers: &[PlayerId], now: Timestamp) -> bool {
        let pause = self.pause.as_mut().filter(|pause| pause.during.contains(&now) && matches!(reach, Reach::Anyone));
        pause.map(|pause| pause.movers.get_or_insert_default().extend(movers)).is_some()
    }

    /// Offers the room's newest state to those within `reach` who would see a difference, and to the `movers` who
    /// brought it about.
    pub fn show(&mut self, room: &Room, reach: &Reach, movers: &[PlayerId], now: Timestamp) {
        let held_back = self.pause.as_mut().and_then(|pause| pause.movers.take()).unwrap_or_default();
        let Some((before, seated)) = self.shown.take_if(|(shown, _)| shown.seq < room.seq) else { return };
        let changed = !Arc::ptr_eq(before.view(), &room.view) && *before.view() != room.view;
        let frame = Arc::new(if changed {
            before.changed(room.seq, Arc::clone(&room.view), self.watchers.iter().any(|watcher| watcher.patches))
        } else {
            before.unchanged(room.seq)
        });
        let (mut you, mut last_you) = (Vec::new(), None);
        let mut offer = |all: &mut Self, only: Option<PlayerId>, regardless: bool| {
            let some = only.map_or(0..all.watchers.len(), |player| all.sockets_of(player));
            for watcher in &mut all.watchers[some] {
                room.you(watcher.player, &mut you);
                let new_you = (watcher.you.as_bytes() != you).then(|| {
                    watcher.you = shared(&you, last_you.as_ref());
                    last_you = Some(Arc::clone(&watcher.you));
                    Arc::clone(&watcher.you)
                });
                if regardless || new_you.is_some() {
                    watcher.outbox.offer_view(&frame, new_you);
                    all.unflushed.push((watcher.socket, Arc::clone(&watcher.outbox)));
                }
            }
        };
        match reach {
            Reach::Anyone => offer(self, None, changed),
            Reach::Only(players) => players.iter().for_each(|player| offer(self, Some(*player), false)),
        }
        if !changed {
            movers.iter().chain(&held_back).for_each(|mover| offer(self, Some(*mover), true));
        } else if let Some(length) = pause_after(self.watchers.len()) {
            self.pause = Some(Box::new(Pause { during: now..now + length, movers: None }));
        }
        if seated != room.seated() {
            self.presence.watchers_changed(self.watchers.len(), now);
        }
        self.shown = Some((frame, room.seated()));
        self.countdown.reconsider(room, now);
    }

    /// Offers the countdown and presence where they are due. Returns what other nodes should hear, if anything.
    pub fn tick(&mut self, room: &Room, now: Timestamp) -> Option<Report> {
        if let Some(frame) = self.countdown.tick(room, now) {
            self.broadcast(room.id, Slot::Countdown, &frame);
        }
        if let Some(table) = room.rules.as_table().filter(|_| !self.watchers.is_empty()) {
            self.presence.follow(table.seating(), self.watchers.len(), now);
        }
        if self.presence.next().is_none_or(|next| next > now) {
            return None;
        }
        let players = self.watchers.iter().map(|watcher| watcher.player).filter(|player| room.seats(*player));
        let (frame, report) = self.presence.tick(room.id, self.watchers.len(), players, now);
        if let Some(frame) = frame {
            self.broadcast(room.id, Slot::Presence, &frame);
        }
        report
    }

    pub fn next_tick(&self) -> Option<Timestamp> {
        let held_until = self.pause.as_ref().filter(|pause| pause.movers.is_some()).map(|pause| pause.during.end);
        [self.countdown.next(), self.presence.next(), held_until].into_iter().flatten().min()
    }

    fn broadcast(&mut self, room: RoomId, slot: Slot, frame: &Arc<str>) {
        for watcher in &self.watchers {
            watcher.outbox.offer(room, slot, Arc::clone(frame));
            self.unflushed.push((watcher.socket, Arc::clone(&watcher.outbox)));
        }
    }

    /// Writes to each socket that has something waiting, starting with those that were `replied`. No socket's task is woken.
    pub fn flush(&mut self, replied: Vec<Arc<Outbox>>) {
        let mut rest = std::mem::take(&mut self.unflushed);
        // Sockets that were opened together lie together in memory, both here and in the kernel.
        rest.sort_unstable_by_key(|(socket, _)| *socket);
        for outbox in replied.into_iter().chain(rest.into_iter().map(|(_, outbox)| outbox)) {
            outbox.flush();
        }
    }
}
