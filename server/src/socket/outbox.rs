//! Everything that waits to be written to one socket. Any task may add to it and flush it; none ever waits for the
//! peer. Replies are never skipped, and at too many of them the session stops reading.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use parking_lot::Mutex;
use parlour_protocol::{RoomId, limits};
use tokio::sync::Notify;
use tungstenite::protocol::frame::coding::Control;

use super::{
    feed::{Feed, Slot, ViewFrame},
    frames,
    wire::Wire,
};
use crate::stats::Stats;

/// Pushes are encoded only this far ahead of the peer; the rest stay shared, and can still be replaced by newer ones.
const ENCODED_AHEAD: usize = 32 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct SocketId(u64);

/// The wire is stored in place, so that writing to a watcher follows no further pointer.
pub(crate) struct Outbox<W: ?Sized = dyn Wire> {
    id: SocketId,
    waiting: Mutex<Waiting>,
    /// Wakes [`Outbox::pump`].
    stalled: Notify,
    /// Wakes [`Outbox::until`].
    progressed: Notify,
    pub(super) stats: Arc<Stats>,
    wire: W,
}

#[derive(Default)]
pub(super) struct Waiting {
    /// Encoded frames, in order. The first may have been partly written.
    pub bytes: Vec<u8>,
    /// Requests that have no reply yet, and replies that are in `bytes`.
    pub owed: usize,
    pub unsent: usize,
    pub feeds: Vec<Feed>,
    boards: Vec<(Arc<str>, Option<String>)>,
    flow: Flow,
    may_compress: bool,
    closing: bool,
    awaited: bool,
    /// The client has said that nobody can see its page.
    hidden: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Flow {
    #[default]
    Open,
    /// The kernel's buffer is full.
    Stalled,
    Broken,
}

impl Waiting {
    pub fn takes_more(&self) -> bool {
        !self.closing && self.flow != Flow::Broken
    }

    fn encode_pushes(&mut self) {
        for (_, frame) in &mut self.boards {
            if let Some(frame) = frame.take_if(|_| self.bytes.len() < ENCODED_AHEAD) {
                frames::text(&mut self.bytes, &frame);
            }
        }
        let mut served = 0;
        while served < self.feeds.len() && self.bytes.len() < ENCODED_AHEAD {
            self.feeds[served].write(&mut self.bytes, self.may_compress);
            served += 1;
        }
        // Those left waiting go first next time, so that one busy room cannot starve a slow reader of the others.
        self.feeds.rotate_left(served);
    }
}

impl Outbox {
    pub fn new(wire: impl Wire + 'static, may_compress: bool, stats: Arc<Stats>) -> Arc<Self> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = SocketId(NEXT_ID.fetch_add(1, Relaxed));
        Arc::new(Outbox {
            id,
            wire,
            waiting: Waiting { may_compress, ..Waiting::default() }.into(),
            stalled: Notify::new(),
            progressed: Notify::new(),
            stats,
        })
    }

    pub fn id(&self) -> SocketId {
        self.id
    }

    pub fn is_visible(&self) -> bool {
        !self.waiting.lock().hidden
    }

    pub fn set_visible(&self, visible: bool) {
        self.waiting.lock().hidden = !visible;
    }

    /// False for a slow reader, who must be given nothing that cannot be replaced while it waits.
    pub fn keeps_up(&self) -> bool {
        self.waiting.lock().bytes.len() < ENCODED_AHEAD
    }

    pub(super) fn edit<T>(&self, edit: impl FnOnce(&mut Waiting) -> T) -> T {
        edit(&mut self.waiting.lock())
    }

    pub fn offer_view(&self, frame: &Arc<ViewFrame>, you: Option<Arc<str>>) {
        if let Some(feed) = self.waiting.lock().feeds.iter_mut().find(|feed| feed.is_for(frame)) {
            feed.offer_view(frame, you);
        }
    }

    pub fn offer(&self, room: RoomId, slot: Slot, frame: Arc<str>) {
        if let Some(feed) = self.waiting.lock().feeds.iter_mut().find(|feed| feed.room == room) {
            feed.offer(slot, frame);
        }
    }

    /// Nothing more of the room is written after this.
    pub fn close_feed(&self, room: RoomId) {
        self.waiting.lock().feeds.retain(|feed| feed.room != room);
    }

