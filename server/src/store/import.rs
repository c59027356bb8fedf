//! Fills a database that is not being served, in one transaction. A statement costs more than a row does, so rows wait
//! here and go in together. That is why rooms and events are numbered here, and not by the database.

use std::collections::HashSet;

use parlour_games::table::engine::Listing;
use parlour_protocol::{RoomId, Seq, Timestamp};

use super::{
    Cell, Conn, Record, RoomNum, RoomRow, Stored, args,
    conn::{INT, TEXT, Table},
    listings::vacancy,
    sqlite::log::MARK_EVERY,
};

const WAITING_BYTES: usize = 2 << 20;

const ROOMS: Table = (
    "rooms",
    &[
        ("num", INT),
        ("id", TEXT),
        ("game", TEXT),
        ("title", TEXT),
        ("created_by", TEXT),
        ("created_at", INT),
        ("opening", TEXT),
    ],
);
const SNAPSHOTS: Table = ("snapshots", &[("room", INT), ("seq", INT), ("state", TEXT)]);
const LISTINGS: Table =
    ("listings", &[("room", INT), ("code", TEXT), ("seated", INT), ("seats", INT), ("changed_at", INT)]);
const POSTGRES_HEADS: Table = ("heads", &[("room", INT), ("epoch", INT), ("seq", INT), ("due", INT)]);
const POSTGRES_EVENTS: Table =
    ("events", &[("room", INT), ("seq", INT), ("at", INT), ("event", TEXT), ("receipt", TEXT)]);
const SQLITE_HEADS: Table = ("heads", &[("room", INT), ("epoch", INT), ("seq", INT), ("due", INT), ("last", INT)]);
const SQLITE_EVENTS: Table = (
    "events",
    &[("room", INT), ("seq", INT), ("at", INT), ("event", TEXT), ("receipt", TEXT), ("id", INT), ("prev", INT)],
);
const SQLITE_MARKS: Table = ("marks", &[("room", INT), ("seq", INT), ("event", INT)]);

/// Takes one room at a time: [`Import::begin_room`], its events in order, and [`Import::end_room`].
pub(crate) struct Import {
    tx: Conn,
    /// The cells of each table's rows. Tables are in the order of their first use, so rooms precede what refers to them.
    waiting: Vec<(Table, Vec<Cell>)>,
    waiting_bytes: usize,
    ids: HashSet<RoomId>,
    codes: HashSet<String>,
    /// The room that was begun last.
    room: RoomNum,
    /// On SQLite, the highest id of any event, and that of the room's newest.
    highest_event: i64,
    last_event: Option<i64>,
}

impl Import {
    /// The database must have no rooms.
    pub async fn begin(mut tx: Conn) -> Stored<Self> {
        const POSTGRES: &str = "SELECT nextval(pg_get_serial_sequence('rooms', 'num')) - 1, 0::bigint";
        const SQLITE: &str = "SELECT coalesce(max(seq), 0), (SELECT coalesce(max(id), 0) FROM events)
                              FROM sqlite_sequence WHERE name = 'rooms'";
        tx.allow_pauses().await?;
        if !tx.is_postgres() {
            // Ids are random, so the pages of their indexes are written over and over unless they stay in memory.
            tx.run("PRAGMA cache_size = -65536", args![]).await?;
        }
        let (room, highest_event) = tx.only(if tx.is_postgres() { POSTGRES } else { SQLITE }, args![]).await?;
        let (waiting, ids, codes) = Default::default();
        Ok(Self { tx, waiting, waiting_bytes: 0, ids, codes, room: RoomNum(room), highest_event, last_event: None })
    }

    /// Adds a room under the next number; `row.num` is ignored. Returns None if its id is taken.
    pub fn begin_room(&mut self, row: &RoomRow, opening: &str) -> Option<RoomNum> {
        self.ids.insert(row.id).then(|| {
            (self.room, self.last_event) = (RoomNum(self.room.0 + 1), None);
            let RoomRow { id, game, title, created_by, created_at, .. } = row;
            self.add_row(ROOMS, args![self.room, *id, &**game, &**title, *created_by, *created_at, opening]);
            self.room
        })
    }

    pub fn add_events(&mut self, records: Vec<Record>) {
        for Record { seq, at, event, receipt } in records {
            let cells = [self.room.into(), seq.into(), at.into(), Cell::Text(Some(event)), Cell::Text(receipt)];
            if self.tx.is_postgres() {
                self.add_row(POSTGRES_EVENTS, cells);
                continue;
            }
            self.highest_event += 1;
            let (id, previous) = (self.highest_event, self.last_event.replace(self.highest_event));
            self.add_row(SQLITE_EVENTS, cells.into_iter().chain([id.into(), previous.into()]));
            if seq.0 % MARK_EVERY == 0 {
                self.add_row(SQLITE_MARKS, args![self.room, seq, id]);
            }
        }
    }

    /// Lists the room as a table, unless another has its code.
    pub fn add_listing(&mut self, listing: &Listing, at: Timestamp) {
        if listing.code.clone().is_none_or(|code| self.codes.insert(code)) {
            let (seated, seats) = vacancy(listing);
            self.add_row(LISTINGS, args![self.room, listing.code.as_deref(), seated, seats, at]);
        }
    }

    /// `snapshot` is the room's state at `head`.
    pub fn end_room(&mut self, head: Seq, due: Option<Timestamp>, snapshot: Option<String>) {
        if snapshot.is_some() {
            self.add_row(SNAPSHOTS, [self.room.into(), head.into(), Cell::Text(snapshot)]);
        }
        let cells = args![self.room, 0, head, due.map(|due| due.0)];
        if self.tx.is_postgres() {
            self.add_row(POSTGRES_HEADS, cells);
        } else {
            self.add_row(SQLITE_HEADS, cells.into_iter().chain([self.last_event.into()]));
        }
    }

    /// The row must have a cell for each of the table's columns.
    pub fn add_row(&mut self, table: Table, row: impl IntoIterator<Item = Cell>) {
        let place = self.waiting.iter().position(|((name, _), _)| *name == table.0).unwrap_or_else(|| {
            self.waiting.push((table, Vec::new()));
            self.waiting.len() - 1
        });
        for cell in row {
            self.waiting_bytes += size_of::<Cell>() + if let Cell::Text(Some(text)) = &cell { text.len() } else { 0 };
            self.waiting[place].1.push(cell);
        }
    }

    /// Call it often: nothing else bounds the memory that waiting rows take.
    pub async fn write_if_full(&mut self) -> Stored<()> {
        if self.waiting_bytes >= WAITING_BYTES { self.written().await.map(drop) } else { Ok(()) }
    }

    /// The transaction, with every row so far in it.
    pub async fn written(&mut self) -> Stored<&mut Conn> {
        for (table, cells) in &mut self.waiting {
            self.tx.insert(*table, std::mem::take(cells)).await?;
        }
        self.waiting_bytes = 0;
        Ok(&mut self.tx)
    }

    pub async fn commit(mut self) -> Stored<()> {
        self.written().await?;
        // SQLite moves its own counter past the numbers that it is given.
        if self.tx.is_postgres() {
            let sql = "SELECT setval(pg_get_serial_sequence('rooms', 'num'), $1 + 1, false)";
            self.tx.run(sql, args![self.room]).await?;
        }
        self.tx.commit().await
    }
}
