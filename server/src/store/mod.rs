//! SQL, which is the truth: rooms and their logs, accounts, scores and settings, on SQLite or Postgres.
//!
//! Queries are methods of [`Conn`], written once for both dialects. Only the log differs: see [`sqlite`] and
//! [`postgres`].

mod accounts;
mod alerts;
pub(crate) mod backend;
mod bots;
mod changes;
mod chat;
mod commit;
mod conn;
mod database;
mod deliveries;
mod driver;
mod dump;
pub(crate) mod entrant;
mod export;
mod feeds;
mod games;
mod heads;
mod import;
mod listings;
mod lock;
mod options;
mod postgres;
mod prompts;
mod ratings;
mod receivers;
mod rooms;
mod schema;
mod scores;
mod seats;
mod settings;
mod site;
mod sqlite;
mod tokens;
mod writer;

use std::{str::FromStr, sync::Arc};

pub(crate) use accounts::{NEUTRAL_NAME, StoredAccount};
pub(crate) use alerts::{Raised, Subject};
use backend::{Backend, Dialect};
pub(crate) use changes::Change;
pub(crate) use chat::ChatChange;
pub(crate) use commit::{Commit, Record, ScoreChange, Seat};
pub(crate) use conn::{Cell, Conn, INT, TEXT, Table, args};
pub use database::Database;
use database::Location;
pub(crate) use deliveries::Delivery;
pub(crate) use dump::DumpedRoom;
pub(crate) use feeds::{Progress, StoredFeed};
pub(crate) use import::Import;
pub(crate) use lock::DatabaseLock;
pub(crate) use options::StoredOptions;
use parlour_protocol::Refusal;
pub(crate) use prompts::prompts_in_head;
pub(crate) use ratings::Contest;
pub(crate) use receivers::{Destination, Medium, Receiver};
pub(crate) use rooms::{RoomNum, RoomRow, StoredRoom};
pub(crate) use scores::ScoreRow;
#[cfg(test)]
pub(crate) use sqlite::log::store as store_in_sqlite;
use sqlx::{
    SqlSafeStr,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
};
pub(crate) use writer::{NotStored, Writer};

use crate::{Error, signing::sign, world::Chance};

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error("the database did not answer in time")]
    TimedOut,
    /// It never quotes the data, which may contain secrets.
    #[error("the stored {0} cannot be read")]
    Unreadable(&'static str),
}

pub(crate) type Stored<T> = Result<T, StoreError>;

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::from_cause(error)
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        tracing::warn!(%error, "a query failed");
        Self::unavailable("The server cannot use its database just now. Please try again.")
    }
}

#[derive(Clone)]
pub(crate) struct Store {
    backend: Arc<dyn Backend>,
    /// Signs guests' tokens and derives the ids of rooms.
    pub secret: Arc<str>,
    /// Tells this database's keys in Redis from any other's, even a copy's.
    pub instance: Arc<str>,
}

impl Store {
    /// Connects and migrates. A database that is damaged, too new or another program's is refused untouched, as is
    /// one that an earlier version is serving. The caller must hold the [`DatabaseLock`].
    pub async fn open(database: &Database) -> Result<Self, Error> {
        let open = async {
            let backend: Arc<dyn Backend> = match &database.0 {
                Location::Sqlite(path) => Arc::new(sqlite::open(path).await?),
                Location::Postgres(url) => Arc::new(postgres::open(url).await?),
            };
            Ok(Self::on(backend, &Chance::system()).await?)
        };
        open.await.map_err(|cause: Error| database.cannot_open(cause))
    }

    /// The same for a command, which works beside any servers and so holds no lock.
    pub async fn open_beside_servers(database: &Database) -> Result<Self, Error> {
        let _lock = DatabaseLock::take_to_upgrade(database).await?;
        Self::open(database).await
    }

    /// Connects to a site without migrating it or writing anything, so a standby or a read-only role will do.
    pub async fn open_to_read(database: &Database) -> Result<Self, Error> {
        let open = async {
            let backend: Arc<dyn Backend> = match &database.0 {
                Location::Sqlite(path) => Arc::new(sqlite::open_to_read(path)?),
                Location::Postgres(url) => Arc::new(postgres::open_to_read(url).await?),
            };
            let store = Self { backend, secret: "".into(), instance: "".into() };
            let secret = store.stored_site_value("secret").await?.ok_or_else(schema::no_site)?;
            Ok(Self { secret: secret.into(), ..store })
        };
        open.await.map_err(|cause: Error| database.cannot_open(cause))
    }

    /// The store on a database that has been migrated.
    pub async fn on(backend: Arc<dyn Backend>, chance: &Chance) -> Stored<Self> {
        let mut store = Self { backend, secret: "".into(), instance: "".into() };
        store.secret = store.site_value("secret", chance).await?.into();
        let instance = sign(&store.site_value("instance", chance).await?, &store.backend.incarnation().name);
        store.instance = hex::encode(&instance[..6]).into();
        Ok(store)
    }

    pub fn is_postgres(&self) -> bool {
        self.backend.dialect() == Dialect::Postgres
    }

    /// Completes once the database has been restarted or replaced. This store cannot reach the new one.
    pub async fn replaced(&self) {
        self.backend.incarnation().ended.cancelled().await;
    }

    /// Fails unless the database answers. Returns false for a Postgres that only reads, as a standby does.
    pub async fn ping(&self) -> Stored<bool> {
        let mut db = self.read().await?;
        db.newest_change().await?;
        Ok(!self.is_postgres() || db.only::<(String,)>(postgres::READ_ONLY, args![]).await?.0 == "off")
    }

    pub async fn close(&self) {
        self.backend.close().await;
    }
}

const TOO_NEW: &str = "it was written by a newer version of Parlour. Upgrade Parlour to use it. Nothing was changed.";

fn migrator(migrations: &[(&'static str, &'static str)]) -> Migrator {
    let numbered = migrations.iter().zip(1..).map(|(&(description, sql), version)| {
        Migration::new(version, description.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    Migrator::with_migrations(numbered.collect())
}

fn explain_migration(error: MigrateError) -> Error {
    match error {
        MigrateError::VersionMissing(_) => Error::new(TOO_NEW),
        error => Error::from_cause(error),
    }
}

/// Parses an id or another value that was stored as text.
fn parse<T: FromStr>(text: &str, what: &'static str) -> Stored<T> {
    text.parse().map_err(|_| StoreError::Unreadable(what))
}

/// Parses a variant that was stored by its name.
fn parse_tag<T: serde::de::DeserializeOwned>(name: &str, what: &'static str) -> Stored<T> {
    serde_json::from_value(name.into()).map_err(|_| StoreError::Unreadable(what))
}
