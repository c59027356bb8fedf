//! The log on SQLite: events appended in commit order, each pointing back to its room's previous one.

use std::sync::Arc;

use rusqlite::{CachedStatement, Connection, OptionalExtension, params};

use crate::{
    json,
    store::{
        Commit, Raised, Record,
        listings::vacancy,
        scores::{ADVANCE_BOARD, CHANGE_SCORE},
    },
};

/// Reading any part of a log walks back through at most this many later events.
pub(in crate::store) const MARK_EVERY: u64 = 128;

const APPEND: &str = "INSERT INTO events (prev, room, seq, at, event, receipt) VALUES ($1, $2, $3, $4, $5, $6)";
const MARK: &str = "INSERT INTO marks VALUES ($1, $2, $3)";

/// Selects from the events of room `$1` after `$2`, up to and including `$3`.
macro_rules! select_events {
    ($columns:literal) => {
        concat!(
            "WITH RECURSIVE chain (id, prev, seq) AS (
                SELECT id, prev, seq FROM events WHERE id = coalesce(
                    (SELECT event FROM marks WHERE room = $1 AND seq >= $3 ORDER BY seq LIMIT 1),
                    (SELECT last FROM heads WHERE room = $1))
                UNION ALL
                SELECT e.id, e.prev, e.seq FROM chain JOIN events e ON e.id = chain.prev WHERE chain.seq > $2 + 1)
            SELECT ",
            $columns,
            " FROM chain CROSS JOIN events e ON e.id = chain.id WHERE chain.seq > $2 AND chain.seq <= $3 ORDER BY chain.seq"
        )
    };
}

pub(in crate::store) const READ_EVENTS: &str = select_events!("e.seq, e.at, e.event, e.receipt");
pub(in crate::store) const EVENT_SIZES: &str =
    select_events!("octet_length(e.event) + coalesce(octet_length(e.receipt), 0)");

pub(in crate::store) const DELETE_EVENTS: &[&str] = &[
    "WITH RECURSIVE chain (id) AS (
        SELECT last FROM heads WHERE room = $1 UNION ALL SELECT e.prev FROM chain JOIN events e ON e.id = chain.id)
     DELETE FROM events WHERE id IN chain",
    "DELETE FROM marks WHERE room = $1",
];

/// Stores the batch in one transaction, and returns whether each commit passed its fence. It begins and commits by
/// cached statements, where rusqlite's own transaction would parse them every time.
pub(crate) fn store(db: &Connection, batch: &[Arc<Commit>]) -> rusqlite::Result<Vec<bool>> {
    let transact = || {
        let mut appender = Appender::new(db)?;
        appender.run("BEGIN IMMEDIATE", &[])?;
        let passed = batch.iter().map(|commit| appender.store(commit)).collect::<Result<_, _>>()?;
        appender.run("COMMIT", &[]).map(|()| passed)
    };
    // It fails where SQLite has rolled back by itself.
    transact().inspect_err(|_| _ = db.execute_batch("ROLLBACK"))
}

/// The statements that every commit needs, looked up once for the batch.
struct Appender<'a> {
    tx: &'a Connection,
    fence: CachedStatement<'a>,
    append: CachedStatement<'a>,
    advance: CachedStatement<'a>,
}

impl<'a> Appender<'a> {
    fn new(tx: &'a Connection) -> rusqlite::Result<Self> {
        Ok(Self {
            tx,
            fence: tx.prepare_cached(
                "SELECT last, due, has_receivers FROM heads WHERE room = $1 AND epoch = $2 AND seq = $3",
            )?,
            append: tx.prepare_cached(APPEND)?,
            advance: tx.prepare_cached(
                "UPDATE heads SET seq = $1, last = $2, prompts = coalesce($3, prompts) WHERE room = $4",
            )?,
        })
    }

