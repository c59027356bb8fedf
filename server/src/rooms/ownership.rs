//! The actor's part in a cluster. Every node that has a room loaded keeps a replica of it; one owns it, and the others
//! forward their orders there and follow its commits.
//!
//! Leases only say where to send an order. Safety comes from SQL: a claim raises the room's epoch, a commit is fenced
//! on it, and an answer that needed no commit is checked against the stored head.

use parlour_protocol::{Refusal, Seq};

use super::{Asker, News, Order, Verdict, actor::Actor, no_such_room};
use crate::{
    cluster::NodeId,
    sabotage::{self, Safeguard},
    store::{Commit, Record},
};

/// A replica further behind than this loads the snapshot instead of the events.
const CATCH_UP_EVENTS: u64 = 256;
/// Larger commits are announced without their events, which replicas then read from SQL.
const NEWS_BYTES: usize = 256 << 10;

pub(super) enum Role {
    Owner,
    Follower(NodeId),
}

fn moving() -> Refusal {
    Refusal::unavailable("The room is moving to another server. Please try again.")
}

impl Actor {
    /// Finds the room's owner, and becomes it if there is none.
    pub async fn role(&mut self) -> Result<Role, Refusal> {
        let Some(cluster) = &self.node.cluster else { return Ok(Role::Owner) };
        if self.claimed_in.is_some() && sabotage::removed(Safeguard::Fencing) {
            return Ok(Role::Owner);
        }
        let term = cluster.term()?;
        if self.claimed_in == Some(term) { Ok(Role::Owner) } else { Box::pin(self.seek_owner(term)).await }
    }

    async fn seek_owner(&mut self, term: u64) -> Result<Role, Refusal> {
        self.claimed_in = None;
        if let Some(cluster) = &self.node.cluster
            && let Some(owner) = cluster.lease(self.id).await?
        {
            // The owner is about to move the room on.
            self.confirmed = false;
            return Ok(Role::Follower(owner));
        }
        self.claim().await.inspect_err(|_| self.give_up_claim())?;
        self.claimed_in = Some(term);
        Ok(Role::Owner)
    }

    async fn claim(&mut self) -> Result<(), Refusal> {
        let num = self.room.as_ref().ok_or_else(moving)?.num;
        let head = self.node.store.read().await?.claim_room(num).await?;
        let epoch = self.catch_up(head).await?;
        self.room.as_mut().ok_or_else(moving)?.epoch = epoch;
        Ok(())
    }

    /// Lets another node take the room, as it may be better placed to store it.
    pub fn give_up_claim(&mut self) {
        self.claimed_in = None;
        if let Some(cluster) = &self.node.cluster {
            cluster.release(self.id);
        }
    }

    pub fn leave_cluster(&self) {
        if let Some(cluster) = &self.node.cluster {
            cluster.release(self.id);
            cluster.stop_listening_to(self.id);
        }
    }

    /// Brings the room up to the stored head. Returns whether it was there already, under the same owner.
    pub async fn confirm(&mut self) -> Result<bool, Refusal> {
        let Some((num, known)) = self.room.as_ref().map(|room| (room.num, (room.epoch, room.seq))) else {
            return Err(moving());
        };
        let head = self.node.store.read().await?.head(num).await?;
        if head != Some(known) {
            self.claimed_in = None;
        }
        self.catch_up(head).await?;
        Ok(head == Some(known))
    }

    /// Returns the head's epoch.
    async fn catch_up(&mut self, head: Option<(i64, Seq)>) -> Result<i64, Refusal> {
        let mut room = self.room.take().ok_or_else(moving)?;
        let (epoch, seq) = head.ok_or_else(no_such_room)?;
        match seq.0.checked_sub(room.seq.0) {
            Some(0) => {}
            Some(behind) if behind <= CATCH_UP_EVENTS && room.kind.keeps_history => {
                let records = self.node.store.read().await?.events(room.num, room.seq, seq).await?;
                room.replay(&records, seq)?;
            }
            _ => return self.load().await.map(|()| epoch),
        }
        (self.room, self.confirmed) = (Some(room), true);
        Ok(epoch)
    }

    /// A refusal or a repeat passes no fence, so a replaced owner could give it from an old state.
    pub async fn vouch_for_verdicts(&mut self) -> Result<(), Refusal> {
        let needless = self.node.cluster.is_none() || self.confirmed || sabotage::removed(Safeguard::Fencing);
        if needless || self.confirm().await? { Ok(()) } else { Err(moving()) }
    }

    /// Tells other nodes and the boards of a commit that is now stored.
    pub fn announce(&self, commit: &Commit) {
        if !commit.scores.is_empty() {
            self.node.board_changed(&commit.board);
        }
        if let Some(cluster) = &self.node.cluster {
            let small = commit.records.iter().map(|record| record.event.len()).sum::<usize>() <= NEWS_BYTES;
            let records = if small { commit.records.clone() } else { Vec::new() };
            cluster.tell_room(self.id, &News::Stored { from: commit.from, to: commit.to, records });
        }
    }

    /// Applies another node's commit. Returns false where something is missing, which must then be read from SQL.
    pub fn follow(&mut self, from: Seq, to: Seq, records: &[Record]) -> bool {
        if self.seq().is_none_or(|seq| seq >= to) {
            return true;
        }
        self.claimed_in = None;
        if self.seq() != Some(from) || records.is_empty() {
            return false;
        }
        self.room = self.room.take().and_then(|mut room| room.replay(records, to).ok().map(|()| room));
        true
    }

    /// Has the owner judge this node's own orders. A peer's are refused, so that none goes round in a circle.
    pub async fn forward(&self, owner: NodeId, orders: &[Order], askers: &[Asker]) -> Vec<Verdict> {
        let is_own = |asker: &Asker| !matches!(asker, Asker::Peer(_));
        let own: Vec<_> =
            orders.iter().zip(askers).filter(|(_, asker)| is_own(asker)).map(|(order, _)| order).collect();
        let answers = match &self.node.cluster {
            Some(cluster) if !own.is_empty() => cluster.forward(owner, self.id, &own).await.unwrap_or_default(),
            _ => Vec::new(),
        };
        let mut answers = answers.into_iter();
        askers
            .iter()
            .map(|asker| is_own(asker).then(|| answers.next()).flatten().unwrap_or_else(|| Err(moving())))
            .collect()
    }
}
