//! Brings rooms up to date with their sources. Every node does this, and a lease lets one at a time work on a source, so
//! that no room is given an older file after a newer one.

use std::{collections::HashSet, time::Duration};

use futures_util::{StreamExt, stream};
use parlour_games::{FeedNews, Feeding, Notice};
use parlour_protocol::{
    Refusal, RoomId, Timestamp,
    import::latest::{Matches, Options},
    reach::Attempt,
};

use super::{Feeds, Occasion, Source, fetching::Fetched, source};
use crate::{
    rooms::Command,
    store::{Progress, Stored, StoredFeed},
};

const SOURCES_AT_ONCE: usize = 8;
/// A source's lease covers one request, or one room's merge. If its holder dies, another node takes over after this long.
const LEASE: Duration = Duration::from_secs(30);
const AT_LEAST_EVERY: Duration = Duration::from_hours(6);
const AFTER_A_FAILURE: Duration = Duration::from_mins(5);
const WHILE_BUSY: Duration = Duration::from_secs(5);
/// An organiser is told once this many scheduled fetches in a row have failed.
const FAILURES_TOLD: u32 = 2;
const WARNINGS_KEPT: usize = 20;

/// The file as it was last read, and with which options. Rooms mostly read a source alike.
type Reading = Option<(Options, Result<Matches, Refusal>)>;

impl Feeds {
    pub async fn follow_due(&self) -> Stored<()> {
        let (mut due, mut sources) = (self.store.read().await?.feeds_due(self.clock.now()).await?, HashSet::new());
        due.retain(|feed| feed.spec.is_none() || sources.insert(feed.source.clone()));
        let each = stream::iter(due).map(|feed| self.follow(feed));
        each.buffer_unordered(SOURCES_AT_ONCE).collect::<Vec<_>>().await.into_iter().collect()
    }

    async fn follow(&self, feed: StoredFeed) -> Stored<()> {
        let Some(spec) = &feed.spec else {
            // A room that cannot be told has a fault, or has gone.
            if !self.tell(feed.id, FeedNews::Stopped).await.is_err_and(|refusal| refusal.is_temporary()) {
                let mut tx = self.store.write().await?;
                tx.remove_feed(feed.room).await?;
                tx.commit().await?;
            }
            return Ok(());
        };
        if self.update(&feed.source, self.source(spec), Occasion::Schedule).await?.is_none() {
            let mut tx = self.store.write().await?;
            tx.postpone_feeds(&feed.source, self.clock.now() + WHILE_BUSY).await?;
            tx.commit().await?;
        }
        Ok(())
    }

    /// Fetches a source, and gives it to each room that follows it. None if it must wait its turn.
    pub(super) async fn update(
        &self,
        id: &str,
        source: Result<Source, Refusal>,
        occasion: Occasion,
    ) -> Stored<Option<Fetched>> {
        let (mut tx, now) = (self.store.write().await?, self.clock.now());
        if !tx.lease_source(id, now, now + LEASE).await? {
            return Ok(None);
        }
        tx.commit().await?;
        let updated = self.update_leased(id, source, occasion).await;
        let mut tx = self.store.write().await?;
        tx.keep_source_until(id, self.clock.now()).await?;
        tx.commit().await?;
        updated
    }

    async fn update_leased(
        &self,
        id: &str,
        source: Result<Source, Refusal>,
        occasion: Occasion,
    ) -> Stored<Option<Fetched>> {
        let mut feeds = self.store.read().await?.feeds_from(id).await?;
        // Another node may have got there first.
        if occasion == Occasion::Schedule && feeds.iter().all(|feed| feed.progress.due > self.clock.now()) {
            return Ok(Some(Fetched::default()));
        }
        let credit = source.as_ref().ok().and_then(|source| source.service).map(|service| service.credit);
        let fetched = match source {
            Ok(source) => self.fetch(&source).await?,
            // The operator has taken away a key, or the permission for an address.
            Err(refusal) => Some(Fetched::failed(refusal.message)),
        };
        let (Some(fetched), mut reading) = (fetched, None) else { return Ok(None) };
        feeds.sort_by_key(|feed| Occasion::Room(feed.id) != occasion);
        for feed in feeds {
            let served = self.serve(&feed, &fetched, credit, Occasion::Room(feed.id) == occasion, &mut reading).await;
            let now = self.clock.now();
            let retry = |refusal: Refusal| now + if refusal.is_temporary() { WHILE_BUSY } else { AT_LEAST_EVERY };
            let progress = served.unwrap_or_else(|refusal| Progress { due: retry(refusal), ..feed.progress.clone() });
            let mut tx = self.store.write().await?;
            tx.note_progress(&feed, &progress).await?;
            tx.keep_source_until(id, now + LEASE).await?;
            tx.commit().await?;
        }
        Ok(Some(fetched))
    }

