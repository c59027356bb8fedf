//! What the jobs that read a whole site, or a whole account, cost with 100,000 rooms.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use nix::sys::{
    resource::{UsageWho, getrusage},
    signal::Signal,
    time::TimeValLike,
};
use parlour_client::{Api, Json};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::json;
use sqlx::Connection;
use tempfile::TempDir;
use tokio::{process::Command, time::Instant};

use super::{Args, database::Sqlite, node::Node};
use crate::{
    report::Report,
    scenarios::{
        games::play,
        table::{SEEN, Table},
    },
};

const ROOMS: usize = 100_000;

pub async fn backup(args: &Args, report: &mut Report) -> Result<()> {
    let rooms = args.scaled(ROOMS);
    report.load = format!("{rooms} finished games of tic-tac-toe, on SQLite");
    let ((site, _), restored, folder) = (site_with(args, rooms).await?, Sqlite::new()?, TempDir::new()?);
    let (first, second) = (folder.path().join("first.backup"), folder.path().join("second.backup"));
    report.figure("CPU to back up", cost_of(args, "backup", &site, &first).await?, "s").at_most(6.0);
    report.figure("CPU to restore", cost_of(args, "restore", &restored, &first).await?, "s").at_most(10.0);
    report.figure("size of the backup", fs::metadata(&first)?.len() as f64 / 1e6, "MB");

    cost_of(args, "backup", &restored, &second).await?;
    let (before, after) = (fs::read_to_string(first)?, fs::read_to_string(second)?);
    ensure!(logs_in(&before).count() == rooms, "the backup lacks the events of some rooms");
    ensure!(logs_in(&before).eq(logs_in(&after)), "the restored site has other events");
    Ok(())
}

fn logs_in(backup: &str) -> impl Iterator<Item = &str> {
    backup.lines().filter(|line| line.starts_with(r#"{"events""#))
}

/// Runs a command, and gives its user and system time in seconds.
async fn cost_of(args: &Args, command: &str, database: &Sqlite, file: &Path) -> Result<f64> {
    let used = || getrusage(UsageWho::RUSAGE_CHILDREN).map(|it| (it.user_time() + it.system_time()).num_milliseconds());
    let before = used()?;
    let mut parlour = Command::new(&args.parlour);
    let ran = parlour.args([command, "--database", &database.url()]).arg(file).kill_on_drop(true).output().await?;
    ensure!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    Ok((used()? - before) as f64 / 1000.0)
}

pub async fn own_data(args: &Args, report: &mut Report) -> Result<()> {
    #[derive(Deserialize)]
    struct Export {
        rooms: Vec<IgnoredAny>,
    }
    let (mut peaks, rate) = (Vec::new(), args.rate(500));
    report.load = format!("the export of an account, beside {rate} moves a second");
    for rooms in [args.scaled(ROOMS / 10), args.scaled(ROOMS / 10) * 10] {
        let (database, token) = site_with(args, rooms).await?;
        let node = database.serve(args).await?;
        let (api, mut tables) =
            (Api::new(&node.url)?.token(token), Table::open_many(&node.site(), args.scaled(100)).await?);
        let start = Instant::now();
        let (meter, export) = play(&mut tables, rate, api.bytes("GET", "api/me/export", Vec::new())).await;
        let (took, case) = (start.elapsed(), format!("{rooms} rooms"));
        let exported = serde_json::from_slice::<Export>(&export?).context("the export is not whole")?.rooms.len();
        ensure!(exported == rooms, "the export has {exported} of {rooms} rooms");
        report.figure(format!("time to export, {case}"), took.as_secs_f64(), "s");
        report.figure(format!("p99 of a move meanwhile, {case}"), meter.latency(SEEN).p99, "ms").at_most(20.0);
        meter.add_errors_to(report);
        peaks.push((case, node.peak_memory()?));
    }
    report.compare("server memory at its peak", "MiB", &peaks).at_most(1.3);
    Ok(())
}

/// A stopped server's file, and the token of an account that has played in all its rooms. One game is really played and
/// the rest are copies, whose events are interleaved as those of 500 games at a time would be.
async fn site_with(args: &Args, rooms: usize) -> Result<(Sqlite, String)> {
    let (node, database) = Node::fresh(args).await?;
    let players = [node.site().account(0).await?, node.site().guest(1).await?];
    let room = players[0].create_json("tictactoe", &json!({})).await?.room;
    let mut events = players[1].act::<Json>(room, &json!({"type": "join"})).await?.seq;
    for (player, cell) in players.iter().cycle().zip([0, 3, 1, 4, 2]) {
        events = player.act::<Json>(room, &json!({"type": "move", "cell": cell})).await?.seq;
    }
    let token = players[0].token();
    node.stop(Signal::SIGTERM).await?;
    // The ids of the events of a copy are 500 apart, from its `first`.
    let fill = format!(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -200000;
         BEGIN;
         CREATE TEMP TABLE copies AS
             WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < {rooms})
             SELECT n, (1 + n / 500) * 500 * {events} + n % 500 AS first FROM numbers;
         INSERT INTO rooms SELECT n, hex(randomblob(10)), game, title, created_by, created_at, opening FROM copies, rooms;
         INSERT INTO heads (room, epoch, seq, last, prompts)
             SELECT n, epoch, seq, first + (seq - 1) * 500, prompts FROM copies, heads;
         INSERT INTO events
             SELECT first + (seq - 1) * 500, iif(seq > 1, first + (seq - 2) * 500, NULL), n, seq, at, event, receipt
             FROM copies, events ORDER BY 1;
         INSERT INTO seats (player, room, joined_at) SELECT player, n, joined_at FROM copies, seats;
         COMMIT;
         PRAGMA journal_mode = WAL;"
    );
    database.run(fill).await?.close().await?;
    Ok((database, token))
}
