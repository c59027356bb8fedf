//! Runs the writer's commits on a connection of its own. It calls SQLite directly, since each statement through sqlx
//! crosses to another thread and back.
//!
//! Waking another thread and being woken by it costs as much as a small commit, so one runs on the event loop for as long
//! as the disk is quick and no other process is writing. Any other goes to a thread, and sockets are served meanwhile.

use std::{
    sync::{Arc, mpsc},
    thread,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use rusqlite::{Connection, ErrorCode};
use tokio::sync::oneshot;

use super::{BUSY_TIME, File, PRAGMAS, log};
use crate::store::{
    Commit, Stored,
    backend::{Log, Pending},
};

const QUICK: Duration = Duration::from_millis(5);
/// In [`Commit::weight`].
const SMALL: usize = 256 << 10;

type Passed = rusqlite::Result<Vec<bool>>;
type Job = (Vec<Arc<Commit>>, oneshot::Sender<Passed>);

/// Its thread ends when it is dropped.
pub(super) struct Committer {
    file: File,
    db: Arc<Mutex<Connection>>,
    jobs: mpsc::SyncSender<Job>,
    last_took: Duration,
}

impl Log for Committer {
    fn store<'a>(&'a mut self, batch: &'a [Arc<Commit>]) -> Pending<'a, Vec<bool>> {
        Box::pin(self.run(batch))
    }
}

impl Committer {
    pub fn open(file: &File) -> Stored<Self> {
        let db = Connection::open(&file.path)?;
        db.busy_timeout(BUSY_TIME)?;
        db.set_prepared_statement_cache_capacity(32);
        PRAGMAS.into_iter().try_for_each(|(name, value)| db.execute_batch(&format!("PRAGMA {name} = {value}")))?;
        // The checkpoint syncs whatever a killed process wrote and did not, before any of it can be confirmed.
        db.execute_batch("PRAGMA wal_checkpoint")?;
        let (db, (jobs, queue)) = (Arc::new(Mutex::new(db)), mpsc::sync_channel::<Job>(1));
        let shared = Arc::clone(&db);
        let work = move || queue.into_iter().for_each(|(batch, tell)| _ = tell.send(store(&shared, &batch, BUSY_TIME)));
        thread::Builder::new().name("writer".into()).spawn(work).map_err(sqlx::Error::Io)?;
        Ok(Self { file: file.clone(), db, jobs, last_took: Duration::ZERO })
    }

    async fn run(&mut self, batch: &[Arc<Commit>]) -> Stored<Vec<bool>> {
        let _turn = self.file.next_turn().await;
        let started = Instant::now();
        let passed = match self.in_place(batch) {
            Some(passed) => passed,
            None => {
                let (tell, told) = oneshot::channel();
                let _ = self.jobs.try_send((batch.to_vec(), tell));
                told.await.map_err(|_| sqlx::Error::WorkerCrashed)?
            }
        };
        self.last_took = started.elapsed();
        Ok(passed?)
    }

    /// None where the batch is for the thread.
    fn in_place(&self, batch: &[Arc<Commit>]) -> Option<Passed> {
        let is_locked = |error: &rusqlite::Error| error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy);
        (self.last_took < QUICK && batch.iter().map(|commit| commit.weight()).sum::<usize>() < SMALL)
            .then(|| store(&self.db, batch, Duration::ZERO))
            .filter(|passed| !passed.as_ref().is_err_and(is_locked))
    }
}

/// Waits up to `timeout` for another process that is writing.
fn store(db: &Mutex<Connection>, batch: &[Arc<Commit>], timeout: Duration) -> Passed {
    let db = db.lock();
    db.busy_timeout(timeout)?;
    log::store(&db, batch)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn every_connection_syncs_fully_and_limits_the_wal() {
        const SETTINGS: [(&str, i64); 3] =
            [("PRAGMA synchronous", 2), ("PRAGMA fullfsync", 1), ("PRAGMA journal_size_limit", 8 << 20)];
        let folder = tempfile::tempdir().unwrap();
        let sqlite = super::super::open(&folder.path().join("parlour.db")).await.unwrap();
        let committer = Committer::open(&sqlite.file).unwrap();
        for (pragma, value) in SETTINGS {
            assert_eq!(committer.db.lock().query_row(pragma, [], |row| row.get(0)), Ok(value), "{pragma}");
            for pool in [&sqlite.reads, &sqlite.file.writes] {
                assert_eq!(sqlx::query_scalar::<_, i64>(pragma).fetch_one(pool).await.unwrap(), value, "{pragma}");
            }
        }
    }
}
