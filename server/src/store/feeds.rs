//! Queries on rooms' results feeds, and on the sources that they share.

use parlour_protocol::{PlayerId, RoomId, Timestamp, feed::NewFeed, reach::Attempt};
use serde::{Deserialize, Serialize};

use super::{Cell, Conn, RoomNum, Stored, args, parse};
use crate::json;

pub(crate) struct StoredFeed {
    pub room: RoomNum,
    pub id: RoomId,
    pub source: String,
    /// None once the account that gave it has been deleted.
    pub spec: Option<NewFeed>,
    pub progress: Progress,
}

/// What has come of a feed so far.
#[derive(Clone)]
pub(crate) struct Progress {
    /// The digest of the file that the room was last given. None until it has been told of the feed.
    pub merged: Option<String>,
    pub report: Report,
    /// How many fetches in a row have failed.
    pub failures: u32,
    pub due: Timestamp,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Report {
    pub last: Option<Attempt>,
    pub warnings: Vec<String>,
}

type Columns = (i64, String, String, String, Option<String>, Option<String>, i64, i64);

fn feed((room, id, source, spec, merged, report, failures, due): Columns) -> Stored<StoredFeed> {
    let report = report.as_deref().and_then(json::stored).unwrap_or_default();
    let progress = Progress { merged, report, failures: failures as u32, due: Timestamp(due) };
    Ok(StoredFeed { room: RoomNum(room), id: parse(&id, "room id")?, source, spec: json::stored(&spec), progress })
}

macro_rules! select_feeds {
    ($condition:literal) => {
        concat!(
            "SELECT num, id, source, spec, merged, report, failures, feeds.due FROM feeds JOIN rooms ON num = room WHERE ",
            $condition
        )
    };
}

impl Conn {
    async fn feeds(&mut self, sql: &'static str, args: Vec<Cell>) -> Stored<Vec<StoredFeed>> {
        self.all(sql, args).await?.into_iter().map(feed).collect()
    }

    pub async fn feed_of(&mut self, room: RoomNum) -> Stored<Option<StoredFeed>> {
        Ok(self.feeds(select_feeds!("room = $1"), args![room]).await?.pop())
    }

    pub async fn feeds_from(&mut self, source: &str) -> Stored<Vec<StoredFeed>> {
        self.feeds(select_feeds!("source = $1"), args![source]).await
    }

    /// Longest overdue first.
    pub async fn feeds_due(&mut self, now: Timestamp) -> Stored<Vec<StoredFeed>> {
        self.feeds(select_feeds!("feeds.due <= $1 ORDER BY feeds.due LIMIT 200"), args![now]).await
    }

    pub async fn set_feed(
        &mut self,
        room: RoomNum,
        by: PlayerId,
        source: &str,
        spec: &NewFeed,
        due: Timestamp,
    ) -> Stored<()> {
        self.remove_feed(room).await?;
        let sql =
            "INSERT INTO feeds (room, player, source, spec, due) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
        self.run(sql, args![room, by, source, json::text(spec), due]).await.map(drop)
    }

    /// Gives a room the feed of another, unless it has one.
    pub async fn copy_feed(&mut self, from: RoomNum, to: RoomNum) -> Stored<()> {
        let sql = "INSERT INTO feeds (room, player, source, spec)
                   SELECT $2, player, source, spec FROM feeds WHERE room = $1 ON CONFLICT DO NOTHING";
        self.run(sql, args![from, to]).await.map(drop)
    }

    pub async fn remove_feed(&mut self, room: RoomNum) -> Stored<()> {
        self.run("DELETE FROM feeds WHERE room = $1", args![room]).await.map(drop)
    }

    /// Stops the feeds that the player gave. The rows stay, without their secrets, until their rooms have been told.
    pub(super) async fn abandon_feeds_of(&mut self, player: PlayerId) -> Stored<()> {
        self.run("UPDATE feeds SET source = '', spec = '', due = 0 WHERE player = $1", args![player]).await.map(drop)
    }

    /// Does nothing if the feed has been replaced since it was read.
    pub async fn note_progress(&mut self, feed: &StoredFeed, progress: &Progress) -> Stored<()> {
        let sql = "UPDATE feeds SET merged = $3, report = $4, failures = $5, due = $6 WHERE room = $1 AND spec = $2";
        let Progress { merged, report, failures, due } = progress;
        let cells =
            args![feed.room, json::text(&feed.spec), merged.as_deref(), json::text(report), i64::from(*failures), *due];
        self.run(sql, cells).await.map(drop)
    }

    pub async fn postpone_feeds(&mut self, source: &str, due: Timestamp) -> Stored<()> {
        self.run("UPDATE feeds SET due = $2 WHERE source = $1 AND due < $2", args![source, due]).await.map(drop)
    }

    /// Returns false if the source's lease is held already.
    pub async fn lease_source(&mut self, id: &str, now: Timestamp, until: Timestamp) -> Stored<bool> {
        let sql = "INSERT INTO sources (id, leased_until) VALUES ($1, $3)
                   ON CONFLICT (id) DO UPDATE SET leased_until = $3 WHERE sources.leased_until <= $2";
        self.run(sql, args![id, now, until]).await
    }

    /// Extends a lease or, with a time that has come, ends it.
    pub async fn keep_source_until(&mut self, id: &str, until: Timestamp) -> Stored<()> {
        self.run("UPDATE sources SET leased_until = $2 WHERE id = $1", args![id, until]).await.map(drop)
    }

    /// How the source's latest fetch went, as JSON.
    pub async fn source_fetched(&mut self, id: &str) -> Stored<Option<String>> {
        Ok(self.first("SELECT fetched FROM sources WHERE id = $1", args![id]).await?.and_then(|(fetched,)| fetched))
    }

    /// The file that the source last gave, compressed and in Base64.
    pub async fn source_body(&mut self, id: &str) -> Stored<Option<String>> {
        Ok(self.first("SELECT body FROM sources WHERE id = $1", args![id]).await?.and_then(|(body,)| body))
    }

    /// Without a `body`, the one before stays.
    pub async fn set_source(&mut self, id: &str, fetched: String, body: Option<&str>) -> Stored<()> {
        let sql = "UPDATE sources SET fetched = $2, body = coalesce($3, body) WHERE id = $1";
        self.run(sql, args![id, fetched, body]).await.map(drop)
    }

    /// Takes the service's next turn, which lasts until `free_at`. Returns false if the last turn has not ended.
    pub async fn take_turn(&mut self, service: &str, now: Timestamp, free_at: Timestamp) -> Stored<bool> {
        let sql = "INSERT INTO service_turns VALUES ($1, $3)
                   ON CONFLICT (service) DO UPDATE SET free_at = $3 WHERE service_turns.free_at <= $2";
        self.run(sql, args![service, now, free_at]).await
    }

    /// Forgets the sources that no room follows, and that nobody has used since `before`.
    pub async fn forget_sources(&mut self, before: Timestamp) -> Stored<()> {
        let sql = "DELETE FROM sources WHERE leased_until < $1 AND NOT EXISTS (SELECT 1 FROM feeds WHERE source = sources.id)";
        self.run(sql, args![before]).await?;
        self.run("DELETE FROM service_turns WHERE free_at < $1", args![before]).await.map(drop)
    }
}
