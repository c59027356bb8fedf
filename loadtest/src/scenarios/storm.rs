//! Seated sockets that all drop and reconnect in the same instant, as after a proxy's restart.

use anyhow::{Result, ensure};
use parlour_protocol::{Seq, tictactoe::Mark};
use tokio::time::Instant;

use super::{
    count,
    table::{Player, Table},
};
use crate::{
    crowd::{Site, all_at_once, within},
    meter::Meter,
    report::Report,
};

const CURRENT: &str = "current again";

#[derive(clap::Args)]
pub struct Args {
    /// Sockets, two to a room
    #[arg(long, default_value_t = 10_000, value_parser = count(2))]
    pub sockets: usize,
}

pub async fn run(site: &Site, args: &Args) -> Result<Report> {
    let mut report = Report::new("storm", format!("{} seated sockets reconnect at once", args.sockets / 2 * 2));
    let tables = Table::open_many(site, args.sockets / 2).await?;
    let seats = tables.into_iter().flat_map(|it| [(it.players.x, Mark::X, it.seq), (it.players.o, Mark::O, it.seq)]);
    let (meter, start) = (Meter::default(), Instant::now());
    let returns = seats.map(|(mut player, mark, seq)| {
        let meter = meter.clone();
        async move {
            meter.check(come_back(&mut player, mark, seq).await.map(|()| meter.record(CURRENT, start)));
            player
        }
    });
    let players = all_at_once("Reconnecting", returns).await;
    let statuses = players.iter().map(|player| player.client.status());
    let setbacks: u64 = statuses.map(|it| it.drops.saturating_sub(1) + it.failed_dials + it.retries).sum();
    report.figure("until all are current", meter.latency(CURRENT).max / 1000.0, "s").at_most(5.0);
    report.figure("attempts that failed", setbacks as f64, "").at_most(0.0);
    meter.add_to(&mut report, "");
    Ok(report)
}

async fn come_back(player: &mut Player, mark: Mark, seq: Seq) -> Result<()> {
    within("the view before the storm", player.room.until(|now| now.seq >= seq)).await?;
    player.client.reconnect();
    let now = within("the view after reconnecting", player.room.next()).await?;
    ensure!(now.seq == seq && now.you.marks == [mark], "a player came back to a wrong view or seat");
    Ok(())
}
