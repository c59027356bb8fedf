//! What programs are built on: the Rust SDK, quick pairing, the examples and the load tool.

mod accounts;
mod examples;
mod load;
mod pairing;
mod recovery;
mod rooms;

use parlour_client::{
    Client,
    protocol::{
        RoomId,
        tictactoe::{Action, Config, Side, TicTacToe},
    },
};

/// A seated player may always take it, and it always makes one event.
const NEW_GAME: Action = Action::NewGame { round: None };

async fn solo(client: &Client) -> RoomId {
    client.create::<TicTacToe>(&Config { o: Side::Me, ..Config::default() }).await.unwrap().room
}
