//! One WebSocket from its opening to its close: reads requests in order, keeps the heartbeat, and unsubscribes
//! from whatever the socket watched, however it ends.

mod actions;
mod backlog;
mod envelope;
mod identity;
mod requests;

use std::{
    collections::BTreeMap,
    pin::pin,
    sync::Arc,
    time::{Duration, Instant},
};

use backlog::Backlog;
use parlour_protocol::{Refusal, RoomId, close, limits, push::Update};
use tokio::{io::AsyncRead, sync::OwnedSemaphorePermit};

use crate::{
    Games,
    accounts::{Accounts, Identity, Online, Recheck},
    boards::Boards,
    change_feed::ChangeFeed,
    freezes::Freezes,
    limits::{Address, Bucket, Limits, Pace},
    origin::Origin,
    pairing::{Pairing, Ticket},
    rooms::{Message, Rooms, Watermark},
    socket::{Incoming, Outbox, Reader, Reply, Wire},
    stats::Stats,
    talk::Talk,
    world::{Chance, Clock, Tasks},
};

/// How long a closing socket waits for its replies, and then for the peer to hang up.
const ANSWER_WITHIN: Duration = Duration::from_secs(5);
const HANG_UP_WITHIN: Duration = Duration::from_millis(500);
/// A message of this many bytes is parsed off the event loop.
const LONG_MESSAGE: usize = 64 << 10;

/// The receiving half of a connection.
pub(crate) trait Input: AsyncRead + Unpin + Send + Sync + 'static {}
impl<R: AsyncRead + Unpin + Send + Sync + 'static> Input for R {}

/// A close code and its reason.
type Ending = (u16, &'static str);

/// The parts that a client's requests are handed to. A session never touches the database or the cluster itself.
pub(crate) struct Services {
    pub games: Games,
    pub rooms: Rooms,
    pub talk: Arc<Talk>,
    pub boards: Arc<Boards>,
    pub pairing: Arc<Pairing>,
    pub accounts: Arc<Accounts>,
    pub online: Arc<Online>,
    pub changes: Arc<ChangeFeed>,
    /// None without a cluster, where a client has no other node to turn to.
    pub freezes: Option<Arc<Freezes>>,
    pub limits: Arc<Limits>,
    pub stats: Arc<Stats>,
    pub clock: Clock,
    pub chance: Chance,
    pub tasks: Tasks,
}

struct Session<R: Input> {
    services: Arc<Services>,
    outbox: Arc<Outbox>,
    reader: Reader<R>,
    address: Arc<Address>,
    origin: Origin,
    /// None before `hello`, and after its token has ended.
    identity: Option<Identity>,
    recheck: Arc<Recheck>,
    /// Whether `hello` asked for [`Update`]s.
    wants_updates: bool,
    watching: Vec<RoomId>,
    following: Vec<Arc<str>>,
    ticket: Option<Arc<Ticket>>,
    bucket: Bucket,
    heard_at: Instant,
    backlog: Backlog,
    /// By room, for those in which the socket has acted. Empty without a cluster.
    watermarks: BTreeMap<Box<str>, Arc<Watermark>>,
    /// None once `hello` has been said.
    hello_by: Option<Instant>,
    /// The socket's permits from its address's limit and the node's. None if either was used up.
    permits: Option<[OwnedSemaphorePermit; 2]>,
}

/// What came of the HTTP request that opened a socket.
pub(crate) struct Handshake<'a> {
    /// Whatever was read along with it.
    pub early: &'a [u8],
    pub may_compress: bool,
    pub address: Arc<Address>,
    pub origin: Origin,
}

