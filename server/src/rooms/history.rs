//! A room's public history: each stored event as its game tells it. The events themselves are never served.

use std::sync::Arc;

use parlour_protocol::{
    PlayerId, Refusal, RoomId, Seq,
    http::{History, HistoryEntry},
    limits::HISTORY_PAGE,
};
use serde_json::value::RawValue;

use super::{Dependencies, Room, Rooms};
use crate::{
    games::{Chronicler, Fault, Kind},
    store::{Record, RoomNum, Stored, StoredRoom},
};

const READ_AT_ONCE: u64 = 128;
/// A page also ends once it has gone through this many bytes of events, with or without an entry.
const PAGE_BYTES: usize = 1 << 20;

/// A page that the room has agreed to give, and that is yet to be read. Reading it does not hold the room up.
pub(crate) struct HistoryPage {
    deps: Arc<Dependencies>,
    id: RoomId,
    num: RoomNum,
    kind: Arc<Kind>,
    head: Seq,
    chronicle: Chronicler,
    all: bool,
}

impl Rooms {
    pub async fn history(&self, id: RoomId, viewer: Option<PlayerId>, all: bool) -> Result<HistoryPage, Refusal> {
        let deps = Arc::clone(&self.deps);
        let page = move |room: &Room| {
            let (kind, chronicle) = (Arc::clone(&room.kind), room.rules.chronicler(all));
            HistoryPage { deps, id, num: room.num, kind, head: room.seq, chronicle, all }
        };
        self.read(id, viewer, page).await
    }
}

impl HistoryPage {
    /// The page after `after`. Without it, the first, which starts with the room's opening. It is long work.
    pub async fn read(self, after: Option<Seq>) -> Result<History<Box<RawValue>>, Refusal> {
        let Self { deps, id, num, kind, head, chronicle, all } = self;
        let mut page = History { game: kind.name.to_owned(), entries: Vec::new(), next: None };
        let report = |fault| deps.report(id, num, kind.name, fault);
        if after.is_none() {
            let row = deps.store.read().await?.room(id).await?.ok_or_else(super::no_such_room)?;
            let (at, snapshot) = (row.created_at, deps.store.read().await?.opening(num).await?);
            let opened = Room::restore(StoredRoom { row, epoch: 0, snapshot_seq: Seq(0), snapshot }, Arc::clone(&kind));
            let opening =
                opened.and_then(|room| Fault::guard("`opening`", || room.rules.opening(all))).map_err(report)?;
            page.entries.extend(opening.map(|event| HistoryEntry { seq: Seq(0), at, event }));
        }

        let (mut read, mut bytes) = (after.unwrap_or_default(), 0);
        while kind.keeps_history && read < head {
            let until = head.min(Seq((read.0 / READ_AT_ONCE + 1) * READ_AT_ONCE));
            for record in events_within(&deps, num, (read, until), PAGE_BYTES - bytes).await? {
                if let Some(event) = chronicle(&record.event).map_err(report)? {
                    page.entries.push(HistoryEntry { seq: record.seq, at: record.at, event });
                }
                bytes += record.bytes();
                if page.entries.len() == HISTORY_PAGE || bytes >= PAGE_BYTES {
                    page.next = Some(record.seq).filter(|last| *last < head);
                    return Ok(page);
                }
            }
            read = until;
        }
        Ok(page)
    }
}

/// The events of a stretch of the log, up to the first that brings them to `most_bytes`.
async fn events_within(
    deps: &Dependencies,
    room: RoomNum,
    (after, until): (Seq, Seq),
    most_bytes: usize,
) -> Stored<Vec<Record>> {
    let (mut db, mut total) = (deps.store.read().await?, 0);
    let fills = |size: &usize| {
        total += size;
        total >= most_bytes
    };
    let last = db.event_sizes(room, after, until).await?.iter().position(fills);
    db.events(room, after, last.map_or(until, |last| Seq(after.0 + 1 + last as u64))).await
}
