//! The scheduler seam: starts a node's tasks, and knows which of them a shutdown must wait for.
//!
//! Tasks share one thread, the event loop, since waking another costs more than a move. So none may compute for more than
//! a millisecond or two at a stretch, and longer work is [offloaded](Tasks::offload).

use std::{
    cell::Cell,
    panic::{AssertUnwindSafe, resume_unwind},
    sync::Arc,
};

use futures_util::{FutureExt, future::BoxFuture};
use tokio::sync::{Semaphore, oneshot};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

/// Half of Tokio's blocking threads, so that offloaded work can still wait for one of the others, as a DNS lookup does.
const OFFLOADED_AT_ONCE: usize = 256;

thread_local! {
    static IS_OFFLOADED: Cell<bool> = const { Cell::new(false) };
}

pub(crate) trait Executor: Send + Sync {
    /// Runs `task` beside the caller, starting after this call returns or on another thread. Tasks may be
    /// interleaved in any order.
    fn spawn(&self, task: BoxFuture<'static, ()>);

    /// The same, where it holds up no other task however long it computes.
    fn spawn_on_own_thread(&self, task: BoxFuture<'static, ()>) {
        self.spawn(task);
    }
}

struct Tokio;

impl Executor for Tokio {
    fn spawn(&self, task: BoxFuture<'static, ()>) {
        tokio::spawn(task);
    }

    fn spawn_on_own_thread(&self, task: BoxFuture<'static, ()>) {
        tokio::task::spawn_blocking(|| {
            IS_OFFLOADED.set(true);
            tokio::runtime::Handle::current().block_on(task);
        });
    }
}

#[derive(Clone)]
pub(crate) struct Tasks {
    executor: Arc<dyn Executor>,
    in_flight: TaskTracker,
    threads: Arc<Semaphore>,
    /// Cancelled when the node starts to shut down.
    pub stopping: CancellationToken,
}

impl Tasks {
    pub fn new(executor: impl Executor + 'static) -> Self {
        let (executor, threads) = (Arc::new(executor), Arc::new(Semaphore::new(OFFLOADED_AT_ONCE)));
        Self { executor, in_flight: TaskTracker::new(), threads, stopping: CancellationToken::new() }
    }

    pub fn system() -> Self {
        Self::new(Tokio)
    }

    /// Starts a task that a shutdown does not wait for.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.executor.spawn(Box::pin(task));
    }

    /// Starts a connection, or other work that someone waits for, and that a shutdown therefore lets finish.
    pub fn spawn_in_flight(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.spawn(self.in_flight.track_future(task));
    }

    /// Does `work` on a thread of its own, unless the caller has one already. As with a plain `await`, a panic reaches the
    /// caller, and the work is dropped at its next wait if the caller is.
    ///
    /// It keeps the thread while it waits, and threads are limited. So it must not wait for anything that needs one, such as
    /// an answer from a room.
    pub async fn offload<T: Send + 'static>(&self, work: impl Future<Output = T> + Send + 'static) -> T {
        if self.is_offloaded() {
            return work.await;
        }
        let (thread, (mut tell, told)) = (Arc::clone(&self.threads).acquire_owned().await, oneshot::channel());
        self.executor.spawn_on_own_thread(Box::pin(async move {
            tokio::select! {
                biased;
                () = tell.closed() => {}
                done = AssertUnwindSafe(work).catch_unwind() => drop(tell.send(done)),
            }
            drop(thread);
        }));
        match told.await {
            Ok(done) => done.unwrap_or_else(|panic| resume_unwind(panic)),
            // The runtime is shutting down, and is about to drop the caller too.
            Err(_) => std::future::pending().await,
        }
    }

    pub fn is_offloaded(&self) -> bool {
        IS_OFFLOADED.get()
    }

    pub async fn offload_if<T: Send + 'static>(
        &self,
        is_long: bool,
        work: impl Future<Output = T> + Send + 'static,
    ) -> T {
        if is_long { Box::pin(self.offload(work)).await } else { work.await }
    }

    pub fn begin_shutdown(&self) {
        self.stopping.cancel();
        self.in_flight.close();
    }

    /// Completes once the shutdown has begun and nothing is in flight.
    pub async fn drained(&self) {
        self.in_flight.wait().await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn other_tasks_run_while_offloaded_work_blocks_its_thread() {
        let (tasks, (tell, told)) = (Tasks::system(), std::sync::mpsc::channel());
        let (started, has_started) = oneshot::channel();
        tasks.spawn(async move { _ = has_started.await.map(|()| tell.send(7)) });
        assert_eq!(tasks.offload(async move { started.send(()).map(|()| told.recv()) }).await, Ok(Ok(7)));
    }

    #[tokio::test]
    async fn offloaded_work_keeps_its_thread_for_what_it_offloads_in_turn() {
        let (tasks, thread) = (Tasks::system(), async || std::thread::current().id());
        let inner = tasks.clone();
        let (first, second) =
            tasks.offload(async move { (thread().await, inner.offload(async move { thread().await }).await) }).await;
        assert!(first == second && first != thread().await);
    }
}
