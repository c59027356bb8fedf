//! Results feeds: files on the web that rooms follow. The server fetches and imports them, and each room's game decides
//! what to take. A method that takes a manager's [`Standing`] relies on its caller to have checked that.

mod catalogue;
mod fetching;
mod following;
mod source;

use std::{sync::Arc, time::Duration};

use fetching::Fetched;
use parlour_games::FeedNews;
use parlour_protocol::{
    PlayerId, Refusal, RoomId, code,
    feed::{Competitions, Feed, NewFeed, code::BAD_SOURCE},
    import::latest::Matches,
};
use source::Source;
use tokio::sync::oneshot;

use crate::{
    limits::Limits,
    outbound::Outbound,
    rooms::{Rooms, Standing, interrupted},
    settings::LiveSettings,
    store::{Store, Stored, StoredFeed},
    world::{Clock, Tasks},
};

pub(crate) const POLL_EVERY: Duration = Duration::from_secs(2);
/// A file that was fetched to set up a room is kept this long, for the room to follow.
pub(crate) const UNUSED_KEPT: Duration = Duration::from_mins(10);
/// How long a request waits for another that is fetching the same source, or for its service's next turn.
const PATIENCE: Duration = Duration::from_secs(15);
const ASK_AGAIN_AFTER: Duration = Duration::from_millis(100);

pub(crate) struct Feeds {
    pub store: Store,
    pub rooms: Rooms,
    pub outbound: Arc<dyn Outbound>,
    pub settings: LiveSettings,
    pub limits: Arc<Limits>,
    pub clock: Clock,
    pub tasks: Tasks,
}

/// Who is waiting for a fetch.
#[derive(Clone, Copy, PartialEq)]
enum Occasion {
    Schedule,
    /// Somebody who is about to open a room.
    Preview,
    /// A manager of this room. The file is merged even if it has not changed, and the room hears of a failure at once.
    Room(RoomId),
}

impl Feeds {
    pub fn competitions(&self) -> Competitions {
        let mut all = Competitions::default();
        all.competitions = catalogue::competitions(&self.settings.current(), self.clock.now());
        all
    }

    /// Fetches and imports a source that no room need follow yet.
    pub async fn import(self: &Arc<Self>, spec: NewFeed) -> Result<Matches, Refusal> {
        source::check_options(&spec)?;
        let id = self.source(&spec)?.id;
        match self.update_now(id.clone(), spec.clone(), Occasion::Preview).await?.failure {
            Some(why) => Err(Refusal::new(BAD_SOURCE, why)),
            None => self.read(&id, source::options(&spec, None)).await,
        }
    }

    pub async fn set(self: &Arc<Self>, manager: &Standing, by: PlayerId, spec: NewFeed) -> Result<Feed, Refusal> {
        self.wishes(manager.id).await?;
        source::check_options(&spec)?;
        let (id, mut tx) = (self.source(&spec)?.id, self.store.write().await?);
        // It falls due only if this request fails to fetch it.
        tx.set_feed(manager.room, by, &id, &spec, self.clock.now() + PATIENCE).await?;
        tx.commit().await?;
        match self.refresh(manager).await {
            Err(refusal) if refusal.is_temporary() => self.get(manager).await,
            refreshed => refreshed,
        }
    }

    pub async fn refresh(self: &Arc<Self>, manager: &Standing) -> Result<Feed, Refusal> {
        let (feed, spec) = self.stored(manager).await?;
        self.update_now(feed.source, spec, Occasion::Room(manager.id)).await?;
        self.get(manager).await
    }

    pub async fn get(&self, manager: &Standing) -> Result<Feed, Refusal> {
        let ((StoredFeed { progress, .. }, spec), mut feed) = (self.stored(manager).await?, Feed::default());
        if let Ok(source) = self.source(&spec) {
            (feed.host, feed.competition) = (source.url.host_str().unwrap_or_default().to_owned(), source.competition);
        }
        (feed.zone, feed.next_at) = (source::options(&spec, None).zone, progress.due);
        (feed.last, feed.warnings) = (progress.report.last, progress.report.warnings);
        Ok(feed)
    }

    pub async fn file(&self, manager: &Standing) -> Result<Matches, Refusal> {
        let (feed, spec) = self.stored(manager).await?;
        self.read(&feed.source, source::options(&spec, self.wishes(manager.id).await?.zone)).await
    }

    pub async fn remove(&self, manager: &Standing) -> Result<(), Refusal> {
        let mut tx = self.store.write().await?;
        tx.remove_feed(manager.room).await?;
        tx.commit().await?;
        self.tell(manager.id, FeedNews::Stopped).await
    }

    /// Gives a room that is run again the feed of the one before. It falls due at once.
    pub async fn copy(&self, from: &Standing, to: &Standing) -> Stored<()> {
        let mut tx = self.store.write().await?;
        tx.copy_feed(from.room, to.room).await?;
        tx.commit().await
    }

    pub async fn forget_unused(&self) -> Stored<()> {
        let mut tx = self.store.write().await?;
        tx.forget_sources(self.clock.now() - UNUSED_KEPT).await?;
        tx.commit().await
    }

    async fn stored(&self, manager: &Standing) -> Result<(StoredFeed, NewFeed), Refusal> {
        let feed = self.store.read().await?.feed_of(manager.room).await?;
        let with_spec = feed.and_then(|feed| feed.spec.clone().map(|spec| (feed, spec)));
        with_spec.ok_or_else(|| Refusal::new(code::NOT_FOUND, "This room has no results feed."))
    }

    /// It runs in a task of its own, so that a caller who leaves does not leave the source leased.
    async fn update_now(self: &Arc<Self>, id: String, spec: NewFeed, occasion: Occasion) -> Result<Fetched, Refusal> {
        let (feeds, (tell, told)) = (Arc::clone(self), oneshot::channel());
        let update = async move {
            let started = feeds.clock.instant();
            while feeds.clock.elapsed(started) < PATIENCE {
                match feeds.update(&id, feeds.source(&spec), occasion).await? {
                    Some(fetched) => return Ok(fetched),
                    None => feeds.clock.sleep(ASK_AGAIN_AFTER).await,
                }
            }
            Err(Refusal::rate_limited("That source is busy. Please try again in a minute.", Duration::from_mins(1)))
        };
        self.tasks.spawn(async { _ = tell.send(update.await) });
        told.await.unwrap_or_else(|_| Err(interrupted()))
    }
}
