//! The one task behind each client, and the handle through which the client talks to it.
//!
//! `link` owns the socket and the timers. `session` decides what each command and frame means, with the unanswered
//! `requests` and the subscribed `feeds`, and does no I/O.

mod dial;
mod feeds;
mod frame;
mod link;
mod requests;
mod session;
mod subscription;

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use parlour_protocol::{Player, Timestamp, reply::Welcome, request::Follow};
use serde::{Serialize, de::DeserializeOwned};
use tokio::{
    sync::{mpsc, oneshot, watch},
    time::{Instant, timeout},
};
use url::Url;

use self::{dial::Dialler, requests::Pending, session::Session};
pub use self::{
    feeds::{Feed, Topic},
    frame::Extended,
    requests::Kind,
    subscription::Subscription,
};
use crate::{
    Error, Options, Result,
    options::{install_tls_provider, site_url},
};

/// How the connection is, and what the client has had to ride out so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    pub online: bool,
    /// Sockets that were lost or given up.
    pub drops: u64,
    /// Attempts to reconnect that failed.
    pub failed_dials: u64,
    /// Requests that were answered `unavailable` or `rate_limited`, and so sent again.
    pub retries: u64,
}

/// What the driver publishes for the client's getters to read.
pub struct Standing {
    pub player: Player,
    pub token: String,
    pub status: Status,
    /// Why the driver has stopped, where it chose to.
    ending: Option<Box<Error>>,
    site: usize,
    /// The server's time at one of our instants.
    clock: (Timestamp, Instant),
}

impl Standing {
    fn new(welcome: Welcome, status: Status, site: usize) -> Self {
        let Welcome { player, token, now } = welcome;
        let status = Status { online: true, ..status };
        Self { player, token, status, ending: None, site, clock: (now, Instant::now()) }
    }

    pub fn now(&self) -> Timestamp {
        self.clock.0 + self.clock.1.elapsed()
    }
}

pub enum Command {
    Ask(Box<Pending>),
    /// The caller no longer waits for the request with this id.
    Abandon(u64),
    Subscribe(Box<(Topic, Option<Follow>, oneshot::Sender<watch::Receiver<Feed>>)>),
    Release(Box<Topic>),
    Reconnect,
}

/// Numbers one client's requests.
#[derive(Clone, Default)]
struct Ids(Arc<AtomicU64>);

impl Ids {
    fn next(&self) -> u64 {
        self.0.fetch_add(1, Ordering::Relaxed) + 1
    }
}

/// The driver stops when this is dropped. Its queue needs no limit of its own: each entry is a caller that waits.
pub struct Handle {
    commands: mpsc::UnboundedSender<Command>,
    standing: watch::Receiver<Standing>,
    sites: Arc<[Url]>,
    ids: Ids,
    patience: Duration,
}

impl Handle {
    pub async fn start(options: Options) -> Result<Self> {
        let sites: Arc<[Url]> = options.urls.iter().map(|url| site_url(url)).collect::<Result<_>>()?;
        install_tls_provider();
        let mut dialler = Dialler::new(sites.clone(), &options);
        let first = timeout(options.patience, Box::pin(dialler.first(options.token)));
        let (socket, welcome) = first.await.map_err(|_| Error::TimedOut)??;

        let (publisher, standing) = watch::channel(Standing::new(welcome, Status::default(), dialler.site));
        let (commands, inbox) = mpsc::unbounded_channel();
        let ids = Ids::default();
        let session = Session::new(publisher, ids.clone(), options.patches);
        tokio::spawn(link::run(socket, dialler, session, inbox));
        Ok(Self { commands, standing, sites, ids, patience: options.patience })
    }

    pub fn standing(&self) -> watch::Ref<'_, Standing> {
        self.standing.borrow()
    }

    pub async fn until_online(&self, online: bool) -> Result<()> {
        let reached = self.standing.clone().wait_for(|standing| standing.status.online == online).await.is_ok();
        if reached { Ok(()) } else { Err(self.stopped()) }
    }

    /// The error for a caller who finds the driver gone.
    pub fn stopped(&self) -> Error {
        self.standing().ending.as_deref().cloned().unwrap_or(Error::Stopped)
    }

    pub fn site(&self) -> Url {
        self.sites[self.standing().site].clone()
    }

    /// If the driver has gone, so has the command's reply channel, which tells the caller.
    pub fn send(&self, command: Command) {
        let _ = self.commands.send(command);
    }

    pub async fn ask<T: DeserializeOwned>(&self, request: impl Serialize, kind: Kind) -> Result<T> {
        let (id, (caller, reply)) = (self.ids.next(), oneshot::channel());
        let pending = Pending::new(id, request, kind, self.standing().player.id, Some(caller))?;
        self.send(Command::Ask(Box::new(pending)));
        let mut waiting = Waiting { handle: self, id: Some(id) };
        let frame = reply.await;
        waiting.id = None;
        serde_json::from_str(&frame.map_err(|_| self.stopped())??).map_err(Error::protocol)
    }

    pub async fn patiently<T>(&self, call: impl Future<Output = Result<T>>) -> Result<T> {
        timeout(self.patience, call).await.map_err(|_| Error::TimedOut)?
    }
}

/// Tells the driver when a caller gives up.
struct Waiting<'a> {
    handle: &'a Handle,
    id: Option<u64>,
}

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        if let Some(id) = self.id {
            self.handle.send(Command::Abandon(id));
        }
    }
}
