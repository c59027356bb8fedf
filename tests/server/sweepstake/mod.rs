//! The sweepstake and its membership, through a real server.

mod deadlines;
mod draw;
mod secrets;
mod verify;
mod vouching;

use crate::harness::*;

const DAY: i64 = 86_400_000;

/// A room, and the socket of its organiser, who watches it.
struct Lobby {
    room: String,
    organiser: Socket,
}

impl Lobby {
    /// `changes` are laid over a config of nine runners that start tomorrow.
    async fn open(site: &Site, changes: Value) -> Self {
        let runners = Vec::from_iter((0..9).map(|id| json!({"name": format!("Runner {id}"), "odds": "8/1"})));
        let mut config = json!({"title": "The National", "starts_at": now() + DAY, "runners": runners});
        config.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        let mut organiser = site.guest().await;
        let room = organiser.create("sweepstake", config).await;
        organiser.watch(&room).await;
        Self { room, organiser }
    }

    async fn organise(&mut self, action: Value) -> Value {
        self.organiser.act(&self.room, action).await
    }

    /// A new guest, who has joined by the shared code.
    async fn member(&self, site: &Site, name: &str) -> Socket {
        let (mut member, invite) = (site.guest().await, &self.organiser.rooms[&self.room].you["invite"]);
        member.act(&self.room, json!({"type": "join", "invite": invite, "name": name})).await;
        member
    }

    /// A new member spins and stops. Gives their runner.
    async fn pick(&self, site: &Site, name: &str) -> Value {
        let mut member = self.member(site, name).await;
        member.act(&self.room, json!({"type": "spin"})).await;
        member.act(&self.room, json!({"type": "stop", "entropy": name})).await["result"]["runner"].take()
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}
