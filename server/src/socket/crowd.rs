//! How a large number of sockets is written to.

use std::time::Duration;

/// Writing to this many sockets takes a millisecond or more, so it is done off the event loop.
pub(crate) const MANY_SOCKETS: usize = 128;

const PAUSES_FROM: usize = 50;
const PAUSE_PER_SOCKET: Duration = Duration::from_micros(250);
const LONGEST_PAUSE: Duration = Duration::from_millis(250);

/// How long the next push must wait after one to so many sockets. A write costs much the same whatever it holds, so in
/// a rush they get a few large pushes, which also compress better than many small ones.
pub(crate) fn pause_after(sockets: usize) -> Option<Duration> {
    (sockets >= PAUSES_FROM).then(|| PAUSE_PER_SOCKET.saturating_mul(sockets as u32).min(LONGEST_PAUSE))
}
