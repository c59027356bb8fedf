//! How many moves one server stores, what each costs as the site grows, and how it bears a crowd at the door.

use std::time::Duration;

use anyhow::Result;
use parlour_client::Client;
use tokio::time::Instant;

use super::{
    Args,
    node::{Node, cpu_of},
};
use crate::{
    crowd::{Site, all_at_once, wait},
    meter::Meter,
    report::Report,
    scenarios::{
        games::play,
        storm,
        table::{SEEN, Table},
    },
};

const ROOMS: usize = 500;
/// Well within capacity, so that only the thing compared differs between two runs.
const RATE: usize = 2_000;

pub async fn peak(args: &Args, report: &mut Report) -> Result<()> {
    let (node, _database) = Node::fresh(args).await?;
    flat_out(args, &[node], report).await
}

/// Says how busy the servers and this program were, since the busier of them is what bounds the rate.
pub async fn flat_out(args: &Args, nodes: &[Node], report: &mut Report) -> Result<()> {
    let rooms = args.scaled(ROOMS);
    report.load = format!("{rooms} rooms flat out on {}", if nodes.len() == 1 { "SQLite" } else { "a cluster" });
    let site = Site::new(&nodes.iter().map(|node| node.url.clone()).collect::<Vec<_>>());
    let mut tables = Table::open_many(&site, rooms).await?;
    play(&mut tables, 0, wait("Warming up", args.seconds(2))).await.0.add_errors_to(report);

    let cpu = || anyhow::Ok([nodes.iter().map(Node::cpu).sum::<Result<Duration>>()?, cpu_of(std::process::id())?]);
    let (start, before) = (Instant::now(), cpu()?);
    let (meter, ()) = play(&mut tables, 0, wait("Playing", args.seconds(10))).await;
    let (seconds, after, moves) = (start.elapsed().as_secs_f64(), cpu()?, meter.latency(SEEN).count as f64);
    let [servers, own] = [0, 1].map(|index| (after[index] - before[index]).as_secs_f64());
    report.figure("stored moves", moves / seconds, "/s");
    report.figure("server CPU per move", servers * 1e6 / moves, "µs");
    report.figure("cores used by Parlour", servers / seconds, "");
    report.figure("cores used by parlour-load", own / seconds, "");
    report.figure("cores in this machine", std::thread::available_parallelism()?.get() as f64, "");
    report.figure("server memory", nodes.iter().map(Node::memory).sum::<Result<f64>>()?, "MiB");
    Table::audit(&tables, &meter).await?;
    meter.add_to(report, "");
    Ok(())
}

pub async fn rooms(args: &Args, report: &mut Report) -> Result<()> {
    report.load = format!("{} moves a second, spread over few rooms and over many", args.rate(RATE));
    let mut costs = Vec::new();
    for rooms in [args.scaled(ROOMS), args.scaled(ROOMS) * 10] {
        let (node, _database) = Node::fresh(args).await?;
        let mut tables = Table::open_many(&node.site(), rooms).await?;
        costs.push(cost_of_a_move(args, &node, &mut tables, format!("{rooms} rooms"), report).await?);
    }
    report.compare("CPU per move", "µs", &costs).at_most(1.3);
    Ok(())
}

pub async fn history(args: &Args, report: &mut Report) -> Result<()> {
    let rooms = args.scaled(ROOMS);
    report.load = format!("{} moves a second in {rooms} rooms, with a short past and a long one", args.rate(RATE));
    let mut costs = Vec::new();
    for events in [args.scaled(80), args.scaled(80) * 10] {
        let (node, _database) = Node::fresh(args).await?;
        let tables = Table::open_many(&node.site(), rooms).await?;
        let aged = all_at_once("Making history", tables.into_iter().map(|table| table.age(events))).await;
        let mut tables = aged.into_iter().collect::<Result<_>>()?;
        costs.push(cost_of_a_move(args, &node, &mut tables, format!("{} events", rooms * events), report).await?);
    }
    report.compare("CPU per move", "µs", &costs).at_most(1.3);
    Ok(())
}

async fn cost_of_a_move(
    args: &Args,
    node: &Node,
    tables: &mut Vec<Table>,
    case: String,
    report: &mut Report,
) -> Result<(String, f64)> {
    play(tables, args.rate(RATE), wait("Warming up", args.seconds(1))).await.0.add_errors_to(report);
    let moves = async {
        let (meter, ()) = play(tables, args.rate(RATE), wait("Playing", args.seconds(6))).await;
        meter.add_to(report, &format!(", {case}"));
        Ok(meter.latency(SEEN).count as usize)
    };
    let cost = node.cost(moves).await?;
    Ok((case, cost))
}

pub async fn storm(args: &Args, report: &mut Report) -> Result<()> {
    let (node, _database) = Node::fresh(args).await?;
    *report = storm::run(&node.site(), &storm::Args { sockets: args.scaled(10_000) }).await?;
    report.figure("server memory at its peak", node.peak_memory()?, "MiB");
    Ok(())
}

pub async fn logins(args: &Args, report: &mut Report) -> Result<()> {
    const PASSWORD: &str = "only for this benchmark";
    let (count, rate) = (args.scaled(200), args.rate(RATE));
    report.load = format!("{count} logins at once, beside {rate} moves a second");
    let (node, _database) = Node::fresh(args).await?;
    let sign_up = async |site: Site, number| {
        let name = format!("Member {number}");
        site.guest(number).await?.register(&name, PASSWORD).await?;
        Ok((site.guest(number).await?, name))
    };
    let visitors: Vec<(Client, String)> = node.site().gather("Signing up", count, sign_up).await?;
    let mut tables = Table::open_many(&node.site(), args.scaled(ROOMS)).await?;
    play(&mut tables, rate, wait("Warming up", args.seconds(1))).await.0.add_errors_to(report);

    let (calm, ()) = play(&mut tables, rate, wait("Playing", args.seconds(6))).await;
    let (door, start) = (Meter::default(), Instant::now());
    let logins = visitors.into_iter().map(|(client, name)| {
        let door = door.clone();
        async move {
            door.check(client.login(&name, PASSWORD).await.map_err(Into::into)).map(|_| door.record("login", start))
        }
    });
    let (busy, _) = play(&mut tables, rate, all_at_once("Logging in", logins)).await;

    let cases = [("alone", calm), ("during the logins", busy)];
    report
        .compare("p99 of a move", "ms", &cases.each_ref().map(|(case, it)| (*case, it.latency(SEEN).p99)))
        .at_most(2.0);
    cases.iter().for_each(|(case, meter)| meter.add_to(report, &format!(", {case}")));
    door.add_to(report, "");
    Ok(())
}
