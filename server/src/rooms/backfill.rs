//! Works out the prompts of rooms that have none stored: those of an earlier release, and those from a backup.

use std::time::Duration;

use tokio::sync::Mutex;

use super::Room;
use crate::{
    Games,
    store::{RoomNum, Store, Stored},
    world::Tasks,
};

/// Each step takes one page of rooms, so that it does not crowd out play.
pub(crate) const BACKFILL_EVERY: Duration = Duration::from_millis(500);

pub(crate) struct Backfill {
    store: Store,
    games: Games,
    tasks: Tasks,
    /// None once every room has been seen to.
    pass: Mutex<Option<Pass>>,
}

#[derive(Default)]
struct Pass {
    after: RoomNum,
    /// A room moved on between being read and being written, so another pass must follow.
    missed: bool,
}

impl Backfill {
    pub fn new(store: Store, games: Games, tasks: Tasks) -> Self {
        Self { store, games, tasks, pass: Some(Pass::default()).into() }
    }

    pub async fn step(&self) -> Stored<()> {
        let mut guard = self.pass.lock().await;
        let Some(pass) = guard.as_mut() else { return Ok(()) };
        let mut db = self.store.read().await?;
        let rooms = db.rooms_without_prompts(pass.after).await?;
        let Some(&(last, _)) = rooms.last() else {
            *guard = pass.missed.then(Pass::default);
            return Ok(());
        };
        let mut found = Vec::new();
        for (_, id) in rooms {
            let room = Room::peek(&mut db, &self.games, &self.tasks, id).await?;
            found.extend(room.and_then(|room| room.ask("`prompter`", |room| (room.num, room.seq, room.prompts()))));
        }
        drop(db);
        for (room, seq, (in_head, seats)) in found {
            let mut tx = self.store.write().await?;
            pass.missed |= !tx.set_prompts(room, seq, &in_head, &seats).await?;
            tx.commit().await?;
        }
        pass.after = last;
        Ok(())
    }
}
