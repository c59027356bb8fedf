//! Replays a recorded exchange. Each line is a frame that a named socket sends, one that it must receive, or a command
//! that the operator runs.
//!
//! Recording writes each received frame back whole. So a line is added by giving just enough of its frame to pick it
//! out, and what has been recorded can only grow.

use std::{collections::BTreeMap, fs, path::PathBuf};

use super::{includes, sample};
use crate::harness::*;

on_both_backends!(the_exchange_of_each_release_replays);

/// Fields whose text is random. The recording numbers their values: `$1`, `$2` and so on.
const RANDOM: [&str; 7] = ["id", "player", "token", "room", "code", "invite", "commitment"];
/// Fields that differ on every run, of which the recording keeps only the type.
const PASSING: [&str; 9] = ["now", "at", "joined_at", "saved_at", "move_by", "prompt_by", "version", "url", "message"];

#[derive(Clone, Default)]
struct Names(Vec<String>);

impl Names {
    /// A received frame as the recording has it.
    fn disguise(&mut self, field: &str, value: &Value) -> Value {
        match value {
            Value::Object(fields) => {
                fields.iter().map(|(field, value)| (field.clone(), self.disguise(field, value))).collect()
            }
            Value::Array(items) => items.iter().map(|item| self.disguise(field, item)).collect(),
            Value::Number(_) if PASSING.contains(&field) => json!("a number"),
            Value::String(_) if PASSING.contains(&field) => json!("a text"),
            Value::String(text) => {
                let is_error_code = text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
                if RANDOM.contains(&field) && text.len() >= 6 && !is_error_code && !self.0.contains(text) {
                    self.0.push(text.clone());
                }
                self.0
                    .iter()
                    .position(|known| known == text)
                    .map_or(value.clone(), |index| json!(format!("${}", index + 1)))
            }
            _ => value.clone(),
        }
    }

    /// A recorded frame as it must be sent in this run.
    fn fill(&self, frame: &Value) -> String {
        self.0.iter().zip(1..).fold(frame.to_string(), |text, (value, number)| {
            text.replace(&format!("\"${number}\""), &json!(value).to_string())
        })
    }
}

/// Takes out of a patch the changes to fields that the recorded view lacks, which a later release added.
fn without_added_fields(mut frame: Value, recorded_views: &BTreeMap<String, Value>) -> Value {
    let view = frame["room"].as_str().and_then(|room| recorded_views.get(room));
    if let (Some(view), Some(ops)) = (view, frame.get_mut("ops").and_then(Value::as_array_mut)) {
        ops.retain(|op| op["path"].as_str().unwrap().split('/').nth(1).is_none_or(|field| view.get(field).is_some()));
    }
    frame
}

async fn the_exchange_of_each_release_replays(backend: Backend) {
    for number in [1, 2] {
        replay(number, backend).await;
    }
}

pub async fn record(number: u32) {
    fs::write(file(number), replay(number, Backend::Sqlite).await).unwrap();
}

fn file(number: u32) -> PathBuf {
    sample(&format!("protocol-{number}.jsonl"))
}

/// Gives the exchange as it went this time.
async fn replay(number: u32, backend: Backend) -> String {
    let mut views = BTreeMap::new();
    let site = Site::start(backend).await;
    let (mut sockets, mut names, mut recording) = (BTreeMap::new(), Names::default(), String::new());
    for text in fs::read_to_string(file(number)).unwrap().lines() {
        let (who, verb, mut frame): (String, String, Value) = serde_json::from_str(text).unwrap();
        if verb == "runs" {
            site.run(&Vec::from_iter(crate::reach::list(&frame).iter().map(crate::reach::text))).await.success();
            recording += &format!("{text}\n");
            continue;
        }
        if !sockets.contains_key(&who) {
            sockets.insert(who.clone(), site.socket().await);
        }
        let socket = sockets.get_mut(&who).unwrap();
        if verb == "sends" {
            socket.send_frame(names.fill(&frame)).await;
        } else {
            if frame["type"] == "state" {
                views.insert(frame["room"].as_str().unwrap().to_owned(), frame["view"].clone());
            }
            let fits =
                |heard: &Value| includes(&without_added_fields(names.clone().disguise("", heard), &views), &frame);
            let heard = socket.frame_where(text, fits).await;
            frame = names.disguise("", &heard);
        }
        recording += &format!("{}\n", json!([who, verb, frame]));
    }
    recording
}
