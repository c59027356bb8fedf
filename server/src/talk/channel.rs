//! The sockets on this node that listen to one room's talk, and how far each has been told.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use parlour_protocol::{
    PlayerId, RoomId,
    talk::{ChatMode, RECENT_MESSAGES, Talk},
};
use serde_json::value::RawValue;

use crate::{
    json,
    socket::{MANY_SOCKETS, Outbox, SocketId},
    store::{ChatChange, RoomNum, Store, Stored},
    world::Tasks,
};

/// The version of a listener who has had no `chat` push.
pub(super) const NOTHING_YET: i64 = -1;
/// How long a player may go on signalling before the room is asked about them again.
const ALLOWED_FOR: Duration = Duration::from_secs(2);
/// Each second, a room's signals are written to at most this many sockets in all. The rest are dropped.
const SIGNAL_WRITES: usize = 10_000;

pub(crate) struct Channel {
    id: RoomId,
    pub(super) room: RoomNum,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Each with the version of the chat that it has been told.
    listeners: BTreeMap<SocketId, (Arc<Outbox>, i64)>,
    reader: Reader,
    may_signal: BTreeMap<PlayerId, Instant>,
    /// When the present second of signals began, and the writes in it.
    signal_writes: Option<(Instant, usize)>,
}

/// One task at a time reads the chat, so that any number of messages and newcomers share its queries.
#[derive(Clone, Copy, Default, PartialEq)]
enum Reader {
    #[default]
    None,
    Reading,
    MustReadAgain,
}

impl Channel {
    pub(super) fn new(id: RoomId, room: RoomNum) -> Self {
        Self { id, room, state: Mutex::default() }
    }

    pub(super) fn add(&self, outbox: Arc<Outbox>) {
        self.state.lock().listeners.insert(outbox.id(), (outbox, NOTHING_YET));
    }

    /// Returns whether nobody is left.
    pub(super) fn remove(&self, socket: SocketId) -> bool {
        let listeners = &mut self.state.lock().listeners;
        listeners.remove(&socket);
        listeners.is_empty()
    }

    pub(super) fn oldest_version(&self) -> i64 {
        self.state.lock().listeners.values().map(|(_, version)| *version).min().unwrap_or(i64::MAX)
    }

    /// Asks for the chat to be read. Returns true if the caller must start [`Channel::catch_up`] for that.
    pub(super) fn needs_a_reader(&self) -> bool {
        std::mem::replace(&mut self.state.lock().reader, Reader::MustReadAgain) == Reader::None
    }

    pub(super) async fn catch_up(self: Arc<Self>, store: Store, tasks: Tasks) {
        while self.begin_reading() {
            let (channel, store, are_many) =
                (Arc::clone(&self), store.clone(), self.state.lock().listeners.len() >= MANY_SOCKETS);
            // After a failure, the audit finds that someone is behind.
            let _ = tasks.offload_if(are_many, async move { channel.tell_listeners(&store).await }).await;
        }
    }

    fn begin_reading(&self) -> bool {
        let reader = &mut self.state.lock().reader;
        *reader = if *reader == Reader::MustReadAgain { Reader::Reading } else { Reader::None };
        *reader == Reader::Reading
    }

    async fn tell_listeners(&self, store: &Store) -> Stored<()> {
        // Before the version is read, so that a newcomer gets every message that was confirmed before they came.
        let ready = |(outbox, version): &(Arc<Outbox>, i64)| outbox.keeps_up().then(|| (outbox.id(), *version));
        let ready: Vec<_> = self.state.lock().listeners.values().filter_map(ready).collect();
        let mut db = store.read().await?;
        let options = db.options(self.room).await?;
        let (newest, mut frames) = (options.chat_version, BTreeMap::new());
        for version in ready.iter().map(|(_, version)| *version).filter(|had| *had < newest).collect::<BTreeSet<_>>() {
            let changes = match version {
                NOTHING_YET => db.recent_chat(self.room, newest).await?,
                _ => db.chat_changes(self.room, version, newest).await?,
            };
            frames.insert(version, self.frames(changes, options.chat));
        }
        drop(db);
        for (socket, had) in ready {
            let told = frames.get(&had).and_then(|frames| self.queue(socket, frames, had, newest));
            told.iter().for_each(|outbox| outbox.flush());
        }
        Ok(())
    }

    /// Under the lock, so that nothing follows the reply to an `unwatch`.
    fn queue(&self, socket: SocketId, frames: &[String], had: i64, newest: i64) -> Option<Arc<Outbox>> {
        let mut state = self.state.lock();
        let (outbox, version) = state.listeners.get_mut(&socket).filter(|(_, version)| *version == had)?;
        frames.iter().for_each(|frame| outbox.queue(frame));
        *version = newest;
        Some(Arc::clone(outbox))
    }

    /// At least one, and as many as keep each within the size of a message.
    fn frames(&self, changes: Vec<ChatChange>, mode: ChatMode) -> Vec<String> {
        let (mut changes, mut frames) = (changes.into_iter().peekable(), Vec::new());
        while frames.is_empty() || changes.peek().is_some() {
            let (mut messages, mut removed) = (Vec::new(), Vec::new());
            changes.by_ref().take(RECENT_MESSAGES).for_each(|change| match change {
                ChatChange::Added(message) => messages.push(message),
                ChatChange::Removed(id) => removed.push(id),
            });
            frames.push(json::text(&Talk::Chat { room: self.id, messages, removed, mode }));
        }
        frames
    }

    pub(super) fn may_signal(&self, player: PlayerId, now: Instant) -> bool {
        self.state.lock().may_signal.get(&player).is_some_and(|until| now < *until)
    }

    pub(super) fn allow_signals(&self, player: PlayerId, now: Instant) {
        self.state.lock().may_signal.insert(player, now + ALLOWED_FOR);
    }

    pub(super) fn forget_who_may_signal(&self) {
        self.state.lock().may_signal.clear();
    }

    /// Queues a signal, and gives the sockets that must then be flushed.
    pub(super) fn signal(
        &self,
        player: PlayerId,
        data: &RawValue,
        but: Option<SocketId>,
        now: Instant,
    ) -> Vec<Arc<Outbox>> {
        let mut state = self.state.lock();
        let this_second = state.signal_writes.filter(|(began, _)| now < *began + Duration::from_secs(1));
        let (began, writes) = this_second.unwrap_or((now, 0));
        if writes >= SIGNAL_WRITES {
            return Vec::new();
        }
        state.signal_writes = Some((began, writes + state.listeners.len()));
        let frame = format!(r#"{{"type":"signal","room":"{}","player":"{player}","data":{data}}}"#, self.id);
        let others = state.listeners.values().filter(|(outbox, _)| Some(outbox.id()) != but && outbox.keeps_up());
        others.map(|(outbox, _)| Arc::clone(outbox)).inspect(|outbox| outbox.queue(&frame)).collect()
    }
}
