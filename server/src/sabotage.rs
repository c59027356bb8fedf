//! Switches for tests, which a release build does not read: they prove that the fault checker can fail, and spare
//! tests a minute's wait or a race to reach a limit.

use std::{sync::LazyLock, time::Duration};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Safeguard {
    Fencing,
    Keys,
}

fn switch(name: &str) -> Option<String> {
    if cfg!(debug_assertions) { std::env::var(name).ok() } else { None }
}

pub(crate) fn removed(safeguard: Safeguard) -> bool {
    static REMOVED: LazyLock<Option<Safeguard>> = LazyLock::new(|| match switch("PARLOUR_SABOTAGE")?.as_str() {
        "fencing" => Some(Safeguard::Fencing),
        "keys" => Some(Safeguard::Keys),
        _ => None,
    });
    cfg!(debug_assertions) && *REMOVED == Some(safeguard)
}

/// `usual`, or the shorter time that a test asked for.
pub(crate) fn patience(usual: Duration) -> Duration {
    static SHORTER: LazyLock<Option<Duration>> =
        LazyLock::new(|| switch("PARLOUR_SILENCE_MS")?.parse().ok().map(Duration::from_millis));
    SHORTER.map_or(usual, |shorter| shorter.min(usual))
}

/// `usual`, or the smaller allowance that a test asked for.
pub(crate) fn allowance(usual: u32) -> u32 {
    static SMALLER: LazyLock<Option<u32>> = LazyLock::new(|| switch("PARLOUR_ALLOWANCE")?.parse().ok());
    SMALLER.map_or(usual, |smaller| smaller.min(usual))
}
