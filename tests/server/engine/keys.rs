//! Keys: an action happens once, however often and wherever it is sent.

use futures_util::future::join_all;

use crate::harness::*;

on_both_backends!(
    a_move_resent_after_a_dropped_connection_is_played_once,
    a_key_sent_on_many_sockets_at_once_is_played_once,
    a_key_belongs_to_one_accepted_action_of_one_player_in_one_room,
    the_last_32_keys_and_their_results_survive_snapshots_and_a_crash,
    the_same_player_and_key_create_the_same_room,
);

async fn a_move_resent_after_a_dropped_connection_is_played_once(backend: Backend) {
    let site = Site::start(backend).await;
    let (mut ada, mut watcher) = (site.guest().await, site.guest().await);
    let (room, token) = (ada.solo().await, ada.token.clone());
    watcher.watch(&room).await;
    ada.send(act(&room, "first", mark(4))).await;
    watcher.seen_where(&room, |seen| seen.seq == 1).await;
    drop(ada);

    for node in &site.nodes {
        assert_eq!(node.resume(&token).await.ok(act(&room, "first", mark(4))).await["seq"], 1);
    }
    assert_eq!(site.room(&room).await["seq"], 1);
}

async fn a_key_sent_on_many_sockets_at_once_is_played_once(backend: Backend) {
    let site = Site::start(backend).await;
    let mut ada = site.guest().await;
    let room = ada.solo().await;
    let mut tabs = join_all((0..10).map(|_| site.resume(&ada.token))).await;
    for reply in join_all(tabs.iter_mut().map(|tab| tab.ok(act(&room, "once", new_game())))).await {
        assert_eq!(reply["seq"], 1);
    }
    assert_eq!(site.room(&room).await["view"]["round"], 2);
}

async fn a_key_belongs_to_one_accepted_action_of_one_player_in_one_room(backend: Backend) {
    let site = Site::start(backend).await;
    let (mut ada, mut friend) = (site.guest().await, site.guest().await);
    let (room, other_room) = (ada.duel(&mut friend).await, ada.solo().await);

    friend.error(act(&room, "k", mark(0)), "not_your_turn").await;
    assert_eq!(ada.ok(act(&room, "k", json!({"type": "join"}))).await["seq"], 1);
    assert_eq!(ada.ok(act(&room, "k", mark(4))).await["seq"], 2);
    assert_eq!(friend.ok(act(&room, "k", mark(0))).await["seq"], 3);
    assert_eq!(ada.ok(act(&other_room, "k", mark(8))).await["seq"], 1);
    ada.error(act(&room, "k", mark(5)), "key_reused").await;

    // Another library may write the same action in another order.
    let action = r#"{ "type" : "move", "cell" : 4 }"#;
    ada.send_frame(format!(r#"{{"type":"act","id":0,"room":"{room}","key":"k","action":{action}}}"#)).await;
    assert_eq!(ada.reply(0).await, json!({"type": "ok", "id": 0, "seq": 2}));
    assert_eq!(site.room(&room).await["seq"], 3);
}

async fn the_last_32_keys_and_their_results_survive_snapshots_and_a_crash(backend: Backend) {
    let mut site = Site::start(backend).await;
    let (mut ada, mut friend) = (site.account("ada").await, site.guest().await);
    let (bets, duel) = (ada.create("flipbet", json!({})).await, ada.duel(&mut friend).await);
    let mut confirmed = Vec::new();
    for number in 0..40 {
        let request = act(&bets, &format!("bet {number}"), bet(1));
        confirmed.push((request.clone(), ada.ok(request).await));
    }
    confirmed.drain(..8);

    // However much the friend does since, ada's last action here stays among her last 32.
    let request = act(&duel, "long ago", mark(4));
    confirmed.push((request.clone(), ada.ok(request).await));
    for _ in 0..600 {
        friend.send(act(&duel, &new_key(), new_game())).await;
    }
    friend.act(&duel, new_game()).await;

    site.restart().await;
    let mut ada = site.resume(&ada.token).await;
    for (request, first) in confirmed {
        let again = ada.ok(request).await;
        assert_eq!((&again["seq"], &again["result"]), (&first["seq"], &first["result"]));
    }
    assert_eq!(ada.watch(&bets).await.view["recent"].as_array().unwrap().len(), 40);
}

async fn the_same_player_and_key_create_the_same_room(backend: Backend) {
    let mut site = Site::start(backend).await;
    let create = json!({"type": "create", "game": "tictactoe", "key": "k"});
    let mut ada = site.guest().await;
    let mut tabs = join_all((0..6).map(|_| site.resume(&ada.token))).await;
    let replies = join_all(tabs.iter_mut().map(|tab| tab.ok(create.clone()))).await;
    let room = &replies[0]["room"];
    assert!(replies.iter().all(|reply| reply["room"] == *room), "{replies:?}");
    ada.act(room.as_str().unwrap(), mark(4)).await;

    site.restart().await;
    let mut ada = site.resume(&ada.token).await;
    assert_eq!(ada.ok(create.clone()).await["room"], *room);
    assert_eq!(site.room(room.as_str().unwrap()).await["seq"], 1);
    assert_eq!(ada.ok(json!({"type": "rooms"})).await["rooms"].as_array().unwrap().len(), 1);
    assert_ne!(site.guest().await.ok(create).await["room"], *room);
}
