//! Finds the server that holds the local database, or runs one in this process, for commands that play.

use std::net::Ipv4Addr;

use parlour_server::{Database, Options, Server};

use crate::{local::games, serve::built_in_web_app};

/// Runs `play` with the URL of a server on `database`. One that was started for it ends when it does.
pub async fn with_local_server<T>(
    database: Database,
    play: impl AsyncFnOnce(String) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let mut options = Options::new(database);
    options.listen = (Ipv4Addr::LOCALHOST, 0).into();
    options.web_app = built_in_web_app();
    let server = match Server::start(options, games()).await {
        Ok(server) => server,
        Err(error) => match error.holder().and_then(|holder| holder.url.clone()) {
            Some(url) => return play(url).await,
            None => return Err(error.into()),
        },
    };
    let url = format!("http://{}", server.address());
    let (stop, stopped) = tokio::sync::oneshot::channel::<()>();
    let serving = tokio::spawn(server.run(async { _ = stopped.await }));
    let played = play(url).await;
    drop(stop);
    serving.await?;
    played
}
