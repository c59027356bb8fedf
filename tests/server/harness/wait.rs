//! Waiting for conditions, always with a limit.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// How long anything may take before its test fails. It is generous because it costs nothing when tests pass.
pub const PATIENCE: Duration = Duration::from_secs(40);

/// The future's output, or a failure that names what was awaited.
pub async fn within<T>(what: &str, future: impl Future<Output = T>) -> T {
    tokio::time::timeout(PATIENCE, future).await.unwrap_or_else(|_| panic!("timed out waiting for {what}"))
}

/// Asks again and again until the answer is yes.
pub async fn eventually(what: &str, mut condition: impl AsyncFnMut() -> bool) {
    within(what, async {
        while !condition().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    })
    .await;
}

/// The time as the wire has it: milliseconds since 1970.
pub fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis().try_into().unwrap()
}

/// Returns once the clock has passed a deadline.
pub async fn until_time(deadline: i64) {
    eventually("the clock", async || now() > deadline).await;
}
