//! Parlour's benchmarks. Each starts fresh servers on loopback, and gives its figures beside their targets.

mod big_pool;
mod bystanders;
mod capacity;
mod cluster;
mod database;
mod endurance;
mod flipbet;
mod large_requests;
mod lobby;
mod members;
mod node;
mod operating;
mod outside;
mod probe;
mod tables;

use std::{path::PathBuf, time::Duration};

use anyhow::Result;
use clap::ValueEnum;

use crate::{report::Report, scenarios::seconds};

#[derive(clap::Args)]
pub struct Args {
    /// Which to run. Without any, all but the soak; those that need a cluster only if one is given
    benchmarks: Vec<Benchmark>,
    /// The server to measure, built with --release
    #[arg(long, value_name = "FILE", default_value = "target/release/parlour")]
    parlour: PathBuf,
    /// A Postgres in which to create, and then drop, a database for each cluster benchmark
    #[arg(long, env = "PARLOUR_TEST_POSTGRES", hide_env_values = true, value_name = "URL", requires = "redis")]
    postgres: Option<String>,
    /// A Redis for the cluster benchmarks
    #[arg(long, env = "PARLOUR_TEST_REDIS", hide_env_values = true, value_name = "URL", requires = "postgres")]
    redis: Option<String>,
    /// Shrink every count and time by this factor, to try the benchmarks out. The targets are for 1
    #[arg(long, default_value_t = 1.0, value_parser = scale)]
    scale: f64,
    /// How long the soak lasts
    #[arg(long, default_value_t = 1_200, value_parser = seconds())]
    soak_seconds: u64,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Benchmark {
    /// Stored moves a second on SQLite, flat out
    Peak,
    /// The cost of a move with ten times the rooms
    Rooms,
    /// The cost of a move with ten times the stored history
    History,
    /// 10,000 sockets reconnect at once
    Storm,
    /// Moves in other rooms during 200 logins
    Logins,
    /// The cost of a sweepstake pick among 1,000 and 10,000 members
    Picks,
    /// Saving a prediction among 1,000 and 10,000 members, and a result reaching them all
    Pool,
    /// The cost of a bet and of a follower's update among 10,000 and 100,000 accounts
    Board,
    /// How soon a bet shows on the board
    Bet,
    /// Loading a room with a million bets
    OldRoom,
    /// Memory with 10,000 tables in play
    Tables,
    /// Moves in other rooms beside rules that loop for ever
    SlowRules,
    /// Moves in other rooms while the largest pool takes results and is exported
    BigPool,
    /// What one pick sends back to a member with a full sheet
    Sheet,
    /// Moves in other rooms while one guest sends huge actions
    HeavyGuest,
    /// Reading a history of huge events
    LongHistory,
    /// Importing a wide file that has no headings
    WideImport,
    /// What 1,000 members are sent as they all pick, and how far a slow watcher falls behind
    LobbyRush,
    /// One draw for 2,000 members who all watch
    DrawAll,
    /// Moves in other rooms while 500 members chat
    ChatFlood,
    /// 20,000 deadlines at one instant
    Deadlines,
    /// Moves in other rooms while the largest results feed is merged
    HugeFeed,
    /// Moves in other rooms while 1,000 pushes are sent
    Alerts,
    /// Backing up and restoring 100,000 rooms
    Backup,
    /// The export of an account with 100,000 rooms
    OwnData,
    /// More actions than the server can hold, and its recovery
    Overload,
    /// Memory while rooms and sockets come and go
    Soak,
    /// Stored moves a second on two nodes, flat out
    ClusterPeak,
    /// What it adds to a move that the players are on different nodes
    ClusterHop,
    /// How soon a bet shows on the board on another node
    ClusterBet,
    /// How soon play resumes when a node dies, and when it stops
    ClusterFailover,
}

impl Benchmark {
    fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }

    async fn run(self, args: &Args, report: &mut Report) -> Result<()> {
        match self {
            Self::Peak => capacity::peak(args, report).await,
            Self::Rooms => capacity::rooms(args, report).await,
            Self::History => capacity::history(args, report).await,
            Self::Storm => capacity::storm(args, report).await,
            Self::Logins => capacity::logins(args, report).await,
            Self::Picks => members::picks(args, report).await,
            Self::Pool => members::pool(args, report).await,
            Self::Board => flipbet::board(args, report).await,
            Self::Bet => flipbet::bet(args, report).await,
            Self::OldRoom => flipbet::old_room(args, report).await,
            Self::Tables => tables::open(args, report).await,
            Self::SlowRules => tables::slow_rules(args, report).await,
            Self::BigPool => big_pool::big_pool(args, report).await,
            Self::Sheet => big_pool::sheet(args, report).await,
            Self::HeavyGuest => large_requests::heavy_guest(args, report).await,
            Self::LongHistory => large_requests::long_history(args, report).await,
            Self::WideImport => large_requests::wide_import(args, report).await,
            Self::LobbyRush => lobby::rush(args, report).await,
            Self::DrawAll => lobby::draw_all(args, report).await,
            Self::ChatFlood => lobby::chat_flood(args, report).await,
            Self::Deadlines => outside::deadlines(args, report).await,
            Self::HugeFeed => outside::huge_feed(args, report).await,
            Self::Alerts => outside::alerts(args, report).await,
            Self::Backup => operating::backup(args, report).await,
            Self::OwnData => operating::own_data(args, report).await,
            Self::Overload => endurance::overload(args, report).await,
            Self::Soak => endurance::soak(args, report).await,
            Self::ClusterPeak => cluster::on_postgres(args, report, cluster::peak).await,
            Self::ClusterHop => cluster::on_postgres(args, report, cluster::hop).await,
            Self::ClusterBet => cluster::on_postgres(args, report, cluster::bet).await,
            Self::ClusterFailover => cluster::on_postgres(args, report, cluster::failover).await,
        }
    }
}

impl Args {
    fn scaled(&self, count: usize) -> usize {
        ((count as f64 * self.scale).round() as usize).max(2)
    }

    fn rate(&self, per_second: usize) -> u32 {
        self.scaled(per_second) as u32
    }

    fn seconds(&self, seconds: u64) -> Duration {
        Duration::from_secs(seconds).mul_f64(self.scale.max(0.2))
    }
}

fn scale(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|scale| (0.001..=1.0).contains(scale)).ok_or("give a number from 0.001 to 1")
}

/// A benchmark that breaks is reported as an error, and the rest still run.
pub async fn run(args: &Args, mut publish: impl FnMut(Report) -> Result<()>) -> Result<()> {
    let usual =
        |it: &Benchmark| *it != Benchmark::Soak && (args.postgres.is_some() || !it.name().starts_with("cluster"));
    let mut chosen = args.benchmarks.clone();
    if chosen.is_empty() {
        chosen.extend(Benchmark::value_variants().iter().copied().filter(usual));
    }
    for benchmark in chosen {
        let mut report = Report::default();
        if let Err(error) = Box::pin(benchmark.run(args, &mut report)).await {
            report.errors.insert(format!("{error:#}"), 1);
        }
        report.name = benchmark.name();
        publish(report)?;
    }
    Ok(())
}
