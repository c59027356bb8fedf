//! Makes sure that only one process serves a database, or only nodes that share Redis, and tells the rest which.

use std::{
    fmt,
    fs::{self, TryLockError},
    os::unix::fs::FileExt,
    path::Path,
    time::Duration,
};

use serde::{Deserialize, Serialize};
use sqlx::{Connection, PgConnection};
use tokio_util::task::AbortOnDropHandle;

use super::{Database, Location, conn::in_time, postgres, sqlite};
use crate::Error;

/// "parlour" in ASCII, as the key of an advisory lock.
const LOCK_KEY: i64 = 0x70_61_72_6c_6f_75_72;
/// A process that has just been killed takes a moment to let go.
const TRIES: u32 = 10;
const PAUSE: Duration = Duration::from_millis(100);
const CHECK_EVERY: Duration = Duration::from_secs(5);

/// The process that serves a database.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Holder {
    pub pid: u32,
    /// Where it listens. A restore listens nowhere.
    pub url: Option<String>,
    /// See [`Options::temporary`](crate::Options::temporary).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub temporary: bool,
}

impl Holder {
    pub(crate) fn this_process() -> Self {
        Self { pid: std::process::id(), ..Self::default() }
    }
}

impl fmt::Display for Holder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "process {}", self.pid)?;
        self.url.iter().try_for_each(|url| write!(f, ", which serves it at {url}"))
    }
}

/// Lets go when dropped, or when the process ends in any way.
pub(crate) enum Hold {
    File { _locked: fs::File },
    Postgres { _keeper: AbortOnDropHandle<()> },
}

impl Hold {
    /// `shared` lets in other nodes that ask the same.
    pub async fn take(database: &Database, me: &Holder, shared: bool) -> Result<Self, Error> {
        let me = serde_json::to_string(me).map_err(Error::from_cause)?;
        let mut holder = String::new();
        for _ in 0..TRIES {
            let attempt = match &database.0 {
                Location::Sqlite(path) => lock_file(path, &me).map_err(Error::from_cause),
                Location::Postgres(url) => lock_postgres(url, &me, shared).await.map(|locked| {
                    locked.map(|db| Self::Postgres {
                        _keeper: AbortOnDropHandle::new(tokio::spawn(keep(db, url.clone(), me.clone(), shared))),
                    })
                }),
            };
            match attempt.map_err(|cause| Error::new(format!("Cannot open {database}: {cause}")))? {
                Ok(hold) => return Ok(hold),
                Err(other) => holder = other,
            }
            tokio::time::sleep(PAUSE).await;
        }
        Err(Error::held(database, serde_json::from_str(&holder).ok()))
    }
}

/// The inner error is what the holder says of itself.
fn lock_file(database: &Path, me: &str) -> std::io::Result<Result<Hold, String>> {
    sqlite::make_folder_of(database)?;
    let path = fs::canonicalize(database).unwrap_or_else(|_| database.to_owned()).with_added_extension("lock");
    let file = fs::File::options().write(true).create(true).truncate(false).open(&path)?;
    match file.try_lock() {
        Ok(()) => {
            // On a full disk the lock still holds, and only the others' message is the poorer.
            let _ = file.write_all_at(me.as_bytes(), 0).and_then(|()| file.set_len(me.len() as u64));
            Ok(Ok(Hold::File { _locked: file }))
        }
        Err(TryLockError::WouldBlock) => fs::read_to_string(path).map(Err),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

async fn lock_postgres(url: &str, me: &str, shared: bool) -> Result<Result<PgConnection, String>, Error> {
    const LOCK: &str = "
        SELECT CASE WHEN $2 THEN pg_try_advisory_lock_shared($1) ELSE pg_try_advisory_lock($1) END,
            set_config('application_name', $3, false), set_config('tcp_keepalives_idle', '10', false),
            set_config('tcp_keepalives_interval', '5', false), set_config('tcp_keepalives_count', '3', false)";
    const HOLDER: &str = "
        SELECT application_name FROM pg_locks JOIN pg_stat_activity USING (pid)
        WHERE locktype = 'advisory' AND datname = current_database() AND (classid::bigint << 32) + objid::bigint = $1";
    let mut db = postgres::connect(url).await?;
    let lock = sqlx::query_scalar(LOCK).bind(LOCK_KEY).bind(shared).bind(me);
    if in_time(lock.fetch_one(&mut db)).await? {
        return Ok(Ok(db));
    }
    Ok(Err(in_time(sqlx::query_scalar(HOLDER).bind(LOCK_KEY).fetch_optional(&mut db)).await?.unwrap_or_default()))
}

/// The lock ends with its connection, so take it again after Postgres restarts. The fence keeps the data safe meanwhile.
async fn keep(mut db: PgConnection, url: String, me: String, shared: bool) {
    loop {
        tokio::time::sleep(CHECK_EVERY).await;
        if in_time(db.ping()).await.is_err()
            && let Ok(Ok(again)) = lock_postgres(&url, &me, shared).await
        {
            db = again;
        }
    }
}
