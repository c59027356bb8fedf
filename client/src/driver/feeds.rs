//! The newest of everything that the server has pushed about each watched room and followed board.

use parlour_protocol::{
    RoomId, Seq,
    push::{Board, Countdown, Presence},
    request::{Follow, Request, Unfollow, Unwatch, Watch},
};
use serde::de::DeserializeOwned;
use serde_json::{Value, value::RawValue};
use tokio::sync::watch;

use super::frame::Frame;
use crate::{Error, Result};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Topic {
    Room(RoomId),
    Board(String),
}

impl Topic {
    pub fn unsubscribe(&self) -> Request {
        match self {
            Self::Room(room) => Request::Unwatch(Unwatch { room: room.to_string() }),
            Self::Board(board) => Request::Unfollow(Unfollow { board: board.clone() }),
        }
    }
}

/// The driver's end of a feed.
pub struct Source {
    pub feed: watch::Sender<Feed>,
    /// How many handles share it.
    pub holders: usize,
    pub follow: Option<Follow>,
}

impl Source {
    pub fn subscribe(&self, topic: &Topic, patches: bool) -> Option<Request> {
        match topic {
            Topic::Room(room) => Some(Request::Watch(Watch { room: room.to_string(), patches: Some(patches) })),
            Topic::Board(_) => self.follow.clone().map(Request::Follow),
        }
    }
}

#[derive(Default)]
pub struct Feed {
    /// Counts the states or standings that have arrived.
    pub version: u64,
    /// Whether a state or standings have arrived since the last `watch` or `follow` was sent.
    pub fresh: bool,
    pub failure: Option<Error>,
    pub room: Option<RoomState>,
    pub presence: Option<Presence>,
    pub countdown: Option<Countdown>,
    pub board: Option<Box<Board>>,
}

pub struct RoomState {
    pub game: String,
    pub seq: Seq,
    pub view: Document,
    pub you: Box<RawValue>,
}

/// A view stays as the text that it came in until a patch needs it taken apart.
pub enum Document {
    Text(Box<RawValue>),
    Tree(Value),
}

impl Document {
    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        match self {
            Self::Text(text) => serde_json::from_str(text.get()),
            Self::Tree(tree) => T::deserialize(tree),
        }
        .map_err(Error::protocol)
    }

    /// Changes nothing unless the whole patch applies.
    fn patch(&mut self, ops: &RawValue) -> Option<()> {
        let patch: json_patch::Patch = serde_json::from_str(ops.get()).ok()?;
        if let Self::Text(_) = self {
            *self = Self::Tree(self.read().ok()?);
        }
        let Self::Tree(tree) = self else { return None };
        json_patch::patch(tree, &patch).ok()
    }
}

impl Feed {
    pub fn check(&self) -> Result<()> {
        self.failure.clone().map_or(Ok(()), Err)
    }

    pub fn take_board(&mut self, board: Board) {
        self.board = Some(Box::new(board));
        self.advance();
    }

    /// A first `state` always has `you`. One without it is left over from an earlier watch, and is ignored.
    pub fn take_state(&mut self, frame: &Frame) -> Option<()> {
        let (game, seq, view) = (frame.game?, frame.seq?, Document::Text(frame.view?.to_owned()));
        match (&mut self.room, frame.you) {
            (room, Some(you)) => *room = Some(RoomState { game: game.into(), seq, view, you: you.to_owned() }),
            (Some(room), None) if self.fresh => (room.seq, room.view) = (seq, view),
            _ => return None,
        }
        self.advance();
        Some(())
    }

    /// None if the patch does not fit the view that we hold.
    pub fn take_patch(&mut self, frame: &Frame) -> Option<()> {
        let (room, seq) = (self.room.as_mut().filter(|room| Some(room.seq) == frame.from)?, frame.seq?);
        room.view.patch(frame.ops?)?;
        room.seq = seq;
        if let Some(you) = frame.you {
            room.you = you.to_owned();
        }
        self.advance();
        Some(())
    }

    fn advance(&mut self) {
        self.version += 1;
        self.fresh = true;
    }
}
