//! The rate of one socket's requests.

use std::time::{Duration, Instant};

use parlour_protocol::limits::{REQUEST_BURST, REQUESTS_PER_SECOND};

const COST: Duration = Duration::from_micros(1_000_000 / REQUESTS_PER_SECOND as u64);
/// A message counts as one more request for each so many bytes.
const BYTES_PER_REQUEST: usize = 64 << 10;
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

    pub fn take(&mut self, now: Instant, bytes: usize) -> Pace {
        let requests = 1 + (bytes / BYTES_PER_REQUEST) as u32;
        if self.full_at <= now {
            *self = Self::new(now);
        }
        let wait = (self.full_at - now).saturating_sub(COST * (REQUEST_BURST - 1));
        if wait.is_zero() {
            self.full_at += COST * requests;
            return Pace::Fine;
        }
        self.refused += requests;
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
        let mut allowed = |at| (0..1_000).filter(|_| bucket.take(at, 100) == Pace::Fine).count();
        assert_eq!(allowed(start), 200);
        assert_eq!(allowed(start + Duration::from_secs(1)), 50);
        assert_eq!(bucket.take(start + Duration::from_secs(1), 100), Pace::TooFast(Duration::from_millis(20)));
    }

    #[test]
    fn the_longest_message_counts_as_17_requests() {
        let (mut bucket, now) = (Bucket::new(Instant::now()), Instant::now());
        assert_eq!((0..100).filter(|_| bucket.take(now, 1 << 20) == Pace::Fine).count(), 200_usize.div_ceil(17));
    }
}
