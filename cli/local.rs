//! What every command needs of the site on this machine: its database, its games and a way to print.

use std::{fmt::Display, io::Write};

use anyhow::Context;
use parlour_server::{Database, Games, Operator};

#[derive(clap::Args)]
pub struct DatabaseArg {
    /// sqlite://PATH or postgres://… [default: a SQLite file in your data directory]
    // Text, since clap would quote a value that it cannot parse, password and all.
    #[arg(long, global = true, env = "PARLOUR_DATABASE", hide_env_values = true, value_name = "URL")]
    database: Option<String>,
}

impl DatabaseArg {
    pub fn parse(&self) -> anyhow::Result<Database> {
        if let Some(url) = &self.database {
            return Ok(url.parse()?);
        }
        let folder =
            dirs::data_dir().context("There is no data directory for this user. Give --database sqlite://PATH.")?;
        Ok(Database::sqlite(folder.join("parlour").join("parlour.db")))
    }
}

pub fn games() -> Games {
    let mut games = Games::default();
    parlour_games::stock(&mut games);
    games
}

pub async fn operator(database: &Database) -> anyhow::Result<Operator> {
    Ok(Operator::open(database, games()).await?)
}

/// Prints a line. Unlike `println!`, it does not panic when the reader has gone.
pub fn say(line: impl Display) -> anyhow::Result<()> {
    Ok(writeln!(std::io::stdout(), "{line}")?)
}
