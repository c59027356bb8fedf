//! A connection or a transaction with typed arguments and rows, on which each query is written once for both databases.

use std::fmt::Write;

use parlour_protocol::{PlayerId, RoomId, Seq, Timestamp};
use serde::{Deserialize, Serialize};

use super::{
    Store, StoreError, Stored,
    backend::{Access, Connection, Dialect, Row},
};

/// A value in a column. The schema has only these two types.
#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Cell {
    Int(Option<i64>),
    Text(Option<String>),
}

pub(crate) const INT: Cell = Cell::Int(None);
pub(crate) const TEXT: Cell = Cell::Text(None);

/// A table's name, with some of its columns and the type of each. All of it must be our own text.
pub(crate) type Table = (&'static str, &'static [(&'static str, Cell)]);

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

/// A type that a column can be read as.
pub(crate) trait Column: Sized + Send {
    fn read(row: &dyn Row, column: usize) -> Stored<Self>;
}

impl Column for Option<i64> {
    fn read(row: &dyn Row, column: usize) -> Stored<Self> {
        row.int(column)
    }
}

impl Column for Option<String> {
    fn read(row: &dyn Row, column: usize) -> Stored<Self> {
        row.text(column)
    }
}

impl Column for i64 {
    fn read(row: &dyn Row, column: usize) -> Stored<Self> {
        row.int(column)?.ok_or(StoreError::Unreadable("number"))
    }
}

impl Column for String {
    fn read(row: &dyn Row, column: usize) -> Stored<Self> {
        row.text(column)?.ok_or(StoreError::Unreadable("text"))
    }
}

/// A tuple of [`Column`]s.
pub(crate) trait FromRow: Sized + Send {
    fn read(row: &dyn Row) -> Stored<Self>;
}

macro_rules! tuples_from_rows {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Column, $($rest: Column),*> FromRow for ($first, $($rest),*) {
            fn read(row: &dyn Row) -> Stored<Self> {
                let mut columns = 0..;
                let mut next = || columns.next().unwrap_or_default();
                Ok(($first::read(row, next())?, $($rest::read(row, next())?),*))
            }
        }
        tuples_from_rows!($($rest)*);
    };
}

tuples_from_rows!(A B C D E F G H I J K L M N O);

/// Dropping a transaction without [`Conn::commit`] rolls it back.
pub(crate) struct Conn {
    connection: Box<dyn Connection>,
    dialect: Dialect,
}

impl Store {
    pub async fn read(&self) -> Stored<Conn> {
        self.connect(Access::Autocommit).await
    }

    /// A transaction that may write.
    pub async fn write(&self) -> Stored<Conn> {
        self.connect(Access::Transaction).await
    }

    /// A transaction that reads the database as it was at one moment, and blocks nobody.
    pub async fn read_at_one_moment(&self) -> Stored<Conn> {
        self.connect(Access::Snapshot).await
    }

    async fn connect(&self, access: Access) -> Stored<Conn> {
        Ok(Conn { connection: self.backend.connect(access).await?, dialect: self.backend.dialect() })
    }
}

impl Conn {
    pub fn is_postgres(&self) -> bool {
        self.dialect == Dialect::Postgres
    }

    /// Returns whether any row was changed.
    pub async fn run(&mut self, sql: &'static str, args: Vec<Cell>) -> Stored<bool> {
        Ok(self.connection.execute(sql.into(), args).await? > 0)
    }

    pub async fn all<T: FromRow>(&mut self, sql: &'static str, args: Vec<Cell>) -> Stored<Vec<T>> {
        let mut rows = Vec::new();
        self.connection.query(sql.into(), args, &mut |row| T::read(row).map(|row| rows.push(row))).await?;
        Ok(rows)
    }

    pub async fn first<T: FromRow>(&mut self, sql: &'static str, args: Vec<Cell>) -> Stored<Option<T>> {
        Ok(self.all(sql, args).await?.into_iter().next())
    }

    pub async fn only<T: FromRow>(&mut self, sql: &'static str, args: Vec<Cell>) -> Stored<T> {
        Ok(self.first(sql, args).await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    pub async fn commit(self) -> Stored<()> {
        self.connection.commit().await
    }

    /// Hands over each row of a table, with one in memory at a time.
    pub async fn scan<E: From<StoreError> + Send>(
        &mut self,
        (table, columns): Table,
        mut each: impl FnMut(Vec<Cell>) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let names: Vec<_> = columns.iter().map(|(name, _)| *name).collect();
        let mut failure = None;
        let mut each_row = |row: &dyn Row| {
            let cells = columns.iter().enumerate().map(|(column, (_, kind))| match kind {
                Cell::Int(_) => row.int(column).map(Cell::Int),
                Cell::Text(_) => row.text(column).map(Cell::Text),
            });
            // The caller's error is kept aside, and a stand-in stops the query.
            failure = each(cells.collect::<Stored<_>>()?).err();
            if failure.is_some() { Err(StoreError::Unreadable("row")) } else { Ok(()) }
        };
        let sql = format!("SELECT {} FROM {table}", names.join(", "));
        let scanned = self.connection.query(sql.into(), args![], &mut each_row).await;
        failure.map_or(scanned.map_err(E::from), Err)
    }

    /// The reverse of [`Conn::scan`]. `cells` holds whole rows, one after another.
    pub async fn insert(&mut self, (table, columns): Table, cells: Vec<Cell>) -> Stored<()> {
        const MOST_ROWS: usize = 256;
        let names = Vec::from_iter(columns.iter().map(|(name, _)| *name)).join(", ");
        let mut cells = cells.into_iter();
        // In powers of two, so that there are few statements to prepare.
        while let Some(power) = (cells.len() / columns.len()).min(MOST_ROWS).checked_ilog2() {
            let mut sql = format!("INSERT INTO {table} ({names}) VALUES ");
            let mut args = Vec::with_capacity(columns.len() << power);
            for row in 0..1 << power {
                sql += if row == 0 { "" } else { "," };
                for (column, ((_, kind), cell)) in columns.iter().zip(&mut cells).enumerate() {
                    // A null read from JSON does not say which type it is, and Postgres needs to know.
                    args.push(if matches!(cell, Cell::Int(None)) { kind.clone() } else { cell });
                    sql.push(if column == 0 { '(' } else { ',' });
                    // SQLite searches a list for each parameter that has a number.
                    let _ = if self.is_postgres() { write!(sql, "${}", args.len()) } else { sql.write_char('?') };
                }
                sql.push(')');
            }
            self.connection.execute(sql.into(), args).await?;
        }
        Ok(())
    }
}
