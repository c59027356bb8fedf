//! Rooms: one actor for each that is loaded, and [`Rooms`], through which everything reaches them.
//!
//! A move goes from the [`mailbox`] to the [`actor`], is judged by the [`room`] and stored by [`execution`], and only
//! then answered and shown to the [`watchers`].

mod absences;
mod actor;
mod backfill;
mod countdown;
mod deadlines;
mod directory;
mod execution;
mod export;
mod faults;
mod history;
mod jobs;
mod judging;
mod loading;
mod mailbox;
mod message;
pub(crate) mod open;
mod outreach;
mod presence;
mod receipts;
mod removal;
mod replication;
mod rerun;
mod room;
mod standing;
mod state;
mod watchers;
mod watermark;
mod weight;

use std::sync::Arc;

pub(crate) use backfill::{BACKFILL_EVERY, Backfill};
pub(crate) use deadlines::{Deadlines, LOAD_DUE_EVERY};
use directory::Directory;
pub(crate) use faults::Faults;
use futures_util::future::join_all;
pub(crate) use message::{Command, CommandResult, Message, PeerUpdate, ReplyTo, Watch};
use parlour_protocol::{PlayerId, Refusal, RoomId, Seq, Timestamp, code, http::FaultyRoom, reach::PromptedRoom};
pub(crate) use removal::delete_room;
pub(crate) use room::Room;
pub(crate) use standing::Standing;
use tokio::sync::{Notify, oneshot};
pub(crate) use watermark::Watermark;

use crate::{
    Games,
    availability::Availability,
    board_signals::BoardSignals,
    cluster::Cluster,
    games::Fault,
    library::Library,
    limits::Limits,
    settings::LiveSettings,
    store::{RoomNum, Store, Stored, Writer},
    world::{Chance, Clock, Tasks},
};

/// Everything that a room may use.
pub(crate) struct Dependencies {
    pub games: Games,
    pub library: Library,
    pub store: Store,
    pub writer: Writer,
    pub settings: LiveSettings,
    pub cluster: Option<Arc<Cluster>>,
    pub limits: Arc<Limits>,
    pub availability: Arc<Availability>,
    pub boards: Arc<BoardSignals>,
    /// Notified when a round that may be rated has ended.
    pub round_ended: Arc<Notify>,
    pub faults: Faults,
    pub clock: Clock,
    pub chance: Chance,
    pub tasks: Tasks,
}

impl Dependencies {
    /// When the site's latest outage ended. During one, a shutdown included, it is the present time.
    fn available_since(&self) -> Timestamp {
        let now = self.clock.now();
        if self.tasks.stopping.is_cancelled() { now } else { self.availability.since(now) }
    }

    /// Reports a fault, and gives what a player is told of it.
    fn report(&self, id: RoomId, num: RoomNum, game: &str, fault: Fault) -> Refusal {
        self.faults.report(id, num, game, fault, self.clock.now());
        Fault::refusal()
    }
}

#[derive(Clone)]
pub(crate) struct Rooms {
    directory: Arc<Directory>,
    deps: Arc<Dependencies>,
}

pub(crate) fn no_such_room() -> Refusal {
    Refusal::new(code::NO_SUCH_ROOM, "There is no such room. Please check the link.")
}

pub(crate) fn parse_id(id: &str) -> Result<RoomId, Refusal> {
    id.parse().map_err(|_| no_such_room())
}

fn not_yours() -> Refusal {
    Refusal::forbidden("Only its owner may see this room or act in it.")
}

/// What a caller gets if the room dropped its message unanswered, as after a panic.
pub(crate) fn interrupted() -> Refusal {
    Refusal::unavailable("The room was interrupted. Please try again.")
}

impl Rooms {
    pub fn new(deps: Dependencies) -> Self {
        Self { directory: Arc::default(), deps: Arc::new(deps) }
    }

    pub fn count_loaded(&self) -> usize {
        self.directory.len()
    }

