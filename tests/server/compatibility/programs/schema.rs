//! A program that was built from the release has that release's serde attributes, whatever today's types say. So
//! today's released types must describe themselves exactly as they did then.

use std::fs;

use serde_json::Map;

use super::super::{frozen::Frozen, sample};
use crate::harness::*;

#[tokio::test]
async fn the_released_types_read_and_write_what_they_did() {
    let now = serde_json::from_str(&Frozen::rust().run(&["schema"]).await).unwrap();
    let then = serde_json::from_slice(&fs::read(sample("schema-1.json")).unwrap()).unwrap();
    let changes = json_patch::diff(&without_comments(then), &without_comments(now));
    assert!(changes.is_empty(), "released types have changed: {changes:#}");
}

/// Takes out what doc comments put in a schema: descriptions, and a `oneOf` in place of a plain list of names.
pub fn without_comments(schema: Value) -> Value {
    match schema {
        Value::Array(items) => items.into_iter().map(without_comments).collect(),
        Value::Object(fields) => {
            let kept = fields.into_iter().filter(|(name, value)| !(name == "description" && value.is_string()));
            let fields: Map<_, _> = kept.map(|(name, value)| (name, without_comments(value))).collect();
            let schema = Value::Object(fields);
            names(&schema).map_or(schema, |mut names| {
                names.sort();
                json!({"type": "string", "enum": names})
            })
        }
        other => other,
    }
}

/// The strings that a schema allows, if it allows only those that it lists.
fn names(schema: &Value) -> Option<Vec<String>> {
    match &schema["oneOf"] {
        Value::Array(choices) => Some(choices.iter().map(names).collect::<Option<Vec<_>>>()?.concat()),
        _ if schema["const"].is_string() => Some(vec![schema["const"].as_str()?.to_owned()]),
        _ => serde_json::from_value(schema["enum"].clone()).ok(),
    }
}
