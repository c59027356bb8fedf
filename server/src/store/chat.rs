//! Queries on rooms' chat. Every change takes the room's next version, so a reader catches up from the one that it has.

use parlour_protocol::{
    Key, PlayerId, Timestamp,
    talk::{ChatMessage, Muted, RECENT_MESSAGES},
};

use super::{Conn, RoomNum, Stored, args, parse};

/// A message is forgotten this many versions after it was added.
const KEPT_VERSIONS: i64 = 1_000;

pub(crate) enum ChatChange {
    Added(ChatMessage),
    Removed(u64),
}

type Columns = (i64, Option<String>, String, Option<String>, i64);

fn change((id, player, name, text, at): Columns) -> Stored<ChatChange> {
    let Some((player, text)) = player.zip(text) else { return Ok(ChatChange::Removed(id.unsigned_abs())) };
    Ok(ChatChange::Added(ChatMessage::new(id.unsigned_abs(), parse(&player, "player id")?, name, text, Timestamp(at))))
}

impl Conn {
    /// The latest messages as of `version`, oldest first.
    pub async fn recent_chat(&mut self, room: RoomNum, version: i64) -> Stored<Vec<ChatChange>> {
        let sql = "SELECT id, player, name, text, at FROM chat WHERE room = $1 AND id <= $2 AND text IS NOT NULL
                   ORDER BY id DESC LIMIT $3";
        self.all(sql, args![room, version, RECENT_MESSAGES as i64]).await?.into_iter().rev().map(change).collect()
    }

    /// What changed after version `after`, up to and including `until`.
    pub async fn chat_changes(&mut self, room: RoomNum, after: i64, until: i64) -> Stored<Vec<ChatChange>> {
        let sql = "SELECT id, player, name, text, at FROM chat WHERE room = $1 AND version > $2 AND version <= $3
                   ORDER BY version, id";
        self.all(sql, args![room, after, until]).await?.into_iter().map(change).collect()
    }

    /// Of the given rooms, those whose chat is past the given version.
    pub async fn chats_past(&mut self, known: &[(RoomNum, i64)]) -> Stored<Vec<RoomNum>> {
        const POSTGRES: &str = "
            SELECT room FROM unnest(translate($1, '[]', '{}')::bigint[], translate($2, '[]', '{}')::bigint[])
                AS heard (room, version)
            JOIN room_options USING (room) WHERE chat_version > heard.version";
        const SQLITE: &str = "SELECT room FROM json_each($1) AS heard JOIN room_options ON room = heard.value
                              WHERE chat_version > $2 ->> heard.key";
        self.select_past(if self.is_postgres() { POSTGRES } else { SQLITE }, known).await
    }

    /// What the player has said under this key. The inner None is a message that has been removed.
    pub async fn said(&mut self, room: RoomNum, player: PlayerId, key: &Key) -> Stored<Option<Option<String>>> {
        let sql = "SELECT text FROM chat WHERE player = $1 AND room = $2 AND request_key = $3";
        Ok(self.first(sql, args![player, room, key.as_str()]).await?.map(|(text,)| text))
    }

    /// Returns false, having stored nothing, if the player has used the key. The id must come from [`Conn::advance_chat`].
    pub async fn add_message(&mut self, room: RoomNum, key: &Key, message: &ChatMessage) -> Stored<bool> {
        let ChatMessage { id, player, name, text, at, .. } = message;
        let cells = args![room, *id as i64, *player, key.as_str(), name.as_str(), text.as_str(), *at];
        let sql = "INSERT INTO chat SELECT $1, $2, $2, $3, $4, $5, $6, $7
                   WHERE NOT EXISTS (SELECT 1 FROM chat WHERE player = $3 AND room = $1 AND request_key = $4)";
        let is_new = self.run(sql, cells).await?;
        if is_new {
            self.run("DELETE FROM chat WHERE room = $1 AND id <= $2", args![room, *id as i64 - KEPT_VERSIONS]).await?;
        }
        Ok(is_new)
    }

    pub async fn remove_message(&mut self, room: RoomNum, id: i64) -> Stored<()> {
        let version = self.advance_chat(room).await?;
        let sql = "UPDATE chat SET text = NULL, version = $3 WHERE room = $1 AND id = $2 AND text IS NOT NULL";
        self.run(sql, args![room, id, version]).await.map(drop)
    }

    pub(super) async fn erase_messages_of(&mut self, player: PlayerId) -> Stored<()> {
        for (room,) in self.all("SELECT DISTINCT room FROM chat WHERE player = $1 ORDER BY room", args![player]).await?
        {
            let version = self.advance_chat(RoomNum(room)).await?;
            let sql =
                "UPDATE chat SET player = NULL, name = '', text = NULL, version = $3 WHERE player = $1 AND room = $2";
            self.run(sql, args![player, room, version]).await?;
        }
        self.run("DELETE FROM mutes WHERE player = $1", args![player]).await.map(drop)
    }

    pub async fn is_muted(&mut self, room: RoomNum, speaker: &str) -> Stored<bool> {
        let sql = "SELECT room FROM mutes WHERE room = $1 AND speaker = $2";
        Ok(self.first::<(i64,)>(sql, args![room, speaker]).await?.is_some())
    }

    pub async fn muted(&mut self, room: RoomNum) -> Stored<Vec<Muted>> {
        let sql = "SELECT player, name FROM mutes WHERE room = $1 ORDER BY name";
        let rows: Vec<(String, String)> = self.all(sql, args![room]).await?;
        rows.into_iter().map(|(player, name)| Ok(Muted::new(parse(&player, "player id")?, name))).collect()
    }

    pub async fn mute(&mut self, room: RoomNum, speaker: &str, Muted { player, name, .. }: Muted) -> Stored<()> {
        self.advance_chat(room).await?;
        let sql = "INSERT INTO mutes VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
        self.run(sql, args![room, speaker, player, name]).await.map(drop)
    }

    pub async fn unmute(&mut self, room: RoomNum, speaker: &str, player: PlayerId) -> Stored<()> {
        self.advance_chat(room).await?;
        let sql = "DELETE FROM mutes WHERE room = $1 AND (speaker = $2 OR player = $3)";
        self.run(sql, args![room, speaker, player]).await.map(drop)
    }
}
