//! `parlour-load`: puts a Parlour site under load, checks what comes back, and reports how long it took.
//!
//! The `scenarios` run against any site. The benchmarks in `bench` reuse them on servers of their own.

mod bench;
mod crowd;
mod meter;
mod report;
mod scenarios;
mod schedule;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};

use crate::{
    crowd::Site,
    report::Report,
    scenarios::{followers, games, idle, rush, storm},
};

/// Puts a Parlour site under load, and checks what comes back. Aim it only at servers that are yours.
#[derive(clap::Parser)]
#[command(name = "parlour-load", version)]
pub struct Command {
    #[command(subcommand)]
    scenario: Scenario,
    /// The site's address. Repeat it to spread the players over several nodes
    #[arg(long, global = true, value_name = "URL", default_value = "http://127.0.0.1:8080")]
    server: Vec<String>,
    /// Write the results to this file as JSON
    #[arg(long, global = true, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Write the results, with plots, to this file as a web page
    #[arg(long, global = true, value_name = "FILE")]
    html: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Scenario {
    /// Pairs of players at tic-tac-toe
    Games(games::Args),
    /// Members race for the runners of one sweepstake, before a crowd
    Rush(rush::Args),
    /// FlipBet players move a leaderboard that others follow
    Followers(followers::Args),
    /// Seated sockets that do next to nothing
    Idle(idle::Args),
    /// Seated sockets that all reconnect at once
    Storm(storm::Args),
    /// Start servers on loopback, and measure them against Parlour's targets
    Bench(bench::Args),
}

impl Command {
    /// Prints each report, and fails if anything came back wrong. A missed target is reported, and is no failure.
    pub async fn run(self) -> Result<()> {
        // A path that cannot be written should be found out before the run, not after it.
        self.save(&[])?;
        let site = Site::new(&self.server);
        let mut reports = Vec::new();
        let mut publish = |report: Report| {
            println!("{report}");
            reports.push(report);
            self.save(&reports)
        };
        match &self.scenario {
            Scenario::Games(args) => publish(games::run(&site, args).await?),
            Scenario::Rush(args) => publish(rush::run(&site, args).await?),
            Scenario::Followers(args) => publish(followers::run(&site, args).await?),
            Scenario::Idle(args) => publish(idle::run(&site, args).await?),
            Scenario::Storm(args) => publish(storm::run(&site, args).await?),
            Scenario::Bench(args) => bench::run(args, publish).await,
        }?;
        let errors: u64 = reports.iter().flat_map(|report| report.errors.values()).sum();
        ensure!(errors == 0, "The run had {errors} error(s).");
        Ok(())
    }

    fn save(&self, reports: &[Report]) -> Result<()> {
        for (path, text) in [(&self.json, serde_json::to_string_pretty(reports)?), (&self.html, report::html(reports))]
        {
            if let Some(path) = path {
                fs::write(path, text).with_context(|| format!("Cannot write {}", path.display()))?;
            }
        }
        Ok(())
    }
}
