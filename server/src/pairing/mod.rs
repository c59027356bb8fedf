//! Quick pairing. Each node [queues](queue) its own sockets, so someone who leaves is out at once and a dead node leaves
//! nothing behind. Nodes [report](reports) their queues, and all make the same [`choice`]. The node of a group's first
//! member reserves the others, wherever they wait, and seats them.

mod choice;
mod queue;
mod reports;

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use choice::Seeker;
use futures_util::future::join_all;
use parking_lot::Mutex;
use parlour_protocol::{Key, Player, PlayerId, Refusal, RoomId, arena::MatchOptions, code, talk::ChatMode};
pub(crate) use queue::Ticket;
use queue::{Queue, Reserved};
use reports::Reports;
use tokio::sync::Notify;

use crate::{
    Games,
    cluster::{Broadcast, Call, Cluster, NodeId, Reservation},
    json,
    origin::Origin,
    rating::{self, Rating},
    rooms::{Command, Room, Rooms, open::Extras},
    socket::Reply,
    store::Store,
    world::{Chance, Clock, Tasks},
};

/// How often to choose again though nothing has changed, since the gap that people accept widens.
pub(crate) const CHOOSE_EVERY: Duration = Duration::from_millis(250);
/// How often a request to a room is made while it gets a temporary refusal, as when the room moves between nodes.
const TRIES: usize = 20;

pub(crate) struct Pairing {
    pub games: Games,
    pub store: Store,
    pub rooms: Rooms,
    pub cluster: Option<Arc<Cluster>>,
    pub clock: Clock,
    pub chance: Chance,
    pub tasks: Tasks,
    pub state: State,
}

#[derive(Default)]
pub(crate) struct State {
    queue: Queue,
    reports: Mutex<Reports>,
    /// Notified when any node's queue has changed.
    pub changed: Arc<Notify>,
    heard: Notify,
}

/// A `match` that may be queued.
pub(crate) struct Wish(Seeker);

impl Pairing {
    pub async fn wish(&self, game: String, options: MatchOptions, player: Player) -> Result<Wish, Refusal> {
        let seats = self.check_seats(&game, options.seats)?;
        let (mut owner, mut rating) = (None, None);
        if !player.guest {
            let mut db = self.store.read().await?;
            (owner, rating) = (db.owner_of(player.id).await?, Some(db.rating(player.id, &game).await?.rating as i64));
        }
        let (id, wants_bots) =
            (u64::from_le_bytes(self.chance.bytes()), options.bots == Some(true) || player.id.is_bot());
        let (met, since) = (Vec::new(), self.clock.now());
        Ok(Wish(Seeker { id, game, seats, player, owner, rating, wants_bots, met, since, is_waiting: true }))
    }

    fn check_seats(&self, game: &str, seats: Option<u32>) -> Result<u32, Refusal> {
        let allowed = self.games.offered(game)?.paired_seats().ok_or_else(cannot_pair)?;
        let seats = seats.unwrap_or(*allowed.start());
        if !allowed.contains(&seats) {
            return Err(Refusal::bad_request(format!(
                "`seats` must be from {} to {}.",
                allowed.start(),
                allowed.end()
            )));
        }
        Ok(seats)
    }

    /// Queues the player, whose `reply` is sent once they are seated. `met` is from the socket's last ticket.
    pub fn join(&self, Wish(seeker): Wish, met: Vec<PlayerId>, origin: Origin, reply: Reply) -> Arc<Ticket> {
        let ticket = self.state.queue.add(Seeker { met, ..seeker }, origin, reply);
        self.state.changed.notify_one();
        ticket
    }

    /// Replaces the ticket of a player who has signed up or been renamed. They keep their place in the queue.
    pub async fn renew(&self, ticket: Arc<Ticket>, player: Player) -> Arc<Ticket> {
        let rating = ticket.seeker.rating.or(Some(Rating::default().rating as i64));
        // Under a new id, so that no node seats them by what it knew before.
        let seeker = Seeker { id: u64::from_le_bytes(self.chance.bytes()), player, rating, ..ticket.seeker.clone() };
        self.state.queue.replace(ticket.reserve().await, seeker)
    }

    /// Answers those whose game has been removed, or no longer seats so many.
    fn refuse_outdated(&self, seekers: &[Seeker]) {
        for seeker in seekers.iter().filter(|seeker| seeker.is_waiting) {
            if let Err(refusal) = self.check_seats(&seeker.game, Some(seeker.seats)) {
                let reserved = self.state.queue.reserve([seeker.id]).into_iter().flatten();
                reserved.for_each(|reserved| self.state.queue.refuse(reserved, refusal.clone()));
            }
        }
    }

    /// Fails the ticket's `match`, unless it has been seated.
    pub async fn leave(&self, ticket: Arc<Ticket>, why: Refusal) {
        self.state.queue.refuse(ticket.reserve().await, why);
    }

    /// Takes the ticket out of the queue at once, without waiting for a pairing that is under way.
    pub fn abandon(self: &Arc<Self>, ticket: Arc<Ticket>) {
        self.state.queue.remove(ticket.seeker.id);
        let pairing = Arc::clone(self);
        self.tasks.spawn_in_flight(async move { pairing.leave(ticket, cancelled()).await });
    }

