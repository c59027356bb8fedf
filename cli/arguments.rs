//! Reads the command line, and hands it to the command that it names.

use std::pin::Pin;

use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand, error::ErrorKind, parser::ValueSource};

use crate::{Program, backup, flipbet, game, import, local, serve, settings, user, verify};

/// Live games for a group: open a room, share its link, and never lose a confirmed move.
#[derive(Parser)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    database: local::DatabaseArg,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server (the default)
    Serve(serve::Args),
    /// Write, try and publish games in JavaScript
    #[command(subcommand)]
    Game(game::Command),
    /// Play FlipBet in the terminal
    Flipbet(flipbet::Args),
    /// Read runners or matches from a file, and print them as JSON
    Import(Box<import::Args>),
    /// Recompute the draws of a room's link or saved history
    Verify(verify::Args),
    /// Read and change the site's settings
    #[command(subcommand)]
    Settings(settings::Command),
    /// List and manage accounts
    #[command(subcommand)]
    User(user::Command),
    /// Write the whole site to one file, even while it is being served
    Backup(backup::Args),
    /// Fill an empty database from a backup
    Restore(backup::Args),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

fn grammar(program: &Program) -> clap::Command {
    Cli::command().name(program.name).version(program.version)
}

/// Boxed, because a release build compiles a future's code again in each codegen unit that polls it. The runtime does so in
/// several, and this future holds every command.
pub fn dispatch(cli: Cli, program: Program) -> Pin<Box<dyn Future<Output = anyhow::Result<()>>>> {
    Box::pin(run(cli, program))
}

async fn run(Cli { command, database, serve }: Cli, program: Program) -> anyhow::Result<()> {
    let name = program.name;
    let database = || database.parse(name);
    match command.unwrap_or(Command::Serve(serve)) {
        Command::Serve(args) => serve::run(args, database()?, program).await,
        Command::Game(command) => game::run(command, database, program).await,
        Command::Flipbet(args) => flipbet::run(args, database, &program).await,
        Command::Import(args) => import::run(*args),
        Command::Verify(args) => verify::run(args).await,
        Command::Settings(command) => settings::run(command, local::operator(&database()?, program).await?).await,
        Command::User(command) => user::run(command, local::operator(&database()?, program).await?).await,
        Command::Backup(args) => backup::backup(args, &database()?).await,
        Command::Restore(args) => backup::restore(args, &database()?, &program.games).await,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut grammar(&program), name, &mut script);
            local::say(String::from_utf8(script)?.trim_end())
        }
    }
}

/// The options of `serve` may stand alone. Before a command they would be passed over, so there they are refused.
pub fn parse(program: &Program) -> Cli {
    let mut command = grammar(program);
    let given = command.get_matches_mut();
    let is_given = |arg: &&Arg| given.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine);
    let options = command.get_arguments().filter(|arg| !arg.is_global_set() && arg.get_env().is_some());
    let misplaced = options.filter(is_given).find_map(Arg::get_long).map(str::to_owned);
    if let (Some(_), Some(option)) = (given.subcommand_name(), misplaced) {
        command
            .error(ErrorKind::ArgumentConflict, format!("--{option} is an option of `serve`, and goes after it"))
            .exit();
    }
    Cli::from_arg_matches(&given).unwrap_or_else(|error| error.exit())
}
