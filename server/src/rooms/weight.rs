//! Tells long work from short before it is done, by the bytes that it must go through. A heavy room takes its turns off the
//! event loop, so that it holds up no other.

use std::time::Duration;

/// A room's state and view, or a turn's messages, take about a millisecond at this size.
pub(super) const HEAVY: usize = 128 << 10;
/// What a message counts for besides its own bytes.
pub(super) const MESSAGE: usize = 512;
/// A turn takes no further message once it has this much, so that no commit keeps the writer from other rooms for long.
pub(super) const TURN: usize = 2 * HEAVY;

/// A small room is heavy too if judging it took this long in one of its last so many turns.
pub(super) const SLOW_TURN: Duration = Duration::from_millis(3);
pub(super) const STAYS_HEAVY_FOR: u8 = 16;
