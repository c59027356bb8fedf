//! The clock seam: the time of day, a steady time for measuring, and sleep.

use std::{
    sync::Arc,
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

use futures_util::future::BoxFuture;
use parlour_protocol::Timestamp;
use rustix::time::{ClockId, clock_gettime};

pub(crate) trait TimeSource: Send + Sync {
    /// The time of day. It may jump either way, and may differ between nodes.
    fn now(&self) -> Timestamp;
    /// Never goes back, and goes on while the process is frozen. It means nothing to another node.
    fn instant(&self) -> Instant;
    /// Completes once [`TimeSource::instant`] has reached `deadline`: never sooner, and perhaps much later.
    fn sleep_until(&self, deadline: Instant) -> BoxFuture<'static, ()>;

    /// The processor time that the calling thread has used. Simulated work takes none.
    fn thread_time(&self) -> Duration {
        Duration::ZERO
    }
}

struct SystemTimeSource;

impl TimeSource for SystemTimeSource {
    fn now(&self) -> Timestamp {
        Timestamp(0) + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
    }

    fn instant(&self) -> Instant {
        Instant::now()
    }

    fn sleep_until(&self, deadline: Instant) -> BoxFuture<'static, ()> {
        Box::pin(tokio::time::sleep_until(deadline.into()))
    }

    fn thread_time(&self) -> Duration {
        clock_gettime(ClockId::ThreadCPUTime).try_into().unwrap_or_default()
    }
}

#[derive(Clone)]
pub(crate) struct Clock(Arc<dyn TimeSource>);

impl Clock {
    pub fn new(source: impl TimeSource + 'static) -> Self {
        Self(Arc::new(source))
    }

    pub fn system() -> Self {
        Self::new(SystemTimeSource)
    }

    pub fn now(&self) -> Timestamp {
        self.0.now()
    }

    pub fn instant(&self) -> Instant {
        self.0.instant()
    }

    pub fn thread_time(&self) -> Duration {
        self.0.thread_time()
    }

    pub fn elapsed(&self, since: Instant) -> Duration {
        self.instant() - since
    }

    pub fn sleep_until(&self, deadline: Instant) -> BoxFuture<'static, ()> {
        self.0.sleep_until(deadline)
    }

    pub fn sleep(&self, duration: Duration) -> BoxFuture<'static, ()> {
        self.sleep_until(self.instant() + duration)
    }

    /// None if `work` has not finished within `limit`. Work that is ready wins, however late it is looked at.
    pub async fn timeout<T>(&self, limit: Duration, work: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            biased;
            done = work => Some(done),
            () = self.sleep(limit) => None,
        }
    }
}
