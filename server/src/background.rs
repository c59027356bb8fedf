//! The jobs that a node does for as long as it runs, and how often. A job that panics is logged and, where players
//! would notice, raises an alarm.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::{FutureExt, future::BoxFuture};
use tokio::sync::Notify;

use crate::{
    accounts::{Accounts, Online},
    alarms::Alarms,
    alerts::{self, Dispatcher, Sender},
    change_feed::{self, ChangeFeed},
    cluster::Connection,
    feeds::{self, Feeds},
    freezes::{self, Freezes},
    library::{self, Library},
    limits::Limits,
    pairing::{self, Pairing},
    peers::Peers,
    pruning::{self, Pruning},
    rater::{self, Rater},
    rooms::{self, Backfill, Deadlines, Rooms},
    stats::Stats,
    store::Stored,
    talk::{self, Talk},
    workbench::{self, Workbench},
    world::Clock,
};

/// The jobs that a node can serve without.
const DISPENSABLE: [&str; 9] =
    ["game errors", "mail counts", "names", "old rules", "prompts", "pruning", "sources", "tidying", "tokens"];
/// Every panic prints a message, so a job that keeps panicking is slowed down.
const PAUSE_AFTER_PANIC: Duration = Duration::from_secs(1);

/// A job's name, and its work, which never ends.
pub(crate) type Job = (&'static str, BoxFuture<'static, ()>);

pub(crate) struct Jobs {
    clock: Clock,
    pub alarms: Alarms,
    pub all: Vec<Job>,
}

impl Jobs {
    pub fn new(clock: Clock) -> Self {
        Self { clock, alarms: Alarms::default(), all: Vec::new() }
    }

    /// `audit` is for a database in which a commit can land without this node hearing of it.
    pub fn tend_rooms(&mut self, rooms: &Rooms, changes: &ChangeFeed, audit: bool) {
        let deadlines = Arc::new(Deadlines::new(rooms.clone()));
        self.repeat("deadlines", rooms::LOAD_DUE_EVERY, None, &deadlines, |it| async move { it.load_due().await });
        let renamed = Some(&changes.renamed);
        self.repeat("names", Duration::from_secs(2), renamed, rooms, |rooms| async move { rooms.spread_names().await });
        if audit {
            self.repeat("audit", Duration::from_secs(1), None, rooms, |rooms| async move { rooms.audit().await });
        }
    }

    pub fn follow_changes(&mut self, changes: &Arc<ChangeFeed>) {
        let announced = Some(&changes.announced);
        self.repeat(
            "change feed",
            change_feed::POLL_EVERY,
            announced,
            changes,
            |feed| async move { feed.poll().await },
        );
    }

    pub fn keep_library(&mut self, library: &Library) {
        self.repeat(
            "game errors",
            library::STORE_ERRORS_EVERY,
            None,
            library,
            |it| async move { it.store_errors().await },
        );
        self.repeat("old rules", library::SWEEP_EVERY, None, library, |library| {
            library.sweep();
            async { Ok(()) }
        });
    }

    pub fn follow_saves(&mut self, workbench: &Arc<Workbench>) {
        self.repeat("saves", workbench::LOOK_EVERY, None, workbench, |it| async move { it.follow_saves().await });
    }

    pub fn pair_and_rate(&mut self, pairing: &Arc<Pairing>, rater: Rater) {
        self.repeat("pairing", pairing::CHOOSE_EVERY, Some(&pairing.state.changed), pairing, |pairing| {
            pairing.pair_up();
            async { Ok(()) }
        });
        let rater = Arc::new(rater);
        self.repeat("ratings", rater::POLL_EVERY, Some(&rater.round_ended), &rater, |it| async move {
            it.rate_ended().await
        });
    }

    pub fn clean_up(&mut self, accounts: &Arc<Accounts>, limits: &Arc<Limits>, stats: &Arc<Stats>) {
        self.repeat("tokens", Duration::from_hours(6), None, accounts, |accounts| async move {
            accounts.forget_expired_tokens().await
        });
        self.repeat("tidying", Duration::from_secs(5), None, &(Arc::clone(limits), Arc::clone(stats)), |parts| {
            parts.0.tidy();
            parts.1.tidy();
            async { Ok(()) }
        });
    }

    pub fn send_alerts(&mut self, dispatcher: Dispatcher, sender: Sender) {
        let (dispatcher, sender) = (Arc::new(dispatcher), Arc::new(sender));
        self.repeat("alerts", alerts::POLL_EVERY, None, &dispatcher, |it| async move { it.dispatch_due().await });
        self.repeat("deliveries", alerts::POLL_EVERY, Some(&sender.queued), &sender, Sender::send_due);
        self.repeat(
            "mail counts",
            Duration::from_hours(6),
            None,
            &sender,
            |it| async move { it.forget_old_counts().await },
        );
    }

    pub fn follow_feeds(&mut self, feeds: &Arc<Feeds>) {
        self.repeat("feeds", feeds::POLL_EVERY, None, feeds, |feeds| async move { feeds.follow_due().await });
        self.repeat("sources", feeds::UNUSED_KEPT, None, feeds, |feeds| async move { feeds.forget_unused().await });
    }

    pub fn backfill_prompts(&mut self, backfill: Backfill) {
        self.repeat("prompts", rooms::BACKFILL_EVERY, None, &Arc::new(backfill), |it| async move { it.step().await });
    }

    pub fn audit_chat(&mut self, talk: &Arc<Talk>) {
        self.repeat("chat", talk::AUDIT_EVERY, None, talk, |talk| async move { talk.audit().await });
    }

