//! Pushes a board to its followers on this node: soon after what each one sees has changed, at most ten times a second.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use parlour_protocol::{PlayerId, Refusal, code, limits::BOARD_TOP, push::Standing};

use super::{
    Boards, LoadedBoard,
    index::{Reading, Window},
};
use crate::{
    json,
    socket::{MANY_SOCKETS, Outbox, SocketId},
    store::entrant,
};

const LEAST_PAUSE: Duration = Duration::from_millis(100);
/// The signal of a change may be lost, so a followed board also polls its stored version.
const POLL_EVERY: Duration = Duration::from_secs(1);
const UNLOAD_AFTER: Duration = Duration::from_secs(120);
const FOLLOWERS_AT_ONCE: usize = 250;

#[derive(Clone)]
pub(crate) struct Follower {
    outbox: Arc<Outbox>,
    player: PlayerId,
    top: u32,
    around: u32,
    /// Tells this `follow` from a later one by the same socket.
    serial: u64,
    told: Option<Told>,
}

/// What a follower was last sent.
#[derive(Clone, PartialEq)]
struct Told {
    version: i64,
    entrant: Option<String>,
    frame_hash: u64,
}

impl Follower {
    pub fn new(outbox: Arc<Outbox>, player: PlayerId, top: u32, around: u32) -> Self {
        static NEXT_SERIAL: AtomicU64 = AtomicU64::new(0);
        Self { outbox, player, top, around, serial: NEXT_SERIAL.fetch_add(1, Relaxed), told: None }
    }

    pub fn socket(&self) -> SocketId {
        self.outbox.id()
    }
}

/// Runs until the board is unloaded.
pub(super) async fn serve(boards: Arc<Boards>, board: Arc<LoadedBoard>) {
    let mut settled_at = None;
    loop {
        let signalled = boards.clock.timeout(POLL_EVERY, board.changed.notified()).await.is_some();
        if !board.followers.lock().is_empty() {
            *board.wanted_at.lock() = boards.clock.instant();
            settled_at = refresh(&boards, &board, settled_at.filter(|_| !signalled)).await.ok();
            boards.clock.sleep(LEAST_PAUSE).await;
            continue;
        }
        let mut loaded = boards.loaded.lock();
        if boards.clock.elapsed(*board.wanted_at.lock()) > UNLOAD_AFTER {
            loaded.remove(&board.name);
            boards.signals.stop_listening(&board.name);
            return;
        }
    }
}

/// Returns the version that every follower has now been told. If that is still `settled_at`, there is nothing to do.
async fn refresh(boards: &Boards, board: &Arc<LoadedBoard>, settled_at: Option<i64>) -> Result<i64, Refusal> {
    // SQL is asked first, so that an idle board costs Redis nothing.
    if let Some(version) = settled_at
        && boards.store.read().await?.board_version(&board.name).await? == version
    {
        return Ok(version);
    }
    let version = board.ranking.lock().await.catch_up(&boards.store).await?;
    let followers: Vec<_> = board.followers.lock().values().cloned().collect();
    let entrants = entrants(boards, board, followers.iter().map(|follower| follower.player).collect()).await?;
    let mut behind: Vec<_> = followers.into_iter().zip(entrants).collect();
    behind.retain(|(follower, entrant)| {
        follower.told.as_ref().is_none_or(|told| told.version != version || told.entrant != *entrant)
    });
    boards.tasks.offload_if(behind.len() >= MANY_SOCKETS, tell_all(Arc::clone(board), behind, version)).await?;
    Ok(version)
}

/// Each follower comes with who they are on the board.
async fn tell_all(
    board: Arc<LoadedBoard>,
    behind: Vec<(Follower, Option<String>)>,
    version: i64,
) -> Result<(), Refusal> {
    for some in behind.chunks(FOLLOWERS_AT_ONCE) {
        let count = some.iter().map(|(follower, _)| follower.top).max().unwrap_or(BOARD_TOP);
        let own = some.iter().filter_map(|(follower, entrant)| {
            Some(Window::Around { entrant: entrant.clone()?, reach: follower.around })
        });
        let windows: Vec<_> = [Window::From { offset: 0, count }].into_iter().chain(own).collect();
        let Reading { total, windows, .. } = board.ranking.lock().await.read(version, &windows).await?;
        let mut windows = windows.into_iter();
        let mut frames = Frames {
            board: json::text(&board.name),
            total,
            leaders: windows.next().unwrap_or_default(),
            tops: HashMap::new(),
        };
        for (follower, entrant) in some {
            let around = entrant.as_ref().and_then(|_| windows.next()).unwrap_or_default();
            tell(&board, follower, frames.frame(follower.top, &around, entrant.as_deref()), version, entrant.clone());
        }
    }
    Ok(())
}

/// Who each player is on the board.
async fn entrants(
    boards: &Boards,
    board: &LoadedBoard,
    players: Vec<PlayerId>,
) -> Result<Vec<Option<String>>, Refusal> {
    let Some(room) = board.room else { return Ok(players.iter().map(|id| Some(id.to_string())).collect()) };
    let count = players.len();
    let members = match boards
        .rooms
        .read(room, None, move |room| players.iter().map(|id| room.rules.member(*id)).collect())
        .await
    {
        // The room has been removed, and its followers are still to see the board emptied.
        Err(refusal) if refusal.code == code::NO_SUCH_ROOM => vec![None; count],
        members => members?,
    };
    Ok(members.into_iter().map(|member| member.map(entrant::member)).collect())
}

fn tell(board: &LoadedBoard, follower: &Follower, frame: String, version: i64, entrant: Option<String>) {
    let frame_hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&frame);
    let mut followers = board.followers.lock();
    let Some(current) = followers.get_mut(&follower.socket()).filter(|current| current.serial == follower.serial)
    else {
        return;
    };
    if current.told.replace(Told { version, entrant, frame_hash }).is_none_or(|before| before.frame_hash != frame_hash)
    {
        follower.outbox.offer_board(&board.name, frame);
        drop(followers);
        follower.outbox.flush();
    }
}

/// Writes `board` messages, encoding each length of the top only once.
struct Frames {
    board: String,
    total: u64,
    leaders: Vec<Standing>,
    tops: HashMap<u32, String>,
}

impl Frames {
    fn frame(&mut self, top: u32, around: &[Standing], entrant: Option<&str>) -> String {
        let Self { board, total, leaders, tops } = self;
        let top = tops.entry(top).or_insert_with(|| json::text(&&leaders[..leaders.len().min(top as usize)]));
        let you =
            json::text(&entrant.and_then(|entrant| around.iter().find(|standing| entrant::is_of(standing, entrant))));
        let around = json::text(&around);
        format!(r#"{{"type":"board","board":{board},"total":{total},"top":{top},"around":{around},"you":{you}}}"#)
    }
}