    pub fn open_board(&self, board: Arc<str>) {
        self.close_board(&board);
        self.waiting.lock().boards.push((board, None));
    }

    pub fn offer_board(&self, board: &str, frame: String) {
        if let Some((_, newest)) = self.waiting.lock().boards.iter_mut().find(|(name, _)| **name == *board) {
            *newest = Some(frame);
        }
    }

    pub fn close_board(&self, board: &str) {
        self.waiting.lock().boards.retain(|(name, _)| **name != *board);
    }

    /// Sends a message that must not be skipped.
    pub fn push(&self, message: &str) {
        self.send(|bytes| frames::text(bytes, message));
    }

    /// Like [`Outbox::push`], but leaves the write to the caller.
    pub fn queue(&self, message: &str) {
        let mut waiting = self.waiting.lock();
        if waiting.takes_more() {
            frames::text(&mut waiting.bytes, message);
        }
    }

    pub fn ping(&self, payload: &[u8]) {
        self.send(|bytes| frames::control(bytes, Control::Ping, &[payload]));
    }

    pub fn pong(&self, payload: &[u8]) {
        self.send(|bytes| frames::control(bytes, Control::Pong, &[payload]));
    }

    /// Sends the close frame, after whatever is already encoded. Nothing follows it.
    pub fn close(&self, code: u16, reason: &str) {
        let mut waiting = self.waiting.lock();
        if waiting.takes_more() {
            frames::control(&mut waiting.bytes, Control::Close, &[&code.to_be_bytes(), reason.as_bytes()]);
            waiting.closing = true;
        }
        self.write(&mut waiting);
    }

    fn send(&self, encode: impl FnOnce(&mut Vec<u8>)) {
        let mut waiting = self.waiting.lock();
        if waiting.takes_more() {
            encode(&mut waiting.bytes);
        }
        self.write(&mut waiting);
    }

    /// Writes whatever waits, in one system call where the kernel takes it all.
    pub fn flush(&self) {
        self.write(&mut self.waiting.lock());
    }

    fn write(&self, waiting: &mut Waiting) {
        while waiting.flow == Flow::Open {
            if !waiting.closing {
                waiting.encode_pushes();
            }
            if waiting.bytes.is_empty() {
                if waiting.closing {
                    // A browser reports the close only once the server has ended its side of the connection.
                    self.wire.shut_down();
                }
                break;
            }
            match self.wire.try_write(&waiting.bytes) {
                Ok(written) if written == waiting.bytes.len() => (waiting.bytes, waiting.unsent) = (Vec::new(), 0),
                Ok(written) => drop(waiting.bytes.drain(..written)),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    waiting.flow = if error.kind() == io::ErrorKind::WouldBlock { Flow::Stalled } else { Flow::Broken };
                    self.stalled.notify_one();
                }
            }
        }
        if std::mem::take(&mut waiting.awaited) {
            self.progressed.notify_one();
        }
    }

    /// Resumes writing whenever the peer makes room, and returns when the connection breaks. The socket's own task runs it.
    pub async fn pump(&self) {
        loop {
            self.stalled.notified().await;
            if self.waiting.lock().flow == Flow::Broken || self.wire.writable().await.is_err() {
                return;
            }
            let mut waiting = self.waiting.lock();
            if waiting.flow == Flow::Stalled {
                waiting.flow = Flow::Open;
                self.write(&mut waiting);
            }
        }
    }

    /// Whether the session may read another request.
    pub fn has_room(&self) -> bool {
        has_room(&self.waiting.lock())
    }

    pub async fn room_made(&self) {
        self.until(has_room).await;
    }

    /// Returns once every request has had its reply.
    pub async fn answered(&self) {
        self.until(|waiting| waiting.owed == 0).await;
    }

    async fn until(&self, condition: fn(&Waiting) -> bool) {
        while !self.edit(|waiting| {
            waiting.awaited = !condition(waiting);
            !waiting.awaited
        }) {
            self.progressed.notified().await;
        }
    }
}

fn has_room(waiting: &Waiting) -> bool {
    waiting.owed + waiting.unsent < limits::UNSENT_REPLIES && waiting.bytes.len() < 2 * limits::MESSAGE_BYTES
}
