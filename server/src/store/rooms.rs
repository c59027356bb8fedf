//! Queries on rooms and their logs. Only the [`Writer`](super::Writer) appends to a live log.

use parlour_protocol::{
    Player, PlayerId, RoomId, Seq, Timestamp,
    http::{FoundRoom, RoomSummary},
    limits::REMEMBERED_KEYS,
    text::fold,
};
use serde::{Deserialize, Serialize};

use super::{Cell, Conn, Record, Stored, args, parse, postgres, sqlite};

/// A room's key in the database, which is narrower than its public id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct RoomNum(pub i64);

impl From<RoomNum> for Cell {
    fn from(num: RoomNum) -> Self {
        num.0.into()
    }
}

/// What is known of a room without loading its game.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct RoomRow {
    pub num: RoomNum,
    pub id: RoomId,
    pub game: String,
    pub title: String,
    pub created_by: PlayerId,
    pub created_at: Timestamp,
    pub seq: Seq,
}

/// A room with its newest snapshot, read at one moment.
pub(crate) struct StoredRoom {
    pub row: RoomRow,
    pub epoch: i64,
    pub snapshot_seq: Seq,
    pub snapshot: String,
}

type Columns = (i64, String, String, String, String, i64, i64);

pub(super) fn seq(stored: i64) -> Seq {
    Seq(stored.unsigned_abs())
}

pub(super) fn room_row((num, id, game, title, created_by, created_at, head): Columns) -> Stored<RoomRow> {
    let (id, created_by) = (parse(&id, "room id")?, parse(&created_by, "player id")?);
    Ok(RoomRow { num: RoomNum(num), id, game, title, created_by, created_at: Timestamp(created_at), seq: seq(head) })
}

macro_rules! select_rooms {
    ($more:literal, $rest:literal) => {
        concat!(
            "SELECT num, id, game, title, created_by, created_at, heads.seq",
            $more,
            " FROM rooms JOIN heads ON heads.room = num ",
            $rest
        )
    };
}

impl Conn {
    /// Stores a room under the next number; `row.num` is ignored. Returns None if its id is taken.
    pub async fn add_room(&mut self, row: &RoomRow, opening: &str) -> Stored<Option<RoomNum>> {
        let sql = "INSERT INTO rooms (id, game, title, created_by, created_at, opening) VALUES ($1, $2, $3, $4, $5, $6)
                   ON CONFLICT (id) DO NOTHING RETURNING num";
        let room = args![row.id, row.game.as_str(), row.title.as_str(), row.created_by, row.created_at, opening];
        Ok(self.first(sql, room).await?.map(|(num,)| RoomNum(num)))
    }

    /// Sets the head of a room that is not yet being served.
    pub async fn set_head(&mut self, room: RoomNum, seq: Seq, due: Option<Timestamp>) -> Stored<()> {
        let sql = "INSERT INTO heads (room, epoch, seq, due) VALUES ($1, 0, $2, $3)
                   ON CONFLICT (room) DO UPDATE SET seq = excluded.seq, due = excluded.due";
        self.run(sql, args![room, seq, due.map(|due| due.0)]).await.map(drop)
    }

    pub async fn room(&mut self, id: RoomId) -> Stored<Option<RoomRow>> {
        self.first(select_rooms!("", "WHERE id = $1"), args![id]).await?.map(room_row).transpose()
    }

    /// The next rooms in the order in which they were opened.
    pub async fn rooms_after(&mut self, after: RoomNum) -> Stored<Vec<RoomRow>> {
        let rows = self.all(select_rooms!("", "WHERE num > $1 ORDER BY num LIMIT 500"), args![after]).await?;
        rows.into_iter().map(room_row).collect()
    }

