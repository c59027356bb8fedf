//! Quick pairing. On the cluster, sockets that are opened one after another are on different nodes.

use std::collections::BTreeMap;

use futures_util::future::join_all;
use parlour_client::{Client, protocol::tictactoe::TicTacToe};

use crate::harness::*;

on_both_backends!(
    a_crowd_is_seated_in_pairs_with_a_clock,
    nobody_is_paired_with_themselves,
    someone_who_left_the_queue_is_never_paired,
);
with_services!(both_are_told_when_opening_the_room_outlasts_a_call_between_nodes);

/// Returns the id of the `match`, once the server has queued it.
async fn queue(socket: &mut Socket) -> u64 {
    let id = socket.send(json!({"type": "match", "game": "tictactoe"})).await;
    socket.ok(json!({"type": "ping"})).await;
    id
}

/// The players in the room that a `match` gave, in order of id.
async fn seated(site: &Site, reply: &Value) -> [String; 2] {
    let view = site.room(reply["room"].as_str().unwrap()).await["view"].take();
    assert_eq!(view["config"]["move_seconds"], 60);
    sorted(["x", "o"].map(|mark| view["seats"][mark]["player"].as_str().unwrap()))
}

fn sorted(mut players: [&str; 2]) -> [String; 2] {
    players.sort_unstable();
    players.map(String::from)
}

async fn a_crowd_is_seated_in_pairs_with_a_clock(backend: Backend) {
    let site = Site::start(backend).await;
    let mut crowd = join_all((0..22).map(|_| site.guest())).await;
    let replies = join_all(crowd.iter_mut().map(|it| it.ok(json!({"type": "match", "game": "tictactoe"})))).await;
    let mut rooms: BTreeMap<_, usize> = BTreeMap::new();
    for (socket, reply) in crowd.iter().zip(&replies) {
        assert!(seated(&site, reply).await.contains(&socket.player));
        *rooms.entry(reply["room"].as_str()).or_default() += 1;
    }
    assert_eq!(rooms.into_values().collect::<Vec<_>>(), [2; 11]);
}

async fn nobody_is_paired_with_themselves(backend: Backend) {
    let site = Site::start(backend).await;
    let mut phone = site.guest().await;
    let mut laptop = site.resume(&phone.token).await;
    let waits = [queue(&mut phone).await, queue(&mut laptop).await];
    for _ in waits {
        let mut stranger = site.guest().await;
        let reply = stranger.ok(json!({"type": "match", "game": "tictactoe"})).await;
        assert_eq!(seated(&site, &reply).await, sorted([&phone.player, &stranger.player]));
    }
    assert_ne!(phone.reply(waits[0]).await["room"], laptop.reply(waits[1]).await["room"]);
}

async fn someone_who_left_the_queue_is_never_paired(backend: Backend) {
    let site = Site::start(backend).await;
    let mut cancels = site.guest().await;
    let waiting = queue(&mut cancels).await;
    cancels.ok(json!({"type": "unmatch"})).await;
    assert_eq!(cancels.reply(waiting).await["code"], "cancelled");

    let mut hangs_up = site.guest().await;
    queue(&mut hangs_up).await;
    hangs_up.stream.close(None).await.unwrap();
    hangs_up.closed().await;

    let gives_up = Client::connect(site.url()).await.unwrap();
    tokio::select! {
        biased;
        paired = gives_up.pair::<TicTacToe>() => panic!("paired with someone who had left: {paired:?}"),
        queued = gives_up.ping() => assert!(queued.is_ok()),
    }
    gives_up.ping().await.unwrap();

    let (mut first, mut second) = (site.guest().await, site.guest().await);
    queue(&mut first).await;
    let reply = second.ok(json!({"type": "match", "game": "tictactoe"})).await;
    assert_eq!(seated(&site, &reply).await, sorted([&first.player, &second.player]));
}

async fn both_are_told_when_opening_the_room_outlasts_a_call_between_nodes() {
    let site = Site::start(Backend::Cluster).await;
    let slow =
        "CREATE FUNCTION slow() RETURNS trigger AS 'BEGIN PERFORM pg_sleep(1.7); RETURN NEW; END' LANGUAGE plpgsql;
                CREATE TRIGGER slow BEFORE INSERT ON rooms FOR EACH ROW EXECUTE FUNCTION slow()";
    site.database.execute(slow).await;
    let mut pair = [site.guest().await, site.guest().await];
    let replies = join_all(pair.iter_mut().map(|it| it.ok(json!({"type": "match", "game": "tictactoe"})))).await;
    assert_eq!(replies[0]["room"], replies[1]["room"]);
}
