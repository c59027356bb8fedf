//! The wall clock. Everything that only measures how long something takes uses `Instant` instead.

use std::time::{SystemTime, UNIX_EPOCH};

use parlour_protocol::Timestamp;

pub(crate) fn now() -> Timestamp {
    Timestamp(0) + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}
