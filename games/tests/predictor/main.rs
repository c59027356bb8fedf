//! The predictor's rules, played through JSON without a server.

mod draws;
mod picks;
mod points;
mod pool;
mod properties;
mod questions;
