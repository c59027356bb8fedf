//! The rules of cloud saves, with the JSON spelt out.

use serde_json::json;

use super::*;
use crate::rehearsal::{Rehearsal, guest};

fn room() -> Rehearsal<Clicker> {
    Rehearsal::open(json!({}), &guest(1), Timestamp(1_000), 0).unwrap()
}

fn save(revision: u64, data: Value) -> Value {
    json!({"type": "save", "revision": revision, "data": data})
}

#[test]
fn each_save_replaces_the_last_and_raises_the_revision() {
    let mut room = room();
    assert_eq!(room.view(), json!({"revision": 0, "saved_at": null, "data": null}));
    assert_eq!(room.act(&guest(1), save(0, json!({"lines": "1"}))).unwrap(), json!({"revision": 1}));
    room.wait_until(Timestamp(5_000));
    room.act(&guest(1), save(1, json!({"taps": 2}))).unwrap();
    room.reload();
    assert_eq!(room.view(), json!({"revision": 2, "saved_at": 5_000, "data": {"taps": 2}}));
    assert!(room.history.is_empty());
}

#[test]
fn a_save_from_any_other_revision_is_a_conflict_and_changes_nothing() {
    let mut room = room();
    room.act(&guest(1), save(0, json!({"from": "phone"}))).unwrap();
    for revision in [0, 2, u64::MAX] {
        assert_eq!(room.act(&guest(1), save(revision, json!({}))).unwrap_err().code, "save_conflict");
    }
    assert_eq!(room.view()["data"], json!({"from": "phone"}));
}

#[test]
fn a_save_may_fill_64_kib_and_no_more() {
    let of_size = |bytes: usize| json!({"a": "x".repeat(bytes - r#"{"a":""}"#.len())});
    let mut room = room();
    assert_eq!(room.act(&guest(1), save(0, of_size(65_537))).unwrap_err().code, "too_large");
    room.act(&guest(1), save(0, of_size(65_536))).unwrap();
}

#[test]
fn a_save_too_deep_to_be_read_back_is_refused() {
    let of_depth = |depth: usize| json!({"a": (1..depth).fold(json!(0), |inner, _| json!([inner]))});
    let mut room = room();
    assert_eq!(room.act(&guest(1), save(0, of_depth(65))).unwrap_err().code, "too_large");
    room.act(&guest(1), save(0, of_depth(64))).unwrap();
    room.reload();
    assert_eq!(room.view()["data"], of_depth(64));
}

#[test]
fn data_that_is_not_an_object_is_refused_by_name() {
    let refusal = room().act(&guest(1), save(0, json!("text"))).unwrap_err();
    assert_eq!(refusal.code, "bad_request");
    assert!(refusal.message.contains("`data`"), "{refusal}");
}

#[test]
fn only_the_owner_may_save() {
    assert_eq!(room().act(&guest(2), save(0, json!({}))).unwrap_err().code, "forbidden");
}
