//! Loads the rooms that will soon be due, each of which then sets its own timer. Every node does, so a deadline fires
//! whichever nodes are alive, and the fence lets it fire only once. The query also serves as the node's heartbeat.

use std::time::Duration;

use parking_lot::Mutex;
use parlour_protocol::Timestamp;

use super::{Message, Rooms, actor::IDLE};
use crate::{
    cluster::Broadcast,
    store::{RoomNum, Stored},
};

pub(crate) const LOAD_DUE_EVERY: Duration = Duration::from_millis(250);
/// Every room is loaded this long before it is due.
const LEAD: Duration = LOAD_DUE_EVERY.saturating_mul(2);
/// When many rooms are due, loading starts earlier by this much for each. One page is loaded in each interval, so a
/// crowd needs half of its lead.
const LEAD_PER_ROOM: Duration = Duration::from_micros(500);

/// A place in the order in which rooms fall due.
type Cursor = (Timestamp, RoomNum);
const FIRST: Cursor = (Timestamp(i64::MIN), RoomNum(0));

pub(crate) struct Deadlines {
    rooms: Rooms,
    /// The last room that was loaded early.
    crowd: Mutex<Cursor>,
}

impl Deadlines {
    pub fn new(rooms: Rooms) -> Self {
        Self { rooms, crowd: FIRST.into() }
    }

    pub async fn load_due(&self) -> Stored<()> {
        let now = self.rooms.deps.clock.now();
        // A room that is loaded more than `IDLE` ahead would unload again. On an idle node this is the only query.
        let (crowd, first) = self.rooms.deps.store.read().await?.count_due(now + IDLE).await?;
        if first.is_some_and(|due| due <= now + LEAD) {
            let mut after = FIRST;
            while let Some(last) = self.load_page(after, now + LEAD).await? {
                after = last;
            }
        }
        self.heartbeat();

        let lead = LEAD_PER_ROOM.saturating_mul(crowd).min(IDLE);
        if lead > LEAD {
            // The cursor lies beyond `IDLE` only if the clock has been put back.
            let reached = Some(*self.crowd.lock()).filter(|(due, _)| *due <= now + IDLE).unwrap_or(FIRST);
            let reached = self.load_page(reached, now + lead).await?.unwrap_or(reached);
            *self.crowd.lock() = reached;
        }
        Ok(())
    }

    /// Returns where the page ended, unless it was empty.
    async fn load_page(&self, after: Cursor, until: Timestamp) -> Stored<Option<Cursor>> {
        let deps = &self.rooms.deps;
        let (due, now) = (deps.store.read().await?.rooms_due(after, until).await?, deps.clock.now());
        for (_, id) in due.iter().filter(|(_, id)| !deps.faults.backs_off(*id, now)) {
            self.rooms.send(*id, Message::KeepLoaded);
        }
        Ok(due.last().map(|(cursor, _)| *cursor))
    }

    fn heartbeat(&self) {
        let deps = &self.rooms.deps;
        if let Some(cluster) = &deps.cluster {
            if cluster.term().is_err() {
                return;
            }
            cluster.broadcast(&Broadcast::Heartbeat);
        }
        deps.availability.heartbeat(deps.clock.now());
    }
}