    pub fn prune(&mut self, pruning: Pruning) {
        self.repeat("pruning", pruning::STEP_EVERY, None, &Arc::new(pruning), |it| async move { it.step().await });
    }

    /// Wakes the sessions after a thaw, so that they have cleared their backlogs before their clients next act.
    pub fn notice_freezes(&mut self, freezes: &Arc<Freezes>, online: &Arc<Online>) {
        let (clock, freezes, online) = (self.clock.clone(), Arc::clone(freezes), Arc::clone(online));
        let job = async move {
            let mut known = 0;
            loop {
                clock.sleep(freezes::COUNT_EVERY).await;
                let count = freezes.count(clock.instant());
                if std::mem::replace(&mut known, count) != count {
                    online.wake_all();
                }
            }
        };
        self.run_once("freezes", job);
    }

    pub fn serve_peers(&mut self, peers: Peers, connection: Connection) {
        self.run_once("presence", peers.rooms.clone().keep_recounting(Arc::clone(&peers.cluster)));
        let serve = async move { peers.cluster.run(connection, |from, received| peers.receive(from, received)).await };
        self.run_once("cluster", serve);
    }

    /// For work that should never end, and that cannot be started again.
    fn run_once(&mut self, name: &'static str, work: impl Future<Output = ()> + Send + 'static) {
        let alarms = self.alarms.clone();
        let job = async move {
            let _ = AssertUnwindSafe(work).catch_unwind().await;
            tracing::error!(job = name, "a background job has stopped; restart this node");
            alarms.raise(name, format!("The background job `{name}` has stopped. Restart this node."));
        };
        self.all.push((name, Box::pin(job)));
    }

    /// Does `work` on `part` at once, and again after each `pause` or when `wake` is notified. A run of failures is
    /// logged once.
    fn repeat<Part: Clone + Send + 'static, Work: Future<Output = Stored<()>> + Send + 'static>(
        &mut self,
        name: &'static str,
        pause: Duration,
        wake: Option<&Arc<Notify>>,
        part: &Part,
        work: fn(Part) -> Work,
    ) {
        let (part, wake) = (part.clone(), wake.cloned().unwrap_or_default());
        let run = Box::new(move || work(part.clone()).boxed());
        self.all.push((name, keep_repeating(name, pause, wake, run, self.clock.clone(), self.alarms.clone()).boxed()));
    }
}

async fn keep_repeating(
    name: &'static str,
    pause: Duration,
    wake: Arc<Notify>,
    mut run: Box<dyn FnMut() -> BoxFuture<'static, Stored<()>> + Send>,
    clock: Clock,
    alarms: Alarms,
) {
    let mut last = Outcome::Done;
    loop {
        // Called inside the future, so that a panic before its first wait is caught too.
        let result = AssertUnwindSafe(async { run().await }).catch_unwind().await;
        last = report(name, result.ok(), last, &alarms);
        if last == Outcome::Panicked {
            clock.sleep(PAUSE_AFTER_PANIC).await;
        }
        clock.timeout(pause, wake.notified()).await;
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Done,
    Failed,
    Panicked,
}

/// Says how a run of a job ended, if the one before ended otherwise. `result` is None after a panic.
fn report(job: &'static str, result: Option<Stored<()>>, before: Outcome, alarms: &Alarms) -> Outcome {
    let outcome =
        result.as_ref().map_or(Outcome::Panicked, |ran| if ran.is_ok() { Outcome::Done } else { Outcome::Failed });
    if outcome != before {
        alarms.clear(job);
        match result {
            Some(Ok(())) => tracing::info!(job, "a background job works again"),
            Some(Err(error)) => tracing::warn!(%error, job, "a regular query failed, and will be tried again"),
            None => {
                tracing::error!(job, "a background job panicked, and will be tried again");
                if !DISPENSABLE.contains(&job) {
                    alarms.raise(job, format!("The background job `{job}` is failing."));
                }
            }
        }
    }
    outcome
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

    use super::*;

    async fn until(condition: impl Fn() -> bool) {
        let met = async {
            while !condition() {
                tokio::time::sleep(Duration::from_millis(5)).await;
            }
        };
        tokio::time::timeout(Duration::from_secs(40), met).await.unwrap();
    }

    #[tokio::test]
    async fn a_job_that_panics_is_tried_again_and_raises_an_alarm_meanwhile_if_it_matters() {
        let (mut jobs, state) = (Jobs::new(Clock::system()), Arc::new((AtomicBool::new(true), AtomicUsize::new(0))));
        for name in ["deadlines", "tidying"] {
            jobs.repeat(name, Duration::from_millis(5), None, &state, |state| {
                state.1.fetch_add(1, Relaxed);
                assert!(!state.0.load(Relaxed), "a bug");
                async { Ok(()) }
            });
        }
        jobs.all.into_iter().for_each(|(_, job)| drop(tokio::spawn(job)));
        until(|| state.1.load(Relaxed) >= 2).await;
        assert_eq!(jobs.alarms.raised(), ["The background job `deadlines` is failing."]);
        state.0.store(false, Relaxed);
        until(|| jobs.alarms.raised().is_empty()).await;
    }

    #[tokio::test]
    async fn work_that_cannot_be_started_again_raises_an_alarm_when_it_stops() {
        let mut jobs = Jobs::new(Clock::system());
        jobs.run_once("cluster", async { panic!("a bug") });
        jobs.all.remove(0).1.await;
        assert_eq!(jobs.alarms.raised(), ["The background job `cluster` has stopped. Restart this node."]);
    }
}
