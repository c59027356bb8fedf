//! A room's actor. Each turn takes the waiting messages, stores what came of them in one commit, and only then
//! replies and publishes. On any failure it unloads the room and loads it again, so memory is never ahead of the disk.
//!
//! The turns of a [heavy](weight) room are taken off the event loop.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use parlour_games::Notice;
use parlour_protocol::{PlayerId, Refusal, RoomId, Timestamp, code};

use super::{
    Command, Dependencies, Message, PeerUpdate, ReplyTo, Room,
    directory::Directory,
    mailbox::Mailbox,
    no_such_room,
    state::{Freshness, State},
    watchers::Watchers,
    weight,
};
use crate::{
    games::{Fault, Reach},
    socket::Outbox,
};

/// How long a room stays loaded with nobody watching it or asking it anything.
pub(super) const IDLE: Duration = Duration::from_secs(30);
/// The pause before a load or a deadline is tried again, after a failure that may pass.
const RETRY: Duration = Duration::from_millis(200);
/// So that a table does not spin while its nudges come to nothing.
const BETWEEN_NUDGES: Duration = Duration::from_millis(40);

pub(super) struct Actor {
    pub deps: Arc<Dependencies>,
    pub id: RoomId,
    pub state: State,
    pub watchers: Watchers,
    /// When somebody last asked the room for anything.
    wanted_at: Timestamp,
    retry_at: Timestamp,
    /// When a table may next be told that it is watched.
    nudge_at: Timestamp,
}

/// The messages of one turn that need an answer.
#[derive(Default)]
struct Requests {
    commands: Vec<Command>,
    /// One for each command.
    replies: Vec<ReplyTo>,
    /// Reads and watches, which are served after the commands.
    readers: Vec<Message>,
}

/// A turn whose room has been loaded, or has failed to be.
struct Begun {
    requests: Requests,
    health: Result<(), Refusal>,
    now: Timestamp,
    /// Whether anyone asked the room for anything.
    wanted: bool,
}

/// Runs until the room has been idle for long enough to leave the directory.
pub(super) async fn run(deps: Arc<Dependencies>, directory: Arc<Directory>, id: RoomId, mailbox: Arc<Mailbox>) {
    if let Some(cluster) = &deps.cluster {
        // Before loading, so that no commit falls between what is loaded and what is heard.
        Box::pin(cluster.subscribe(id)).await;
    }
    let (clock, now) = (deps.clock.clone(), deps.clock.now());
    let mut actor = Box::new(Actor {
        deps,
        id,
        state: State::Unloaded,
        watchers: Watchers::default(),
        wanted_at: now,
        retry_at: now,
        nudge_at: now,
    });
    let mut alarm_at = clock.instant() + IDLE;
    let mut alarm = clock.sleep_until(alarm_at);
    loop {
        let rang = tokio::select! {
            biased;
            () = mailbox.arrival() => false,
            () = &mut alarm => true,
        };
        let (messages, weight) = mailbox.take();
        // Boxed, so that an idle room does not keep the memory that a turn needs.
        actor = if weight >= weight::HEAVY || actor.is_heavy() {
            let tasks = actor.deps.tasks.clone();
            Box::pin(async { tasks.offload(actor.turn(messages)).await }).await
        } else {
            Box::pin(actor.turn(messages)).await
        };
        mailbox.set_position(actor.state.room().map(|room| (room.num, room.seq)));

        let now = clock.now();
        if actor.is_idle(now) && directory.remove_if_idle(id, || actor.leave_cluster()) {
            return;
        }
        // The timer is never put back: an empty turn when it fires early costs less than resetting it on every move.
        let next = clock.instant() + actor.next_turn(now).since(now).min(IDLE);
        if rang || next < alarm_at {
            (alarm_at, alarm) = (next, clock.sleep_until(next));
        }
    }
}

impl Actor {
    fn is_heavy(&self) -> bool {
        self.watchers.are_many() || self.state.room().is_some_and(Room::is_heavy)
    }

    async fn turn(mut self: Box<Self>, messages: Vec<Message>) -> Box<Self> {
        match AssertUnwindSafe(self.begin_turn(messages)).catch_unwind().await {
            // A room shows how heavy it is only once it has been loaded.
            Ok(Some(begun)) if self.is_heavy() => {
                let tasks = self.deps.tasks.clone();
                return Box::pin(async { tasks.offload(self.end_turn(begun)).await }).await;
            }
            Ok(Some(begun)) => return self.end_turn(begun).await,
            Ok(None) => {}
            Err(_) => self.recover_from_panic(),
        }
        self
    }

    async fn end_turn(mut self: Box<Self>, begun: Begun) -> Box<Self> {
        if AssertUnwindSafe(self.serve(begun)).catch_unwind().await.is_err() {
            self.recover_from_panic();
        }
        self
    }

