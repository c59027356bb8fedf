//! The rate of one socket's requests.

use std::time::{Duration, Instant};

use parlour_protocol::limits::{REQUEST_BURST, REQUESTS_PER_SECOND};

const COST: Duration = Duration::from_micros(1_000_000 / REQUESTS_PER_SECOND as u64);
/// A socket that is refused this often without once letting its allowance refill is not listening.
const MOST_REFUSED: u32 = 5_000;

#[derive(Debug, PartialEq)]
pub(crate) enum Pace {
    Fine,
    /// Refused; another request will be allowed after this long.
    TooFast(Duration),
    Abusive,
}

pub(crate) struct Bucket {
    /// When the whole burst will be allowed again.
    full_at: Instant,
    refused: u32,
}

impl Bucket {
    pub fn new(now: Instant) -> Self {
        Self { full_at: now, refused: 0 }
    }

    pub fn take(&mut self, now: Instant) -> Pace {
        if self.full_at <= now {
            *self = Self::new(now);
        }
        let wait = (self.full_at - now).saturating_sub(COST * (REQUEST_BURST - 1));
        if wait.is_zero() {
            self.full_at += COST;
            return Pace::Fine;
        }
        self.refused += 1;
        if self.refused > MOST_REFUSED { Pace::Abusive } else { Pace::TooFast(wait) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_of_200_is_allowed_and_then_50_a_second() {
        let start = Instant::now();
        let mut bucket = Bucket::new(start);
        let mut allowed = |at| (0..1_000).filter(|_| bucket.take(at) == Pace::Fine).count();
        assert_eq!(allowed(start), 200);
        assert_eq!(allowed(start + Duration::from_secs(1)), 50);
        assert_eq!(bucket.take(start + Duration::from_secs(1)), Pace::TooFast(Duration::from_millis(20)));
    }
}
