//! Makes sure that only one process serves a database, or only nodes that share Redis, and tells the rest which.

use std::{
    fs::{self, TryLockError},
    os::unix::fs::{FileExt, MetadataExt},
    path::{Path, PathBuf},
    time::Duration,
};

use sqlx::PgConnection;

use super::{Database, Location, driver::in_time, postgres, sqlite::files};
use crate::{Error, Holder, alarms::Alarms};

/// "parlour" in ASCII, as the key of an advisory lock.
pub(super) const LOCK_KEY: i64 = 0x70_61_72_6c_6f_75_72;
/// A process that has just been killed takes a moment to let go.
pub(super) const TRIES: u32 = 10;
pub(super) const PAUSE: Duration = Duration::from_millis(100);
const CHECK_EVERY: Duration = Duration::from_secs(2);
const ALARM: &str = "database lock";

/// Released when dropped, or when the process ends in any way.
pub(crate) struct DatabaseLock {
    database: Database,
    /// This process as a [`Holder`], in JSON.
    me: String,
    shared: bool,
    held: Option<Held>,
}

enum Held {
    File(fs::File, PathBuf),
    /// An advisory lock, which ends with its connection.
    Postgres(PgConnection),
}

/// The error is what the holder says of itself.
type Attempt = Result<Held, String>;

impl DatabaseLock {
    /// `shared` lets in other nodes that ask the same.
    pub async fn take(database: &Database, me: &Holder, shared: bool) -> Result<Self, Error> {
        if let Location::Sqlite(path) = &database.0 {
            files::make_folder_of(path).map_err(|cause| database.cannot_open(cause))?;
        }
        Self::attempt(database, me, shared).await?.map_err(|holder| already_in_use(database, &holder))
    }

    /// Keeps servers off a SQLite file that a command is about to migrate. Postgres's migrator looks for them itself.
    pub(super) async fn take_to_upgrade(database: &Database) -> Result<Option<Self>, Error> {
        if database.is_postgres() || !database.needs_upgrade().await? {
            return Ok(None);
        }
        match Self::attempt(database, &Holder::this_process(), false).await? {
            Err(holder) if database.needs_upgrade().await? => Err(database.cannot_open(too_early_to_upgrade(&holder))),
            // Any other holder is of this version, and has just migrated it.
            attempt => Ok(attempt.ok()),
        }
    }

    /// The inner error is what the holder says of itself.
    async fn attempt(database: &Database, me: &Holder, shared: bool) -> Result<Result<Self, String>, Error> {
        let me = serde_json::to_string(me).map_err(Error::from_cause)?;
        let lock = Self { database: database.clone(), me, shared, held: None };
        Ok(lock.try_for_a_while().await?.map(|held| Self { held: Some(held), ..lock }))
    }

    /// Takes the lock again whenever it is lost: Postgres restarts or fails over, or the lock file is deleted. It never
    /// returns. If another process got there first, the fence keeps the data safe, but neither hears of the other's
    /// moves, so that raises an alarm.
    pub async fn keep(&mut self, alarms: &Alarms) {
        loop {
            tokio::time::sleep(CHECK_EVERY).await;
            if let Some(held) = &mut self.held {
                if held.is_in_force().await {
                    continue;
                }
                tracing::warn!("the database's lock is lost, and will be taken again");
                self.held = None;
            }
            match self.try_for_a_while().await {
                Ok(Ok(mut held)) => {
                    if held.is_in_force().await {
                        tracing::info!("the database's lock is held again");
                        self.held = Some(held);
                        alarms.clear(ALARM);
                    }
                }
                Ok(Err(holder)) => {
                    // The holder's address is not for whoever asks `/readyz`.
                    if alarms.raise(ALARM, "Another process has taken the database's lock. Stop one of the two.") {
                        tracing::error!(holder, "another process has taken the database's lock");
                    }
                }
                // The database is out of reach, which is reported by itself.
                Err(_) => {}
            }
        }
    }

