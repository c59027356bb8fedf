//! The limits on size and number, which hold even where rates are not limited.

use futures_util::SinkExt;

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

async fn what_would_make_a_view_too_large_is_refused(backend: Backend) {
    let site = Site::start(backend).await;
    let mut ada = site.guest().await;
    let room = ada.create("sweepstake", sweepstake(40, HOUR)).await;
    let info: serde_json::Map<_, _> = (0..60).map(|n| (format!("Fact {n}"), json!("x".repeat(500)))).collect();
    let edit = |ids: std::ops::Range<u32>| json!({"type": "edit", "runners": ids.map(|id| json!({"id": id, "info": info})).collect::<Vec<_>>()});
    let large = ada.act(&room, edit(0..25)).await;
    ada.refused(&room, edit(25..40), "too_large").await;

    let seen = site.guest().await.watch(&room).await;
    assert_eq!(seen.seq, large["seq"]);
    assert_eq!(seen.view["runners"][24]["info"], json!(info));
    assert_eq!(seen.view["runners"][25]["info"], json!({}));
    ada.act(&room, json!({"type": "edit", "title": "Still open for business"})).await;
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
