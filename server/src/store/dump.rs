//! Reads whole rooms for a backup. A statement costs more than a small room does, so one statement brings a page of
//! them with all that they hold, and only a large room needs more.

use parlour_protocol::Seq;

use super::{
    Conn, Record, RoomNum, RoomRow, StoreError, Stored, args,
    rooms::{room_row, seq},
};
use crate::json;

const PAGE: i64 = 200;
/// An opening, snapshot or log of more bytes than this is left out of its page, which bounds a page's size.
const INLINE_BYTES: i64 = 64 << 10;

pub(crate) struct DumpedRoom {
    pub row: RoomRow,
    pub snapshot_seq: Seq,
    /// None where the opening or the snapshot is large.
    pub opening_and_snapshot: Option<(String, String)>,
    /// None where the log is long or large.
    pub log: Option<Vec<Record>>,
}

/// `$log` gives the room's events as one JSON array, in any order.
macro_rules! select_page {
    ($log:literal) => {
        concat!(
            "SELECT num, id, game, title, created_by, created_at, heads.seq, coalesce(snapshots.seq, 0),
                 CASE WHEN octet_length(opening) <= $3 THEN opening END,
                 CASE WHEN coalesce(octet_length(state), 0) <= $3 THEN coalesce(state, '') END,
                 CASE WHEN heads.seq <= $4 THEN (",
            $log,
            // Without the bound on each table, Postgres may merge them from their first rows for every page.
            ") END
             FROM rooms JOIN heads ON heads.room = num AND heads.room > $1
                 LEFT JOIN snapshots ON snapshots.room = num AND snapshots.room > $1
             WHERE num > $1 ORDER BY num LIMIT $2"
        )
    };
}

const POSTGRES: &str = select_page!(
    "SELECT coalesce(json_agg(json_build_array(e.seq, at, event, receipt))::text, '[]')
     FROM events e WHERE e.room = num AND e.seq <= heads.seq
     HAVING coalesce(sum(octet_length(event) + coalesce(octet_length(receipt), 0)), 0) <= $3"
);

const SQLITE: &str = select_page!(
    "WITH RECURSIVE chain (prev, seq, at, event, receipt) AS (
         SELECT e.prev, e.seq, e.at, e.event, e.receipt FROM events e WHERE e.id = heads.last
         UNION ALL
         SELECT e.prev, e.seq, e.at, e.event, e.receipt FROM chain JOIN events e ON e.id = chain.prev WHERE chain.seq > 1)
     SELECT json_group_array(json_array(seq, at, event, receipt)) FROM chain WHERE chain.seq <= heads.seq
     HAVING total(octet_length(event) + coalesce(octet_length(receipt), 0)) <= $3"
);

type Text = Option<String>;
type Columns = (i64, String, String, String, String, i64, i64, i64, Text, Text, Text);

fn dumped(columns: Columns) -> Stored<DumpedRoom> {
    let (num, id, game, title, created_by, created_at, head, snapshot_seq, opening, snapshot, log) = columns;
    let mut log: Option<Vec<Record>> =
        log.map(|log| json::stored(&log).ok_or(StoreError::Unreadable("log"))).transpose()?;
    log.iter_mut().for_each(|log| log.sort_by_key(|record| record.seq));
    Ok(DumpedRoom {
        row: room_row((num, id, game, title, created_by, created_at, head))?,
        snapshot_seq: seq(snapshot_seq),
        opening_and_snapshot: opening.zip(snapshot),
        log,
    })
}

impl Conn {
    /// The next rooms in the order in which they were opened. No log of more than `most_events` comes with them.
    pub async fn dump_rooms_after(&mut self, after: RoomNum, most_events: Seq) -> Stored<Vec<DumpedRoom>> {
        let sql = if self.is_postgres() { POSTGRES } else { SQLITE };
        self.all(sql, args![after, PAGE, INLINE_BYTES, most_events]).await?.into_iter().map(dumped).collect()
    }
}
