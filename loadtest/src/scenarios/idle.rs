//! Seated sockets that only ping now and then, and must all still be able to play at the end.

use std::time::Duration;

use anyhow::{Result, anyhow};
use parlour_client::Client;
use tokio::time::Instant;

use super::{count, rate, report_setbacks, seconds, table::Table};
use crate::{
    crowd::{Site, in_batches, wait},
    meter::Meter,
    report::Report,
    schedule::{Schedule, drive},
};

#[derive(clap::Args)]
pub struct Args {
    /// Sockets, two to a room
    #[arg(long, default_value_t = 10_000, value_parser = count(2))]
    sockets: usize,
    /// Pings a second, over all sockets; 0 for as fast as they come back
    #[arg(long, default_value_t = 100, value_parser = rate())]
    rate: u32,
    /// How long to stay
    #[arg(long, default_value_t = 90, value_parser = seconds())]
    seconds: u64,
}

pub async fn run(site: &Site, &Args { sockets, rate, seconds }: &Args) -> Result<Report> {
    let mut report = Report::new("idle", format!("{} seated sockets, for {seconds} s", sockets / 2 * 2));
    let tables = Table::open_many(site, sockets / 2).await?;
    let (clients, meter) = (tables.iter().flat_map(Table::clients).cloned().collect(), Meter::default());
    let ping = |client: Client, mut schedule: Schedule| {
        let meter = meter.clone();
        async move {
            while let Some(due) = schedule.next().await {
                meter.check(client.ping().await.map(|_| meter.record("ping", due)).map_err(Into::into));
            }
            meter
                .check((client.status().drops == 0).then_some(()).ok_or_else(|| anyhow!("an idle socket was dropped")));
            client
        }
    };
    let (clients, ()) = drive(clients, rate, &meter, ping, wait("Idling", Duration::from_secs(seconds))).await;
    let moves = tables.into_iter().map(|mut table| {
        let meter = meter.clone();
        async move { table.step(Instant::now(), &meter).await }
    });
    meter.check(in_batches("Making one move each", moves).await);
    report_setbacks(&mut report, &clients);
    meter.add_to(&mut report, "");
    Ok(report)
}
