//! A file that is only read, as for a backup. It calls SQLite on the caller's thread, since through sqlx each row crosses
//! from another, which costs more than reading it. So it blocks for as long as a statement takes, and is not for a server.

use std::path::PathBuf;

use futures_util::future::BoxFuture;
use rusqlite::{ToSql, types::ToSqlOutput};

use super::read_only;
use crate::store::{
    Cell, StoreError, Stored,
    backend::{Access, Backend, Connection, Dialect, EachRow, Log, Pending, Row, Sql},
};

pub(in crate::store) struct Reader(pub(super) PathBuf);

fn only_reads() -> StoreError {
    sqlx::Error::Protocol("the database was opened only to be read".to_owned()).into()
}

impl Backend for Reader {
    fn dialect(&self) -> Dialect {
        Dialect::Sqlite
    }

    fn connect(&self, access: Access) -> Pending<'_, Box<dyn Connection>> {
        Box::pin(async move {
            let db = read_only(&self.0)?;
            db.execute_batch("PRAGMA temp_store = MEMORY")?;
            if access != Access::Autocommit {
                db.execute_batch("BEGIN")?;
            }
            Ok(Box::new(Direct(db)) as _)
        })
    }

    fn open_log(&self) -> Stored<Box<dyn Log>> {
        Err(only_reads())
    }

    fn close(&self) -> BoxFuture<'_, ()> {
        Box::pin(async {})
    }
}

struct Direct(rusqlite::Connection);

impl Connection for Direct {
    fn execute(&mut self, _: Sql, _: Vec<Cell>) -> Pending<'_, u64> {
        Box::pin(async { Err(only_reads()) })
    }

    fn query<'a>(&'a mut self, sql: Sql, args: Vec<Cell>, each: EachRow<'a>) -> Pending<'a, ()> {
        Box::pin(async move {
            tokio::task::yield_now().await;
            let mut statement = self.0.prepare_cached(&sql)?;
            // SQLite numbers `$N` in the order of first use, so each is bound by its name.
            for (cell, number) in args.iter().zip(1..) {
                statement.raw_bind_parameter(&*format!("${number}"), cell)?;
            }
            let mut rows = statement.raw_query();
            while let Some(row) = rows.next()? {
                each(row)?;
            }
            Ok(())
        })
    }

    fn commit(self: Box<Self>) -> Pending<'static, ()> {
        Box::pin(async { Ok(()) })
    }
}

impl ToSql for Cell {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        match self {
            Self::Int(number) => number.to_sql(),
            Self::Text(text) => text.to_sql(),
        }
    }
}

impl Row for rusqlite::Row<'_> {
    fn int(&self, column: usize) -> Stored<Option<i64>> {
        Ok(self.get(column)?)
    }

    fn text(&self, column: usize) -> Stored<Option<String>> {
        Ok(self.get(column)?)
    }
}
