//! The limits on size and number, which hold even where rates are not limited.

use futures_util::SinkExt;
use sqlx::{Connection, Executor, SqliteConnection};

use crate::harness::*;

on_both_backends!(
    a_message_may_fill_a_mebibyte_and_no_more,
    json_may_nest_only_so_deep,
    what_would_make_a_view_too_large_is_refused,
    a_socket_follows_a_hundred_things_at_most,
);

const MEBIBYTE: usize = 1 << 20;

async fn a_message_may_fill_a_mebibyte_and_no_more(backend: Backend) {
    let site = Site::start(backend).await;
    let ping = |bytes: usize| {
        let bare = r#"{"type":"ping","id":0}"#;
        bare.to_owned() + &" ".repeat(bytes - bare.len())
    };
    let mut socket = site.guest().await;
    socket.send_frame(ping(MEBIBYTE)).await;
    assert_eq!(socket.reply(0).await["type"], "ok");
    socket.stream.send(ping(MEBIBYTE + 1).into()).await.ok();
    assert_eq!(socket.closed().await, 1009);

    let file = |bytes| site.call("POST", "/api/import/runners").body(vec![b' '; bytes]).send();
    file(4 * MEBIBYTE + 1).await.refused(413, "too_large");

    let token = site.account("ada").await.token;
    let body = |bytes| site.call("DELETE", "/api/me").token(&token).body(vec![b' '; bytes]).send();
    body(128 << 10).await.refused(400, "bad_request");
    body((128 << 10) + 1).await.refused(413, "too_large");
}

async fn json_may_nest_only_so_deep(backend: Backend) {
    let site = Site::start(backend).await;
    let mut ada = site.guest().await;
    let room = ada.create("clicker", json!({})).await;
    let nested = |depth: usize| format!("{}0{}", r#"{"a":"#.repeat(depth), "}".repeat(depth));
    let save = |depth| {
        let action = format!(r#"{{"type":"save","revision":0,"data":{}}}"#, nested(depth));
        format!(r#"{{"type":"act","id":0,"room":"{room}","key":"k","action":{action}}}"#)
    };
    let ping = |depth| format!(r#"{{"type":"ping","id":0,"ignored":{}}}"#, nested(depth));
    let create = |depth| format!(r#"{{"type":"create","id":0,"game":"tictactoe","config":{}}}"#, nested(depth));
    for frame in [save(127), save(100_000), ping(128), ping(100_000), create(100_000), "[".repeat(500_000)] {
        ada.send_frame(frame).await;
        assert_eq!(ada.read().await.unwrap()["code"], "bad_request");
    }
    ada.send_frame(ping(127)).await;
    assert_eq!(ada.read().await.unwrap()["type"], "ok");
    ada.ok(json!({"type": "ping", "brackets_in_text": "\"[{".repeat(200)})).await;
    assert_eq!(ada.watch(&room).await.seq, 0);
}

/// An edit that adds 30 KB to each of these runners.
fn bloat(runners: std::ops::Range<u32>) -> Value {
    let info: serde_json::Map<_, _> = (0..60).map(|n| (format!("Fact {n}"), json!("x".repeat(500)))).collect();
    json!({"type": "edit", "runners": Vec::from_iter(runners.map(|id| json!({"id": id, "info": info})))})
}

async fn what_would_make_a_view_too_large_is_refused(backend: Backend) {
    let site = Site::start(backend).await;
    let mut ada = site.guest().await;
    let room = ada.create("sweepstake", sweepstake(40, HOUR)).await;
    let large = ada.act(&room, bloat(0..25)).await;
    ada.refused(&room, bloat(25..40), "too_large").await;

    let seen = site.guest().await.watch(&room).await;
    assert_eq!(seen.seq, large["seq"]);
    assert_eq!(seen.view["runners"][24]["info"], bloat(24..25)["runners"][0]["info"]);
    assert_eq!(seen.view["runners"][25]["info"], json!({}));
    ada.act(&room, json!({"type": "edit", "title": "Still open for business"})).await;
}

#[tokio::test]
async fn a_full_room_does_not_work_through_a_whole_batch_of_what_will_not_fit() {
    let site = Site::start(Backend::Sqlite).await;
    let mut ada = site.guest().await;
    let room = ada.create("sweepstake", sweepstake(40, HOUR)).await;
    ada.act(&room, bloat(0..31)).await;
    let (mut ids, mut replies) = (Vec::new(), Vec::new());
    // The room waits for the disk meanwhile, so that the edits come to it together.
    let (node, jam) = (&site.nodes[0], jam_the_disk(&site).await);
    let before = node.requests_read().await;
    ada.send(act(&room, &new_key(), json!({"type": "reissue"}))).await;
    for _ in 0..100 {
        ids.push(ada.send(act(&room, &new_key(), bloat(31..32))).await);
    }
    eventually("the edits to be read", async || node.requests_read().await > before + 100).await;
    jam.close().await.unwrap();
    for id in ids {
        replies.push(ada.reply(id).await);
    }
    assert!(tally(&replies).keys().eq(&["too_large", "unavailable"]), "{:?}", tally(&replies));
    ada.refused(&room, bloat(31..32), "too_large").await;
}

/// Nothing is stored until this is closed.
async fn jam_the_disk(site: &Site) -> SqliteConnection {
    let mut jam = SqliteConnection::connect(&site.database.url).await.unwrap();
    jam.execute("BEGIN IMMEDIATE").await.unwrap();
    jam
}

#[tokio::test]
async fn a_socket_that_is_owed_200_replies_is_not_read_until_some_are_sent() {
    let site = Site::start(Backend::Sqlite).await;
    let (node, mut hasty, mut neighbour) = (&site.nodes[0], site.guest().await, site.guest().await);
    let room = hasty.solo().await;
    let (before, jam) = (node.requests_read().await, jam_the_disk(&site).await);
    let mut ids = Vec::new();
    for _ in 0..300 {
        ids.push(hasty.send(act(&room, &new_key(), new_game())).await);
    }
    eventually("200 requests to be read", async || node.requests_read().await >= before + 200).await;
    neighbour.ok(json!({"type": "ping"})).await;
    assert_eq!(node.requests_read().await, before + 200 + 1);

    jam.close().await.unwrap();
    for (id, seq) in ids.into_iter().zip(1..) {
        assert_eq!(hasty.reply(id).await["seq"], seq);
    }
}

async fn a_socket_follows_a_hundred_things_at_most(backend: Backend) {
    let site = Site::start(backend).await;
    let mut ada = site.guest().await;
    let mut rooms = Vec::new();
    for _ in 0..100 {
        rooms.push(ada.solo().await);
    }
    let watch = |index: usize| json!({"type": "watch", "room": rooms[index]});
    for index in 0..99 {
        ada.ok(watch(index)).await;
    }
    ada.follow("tictactoe").await;
    ada.error(watch(99), "too_large").await;
    ada.error(json!({"type": "follow", "board": "flipbet"}), "too_large").await;

    // Watching again takes no second place, and unwatching frees one.
    ada.ok(watch(0)).await;
    ada.ok(json!({"type": "unwatch", "room": rooms[0]})).await;
    ada.ok(watch(99)).await;
}
