//! A connection or a transaction on either database, so that a query is written once. Every call has a time limit.

use std::time::Duration;

use futures_util::TryStreamExt;
use parlour_protocol::{PlayerId, RoomId, Seq, Timestamp};
use serde::{Deserialize, Serialize};
use sqlx::{
    AssertSqlSafe, FromRow, PgConnection, Postgres, Row, Sqlite, SqliteConnection, Transaction, pool::PoolConnection,
    postgres::PgRow, sqlite::SqliteRow,
};
use tokio::sync::OwnedMutexGuard;

use super::{Pool, Store, StoreError, Stored};

const QUERY_TIME: Duration = Duration::from_secs(15);

/// A value in a column. The schema has only these two types.
#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Cell {
    Int(Option<i64>),
    Text(Option<String>),
}

/// The arguments of a query: `$1`, `$2` and so on.
macro_rules! args {
    ($($value:expr),* $(,)?) => { vec![$($crate::store::Cell::from($value)),*] };
}
pub(crate) use args;

macro_rules! cells_from {
    ($($type:ty: |$value:ident| $cell:expr;)*) => {
        $(impl From<$type> for Cell {
            fn from($value: $type) -> Self {
                $cell
            }
        })*
    };
}

cells_from! {
    i64: |number| Self::Int(Some(number));
    Option<i64>: |number| Self::Int(number);
    bool: |flag| i64::from(flag).into();
    Seq: |seq| i64::try_from(seq.0).unwrap_or(i64::MAX).into();
    Timestamp: |time| time.0.into();
    // Postgres refuses a NUL in text.
    Option<&str>: |text| Self::Text(text.map(|text| text.replace('\0', "\u{fffd}")));
    &str: |text| Some(text).into();
    String: |text| text.as_str().into();
    PlayerId: |id| id.to_string().into();
    RoomId: |id| id.to_string().into();
}

pub(crate) trait AnyRow: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin {}
impl<T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin> AnyRow for T {}