/// Runs a session in a task of its own.
pub(crate) fn start(
    services: &Arc<Services>,
    (input, output): (impl Input, impl Wire + 'static),
    Handshake { early, may_compress, address, origin }: Handshake,
) {
    let permits = [&address.sockets, &services.limits.sockets].map(|limit| Arc::clone(limit).try_acquire_owned());
    let now = services.clock.instant();
    // Boxed, or each future that it is moved through would keep space for a copy.
    let session = Box::new(Session {
        services: Arc::clone(services),
        outbox: Outbox::new(output, may_compress, Arc::clone(&services.stats)),
        reader: Reader::new(input, early, may_compress, services.limits.large_messages(&address)),
        address,
        origin,
        identity: None,
        recheck: Arc::default(),
        wants_updates: false,
        watching: Vec::new(),
        following: Vec::new(),
        ticket: None,
        bucket: Bucket::new(now),
        heard_at: now,
        backlog: Backlog::after(services.freezes.as_ref().map_or(0, |freezes| freezes.count(now))),
        watermarks: BTreeMap::new(),
        hello_by: Some(now + limits::HELLO_WITHIN),
        permits: if let [Ok(own), Ok(all)] = permits { Some([own, all]) } else { None },
    });
    services.tasks.spawn_in_flight(session.run());
}

impl<R: Input> Session<R> {
    async fn run(mut self: Box<Self>) {
        let outbox = Arc::clone(&self.outbox);
        let converse = async {
            if let Some(ending) = self.serve().await {
                Box::pin(self.close(ending)).await;
            }
        };
        tokio::select! {
            biased;
            () = converse => {}
            () = outbox.pump() => {}
        }
    }

    /// Handles requests, and returns how to close the socket. None if the peer has already gone.
    async fn serve(&mut self) -> Option<Ending> {
        if self.permits.is_none() {
            return Some((close::OVERLOADED, "too many sockets"));
        }
        let (stopping, recheck) = (self.services.tasks.stopping.child_token(), Arc::clone(&self.recheck));
        let (mut stopped, mut alarm_at) = (pin!(stopping.cancelled()), self.next_alarm());
        let mut alarm = self.services.clock.sleep_until(alarm_at);
        loop {
            let (has_room, hello_by) = (self.outbox.has_room(), self.hello_by);
            let incoming = tokio::select! {
                biased;
                () = &mut stopped => return Some((close::RESTARTING, "the server is restarting")),
                () = recheck.asked() => None,
                incoming = self.backlog.next(&mut self.reader), if has_room => Some(incoming),
                () = self.outbox.room_made(), if !has_room => None,
                () = &mut alarm => None,
            };
            let now = self.services.clock.instant();
            self.look_for_freeze(now);
            if recheck.take() {
                Box::pin(self.check_token_again()).await;
            }
            if recheck.take_site_changed() {
                self.push_update(&Update::SiteChanged);
            }
            if let Some(incoming) = incoming
                && let Err(ending) = self.receive(incoming, now).await
            {
                return ending;
            }
            // Read from the clock, since the timer is never polled while the peer keeps sending. A `hello` puts it back.
            if alarm_at <= self.services.clock.instant() || self.hello_by != hello_by {
                if let Some(ending) = self.heartbeat() {
                    return Some(ending);
                }
                alarm_at = self.next_alarm();
                alarm = self.services.clock.sleep_until(alarm_at);
            }
        }
    }

    async fn receive(&mut self, incoming: Incoming, now: Instant) -> Result<(), Option<Ending>> {
        self.heard_at = now;
        let charged = self.services.limits.enforced && !matches!(incoming, Incoming::Fragment);
        let bytes = if let Incoming::Text(text) = &incoming { text.len() } else { 0 };
        let pace = if charged { self.bucket.take(self.heard_at, bytes) } else { Pace::Fine };
        match (incoming, pace) {
            (Incoming::Gone, _) => return Err(None),
            (Incoming::Close(code, reason), _) => return Err(Some((code, reason))),
            (_, Pace::Abusive) => return Err(Some((close::ABUSE, "too many requests"))),
            (Incoming::Heard | Incoming::Fragment, _) => {}
            (Incoming::Pong(payload), _) => self.backlog.pong(&payload),
            (Incoming::Ping(payload), _) => self.outbox.pong(&payload),
            (Incoming::Text(text), pace) => {
                self.services.stats.requests.add(1);
                let (id, request) = if bytes < LONG_MESSAGE {
                    envelope::read(&text)
                } else {
                    Box::pin(self.services.tasks.offload(async move { envelope::read(&text) })).await
                };
                let reply = Reply::owed(&self.outbox, id);
                match (request, pace) {
                    (_, Pace::TooFast(wait)) => {
                        reply.refuse(Refusal::rate_limited("Too many requests. Please slow down.", wait))
                    }
                    (Err(refusal), _) => reply.refuse(refusal),
                    (Ok(request), _) => {
                        if let Some(slow) = self.handle(request, reply) {
                            slow.await;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// Pings a socket that has been quiet for a while, and ends one that has been for too long.
    fn heartbeat(&mut self) -> Option<Ending> {
        let (silence, now) = (limits::SILENCE, self.services.clock.instant());
        if self.hello_by.is_some_and(|by| by <= now) {
            return Some((close::TIMED_OUT, "no hello came in time"));
        }
        if now - self.heard_at >= silence {
            return Some((close::TIMED_OUT, "nothing was heard for too long"));
        }
        if now - self.heard_at >= silence / 2 {
            self.ping();
        }
        None
    }

    fn next_alarm(&self) -> Instant {
        let silence = limits::SILENCE;
        let next = self.heard_at
            + if self.services.clock.elapsed(self.heard_at) < silence / 2 { silence / 2 } else { silence };
        self.hello_by.map_or(next, |by| by.min(next))
    }

    async fn close(&mut self, (code, reason): Ending) {
        if code == close::RESTARTING {
            self.leave_queue(Refusal::unavailable("The server is restarting. Please try again.")).await;
            self.services.clock.timeout(ANSWER_WITHIN, self.outbox.answered()).await;
        }
        self.outbox.close(code, reason);
        self.sign_out();
        self.services.clock.timeout(HANG_UP_WITHIN, self.reader.discard()).await;
    }

    fn stop_watching(&self, room: RoomId) {
        self.outbox.close_feed(room);
        self.services.talk.stop_listening(room, self.outbox.id());
        if let Some(identity) = &self.identity {
            self.services.rooms.send_if_loaded(room, Message::Unwatch(identity.player.id, self.outbox.id()));
        }
    }

    /// Ends the socket's watches and follows, and its place in the queue.
    fn unsubscribe_all(&mut self) {
        for room in std::mem::take(&mut self.watching) {
            self.stop_watching(room);
        }
        for board in std::mem::take(&mut self.following) {
            self.outbox.close_board(&board);
            self.services.boards.unfollow(&board, self.outbox.id());
        }
        if let Some(ticket) = self.ticket.take() {
            self.services.pairing.abandon(ticket);
        }
    }
}

impl<R: Input> Drop for Session<R> {
    fn drop(&mut self) {
        self.sign_out();
    }
}
