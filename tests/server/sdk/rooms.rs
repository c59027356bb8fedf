//! Rooms, boards and routes through the SDK, on a connection that holds.

use futures_util::future::try_join_all;
use parlour_client::{
    Client, Error, Json,
    protocol::{
        RoomId, Seq,
        flipbet::{self, FlipBet},
        tictactoe::{Action, Cell, Config, Mark, TicTacToe},
    },
};

use super::{NEW_GAME, solo};
use crate::harness::*;

on_both_backends!(
    a_typed_game_shows_its_moves_presence_and_clock_and_names_its_refusals,
    patched_views_and_a_followed_board_end_as_the_server_has_them,
);

async fn a_typed_game_shows_its_moves_presence_and_clock_and_names_its_refusals(backend: Backend) {
    let site = Site::start(backend).await;
    let x = Client::connect(site.url()).await.unwrap();
    let o = Client::connect(site.nodes.last().unwrap().url()).await.unwrap();
    let id = x.create::<TicTacToe>(&Config { move_seconds: Some(600), ..Config::default() }).await.unwrap().room;
    let (mine, mut theirs) = (x.watch::<TicTacToe>(id).await.unwrap(), o.watch::<TicTacToe>(id).await.unwrap());
    theirs.act(&Action::Join {}).await.unwrap();

    let centre = Action::Move { cell: Cell::ALL[4], round: Some(1) };
    let acted = mine.act(&centre).await.unwrap();
    let seen = within("the move", theirs.until(|now| now.seq == acted.seq)).await.unwrap();
    assert_eq!((seen.view.board[4], seen.you.marks), (Some(Mark::X), vec![Mark::O]));
    assert_eq!(theirs.act(&centre).await.unwrap_err().code(), Some("cell_taken"));
    within("the clock", theirs.until_countdown(|it| it.deadlines.get("move_by") == seen.view.move_by.as_ref()))
        .await
        .unwrap();

    within("both online", theirs.until_presence(|it| it.watching == 2)).await.unwrap();
    drop(mine);
    within("one to leave", theirs.until_presence(|it| it.online == [o.player().id])).await.unwrap();
    assert!(matches!(x.watch::<FlipBet>(id).await, Err(Error::Protocol(_))));
    assert_eq!(x.watch::<Json>(RoomId([0; 15])).await.err().unwrap().code(), Some("no_such_room"));
}

async fn patched_views_and_a_followed_board_end_as_the_server_has_them(backend: Backend) {
    let site = Site::start(backend).await;
    let ada = Client::connect(site.url()).await.unwrap();
    ada.register("ada", PASSWORD).await.unwrap();
    let id = ada.create::<FlipBet>(&flipbet::Config {}).await.unwrap().room;
    let (mut room, mut board) = (ada.watch::<Json>(id).await.unwrap(), ada.follow("flipbet").await.unwrap());
    // A second handle shares the watch, and dropping it must not end it.
    drop(ada.watch::<FlipBet>(id).await.unwrap());
    for _ in 0..20 {
        let seq = room.act(&bet(1)).await.unwrap().seq;
        let seen = within("the bet", room.until(|now| now.seq == seq)).await.unwrap();
        assert_eq!(seen.view, ada.api().unwrap().room::<Json>(id).await.unwrap().view);
    }
    let balance = room.current().unwrap().view["balance"].as_i64();
    within("the balance", board.until(|now| now.you.as_ref().map(|you| you.score) == balance)).await.unwrap();
    assert_eq!(ada.follow("nothing").await.err().unwrap().code(), Some("no_such_board"));
}

#[tokio::test]
async fn long_lists_of_rooms_and_history_are_read_to_their_ends() {
    let site = Site::start(Backend::Sqlite).await;
    let client = Client::connect(site.url()).await.unwrap();
    let mut made = Vec::new();
    for _ in 0..51 {
        made.insert(0, solo(&client).await);
    }
    assert_eq!(client.rooms().await.unwrap().iter().map(|it| it.room).collect::<Vec<_>>(), made);

    try_join_all((0..501).map(|_| client.act::<TicTacToe>(made[0], &NEW_GAME))).await.unwrap();
    let history = client.api().unwrap().history::<TicTacToe>(made[0]).await.unwrap();
    assert!(history.iter().map(|entry| entry.seq).eq((0..=501).map(Seq)));
}

#[tokio::test]
async fn a_request_too_large_to_send_is_refused_and_the_socket_is_kept() {
    let site = Site::start(Backend::Sqlite).await;
    let client = Client::connect(site.url()).await.unwrap();
    let error = client.create_json("tictactoe", &json!({"x": "x".repeat(1 << 20)})).await.unwrap_err();
    assert_eq!(error.code(), Some("too_large"));
    client.ping().await.unwrap();
    assert_eq!(client.status().drops, 0);
}
