//! Queries on what a room's managers have chosen beside its game.

use parlour_protocol::{reach::REMINDER_MINUTES, talk::ChatMode};

use super::{Conn, RoomNum, Stored, args, parse_tag};
use crate::json;

#[derive(Clone)]
pub(crate) struct StoredOptions {
    /// How many minutes before a closing each reminder goes.
    pub reminders: Vec<u32>,
    pub chat: ChatMode,
    /// Rises with every change to the room's chat.
    pub chat_version: i64,
    /// Whether anyone is muted. Most rooms mute nobody, and this spares them a query for each message.
    pub has_mutes: bool,
}

impl Conn {
    pub async fn options(&mut self, room: RoomNum) -> Stored<StoredOptions> {
        let sql = "SELECT reminders, chat, chat_version, (SELECT room FROM mutes WHERE room = $1 LIMIT 1)
                   FROM room_options WHERE room = $1";
        let row: Option<(Option<String>, String, i64, Option<i64>)> = self.first(sql, args![room]).await?;
        let Some((reminders, chat, chat_version, mute)) = row else {
            return Ok(StoredOptions {
                reminders: REMINDER_MINUTES.into(),
                chat: ChatMode::On,
                chat_version: 0,
                has_mutes: false,
            });
        };
        let reminders = reminders.as_deref().and_then(json::stored).unwrap_or_else(|| REMINDER_MINUTES.into());
        Ok(StoredOptions { reminders, chat: parse_tag(&chat, "option")?, chat_version, has_mutes: mute.is_some() })
    }

    /// Makes this the only transaction that changes the room's options, receivers or chat, and holds up no move.
    pub async fn lock_options(&mut self, room: RoomNum) -> Stored<()> {
        let sql =
            "INSERT INTO room_options (room) VALUES ($1) ON CONFLICT (room) DO UPDATE SET chat = room_options.chat";
        self.run(sql, args![room]).await.map(drop)
    }

    /// Takes the next version of the room's chat, and the lock of [`Conn::lock_options`].
    pub async fn advance_chat(&mut self, room: RoomNum) -> Stored<i64> {
        let sql = "INSERT INTO room_options (room, chat_version) VALUES ($1, 1)
                   ON CONFLICT (room) DO UPDATE SET chat_version = room_options.chat_version + 1 RETURNING chat_version";
        Ok(self.only::<(i64,)>(sql, args![room]).await?.0)
    }

    pub async fn set_chat_mode(&mut self, room: RoomNum, mode: ChatMode) -> Stored<()> {
        self.advance_chat(room).await?;
        self.run("UPDATE room_options SET chat = $2 WHERE room = $1", args![room, json::tag(&mode)]).await.map(drop)
    }

    pub async fn set_reminders(&mut self, room: RoomNum, minutes: &[u32]) -> Stored<()> {
        self.lock_options(room).await?;
        self.run("UPDATE room_options SET reminders = $2 WHERE room = $1", args![room, json::text(&minutes)])
            .await
            .map(drop)
    }
}
