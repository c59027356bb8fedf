//! Opens the SQLite file, after checking that it is ours, sound and not too new.

mod committer;
pub(super) mod files;
pub(super) mod log;
mod reader;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use committer::Committer;
use futures_util::future::BoxFuture;
pub(super) use log::{DELETE_EVENTS, READ_EVENTS};
use reader::Reader;
use rusqlite::{Connection, ErrorCode, OpenFlags, Row};
use sqlx::{
    SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions},
};
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::{
    Stored,
    backend::{self, Access, Backend, Dialect, Log, Pending},
    driver::{Driver, in_time},
    explain_migration, migrator,
    schema::{self, APPLIED_MIGRATIONS, Contents, MIGRATIONS_TABLE},
};
use crate::Error;

const BUSY_TIME: Duration = Duration::from_secs(10);
/// Half the usual size. A commit writes whole pages for a few changed rows, and the disk takes longer over more bytes.
const PAGE_BYTES: u32 = 2_048;
/// Checking every page of a larger file would slow each start.
const CHECKED_BYTES: u64 = 256 << 20;

/// For every connection that may write.
const PRAGMAS: [(&str, &str); 5] = [
    ("foreign_keys", "ON"),
    ("synchronous", "FULL"),
    // On macOS a plain fsync stops at the drive's cache.
    ("fullfsync", "ON"),
    ("temp_store", "MEMORY"),
    // A long read, such as a backup, makes the WAL grow. This cuts it back to 8 MiB, four times its usual size.
    ("journal_size_limit", "8388608"),
];

#[derive(Clone)]
pub(super) struct File {
    path: PathBuf,
    turns: Arc<Mutex<()>>,
    /// Where everything but the committer waits for its turn to wait.
    queue: Arc<Mutex<()>>,
    /// One connection for transactions, so that whoever has the turn never waits behind readers.
    pub writes: SqlitePool,
}

impl File {
    /// Waits for this process's turn to write. SQLite's own lock is polled, so a busy writer would starve the rest.
    pub async fn turn(&self) -> [OwnedMutexGuard<()>; 2] {
        let first_in_line = Arc::clone(&self.queue).lock_owned().await;
        [self.next_turn().await, first_in_line]
    }

    /// The same for the committer, which waits for one other transaction at most, so that a flood of chat or of alerts does
    /// not hold up every move.
    async fn next_turn(&self) -> OwnedMutexGuard<()> {
        Arc::clone(&self.turns).lock_owned().await
    }
}

pub(super) struct Sqlite {
    reads: SqlitePool,
    file: File,
}

impl Backend for Sqlite {
    fn dialect(&self) -> Dialect {
        Dialect::Sqlite
    }

    fn connect(&self, access: Access) -> Pending<'_, Box<dyn backend::Connection>> {
        Box::pin(async move {
            let driver = match access {
                Access::Autocommit => Driver::Sqlite(self.reads.acquire().await?),
                Access::Snapshot => Driver::SqliteTx(self.reads.begin().await?, None),
                Access::Transaction => {
                    let turn = self.file.turn().await;
                    Driver::SqliteTx(in_time(self.file.writes.begin_with("BEGIN IMMEDIATE")).await?, Some(turn))
                }
            };
            Ok(Box::new(driver) as _)
        })
    }

    fn open_log(&self) -> Stored<Box<dyn Log>> {
        Ok(Box::new(Committer::open(&self.file)?))
    }

    fn close(&self) -> BoxFuture<'_, ()> {
        Box::pin(async { _ = tokio::join!(self.reads.close(), self.file.writes.close()) })
    }
}

pub(super) async fn open(path: &Path) -> Result<Sqlite, Error> {
    if path.exists() {
        inspect(path)?;
    } else {
        // It will contain seeds and password hashes, so only its owner may read it.
        files::make_folder_of(path).and_then(|()| files::open_or_make(path, 0o600)).map_err(Error::from_cause)?;
    }
    let options = SqliteConnectOptions::new().page_size(PAGE_BYTES).journal_mode(SqliteJournalMode::Wal);
    let sqlite = pools(path, PRAGMAS.into_iter().fold(options, |options, (name, value)| options.pragma(name, value)));
    let mut db = sqlite.reads.acquire().await.map_err(Error::from_cause)?;
    // The migrator's plain `run` is not `Send`.
    migrator(parlour_migrations::SQLITE).run_direct(None, &mut *db, false).await.map_err(explain_migration)?;
    Ok(sqlite)
}

pub(super) fn open_to_read(path: &Path) -> Result<Reader, Error> {
    if !inspect(path)?.is_a_site() {
        return Err(schema::no_site());
    }
    Ok(Reader(path.to_owned()))
}

fn pools(path: &Path, options: SqliteConnectOptions) -> Sqlite {
    let options = options.filename(path).busy_timeout(BUSY_TIME);
    let pool_of = |size| {
        let pool = SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
        pool.acquire_timeout(BUSY_TIME).connect_lazy_with(options.clone())
    };
    Sqlite {
        reads: pool_of(4),
        file: File { path: path.to_owned(), turns: Arc::default(), queue: Arc::default(), writes: pool_of(1) },
    }
}

const DAMAGED: &str = "it is damaged, or is not a database. Restore a backup into a new file. Nothing was changed.";

fn explain(error: rusqlite::Error) -> Error {
    match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Error::new(DAMAGED),
        _ => Error::from_cause(error),
    }
}

fn read_only(path: &Path) -> rusqlite::Result<Connection> {
    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    db.busy_timeout(BUSY_TIME)?;
    Ok(db)
}

/// Refuses a file that is another program's, or a newer Parlour's.
pub(super) fn contents(path: &Path) -> Result<Contents, Error> {
    if fs::metadata(path).map_err(Error::from_cause)?.is_dir() {
        return Err(Error::new("it is a folder."));
    }
    let db = read_only(path).map_err(explain)?;
    let tables: Vec<String> = rows(&db, "SELECT tbl_name FROM sqlite_schema", |row| row.get(0)).map_err(explain)?;
    let mut applied = Vec::new();
    if tables.iter().any(|table| table == MIGRATIONS_TABLE) {
        applied = rows(&db, APPLIED_MIGRATIONS, |row| row.try_into()).map_err(explain)?;
    }
    match schema::recognise(&tables, &applied, parlour_migrations::SQLITE)? {
        Contents::Foreign => Err(Error::new("it belongs to some other program. Nothing was changed.")),
        contents => Ok(contents),
    }
}

/// The same, and refuses a damaged file too.
fn inspect(path: &Path) -> Result<Contents, Error> {
    const IS_SOUND: &str = "SELECT quick_check = 'ok' FROM pragma_quick_check LIMIT 1";
    let contents = contents(path)?;
    let is_checked = contents.is_a_site() && fs::metadata(path).map_err(Error::from_cause)?.len() <= CHECKED_BYTES;
    let is_sound = || read_only(path)?.query_row(IS_SOUND, [], |row| row.get::<_, bool>(0));
    if is_checked && !is_sound().map_err(explain)? {
        return Err(Error::new(DAMAGED));
    }
    Ok(contents)
}

fn rows<T>(db: &Connection, sql: &str, read: fn(&Row) -> rusqlite::Result<T>) -> rusqlite::Result<Vec<T>> {
    db.prepare(sql)?.query_map([], read)?.collect()
}
