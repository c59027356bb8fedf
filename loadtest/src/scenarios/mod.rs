//! The kinds of load that can be put on any site. Each checks its own results.

pub mod followers;
pub mod games;
pub mod idle;
pub mod rush;
pub mod storm;
pub mod table;

use clap::builder::RangedU64ValueParser;
use parlour_client::{Client, Status};

use crate::report::Report;

/// Nothing runs for more than a day.
pub fn seconds() -> RangedU64ValueParser<u64> {
    (1..=86_400).into()
}

/// A number of rooms or sockets.
fn count(least: u64) -> RangedU64ValueParser<usize> {
    (least..=200_000).into()
}

/// Requests a second.
fn rate() -> RangedU64ValueParser<u32> {
    (0..=1_000_000).into()
}

/// Adds what the clients rode out, which the latencies hold but do not name.
pub fn report_setbacks<'a>(report: &mut Report, clients: impl IntoIterator<Item = &'a Client>) {
    let statuses: Vec<Status> = clients.into_iter().map(Client::status).collect();
    let total = |read: fn(&Status) -> u64| statuses.iter().map(read).sum::<u64>() as f64;
    report.figure("sockets dropped", total(|status| status.drops), "");
    report.figure("requests told to try again", total(|status| status.retries), "");
}
