//! Everything that the bots were told, and the signals by which faults keep step with play.

use std::{
    cell::{Cell, Ref, RefCell},
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use rand::seq::IteratorRandom;
use tokio::time::timeout;

use crate::harness::*;

/// An action that was answered `ok`.
#[derive(Debug, PartialEq)]
pub struct Confirmed {
    pub room: String,
    pub key: String,
    pub seq: u64,
    pub result: Value,
}

#[derive(Default)]
pub struct Ledger {
    urls: Vec<String>,
    /// The node that last left a new connection hanging. As behind a load balancer, it gets no more in this round.
    hanging: RefCell<Option<String>>,
    /// Each beside the time at which it was first sent.
    confirmed: RefCell<Vec<(i64, Confirmed)>>,
    /// A hash of the view that was shown at each room and `seq`.
    shown: RefCell<HashMap<(String, u64), u64>>,
    /// How many turns each table has had since play began.
    turns: RefCell<Vec<usize>>,
    paused: Cell<bool>,
}

impl Ledger {
    pub fn new(site: &Site) -> Self {
        Self { urls: site.nodes.iter().map(Node::url).collect(), ..Self::default() }
    }

    /// A connection to any node, unless it fails or hangs.
    pub async fn connect(&self) -> Option<Socket> {
        let answering = self.urls.iter().filter(|url| self.hanging.borrow().as_ref() != Some(url));
        let url = answering.choose(&mut rand::rng()).unwrap_or(&self.urls[0]);
        let opened = timeout(self.silence(), Socket::open(url, &[])).await;
        opened.inspect_err(|_| drop(self.hanging.replace(Some(url.clone())))).ok()?.ok()
    }

    /// How long a node may be silent before a bot tries another. Where there is no other, that would only add load.
    pub fn silence(&self) -> Duration {
        if self.urls.len() > 1 { Duration::from_secs(2) } else { PATIENCE / 2 }
    }

    pub fn confirm(&self, sent_at: i64, action: Confirmed) {
        self.confirmed.borrow_mut().push((sent_at, action));
    }

    pub fn confirmed(&self) -> Ref<'_, Vec<(i64, Confirmed)>> {
        self.confirmed.borrow()
    }

    /// Notes a view, which must be the one that everyone else was shown at that `seq`.
    pub fn show(&self, room: &str, seq: u64, view: &Value) {
        let mut hasher = DefaultHasher::new();
        view.hash(&mut hasher);
        let first = *self.shown.borrow_mut().entry((room.to_owned(), seq)).or_insert(hasher.finish());
        promise!(first == hasher.finish(), "two histories: room {room} was shown two views at seq {seq}");
    }

    pub fn begin_play(&self, tables: usize) {
        self.turns.replace(vec![0; tables]);
        self.hanging.take();
        self.paused.set(false);
    }

    pub fn end_turn(&self, table: usize) {
        self.turns.borrow_mut()[table] += 1;
    }

    /// Lets the turns under way finish, and begins no more.
    pub fn pause(&self) {
        self.paused.set(true);
    }

    pub fn is_paused(&self) -> bool {
        self.paused.get()
    }

    /// Waits until every table has had this many more turns.
    pub async fn turns(&self, more: usize) {
        let before = self.turns.borrow().clone();
        for turn in 1..=more {
            let all_had = || before.iter().zip(&*self.turns.borrow()).all(|(before, now)| *now >= before + turn);
            eventually("play to go on at every table", async || all_had()).await;
        }
    }

    /// Waits until this many more actions have been confirmed.
    pub async fn confirmations(&self, more: usize) {
        let wanted = self.confirmed().len() + more;
        eventually("actions to be confirmed", async || self.confirmed().len() >= wanted).await;
    }
}
