//! The score predictor, through the socket and the routes.

mod live;
mod record;
mod tournaments;

use crate::harness::*;

/// A pool with its organiser and members, who all watch it.
struct Pool {
    room: String,
    organiser: Socket,
    members: Vec<Socket>,
}

impl Pool {
    async fn open(site: &Site, config: Value, names: &[&str]) -> Self {
        let mut organiser = site.guest().await;
        let room = organiser.create("predictor", config).await;
        let invite = organiser.watch(&room).await.you["invite"].clone();
        let mut members = Vec::new();
        for name in names {
            let mut member = site.guest().await;
            member.act(&room, json!({"type": "join", "invite": invite, "name": name})).await;
            member.watch(&room).await;
            members.push(member);
        }
        Self { room, organiser, members }
    }

    /// Acts as the organiser, and gives the view that follows.
    async fn organise(&mut self, action: Value) -> Value {
        let done = self.organiser.act(&self.room, action).await;
        self.organiser.catch_up(&self.room, &done).await.view
    }

    async fn play(&mut self, member: usize, action: Value) -> Value {
        self.members[member].act(&self.room, action).await
    }

    fn board(&self) -> String {
        format!("pool:{}", self.room)
    }
}

/// The name and score of each leader, from a `board` push or the board's route.
fn leaders(board: &Value) -> Vec<(&str, i64)> {
    let top = board["top"].as_array().unwrap();
    top.iter().map(|row| (row["name"].as_str().unwrap(), row["score"].as_i64().unwrap())).collect()
}
