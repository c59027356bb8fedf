//! Queries on the queue of what is to be sent to each receiver.

use parlour_protocol::{Timestamp, reach::Attempt};

use super::{Conn, RoomNum, Stored, Subject, args, parse_tag};
use crate::json;

/// One thing for one receiver. It holds no words, which are chosen when it is sent.
#[derive(Clone)]
pub(crate) struct Delivery {
    /// The same for each receiver of an alert, and on each try.
    pub id: String,
    pub subject: Subject,
    pub topic: String,
    /// See [`parlour_games::Sending::during`].
    pub starts: Timestamp,
    pub ends: Timestamp,
    /// How many tries have failed.
    pub tries: u32,
}

impl Delivery {
    /// One that comes of a request, and of no event.
    pub fn new(id: String, subject: Subject, at: Timestamp) -> Self {
        Self { id, subject, topic: String::new(), starts: at, ends: at, tries: 0 }
    }
}

macro_rules! queue_for {
    ($receivers:literal) => {
        concat!(
            "INSERT INTO deliveries (receiver, id, subject, topic, starts, ends, due)
             SELECT id, $2, $3, $4, $5, $6, $7 FROM receivers WHERE id IN (",
            $receivers,
            ") ORDER BY id
             ON CONFLICT (receiver, id) DO UPDATE SET starts = excluded.starts, due = excluded.due"
        )
    };
}

impl Conn {
    /// A receiver that has gone is passed over, and one that has a delivery with this id does not get a second.
    pub async fn queue(&mut self, receivers: &[String], delivery: &Delivery, due: Timestamp) -> Stored<()> {
        let sql = match self.is_postgres() {
            true => queue_for!("SELECT json_array_elements_text($1::json)"),
            false => queue_for!("SELECT value FROM json_each($1)"),
        };
        let Delivery { id, subject, topic, starts, ends, .. } = delivery;
        self.run(sql, args![json::text(&receivers), id.as_str(), *subject, topic.as_str(), *starts, *ends, due])
            .await
            .map(drop)
    }

    /// The receivers that may be sent something now, with their lanes. Each lane gives at most `per_lane`, so that a
    /// long queue for one hides nobody else.
    pub async fn receivers_due(&mut self, now: Timestamp, per_lane: usize) -> Stored<Vec<(String, String)>> {
        let sql = "SELECT id, lane FROM (
                       SELECT id, lane, row_number() OVER (PARTITION BY lane ORDER BY paused_until, id) AS place FROM receivers
                       WHERE id IN (SELECT receiver FROM deliveries WHERE due <= $1) AND paused_until <= $1
                   ) AS waiting WHERE place <= $2 ORDER BY place, id LIMIT 1000";
        self.all(sql, args![now, per_lane as i64]).await
    }

    /// Keeps other senders from the receivers until `until`, and returns those that none of them had.
    pub async fn lease_receivers(
        &mut self,
        receivers: &[&str],
        now: Timestamp,
        until: Timestamp,
    ) -> Stored<Vec<String>> {
        // Locked in order of id, so that two nodes cannot deadlock.
        const POSTGRES: &str = "
            UPDATE receivers SET paused_until = $3 WHERE paused_until <= $2 AND id IN (
                SELECT id FROM receivers WHERE id IN (SELECT json_array_elements_text($1::json)) ORDER BY id FOR NO KEY UPDATE)
            RETURNING id";
        const SQLITE: &str = "
            UPDATE receivers SET paused_until = $3 WHERE paused_until <= $2 AND id IN (SELECT value FROM json_each($1))
            RETURNING id";
        let sql = if self.is_postgres() { POSTGRES } else { SQLITE };
        Ok(self.all(sql, args![json::text(&receivers), now, until]).await?.into_iter().map(|(id,)| id).collect())
    }

    /// Ends the lease that ran until `lease`, and leaves the receiver alone until `resume`.
    pub async fn release_receiver(&mut self, receiver: &str, lease: Timestamp, resume: Timestamp) -> Stored<()> {
        let sql = "UPDATE receivers SET paused_until = $3 WHERE id = $1 AND paused_until = $2";
        self.run(sql, args![receiver, lease, resume]).await.map(drop)
    }

    /// The oldest of the receiver's deliveries that are due.
    pub async fn next_delivery(&mut self, receiver: &str, now: Timestamp) -> Stored<Option<Delivery>> {
        let sql = "SELECT id, subject, topic, starts, ends, tries FROM deliveries WHERE receiver = $1 AND due <= $2
                   ORDER BY starts, subject, id LIMIT 1";
        let row: Option<(String, String, String, i64, i64, i64)> = self.first(sql, args![receiver, now]).await?;
        let Some((id, subject, topic, starts, ends, tries)) = row else { return Ok(None) };
        let (subject, starts, ends) = (parse_tag(&subject, "delivery")?, Timestamp(starts), Timestamp(ends));
        Ok(Some(Delivery { id, subject, topic, starts, ends, tries: tries as u32 }))
    }

    pub async fn finish_delivery(&mut self, receiver: &str, id: &str) -> Stored<()> {
        self.run("DELETE FROM deliveries WHERE receiver = $1 AND id = $2", args![receiver, id]).await.map(drop)
    }

    pub async fn retry_delivery(&mut self, receiver: &str, id: &str, tries: u32, due: Timestamp) -> Stored<()> {
        let sql = "UPDATE deliveries SET tries = $3, due = $4 WHERE receiver = $1 AND id = $2";
        self.run(sql, args![receiver, id, i64::from(tries), due]).await.map(drop)
    }

    /// Puts off all the mail to a room's members that has not been tried yet.
    pub async fn postpone_mail(&mut self, room: RoomNum, due: Timestamp) -> Stored<()> {
        let sql = "UPDATE deliveries SET due = $2
                   WHERE tries = 0 AND receiver IN (SELECT id FROM receivers WHERE room = $1 AND member IS NOT NULL)";
        self.run(sql, args![room, due]).await.map(drop)
    }

    pub async fn note_attempt(&mut self, receiver: &str, attempt: &Attempt) -> Stored<()> {
        let sql = "UPDATE receivers SET last = $2, switched_off = switched_off * $3 WHERE id = $1";
        self.run(sql, args![receiver, json::text(attempt), !attempt.ok]).await.map(drop)
    }

    /// Nothing more is sent to the receiver, until an attempt succeeds.
    pub async fn switch_off(&mut self, receiver: &str) -> Stored<()> {
        self.run("UPDATE receivers SET switched_off = 1 WHERE id = $1", args![receiver]).await?;
        self.run("DELETE FROM deliveries WHERE receiver = $1", args![receiver]).await.map(drop)
    }

    /// Counts one more message under `name` in this hour, and returns the count.
    pub async fn count_mail(&mut self, hour: i64, name: &str) -> Stored<i64> {
        let sql = "INSERT INTO mail_counts VALUES ($1, $2, 1)
                   ON CONFLICT (hour, name) DO UPDATE SET count = mail_counts.count + 1 RETURNING count";
        Ok(self.only::<(i64,)>(sql, args![hour, name]).await?.0)
    }

    pub async fn forget_mail_counts(&mut self, before_hour: i64) -> Stored<()> {
        self.run("DELETE FROM mail_counts WHERE hour < $1", args![before_hour]).await.map(drop)
    }
}
