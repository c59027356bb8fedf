//! Games of tic-tac-toe that have nothing to do with a benchmark's load, and should not notice it.

use anyhow::Result;

use super::{Args, node::Node};
use crate::{
    crowd::wait,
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
}

impl Bystanders {
    /// They play 200 moves a second in 50 rooms.
    pub async fn seat(args: &Args, node: &Node, report: &mut Report) -> Result<Self> {
        let (mut tables, rate) = (Table::open_many(&node.site(), args.scaled(50)).await?, args.rate(200));
        play(&mut tables, rate, wait("Warming up", args.seconds(1))).await.0.add_errors_to(report);
        Ok(Self { tables, rate })
    }

    /// Plays for as long as `load` lasts, and reports how the moves fared.
    pub async fn beside<T>(
        &mut self,
        what: &str,
        report: &mut Report,
        load: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let (meter, outcome) = play(&mut self.tables, self.rate, load).await;
        report.figure(format!("p99 of a move beside {what}"), meter.latency(SEEN).p99, "ms").at_most(P99_MS);
        meter.add_to(report, &format!(", beside {what}"));
        outcome
    }
}
