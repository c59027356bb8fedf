//! What every command needs of the site on this machine: its database and a way to print.

use std::{fmt::Display, io::Write};

use anyhow::{Context, ensure};
use parlour_server::{Database, Operator};

use crate::Program;

#[derive(clap::Args)]
pub struct DatabaseArg {
    /// sqlite://PATH or postgres://… [default: a SQLite file in your data directory]
    // Text, since clap would quote a value that it cannot parse, password and all.
    #[arg(long, global = true, env = "PARLOUR_DATABASE", hide_env_values = true, value_name = "URL")]
    database: Option<String>,
}

impl DatabaseArg {
    pub fn parse(&self, program: &str) -> anyhow::Result<Database> {
        if let Some(url) = &self.database {
            return Ok(url.parse()?);
        }
        let folder =
            dirs::data_dir().context("There is no data directory for this user. Give --database sqlite://PATH.")?;
        Ok(Database::sqlite(folder.join(program).join(format!("{program}.db"))))
    }
}

/// Opens an existing site. It makes no database, since a missing one means that the command was pointed at the wrong place.
pub async fn operator(database: &Database, program: Program) -> anyhow::Result<Operator> {
    ensure!(
        !database.is_blank().await?,
        "There is no site in {database}. Give the --database that the server uses, or run `{} serve` to make one.",
        program.name
    );
    Ok(Operator::open(database, program.games).await?)
}

/// Whatever makes a database says so, since it may have been meant to find one.
pub fn say_made(database: &Database) -> anyhow::Result<()> {
    say(format_args!("Made a new database in {database}"))
}

/// Prints a line. Unlike `println!`, it does not panic when the reader has gone.
pub fn say(line: impl Display) -> anyhow::Result<()> {
    Ok(writeln!(std::io::stdout(), "{line}")?)
}
