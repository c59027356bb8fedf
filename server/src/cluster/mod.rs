//! Many nodes on one database, joined by Redis. Redis only makes things fast: emptying it loses nothing, and any
//! message may be lost, so whoever waits for one also has a time-out or asks SQL.

mod inbox;
mod link;
mod message;

use std::{
    collections::{HashMap, HashSet},
    sync::{
        Arc, LazyLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

pub(crate) use inbox::serve;
use link::{Lease, Outgoing};
pub(crate) use message::{Broadcast, Call, NodeId};
use message::{Direct, envelope};
use parking_lot::Mutex;
use parlour_protocol::{Refusal, RoomId};
use redis::{FromRedisValue, Script, ScriptInvocation};
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use tokio::sync::{mpsc, oneshot};

use crate::{
    Error,
    rooms::{News, Order, Verdict},
};

/// How long another node may take to answer before the caller is told to try again.
const CALL_TIME: Duration = Duration::from_millis(1_500);
/// Past this many unsent messages, more are dropped as if Redis had lost them.
const MOST_OUTGOING: usize = 65_536;

/// Returns the room's owner. A lease is good while its node's key lives, so one renewal serves all of a node's rooms.
/// KEYS: the room's lease. ARGV: this node, the prefix of nodes' keys.
static LEASE: LazyLock<Script> = LazyLock::new(|| {
    Script::new(
        "local owner = redis.call('GET', KEYS[1])
         if owner and redis.call('EXISTS', ARGV[2] .. owner) == 1 then return owner end
         redis.call('SET', KEYS[1], ARGV[1], 'EX', 86400)
         return ARGV[1]",
    )
});

/// Sends a message to a node. One that is not listening has died, so its leases end now instead of running out.
/// KEYS: the node's key, which also names its channel. ARGV: the message.
static CALL: LazyLock<Script> = LazyLock::new(|| {
    Script::new(
        "local heard = redis.call('PUBLISH', KEYS[1], ARGV[1])
         if heard == 0 then redis.call('DEL', KEYS[1]) end
         return heard",
    )
});

const RELEASE: &str = "if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end";

pub(crate) struct Cluster {
    pub me: NodeId,
    client: redis::Client,
    /// Starts every key and channel, so that sites can share a Redis.
    prefix: String,
    lease: Mutex<Lease>,
    outgoing: mpsc::Sender<Outgoing>,
    /// The rooms whose channels this node wants, to subscribe to again after a reconnection.
    listening: Mutex<HashSet<RoomId>>,
    calls: Mutex<HashMap<u64, oneshot::Sender<Box<RawValue>>>>,
    next_call: AtomicU64,
}

pub(crate) fn out_of_reach() -> Refusal {
    Refusal::unavailable("The server cannot reach Redis just now. Please try again.")
}

impl Cluster {
    /// Fails unless Redis answers now. Pass the second value to [`serve`].
    pub async fn connect(url: &str, instance: &str) -> Result<(Self, link::Start), Error> {
        let (outgoing, queue) = mpsc::channel(MOST_OUTGOING);
        let cluster = Self {
            me: NodeId::random(),
            client: link::client(url)?,
            prefix: format!("parlour:{instance}:"),
            lease: Mutex::default(),
            outgoing,
            listening: Mutex::default(),
            calls: Mutex::default(),
            next_call: AtomicU64::new(0),
        };
        let link = cluster.open_link().await.map_err(|cause| link::cannot_connect(url, &cause))?;
        Ok((cluster, link::Start { link, queue }))
    }

    /// A key or a channel of this site.
    pub fn name(&self, kind: &str, of: impl std::fmt::Display) -> String {
        format!("{}{kind}:{of}", self.prefix)
    }

    pub async fn run<T: FromRedisValue>(&self, script: &ScriptInvocation<'_>) -> Result<T, Refusal> {
        let mut redis = self.lease.lock().connection().ok_or_else(out_of_reach)?;
        script.invoke_async(&mut redis).await.map_err(|error| {
            tracing::warn!(%error, "a Redis command failed");
            out_of_reach()
        })
    }

    /// The term of this node's lease, while it is sure of it. In a new term, every room must be claimed again.
    pub fn term(&self) -> Result<u64, Refusal> {
        self.lease.lock().term().ok_or_else(out_of_reach)
    }

    /// Takes the room's lease, or returns the other node that holds it.
    pub async fn lease(&self, room: RoomId) -> Result<Option<NodeId>, Refusal> {
        let me = self.me.to_string();
        let owner: String = self.run(LEASE.key(self.name("lease", room)).arg(&me).arg(self.name("node", ""))).await?;
        if owner == me { Ok(None) } else { owner.parse().map(Some).map_err(|_| out_of_reach()) }
    }

    pub fn release(&self, room: RoomId) {
        let mut release = redis::cmd("EVAL");
        release.arg(RELEASE).arg(1).arg(self.name("lease", room)).arg(self.me.to_string());
        self.send(Outgoing::Command(release));
    }

    /// Gives up every lease at once, for good.
    pub async fn leave(&self) {
        self.lease.lock().leave();
        self.send(Outgoing::Command(redis::Cmd::del(self.name("node", self.me))));
        self.flush().await;
    }

    /// Returns once everything queued has been sent, or Redis has been waited for long enough.
    pub async fn flush(&self) {
        let (done, sent) = oneshot::channel();
        self.send(Outgoing::Flush(done));
        let _ = tokio::time::timeout(CALL_TIME, sent).await;
    }

    /// Returns once the room's news is being heard, or Redis has been waited for long enough.
    pub async fn listen_to(&self, room: RoomId) {
        self.listening.lock().insert(room);
        let (done, subscribed) = oneshot::channel();
        self.send(Outgoing::Subscribe(room, done));
        if self.term().is_ok() {
            let _ = tokio::time::timeout(CALL_TIME, subscribed).await;
        }
    }

    pub fn stop_listening_to(&self, room: RoomId) {
        self.listening.lock().remove(&room);
        self.send(Outgoing::Unsubscribe(room));
    }

    /// One message for each node that has the room loaded, however many watch there.
    pub fn tell_room(&self, room: RoomId, news: &News) {
        self.publish(self.name("room", room), envelope(self.me, news));
    }

    pub fn broadcast(&self, message: &Broadcast) {
        self.publish(self.name("all", ""), envelope(self.me, message));
    }

    /// Has the room's owner judge `orders`. None where it did not answer, so that they may or may not have happened.
    pub async fn forward(&self, owner: NodeId, room: RoomId, orders: &[&Order]) -> Option<Vec<Verdict>> {
        self.call(owner, Call::Orders(room, orders)).await
    }

    pub async fn call<T: DeserializeOwned>(&self, node: NodeId, call: Call<&[&Order]>) -> Option<T> {
        self.term().ok()?;
        let number = self.next_call.fetch_add(1, Relaxed);
        let (tell, told) = oneshot::channel();
        self.calls.lock().insert(number, tell);
        let ask = async {
            let mut send = CALL.key(self.name("node", node));
            send.arg(envelope(self.me, &Direct::Call(number, call)));
            self.run::<u32>(&send).await.ok().filter(|heard| *heard > 0)?;
            told.await.ok()
        };
        let answer = tokio::time::timeout(CALL_TIME, ask).await;
        self.calls.lock().remove(&number);
        crate::json::stored(answer.ok()??.get())
    }

    fn publish(&self, channel: String, message: String) {
        self.send(Outgoing::Command(redis::Cmd::publish(channel, message)));
    }

    fn send(&self, outgoing: Outgoing) {
        let _ = self.outgoing.try_send(outgoing);
    }
}

/// The cluster, for parts that outlive one call.
pub(crate) type Shared = Arc<Cluster>;
