//! Black-box tests of the `parlour` binary, through its sockets, routes and command line. See `docs/testing.md`.

#[macro_use]
pub mod harness;

mod cluster;
mod compatibility;
mod engine;
mod faults;
mod operating;
mod security;

mod sdk;

mod sweepstake;

mod flipbet;

mod predictor;

mod import;

mod clicker;
