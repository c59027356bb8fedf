//! Serves a game of its own with Parlour as a library: `cargo run --example new-game [ADDRESS] [DATABASE_FILE]`.

mod higher_lower;

use parlour_games::Shelf;
use parlour_server::{Database, Games, Options, Server, shutdown_signal};

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let mut args = std::env::args().skip(1);
    let listen = args.next().as_deref().unwrap_or("127.0.0.1:8080").parse()?;
    let mut options = Options::new(Database::sqlite(args.next().as_deref().unwrap_or("higher-lower.db")));
    options.listen = listen;

    let mut games = Games::default();
    games.add::<higher_lower::HigherLower>();

    let server = Server::start(options, games).await?;
    println!("listening on http://{}", server.address());
    server.run(shutdown_signal()).await;
    Ok(())
}