    fn store(&mut self, commit: &Commit) -> rusqlite::Result<bool> {
        let room = commit.room.0;
        let fence = params![room, commit.epoch, commit.from.0 as i64];
        let head = self.fence.query_row(fence, |row| row.try_into()).optional()?;
        let Some((mut last, was_due, has_receivers)): Option<(Option<i64>, Option<i64>, bool)> = head else {
            return Ok(false);
        };
        for Record { seq, at, event, receipt } in &commit.records {
            last = Some(self.append.insert(params![last, room, seq.0 as i64, at.0, event, receipt])?);
            if seq.0 % MARK_EVERY == 0 {
                self.run(MARK, params![room, seq.0 as i64, last])?;
            }
        }
        self.advance.execute(params![commit.to.0 as i64, last, commit.prompts, room])?;
        let due = commit.due.map(|due| due.0);
        if due != was_due {
            self.run("UPDATE heads SET due = $1 WHERE room = $2", params![due, room])?;
        }
        self.store_extras(commit)?;
        if has_receivers {
            commit.alerts.iter().try_for_each(|alert| self.raise(room, alert))?;
        }
        Ok(true)
    }

    fn raise(&self, room: i64, alert: &Raised) -> rusqlite::Result<()> {
        let sql = "INSERT OR IGNORE INTO alerts SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9
                   WHERE ?4 = '' OR EXISTS (SELECT 1 FROM receivers WHERE player = ?4 AND room = ?1 AND medium = 'push')";
        let Raised { topic, seq, burst, starts, ends, due, .. } = alert;
        let (subject, player) = (json::tag(&alert.subject), alert.stored_player());
        self.run(sql, params![room, subject, topic, player, seq, burst, starts.0, ends.0, due.0])
    }

    fn store_extras(&self, commit: &Commit) -> rusqlite::Result<()> {
        let room = commit.room.0;
        if let Some(state) = &commit.snapshot {
            self.run("REPLACE INTO snapshots VALUES ($1, $2, $3)", params![room, commit.to.0 as i64, state])?;
        }
        if let Some(title) = &commit.title {
            self.run("UPDATE rooms SET title = $1 WHERE num = $2", params![title, room])?;
        }
        if let Some(listing) = &commit.listing {
            let sql = "UPDATE listings SET code = $1, seated = $2, seats = $3, changed_at = $4 WHERE room = $5";
            let (seated, seats) = vacancy(listing);
            self.run(sql, params![listing.code, seated, seats, commit.at.0, room])?;
        }
        if let Some(placings) = &commit.placings {
            let sql = "UPDATE contests SET placings = $1, changed_at = $2 WHERE room = $3 AND placings IS NULL";
            self.run(sql, params![placings, commit.at.0, room])?;
        }
        for (player, prompt) in &commit.seats {
            let sql = "INSERT INTO seats (player, room, joined_at, prompt, prompt_by) VALUES ($1, $2, $3, $4, $5)
                       ON CONFLICT DO UPDATE SET prompt = excluded.prompt, prompt_by = excluded.prompt_by";
            let (text, by) = prompt.as_ref().map(|prompt| (&*prompt.text, prompt.by.map(|by| by.0))).unzip();
            self.run(sql, params![player.to_string(), room, commit.at.0, text, by.flatten()])?;
        }
        for (player, name) in &commit.tallies {
            let sql = "INSERT INTO tallies VALUES ($1, $2, $3, 1) ON CONFLICT DO UPDATE SET count = count + 1";
            self.run(sql, params![player.to_string(), commit.game, name])?;
        }
        if !commit.scores.is_empty() {
            let changes = commit.scores.len() as i64;
            let mut advance = self.tx.prepare_cached(ADVANCE_BOARD)?;
            let newest: i64 = advance.query_row(params![commit.board, changes], |row| row.get(0))?;
            let mut change = self.tx.prepare_cached(CHANGE_SCORE)?;
            for (score, version) in commit.scores.iter().zip(newest - changes + 1..) {
                change.execute(params![commit.board, score.entrant, score.name, score.score, version, score.adds])?;
            }
        }
        Ok(())
    }

    fn run(&self, sql: &str, params: &[&dyn rusqlite::ToSql]) -> rusqlite::Result<()> {
        self.tx.prepare_cached(sql)?.execute(params).map(drop)
    }
}
