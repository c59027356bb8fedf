//! Makes a room from what is stored of it.

use std::sync::Arc;

use parlour_protocol::RoomId;

use super::{Room, weight};
use crate::{
    Games,
    games::{Fault, Kind},
    store::{Conn, Record, Stored, StoredRoom},
    world::Tasks,
};

impl Room {
    /// The room at its head. `records` are its events since its snapshot.
    pub async fn load(stored: StoredRoom, kind: Arc<Kind>, records: Vec<Record>, tasks: &Tasks) -> Result<Self, Fault> {
        let bytes = stored.snapshot.len() + records.iter().map(Record::bytes).sum::<usize>();
        let load = async move {
            let head = stored.row.seq;
            let mut room = Self::restore(stored, kind)?;
            room.replay(&records, head).map(|()| room)
        };
        tasks.offload_if(bytes >= weight::HEAVY, load).await
    }

    /// Loads a room without an actor, for jobs that look at many rooms and must not fill the node with them. None if it has
    /// gone, has a fault, or is of a game that this server lacks.
    pub async fn peek(db: &mut Conn, games: &Games, tasks: &Tasks, id: RoomId) -> Stored<Option<Self>> {
        let Some(stored) = db.stored_room(id).await? else { return Ok(None) };
        let Ok(kind) = games.named(&stored.row.game) else { return Ok(None) };
        let records = db.events(stored.row.num, stored.snapshot_seq, stored.row.seq).await?;
        Ok(Self::load(stored, kind, records, tasks).await.ok())
    }
}
