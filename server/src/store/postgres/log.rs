//! The log on Postgres: a table keyed by room and `seq`, written by one fenced statement for the whole batch.

use std::{collections::HashSet, sync::Arc};

use super::KeptConnection;
use crate::{
    json,
    store::{
        Commit, Stored,
        backend::{Log, Pending},
        driver::in_time,
        listings::vacancy,
    },
};

/// The events of room `$1` after `$2`, up to and including `$3`.
pub(in crate::store) const READ_EVENTS: &str =
    "SELECT seq, at, event, receipt FROM events WHERE room = $1 AND seq > $2 AND seq <= $3 ORDER BY seq";

pub(in crate::store) const EVENT_SIZES: &str = "
    SELECT (octet_length(event) + coalesce(octet_length(receipt), 0))::bigint
    FROM events WHERE room = $1 AND seq > $2 AND seq <= $3 ORDER BY seq";

pub(in crate::store) const DELETE_EVENTS: &[&str] = &["DELETE FROM events WHERE room = $1"];

pub(super) struct PostgresLog {
    db: KeptConnection,
}

fn column<Row, T>(rows: &[Row], cell: impl Fn(&Row) -> T) -> Vec<T> {
    rows.iter().map(cell).collect()
}

/// Every commit's `parts`, each beside its commit.
fn parts_of<T>(batch: &[Arc<Commit>], parts: fn(&Commit) -> &[T]) -> Vec<(&Commit, &T)> {
    batch.iter().flat_map(|commit| parts(commit).iter().map(move |part| (&**commit, part))).collect()
}

impl Log for PostgresLog {
    fn store<'a>(&'a mut self, batch: &'a [Arc<Commit>]) -> Pending<'a, Vec<bool>> {
        Box::pin(self.run_statement(batch))
    }
}

impl PostgresLog {
    pub fn new(db: KeptConnection) -> Self {
        Self { db }
    }

    async fn run_statement(&mut self, batch: &[Arc<Commit>]) -> Stored<Vec<bool>> {
        let mut db = self.db.take().await?;
        let events = parts_of(batch, |commit| &commit.records);
        let seats = parts_of(batch, |commit| &commit.seats);
        let tallies = parts_of(batch, |commit| &commit.tallies);
        let scores = parts_of(batch, |commit| &commit.scores);
        let alerts = parts_of(batch, |commit| &commit.alerts);
        let listings = parts_of(batch, |commit| commit.listing.as_slice());
        let placings = parts_of(batch, |commit| commit.placings.as_slice());
        let query = sqlx::query_scalar(include_str!("commit.sql"))
            .bind(column(batch, |commit| commit.room.0))
            .bind(column(batch, |commit| commit.epoch))
            .bind(column(batch, |commit| commit.from.0 as i64))
            .bind(column(batch, |commit| commit.to.0 as i64))
            .bind(column(batch, |commit| commit.due.map(|due| due.0)))
            .bind(batch.iter().map(|commit| commit.snapshot.as_deref()).collect::<Vec<_>>())
            .bind(batch.iter().map(|commit| commit.title.as_deref()).collect::<Vec<_>>())
            .bind(column(&events, |(commit, _)| commit.room.0))
            .bind(column(&events, |(_, record)| record.seq.0 as i64))
            .bind(column(&events, |(_, record)| record.at.0))
            .bind(column(&events, |&(_, record)| record.event.as_str()))
            .bind(column(&events, |&(_, record)| record.receipt.as_deref()))
            .bind(column(&seats, |(commit, _)| commit.room.0))
            .bind(column(&seats, |(_, (player, _))| player.to_string()))
            .bind(column(&seats, |(commit, _)| commit.at.0))
            .bind(column(&tallies, |(commit, _)| commit.room.0))
            .bind(column(&tallies, |(_, (player, _))| player.to_string()))
            .bind(column(&tallies, |(commit, _)| commit.game))
            .bind(column(&tallies, |(_, (_, name))| *name))
            .bind(column(&scores, |(commit, _)| commit.room.0))
            .bind(column(&scores, |&(commit, _)| commit.board.as_str()))
            .bind(column(&scores, |&(_, change)| change.entrant.as_str()))
            .bind(column(&scores, |&(_, change)| change.name.as_deref()))
            .bind(column(&scores, |(_, change)| change.score))
            .bind(column(&scores, |(_, change)| change.adds))
            .bind(batch.iter().map(|commit| commit.prompts.as_deref()).collect::<Vec<_>>())
            .bind(column(&seats, |&(_, (_, prompt))| prompt.as_ref().map(|prompt| &*prompt.text)))
            .bind(column(&seats, |(_, (_, prompt))| Some(prompt.as_ref()?.by?.0)))
            .bind(column(&alerts, |(commit, _)| commit.room.0))
            .bind(column(&alerts, |(_, alert)| json::tag(&alert.subject)))
            .bind(column(&alerts, |&(_, alert)| alert.topic.as_str()))
            .bind(column(&alerts, |(_, alert)| alert.stored_player()))
            .bind(column(&alerts, |(_, alert)| alert.seq))
            .bind(column(&alerts, |(_, alert)| i64::from(alert.burst)))
            .bind(column(&alerts, |(_, alert)| alert.starts.0))
            .bind(column(&alerts, |(_, alert)| alert.due.0))
            .bind(column(&listings, |(commit, _)| commit.room.0))
            .bind(column(&listings, |&(_, listing)| listing.code.as_deref()))
            .bind(column(&listings, |(_, listing)| vacancy(listing).0))
            .bind(column(&listings, |(_, listing)| vacancy(listing).1))
            .bind(column(&listings, |(commit, _)| commit.at.0))
            .bind(column(&placings, |(commit, _)| commit.room.0))
            .bind(column(&placings, |&(_, placings)| placings.as_str()))
            .bind(column(&placings, |(commit, _)| commit.at.0));
        let won: HashSet<i64> = in_time(query.fetch_all(&mut db)).await?.into_iter().collect();
        self.db.put_back(db);
        Ok(column(batch, |commit| won.contains(&commit.room.0)))
    }
}
