//! Two nodes on Postgres and Redis: their speed, the price of crossing between them, and losing one.

use anyhow::Result;
use nix::sys::signal::Signal;

use super::{Args, capacity, database::Postgres, flipbet, node::Node};
use crate::{
    crowd::{Site, wait},
    report::Report,
    scenarios::{
        games::play,
        table::{SEEN, Table},
    },
};

/// Gives a benchmark a database of its own, and drops it whether or not the benchmark succeeds.
pub async fn on_postgres(
    args: &Args,
    report: &mut Report,
    benchmark: impl AsyncFnOnce(&Args, &Postgres, &mut Report) -> Result<()>,
) -> Result<()> {
    let mut database = Postgres::create(args).await?;
    let outcome = benchmark(args, &database, report).await;
    if !database.is_durable().await? {
        report.load += " (this Postgres does not sync its commits, which flatters the figures)";
    }
    outcome.and(database.remove().await)
}

async fn two_nodes(args: &Args, database: &Postgres) -> Result<([Node; 2], Site)> {
    let nodes = [database.serve(args).await?, database.serve(args).await?];
    let site = Site::new(&nodes.each_ref().map(|node| node.url.clone()));
    Ok((nodes, site))
}

pub async fn peak(args: &Args, database: &Postgres, report: &mut Report) -> Result<()> {
    capacity::flat_out(args, &two_nodes(args, database).await?.0, report).await
}

pub async fn bet(args: &Args, database: &Postgres, report: &mut Report) -> Result<()> {
    let (_nodes, site) = two_nodes(args, database).await?;
    flipbet::bet_to_board(args, &site, report).await
}

pub async fn hop(args: &Args, database: &Postgres, report: &mut Report) -> Result<()> {
    report.load = "one room, one move at a time".to_owned();
    let (nodes, both) = two_nodes(args, database).await?;
    let mut medians = Vec::new();
    for (case, site) in [("on one node", nodes[0].site()), ("between two nodes", both)] {
        let (meter, ()) = play(&mut Table::open_many(&site, 1).await?, 0, wait("Playing", args.seconds(4))).await;
        meter.add_to(report, &format!(", {case}"));
        medians.push(meter.latency(SEEN).p50);
    }
    report.figure("added to the median move", medians[1] - medians[0], "ms").at_most(3.0);
    Ok(())
}

/// Every room has a player on each node, so all are hit. The longest that any move was held up is the figure.
pub async fn failover(args: &Args, database: &Postgres, report: &mut Report) -> Result<()> {
    let rooms = args.scaled(50);
    report.load = format!("{rooms} rooms, each at ten moves a second, while one of two nodes goes");
    for (case, signal, target) in [("a node's death", Signal::SIGKILL, 5.0), ("a graceful stop", Signal::SIGTERM, 1.0)]
    {
        let ([victim, _survivor], site) = two_nodes(args, database).await?;
        let mut tables = Table::open_many(&site, rooms).await?;
        let fault = async {
            wait("Playing", args.seconds(2)).await;
            victim.stop(signal).await?;
            wait("Playing on", args.seconds(6)).await;
            anyhow::Ok(())
        };
        let (meter, stopped) = play(&mut tables, rooms as u32 * 10, fault).await;
        stopped?;
        report.figure(format!("longest pause after {case}"), meter.latency(SEEN).max / 1000.0, "s").at_most(target);
        Table::audit(&tables, &meter).await?;
        meter.add_to(report, &format!(", {case}"));
    }
    Ok(())
}
