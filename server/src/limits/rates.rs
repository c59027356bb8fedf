//! How often one address may do the costly things, counted in fixed windows. With Redis all nodes share the counts.

use std::{
    collections::HashMap,
    fmt,
    net::IpAddr,
    sync::LazyLock,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use parlour_protocol::{PlayerId, Refusal, talk::SIGNALS_PER_SECOND};
use redis::Script;

use super::{Address, Limits};

/// Past this many windows in memory, new ones go uncounted until some end.
const MOST_WINDOWS: usize = 1_000_000;

/// The uses in a window so far, and how long it has left.
type Counted = (u32, Duration);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rate {
    Accounts,
    GuestLogouts,
    Logins,
    /// Counted for each name that is tried.
    FailedLogins,
    Rooms,
    Imports,
    /// Fetches of a results feed that somebody asked for.
    Fetches,
    /// Requests under `/api`, and rooms' pages.
    Api,
    /// New WebSockets.
    Sockets,
    /// Chat messages, counted for each player.
    Messages,
    /// Counted for each player.
    Signals,
    /// Requests that anyone can make, and that may send an e-mail.
    Mail,
    /// Webhooks, subscriptions and lists of addresses saved, and codes for an installed app.
    Receivers,
    /// Test messages to webhooks.
    Tests,
    /// Guesses at a table's code that found none.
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

    /// Whether each node counts the rate by itself. Such rates guard a node's own processor, and asking Redis would cost
    /// more than they save.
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

/// Whose uses are counted together.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Spender {
    /// An address, with a subject where the rate is counted for each name or player there.
    Address(IpAddr, String),
    /// A player, at whatever address.
    Player(PlayerId),
}

impl fmt::Display for Spender {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Address(ip, subject) => write!(f, "{ip}:{subject}"),
            Self::Player(player) => write!(f, "{player}"),
        }
    }
}

/// One spender's uses of one rate.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Counter(pub(super) Rate, pub(super) Spender);

/// This node's own counts, each with the end of its window.
#[derive(Default)]
pub(super) struct Windows(Mutex<HashMap<Counter, (u32, Instant)>>);

impl Windows {
    fn count(&self, counter: &Counter, add: i32, now: Instant) -> Counted {
        let mut windows = self.0.lock();
        let open = windows.get(counter).copied().filter(|(count, ends)| *ends > now && *count > 0);
        let (count, ends) = open.unwrap_or((0, now + counter.0.window()));
        let count = count.saturating_add_signed(add);
        if windows.len() < MOST_WINDOWS || windows.contains_key(counter) {
            windows.insert(counter.clone(), (count, ends));
        }
        (count, ends - now)
    }

    /// Refuses if the count is already past its allowance. It counts nothing.
    pub fn check(&self, counter: &Counter, now: Instant) -> Result<(), Refusal> {
        let open = self.0.lock().get(counter).copied().filter(|(_, ends)| *ends > now);
        open.map_or(Ok(()), |(count, ends)| counter.0.judge((count, ends - now)))
    }

    pub fn tidy(&self) {
        let now = Instant::now();
        self.0.lock().retain(|_, (_, ends)| *ends > now);
    }
}

impl Limits {
    /// Counts one use by the address, and for `subject` where the rate has one. [`Limits::refund`] takes what it returns.
    pub async fn spend(&self, rate: Rate, from: &Address, subject: &str) -> Result<Counter, Refusal> {
        let counter = Counter(rate, Spender::Address(from.ip, subject.to_owned()));
        rate.judge(self.count(&counter, 1).await)?;
        Ok(counter)
    }

    pub async fn refund(&self, spent: Counter) {
        self.count(&spent, -1).await;
    }

    async fn count(&self, counter @ Counter(rate, spender): &Counter, add: i32) -> Counted {
        if let Some(redis) = self.redis.as_ref().filter(|_| self.enforced && !rate.is_local()) {
            let key = redis.key("rate", &format!("{rate:?}:{spender}"));
            if let Ok((count, left)) = redis.run(COUNT.key(key).arg(add).arg(rate.window().as_secs())).await {
                return (count, Duration::from_millis(left));
            }
        }
        // While Redis is out of reach, each node still keeps its own count.
        self.count_on_this_node(counter, add)
    }

    pub(super) fn count_on_this_node(&self, counter: &Counter, add: i32) -> Counted {
        if self.enforced { self.windows.count(counter, add, Instant::now()) } else { (0, Duration::ZERO) }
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
            let counter = Counter(rate, Spender::Player(PlayerId([1; 15])));
            let spend = |after| rate.judge(windows.count(&counter, 1, start + Duration::from_secs(after)));
            assert_eq!((0..=most).filter(|_| spend(0).is_ok()).count(), most, "{rate:?}");
            assert_eq!(spend(seconds - 1).unwrap_err().retry_after, Some(1_000), "{rate:?}");
            assert!(spend(seconds).is_ok(), "{rate:?}");
        }
    }

    #[test]
    fn a_check_opens_no_window_and_refuses_until_an_overspent_one_ends() {
        let (windows, start) = (Windows::default(), Instant::now());
        let counter = Counter(Rate::OwnWork, Spender::Player(PlayerId([1; 15])));
        let check = |after| windows.check(&counter, start + Duration::from_secs(after));
        assert!(check(0).is_ok() && windows.0.lock().is_empty());
        windows.count(&counter, 10_000, start);
        assert!(check(0).is_ok());
        windows.count(&counter, 1, start);
        assert_eq!(check(59).unwrap_err().retry_after, Some(1_000));
        assert!(check(60).is_ok());
    }
}
