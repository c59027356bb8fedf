//! The protocol, and the promises that hold whatever the game.

mod accounts;
mod boards;
mod clocks;
mod compression;
mod crowds;
mod damage;
mod deadlines;
mod disk;
mod frames;
mod keys;
mod lifecycle;
mod panics;
mod presence;
mod rooms;
mod routes;
mod sizes;
mod standards;
mod watching;
