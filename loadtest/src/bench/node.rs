//! A server that a benchmark started, and what Linux says it has used. It is killed when dropped.

use std::{fs, process::Stdio, time::Duration};

use anyhow::{Context, Result};
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
    time::timeout,
};

use super::{Args, database::Sqlite};
use crate::crowd::{PATIENCE, Site};

/// The unit of the times in `/proc/PID/stat`, on every Linux.
const TICK: Duration = Duration::from_millis(10);

pub struct Node {
    pub url: String,
    process: Child,
}

impl Node {
    /// `options` must say where the data is.
    pub async fn start(args: &Args, options: &[&str]) -> Result<Self> {
        Self::start_with_limits(args, &[options, &["--no-rate-limits"]].concat()).await
    }

    pub async fn start_with_limits(args: &Args, options: &[&str]) -> Result<Self> {
        let mut command = Command::new(&args.parlour);
        // Nothing meant for the operator's real server may reach this one.
        for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("PARLOUR_")) {
            command.env_remove(name);
        }
        command.args(["serve", "--listen", "127.0.0.1:0", "--log-level", "error"]).args(options);
        let spawned = command.stdin(Stdio::null()).stdout(Stdio::piped()).kill_on_drop(true).spawn();
        let mut process = spawned.with_context(|| format!("Cannot run {}; see --parlour", args.parlour.display()))?;
        let mut lines = BufReader::new(process.stdout.as_mut().context("the server has no output")?).lines();
        let url = loop {
            let line = timeout(PATIENCE, lines.next_line()).await??.context("The server stopped before it listened")?;
            if let Some(url) = line.split_once("listening on ").and_then(|(_, rest)| rest.split_whitespace().next()) {
                break url.to_owned();
            }
        };
        Ok(Self { url, process })
    }

    /// A server on a new SQLite file, which lasts as long as the second value.
    pub async fn fresh(args: &Args) -> Result<(Self, Sqlite)> {
        let database = Sqlite::new()?;
        Ok((database.serve(args).await?, database))
    }

    pub fn site(&self) -> Site {
        Site::new(std::slice::from_ref(&self.url))
    }

    /// Sends the signal, and waits for the server to exit.
    pub async fn stop(mut self, signal: Signal) -> Result<()> {
        kill(Pid::from_raw(self.id()?.cast_signed()), signal)?;
        timeout(PATIENCE, self.process.wait()).await.context("The server did not stop")??;
        Ok(())
    }

    pub fn cpu(&self) -> Result<Duration> {
        cpu_of(self.id()?)
    }

    /// The server's CPU time, in microseconds, for each of the things that `work` says it did.
    pub async fn cost(&self, work: impl Future<Output = Result<usize>>) -> Result<f64> {
        let before = self.cpu()?;
        let count = work.await?;
        Ok((self.cpu()? - before).as_secs_f64() * 1e6 / count as f64)
    }

    /// Resident memory, in MiB.
    pub fn memory(&self) -> Result<f64> {
        self.status("VmRSS:")
    }

    pub fn peak_memory(&self) -> Result<f64> {
        self.status("VmHWM:")
    }

    fn status(&self, field: &str) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.id()?))?;
        let kib = status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next());
        Ok(kib.context("The server has died")?.parse::<f64>()? / 1024.0)
    }

    fn id(&self) -> Result<u32> {
        self.process.id().context("The server has died")
    }
}

/// User and system time, over all of a process's threads.
pub fn cpu_of(process: u32) -> Result<Duration> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).context("The benchmarks need Linux's /proc")?;
    let after_name = stat.rsplit(')').next().unwrap_or_default();
    Ok(TICK * after_name.split_whitespace().skip(11).take(2).map(str::parse::<u32>).sum::<Result<u32, _>>()?)
}
