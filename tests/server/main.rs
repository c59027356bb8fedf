//! Black-box tests of the `parlour` binary, through its sockets, routes and command line. See `docs/testing.md`.

#[macro_use]
pub mod harness;

// engine

// tictactoe

// sdk

// sweepstake

// flipbet

// predictor

// import

// clicker
