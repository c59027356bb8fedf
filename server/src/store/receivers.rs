//! Queries on where alerts can be sent: webhooks, push subscriptions and e-mail addresses.

use parlour_protocol::{
    PlayerId, RoomId, Timestamp,
    reach::{Attempt, WebhookFormat},
};
use serde::{Deserialize, Serialize};

use super::{Cell, Conn, RoomNum, Stored, args, parse, parse_tag};
use crate::json;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Medium {
    Push,
    Mail,
    #[serde(untagged)]
    Webhook(WebhookFormat),
}

/// What is given when a receiver is saved. It holds secrets, so it has no `Debug`.
#[derive(Clone)]
pub(crate) struct Destination {
    pub medium: Medium,
    /// None for an account's own address.
    pub room: Option<(RoomNum, RoomId)>,
    /// Who gave it. None for an address that an organiser gave for a member.
    pub player: Option<PlayerId>,
    pub member: Option<u32>,
    /// A URL or an address.
    pub target: String,
    /// A webhook's secret, a subscription's keys, or an address's hash.
    pub keys: String,
    /// The site's address when the receiver was saved, for the links that it is sent.
    pub origin: String,
}

#[derive(Clone)]
pub(crate) struct Receiver {
    pub id: String,
    pub to: Destination,
    pub confirmed: bool,
    pub switched_off: bool,
    pub last: Option<Attempt>,
    /// Whether a delivery waits for it.
    pub pending: bool,
    pub unsubscribed: bool,
    pub in_administrators_room: bool,
}

type Text = Option<String>;
type Columns =
    (String, String, Option<i64>, Text, Text, Option<i64>, String, String, String, Text, i64, i64, i64, i64, i64);

fn receiver(row: Columns) -> Stored<Receiver> {
    let (id, medium, num, room, player, member, target, keys, origin, last, confirmed, off, pending, left, admin) = row;
    let to = Destination {
        medium: parse_tag(&medium, "receiver")?,
        room: num.map(RoomNum).zip(room.map(|room| parse(&room, "room id")).transpose()?),
        player: player.map(|player| parse(&player, "player id")).transpose()?,
        member: member.map(|member| member as u32),
        target,
        keys,
        origin,
    };
    Ok(Receiver {
        id,
        to,
        confirmed: confirmed != 0,
        switched_off: off != 0,
        last: last.as_deref().and_then(json::stored),
        pending: pending != 0,
        unsubscribed: left != 0,
        in_administrators_room: admin != 0,
    })
}

macro_rules! select_receivers {
    ($condition:literal) => {
        concat!(
            "SELECT r.id, medium, num, rooms.id, player, member, target, keys, origin, last, confirmed, switched_off,
                 (SELECT count(*) FROM deliveries WHERE receiver = r.id),
                 (SELECT count(*) FROM unsubscribed WHERE unsubscribed.room = r.room AND mailbox = keys),
                 (SELECT count(*) FROM accounts WHERE accounts.id = created_by AND admin = 1 AND banned = 0)
             FROM receivers r LEFT JOIN rooms ON num = r.room WHERE ",
            $condition,
            " ORDER BY member, r.created_at, r.id"
        )
    };
}

impl Conn {
    async fn receivers(&mut self, sql: &'static str, args: Vec<Cell>) -> Stored<Vec<Receiver>> {
        self.all(sql, args).await?.into_iter().map(receiver).collect()
    }

    pub async fn receiver(&mut self, id: &str) -> Stored<Option<Receiver>> {
        Ok(self.receivers(select_receivers!("r.id = $1"), args![id]).await?.pop())
    }

    pub async fn receivers_in(&mut self, room: RoomNum) -> Stored<Vec<Receiver>> {
        self.receivers(select_receivers!("r.room = $1"), args![room]).await
    }

    pub async fn webhooks_of(&mut self, room: RoomNum) -> Stored<Vec<Receiver>> {
        self.receivers(select_receivers!("r.room = $1 AND member IS NULL AND medium <> 'push'"), args![room]).await
    }

    /// Oldest first.
    pub async fn pushes_of(&mut self, room: RoomNum, player: PlayerId) -> Stored<Vec<Receiver>> {
        self.receivers(select_receivers!("player = $2 AND r.room = $1 AND medium = 'push'"), args![room, player]).await
    }

    /// At most two: the one that is in use, and then one that waits to be confirmed in its place.
    pub async fn addresses_of_member(&mut self, room: RoomNum, member: u32) -> Stored<Vec<Receiver>> {
        self.receivers(select_receivers!("r.room = $1 AND member = $2"), args![room, i64::from(member)]).await
    }

    /// As for [a member](Conn::addresses_of_member).
    pub async fn addresses_of_account(&mut self, player: PlayerId) -> Stored<Vec<Receiver>> {
        self.receivers(select_receivers!("player = $1 AND r.room IS NULL"), args![player]).await
    }

