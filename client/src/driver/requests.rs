//! The requests that have no final answer yet, and the rules of which may be on the wire.

use std::{
    collections::{HashSet, VecDeque},
    time::Duration,
};

use parlour_protocol::{PlayerId, RoomId, request::Credentials};
use serde::Serialize;
use tokio::{sync::oneshot, time::Instant};
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};

use super::{Topic, frame};
use crate::{Error, Result};

/// Well under the server's burst, and under the number of unsent replies at which it stops reading.
const IN_FLIGHT: usize = 64;

pub enum Kind {
    Plain,
    Act(RoomId),
    Match,
    Unmatch,
    Subscribe(Topic),
    Unsubscribe(Topic),
    Register(Box<Credentials>),
    Login,
    Logout,
}

/// Requests in one lane go one at a time, so that a retry cannot be overtaken.
#[derive(PartialEq, Eq, Hash)]
enum Lane<'a> {
    Acts(RoomId),
    Feed(&'a Topic),
    Queue,
}

impl Kind {
    fn lane(&self) -> Option<Lane<'_>> {
        match self {
            Self::Act(room) => Some(Lane::Acts(*room)),
            Self::Subscribe(topic) | Self::Unsubscribe(topic) => Some(Lane::Feed(topic)),
            Self::Match => Some(Lane::Queue),
            _ => None,
        }
    }

    /// A request that changes the player is sent alone, so that no request is in flight while it is unsure who is asking.
    fn changes_player(&self) -> bool {
        matches!(self, Self::Register(_) | Self::Login | Self::Logout)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    Ready,
    Sent,
    RetryAt(Instant),
}

pub struct Pending {
    pub id: u64,
    pub kind: Kind,
    /// Who asked. The request is never sent as anyone else.
    pub player: PlayerId,
    pub progress: Progress,
    /// None for the driver's own requests, and once the caller has given up. Those die with their socket.
    pub caller: Option<oneshot::Sender<Result<Utf8Bytes>>>,
    frame: Utf8Bytes,
}

impl Pending {
    pub fn new(
        id: u64,
        request: impl Serialize,
        kind: Kind,
        player: PlayerId,
        caller: Option<oneshot::Sender<Result<Utf8Bytes>>>,
    ) -> Result<Self> {
        Ok(Self { id, kind, player, progress: Progress::Ready, caller, frame: frame::encode(id, request)? })
    }

    pub fn answer(&mut self, reply: Result<Utf8Bytes>) {
        if let Some(caller) = self.caller.take() {
            let _ = caller.send(reply);
        }
    }
}

/// In the order asked.
#[derive(Default)]
pub struct Requests(pub VecDeque<Pending>);

impl Requests {
    pub fn position(&self, id: u64) -> Option<usize> {
        self.0.iter().position(|pending| pending.id == id)
    }

    /// Moves every frame that may be sent now to `outgoing`, and returns when the next retry is due.
    pub fn take_due(&mut self, outgoing: &mut Vec<Message>) -> Option<Instant> {
        if self.0.iter().all(|pending| pending.progress == Progress::Sent) {
            return None;
        }
        let (mut taken, mut ahead, mut next_retry) = (HashSet::new(), 0, None::<Instant>);
        for Pending { kind, progress, frame, .. } in &mut self.0 {
            if ahead == IN_FLIGHT || (kind.changes_player() && ahead > 0) {
                break;
            }
            if kind.lane().is_some_and(|lane| !taken.insert(lane)) {
                continue;
            }
            match *progress {
                Progress::Sent => {}
                Progress::RetryAt(time) if time > Instant::now() => {
                    next_retry = Some(time.min(next_retry.unwrap_or(time)))
                }
                _ => {
                    *progress = Progress::Sent;
                    outgoing.push(Message::Text(frame.clone()));
                }
            }
            if kind.changes_player() {
                break;
            }
            // A match may wait for hours, and nothing should wait for it.
            ahead += usize::from(!matches!(kind, Kind::Match));
        }
        next_retry
    }
}

/// How long to wait before asking again, if the error says to: what the server asked for, and up to half as much more.
pub fn retry_wait(error: &Error) -> Option<Duration> {
    let Error::Refused(refusal) = error else { return None };
    let asked = Duration::from_millis(refusal.retry_after.unwrap_or(200).clamp(1, 3_600_000));
    refusal.is_temporary().then(|| asked.mul_f64(rand::random_range(1.0..1.5)))
}
