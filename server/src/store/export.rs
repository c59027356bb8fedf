//! Queries for an account's export, which reads each list a page at a time. Where no index has a list's order, its keys
//! are sorted once, and the rows fetched by them.

use parlour_protocol::{PlayerId, RoomId, Timestamp, feed::NewFeed};

use super::{Conn, Medium, RoomNum, Stored, args, parse, parse_tag};
use crate::json;

/// A message's room, and its id there.
type MessageKey = (i64, i64);

impl Conn {
    /// The next feeds that the player gave.
    pub async fn feeds_given_by(
        &mut self,
        player: PlayerId,
        after: RoomNum,
        most: i64,
    ) -> Stored<Vec<(RoomNum, RoomId, Option<NewFeed>)>> {
        let sql = "SELECT num, id, spec FROM feeds JOIN rooms ON num = room
                   WHERE player = $1 AND source <> '' AND room > $2 ORDER BY room LIMIT $3";
        let rows: Vec<(i64, String, String)> = self.all(sql, args![player, after, most]).await?;
        rows.into_iter()
            .map(|(num, id, spec)| Ok((RoomNum(num), parse(&id, "room id")?, json::stored(&spec))))
            .collect()
    }

    /// Oldest first.
    pub async fn message_keys_of(&mut self, player: PlayerId, most: i64) -> Stored<Vec<MessageKey>> {
        let sql = "SELECT room, id FROM chat WHERE player = $1 AND text IS NOT NULL ORDER BY at, id, room LIMIT $2";
        self.all(sql, args![player, most]).await
    }

    /// The messages with these keys, in the order given. Any that has since been removed is left out.
    pub async fn messages_with(&mut self, keys: &[MessageKey]) -> Stored<Vec<(RoomId, String, Timestamp)>> {
        const POSTGRES: &str = "
            SELECT rooms.id, text, at FROM json_array_elements($1::json) WITH ORDINALITY AS wanted (value, place)
            JOIN chat ON room = (value ->> 0)::bigint AND chat.id = (value ->> 1)::bigint JOIN rooms ON num = room
            WHERE text IS NOT NULL ORDER BY place";
        const SQLITE: &str = "
            SELECT rooms.id, text, at FROM json_each($1) AS wanted
            CROSS JOIN chat ON room = value ->> 0 AND chat.id = value ->> 1 JOIN rooms ON num = room
            WHERE text IS NOT NULL ORDER BY wanted.key";
        let sql = if self.is_postgres() { POSTGRES } else { SQLITE };
        let rows: Vec<(String, String, i64)> = self.all(sql, args![json::text(&keys)]).await?;
        rows.into_iter().map(|(room, text, at)| Ok((parse(&room, "room id")?, text, Timestamp(at)))).collect()
    }

    pub async fn receiver_ids_given_by(&mut self, player: PlayerId) -> Stored<Vec<String>> {
        let sql = "SELECT id FROM receivers WHERE player = $1 ORDER BY member, created_at, id";
        Ok(self.all(sql, args![player]).await?.into_iter().map(|(id,)| id).collect())
    }

    /// Each receiver's medium, room and target, in the order given. Any that has since been removed is left out.
    pub async fn targets_of(&mut self, ids: &[String]) -> Stored<Vec<(Medium, Option<RoomId>, String)>> {
        const POSTGRES: &str = "
            SELECT medium, rooms.id, target FROM json_array_elements_text($1::json) WITH ORDINALITY AS wanted (value, place)
            JOIN receivers ON receivers.id = value LEFT JOIN rooms ON num = room ORDER BY place";
        const SQLITE: &str = "
            SELECT medium, rooms.id, target FROM json_each($1) AS wanted
            CROSS JOIN receivers ON receivers.id = value LEFT JOIN rooms ON num = room ORDER BY wanted.key";
        let sql = if self.is_postgres() { POSTGRES } else { SQLITE };
        let rows: Vec<(String, Option<String>, String)> = self.all(sql, args![json::text(&ids)]).await?;
        let target = |(medium, room, target): (String, Option<String>, _)| {
            Ok((parse_tag(&medium, "receiver")?, room.map(|room| parse(&room, "room id")).transpose()?, target))
        };
        rows.into_iter().map(target).collect()
    }

    /// Of the player's `newest` rooms, those in which any member has an address, newest first.
    pub async fn rooms_with_addresses_of(&mut self, player: PlayerId, newest: i64) -> Stored<Vec<RoomId>> {
        let sql = "SELECT id FROM (SELECT room FROM seats WHERE player = $1 ORDER BY room DESC LIMIT $2) AS seated
                   JOIN rooms ON num = seated.room
                   WHERE EXISTS (SELECT 1 FROM receivers WHERE room = seated.room AND member IS NOT NULL) ORDER BY num DESC";
        let rows: Vec<(String,)> = self.all(sql, args![player, newest]).await?;
        rows.into_iter().map(|(id,)| parse(&id, "room id")).collect()
    }
}