    /// None if the turn needs no room.
    async fn begin_turn(&mut self, messages: Vec<Message>) -> Option<Begun> {
        let now = self.deps.clock.now();
        self.state.expire_verification();
        let wanted = messages.iter().any(Message::wants_the_room);
        if wanted {
            self.wanted_at = now;
        } else if self.state.room().is_none() && (self.watchers.is_empty() || now < self.retry_at) {
            self.sort(messages, now);
            return None;
        }
        let requests = self.sort(messages, now);
        Some(Begun { requests, health: self.ensure_loaded().await, now, wanted })
    }

    async fn serve(&mut self, Begun { requests, mut health, now, wanted }: Begun) {
        let Requests { mut commands, mut replies, readers } = requests;
        if health.is_ok()
            && commands.is_empty()
            && let Some(command) = self.needs_tick(wanted, now).then_some(Command::Tick).or_else(|| self.nudge(now))
        {
            commands.push(command);
            replies.push(ReplyTo::Nobody);
        }
        let results = match &health {
            Ok(()) if commands.is_empty() => Vec::new(),
            Ok(()) => self.execute(&commands, &replies).await,
            Err(refusal) => vec![Err(refusal.clone()); commands.len()],
        };
        if health.is_ok() && (!readers.is_empty() || self.state.room().is_none() && !self.watchers.is_empty()) {
            health = self.ensure_current().await;
        }
        if health.is_err() || self.state.room().is_some_and(|room| room.is_due(now)) {
            self.pause();
        }

        let movers = commands.iter().filter_map(|command| match command {
            Command::Act { by, .. } => Some(by.id),
            _ => None,
        });
        let replied = replies.into_iter().zip(results).filter_map(|(reply, result)| reply.queue(result)).collect();
        self.publish(health, &movers.collect::<Vec<_>>(), replied, readers);
    }

    /// Acts on the messages that need no answer, and returns the others.
    fn sort(&mut self, messages: Vec<Message>, now: Timestamp) -> Requests {
        let mut requests = Requests::default();
        for message in messages {
            match message {
                Message::Command(command, reply) => {
                    requests.commands.push(command);
                    requests.replies.push(reply);
                }
                Message::Forwarded(commands) => {
                    for (command, reply) in commands {
                        requests.commands.push(command);
                        requests.replies.push(reply);
                    }
                }
                Message::Read(_) | Message::Watch(_) => requests.readers.push(message),
                Message::Unwatch(player, socket) => self.watchers.remove(player, socket, now),
                Message::Peer(node, PeerUpdate::Headcount(report)) => self.watchers.presence.hear(node, report, now),
                Message::IsSeenBy(player, tell) => drop(tell.send(self.watchers.is_seen_by(player))),
                Message::Recount => self.watchers.presence.recount(now),
                Message::Peer(_, PeerUpdate::Committed { from, to, records }) => self.follow(from, to, &records),
                Message::Verify => self.state.suspect(),
                Message::KeepLoaded => {}
            }
        }
        requests
    }

    /// Whether a deadline or an outage would change the room. The settings count too, if the room is `wanted`.
    fn needs_tick(&self, wanted: bool, now: Timestamp) -> bool {
        let Some(room) = self.state.room() else { return false };
        let outage = room.outage(room.clock(), self.deps.available_since());
        let mut notices = outage.into_iter().chain(wanted.then_some(Notice::SettingsChanged));
        self.due().is_some_and(|due| due <= now)
            || notices.any(|notice| room.heeds(&notice, &self.deps.settings.current(), &self.deps.chance))
    }

    /// Tells a table that it is watched, if it is waiting to hear so: only then do its bots move.
    fn nudge(&mut self, now: Timestamp) -> Option<Command> {
        self.nudge_due().filter(|due| *due <= now)?;
        self.nudge_at = now + BETWEEN_NUDGES;
        Some(Command::Notice(Notice::Watched(self.watchers.presence.attendance()?.clone())))
    }

    fn nudge_due(&self) -> Option<Timestamp> {
        let attendance = self.watchers.presence.attendance().filter(|_| !self.watchers.is_empty())?;
        Some(self.state.room()?.rules.as_table()?.watched_due(attendance)?.max(self.nudge_at).max(self.retry_at))
    }

    /// Loads the room if it is not in memory, and verifies it if it is suspect.
    pub async fn ensure_loaded(&mut self) -> Result<(), Refusal> {
        match self.state.freshness() {
            None => Box::pin(self.load()).await,
            Some(Freshness::Suspect) => Box::pin(self.verify()).await.map(drop),
            Some(Freshness::Assumed | Freshness::Verified) => Ok(()),
        }
    }

