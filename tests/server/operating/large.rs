//! Backups and exports that take many pages.

use std::fs;

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpSocket,
};

use crate::harness::*;

on_both_backends!(
    a_backup_of_many_rooms_and_of_large_ones_is_the_same_after_a_restore,
    a_long_export_is_whole_and_in_order_and_stalled_readers_hold_up_nothing,
);

/// Copies the site's one room, which must be at `seq` 0, and numbers the copies from 1,001.
async fn copy_the_room(site: &Site, copies: usize, title: &str) {
    let numbers = "WITH RECURSIVE numbers (n) AS (SELECT 1001 UNION ALL SELECT n + 1 FROM numbers WHERE n <";
    let numbers = format!("{numbers} 1000 + {copies})");
    let fill = format!(
        "{numbers} INSERT INTO rooms SELECT n, 'copy-of-the-room' || n, game, '{title}', created_by, created_at, opening
             FROM numbers, rooms;
         {numbers} INSERT INTO heads (room, epoch, seq, prompts) SELECT n, 0, 0, '[]' FROM numbers;
         {numbers} INSERT INTO seats (player, room, joined_at) SELECT player, n, joined_at FROM numbers, seats"
    );
    site.database.execute(&fill).await;
}

async fn back_up(database: &Database) -> (String, Vec<Value>) {
    let file = database.dir.path().join("site.backup").display().to_string();
    database.launch().run(&["backup", &file]).await.success();
    let lines = fs::read_to_string(&file).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    (file, lines)
}

async fn a_backup_of_many_rooms_and_of_large_ones_is_the_same_after_a_restore(backend: Backend) {
    let site = Site::start(backend).await;
    let mut ada = site.account("ada").await;
    ada.solo().await;
    copy_the_room(&site, 700, &"a".repeat(4_000)).await;
    let mut logs = Vec::new();
    for events in [1, 128, 129, 256] {
        let room = ada.solo().await;
        for _ in 0..events {
            ada.act(&room, new_game()).await;
        }
        logs.push((room, events));
    }
    // Its opening, its snapshot and its short log are each too large to come with a page.
    let matches = |ids: std::ops::Range<u32>| {
        Value::from_iter(
            ids.map(|id| json!({"id": id.to_string(), "home": format!("{id:h>90}"), "away": format!("{id:a>90}")})),
        )
    };
    let pool = ada.create("predictor", json!({"sport": "football", "matches": matches(0..300)})).await;
    ada.act(&pool, json!({"type": "set_matches", "matches": matches(300..900)})).await;

    let (file, before) = back_up(&site.database).await;
    let database = Database::create(backend).await;
    database.launch().run(&["restore", &file]).await.success();
    let (_, after) = back_up(&database).await;
    let rooms_and_logs = |lines: &[Value]| {
        let kept = lines.iter().map(|line| json!([line["room"]["row"]["id"], line["room"]["opening"], line["events"]]));
        Vec::from_iter(kept.filter(|kept| *kept != json!([null, null, null])))
    };
    assert!(before.len() == after.len() && rooms_and_logs(&before) == rooms_and_logs(&after));

    let copy = Site::serve(database, |launch| launch).await;
    let mut ada = copy.resume(&ada.token).await;
    assert_eq!(copy.room(&pool).await, site.room(&pool).await);
    assert_eq!(copy.room("copy-of-the-room1700").await["seq"], 0);
    for (room, events) in logs {
        assert_eq!(copy.history(&room).await, site.history(&room).await);
        assert_eq!(ada.act(&room, new_game()).await["seq"], events + 1);
    }
    let newest = ada.solo().await;
    assert_eq!(ada.ok(json!({"type": "rooms"})).await["rooms"][0]["room"], newest);
}

async fn a_long_export_is_whole_and_in_order_and_stalled_readers_hold_up_nothing(backend: Backend) {
    const COPIES: usize = 2_000;
    let site = Site::start(backend).await;
    let (node, mut ada) = (&site.nodes[0], site.account("ada").await);
    let room = ada.solo().await;
    // Far more than the kernel buffers for a reader.
    copy_the_room(&site, COPIES, &"a".repeat(4_000)).await;
    let chat = format!(
        "INSERT INTO chat SELECT num, 1, 1, '{}', '', 'ada', id, -num FROM rooms WHERE num > 1000 AND num <= 1450",
        ada.player
    );
    site.database.execute(&chat).await;

    // More of them than a node has connections to its database.
    let mut stalled = Vec::new();
    for _ in 0..9 {
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_recv_buffer_size(4_096).unwrap();
        let mut reader = socket.connect(node.address).await.unwrap();
        let request = format!("GET /api/me/export HTTP/1.1\r\nHost: x\r\nParlour-Token: {}\r\n\r\n", ada.token);
        reader.write_all(request.as_bytes()).await.unwrap();
        within("a response to begin", reader.read_u8()).await.unwrap();
        stalled.push(reader);
    }

    let response = node.call("GET", "/api/me/export").token(&ada.token).send().await;
    assert_eq!(
        [response.header("transfer-encoding"), response.header("content-type")],
        ["chunked", "application/json"]
    );
    let export = response.ok();
    assert!(serde_json::to_vec(&export).unwrap() == response.body, "it is not compact, with its fields in order");
    let newest_first = |copies: usize| (1_001..=1_000 + copies).rev().map(|number| format!("copy-of-the-room{number}"));
    let each = crate::reach::each;
    assert!(each(&export["rooms"], "room") == Value::from_iter(newest_first(COPIES).chain([room.clone()])));
    assert!(each(&export["messages"], "text") == Value::from_iter(newest_first(450)));
    node.resume(&ada.token).await.act(&room, mark(4)).await;

    // A fault past the first chunk must not pass for the end.
    site.database.execute("UPDATE rooms SET id = 'not an id' WHERE num = 1500").await;
    let api = parlour_client::Api::new(&node.url()).unwrap().token(&ada.token);
    assert!(api.bytes("GET", "api/me/export", Vec::new()).await.is_err());
}
