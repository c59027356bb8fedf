//! The messages that a room takes, and where their answers go.

use std::{sync::Arc, time::Instant};

use parlour_games::Notice;
use parlour_protocol::{Key, Player, PlayerId, Refusal, Seq, reply::Acted};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tokio::sync::oneshot;

use super::{Room, Watermark, presence::Report, weight};
use crate::{
    cluster::NodeId,
    limits::Payer,
    socket::{Outbox, Patches, Reply, SocketId},
    store::{Record, RoomNum},
};

pub(crate) enum Message {
    Command(Command, ReplyTo),
    /// The commands of one call from another node, which must be judged in one turn.
    Forwarded(Vec<(Command, ReplyTo)>),
    Read(Reader),
    Watch(Watch),
    Unwatch(PlayerId, SocketId),
    /// Asks whether a visible page of the player's watches on this node.
    IsSeenBy(PlayerId, oneshot::Sender<bool>),
    /// From another node that has the room loaded.
    Peer(NodeId, PeerUpdate),
    /// What other nodes have said of their watchers may be out of date.
    Recount,
    /// The stored room may have moved on, or be gone.
    Verify,
    /// The room will soon be due or the settings have changed, so it must be loaded and take a turn.
    KeepLoaded,
}

/// Something that may change the room, and so is for its owner to judge.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Command {
    Act {
        by: Player,
        key: Key,
        action: Box<RawValue>,
        /// None for an action of the server's own making.
        payer: Option<Payer>,
    },
    Notice(Notice),
    /// Applies the deadlines that have passed, as every command does first, and tells the game to look at the settings.
    Tick,
}

pub(crate) type CommandResult = Result<Acted<Box<RawValue>>, Refusal>;

/// Who waits for a command's result.
pub(crate) enum ReplyTo {
    Socket {
        reply: Reply,
        /// None for a request that may have lain unread through a freeze.
        arrived_at: Option<Instant>,
        /// None without a cluster.
        watermark: Option<Arc<Watermark>>,
    },
    Task(oneshot::Sender<CommandResult>),
    /// Another node, which takes this one for the owner.
    Peer {
        tell: oneshot::Sender<CommandResult>,
        watermark: Seq,
    },
    Nobody,
}

pub(crate) type Reader = Box<dyn FnOnce(Result<&Room, &Refusal>) + Send>;

pub(crate) struct Watch {
    pub reply: Reply,
    pub player: PlayerId,
    pub patches: Patches,
    /// Told once the socket watches, and dropped if it is refused.
    pub done: oneshot::Sender<RoomNum>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum PeerUpdate {
    /// The owner has stored the room up to `to`. The records lead there from `from`, if it sent any.
    Committed { from: Seq, to: Seq, records: Vec<Record> },
    /// Who watches on the sender's node.
    Headcount(Report),
}

impl Command {
    fn weight(&self) -> usize {
        match self {
            Self::Act { action, .. } => weight::MESSAGE + action.get().len(),
            // Each may bring thousands of matches or members.
            Self::Notice(Notice::Feed(_) | Notice::Inherited(_)) => weight::HEAVY,
            Self::Notice(_) | Self::Tick => weight::MESSAGE,
        }
    }
}

impl ReplyTo {
    /// None for a command that no client can have sent again by another way.
    pub fn watermark(&self) -> Option<Seq> {
        match self {
            Self::Socket { watermark, .. } => watermark.as_deref().map(Watermark::seq),
            Self::Peer { watermark, .. } => Some(*watermark),
            Self::Task(_) | Self::Nobody => None,
        }
    }

    /// A socket's reply is only queued, so that a view can go in the same write: flush what this returns.
    #[must_use]
    pub fn queue(self, result: CommandResult) -> Option<Arc<Outbox>> {
        match self {
            Self::Socket { reply, watermark, .. } => {
                watermark.iter().for_each(|watermark| watermark.follow(&result));
                return Some(reply.queue(result));
            }
            Self::Task(tell) | Self::Peer { tell, .. } => drop(tell.send(result)),
            Self::Nobody => {}
        }
        None
    }
}

impl Message {
    /// See [`weight`].
    pub fn weight(&self) -> usize {
        match self {
            Self::Command(command, _) => command.weight(),
            Self::Forwarded(commands) => commands.iter().map(|(command, _)| command.weight()).sum(),
            Self::Peer(_, PeerUpdate::Committed { records, .. }) => records.iter().map(Record::bytes).sum(),
            _ => weight::MESSAGE,
        }
    }

    /// Whether the room must be loaded to handle the message.
    pub fn wants_the_room(&self) -> bool {
        matches!(self, Self::Command(..) | Self::Forwarded(_) | Self::Read(_) | Self::Watch(_) | Self::KeepLoaded)
    }

    /// Whether even a full mailbox must take the message. Any other is sent again, or made up for by the audit.
    pub fn must_arrive(&self) -> bool {
        matches!(self, Self::Unwatch(..) | Self::Peer(_, PeerUpdate::Headcount(_)) | Self::Recount | Self::Verify)
    }

    pub fn refuse(self, refusal: &Refusal) {
        match self {
            Self::Command(_, reply) => reply.queue(Err(refusal.clone())).iter().for_each(|outbox| outbox.flush()),
            Self::Forwarded(commands) => {
                commands.into_iter().for_each(|(_, reply)| drop(reply.queue(Err(refusal.clone()))))
            }
            Self::Read(reader) => reader(Err(refusal)),
            Self::Watch(watch) => watch.reply.refuse(refusal.clone()),
            Self::Unwatch(..)
            | Self::IsSeenBy(..)
            | Self::Peer(..)
            | Self::Recount
            | Self::Verify
            | Self::KeepLoaded => {}
        }
    }
}
