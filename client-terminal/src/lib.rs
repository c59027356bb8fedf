//! FlipBet for the terminal, played on any Parlour server through the SDK.

mod game;
mod ui;

use std::io::{self, IsTerminal};

use parlour_client::Client;

pub use game::HOW_TO_PLAY;
pub use ui::printable;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("FlipBet needs a terminal. Run it in one, with its input and output not redirected.")]
    NoTerminal,
    #[error("The terminal failed: {0}")]
    Terminal(#[from] io::Error),
    /// What went wrong with the server, made safe to print.
    #[error("{0}")]
    Server(String),
}

/// Why a page ended early.
enum Stop {
    Quit,
    Failed(Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.into())
    }
}

impl From<parlour_client::Error> for Error {
    fn from(error: parlour_client::Error) -> Self {
        Self::Server(printable(&error.to_string()))
    }
}

impl From<parlour_client::Error> for Stop {
    fn from(error: parlour_client::Error) -> Self {
        Self::Failed(error.into())
    }
}

/// Fails unless input and output are a terminal. [`play`] checks this too, but a caller can ask before it starts a server.
pub fn require_terminal() -> Result<(), Error> {
    if io::stdin().is_terminal() && io::stdout().is_terminal() { Ok(()) } else { Err(Error::NoTerminal) }
}

/// Plays on the site whose home page is `url` until the player quits, and leaves the terminal as it was.
pub async fn play(url: &str) -> Result<(), Error> {
    require_terminal()?;
    let client = Client::connect(url).await?;
    let exit_signal = exit_signal()?;
    let mut ui = ui::Ui::open()?;
    tokio::select! {
        () = exit_signal => Ok(()),
        played = game::run(&mut ui, &client) => match played {
            Ok(()) | Err(Stop::Quit) => Ok(()),
            Err(Stop::Failed(error)) => Err(error),
        },
    }
}

/// Resolves on SIGTERM or SIGINT, which would otherwise end the process before the terminal is restored.
#[cfg(unix)]
fn exit_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn exit_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(std::future::pending())
}