/// Dropping a transaction without [`Conn::commit`] rolls it back.
pub(crate) enum Conn {
    Sqlite(PoolConnection<Sqlite>),
    Postgres(PoolConnection<Postgres>),
    SqliteTx(Transaction<'static, Sqlite>, Option<OwnedMutexGuard<()>>),
    PostgresTx(Transaction<'static, Postgres>),
}

pub(super) enum Dialect<'a> {
    Sqlite(&'a mut SqliteConnection),
    Postgres(&'a mut PgConnection),
}

pub(super) async fn in_time<T, E: Into<StoreError>>(query: impl Future<Output = Result<T, E>>) -> Stored<T> {
    tokio::time::timeout(QUERY_TIME, query).await.map_err(|_| StoreError::TimedOut)?.map_err(Into::into)
}

impl Store {
    pub async fn read(&self) -> Stored<Conn> {
        Ok(match &self.pool {
            Pool::Sqlite(pool, _) => Conn::Sqlite(pool.acquire().await?),
            Pool::Postgres(pool) => Conn::Postgres(pool.acquire().await?),
        })
    }

    /// A transaction that may write.
    pub async fn write(&self) -> Stored<Conn> {
        Ok(match &self.pool {
            Pool::Sqlite(_, file) => {
                let turn = file.turn().await;
                Conn::SqliteTx(in_time(file.writes.begin_with("BEGIN IMMEDIATE")).await?, Some(turn))
            }
            Pool::Postgres(pool) => Conn::PostgresTx(in_time(pool.begin()).await?),
        })
    }

    /// A transaction that reads the database as it was at one moment, and holds nobody up.
    pub async fn read_at_one_moment(&self) -> Stored<Conn> {
        const BEGIN: &str = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";
        Ok(match &self.pool {
            Pool::Sqlite(pool, _) => Conn::SqliteTx(pool.begin().await?, None),
            Pool::Postgres(pool) => Conn::PostgresTx(in_time(pool.begin_with(BEGIN)).await?),
        })
    }
}

/// Runs `$body` with `$query` bound and `$db` as the connection, compiled once for each database.
macro_rules! on_either {
    ($conn:expr, $sql:expr, $args:expr, |$query:ident, $db:ident| $body:expr) => {
        match $conn.dialect() {
            Dialect::Sqlite($db) => on_either!(@bind $sql, $args, $query, $body),
            Dialect::Postgres($db) => on_either!(@bind $sql, $args, $query, $body),
        }
    };
    (@bind $sql:expr, $args:expr, $query:ident, $body:expr) => {{
        let $query = $args.into_iter().fold(sqlx::query($sql), |query, cell| match cell {
            Cell::Int(number) => query.bind(number),
            Cell::Text(text) => query.bind(text),
        });
        $body
    }};
}

enum Rows {
    Sqlite(Vec<SqliteRow>),
    Postgres(Vec<PgRow>),
}

impl From<Vec<SqliteRow>> for Rows {
    fn from(rows: Vec<SqliteRow>) -> Self {
        Self::Sqlite(rows)
    }
}

impl From<Vec<PgRow>> for Rows {
    fn from(rows: Vec<PgRow>) -> Self {
        Self::Postgres(rows)
    }
}

impl Conn {
    pub(super) fn dialect(&mut self) -> Dialect<'_> {
        match self {
            Self::Sqlite(db) => Dialect::Sqlite(db),
            Self::SqliteTx(db, _) => Dialect::Sqlite(db),
            Self::Postgres(db) => Dialect::Postgres(db),
            Self::PostgresTx(db) => Dialect::Postgres(db),
        }
    }

    pub fn is_postgres(&self) -> bool {
        matches!(self, Self::Postgres(_) | Self::PostgresTx(_))
    }

    /// Returns whether any row was changed.
    pub async fn run(&mut self, sql: &'static str, args: Vec<Cell>) -> Stored<bool> {
        on_either!(self, sql, args, |query, db| Ok(in_time(query.execute(db)).await?.rows_affected() > 0))
    }

    async fn rows(&mut self, sql: &'static str, args: Vec<Cell>) -> Stored<Rows> {
        on_either!(self, sql, args, |query, db| Ok(in_time(query.fetch_all(db)).await?.into()))
    }

    pub async fn all<T: AnyRow>(&mut self, sql: &'static str, args: Vec<Cell>) -> Stored<Vec<T>> {
        Ok(match self.rows(sql, args).await? {
            Rows::Sqlite(rows) => rows.iter().map(T::from_row).collect::<Result<_, _>>()?,
            Rows::Postgres(rows) => rows.iter().map(T::from_row).collect::<Result<_, _>>()?,
        })
    }

    pub async fn first<T: AnyRow>(&mut self, sql: &'static str, args: Vec<Cell>) -> Stored<Option<T>> {
        Ok(self.all(sql, args).await?.into_iter().next())
    }

    pub async fn only<T: AnyRow>(&mut self, sql: &'static str, args: Vec<Cell>) -> Stored<T> {
        Ok(self.first(sql, args).await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    pub async fn commit(self) -> Stored<()> {
        match self {
            Self::SqliteTx(tx, _turn) => in_time(tx.commit()).await,
            Self::PostgresTx(tx) => in_time(tx.commit()).await,
            Self::Sqlite(_) | Self::Postgres(_) => Ok(()),
        }
    }

    /// Hands over each row of a table, holding one at a time. `table` and `columns` must be our own text.
    pub async fn scan<E: From<StoreError>>(
        &mut self,
        table: &'static str,
        columns: &[(&'static str, Cell)],
        mut each: impl FnMut(Vec<Cell>) -> Result<(), E>,
    ) -> Result<(), E> {
        let names: Vec<_> = columns.iter().map(|(name, _)| *name).collect();
        let sql = AssertSqlSafe(format!("SELECT {} FROM {table}", names.join(", ")));
        on_either!(self, sql, args![], |query, db| {
            let mut rows = query.fetch(db);
            while let Some(row) = in_time(rows.try_next()).await? {
                let cells = columns.iter().enumerate().map(|(index, (_, kind))| match kind {
                    Cell::Int(_) => row.try_get(index).map(Cell::Int),
                    Cell::Text(_) => row.try_get(index).map(Cell::Text),
                });
                each(cells.collect::<Result<_, _>>().map_err(StoreError::from)?)?;
            }
            Ok(())
        })
    }

    /// The reverse of [`Conn::scan`], for one row.
    pub async fn insert(
        &mut self,
        table: &'static str,
        columns: &[(&'static str, Cell)],
        row: Vec<Cell>,
    ) -> Stored<()> {
        let names: Vec<_> = columns.iter().map(|(name, _)| *name).collect();
        let places: Vec<_> = (1..=names.len()).map(|place| format!("${place}")).collect();
        let sql = AssertSqlSafe(format!("INSERT INTO {table} ({}) VALUES ({})", names.join(", "), places.join(", ")));
        // A null read from JSON does not say which type it is, and Postgres needs to know.
        let row = row.into_iter().zip(columns).map(|(cell, (_, kind))| match cell {
            Cell::Int(None) => kind.clone(),
            cell => cell,
        });
        let row: Vec<_> = row.collect();
        on_either!(self, sql, row, |query, db| in_time(query.execute(db)).await.map(drop))
    }
}
