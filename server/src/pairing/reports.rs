//! What nodes tell each other of their queues. Each report replaces the last, so one that is lost costs only time.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};

use super::Seeker;
use crate::cluster::NodeId;

const REPEAT_EVERY: Duration = Duration::from_secs(1);
/// A node that has not reported for this long is taken to be dead.
const BELIEVED_FOR: Duration = Duration::from_secs(3);
/// How many seekers are reported from each pool, so that a crowd which cannot be seated hides nobody else.
const MOST_REPORTED: usize = 64;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Report {
    seekers: Vec<Seeker>,
    /// How many groups the node has begun to seat, and the numbers of those that it has yet to finish.
    begun: u64,
    seating: BTreeSet<u64>,
}

#[derive(Default)]
pub(super) struct Reports {
    own: Report,
    sent: Gist,
    sent_at: Option<Instant>,
    heard: BTreeMap<NodeId, (Report, Instant)>,
}

impl Reports {
    pub fn hear(&mut self, node: NodeId, report: Report, now: Instant) {
        self.heard.insert(node, (report, now));
    }

    pub fn seekers_elsewhere(&mut self, now: Instant) -> Vec<(NodeId, Seeker)> {
        self.heard.retain(|_, (_, at)| now < *at + BELIEVED_FOR);
        self.heard.iter().flat_map(|(node, (report, _))| report.seekers.iter().map(|it| (*node, it.clone()))).collect()
    }

    /// Gives a group its number. Its members are not chosen again, unless their nodes report them again.
    pub fn begin(&mut self, group: &[&Seeker]) -> u64 {
        for (report, _) in self.heard.values_mut() {
            report.seekers.retain(|seeker| group.iter().all(|chosen| chosen.id != seeker.id));
        }
        self.own.begun += 1;
        self.own.seating.insert(self.own.begun);
        self.own.begun
    }

    pub fn finish(&mut self, group: u64) {
        self.own.seating.remove(&group);
    }

    /// Whether another node may still be seating a group that it spoke of at `asked_at`.
    pub fn is_seating(&self, node: NodeId, group: u64, asked_at: Instant, now: Instant) -> bool {
        match self.heard.get(&node).filter(|(report, _)| report.begun >= group) {
            Some((report, at)) => report.seating.contains(&group) && now < *at + BELIEVED_FOR,
            None => now < asked_at + BELIEVED_FOR,
        }
    }

    /// This node's report, if it has changed or is due to be repeated. A node with nobody says so once.
    pub fn due(&mut self, mut seekers: Vec<Seeker>, now: Instant) -> Option<Report> {
        seekers.sort_by_key(|seeker| (!seeker.is_waiting, seeker.since));
        let mut pools = BTreeMap::<_, BTreeSet<_>>::new();
        let reported = seekers.iter().filter(|seeker| {
            let players = pools.entry((seeker.pool(), seeker.can_be_chosen())).or_default();
            players.len() < MOST_REPORTED && players.insert(seeker.player.id)
        });
        let seekers: Vec<_> = reported.cloned().collect();
        let gist = Gist::of(&seekers, &self.own);
        let is_empty = seekers.is_empty() && self.own.seating.is_empty();
        let is_fresh = |at: Instant| is_empty || now < at + REPEAT_EVERY;
        if gist == self.sent && self.sent_at.is_none_or(is_fresh) {
            return None;
        }
        (self.sent, self.sent_at) = (gist, Some(now));
        Some(Report { seekers, ..self.own.clone() })
    }
}

/// Differs whenever a report does.
#[derive(Default, PartialEq)]
struct Gist(Vec<(u64, bool)>, u64, usize);

impl Gist {
    fn of(seekers: &[Seeker], own: &Report) -> Self {
        Self(seekers.iter().map(|seeker| (seeker.id, seeker.is_waiting)).collect(), own.begun, own.seating.len())
    }
}
