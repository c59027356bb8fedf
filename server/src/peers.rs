//! Hands each message from another node to the part that it is for.

use std::sync::Arc;

use parlour_protocol::Seq;
use serde::Serialize;
use tokio::sync::Notify;

use crate::{
    availability::Availability,
    board_signals::BoardSignals,
    cluster::{Broadcast, Call, Caller, Cluster, NodeId, Received},
    json,
    pairing::Pairing,
    rooms::{Command, Message, Rooms},
    talk::Talk,
    world::{Clock, Tasks},
};

pub(crate) struct Peers {
    pub cluster: Arc<Cluster>,
    pub rooms: Rooms,
    pub talk: Arc<Talk>,
    pub boards: Arc<BoardSignals>,
    pub pairing: Arc<Pairing>,
    /// Wakes the change feed.
    pub change_announced: Arc<Notify>,
    pub availability: Arc<Availability>,
    pub clock: Clock,
    pub tasks: Tasks,
}

impl Peers {
    pub fn receive(&self, from: NodeId, received: Received<Vec<(Command, Seq)>>) {
        match received {
            Received::Room(room, update) => {
                if let Some(update) = json::stored(update) {
                    self.rooms.send_if_loaded(room, Message::Peer(from, update));
                } else if let Some(talk) = json::stored(update) {
                    self.talk.hear(room, talk);
                }
            }
            Received::Broadcast(Broadcast::Alive { losses }) => self.cluster.peer_is_alive(from, losses),
            Received::Broadcast(Broadcast::BoardChanged(board)) => self.boards.changed(&board),
            Received::Broadcast(Broadcast::Heartbeat) => self.availability.peer_heartbeat(from, self.clock.now()),
            Received::Broadcast(Broadcast::ChangeStored) => self.change_announced.notify_one(),
            Received::Broadcast(Broadcast::Queue(report)) => self.pairing.hear(from, report.get()),
            Received::Call(caller, Call::Commands { room, commands }) => {
                self.answer(caller, self.rooms.execute_for_peer(room, commands));
            }
            Received::Call(caller, Call::Reserve(reservation)) => {
                self.cluster.answer(caller, &self.pairing.reserve_for_peer(from, reservation));
            }
        }
    }

    fn answer(&self, caller: Caller, answer: impl Future<Output: Serialize> + Send + 'static) {
        let cluster = Arc::clone(&self.cluster);
        self.tasks.spawn_in_flight(async move {
            let answer = answer.await;
            cluster.answer(caller, &answer);
        });
    }
}
