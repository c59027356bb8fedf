//! Views: whole and as patches, public and private, for quick watchers and slow ones.

use crate::harness::*;

on_both_backends!(
    a_state_follows_the_ok_and_every_change,
    you_reaches_only_its_player_and_only_when_it_changes,
    patches_rebuild_the_view_that_others_get_whole,
    a_socket_that_unwatches_hears_no_more,
    a_phone_that_slept_keeps_its_seat_and_wakes_to_the_current_board,
    a_watcher_that_stops_reading_delays_nobody_and_skips_ahead,
);

async fn a_state_follows_the_ok_and_every_change(backend: Backend) {
    let site = Site::start(backend).await;
    let (mut ada, mut watcher) = (site.guest().await, site.guest().await);
    let room = ada.solo().await;
    let view = site.room(&room).await["view"].take();

    let id = watcher.send(json!({"type": "watch", "room": room})).await;
    let first = watcher.push_where("state", |_| true).await;
    assert_eq!(watcher.inbox.front(), Some(&json!({"type": "ok", "id": id})));
    let you = json!({"marks": []});
    assert_eq!(first, json!({"type": "state", "room": room, "game": "tictactoe", "seq": 0, "view": view, "you": you}));

    ada.act(&room, mark(4)).await;
    let view = site.room(&room).await["view"].take();
    let second = watcher.push_where("state", |_| true).await;
    assert_eq!(second, json!({"type": "state", "room": room, "game": "tictactoe", "seq": 1, "view": view}));

    // Watching again starts afresh.
    assert_eq!(watcher.watch(&room).await, Seen { seq: 1, view, you });
}

async fn you_reaches_only_its_player_and_only_when_it_changes(backend: Backend) {
    let site = Site::start(backend).await;
    let (mut organiser, mut member) = (site.guest().await, site.guest().await);
    let room = organiser.create("sweepstake", sweepstake(2, HOUR)).await;
    let own = organiser.watch(&room).await.you;
    let mut strangers = [site.guest().await, site.guest().await];
    for socket in strangers.iter_mut().chain([&mut member]) {
        assert_eq!(socket.watch(&room).await.you["code"], json!(null));
    }

    member.act(&room, json!({"type": "join", "invite": own["invite"], "name": "ada"})).await;
    let code = member.seen_where(&room, |seen| seen.you["code"].is_string()).await.you["code"].clone();
    // This changes the organiser's `you` and nothing in the view.
    organiser.act(&room, json!({"type": "reissue"})).await;
    organiser.seen_where(&room, |seen| seen.you["invite"] != own["invite"]).await;

    let edited = organiser.act(&room, json!({"type": "edit", "title": "The Plate"})).await;
    for stranger in &mut strangers {
        stranger.catch_up(&room, &edited).await;
        assert_eq!(stranger.inbox.iter().filter(|frame| frame.get("you").is_some()).count(), 1);
        let heard = json!(stranger.inbox).to_string();
        assert!([&code, &own["code"], &own["invite"]].iter().all(|secret| !heard.contains(secret.as_str().unwrap())));
    }
}

async fn patches_rebuild_the_view_that_others_get_whole(backend: Backend) {
    let site = Site::start(backend).await;
    let mut organiser = site.guest().await;
    let room = organiser.create("sweepstake", sweepstake(40, HOUR)).await;
    let (mut patched, mut whole) = (site.guest().await, site.guest().await);
    patched.ok(json!({"type": "watch", "room": room, "patches": true})).await;
    whole.watch(&room).await;
    for action in [
        json!({"type": "add_members", "names": ["Member 1", "Member 2", "a/b~c"]}),
        json!({"type": "draw_all", "count": 1}),
        json!({"type": "edit", "runners": [{"id": 3, "info": {"a/b": "1", "~0": "2"}}]}),
        json!({"type": "reissue"}),
        json!({"type": "edit", "runners": [{"id": 3, "info": {"~0": "3"}}]}),
        json!({"type": "draw_all"}),
        json!({"type": "remove_member", "member": 1}),
        json!({"type": "close"}),
    ] {
        organiser.act(&room, action).await;
        let view = site.room(&room).await["view"].take();
        patched.view_where(&room, |seen| *seen == view).await;
        whole.view_where(&room, |seen| *seen == view).await;
    }
    let patches = |socket: &Socket| socket.inbox.iter().filter(|frame| frame["type"] == "patch").count();
    assert!(patches(&patched) >= 4, "only {} patches", patches(&patched));
    assert_eq!(patches(&whole), 0);
}

async fn a_socket_that_unwatches_hears_no_more(backend: Backend) {
    let site = Site::start(backend).await;
    let (mut ada, mut watcher) = (site.guest().await, site.guest().await);
    let (left, kept) = (ada.solo().await, ada.solo().await);
    watcher.watch(&left).await;
    watcher.watch(&kept).await;
    watcher.ok(json!({"type": "unwatch", "room": left})).await;
    watcher.inbox.clear();
    ada.act(&left, mark(0)).await;
    watcher.catch_up(&kept, &ada.act(&kept, mark(0)).await).await;
    assert!(watcher.inbox.iter().all(|frame| frame["room"] != left), "{:?}", watcher.inbox);
    assert_eq!(watcher.watch(&left).await.seq, 1);
}

async fn a_phone_that_slept_keeps_its_seat_and_wakes_to_the_current_board(backend: Backend) {
    let mut site = Site::start(backend).await;
    let (mut ada, mut phone) = (site.guest().await, site.guest().await);
    let (room, token) = (ada.duel(&mut phone).await, phone.token.clone());
    drop(phone);
    ada.act(&room, mark(4)).await;
    site.restart().await;

    site.guest().await.refused(&room, json!({"type": "join"}), "seat_taken").await;
    let mut phone = site.resume(&token).await;
    let seen = phone.watch(&room).await;
    assert_eq!((seen.seq, &seen.view["board"][4], &seen.you["marks"]), (2, &json!("x"), &json!(["o"])));
    phone.act(&room, mark(0)).await;
}

async fn a_watcher_that_stops_reading_delays_nobody_and_skips_ahead(backend: Backend) {
    // Together the views are twice what the system will buffer for one socket.
    const SAVES: u64 = 150;
    let site = Site::start(backend).await;
    let mut ada = site.guest().await;
    let room = ada.create("clicker", json!({})).await;
    let mut stalled = site.resume(&ada.token).await;
    stalled.watch(&room).await;
    ada.watch(&room).await;
    for revision in 0..SAVES {
        let saved =
            ada.act(&room, json!({"type": "save", "revision": revision, "data": {"a": "x".repeat(60_000)}})).await;
        ada.catch_up(&room, &saved).await;
        ada.inbox.clear();
        // Or a slow run would end with it dropped as silent.
        stalled.send(json!({"type": "ping"})).await;
    }
    stalled.view_where(&room, |view| view["revision"] == SAVES).await;
    let views = stalled.inbox.iter().filter(|frame| frame["type"] == "state").count();
    assert!(views < 120, "the server kept {views} views for a socket that was not reading");
}
