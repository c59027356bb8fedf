//! Passes signals to a room's listeners on this node, in the order in which they came. They are never stored, and are
//! dropped in a flood.

use std::{
    collections::BTreeMap,
    sync::Arc,
    time::{Duration, Instant},
};

use parlour_protocol::PlayerId;
use serde_json::value::RawValue;

use super::Channel;
use crate::{
    socket::{MANY_SOCKETS, SocketId},
    world::Tasks,
};

/// How long a player may go on signalling before the room is asked about them again.
const ALLOWED_FOR: Duration = Duration::from_secs(2);
/// Each second, a room's signals are written to at most this many sockets in all. The rest are dropped.
const WRITES_PER_SECOND: usize = 10_000;
/// Up to this many listeners are written to at once. For more, one task writes all the signals that wait together.
const FEW_LISTENERS: usize = 8;
/// Further signals are dropped while this many wait for that task.
const MOST_WAITING: usize = 256;

#[derive(Default)]
pub(super) struct Signals {
    /// Until when each player may signal without another check.
    allowed: BTreeMap<PlayerId, Instant>,
    /// When the present second began, and the writes in it.
    writes: Option<(Instant, usize)>,
    /// None unless a task is writing signals.
    waiting: Option<Vec<Push>>,
}

struct Push {
    frame: String,
    /// The sender's socket, if it is on this node. It is not sent its own signal.
    from: Option<SocketId>,
}

impl Channel {
    pub(super) fn may_signal(&self, player: PlayerId, now: Instant) -> bool {
        self.signals.lock().allowed.get(&player).is_some_and(|until| now < *until)
    }

    pub(super) fn allow_signals(&self, player: PlayerId, now: Instant) {
        self.signals.lock().allowed.insert(player, now + ALLOWED_FOR);
    }

    pub(super) fn forget_who_may_signal(&self) {
        self.signals.lock().allowed.clear();
    }

    pub(super) fn signal(
        self: &Arc<Self>,
        player: PlayerId,
        data: &RawValue,
        from: Option<SocketId>,
        now: Instant,
        tasks: &Tasks,
    ) {
        let mut signals = self.signals.lock();
        let this_second = signals.writes.filter(|(began, _)| now < *began + Duration::from_secs(1));
        if this_second.is_none() {
            signals.allowed.retain(|_, until| now < *until);
        }
        let (began, writes) = this_second.unwrap_or((now, 0));
        if writes >= WRITES_PER_SECOND || signals.waiting.as_ref().is_some_and(|all| all.len() >= MOST_WAITING) {
            return;
        }
        let listeners = self.count_listeners();
        signals.writes = Some((began, writes + listeners));
        let frame = format!(r#"{{"type":"signal","room":"{}","player":"{player}","data":{data}}}"#, self.id);
        let push = Push { frame, from };
        match &mut signals.waiting {
            Some(waiting) => waiting.push(push),
            None if listeners <= FEW_LISTENERS => self.write_signals(&[push]),
            None => {
                signals.waiting = Some(vec![push]);
                tasks.spawn(Arc::clone(self).write_waiting(tasks.clone()));
            }
        }
    }

    async fn write_waiting(self: Arc<Self>, tasks: Tasks) {
        while let Some(pushes) = self.take_waiting() {
            let (channel, are_many) = (Arc::clone(&self), self.count_listeners() >= MANY_SOCKETS);
            tasks.offload_if(are_many, async move { channel.write_signals(&pushes) }).await;
        }
    }

    /// None if no signal waits. The task must then end, since the next signal starts another.
    fn take_waiting(&self) -> Option<Vec<Push>> {
        let mut signals = self.signals.lock();
        let pushes = signals.waiting.take().filter(|pushes| !pushes.is_empty())?;
        signals.waiting = Some(Vec::new());
        Some(pushes)
    }

    fn write_signals(&self, pushes: &[Push]) {
        for (socket, _) in self.keeping_up() {
            let from_others = pushes.iter().filter(|push| push.from != Some(socket));
            self.write_to(socket, |listener| from_others.for_each(|push| listener.outbox.queue(&push.frame)));
        }
    }
}
