//! `parlour backup` and `parlour restore`.

use std::{cell::Cell, fs};

use crate::harness::*;

on_both_backends!(
    a_backup_taken_during_play_moves_a_site_to_the_other_back_end,
    restoring_reveals_and_replaces_every_live_seed,
    restore_refuses_a_database_in_use_and_a_file_that_is_not_whole,
);

async fn back_up(site: &Site) -> String {
    let file = site.database.dir.path().join("site.backup").display().to_string();
    site.run(&["backup", &file]).await.success();
    file
}

async fn restored(backend: Backend, file: &str) -> Site {
    let database = Database::create(backend).await;
    database.launch().run(&["restore", file]).await.success();
    Site::serve(database, |launch| launch).await
}

async fn a_backup_taken_during_play_moves_a_site_to_the_other_back_end(backend: Backend) {
    let other = if backend == Backend::Sqlite { Backend::Cluster } else { Backend::Sqlite };
    if !Backend::services_are_running() {
        return;
    }
    let old = Site::start(backend).await;
    let (mut ada, mut friend, mut guest) =
        (old.administrator("ada").await, old.account("friend").await, old.guest().await);
    let won = friend.beat(&mut ada).await;
    ada.beat(&mut friend).await;
    let welcome = json!({"type": "text", "value": "Come in"});
    old.call("PUT", "/api/settings/site/welcome").token(&ada.token).json(welcome.clone()).send().await.ok();
    let (busy, quiet) = (guest.solo().await, guest.solo().await);
    guest.ok(act(&quiet, "before the backup", mark(4))).await;
    for _ in 0..600 {
        guest.send(act(&busy, &new_key(), new_game())).await;
    }
    let before = guest.act(&busy, new_game()).await["seq"].as_u64().unwrap();
    guest.inbox.clear();

    let done = Cell::new(false);
    let playing = async {
        while !done.get() {
            guest.act(&busy, new_game()).await;
        }
    };
    let (file, ()) = tokio::join!(async { (back_up(&old).await, done.set(true)).0 }, playing);
    let new = restored(other, &file).await;

    let (history, room) = (new.history(&busy).await, new.room(&busy).await);
    assert!(old.history(&busy).await.starts_with(&history) && history.len() as u64 > before);
    assert_eq!((&room["seq"], &room["view"]["round"]), (&json!(history.len() - 1), &json!(history.len())));
    for path in
        [format!("/api/rooms/{won}"), format!("/api/players/{}", ada.player), "/api/boards/tictactoe".to_owned()]
    {
        assert_eq!(new.get(&path).await.ok(), old.get(&path).await.ok(), "{path}");
    }
    assert_eq!(new.get("/api/settings/site/welcome").await.ok(), welcome);
    assert_eq!(new.call("GET", "/api/me").token(&ada.token).send().await.ok()["admin"], true);
    new.guest().await.ok(login("friend", PASSWORD)).await;

    let mut guest = new.resume(&guest.token).await;
    assert_eq!(guest.ok(act(&quiet, "before the backup", mark(4))).await["seq"], 1);
    assert_eq!(guest.act(&quiet, mark(0)).await["seq"], 2);
    guest.solo().await;
    assert_eq!(guest.ok(json!({"type": "rooms"})).await["rooms"].as_array().unwrap().len(), 3);
}

async fn restoring_reveals_and_replaces_every_live_seed(backend: Backend) {
    let old = Site::start(backend).await;
    let mut ada = old.account("ada").await;
    let (lobby, bets) = (ada.create("sweepstake", sweepstake(9, HOUR)).await, ada.create("flipbet", json!({})).await);
    ada.act(&lobby, json!({"type": "add_members", "names": ["Member 1", "Member 2"]})).await;
    ada.act(&lobby, json!({"type": "draw_all", "count": 1})).await;
    ada.act(&bets, bet(1)).await;
    let new = restored(backend, &back_up(&old).await).await;

    let mut restored_ada = new.resume(&ada.token).await;
    for room in [&lobby, &bets] {
        let (was, is) = (ada.watch(room).await.view["fair"].take(), restored_ada.watch(room).await.view["fair"].take());
        assert_ne!(is["commitment"], was["commitment"]);
        assert_eq!(is["revealed"][0]["commitment"], was["commitment"]);
        new.run(&["verify", &format!("{}/r/{room}", new.url()), "--token", &ada.token]).await.success();
    }
}

async fn restore_refuses_a_database_in_use_and_a_file_that_is_not_whole(backend: Backend) {
    let mut site = Site::start(backend).await;
    let mut ada = site.account("ada").await;
    ada.solo().await;
    let file = back_up(&site).await;
    let later = ada.solo().await;
    site.run(&["restore", &file]).await.failure();
    site.terminate().await;
    assert!(site.run(&["restore", &file]).await.failure().contains("not empty"));
    site.restart().await;
    site.room(&later).await;

    let (whole, empty) = (fs::read(&file).unwrap(), Database::create(backend).await);
    let last_line = whole[..whole.len() - 1].iter().rposition(|byte| *byte == b'\n').unwrap() + 1;
    for damaged in [&whole[..whole.len() / 2], &whole[..last_line], b"", b"name,odds\n"] {
        fs::write(&file, damaged).unwrap();
        empty.launch().run(&["restore", &file]).await.failure();
    }
    // The failures left it empty.
    fs::write(&file, whole).unwrap();
    empty.launch().run(&["restore", &file]).await.success();
}
