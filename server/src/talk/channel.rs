//! The sockets on this node that listen to one room's talk, and how much of its chat each has been sent.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use parking_lot::Mutex;
use parlour_protocol::{
    RoomId,
    talk::{ChatMode, RECENT_MESSAGES, Talk},
};

use super::signals::Signals;
use crate::{
    json,
    socket::{MANY_SOCKETS, Outbox, SocketId, pause_after},
    store::{ChatChange, RoomNum, Store, Stored},
    world::{Clock, Tasks},
};

/// The version of a listener who has had no `chat` push.
pub(super) const NOTHING_YET: i64 = -1;

/// Each part has a lock of its own, so that the event loop seldom waits for a thread that is writing to the listeners.
pub(crate) struct Channel {
    pub(super) id: RoomId,
    pub(super) room: RoomNum,
    listeners: Mutex<BTreeMap<SocketId, Listener>>,
    reader: Mutex<Reader>,
    pub(super) signals: Mutex<Signals>,
}

pub(super) struct Listener {
    pub outbox: Arc<Outbox>,
    /// The version of the chat that the socket has been sent.
    version: i64,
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
        Self { id, room, listeners: Mutex::default(), reader: Mutex::default(), signals: Mutex::default() }
    }

    pub(super) fn add(&self, outbox: Arc<Outbox>) {
        self.listeners.lock().insert(outbox.id(), Listener { outbox, version: NOTHING_YET });
    }

    /// Returns whether nobody is left.
    pub(super) fn remove(&self, socket: SocketId) -> bool {
        let mut listeners = self.listeners.lock();
        listeners.remove(&socket);
        listeners.is_empty()
    }

    pub(super) fn count_listeners(&self) -> usize {
        self.listeners.lock().len()
    }

    pub(super) fn oldest_version(&self) -> i64 {
        self.listeners.lock().values().map(|listener| listener.version).min().unwrap_or(i64::MAX)
    }

    /// Every listener but the slow readers, each with its version.
    pub(super) fn keeping_up(&self) -> Vec<(SocketId, i64)> {
        let listeners = self.listeners.lock();
        let keeping_up = listeners.iter().filter(|(_, listener)| listener.outbox.keeps_up());
        keeping_up.map(|(socket, listener)| (*socket, listener.version)).collect()
    }

    /// Writes what `queue` puts in the socket's outbox, unless it has stopped listening. `queue` runs under the lock, so
    /// that nothing follows the reply to an `unwatch`.
    pub(super) fn write_to(&self, socket: SocketId, queue: impl FnOnce(&mut Listener)) {
        let mut listeners = self.listeners.lock();
        let Some(listener) = listeners.get_mut(&socket) else { return };
        queue(listener);
        let outbox = Arc::clone(&listener.outbox);
        drop(listeners);
        outbox.flush();
    }

    /// Asks for the chat to be read. Returns true if the caller must start [`Channel::catch_up`] for that.
    pub(super) fn needs_a_reader(&self) -> bool {
        std::mem::replace(&mut *self.reader.lock(), Reader::MustReadAgain) == Reader::None
    }

    pub(super) async fn catch_up(self: Arc<Self>, store: Store, clock: Clock, tasks: Tasks) {
        while self.begin_reading() {
            let (channel, store) = (Arc::clone(&self), store.clone());
            let tell = async move { channel.tell_listeners(&store).await };
            // After a failure, the audit finds that someone is behind.
            let told = tasks.offload_if(self.count_listeners() >= MANY_SOCKETS, tell).await.unwrap_or(0);
            if let Some(pause) = pause_after(told) {
                clock.sleep(pause).await;
            }
        }
    }

    fn begin_reading(&self) -> bool {
        let mut reader = self.reader.lock();
        *reader = if *reader == Reader::MustReadAgain { Reader::Reading } else { Reader::None };
        *reader == Reader::Reading
    }

    /// Sends each listener what it lacks, and returns how many lacked anything.
    async fn tell_listeners(&self, store: &Store) -> Stored<usize> {
        // Before the version is read, so that a newcomer gets every message that was confirmed before they came.
        let mut behind = self.keeping_up();
        let mut db = store.read().await?;
        let options = db.options(self.room).await?;
        let (newest, mut frames) = (options.chat_version, BTreeMap::new());
        behind.retain(|(_, had)| *had < newest);
        for had in behind.iter().map(|(_, had)| *had).collect::<BTreeSet<_>>() {
            let changes = match had {
                NOTHING_YET => db.recent_chat(self.room, newest).await?,
                _ => db.chat_changes(self.room, had, newest).await?,
            };
            frames.insert(had, self.frames(changes, options.chat));
        }
        drop(db);
        for &(socket, had) in &behind {
            self.write_to(socket, |listener| {
                // A socket that has watched again meanwhile starts afresh.
                if listener.version == had {
                    frames[&had].iter().for_each(|frame| listener.outbox.queue(frame));
                    listener.version = newest;
                }
            });
        }
        Ok(behind.len())
    }

    /// The `chat` pushes for these changes: at least one, and more where one would be too large for a message.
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
}
