//! Whether the server's memory stays flat over a long run, and whether it comes through being overwhelmed.

use std::time::Duration;

use anyhow::{Result, ensure};
use parlour_client::Client;
use parlour_protocol::{
    RoomId, Seq,
    limits::REMEMBERED_KEYS,
    tictactoe::{Action, Config, Side, TicTacToe},
};
use sqlx::Connection;
use tokio::time::{Instant, interval};

use super::{Args, node::Node};
use crate::{
    crowd::{Site, all_at_once, in_batches, wait},
    meter::Meter,
    report::{Line, Plot, Report},
    scenarios::{
        games::play,
        table::{SEEN, Table},
    },
    schedule::{Schedule, drive},
};

/// Each visit is two new sockets and a new room, which are left behind after this many moves.
const MOVES_PER_VISIT: usize = 30;
/// Longer than the server lets a request wait.
const STALL: Duration = Duration::from_secs(6);
/// As many as the SDK keeps in flight on one socket.
const ROOMS_PER_PLAYER: usize = 64;

pub async fn soak(args: &Args, report: &mut Report) -> Result<()> {
    let (rate, seconds) = (args.rate(1_500), args.soak_seconds.max(4));
    report.load = format!("{rate} moves a second for {seconds} s, with each room left after {MOVES_PER_VISIT}");
    let ((node, _database), meter) = (Node::fresh(args).await?, Meter::default());
    let visit = |number: usize, mut schedule: Schedule| {
        let (site, meter) = (node.site(), meter.clone());
        // The first visits differ in length, so that they do not all end together for ever after.
        let mut moves = 1 + number % MOVES_PER_VISIT;
        async move {
            loop {
                let mut table = meter.check(Table::open(site.clone(), number).await)?;
                for _ in 0..std::mem::replace(&mut moves, MOVES_PER_VISIT) {
                    meter.check(table.step(schedule.next().await?, &meter).await)?;
                }
            }
        }
    };
    let sample = async {
        let (mut every_second, mut memory) = (interval(Duration::from_secs(1)), Vec::new());
        for _ in 0..seconds {
            every_second.tick().await;
            memory.push(node.memory()?);
        }
        anyhow::Ok(memory)
    };
    let during = async { tokio::join!(sample, wait("Soaking", Duration::from_secs(seconds))).0 };
    let (_, memory): (Vec<Option<()>>, _) = drive((0..args.scaled(500)).collect(), rate, &meter, visit, during).await;
    let memory = memory?;

    // The first quarter is left for caches to fill and for the first rooms to unload.
    let length = memory.len() / 4;
    let mean = |from: usize| memory[from..from + length].iter().sum::<f64>() / length as f64;
    let quarters = [("second quarter", mean(length)), ("last quarter", mean(memory.len() - length))];
    report.compare("server memory", "MiB", &quarters).at_most(1.1);
    let points = (0..).map(f64::from).zip(memory).map(Into::into);
    report.plots.push(Plot::new("server memory", "seconds", "MiB", vec![Line::new("resident", points)]));
    meter.add_to(report, "");
    Ok(())
}

/// One machine cannot outrun its own server for long, so the database is locked for a while as the flood arrives.
pub async fn overload(args: &Args, report: &mut Report) -> Result<()> {
    let (node, database) = Node::fresh(args).await?;
    let players = node.site().gather("Opening rooms", args.scaled(80), flooder).await?;
    let mut flood = Vec::new();
    for (sockets, rooms) in &players {
        flood.extend(sockets.iter().flat_map(|socket| rooms.iter().map(|&room| (socket.clone(), room))));
    }
    report.load = format!("{} actions at once, with the database locked for {STALL:?}", flood.len());
    let mut tables = Table::open_many(&node.site(), args.scaled(100)).await?;
    let (before, ()) = play(&mut tables, args.rate(500), wait("Playing", args.seconds(2))).await;
    report.figure("server memory before", node.memory()?, "MiB");

    let lock = database.run("BEGIN IMMEDIATE".to_owned()).await?;
    let (meter, start) = (Meter::default(), Instant::now());
    let acts = flood.into_iter().map(|(socket, room)| {
        let meter = meter.clone();
        async move {
            let acted = socket.act::<TicTacToe>(room, &Action::NewGame { round: None }).await;
            meter.check(acted.map(|_| meter.record("action of the flood", start)).map_err(Into::into));
        }
    });
    let unlock = async {
        tokio::time::sleep(STALL).await;
        lock.close().await
    };
    tokio::join!(all_at_once("Flooding", acts), unlock).1?;
    let drained = start.elapsed().saturating_sub(STALL);
    let (after, ()) = play(&mut tables, args.rate(500), wait("Playing", args.seconds(2))).await;

    let statuses = players.iter().flat_map(|(sockets, _)| sockets).map(Client::status);
    let turned_away: u64 = statuses.map(|status| status.retries + status.drops).sum();
    report.figure("answered `unavailable`, or closed", turned_away as f64, "").at_least(1.0);
    report.figure("server memory at its peak", node.peak_memory()?, "MiB").at_most(512.0);
    report.figure("from the unlock until all was done", drained.as_secs_f64(), "s");
    let medians = [("before", before.latency(SEEN).p50), ("after", after.latency(SEEN).p50)];
    report.compare("median move", "ms", &medians).at_most(2.0);
    let rooms =
        players.iter().flat_map(|(sockets, rooms)| rooms.iter().map(|&room| played_once(sockets[0].clone(), room)));
    meter.check(in_batches("Checking rooms", rooms.collect::<Vec<_>>().into_iter()).await);
    [(meter, ""), (before, ", before"), (after, ", after")].iter().for_each(|(it, case)| it.add_to(report, case));
    Ok(())
}

/// One player with many rooms, and as many sockets as may each have one unconfirmed action in the same room.
async fn flooder(site: Site, number: usize) -> Result<(Vec<Client>, Vec<RoomId>)> {
    let (player, mut sockets, mut rooms) = (site.guest(number).await?, Vec::new(), Vec::new());
    for _ in 0..REMEMBERED_KEYS {
        sockets.push(site.twin(number, &player).await?);
    }
    for _ in 0..ROOMS_PER_PLAYER {
        rooms.push(player.create::<TicTacToe>(&Config { o: Side::Me, ..Config::default() }).await?.room);
    }
    Ok((sockets, rooms))
}

async fn played_once(player: Client, room: RoomId) -> Result<()> {
    let seq = player.watch::<TicTacToe>(room).await?.current()?.seq;
    ensure!(seq == Seq(REMEMBERED_KEYS as u64), "a room that was sent {REMEMBERED_KEYS} actions is at {seq}");
    Ok(())
}
