//! Rooms that are large in watchers, in state or in history.

use futures_util::future::join_all;

use crate::harness::*;

on_both_backends!(
    everyone_in_a_crowd_ends_on_the_last_of_a_quick_run_of_changes,
    a_page_of_history_is_bounded_in_bytes_and_the_pages_hold_every_entry,
);

async fn everyone_in_a_crowd_ends_on_the_last_of_a_quick_run_of_changes(backend: Backend) {
    let site = Site::start(backend).await;
    let mut ada = site.guest().await;
    let room = ada.create("sweepstake", sweepstake(40, HOUR)).await;
    let watch = async |patches: bool| {
        let mut watcher = site.guest().await;
        watcher.ok(json!({"type": "watch", "room": room, "patches": patches})).await;
        watcher
    };
    let crowd = join_all((0..140).map(|number| watch(number % 2 == 0))).await;
    let mut last = Value::Null;
    for number in 0..12 {
        last = ada.act(&room, json!({"type": "edit", "title": format!("Title {number}")})).await;
    }
    let view = site.room(&room).await["view"].take();
    assert_eq!(view["title"], "Title 11");
    for mut watcher in crowd {
        assert_eq!(watcher.catch_up(&room, &last).await.view, view);
    }
}

fn matches(count: usize, version: usize) -> Value {
    let side = |name: &str, id| format!("{name} {id} {version} {}", "x".repeat(80));
    (0..count)
        .map(|id| json!({"id": id.to_string(), "round": "1", "home": side("North", id), "away": side("South", id)}))
        .collect()
}

async fn a_page_of_history_is_bounded_in_bytes_and_the_pages_hold_every_entry(backend: Backend) {
    let site = Site::start(backend).await;
    let mut ada = site.guest().await;
    let room = ada.create("predictor", with(pool(), json!({"matches": matches(1, 0)}))).await;
    for version in 1..=8 {
        ada.act(&room, json!({"type": "set_matches", "matches": matches(800, version)})).await;
    }
    let first = site.get(&format!("/api/rooms/{room}/history?all=true")).await;
    assert!(first.body.len() < 3 << 19 && first.ok()["next"].is_u64(), "{} bytes", first.body.len());
    let changes = site.history(&room).await.into_iter().filter(|entry| entry["event"]["type"] == "matches_set");
    assert_eq!(changes.count(), 8);
}

#[tokio::test]
async fn a_pick_comes_back_as_a_patch_of_you_to_a_socket_that_asked_for_that_and_whole_to_another() {
    let site = Site::start(Backend::Sqlite).await;
    let mut ada = site.guest().await;
    let room = ada.create("predictor", with(pool(), json!({"matches": matches(60, 0)}))).await;
    let picks = Value::from_iter((0..60).map(|id| (id.to_string(), json!([1, 0]))));
    let invite = site.resume(&ada.token).await.watch(&room).await.you["invite"].take();
    ada.act(&room, json!({"type": "join", "invite": invite, "name": "Ada"})).await;
    ada.act(&room, json!({"type": "predict", "picks": picks})).await;
    let mut older = site.resume(&ada.token).await;
    ada.ok(json!({"type": "watch", "room": room, "patches": true, "you_patches": true})).await;
    older.ok(json!({"type": "watch", "room": room, "patches": true})).await;

    let seq = ada.act(&room, json!({"type": "predict", "picks": {"7": [3, 2]}})).await["seq"].take();
    let patch = ada.push_where("patch", |patch| patch["seq"] == seq).await;
    assert_eq!(patch["you_ops"], json!([{"op": "replace", "path": "/picks/7", "value": [3, 2]}]));
    assert_eq!(patch.get("you"), None);
    let patch = older.push_where("patch", |patch| patch["seq"] == seq).await;
    assert_eq!((&patch["you"]["picks"]["7"], patch.get("you_ops")), (&json!([3, 2]), None));
}
