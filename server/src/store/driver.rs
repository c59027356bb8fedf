//! A real [`Connection`] to either database, through sqlx. Every call has a time limit.

use std::{borrow::Cow, time::Duration};

use futures_util::TryStreamExt;
use sqlx::{
    AssertSqlSafe, PgConnection, Postgres, SqlSafeStr, Sqlite, SqliteConnection, Transaction, pool::PoolConnection,
    postgres::PgRow, sqlite::SqliteRow,
};
use tokio::sync::OwnedMutexGuard;

use super::{
    Cell, StoreError, Stored,
    backend::{Connection, EachRow, Pending, Row, Sql},
};

const QUERY_TIME: Duration = Duration::from_secs(15);

pub(super) async fn in_time<T, E: Into<StoreError>>(query: impl Future<Output = Result<T, E>>) -> Stored<T> {
    tokio::time::timeout(QUERY_TIME, query).await.map_err(|_| StoreError::TimedOut)?.map_err(Into::into)
}

pub(super) enum Driver {
    Sqlite(PoolConnection<Sqlite>),
    Postgres(PoolConnection<Postgres>),
    /// With this process's turn to write, if it writes.
    SqliteTx(Transaction<'static, Sqlite>, Option<[OwnedMutexGuard<()>; 2]>),
    PostgresTx(Transaction<'static, Postgres>),
}

/// A driver's connection, whether or not it is in a transaction.
enum Either<'a> {
    Sqlite(&'a mut SqliteConnection),
    Postgres(&'a mut PgConnection),
}

impl Driver {
    fn connection(&mut self) -> Either<'_> {
        match self {
            Self::Sqlite(db) => Either::Sqlite(db),
            Self::SqliteTx(db, _) => Either::Sqlite(db),
            Self::Postgres(db) => Either::Postgres(db),
            Self::PostgresTx(db) => Either::Postgres(db),
        }
    }
}

/// Runs `$body` with `$query` bound and `$db` as the connection, compiled once for each database.
macro_rules! on_either {
    ($driver:expr, $sql:expr, $args:expr, |$query:ident, $db:ident| $body:expr) => {
        match $driver.connection() {
            Either::Sqlite($db) => on_either!(@bind $sql, $args, $query, $body),
            Either::Postgres($db) => on_either!(@bind $sql, $args, $query, $body),
        }
    };
    (@bind $sql:expr, $args:expr, $query:ident, $body:expr) => {{
        let sql = match $sql {
            Cow::Borrowed(sql) => sql.into_sql_str(),
            Cow::Owned(sql) => AssertSqlSafe(sql).into_sql_str(),
        };
        let $query = $args.into_iter().fold(sqlx::query(sql), |query, cell| match cell {
            Cell::Int(number) => query.bind(number),
            Cell::Text(text) => query.bind(text),
        });
        $body
    }};
}

impl Connection for Driver {
    fn execute(&mut self, sql: Sql, args: Vec<Cell>) -> Pending<'_, u64> {
        Box::pin(async move {
            on_either!(self, sql, args, |query, db| Ok(in_time(query.execute(db)).await?.rows_affected()))
        })
    }

    fn query<'a>(&'a mut self, sql: Sql, args: Vec<Cell>, each: EachRow<'a>) -> Pending<'a, ()> {
        Box::pin(async move {
            on_either!(self, sql, args, |query, db| {
                let mut rows = query.fetch(db);
                while let Some(row) = in_time(rows.try_next()).await? {
                    each(&row)?;
                    // Rows that have already arrived would otherwise keep the thread for as long as they last.
                    tokio::task::consume_budget().await;
                }
                Ok(())
            })
        })
    }

    fn commit(self: Box<Self>) -> Pending<'static, ()> {
        Box::pin(async move {
            match *self {
                Self::SqliteTx(tx, _turn) => in_time(tx.commit()).await,
                Self::PostgresTx(tx) => in_time(tx.commit()).await,
                Self::Sqlite(_) | Self::Postgres(_) => Ok(()),
            }
        })
    }
}

macro_rules! rows {
    ($($type:ty),*) => {
        $(impl Row for $type {
            fn int(&self, column: usize) -> Stored<Option<i64>> {
                Ok(sqlx::Row::try_get(self, column)?)
            }

            fn text(&self, column: usize) -> Stored<Option<String>> {
                Ok(sqlx::Row::try_get(self, column)?)
            }
        })*
    };
}

rows!(SqliteRow, PgRow);
