//! Ratings, pairing by them, and bot accounts.

mod bots;
mod pairing;
mod ratings;

use futures_util::future::join_all;

use crate::harness::*;

pub async fn new_bot(site: &Site, owner: &Socket, name: &str) -> Socket {
    let made = site.call("POST", "/api/me/bots").token(&owner.token).json(json!({"name": name})).send().await.ok();
    site.resume(made["token"].as_str().unwrap()).await
}

/// They all send the same `match`, and must get the same room.
pub async fn pair(players: &mut [&mut Socket], fields: Value) -> String {
    let request = with(json!({"type": "match", "game": "tictactoe"}), fields);
    let replies = join_all(players.iter_mut().map(|player| player.ok(request.clone()))).await;
    assert!(replies.iter().all(|reply| reply["room"] == replies[0]["room"]), "{replies:?}");
    replies[0]["room"].as_str().unwrap().to_owned()
}

/// Each makes a move at tic-tac-toe, and then the loser gives the round up.
async fn win(site: &Site, room: &str, winner: &mut Socket, loser: &mut Socket) {
    let view = site.room(room).await["view"].take();
    let mut order = [&mut *winner, &mut *loser];
    order.sort_by_key(|player| view["seats"][view["turn"].as_str().unwrap()]["player"] != player.player);
    for (cell, player) in (0..).zip(order) {
        player.act(room, mark(cell)).await;
    }
    loser.act(room, json!({"type": "new_game"})).await;
}

pub async fn beat(site: &Site, winner: &mut Socket, loser: &mut Socket, fields: Value) -> String {
    let room = pair(&mut [winner, loser], fields).await;
    win(site, &room, winner, loser).await;
    room
}

/// The game's rated rounds, once every round that has ended has been dealt with.
pub async fn rated(site: &Site, game: &str) -> Vec<Value> {
    let waiting = "SELECT game FROM contests WHERE placings IS NOT NULL";
    eventually("the rounds to be rated", async || site.database.texts(waiting).await.is_empty()).await;
    site.get(&format!("/api/arena/{game}/rounds")).await.ok()["rounds"].as_array().unwrap().clone()
}

async fn profile(site: &Site, player: &Socket) -> Value {
    site.get(&format!("/api/players/{}", player.player)).await.ok()
}

async fn names_on(site: &Site, board: &str) -> Value {
    site.get(&format!("/api/boards/{board}")).await.ok()["top"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["name"].clone())
        .collect()
}