    /// Loads the room and checks that no other node has committed to it since, so that a reader sees every confirmed move.
    async fn ensure_current(&mut self) -> Result<(), Refusal> {
        if self.deps.cluster.is_some() && self.state.freshness() == Some(Freshness::Assumed) {
            self.state.suspect();
        }
        self.ensure_loaded().await
    }

    pub async fn load(&mut self) -> Result<(), Refusal> {
        self.state.unload();
        let mut db = self.deps.store.read().await?;
        let stored = db.stored_room(self.id).await?.ok_or_else(no_such_room)?;
        let (num, game, head) = (stored.row.num, stored.row.game.clone(), stored.row.seq);
        let records = db.events(num, stored.snapshot_seq, head).await?;
        let kind = self.deps.library.kind(&mut db, &game).await?;
        drop(db);
        let loaded = match kind {
            Some(kind) => Room::load(stored, kind, records, &self.deps.tasks).await,
            None => Err(Fault("this server does not have its game".to_owned())),
        };
        match loaded {
            Ok(room) => self.state.load(room),
            Err(fault) => {
                let refusal = self.deps.report(self.id, num, &game, fault);
                self.back_off();
                return Err(self.deps.games.named(&game).err().unwrap_or(refusal));
            }
        }
        Ok(())
    }

    /// Drops whatever may be ahead of the disk, and lets another node take the room, as it may be better placed to.
    pub fn unload_after_failure(&mut self) {
        self.state.unload();
        self.pause();
        self.release_lease();
    }

    /// The last resort, for a panic that nothing nearer has caught.
    fn recover_from_panic(&mut self) {
        if let Some(room) = self.state.room() {
            self.deps.report(self.id, room.num, room.kind.name, Fault::panicked("a turn"));
        }
        self.back_off();
        self.unload_after_failure();
    }

    fn pause(&mut self) {
        self.retry_at = self.retry_at.max(self.deps.clock.now() + RETRY);
    }

    /// Pauses for longer each time, after a fault that would only happen again.
    pub fn back_off(&mut self) {
        self.retry_at = self.deps.faults.back_off(self.id, self.deps.clock.now());
    }

    /// Shows watchers what is new, serves the readers, and writes to each socket once.
    fn publish(
        &mut self,
        health: Result<(), Refusal>,
        movers: &[PlayerId],
        replied: Vec<Arc<Outbox>>,
        readers: Vec<Message>,
    ) {
        let now = self.deps.clock.now();
        let has_newcomers = readers.iter().any(|reader| matches!(reader, Message::Watch(_)));
        if let Some(room) = self.state.room_mut()
            && (has_newcomers || !self.watchers.hold_back(&room.reach, movers, now))
        {
            let reach = std::mem::take(&mut room.reach);
            self.watchers.show(room, &reach, movers, now);
            if matches!(reach, Reach::Anyone)
                && let Some(board) = room.kind.own_board_of(self.id)
            {
                // Who plays as which member may have changed, even where no score has.
                self.deps.boards.changed(&board);
            }
        }
        let readable = health.and_then(|()| self.state.room().ok_or_else(super::interrupted));
        for reader in readers {
            match (reader, &readable) {
                (Message::Watch(watch), Ok(room)) => self.watchers.add(watch, room, now),
                (Message::Read(read), Ok(room)) => read(Ok(room)),
                (reader, Err(refusal)) => reader.refuse(refusal),
                _ => {}
            }
        }
        if readable.is_err_and(|refusal| refusal.code == code::NO_SUCH_ROOM) {
            self.watchers.dismiss(self.id);
        }
        let report = self.state.room().and_then(|room| self.watchers.tick(room, now));
        if let (Some(report), Some(cluster)) = (report, &self.deps.cluster) {
            cluster.publish(self.id, &PeerUpdate::Headcount(report));
        }
        if let Some(room) = self.state.room_mut()
            && let Some(fault) = room.fault.take()
        {
            self.deps.report(self.id, room.num, room.kind.name, fault);
        }
        self.watchers.flush(replied);
    }

    /// When the room is next due, but no sooner than a failure to wake it may be retried.
    fn due(&self) -> Option<Timestamp> {
        Some(self.state.room()?.rules.due()?.max(self.retry_at))
    }

    fn is_idle(&self, now: Timestamp) -> bool {
        self.watchers.is_empty()
            && (self.state.room().is_none()
                || now.since(self.wanted_at) >= IDLE && self.due().is_none_or(|due| due > now + IDLE))
    }

    fn next_turn(&self, now: Timestamp) -> Timestamp {
        if matches!(self.state.freshness(), None | Some(Freshness::Suspect)) {
            return self.retry_at.max(now + RETRY);
        }
        let unload = Some(self.wanted_at + IDLE).filter(|at| *at > now && self.watchers.is_empty());
        [self.due(), self.nudge_due(), self.watchers.next_tick(), unload]
            .into_iter()
            .flatten()
            .min()
            .unwrap_or(now + IDLE)
    }
}
