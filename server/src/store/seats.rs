//! Queries on seats, which record the rooms that each player has acted in or was seated in.

use parlour_protocol::{PlayerId, RoomId, Timestamp};

use super::{Conn, RoomNum, Stored, args, parse};

impl Conn {
    pub async fn add_seat(&mut self, player: PlayerId, room: RoomNum, at: Timestamp) -> Stored<()> {
        self.run("INSERT INTO seats (player, room, joined_at) VALUES ($1, $2, $3)", args![player, room, at])
            .await
            .map(drop)
    }

    /// Notes that each of the player's rooms must be told their new name.
    pub async fn mark_seats_stale(&mut self, id: PlayerId) -> Stored<()> {
        self.run("UPDATE seats SET stale = stale + 1 WHERE player = $1", args![id]).await.map(drop)
    }

    /// Some of the seats whose rooms have yet to hear of a change of name, each with its count of changes.
    pub async fn stale_seats(&mut self) -> Stored<Vec<(PlayerId, RoomId, i64)>> {
        let sql =
            "SELECT player, id, stale FROM seats JOIN rooms ON num = room WHERE stale > 0 ORDER BY random() LIMIT 200";
        let rows: Vec<(String, String, i64)> = self.all(sql, args![]).await?;
        rows.into_iter()
            .map(|(player, id, stale)| Ok((parse(&player, "player id")?, parse(&id, "room id")?, stale)))
            .collect()
    }

    /// Marks the seat as told, unless the name has changed again since `stale` was read.
    pub async fn mark_seat_fresh(&mut self, player: PlayerId, room: RoomId, stale: i64) -> Stored<()> {
        let sql = "UPDATE seats SET stale = 0 WHERE player = $1 AND room = (SELECT num FROM rooms WHERE id = $2) AND stale = $3";
        self.run(sql, args![player, room, stale]).await.map(drop)
    }
}