    /// The rooms in which this node has most lately met a fault.
    pub fn faulty(&self) -> Vec<FaultyRoom> {
        self.deps.faults.latest()
    }

    /// The room has been removed from the database.
    pub fn removed(&self, id: RoomId) {
        self.deps.faults.forget(id);
        self.send_if_loaded(id, Message::Verify);
    }

    /// Delivers a message to a room, loading it if need be. One caller's messages arrive in the order sent.
    pub fn send(&self, id: RoomId, message: Message) {
        self.directory.deliver(id, message, |mailbox| {
            self.deps.tasks.spawn(actor::run(Arc::clone(&self.deps), Arc::clone(&self.directory), id, mailbox));
        });
    }

    /// Delivers a message that only a loaded room cares about.
    pub fn send_if_loaded(&self, id: RoomId, message: Message) {
        self.directory.deliver_if_loaded(id, message);
    }

    /// Has every loaded room look at the settings again.
    pub fn settings_changed(&self) {
        self.directory.ids().into_iter().for_each(|id| self.send_if_loaded(id, Message::KeepLoaded));
    }

    /// Has the room's owner, wherever that is, execute a command. It is sent at once, before the result is awaited.
    pub fn execute(&self, id: RoomId, command: Command) -> impl Future<Output = CommandResult> + use<> {
        let (tell, told) = oneshot::channel();
        self.send(id, Message::Command(command, ReplyTo::Task(tell)));
        answer(told)
    }

    /// Like [`Rooms::execute`], for a node that takes this one for the owner. Each command has its watermark.
    pub fn execute_for_peer(
        &self,
        id: RoomId,
        commands: Vec<(Command, Seq)>,
    ) -> impl Future<Output = Vec<CommandResult>> + use<> {
        let with_reply = |(command, watermark)| {
            let (tell, told) = oneshot::channel();
            ((command, ReplyTo::Peer { tell, watermark }), answer(told))
        };
        let (commands, results): (Vec<_>, Vec<_>) = commands.into_iter().map(with_reply).unzip();
        self.send(id, Message::Forwarded(commands));
        join_all(results)
    }

    /// Reads the room as it is stored now, if `viewer` may see it.
    pub async fn read<T: Send + 'static>(
        &self,
        id: RoomId,
        viewer: Option<PlayerId>,
        read: impl FnOnce(&Room) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.inspect(id, move |room| room.admit(viewer).map(|()| read(room))).await?
    }

    /// Reads the room as it is stored now, for the server's own purposes.
    pub async fn inspect<T: Send + 'static>(
        &self,
        id: RoomId,
        read: impl FnOnce(&Room) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let read = move |room: &Room| room.ask("a read", read).ok_or_else(Fault::refusal);
        let (tell, told) = oneshot::channel();
        self.send(id, Message::Read(Box::new(|room| _ = tell.send(room.map_err(Refusal::clone).and_then(read)))));
        answer(told).await
    }

    /// The player's rooms, newest first, from just before `before`.
    pub async fn of_player(
        &self,
        player: PlayerId,
        before: RoomNum,
        most: i64,
        only_prompted: bool,
    ) -> Stored<Vec<(RoomNum, PromptedRoom)>> {
        self.deps.store.read().await?.rooms_of(player, before, most, only_prompted).await
    }

    /// Whether a visible page of the player's shows the room, on this node.
    pub async fn is_seen_by(&self, id: RoomId, player: PlayerId) -> bool {
        let (tell, told) = oneshot::channel();
        self.send_if_loaded(id, Message::IsSeenBy(player, tell));
        told.await.unwrap_or(false)
    }

    pub async fn exists(&self, id: RoomId) -> Stored<bool> {
        Ok(self.deps.store.read().await?.room(id).await?.is_some())
    }
}

async fn answer<T>(told: oneshot::Receiver<Result<T, Refusal>>) -> Result<T, Refusal> {
    told.await.unwrap_or_else(|_| Err(interrupted()))
}
