//! Pairs of players at tic-tac-toe, at a steady rate or flat out.

use std::time::Duration;

use anyhow::Result;
use tokio::time::Instant;

use super::{
    count, rate, report_setbacks, seconds,
    table::{SEEN, Table},
};
use crate::{
    crowd::{Site, wait},
    meter::Meter,
    report::Report,
    schedule::{Schedule, drive},
};

#[derive(clap::Args)]
pub struct Args {
    /// Rooms, each with two sockets
    #[arg(long, default_value_t = 500, value_parser = count(1))]
    rooms: usize,
    /// Moves a second, over all rooms; 0 for as fast as they come back
    #[arg(long, default_value_t = 2_000, value_parser = rate())]
    rate: u32,
    /// How long to play
    #[arg(long, default_value_t = 10, value_parser = seconds())]
    seconds: u64,
}

pub async fn run(site: &Site, &Args { rooms, rate, seconds }: &Args) -> Result<Report> {
    let pace = if rate == 0 { "flat out".to_owned() } else { format!("at {rate} moves a second") };
    let mut report = Report::new("games", format!("{rooms} rooms {pace}, for {seconds} s"));
    let mut tables = Table::open_many(site, rooms).await?;
    let start = Instant::now();
    let (meter, ()) = play(&mut tables, rate, wait("Playing", Duration::from_secs(seconds))).await;
    report.figure("moves", meter.latency(SEEN).count as f64 / start.elapsed().as_secs_f64(), "/s");
    report_setbacks(&mut report, tables.iter().flat_map(Table::clients));
    Table::audit(&tables, &meter).await?;
    meter.add_to(&mut report, "");
    Ok(report)
}

/// Plays at every table until `during` is done. A table where something goes wrong counts as an error, and is removed.
pub async fn play<T>(tables: &mut Vec<Table>, rate: u32, during: impl Future<Output = T>) -> (Meter, T) {
    let meter = Meter::default();
    let play = |mut table: Table, mut schedule: Schedule| {
        let meter = meter.clone();
        async move {
            while let Some(due) = schedule.next().await {
                meter.check(table.step(due, &meter).await)?;
            }
            Some(table)
        }
    };
    let (sound, outcome) = drive(std::mem::take(tables), rate, &meter, play, during).await;
    tables.extend(sound.into_iter().flatten());
    (meter, outcome)
}