    async fn serve(
        &self,
        feed: &StoredFeed,
        fetched: &Fetched,
        credit: Option<&str>,
        was_asked: bool,
        reading: &mut Reading,
    ) -> Result<Progress, Refusal> {
        let (mut progress, now) = (feed.progress.clone(), self.clock.now());
        if progress.merged.is_none() {
            self.tell(feed.id, FeedNews::Started { credit: credit.map(str::to_owned) }).await?;
        }
        let mut failure = fetched.failure.clone();
        if failure.is_none() && (was_asked || progress.merged.as_ref() != Some(&fetched.digest)) {
            let options = source::options(&feed.spec.clone().unwrap_or_default(), self.wishes(feed.id).await?.zone);
            let (_, read) = match reading.take().filter(|(read_with, _)| *read_with == options) {
                Some(same) => reading.insert(same),
                None => reading.insert((options.clone(), self.read(&feed.source, options).await)),
            };
            match read {
                Ok(file) => {
                    progress.report.warnings = file.warnings.iter().take(WARNINGS_KEPT).cloned().collect();
                    self.tell(feed.id, FeedNews::Read(Box::new(file.clone()))).await?;
                }
                Err(refusal) if refusal.is_temporary() => return Err(refusal.clone()),
                Err(refusal) => failure = Some(refusal.message.clone()),
            }
        }

        progress.failures = if failure.is_some() { progress.failures.saturating_add(1) } else { 0 };
        progress.merged = Some(if failure.is_some() { String::new() } else { fetched.digest.clone() });
        if failure.is_some() && (was_asked || progress.failures >= FAILURES_TOLD) {
            self.tell(feed.id, FeedNews::Failed).await?;
        }
        let wishes = self.wishes(feed.id).await?;
        progress.due = next_fetch(now, progress.failures, wishes.next).max(fetched.rests_until.unwrap_or(now));
        let trouble = failure.or(wishes.trouble);
        progress.report.last =
            Some(Attempt::new(now, trouble.is_none(), trouble.unwrap_or_else(|| "It is up to date.".into())));
        Ok(progress)
    }

    pub(super) async fn wishes(&self, room: RoomId) -> Result<Feeding, Refusal> {
        let now = self.clock.now();
        let wishes = self.rooms.inspect(room, move |room| room.rules.feeding(now)).await?;
        wishes.ok_or_else(|| Refusal::bad_request("This game takes no results feed."))
    }

    pub(super) async fn tell(&self, room: RoomId, news: FeedNews) -> Result<(), Refusal> {
        self.rooms.execute(room, Command::Notice(Notice::Feed(news))).await.map(drop)
    }
}

fn next_fetch(now: Timestamp, failures: u32, wished: Option<Timestamp>) -> Timestamp {
    let wait = match failures.checked_sub(1) {
        Some(earlier) => AFTER_A_FAILURE * 2_u32.pow(earlier.min(10)),
        None => wished.map_or(AT_LEAST_EVERY, |wished| wished.since(now).max(Duration::from_mins(1))),
    };
    now + wait.min(AT_LEAST_EVERY)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_feed_is_fetched_when_its_room_wishes_and_less_often_while_it_fails() {
        let minutes = |failures, wished: Option<i64>| {
            next_fetch(Timestamp(0), failures, wished.map(|it| Timestamp(it * 60_000))).0 / 60_000
        };
        assert_eq!(
            [minutes(0, None), minutes(0, Some(5)), minutes(0, Some(-9)), minutes(0, Some(999))],
            [360, 5, 1, 360]
        );
        assert_eq!([1, 2, 3, 8, u32::MAX].map(|failures| minutes(failures, Some(5))), [5, 10, 20, 360, 360]);
    }
}