    /// The newest rooms whose id or owner's id is `query`, or whose title or owner's name contains it.
    pub async fn find_rooms(&mut self, query: &str) -> Stored<Vec<FoundRoom>> {
        let sql = select_rooms!(
            ", (SELECT name FROM accounts WHERE accounts.id = created_by)",
            r"WHERE id = $1 OR created_by = $1 OR lower(title) LIKE lower($2) ESCAPE '\'
                  OR created_by IN (SELECT id FROM accounts WHERE folded LIKE $3 ESCAPE '\')
              ORDER BY num DESC LIMIT 100"
        );
        let rows = self.all(sql, args![query, containing(query), containing(&fold(query))]).await?.into_iter();
        rows.map(|(num, id, game, title, by, at, head, owner_name)| {
            let RoomRow { id, game, title, seq, created_by, created_at, .. } =
                room_row((num, id, game, title, by, at, head))?;
            let owner = match owner_name {
                Some::<String>(name) => Player::account(created_by, name),
                None => Player::guest(created_by),
            };
            Ok(FoundRoom::new(RoomSummary { room: id, game, title, seq, created_at }, owner))
        })
        .collect()
    }

    pub async fn stored_room(&mut self, id: RoomId) -> Stored<Option<StoredRoom>> {
        let sql = select_rooms!(
            ", epoch, coalesce(snapshots.seq, 0), coalesce(state, opening)",
            "LEFT JOIN snapshots ON snapshots.room = num WHERE id = $1"
        );
        let Some((num, id, game, title, by, at, head, epoch, snapshot_seq, snapshot)) =
            self.first(sql, args![id]).await?
        else {
            return Ok(None);
        };
        let row = room_row((num, id, game, title, by, at, head))?;
        Ok(Some(StoredRoom { row, epoch, snapshot_seq: seq(snapshot_seq), snapshot }))
    }

    /// The room's snapshot at `seq` 0.
    pub async fn opening(&mut self, room: RoomNum) -> Stored<String> {
        Ok(self.only::<(String,)>("SELECT opening FROM rooms WHERE num = $1", args![room]).await?.0)
    }

    /// The room's events after `after`, up to and including `until`.
    pub async fn events(&mut self, room: RoomNum, after: Seq, until: Seq) -> Stored<Vec<Record>> {
        if after >= until {
            return Ok(Vec::new());
        }
        let sql = if self.is_postgres() { postgres::READ_EVENTS } else { sqlite::READ_EVENTS };
        let rows = self.all(sql, args![room, after, until]).await?.into_iter();
        Ok(rows.map(|(n, at, event, receipt)| Record { seq: seq(n), at: Timestamp(at), event, receipt }).collect())
    }

    /// How many bytes each of those events has, in order. It does not read them.
    pub async fn event_sizes(&mut self, room: RoomNum, after: Seq, until: Seq) -> Stored<Vec<usize>> {
        let sql = if self.is_postgres() { postgres::EVENT_SIZES } else { sqlite::log::EVENT_SIZES };
        let rows: Vec<(i64,)> = self.all(sql, args![room, after, until]).await?;
        Ok(rows.into_iter().map(|(bytes,)| bytes as usize).collect())
    }

    /// The player's latest receipts in the log up to `until`, oldest first. It reads the whole log, but only for
    /// someone who has acted there.
    pub async fn receipts_of(&mut self, room: RoomNum, until: Seq, player: PlayerId) -> Stored<Vec<String>> {
        const POSTGRES: &str = "
            SELECT receipt FROM events WHERE room = $1 AND seq <= $2 AND starts_with(receipt, $3) ORDER BY seq DESC LIMIT $4";
        const SQLITE: &str = "
            WITH RECURSIVE chain (prev, seq, receipt) AS (
                SELECT prev, seq, receipt FROM events WHERE id = (SELECT last FROM heads WHERE room = $1)
                UNION ALL
                SELECT e.prev, e.seq, e.receipt FROM chain JOIN events e ON e.id = chain.prev)
            SELECT receipt FROM chain WHERE seq <= $2 AND instr(receipt, $3) = 1 ORDER BY seq DESC LIMIT $4";
        let seated = "SELECT room FROM seats WHERE player = $1 AND room = $2";
        if self.first::<(i64,)>(seated, args![player, room]).await?.is_none() {
            return Ok(Vec::new());
        }
        let (sql, start) = (if self.is_postgres() { POSTGRES } else { SQLITE }, format!("[\"{player}\""));
        let rows = self.all(sql, args![room, until, start.as_str(), REMEMBERED_KEYS as i64]).await?;
        Ok(rows.into_iter().rev().map(|(receipt,)| receipt).collect())
    }

    /// The room's options, chat, receivers and alerts are deleted too, through their foreign keys.
    pub async fn delete_room(&mut self, room: RoomNum) -> Stored<()> {
        const REST: &[&str] = &[
            "DELETE FROM heads WHERE room = $1",
            "DELETE FROM snapshots WHERE room = $1",
            "DELETE FROM seats WHERE room = $1",
            "DELETE FROM rooms WHERE num = $1",
        ];
        // First, so that no commit can slip in between the deletions.
        self.claim_room(room).await?;
        let log = if self.is_postgres() { postgres::DELETE_EVENTS } else { sqlite::DELETE_EVENTS };
        for sql in log.iter().chain(REST) {
            self.run(sql, args![room]).await?;
        }
        Ok(())
    }
}

/// A `LIKE` pattern for any text that contains `query`, in which `query` is only text.
pub(super) fn containing(query: &str) -> String {
    format!("%{}%", query.replace('\\', r"\\").replace('%', r"\%").replace('_', r"\_"))
}
