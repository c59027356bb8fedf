//! The two connections to Redis, one for commands and one for the subscription, and this node's lease.
//!
//! The lease is renewed only while our own heartbeat comes back through the subscription. So a node that cannot hear
//! forwarded orders loses its rooms, even if its connections look open.

use std::{
    convert::Infallible,
    time::{Duration, Instant},
};

use futures_util::future::try_join_all;
use parlour_protocol::RoomId;
use redis::{
    AsyncConnectionConfig, IntoConnectionInfo, RedisError, RedisResult,
    aio::{MultiplexedConnection, PubSubSink, PubSubStream},
    io::tcp::TcpSettings,
};
use tokio::sync::{mpsc, oneshot};

use super::{
    Cluster,
    message::{Direct, envelope},
};
use crate::{Error, error::without_password};

/// How long a node's rooms wait for it after it freezes or is cut off.
const LEASE_TIME: Duration = Duration::from_secs(3);
const RENEW_EVERY: Duration = Duration::from_millis(500);
/// How long Redis may take to answer, or to pass on a heartbeat.
pub(super) const ANSWER_TIME: Duration = Duration::from_millis(2_500);
/// A node that was frozen refuses orders for this long. They have lain in its buffers while their senders went on
/// elsewhere, perhaps so far that their keys are forgotten.
const AFTER_FREEZE: Duration = Duration::from_millis(500);
const SENT_AT_ONCE: usize = 1_024;

#[derive(Default)]
pub(super) struct Lease {
    connection: Option<MultiplexedConnection>,
    term: u64,
    renewed_at: Option<Instant>,
    /// Set on waking from a freeze.
    shunned_until: Option<Instant>,
    left: bool,
}

impl Lease {
    pub fn connection(&self) -> Option<MultiplexedConnection> {
        self.connection.clone()
    }

    pub fn term(&self) -> Option<u64> {
        let shunned = self.shunned_until.is_some_and(|until| until > Instant::now());
        (self.connection.is_some() && !self.left && !shunned && self.renewed_at?.elapsed() < LEASE_TIME)
            .then_some(self.term)
    }

    pub fn leave(&mut self) {
        self.left = true;
    }

    pub fn disconnect(&mut self) {
        self.connection = None;
    }
}

/// Sent in the order queued.
pub(super) enum Outgoing {
    Command(redis::Cmd),
    Subscribe(RoomId, oneshot::Sender<()>),
    Unsubscribe(RoomId),
    /// Told once everything before it has been sent.
    Flush(oneshot::Sender<()>),
}

pub(super) struct Link {
    pub commands: MultiplexedConnection,
    pub subscriptions: PubSubSink,
    pub messages: PubSubStream,
}

/// A cluster's first link, and the queue that outlives each.
pub(crate) struct Start {
    pub(super) link: Link,
    pub(super) queue: mpsc::Receiver<Outgoing>,
}

pub(super) fn cannot_connect(url: &str, cause: &dyn std::fmt::Display) -> Error {
    Error::new(format!("Cannot connect to Redis at {}: {cause}", without_password(url)))
}

pub(super) fn client(url: &str) -> Result<redis::Client, Error> {
    // The parser's own message may quote the URL, password and all.
    let invalid = |_| cannot_connect(url, &"the URL is not valid. It should start with redis:// or rediss://.");
    let info = url.into_connection_info().map_err(invalid)?;
    redis::Client::open(info.set_tcp_settings(TcpSettings::default().set_nodelay(true))).map_err(invalid)
}

pub(super) fn silence() -> RedisError {
    std::io::Error::new(std::io::ErrorKind::TimedOut, "it did not answer").into()
}

async fn in_time<T>(exchange: impl Future<Output = RedisResult<T>>) -> RedisResult<T> {
    tokio::time::timeout(ANSWER_TIME, exchange).await.map_err(|_| silence())?
}

impl Cluster {
    pub(super) async fn open_link(&self) -> RedisResult<Link> {
        let config = AsyncConnectionConfig::new().set_connection_timeout(None).set_response_timeout(Some(ANSWER_TIME));
        let mut commands = in_time(self.client.get_multiplexed_async_connection_with_config(&config)).await?;
        // A missing password shows only at the first command.
        redis::cmd("PING").exec_async(&mut commands).await?;
        let (mut subscriptions, messages) = in_time(self.client.get_async_pubsub()).await?.split();
        let rooms: Vec<_> = self.listening.lock().iter().map(|room| self.name("room", room)).collect();
        let own = [self.name("node", self.me), self.name("all", "")];
        let subscribe = |channel| {
            let mut subscriptions = subscriptions.clone();
            async move { subscriptions.subscribe(channel).await }
        };
        for channels in rooms.chunks(SENT_AT_ONCE).chain([own.as_slice()]) {
            in_time(try_join_all(channels.iter().map(subscribe))).await?;
        }
        in_time(subscriptions.ping::<redis::Value>()).await?;
        self.renew(&mut commands).await?;
        self.lease.lock().connection = Some(commands.clone());
        Ok(Link { commands, subscriptions, messages })
    }

    pub(super) async fn keep_renewing(&self, mut commands: MultiplexedConnection) -> RedisResult<Infallible> {
        loop {
            tokio::time::sleep(RENEW_EVERY).await;
            self.renew(&mut commands).await?;
        }
    }

    async fn renew(&self, commands: &mut MultiplexedConnection) -> RedisResult<()> {
        let (key, asked_at) = (self.name("node", self.me), Instant::now());
        let mut renewal = redis::pipe();
        renewal.atomic().exists(&key).publish(&key, envelope(self.me, &Direct::<()>::Heartbeat)).ignore();
        if !self.lease.lock().left {
            renewal.pset_ex(&key, 1, LEASE_TIME.as_millis() as u64).ignore();
        }
        let (unbroken,): (bool,) = renewal.query_async(commands).await?;
        let mut lease = self.lease.lock();
        lease.term += u64::from(!unbroken);
        if lease.renewed_at.replace(asked_at).is_some_and(|before| before.elapsed() >= LEASE_TIME) {
            lease.shunned_until = Some(Instant::now() + AFTER_FREEZE);
        }
        Ok(())
    }

    pub(super) async fn keep_sending(
        &self,
        queue: &mut mpsc::Receiver<Outgoing>,
        mut commands: MultiplexedConnection,
        mut subscriptions: PubSubSink,
    ) -> RedisResult<Infallible> {
        let mut batch = Vec::new();
        loop {
            queue.recv_many(&mut batch, SENT_AT_ONCE).await;
            let (mut pipeline, mut waiting) = (redis::pipe(), Vec::new());
            for outgoing in batch.drain(..) {
                match outgoing {
                    Outgoing::Command(command) => _ = pipeline.add_command(command).ignore(),
                    Outgoing::Subscribe(room, done) => {
                        in_time(subscriptions.subscribe(self.name("room", room))).await?;
                        let _ = done.send(());
                    }
                    Outgoing::Unsubscribe(room) => in_time(subscriptions.unsubscribe(self.name("room", room))).await?,
                    Outgoing::Flush(done) => waiting.push(done),
                }
            }
            if !pipeline.is_empty() {
                pipeline.exec_async(&mut commands).await?;
            }
            for done in waiting {
                let _ = done.send(());
            }
        }
    }
}
