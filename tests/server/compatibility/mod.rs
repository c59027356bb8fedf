//! What earlier releases stored and said must keep working. A release's samples in `tests/samples` are never
//! remade: the next gets new ones beside them.

mod exchange;
mod frozen;
mod later;
mod making;
mod programs;
mod receivers;
mod schema;
mod settled;
mod stored;
mod upgrading;

use std::path::{Path, PathBuf};

use crate::harness::Value;

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

/// Whether `now` says all that `then` did. Objects may have gained fields.
fn includes(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(name, then)| now.get(name).is_some_and(|now| includes(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| includes(now, then))
        }
        _ => now == then,
    }
}
