//! Plays one game of tic-tac-toe against whoever else is waiting: `cargo run --example bot [URL]`.

use parlour_client::{
    Client, Error,
    protocol::tictactoe::{Action, Cell, TicTacToe},
};

/// The centre, then the corners, then the edges.
const FAVOURITES: [usize; 9] = [4, 0, 2, 6, 8, 1, 3, 5, 7];

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let url = std::env::args().nth(1).unwrap_or_else(|| "http://127.0.0.1:8080".to_owned());
    let client = Client::connect(url).await?;
    println!("Waiting for an opponent");
    let opened = client.pair::<TicTacToe>().await?;
    println!("Playing at {}", opened.url);

    let mut room = client.watch::<TicTacToe>(opened.room).await?;
    loop {
        let now = room.next().await?;
        let (view, me) = (now.view, now.you.marks.first().copied());
        if let Some(result) = view.result {
            match result.winner {
                None => println!("Result: drawn"),
                winner => println!("Result: {}", if winner == me { "won" } else { "lost" }),
            }
            return Ok(());
        }
        let free = FAVOURITES.into_iter().find(|&index| view.board[index].is_none());
        if let Some(index) = free.filter(|_| view.turn == me) {
            match room.act(&Action::Move { cell: Cell::ALL[index], round: Some(view.round) }).await {
                // A refusal means that the game has moved on, and the next state will show how.
                Ok(_) | Err(Error::Refused(_)) => {}
                Err(error) => return Err(error.into()),
            }
        }
    }
}
