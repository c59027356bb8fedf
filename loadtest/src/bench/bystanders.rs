//! Games of tic-tac-toe that have nothing to do with a benchmark's load, and should not notice it. They have a thread of their
//! own, so that their times do not include waiting behind the load's clients.

use anyhow::{Context, Result};
use tokio::{
    runtime::{Builder, Handle},
    sync::oneshot,
};

use super::{Args, node::Node};
use crate::{
    crowd::wait,
    meter::Meter,
    report::Report,
    scenarios::{
        games::play,
        table::{SEEN, Table},
    },
};

const P99_MS: f64 = 20.0;

pub struct Bystanders {
    tables: Vec<Table>,
    rate: u32,
    thread: Handle,
    /// Dropping it ends the thread.
    _stop: oneshot::Sender<()>,
}

impl Bystanders {
    /// They play 200 moves a second in 50 rooms.
    pub async fn seat(args: &Args, node: &Node, report: &mut Report) -> Result<Self> {
        let (runtime, (stop, stopped)) = (Builder::new_current_thread().enable_all().build()?, oneshot::channel());
        let (thread, site, rooms) = (runtime.handle().clone(), node.site(), args.scaled(50));
        std::thread::spawn(move || runtime.block_on(stopped));
        let tables = thread.spawn(async move { Table::open_many(&site, rooms).await }).await??;
        let mut bystanders = Self { tables, rate: args.rate(200), thread, _stop: stop };
        bystanders.play(wait("Warming up", args.seconds(1))).await?.0.add_errors_to(report);
        Ok(bystanders)
    }

    /// Plays for as long as `load` lasts, and reports how the moves fared.
    pub async fn beside<T>(
        &mut self,
        what: &str,
        report: &mut Report,
        load: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let (meter, outcome) = self.play(load).await?;
        report.figure(format!("p99 of a move beside {what}"), meter.latency(SEEN).p99, "ms").at_most(P99_MS);
        meter.add_to(report, &format!(", beside {what}"));
        outcome
    }

    async fn play<T>(&mut self, during: impl Future<Output = T>) -> Result<(Meter, T)> {
        let (mut tables, rate, (end, ended)) = (std::mem::take(&mut self.tables), self.rate, oneshot::channel::<()>());
        let playing = self.thread.spawn(async move { (play(&mut tables, rate, ended).await.0, tables) });
        let outcome = during.await;
        drop(end);
        let (meter, tables) = playing.await.context("the bystanders failed")?;
        self.tables = tables;
        Ok((meter, outcome))
    }
}
