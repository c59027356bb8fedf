//! Background jobs that tell rooms when a commit was missed, when to count their watchers again, or that a player's name has changed.

use std::{collections::HashSet, sync::Arc, time::Duration};

use futures_util::future::join_all;
use parlour_games::Notice;
use parlour_protocol::{PlayerId, RoomId};

use super::{Command, Message, Room, Rooms};
use crate::{
    cluster::Cluster,
    store::{Stored, StoredAccount},
};

const AUDITED_AT_ONCE: usize = 5_000;
/// A recount is spread out, so that it fills neither the queue to Redis nor the processor.
const RECOUNTED_AT_ONCE: usize = 500;
const RECOUNT_PAUSE: Duration = Duration::from_millis(100);

impl Rooms {
    /// Compares the loaded rooms with their stored heads, since pub/sub loses messages and a commit that seemed to fail
    /// may land later.
    pub async fn audit(&self) -> Stored<()> {
        for rooms in self.directory.positions().chunks(AUDITED_AT_ONCE) {
            let known: Vec<_> = rooms.iter().map(|&(_, num, seq)| (num, seq)).collect();
            let behind: HashSet<_> = self.deps.store.read().await?.rooms_past(&known).await?.into_iter().collect();
            for &(id, num, seq) in rooms {
                // A busy room has moved on by itself since it was listed.
                if behind.contains(&num) && self.directory.seq_of(id) == Some(seq) {
                    self.send_if_loaded(id, Message::Verify);
                }
            }
        }
        Ok(())
    }

    /// Has every loaded room count its watchers on other nodes again, whenever it may have missed a report.
    pub async fn keep_recounting(self, cluster: Arc<Cluster>) {
        loop {
            cluster.may_have_missed_messages().await;
            for ids in self.directory.ids().chunks(RECOUNTED_AT_ONCE) {
                ids.iter().for_each(|id| self.send_if_loaded(*id, Message::Recount));
                self.deps.clock.sleep(RECOUNT_PAUSE).await;
            }
        }
    }

    /// Tells rooms of players' new names. Each seat is marked stale together with the change, so none is missed after a
    /// crash.
    pub async fn spread_names(&self) -> Stored<()> {
        let store = &self.deps.store;
        loop {
            let seats = store.read().await?.stale_seats().await?;
            let mut results = Vec::new();
            for &(player, room, _) in &seats {
                let account = store.read().await?.account(player).await?;
                if account.as_ref().is_some_and(StoredAccount::is_deleted) {
                    self.forget_address(room, player).await?;
                }
                let notice = account.map(|account| match account.is_deleted() {
                    true => Notice::Deleted { player, name: account.public.name },
                    false => Notice::Renamed(account.player()),
                });
                results.push(self.execute(room, notice.map_or(Command::Tick, Command::Notice)));
            }
            let results = join_all(results).await;
            let told =
                seats.iter().zip(results).filter(|(_, result)| !result.as_ref().is_err_and(|no| no.is_temporary()));
            let told: Vec<_> = told.map(|(seat, _)| *seat).collect();
            if told.is_empty() {
                return Ok(());
            }
            let mut tx = store.write().await?;
            for (player, room, stale) in told {
                tx.mark_seat_fresh(player, room, stale).await?;
            }
            tx.commit().await?;
        }
    }

    /// Removes the address of the member that a deleted account played as, even if an organiser gave it.
    async fn forget_address(&self, id: RoomId, player: PlayerId) -> Stored<()> {
        let mut db = self.deps.store.read().await?;
        if !db.has_addresses(id).await? {
            return Ok(());
        }
        let room = Room::peek(&mut db, &self.deps.games, &self.deps.tasks, id).await?;
        drop(db);
        let member = room.and_then(|room| Some((room.num, room.ask("`member`", |room| room.rules.member(player))??)));
        let Some((room, member)) = member else { return Ok(()) };
        let mut tx = self.deps.store.write().await?;
        tx.remove_address(room, member).await?;
        tx.commit().await
    }
}
