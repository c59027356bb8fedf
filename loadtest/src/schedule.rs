//! When each request is due. Latency counts from then, not from when it was sent, so a stall shows in every request
//! that it held up.

use std::time::Duration;

use tokio::{
    sync::watch,
    task::JoinSet,
    time::{Instant, sleep_until},
};

use crate::meter::Meter;

/// One player's share of a steady rate.
pub struct Schedule {
    due: Instant,
    /// None means flat out: each request is due when the last has finished.
    interval: Option<Duration>,
    end: watch::Receiver<Option<Instant>>,
    meter: Meter,
}

impl Schedule {
    /// Waits for the next request to be due, and returns when that was. None once the run is over.
    pub async fn next(&mut self) -> Option<Instant> {
        let due = if self.interval.is_some() { self.due } else { Instant::now() };
        if due > Instant::now() {
            tokio::select! {
                () = sleep_until(due) => {}
                _ = self.end.wait_for(Option::is_some) => {}
            }
        }
        if let Some(end) = *self.end.borrow() {
            let behind = self.interval.map(|interval| end.duration_since(due).div_duration_f64(interval));
            self.meter.fell_behind(behind.unwrap_or(0.0) as u64);
            return None;
        }
        self.due = due + self.interval.unwrap_or_default();
        Some(due)
    }
}

/// Sets each player going on an even share of `rate` a second (0 is flat out) until `during` is done, and then lets
/// each finish the request in hand. Gives back what they and `during` return.
pub async fn drive<P, Q: Send + 'static, T, F: Future<Output = Q> + Send + 'static>(
    players: Vec<P>,
    rate: u32,
    meter: &Meter,
    play: impl Fn(P, Schedule) -> F,
    during: impl Future<Output = T>,
) -> (Vec<Q>, T) {
    let (start, count, (stop, end)) = (Instant::now(), players.len() as u32, watch::channel(None));
    let gap = Duration::from_secs(1).checked_div(rate);
    let schedule = |number: u32| Schedule {
        due: start + gap.unwrap_or_default() * number,
        interval: gap.map(|gap| gap * count),
        end: end.clone(),
        meter: meter.clone(),
    };
    let playing: JoinSet<Q> =
        players.into_iter().zip(0..).map(|(player, number)| play(player, schedule(number))).collect();
    let outcome = during.await;
    stop.send_replace(Some(Instant::now()));
    (playing.join_all().await, outcome)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_stall_does_not_move_the_times_at_which_later_requests_were_due() {
        let (meter, done) = (Meter::default(), tokio::sync::Notify::new());
        let done = std::sync::Arc::new(done);
        let play = |(), mut schedule: Schedule| {
            let done = done.clone();
            async move {
                let first = schedule.next().await.unwrap();
                sleep_until(first + Duration::from_millis(30)).await;
                let later = [schedule.next().await.unwrap() - first, schedule.next().await.unwrap() - first];
                done.notify_one();
                later
            }
        };
        let (later, ()) = drive(vec![()], 1_000, &meter, play, done.notified()).await;
        assert_eq!(later, [[Duration::from_millis(1), Duration::from_millis(2)]]);
    }
}
