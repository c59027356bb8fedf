//! One WebSocket, below the level of requests: frames in, and a bounded outbox that anyone may write to.
//!
//! An idle socket keeps no buffer, and a room writes to its watchers without waking their tasks. Neither is possible
//! through tungstenite's own stream, nor is compression, so only its frame headers are used.

mod crowd;
pub(crate) mod deflate;
mod diff;
mod feed;
mod frames;
mod outbox;
mod reader;
mod reply;
mod wire;

pub(crate) use crowd::{MANY_SOCKETS, pause_after};
pub(crate) use feed::{Patches, Slot, ViewFrame};
pub(crate) use outbox::{Outbox, SocketId};
pub(crate) use reader::{Incoming, Reader};
pub(crate) use reply::Reply;
pub(crate) use wire::{TcpWire, Wire};
