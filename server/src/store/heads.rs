//! Queries on rooms' heads. A head holds the `epoch` and `seq` that fence a room's commits, and when it is next due.

use parlour_protocol::{RoomId, Seq, Timestamp};
use serde::Serialize;

use super::{Conn, RoomNum, Stored, args, parse, rooms::seq};
use crate::json;

impl Conn {
    /// The room's `epoch` and `seq`.
    pub async fn head(&mut self, room: RoomNum) -> Stored<Option<(i64, Seq)>> {
        let head = self.first("SELECT epoch, seq FROM heads WHERE room = $1", args![room]).await?;
        Ok(head.map(|(epoch, head)| (epoch, seq(head))))
    }

    /// Raises the room's epoch, so that no earlier owner can write to it, and returns the new head.
    pub async fn claim_room(&mut self, room: RoomNum) -> Stored<Option<(i64, Seq)>> {
        let head =
            self.first("UPDATE heads SET epoch = epoch + 1 WHERE room = $1 RETURNING epoch, seq", args![room]).await?;
        Ok(head.map(|(epoch, head)| (epoch, seq(head))))
    }

    /// Of the given rooms, those that are stored past the given `seq`.
    pub async fn rooms_past(&mut self, known: &[(RoomNum, Seq)]) -> Stored<Vec<RoomNum>> {
        const POSTGRES: &str = "
            SELECT room FROM unnest(translate($1, '[]', '{}')::bigint[], translate($2, '[]', '{}')::bigint[])
                AS known (room, seq)
            JOIN heads USING (room) WHERE heads.seq > known.seq";
        const SQLITE: &str =
            "SELECT room FROM json_each($1) AS known JOIN heads ON room = known.value WHERE seq > $2 ->> known.key";
        self.select_past(if self.is_postgres() { POSTGRES } else { SQLITE }, known).await
    }

    /// Runs a query that takes rooms and what is known of each as two JSON arrays, and gives some of the rooms.
    pub(super) async fn select_past<T: Copy + Serialize>(
        &mut self,
        sql: &'static str,
        known: &[(RoomNum, T)],
    ) -> Stored<Vec<RoomNum>> {
        let (rooms, positions): (Vec<_>, Vec<_>) = known.iter().copied().unzip();
        let past = self.all(sql, args![json::text(&rooms), json::text(&positions)]).await?;
        Ok(past.into_iter().map(|(room,)| RoomNum(room)).collect())
    }

    /// Rooms that must wake by `time`, soonest first, from just after `after`.
    pub async fn rooms_due(
        &mut self,
        after: (Timestamp, RoomNum),
        time: Timestamp,
    ) -> Stored<Vec<((Timestamp, RoomNum), RoomId)>> {
        let sql = "SELECT due, num, id FROM heads JOIN rooms ON num = room
                   WHERE due IS NOT NULL AND due >= $1 AND due <= $3 AND (due > $1 OR room > $2) ORDER BY due, room LIMIT 1000";
        let rows: Vec<(i64, i64, String)> = self.all(sql, args![after.0, after.1, time]).await?;
        rows.into_iter().map(|(due, num, id)| Ok(((Timestamp(due), RoomNum(num)), parse(&id, "room id")?))).collect()
    }

    /// How many rooms must wake by `time`, and when the first of them must.
    pub async fn count_due(&mut self, time: Timestamp) -> Stored<(u32, Option<Timestamp>)> {
        let sql = "SELECT count(*), min(due) FROM heads WHERE due IS NOT NULL AND due <= $1";
        let (count, first): (i64, Option<i64>) = self.only(sql, args![time]).await?;
        Ok((count.try_into().unwrap_or(u32::MAX), first.map(Timestamp)))
    }
}
