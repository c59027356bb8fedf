//! The games in JavaScript. They are kept in the database, and each node loads what its tables need.

use std::{sync::Arc, time::Duration};

use parlour_games::table::engine::Rulebook;
use parlour_protocol::library::{GameError, StoredGame};
use parlour_script::{Folder, SHIPPED, Script};
use tokio::sync::Mutex;

use crate::{
    Error, Games,
    games::{Kind, Scripted},
    store::{Change, Conn, Store, Stored},
    world::Clock,
};

pub(crate) const STORE_ERRORS_EVERY: Duration = Duration::from_secs(1);
pub(crate) const SWEEP_EVERY: Duration = Duration::from_mins(10);

#[derive(Clone)]
pub(crate) struct Library {
    store: Store,
    games: Games,
    clock: Clock,
    /// Held while games are loaded, so that an older list cannot overwrite a newer one, and many rooms do not each load
    /// the same files.
    loading: Arc<Mutex<()>>,
}

impl Library {
    pub fn new(store: Store, games: Games, clock: Clock) -> Self {
        Self { store, games, clock, loading: Arc::default() }
    }

    /// Stores the games that come with the program, where the database lacks them or has another program's copy.
    pub async fn store_shipped(&self) -> Result<(), Error> {
        if !self.games.has_shipped {
            return Ok(());
        }
        let stored = self.store.read().await?.games().await?;
        // A shipped game's folder is named for its kind. An author's game of that name takes its place.
        let is_wanted = |(kind, folder): &(&str, Folder)| {
            let known = stored.iter().find(|known| known.game.kind == *kind);
            known.is_none_or(|known| known.shipped && known.game.version != folder.version())
        };
        let changed = Folder::each_in(SHIPPED).into_iter().filter(is_wanted).map(|(_, folder)| Script::load(folder));
        let changed = changed.collect::<Result<Vec<_>, _>>().map_err(Error::from_cause)?;
        if changed.is_empty() {
            return Ok(());
        }
        let mut tx = self.store.write().await?;
        for script in &changed {
            tx.put_game(script, true, self.clock.now()).await?;
        }
        tx.record_change(Change::Games).await?;
        Ok(tx.commit().await?)
    }

    /// Loads the newest version of every game.
    pub async fn refresh(&self, db: &mut Conn) -> Stored<()> {
        let _loading = self.loading.lock().await;
        for StoredGame { game, removed, .. } in db.games().await? {
            if self.games.built_in().all(|kind| kind.name != game.kind) {
                let (_, scripted) = self.games.scripted(&game.kind);
                load(db, &scripted, &game.version).await?;
                scripted.set_newest(game.version, !removed);
            }
        }
        Ok(())
    }

    /// The game that a stored room is of. It may be newer than this node's last look at the change feed.
    pub async fn kind(&self, db: &mut Conn, name: &str) -> Stored<Option<Arc<Kind>>> {
        let is_ready = |kind: &Arc<Kind>| kind.scripted().is_none() || kind.rulebook().is_some();
        if !self.games.named(name).as_ref().is_ok_and(is_ready) {
            self.refresh(db).await?;
        }
        Ok(self.games.named(name).ok())
    }

    /// One version of a game's rules. A game in Rust has only one, whatever is asked for.
    pub async fn version(&self, kind: &Kind, version: &str) -> Stored<Option<Arc<dyn Rulebook>>> {
        let Some(scripted) = kind.scripted() else { return Ok(kind.rulebook()) };
        if let Some(loaded) = scripted.rulebook(Some(version)) {
            return Ok(Some(loaded));
        }
        let mut db = self.store.read().await?;
        let _loading = self.loading.lock().await;
        load(&mut db, scripted, version).await
    }

    /// Every game with its latest errors, from all nodes.
    pub async fn list(&self) -> Stored<Vec<StoredGame>> {
        let mut db = self.store.read().await?;
        let mut games = db.games().await?;
        for stored in &mut games {
            stored.errors = db.game_errors(&stored.game.kind).await?;
        }
        Ok(games)
    }

    /// Logs and stores the errors that this node has met since the last time.
    pub async fn store_errors(&self) -> Stored<()> {
        for scripted in self.games.all().iter().filter_map(|kind| kind.scripted()) {
            for ((version, cause), count) in scripted.errors.take() {
                tracing::warn!(game = scripted.name, version, cause, count, "a game's rules failed");
                let mut tx = self.store.write().await?;
                tx.count_game_error(scripted.name, &GameError::new(version, cause, count, self.clock.now())).await?;
                tx.commit().await?;
            }
        }
        Ok(())
    }

    pub fn sweep(&self) {
        self.games.all().iter().filter_map(|kind| kind.scripted()).for_each(|scripted| scripted.sweep());
    }
}

async fn load(db: &mut Conn, scripted: &Scripted, version: &str) -> Stored<Option<Arc<dyn Rulebook>>> {
    if let Some(loaded) = scripted.rulebook(Some(version)) {
        return Ok(Some(loaded));
    }
    Ok(db.game_version(scripted.name, version).await?.map(|script| scripted.keep(script)))
}
