//! How often one address may do the costly things, counted in fixed windows. With Redis all nodes share the counts.

use std::{
    collections::HashMap,
    sync::LazyLock,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use parlour_protocol::{Refusal, talk::SIGNALS_PER_SECOND};
use redis::Script;

use super::{Address, Limits};

/// Past this many windows in memory, new ones go uncounted until some end.
const MOST_WINDOWS: usize = 1_000_000;

/// The uses in a window so far, and how long it has left.
type Counted = (u32, Duration);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Rate {
    Accounts,
    GuestLogouts,
    Logins,
    /// For one name.
    FailedLogins,
    Rooms,
    Imports,
    /// Of a results feed, on request.
    Fetches,
    /// Requests under `/api`, and rooms' pages.
    Api,
    /// New WebSockets.
    Sockets,
    /// In chat, by one player.
    Messages,
    /// By one player.
    Signals,
    /// Requests that anyone can make, and that may send an e-mail.
    Mail,
    /// Webhooks, subscriptions and lists of addresses saved, and codes for an installed app.
    Receivers,
    /// Of webhooks.
    Tests,
    /// Of tables.
    WrongCodes,
    /// Milliseconds of [long work](super::work) in rooms, for an address and for one player.
    Work,
    OwnWork,
    /// KiB that such work has stored.
    Storage,
    OwnStorage,
    /// Milliseconds spent on imports, histories and calendars.
    Reading,
}

impl Rate {
    /// How many are allowed in how many seconds, and what they are.
    fn allowance(self) -> (u32, u64, &'static str) {
        match self {
            Self::Accounts => (1_000, 600, "new accounts"),
            Self::GuestLogouts => (1_000, 600, "logouts"),
            Self::Logins => (1_500, 60, "logins"),
            Self::FailedLogins => (10, 60, "failed logins"),
            Self::Rooms => (2_000, 600, "new rooms"),
            Self::Imports => (300, 60, "imports"),
            Self::Fetches => (120, 60, "fetches of a feed"),
            Self::Api => (5_000, 10, "requests"),
            Self::Sockets => (5_000, 10, "new connections"),
            Self::Messages => (20, 10, "messages"),
            Self::Signals => (SIGNALS_PER_SECOND, 1, "signals"),
            Self::Mail => (600, 3_600, "requests for e-mail"),
            Self::Receivers => (2_000, 600, "changes to alerts"),
            Self::Tests => (30, 60, "tests"),
            Self::WrongCodes => (300, 600, "wrong codes"),
            Self::Work => (30_000, 60, "slow requests"),
            Self::OwnWork => (10_000, 60, "slow requests"),
            Self::Storage => (32 << 10, 60, "large changes"),
            Self::OwnStorage => (8 << 10, 60, "large changes"),
            Self::Reading => (30_000, 60, "large imports and downloads"),
        }
    }

    /// Refuses a use that brings its window's count past the allowance.
    fn judge(self, (count, left): Counted) -> Result<(), Refusal> {
        let (most, _, what) = self.allowance();
        if count > most {
            let is_own = matches!(self, Self::Messages | Self::Signals | Self::OwnWork | Self::OwnStorage);
            let whose = if is_own { "you" } else { "your address" };
            let message = format!("Too many {what} from {whose}. Please wait {} s.", left.as_secs() + 1);
            return Err(Refusal::rate_limited(message, left));
        }
        Ok(())
    }

    fn window(self) -> Duration {
        Duration::from_secs(self.allowance().1)
    }

    /// These guard a node's own processor, and asking Redis would cost more than they save.
    fn is_local(self) -> bool {
        matches!(self, Self::Api | Self::Sockets | Self::Signals)
    }
}

/// KEYS: the window. ARGV: what to add, and the window's length. Gives the count and the milliseconds left.
static COUNT: LazyLock<Script> = LazyLock::new(|| {
    Script::new(
        "local count = redis.call('INCRBY', KEYS[1], ARGV[1])
         if count <= 0 then redis.call('DEL', KEYS[1]) return {0, 0} end
         if redis.call('PTTL', KEYS[1]) < 0 then redis.call('EXPIRE', KEYS[1], ARGV[2]) end
         return {count, redis.call('PTTL', KEYS[1])}",
    )
});

/// Each window's count, and when it ends.
#[derive(Default)]
pub(super) struct Windows(Mutex<HashMap<String, (u32, Instant)>>);

impl Windows {
    fn count(&self, key: &str, add: i32, length: Duration, now: Instant) -> Counted {
        let mut windows = self.0.lock();
        let (count, ends) =
            windows.get(key).copied().filter(|(count, ends)| *ends > now && *count > 0).unwrap_or((0, now + length));
        let count = count.saturating_add_signed(add);
        if windows.len() < MOST_WINDOWS || windows.contains_key(key) {
            windows.insert(key.to_owned(), (count, ends));
        }
        (count, ends - now)
    }

    pub fn tidy(&self) {
        let now = Instant::now();
        self.0.lock().retain(|_, (_, ends)| *ends > now);
    }
}

/// One use of a rate, which can be given back.
pub(crate) struct Spent(Rate, String);

impl Limits {
    /// Counts one use by the address, and for `subject` where the rate has one.
    pub async fn spend(&self, rate: Rate, from: &Address, subject: &str) -> Result<Spent, Refusal> {
        let spent = Spent(rate, format!("{rate:?}:{}:{subject}", from.ip));
        rate.judge(self.count(&spent, 1).await)?;
        Ok(spent)
    }

    pub async fn refund(&self, spent: Spent) {
        self.count(&spent, -1).await;
    }

    /// Adds to this node's own count, and refuses if that is past the allowance.
    pub(super) fn add(&self, rate: Rate, whose: &str, amount: usize) -> Result<(), Refusal> {
        if !self.enforced {
            return Ok(());
        }
        let amount = amount.try_into().unwrap_or(i32::MAX);
        rate.judge(self.windows.count(&format!("{rate:?}:{whose}"), amount, rate.window(), Instant::now()))
    }

    async fn count(&self, Spent(rate, key): &Spent, add: i32) -> Counted {
        if !self.enforced {
            return (0, Duration::ZERO);
        }
        let seconds = rate.window().as_secs();
        if let Some(redis) = self.redis.as_ref().filter(|_| !rate.is_local())
            && let Ok((count, left)) = redis.run(COUNT.key(redis.key("rate", key)).arg(add).arg(seconds)).await
        {
            return (count, Duration::from_millis(left));
        }
        // Without Redis, each node still keeps its own count.
        self.windows.count(key, add, rate.window(), Instant::now())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_allowance_is_spent_exactly_and_comes_back_when_its_window_ends() {
        for (rate, most, seconds) in [
            (Rate::Accounts, 1_000, 600),
            (Rate::GuestLogouts, 1_000, 600),
            (Rate::Logins, 1_500, 60),
            (Rate::FailedLogins, 10, 60),
            (Rate::Rooms, 2_000, 600),
            (Rate::Imports, 300, 60),
            (Rate::Api, 5_000, 10),
            (Rate::Sockets, 5_000, 10),
            (Rate::Messages, 20, 10),
            (Rate::Signals, 30, 1),
            (Rate::Mail, 600, 3_600),
            (Rate::Receivers, 2_000, 600),
            (Rate::Tests, 30, 60),
            (Rate::WrongCodes, 300, 600),
        ] {
            let (windows, start) = (Windows::default(), Instant::now());
            let spend = |after| rate.judge(windows.count("", 1, rate.window(), start + Duration::from_secs(after)));
            assert_eq!((0..=most).filter(|_| spend(0).is_ok()).count(), most, "{rate:?}");
            assert_eq!(spend(seconds - 1).unwrap_err().retry_after, Some(1_000), "{rate:?}");
            assert!(spend(seconds).is_ok(), "{rate:?}");
        }
    }
}
