//! Queries on the alerts that rooms have raised, and that have yet to become [deliveries](super::deliveries).

use parlour_protocol::{PlayerId, RoomId, Timestamp, reach::AlertKind};
use serde::{Deserialize, Serialize};

use super::{Cell, Conn, RoomNum, Stored, args, parse, parse_tag};
use crate::json;

/// What an alert or a delivery is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Subject {
    /// Nothing is sent: the room's reminders must be planned again.
    Plan,
    Invitation,
    LostLink,
    Confirmation,
    Reset,
    #[serde(untagged)]
    Alert(AlertKind),
}

impl From<Subject> for Cell {
    fn from(subject: Subject) -> Self {
        json::tag(&subject).into()
    }
}

/// An alert as a room raises it.
#[derive(Clone)]
pub(crate) struct Raised {
    pub subject: Subject,
    pub topic: String,
    /// If given, the alert is for this player alone, and waits while they are looking.
    pub player: Option<PlayerId>,
    /// The alert's place in its series: those of the same subject, topic and player.
    pub seq: i64,
    /// Whether the later alerts of its series are merged into it when it is due.
    pub burst: bool,
    /// See [`parlour_games::Sending::during`].
    pub starts: Timestamp,
    pub ends: Timestamp,
    pub due: Timestamp,
}

impl Raised {
    /// One that is due at once, for everyone.
    pub fn at(time: Timestamp, subject: Subject, topic: String, seq: i64) -> Self {
        Self { subject, topic, player: None, seq, burst: false, starts: time, ends: time, due: time }
    }

    /// What it has in common with the alerts that it can be merged with.
    pub fn series(&self) -> (Subject, &str, Option<PlayerId>) {
        (self.subject, &self.topic, self.player)
    }

    pub(super) fn stored_player(&self) -> String {
        self.player.map(|player| player.to_string()).unwrap_or_default()
    }

    fn key(&self, room: RoomNum) -> Vec<Cell> {
        args![room, self.subject, self.topic.as_str(), self.stored_player(), self.seq]
    }
}

type Columns = (String, String, String, i64, i64, i64, i64, i64);

fn raised((subject, topic, player, seq, burst, starts, ends, due): Columns) -> Stored<Raised> {
    let [starts, ends, due] = [starts, ends, due].map(Timestamp);
    let (subject, player) = (parse_tag(&subject, "alert")?, player.parse().ok());
    Ok(Raised { subject, topic, player, seq, burst: burst != 0, starts, ends, due })
}

impl Conn {
    /// Stores an alert that comes of no event. The others are stored by the log.
    pub async fn raise(&mut self, room: RoomNum, alert: &Raised) -> Stored<()> {
        let sql = "INSERT INTO alerts VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING";
        let cells = [alert.key(room), args![alert.burst, alert.starts, alert.ends, alert.due]].concat();
        self.run(sql, cells).await.map(drop)
    }

    /// Has the room's reminders planned again, from `now` on. No two calls may share a `nonce`.
    pub async fn replan(&mut self, room: RoomNum, nonce: [u8; 8], now: Timestamp) -> Stored<()> {
        self.raise(room, &Raised::at(now, Subject::Plan, hex::encode(nonce), 0)).await
    }

    /// The rooms with an alert that is due by `now`, or with one for a player that is due by `soon`.
    pub async fn rooms_with_alerts(&mut self, now: Timestamp, soon: Timestamp) -> Stored<Vec<(RoomNum, RoomId)>> {
        let sql = "SELECT num, id FROM rooms WHERE num IN (
                       SELECT room FROM alerts WHERE due <= $2 AND (due <= $1 OR player <> '') ORDER BY alerts.due LIMIT 5000)";
        let rows: Vec<(i64, String)> = self.all(sql, args![now, soon]).await?;
        rows.into_iter().map(|(num, id)| Ok((RoomNum(num), parse(&id, "room id")?))).collect()
    }

    /// In order of series, and oldest first within one.
    pub async fn alerts_of(&mut self, room: RoomNum) -> Stored<Vec<Raised>> {
        let sql = "SELECT subject, topic, player, seq, burst, starts, ends, due FROM alerts WHERE room = $1
                   ORDER BY subject, topic, player, seq";
        self.all(sql, args![room]).await?.into_iter().map(raised).collect()
    }

    /// Removes the alerts of `last`'s series up to it, if they are due or a burst, and returns them. No other node
    /// gets the same ones.
    pub async fn take_alerts(&mut self, room: RoomNum, last: &Raised, now: Timestamp) -> Stored<Vec<Raised>> {
        let sql = "DELETE FROM alerts
                   WHERE room = $1 AND subject = $2 AND topic = $3 AND player = $4 AND seq <= $5 AND (burst = 1 OR due <= $6)
                   RETURNING subject, topic, player, seq, burst, starts, ends, due";
        self.all(sql, [last.key(room), args![now]].concat()).await?.into_iter().map(raised).collect()
    }

    /// Returns false if it had already gone.
    pub async fn drop_alert(&mut self, room: RoomNum, alert: &Raised) -> Stored<bool> {
        let sql = "DELETE FROM alerts WHERE room = $1 AND subject = $2 AND topic = $3 AND player = $4 AND seq = $5";
        self.run(sql, alert.key(room)).await
    }

    pub async fn postpone_alert(&mut self, room: RoomNum, alert: &Raised, due: Timestamp) -> Stored<()> {
        let sql =
            "UPDATE alerts SET due = $6 WHERE room = $1 AND subject = $2 AND topic = $3 AND player = $4 AND seq = $5";
        self.run(sql, [alert.key(room), args![due]].concat()).await.map(drop)
    }

    pub async fn postpone_alerts(&mut self, room: RoomNum, due: Timestamp) -> Stored<()> {
        self.run("UPDATE alerts SET due = $2 WHERE room = $1 AND due < $2", args![room, due]).await.map(drop)
    }

    /// Removes the reminders that would have been raised after `time`, and returns them.
    pub async fn take_reminders(&mut self, room: RoomNum, time: Timestamp) -> Stored<Vec<Raised>> {
        let sql = "DELETE FROM alerts WHERE room = $1 AND subject = $2 AND starts > $3
                   RETURNING subject, topic, player, seq, burst, starts, ends, due";
        self.all(sql, args![room, Subject::Alert(AlertKind::Closing), time]).await?.into_iter().map(raised).collect()
    }
}