    async fn try_for_a_while(&self) -> Result<Attempt, Error> {
        let mut tries = 1;
        loop {
            let attempt = match &self.database.0 {
                Location::Sqlite(path) => lock_file(path, &self.me).map_err(Error::from_cause),
                Location::Postgres(url) => lock_postgres(url, &self.me, self.shared).await,
            };
            match attempt.map_err(|cause| self.database.cannot_open(cause))? {
                Err(_) if tries < TRIES => tries += 1,
                attempt => return Ok(attempt),
            }
            tokio::time::sleep(PAUSE).await;
        }
    }
}

impl Held {
    /// Whether a process that started now would run into this lock.
    async fn is_in_force(&mut self) -> bool {
        match self {
            Self::File(file, path) => match (file.metadata(), fs::metadata(path)) {
                (Ok(locked), Ok(named)) => (locked.dev(), locked.ino()) == (named.dev(), named.ino()),
                _ => false,
            },
            Self::Postgres(db) => matches!(in_time(postgres::can_write(db)).await, Ok(true)),
        }
    }
}

fn name_of(holder: Option<&Holder>) -> String {
    holder.map_or_else(|| "another process".to_owned(), Holder::to_string)
}

/// `holder` is what the holder says of itself.
pub(super) fn too_early_to_upgrade(holder: &str) -> Error {
    Error::new(format!(
        "it must be upgraded, and an earlier version of Parlour is still using it: {}. Stop every server of that \
         version first. Nothing was changed.",
        name_of(serde_json::from_str(holder).ok().as_ref())
    ))
}

fn already_in_use(database: &Database, holder: &str) -> Error {
    let holder = serde_json::from_str(holder).ok();
    let who = name_of(holder.as_ref());
    let message = format!(
        "Cannot open {database}: it is already in use by {who}. Stop that first or choose another --database. \
         Servers can share a database only on Postgres, each with --redis."
    );
    Error::new(message).with_holder(holder)
}

fn lock_file(database: &Path, me: &str) -> std::io::Result<Attempt> {
    let path = fs::canonicalize(database).unwrap_or_else(|_| database.to_owned()).with_added_extension("lock");
    let file = files::open_or_make(&path, 0o666)?;
    match file.try_lock() {
        Ok(()) => {
            // On a full disk the lock still works, but other processes cannot say who has it.
            let _ = file.write_all_at(me.as_bytes(), 0).and_then(|()| file.set_len(me.len() as u64));
            Ok(Ok(Held::File(file, path)))
        }
        Err(TryLockError::WouldBlock) => fs::read_to_string(path).map(Err),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

async fn lock_postgres(url: &str, me: &str, shared: bool) -> Result<Attempt, Error> {
    const LOCK: &str = "
        SELECT CASE WHEN $2 THEN pg_try_advisory_lock_shared($1) ELSE pg_try_advisory_lock($1) END,
            set_config('application_name', $3, false), set_config('tcp_keepalives_idle', '10', false),
            set_config('tcp_keepalives_interval', '5', false), set_config('tcp_keepalives_count', '3', false)";
    const HOLDER: &str = "
        SELECT application_name FROM pg_locks JOIN pg_stat_activity USING (pid)
        WHERE locktype = 'advisory' AND datname = current_database() AND (classid::bigint << 32) + objid::bigint = $1";
    let mut db = postgres::connect(url).await?;
    postgres::declare_version(&mut db).await?;
    let lock = sqlx::query_scalar(LOCK).bind(LOCK_KEY).bind(shared).bind(me);
    if in_time(lock.fetch_one(&mut db)).await? {
        return Ok(Ok(Held::Postgres(db)));
    }
    Ok(Err(in_time(sqlx::query_scalar(HOLDER).bind(LOCK_KEY).fetch_optional(&mut db)).await?.unwrap_or_default()))
}
