//! Postgres as the [`Backend`]: a pool for queries, and a connection of the writer's own.

mod incarnation;
mod inspection;
mod kept;
mod log;
mod session;
mod upgrade;

use std::time::Duration;

use futures_util::future::BoxFuture;
use kept::KeptConnection;
use log::PostgresLog;
pub(super) use log::{DELETE_EVENTS, EVENT_SIZES, READ_EVENTS};
use session::CONNECT_TIME;
pub(super) use session::{READ_ONLY, can_write, connect};
use sqlx::{Connection, Executor, PgConnection, PgPool, postgres::PgPoolOptions};
pub(super) use upgrade::declare_version;

use super::{
    Stored,
    backend::{self, Access, Backend, Dialect, Incarnation, Log, Pending},
    driver::{Driver, in_time},
    schema::{self, Contents},
};
use crate::Error;

/// A connection that cannot write is dropped at this age, in the hope that the next finds the primary. Dropping it at
/// once would make every read connect anew.
const READ_ONLY_LIFE: Duration = Duration::from_secs(1);

pub(super) async fn contents(url: &str) -> Result<Contents, Error> {
    let mut db = connect(url).await?;
    let contents = inspection::contents(&mut db).await;
    let _ = in_time(db.close()).await;
    contents
}

pub(super) async fn open(url: &str) -> Result<Postgres, Error> {
    let mut db = connect(url).await?;
    upgrade::migrate(&mut db).await?;
    pool(url, db).await
}

pub(super) async fn open_to_read(url: &str) -> Result<Postgres, Error> {
    let mut db = connect(url).await?;
    if inspection::contents(&mut db).await?.is_a_site() { pool(url, db).await } else { Err(schema::no_site()) }
}

/// A pool that reaches only the incarnation that `first` has reached.
async fn pool(url: &str, mut first: PgConnection) -> Result<Postgres, Error> {
    let incarnation = incarnation::of(&mut first).await?;
    let expected = incarnation.clone();
    let _ = in_time(first.close()).await;
    let pool = PgPoolOptions::new()
        .max_connections(8)
        .test_before_acquire(false)
        .acquire_timeout(CONNECT_TIME)
        // The pool's own check has no time limit, so a host that vanished would keep every place in it.
        .after_release(|db, about| {
            Box::pin(async move {
                let answered = tokio::time::timeout(CONNECT_TIME, can_write(db)).await;
                Ok(answered.map_err(|_| sqlx::Error::PoolTimedOut)?? || about.age < READ_ONLY_LIFE)
            })
        })
        .after_connect(move |db, _| {
            let expected = expected.clone();
            Box::pin(async move {
                db.execute(session::STAY_OPEN).await?;
                db.execute(session::SETTINGS).await?;
                incarnation::check(db, &expected).await
            })
        });
    Ok(Postgres { pool: pool.connect_lazy_with(session::options(url)?), incarnation })
}

pub(super) struct Postgres {
    pool: PgPool,
    incarnation: Incarnation,
}

impl Backend for Postgres {
    fn incarnation(&self) -> Incarnation {
        self.incarnation.clone()
    }

    fn dialect(&self) -> Dialect {
        Dialect::Postgres
    }

    fn connect(&self, access: Access) -> Pending<'_, Box<dyn backend::Connection>> {
        const SNAPSHOT: &str = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";
        Box::pin(async move {
            let driver = match access {
                Access::Autocommit => Driver::Postgres(self.pool.acquire().await?),
                Access::Transaction => Driver::PostgresTx(in_time(self.pool.begin()).await?),
                Access::Snapshot => Driver::PostgresTx(in_time(self.pool.begin_with(SNAPSHOT)).await?),
            };
            Ok(Box::new(driver) as _)
        })
    }

    fn open_log(&self) -> Stored<Box<dyn Log>> {
        let db = KeptConnection::new((*self.pool.connect_options()).clone(), self.incarnation.clone());
        Ok(Box::new(PostgresLog::new(db)))
    }

    fn close(&self) -> BoxFuture<'_, ()> {
        Box::pin(self.pool.close())
    }
}
