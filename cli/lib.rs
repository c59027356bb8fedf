//! Parlour's commands as a library. A program names its games, and has `serve`, `backup`, `restore`, `user`,
//! `settings` and the rest, with the same options and environment variables as `parlour` itself.
//!
//! ```no_run
//! # use parlour_games::tictactoe::TicTacToe as MyGame;
//! fn main() -> std::process::ExitCode {
//!     parlour::Program::new("my-game", env!("CARGO_PKG_VERSION")).game::<MyGame>().run()
//! }
//! ```
//!
//! To run a server inside a program that has a command line of its own, use `parlour_server` instead.

mod announce;
mod arguments;
mod backup;
mod flipbet;
mod game;
mod import;
mod local;
mod local_server;
mod serve;
mod settings;
mod user;
mod verify;

use std::{io, process::ExitCode};

use parlour_games::{Game, Shelf};
use parlour_server::Games;
pub use parlour_server::WebApp;
use tokio::runtime::{Builder, Runtime};

/// A game server's command line.
#[must_use]
pub struct Program {
    name: &'static str,
    version: &'static str,
    games: Games,
    web_app: WebApp,
}

impl Program {
    /// A program with no games and no pages. `name` is the command's, and also names its default database:
    /// `NAME/NAME.db` in the user's data directory.
    pub fn new(name: &'static str, version: &'static str) -> Self {
        Self { name, version, games: Games::default(), web_app: WebApp::default() }
    }

    /// Adds a game, in place of any earlier one of the same kind.
    pub fn game<G: Game>(mut self) -> Self {
        self.games.add::<G>();
        self
    }

    /// Adds Parlour's own games.
    pub fn stock_games(mut self) -> Self {
        parlour_games::stock(&mut self.games);
        self.games.add_shipped();
        self
    }

    /// The pages to serve, unless `--web-root` names others.
    pub fn web_app(self, web_app: WebApp) -> Self {
        Self { web_app, ..self }
    }

    /// Carries out the command in the process's arguments. Call it from a plain `main`: it starts its own runtime.
    pub fn run(self) -> ExitCode {
        let (name, cli) = (self.name, arguments::parse(&self));
        match runtime().map_err(Into::into).and_then(|runtime| runtime.block_on(arguments::dispatch(cli, self))) {
            Ok(()) => ExitCode::SUCCESS,
            // Whoever was reading has seen enough, as `head` does.
            Err(error)
                if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe) =>
            {
                ExitCode::SUCCESS
            }
            Err(error) => {
                eprintln!("{name}: {error:#}");
                ExitCode::FAILURE
            }
        }
    }
}

/// Parlour's own web app, which has pages for the stock games, accounts and administrators.
pub fn built_in_web_app() -> WebApp {
    WebApp::embedded(parlour_web::FILES)
}

/// One event loop, on any number of cores: sharing short tasks between threads costs more than it saves. Long work gets
/// threads of its own, which give way to the loop.
fn runtime() -> io::Result<Runtime> {
    let give_way = || {
        // Only Linux gives each thread a priority of its own.
        if cfg!(target_os = "linux") {
            let _ = rustix::process::nice(5);
        }
    };
    Builder::new_current_thread().enable_all().thread_name("long work").on_thread_start(give_way).build()
}