    /// Begins to seat the groups that are this node's to seat, and tells other nodes of whoever is left.
    pub fn pair_up(self: &Arc<Self>) {
        let (now, mut reports) = (self.clock.now(), self.state.reports.lock());
        let (own, elsewhere) = (self.state.queue.seekers(now), reports.seekers_elsewhere(self.clock.instant()));
        self.refuse_outdated(&own);
        let nodes: BTreeMap<_, _> = elsewhere.iter().map(|(node, seeker)| (seeker.id, *node)).collect();
        for group in choice::choose(own.iter().chain(elsewhere.iter().map(|(_, seeker)| seeker)), now) {
            let mut ids = BTreeMap::<_, Vec<_>>::new();
            group.iter().for_each(|seeker| ids.entry(nodes.get(&seeker.id).copied()).or_default().push(seeker.id));
            let here = ids.remove(&None).filter(|here| here[0] == group[0].id);
            let Some(reserved) = here.and_then(|here| self.state.queue.reserve(here)) else { continue };
            let (pairing, number) = (Arc::clone(self), reports.begin(&group));
            let (group, ids) =
                (group.into_iter().cloned().collect(), ids.into_iter().filter_map(|(node, ids)| Some((node?, ids))));
            self.tasks.spawn_in_flight(async move {
                pairing.seat(group, number, reserved, ids.collect()).await;
                pairing.state.reports.lock().finish(number);
                pairing.state.changed.notify_one();
            });
        }
        if let Some(cluster) = &self.cluster
            && let Some(report) = reports.due(self.state.queue.seekers(now), self.clock.instant())
        {
            cluster.broadcast(&Broadcast::Queue(json::raw(&report)));
        }
    }

    async fn seat(&self, group: Vec<Seeker>, number: u64, here: Vec<Reserved>, elsewhere: Vec<(NodeId, Vec<u64>)>) {
        let (room, players) =
            (RoomId(self.chance.bytes()), Vec::from_iter(group.iter().map(|seeker| seeker.player.id)));
        if let Some(cluster) = &self.cluster {
            let reserve = |(node, tickets)| {
                cluster.call(
                    node,
                    Call::<()>::Reserve(Reservation { group: number, room, players: players.clone(), tickets }),
                )
            };
            if join_all(elsewhere.into_iter().map(reserve)).await.iter().any(|answer| *answer != Some(true)) {
                return;
            }
        }
        let opened = self.open(room, group).await;
        for reserved in here {
            match &opened {
                Ok(()) => self.state.queue.seat(reserved, room, &players, self.clock.now()),
                Err(refusal) => self.state.queue.refuse(reserved, refusal.clone()),
            }
        }
    }

    async fn open(&self, room: RoomId, mut group: Vec<Seeker>) -> Result<(), Refusal> {
        let kind = self.games.offered(&group[0].game)?;
        let (config, action) = kind.pairing(group[0].seats).ok_or_else(cannot_pair)?;
        let mut contenders: Vec<_> = group.iter().filter_map(Seeker::contender).collect();
        if kind.is_rated && rating::counts(&contenders) {
            // At random, since the first seat may be the better one.
            group.sort_by_cached_key(|_| self.chance.bytes::<8>());
        } else {
            contenders.clear();
        }
        let extras = Extras { chat: ChatMode::Reactions, contenders: &contenders, ..Extras::default() };
        self.rooms.open(room, &kind, &config, &group[0].player, extras).await?;
        let key = Key::try_from("match".to_owned()).map_err(Refusal::bad_request)?;
        for Seeker { player, .. } in &group[1..] {
            let sit = || Command::Act { by: player.clone(), key: key.clone(), action: action.clone(), payer: None };
            self.persist(|| self.rooms.execute(room, sit())).await?;
        }
        Ok(())
    }

    async fn persist<T, Try: Future<Output = Result<T, Refusal>>>(
        &self,
        attempt: impl Fn() -> Try,
    ) -> Result<T, Refusal> {
        for _ in 1..TRIES {
            match attempt().await {
                Err(refusal) if refusal.is_temporary() => self.clock.sleep(CHOOSE_EVERY).await,
                done => return done,
            }
        }
        attempt().await
    }

    pub fn hear(&self, peer: NodeId, report: &str) {
        if let Some(report) = json::stored(report) {
            self.state.reports.lock().hear(peer, report, self.clock.instant());
            self.state.heard.notify_waiters();
            self.state.changed.notify_one();
        }
    }

    /// Holds tickets for another node until it has finished with their group, or died. The room then tells how it went.
    pub fn reserve_for_peer(
        self: &Arc<Self>,
        peer: NodeId,
        Reservation { group, room, players, tickets }: Reservation,
    ) -> bool {
        let Some(reserved) = self.state.queue.reserve(tickets) else { return false };
        let (pairing, asked_at) = (Arc::clone(self), self.clock.instant());
        self.tasks.spawn_in_flight(async move {
            let Self { rooms, clock, state, .. } = &*pairing;
            loop {
                let heard = state.heard.notified();
                if !state.reports.lock().is_seating(peer, group, asked_at, clock.instant()) {
                    break;
                }
                clock.timeout(CHOOSE_EVERY, heard).await;
            }
            let seats_all = |players: Vec<_>| move |room: &Room| players.iter().all(|player| room.seats(*player));
            if let Ok(true) = pairing.persist(|| rooms.inspect(room, seats_all(players.clone()))).await {
                reserved.into_iter().for_each(|reserved| state.queue.seat(reserved, room, &players, clock.now()));
            } else {
                drop(reserved);
            }
            state.changed.notify_one();
        });
        true
    }
}

pub(crate) fn cancelled() -> Refusal {
    Refusal::new(code::CANCELLED, "You left the queue.")
}

fn cannot_pair() -> Refusal {
    Refusal::new(code::NO_SUCH_GAME, "This game has no quick pairing. Open a room and share its link.")
}
