//! The `parlour-load` program.

use std::process::ExitCode;

use anyhow::anyhow;
use clap::Parser;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use tokio::signal::{
    ctrl_c,
    unix::{SignalKind, signal},
};

#[tokio::main]
async fn main() -> ExitCode {
    let command = parlour_load::Command::parse();
    // Each socket is a file. If this fails, the run says which socket could not be opened.
    let _ = getrlimit(Resource::RLIMIT_NOFILE).and_then(|(_, most)| setrlimit(Resource::RLIMIT_NOFILE, most, most));
    let terminated = async { signal(SignalKind::terminate()).ok()?.recv().await };
    let outcome = tokio::select! {
        outcome = command.run() => outcome,
        // Returning, rather than dying, stops the servers that a benchmark started.
        Ok(()) = ctrl_c() => Err(anyhow!("Interrupted.")),
        Some(()) = terminated => Err(anyhow!("Terminated.")),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}
