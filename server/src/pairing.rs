//! Quick pairing. Each node queues its own sockets, so someone who leaves is out of the queue at once and a dead node
//! leaves nothing behind. A node with someone left over says so, and of two such nodes the lower asks the higher.

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;
use parlour_protocol::{Key, Player, PlayerId, Refusal, RoomId, code};

use crate::{
    cluster::{Broadcast, Call, NodeId},
    games::Kind,
    gateway::Origin,
    node::Node,
    rooms::Order,
    socket::Reply,
    store::Stored,
};

pub(crate) const RETRY_EVERY: Duration = Duration::from_secs(1);
/// How often to ask a node that does not answer. It may have seated our waiter, who must then be told.
const ASKS: usize = 10;

#[derive(Default)]
pub(crate) struct Queue {
    /// Those waiting on this node, longest first.
    tickets: Mutex<Vec<Arc<Ticket>>>,
    /// Held while pairing for another node, so that a repeated call finds the first one finished.
    serving: tokio::sync::Mutex<()>,
}

pub(crate) struct Ticket {
    kind: Arc<Kind>,
    player: Player,
    origin: Origin,
    /// Locked while the ticket is being paired, and None once it has been answered. So `unmatch` comes either before
    /// a pairing or after it.
    reply: Arc<tokio::sync::Mutex<Option<Reply>>>,
}

struct Held(Arc<Ticket>, tokio::sync::OwnedMutexGuard<Option<Reply>>);

impl Held {
    fn answer(mut self, queue: &Queue, room: Result<RoomId, Refusal>) {
        queue.tickets.lock().retain(|other| !Arc::ptr_eq(other, &self.0));
        if let Some(reply) = self.1.take() {
            reply.send(room.map(|room| self.0.origin.opened(room)));
        }
    }
}

fn hold(tickets: &[Arc<Ticket>], game: &str, but: Option<PlayerId>) -> Option<Held> {
    tickets.iter().filter(|ticket| ticket.kind.name == game && Some(ticket.player.id) != but).find_map(|ticket| {
        let reply = Arc::clone(&ticket.reply).try_lock_owned().ok().filter(|reply| reply.is_some())?;
        Some(Held(Arc::clone(ticket), reply))
    })
}

impl Queue {
    /// The longest waiter for `game` who is not `but` and is not being paired.
    fn hold(&self, game: &str, but: PlayerId) -> Option<Held> {
        hold(&self.tickets.lock(), game, Some(but))
    }

    fn hold_two(&self, game: &str) -> Option<(Held, Held)> {
        let tickets = self.tickets.lock();
        let first = hold(&tickets, game, None)?;
        let second = hold(&tickets, game, Some(first.0.player.id))?;
        Some((first, second))
    }

    /// Fails the ticket's `match`, unless it has been paired.
    pub async fn leave(&self, ticket: Arc<Ticket>, why: Refusal) {
        let reply = Arc::clone(&ticket.reply).lock_owned().await;
        Held(ticket, reply).answer(self, Err(why));
    }
}

impl Node {
    /// Queues the player, whose `reply` is sent once they have an opponent. `kind` must offer pairing.
    pub fn wait_for_opponent(
        self: &Arc<Self>,
        kind: Arc<Kind>,
        player: Player,
        origin: Origin,
        reply: Reply,
    ) -> Arc<Ticket> {
        let game = kind.name;
        let ticket = Arc::new(Ticket { kind, player, origin, reply: Arc::new(Some(reply).into()) });
        self.pairing.tickets.lock().push(Arc::clone(&ticket));
        self.pair_up(game);
        ticket
    }

    /// Takes the ticket out of the queue at once, without waiting for a pairing that is under way.
    pub fn abandon(self: &Arc<Self>, ticket: Arc<Ticket>) {
        self.pairing.tickets.lock().retain(|other| !Arc::ptr_eq(other, &ticket));
        let node = Arc::clone(self);
        self.in_flight.spawn(async move { node.pairing.leave(ticket, cancelled()).await });
    }

    /// Pairs whoever can be paired here, and tells other nodes of anyone left over.
    fn pair_up(self: &Arc<Self>, game: &str) {
        while let Some((first, second)) = self.pairing.hold_two(game) {
            let node = Arc::clone(self);
            self.in_flight.spawn(async move {
                let room = node
                    .seat_both(RoomId(rand::random()), &first.0.kind, &first.0.player, second.0.player.clone())
                    .await;
                first.answer(&node.pairing, room.clone());
                second.answer(&node.pairing, room);
            });
        }
        let left_over = hold(&self.pairing.tickets.lock(), game, None).map(|held| held.0.player.id);
        if let (Some(cluster), Some(player)) = (&self.cluster, left_over) {
            cluster.broadcast(&Broadcast::Waiting { game: game.to_owned(), player });
        }
    }

    async fn seat_both(
        self: &Arc<Self>,
        room: RoomId,
        kind: &Kind,
        first: &Player,
        second: Player,
    ) -> Result<RoomId, Refusal> {
        let (config, action) = kind.pairing.clone().ok_or_else(cannot_pair)?;
        let key = Key::try_from("match".to_owned()).map_err(Refusal::bad_request)?;
        self.open_room(room, kind, &config, first).await?;
        self.order(room, Order::Act { by: second, key, action }).await?;
        Ok(room)
    }

    pub fn hear_of_waiting(self: &Arc<Self>, from: NodeId, game: String, player: PlayerId) {
        let (Some(cluster), Some(own)) = (self.cluster.clone(), self.pairing.hold(&game, player)) else { return };
        if cluster.me > from {
            let player = own.0.player.id;
            drop(own);
            return cluster.broadcast(&Broadcast::Waiting { game, player });
        }
        let node = Arc::clone(self);
        self.in_flight.spawn(async move {
            let (room, mut answer) = (RoomId(rand::random()), None);
            for _ in 0..ASKS {
                answer = cluster.call(from, Call::Pair { game: game.clone(), with: own.0.player.clone(), room }).await;
                if answer.is_some() {
                    break;
                }
            }
            match answer.flatten() {
                Some(room) => own.answer(&node.pairing, Ok(room)),
                None => drop(own),
            }
            node.pair_up(&game);
        });
    }

    /// Seats another node's waiter with one of this node's, if any is still there.
    pub async fn pair_for_peer(self: Arc<Self>, game: String, with: Player, room: RoomId) -> Option<RoomId> {
        let _turn = self.pairing.serving.lock().await;
        if self.store.read().await.ok()?.room(room).await.ok()?.is_some() {
            let player = with.id;
            return self.read_room(room, None, move |room| room.seats(player)).await.ok()?.then_some(room);
        }
        let own = self.pairing.hold(&game, with.id)?;
        let room = self.seat_both(room, &own.0.kind, &own.0.player, with).await;
        own.answer(&self.pairing, room.clone());
        room.ok()
    }
}

pub(crate) fn cancelled() -> Refusal {
    Refusal::new(code::CANCELLED, "You left the queue.")
}

pub(crate) fn cannot_pair() -> Refusal {
    Refusal::new(code::NO_SUCH_GAME, "This game has no quick pairing. Open a room and share its link.")
}

/// Word of a waiter may have been lost.
pub(crate) async fn retry(node: Arc<Node>) -> Stored<()> {
    node.games.all().filter(|kind| kind.pairing.is_some()).for_each(|kind| node.pair_up(kind.name));
    Ok(())
}
