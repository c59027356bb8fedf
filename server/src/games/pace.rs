//! Where one game's JavaScript runs: on the event loop while it is quick, and off it while it is slow.

use std::{
    sync::atomic::{AtomicI64, Ordering::Relaxed},
    time::Duration,
};

use parlour_protocol::Timestamp;
use parlour_script::{Paced, paced};
use tokio::sync::Semaphore;

use crate::world::Tasks;

/// A game stays slow for this many times as long as its slow turn took. A fixed time would let one hiccup in thousands of
/// turns keep a busy game slow for ever.
const STAYS_SLOW_TIMES: u32 = 10;

pub(crate) struct Pace {
    may_hurry: bool,
    slow_until: AtomicI64,
    /// So that one slow game leaves half of the processor to the others.
    threads: Semaphore,
}

impl Pace {
    pub(super) fn new(may_hurry: bool) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { may_hurry, slow_until: 0.into(), threads: Semaphore::new(cores.div_ceil(2)) }
    }

    pub fn is_quick(&self, now: Timestamp) -> bool {
        self.may_hurry && now.0 >= self.slow_until.load(Relaxed)
    }

    pub fn was_slow(&self, began_at: Timestamp, took: Duration) {
        self.slow_until.fetch_max((began_at + took * STAYS_SLOW_TIMES).0, Relaxed);
    }

    /// Does the work off the event loop, in full, and says how long it took if it was slow.
    pub async fn offload<T: Send + 'static>(
        &self,
        tasks: &Tasks,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> (T, Option<Duration>) {
        // A heavy room is offloaded already, and may not wait for those who need a thread. Its players are charged instead.
        let _thread = if tasks.is_offloaded() { None } else { Some(self.threads.acquire().await) };
        let Paced { done, slow } = tasks.offload(async { paced(false, work) }).await;
        (done.expect("only hurried work is cut short"), slow)
    }
}
