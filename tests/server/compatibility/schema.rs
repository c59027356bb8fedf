//! The schema that the server gives only ever grows.

use std::fs;

use super::{programs::without_comments, sample};
use crate::harness::*;

pub async fn served(site: &Site) -> Value {
    without_comments(site.get("/api/schema").await.ok())
}

#[tokio::test]
async fn the_schema_has_all_that_it_had() {
    let now = served(&Site::start(Backend::Sqlite).await).await;
    let then: Value = serde_json::from_slice(&fs::read(sample("schema-2.json")).unwrap()).unwrap();
    assert_eq!(lost(&now, &then), None);
}

/// Types of one name are told apart by a number, which moves when another is added.
fn unnumbered(name: &str) -> &str {
    name.trim_end_matches(|letter: char| letter.is_ascii_digit())
}

/// The path to something in `then` that `now` lacks. Lists may have grown, and be in another order.
fn lost(now: &Value, then: &Value) -> Option<String> {
    let lost_from_all = |choices: Vec<&Value>, then: &Value| {
        let losses: Option<Vec<_>> = choices.into_iter().map(|now| lost(now, then)).collect();
        losses.map(|losses| losses.into_iter().max_by_key(String::len).unwrap_or_default())
    };
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then.iter().find_map(|(name, then)| {
            let alike = now.iter().filter(|(other, _)| unnumbered(other) == unnumbered(name));
            lost_from_all(alike.map(|(_, now)| now).collect(), then).map(|path| format!("/{name}{path}"))
        }),
        (Value::Array(now), Value::Array(then)) => {
            then.iter().find_map(|then| lost_from_all(now.iter().collect(), then))
        }
        (Value::String(now), Value::String(then)) if then.starts_with('#') && unnumbered(now) == unnumbered(then) => {
            None
        }
        _ => (now != then).then(|| format!(": {then}")),
    }
}

#[test]
fn a_field_or_a_variant_that_has_gone_is_noticed() {
    let then = json!({"Page2": {"properties": {"next": true}, "enum": ["a", "b"]}});
    let grown = json!({"Page": {}, "Page3": {"properties": {"next": true, "total": true}, "enum": ["c", "b", "a"]}});
    assert_eq!(lost(&grown, &then), None);
    let shrunk = json!({"Page2": {"properties": {}, "enum": ["a", "b"]}});
    assert_eq!(lost(&shrunk, &then).unwrap(), "/Page2/properties/next");
    assert!(lost(&json!({"Page2": {"properties": {"next": true}, "enum": ["a"]}}), &then).is_some());
}