    /// The receivers with this e-mail address: the room's members' or, without a room, those of accounts.
    pub async fn holders_of(&mut self, address: &str, room: Option<RoomNum>) -> Stored<Vec<Receiver>> {
        let sql = select_receivers!("target = $1 AND medium = 'mail' AND coalesce(r.room, 0) = $2");
        self.receivers(sql, args![address, room.unwrap_or_default()]).await
    }

    /// Whether any member of the room has an address.
    pub async fn has_addresses(&mut self, room: RoomId) -> Stored<bool> {
        let sql =
            "SELECT num FROM rooms JOIN receivers ON room = num WHERE rooms.id = $1 AND member IS NOT NULL LIMIT 1";
        Ok(self.first::<(i64,)>(sql, args![room]).await?.is_some())
    }

    /// Senders share out their work by `lane`. Call [`Conn::start_alerts`] afterwards.
    pub async fn add_receiver(&mut self, id: &str, to: &Destination, lane: &str, now: Timestamp) -> Stored<()> {
        let sql = "INSERT INTO receivers (id, medium, room, player, member, target, keys, origin, lane, created_at)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
                   ON CONFLICT (id) DO UPDATE SET player = excluded.player, keys = excluded.keys, confirmed = 0";
        let (room, player) = (to.room.map(|(num, _)| num.0), to.player.map(|player| player.to_string()));
        let whose = args![id, json::tag(&to.medium), room, player.as_deref(), to.member.map(i64::from)];
        let destination = args![to.target.as_str(), to.keys.as_str(), to.origin.as_str(), lane, now];
        self.run(sql, [whose, destination].concat()).await.map(drop)
    }

    /// Gives another room a receiver as it stands, under a new id.
    pub async fn copy_receiver(&mut self, id: &str, new_id: &str, room: RoomNum, now: Timestamp) -> Stored<()> {
        let sql = "INSERT INTO receivers (id, room, created_at, medium, player, member, target, keys, origin, lane, confirmed)
                   SELECT $2, $3, $4, medium, player, member, target, keys, origin, lane, confirmed FROM receivers WHERE id = $1
                   ON CONFLICT DO NOTHING";
        self.run(sql, args![id, new_id, room, now]).await.map(drop)
    }

    pub async fn copy_unsubscriptions(&mut self, from: RoomNum, to: RoomNum) -> Stored<()> {
        let sql =
            "INSERT INTO unsubscribed SELECT $2, mailbox FROM unsubscribed WHERE room = $1 ON CONFLICT DO NOTHING";
        self.run(sql, args![from, to]).await.map(drop)
    }

    /// Has the room store its alerts from now on. Call it last in a transaction, since it holds up the room's commits.
    pub async fn start_alerts(&mut self, room: RoomNum, nonce: [u8; 8], now: Timestamp) -> Stored<()> {
        if self.run("UPDATE heads SET has_receivers = 1 WHERE room = $1 AND has_receivers = 0", args![room]).await? {
            self.replan(room, nonce, now).await?;
        }
        Ok(())
    }

    pub async fn rooms_with_receivers(&mut self) -> Stored<Vec<RoomNum>> {
        let rooms = self.all("SELECT DISTINCT room FROM receivers WHERE room IS NOT NULL", args![]).await?;
        Ok(rooms.into_iter().map(|(room,)| RoomNum(room)).collect())
    }

    pub async fn remove_receiver(&mut self, id: &str) -> Stored<()> {
        self.run("DELETE FROM receivers WHERE id = $1", args![id]).await.map(drop)
    }

    pub async fn remove_address(&mut self, room: RoomNum, member: u32) -> Stored<()> {
        self.run("DELETE FROM receivers WHERE room = $1 AND member = $2", args![room, i64::from(member)])
            .await
            .map(drop)
    }

    /// The address's owner has followed their link, which replaces their earlier address and undoes an unsubscription.
    pub async fn confirm_address(&mut self, id: &str) -> Stored<()> {
        self.run("UPDATE receivers SET confirmed = 1 WHERE id = $1", args![id]).await?;
        let others = "DELETE FROM receivers WHERE id IN (
                          SELECT earlier.id FROM receivers latest JOIN receivers earlier ON (earlier.room, earlier.member) = (latest.room, latest.member)
                          WHERE latest.id = $1
                          UNION ALL
                          SELECT earlier.id FROM receivers latest JOIN receivers earlier ON earlier.player = latest.player
                          WHERE latest.id = $1 AND latest.room IS NULL AND earlier.room IS NULL
                      ) AND id <> $1";
        self.run(others, args![id]).await?;
        let sql = "DELETE FROM unsubscribed WHERE (room, mailbox) IN (SELECT room, keys FROM receivers WHERE id = $1)";
        self.run(sql, args![id]).await.map(drop)
    }

    pub async fn unsubscribe(&mut self, room: RoomId, mailbox: &str) -> Stored<()> {
        let sql = "INSERT INTO unsubscribed SELECT num, $2 FROM rooms WHERE id = $1 ON CONFLICT DO NOTHING";
        self.run(sql, args![room, mailbox]).await.map(drop)
    }
}
