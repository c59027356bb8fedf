//! The SDK on a connection that drops, goes silent, or is told to slow down.

use std::time::Duration;

use futures_util::future::try_join_all;
use parlour_client::{
    Client, Error, Options,
    protocol::{
        Seq,
        tictactoe::{Action, TicTacToe},
    },
};

use super::{NEW_GAME, solo};
use crate::harness::*;

/// The first byte of a text frame, which is all that a client's mask leaves to recognise.
pub const ANY_REQUEST: &[u8] = &[0x81];

on_both_backends!(an_action_whose_reply_is_lost_happens_once, play_and_watching_go_on_after_the_server_is_killed);

async fn an_action_whose_reply_is_lost_happens_once(backend: Backend) {
    let site = Site::start(backend).await;
    let proxy = Proxy::to(&site.url()).await;
    let client = Client::connect(&proxy.url).await.unwrap();
    let room = solo(&client).await;

    let caught = proxy.catch(ANY_REQUEST);
    let (acted, ()) = tokio::join!(client.act::<TicTacToe>(room, &NEW_GAME), async { caught.await.lose_reply().await });
    assert_eq!((acted.unwrap().seq, client.status().drops), (Seq(1), 1));
    assert_eq!(site.room(&room.to_string()).await["seq"], 1);
}

async fn play_and_watching_go_on_after_the_server_is_killed(backend: Backend) {
    let mut site = Site::start(backend).await;
    let client = Client::connect(site.url()).await.unwrap();
    let (player, id) = (client.player(), solo(&client).await);
    let mut room = client.watch::<TicTacToe>(id).await.unwrap();
    room.act(&NEW_GAME).await.unwrap();

    site.kill();
    let (acted, ()) = tokio::join!(room.act(&NEW_GAME), site.restart());
    assert_eq!((acted.unwrap().seq, client.player()), (Seq(2), player));
    within("the third round", room.until(|now| now.view.round == 3)).await.unwrap();
}

#[tokio::test]
async fn a_silent_address_is_noticed_by_heartbeat_and_left_for_the_next() {
    let site = Site::start(Backend::Sqlite).await;
    let proxy = Proxy::to(&site.url()).await;
    let options = Options::new([proxy.url.clone(), site.url()]).heartbeat(Duration::from_millis(500));
    let (watcher, player) = (options.connect().await.unwrap(), Client::connect(site.url()).await.unwrap());
    let mut room = watcher.watch::<TicTacToe>(solo(&player).await).await.unwrap();

    proxy.black_hole();
    player.act::<TicTacToe>(room.id(), &NEW_GAME).await.unwrap();
    within("the move, by the other address", room.until(|now| now.seq == Seq(1))).await.unwrap();
}

#[tokio::test]
async fn actions_keep_their_order_through_a_rate_limit() {
    let site = Site::start_with(Backend::Sqlite, Launch::rate_limits).await;
    let client = Client::connect(site.url()).await.unwrap();
    let room = solo(&client).await;
    within("the burst to be spent", async {
        while client.status().retries == 0 {
            try_join_all((0..30).map(|_| client.ping())).await.unwrap();
        }
    })
    .await;

    // Each is stale unless every one before it has happened.
    let rounds: Vec<_> = (1..=20).map(|round| Action::NewGame { round: Some(round) }).collect();
    let acted = try_join_all(rounds.iter().map(|action| client.act::<TicTacToe>(room, action))).await.unwrap();
    assert!(acted.iter().map(|it| it.seq).eq((1..=20).map(Seq)));
}

#[tokio::test]
async fn a_request_that_was_given_up_while_offline_is_never_sent() {
    let site = Site::start(Backend::Sqlite).await;
    let proxy = Proxy::to(&site.url()).await;
    let client = Client::connect(&proxy.url).await.unwrap();
    let room = solo(&client).await;

    proxy.refuse();
    eventually("the drop to be noticed", async || !client.status().online).await;
    assert!(matches!(Client::connect(&proxy.url).await, Err(Error::Unreachable { .. })));
    tokio::time::timeout(Duration::from_millis(10), client.act::<TicTacToe>(room, &NEW_GAME)).await.unwrap_err();
    proxy.heal();
    assert_eq!(client.act::<TicTacToe>(room, &NEW_GAME).await.unwrap().seq, Seq(1));
}
