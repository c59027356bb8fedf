//! Opening, listing and acting in rooms, alone and in a crowd.

use std::collections::BTreeSet;

use futures_util::future::join_all;

use crate::harness::*;

on_both_backends!(
    a_new_room_has_an_unguessable_link_and_is_at_seq_0,
    what_does_not_exist_is_refused_by_its_own_code,
    a_player_s_rooms_are_listed_newest_first_in_pages,
    pipelined_actions_take_effect_in_the_order_sent,
    a_move_queued_in_one_round_is_stale_in_the_next,
    of_three_who_take_one_seat_together_one_gets_it_and_all_watch,
    fifty_actions_at_once_are_each_applied,
    text_that_a_database_would_refuse_troubles_no_other_room,
);

async fn a_new_room_has_an_unguessable_link_and_is_at_seq_0(backend: Backend) {
    let site = Site::start(backend).await;
    let mut ada = site.nodes[0].guest().await;
    let create = json!({"type": "create", "game": "tictactoe"});
    let (opened, another) = (ada.ok(create.clone()).await, ada.ok(create).await);
    let room = opened["room"].as_str().unwrap();
    assert_ne!(another["room"], room);
    assert!(room.len() >= 16 && room.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)), "{room}");
    assert_eq!(opened["url"], format!("{}/r/{room}", site.nodes[0].url()));
    for node in &site.nodes {
        assert_eq!(node.guest().await.watch(room).await.seq, 0);
    }
}

async fn what_does_not_exist_is_refused_by_its_own_code(backend: Backend) {
    let site = Site::start(backend).await;
    let mut ada = site.guest().await;
    for name in ["AAAAAAAAAAAAAAAAAAAA", "", "../etc", "a\0b", "' OR 1=1 --"] {
        ada.error(json!({"type": "watch", "room": name}), "no_such_room").await;
        ada.refused(name, mark(0), "no_such_room").await;
        ada.error(json!({"type": "create", "game": name}), "no_such_game").await;
        ada.error(json!({"type": "match", "game": name}), "no_such_game").await;
        ada.error(json!({"type": "follow", "board": name}), "no_such_board").await;
        ada.error(json!({"type": "follow", "board": format!("pool:{name}")}), "no_such_board").await;
        ada.ok(json!({"type": "unwatch", "room": name})).await;
        ada.ok(json!({"type": "unfollow", "board": name})).await;
    }
    for (config, named) in
        [(json!({"x": "me", "0": "me"}), "`0`"), (json!({"o": "level9"}), "level9"), (json!(["me", "me"]), "object")]
    {
        let message = ada.error(json!({"type": "create", "game": "tictactoe", "config": config}), "bad_config").await;
        assert!(message.contains(named), "{message}");
    }
    assert_eq!(ada.ok(json!({"type": "rooms"})).await["rooms"], json!([]));
    let not_a_pool = ada.solo().await;
    ada.error(json!({"type": "follow", "board": format!("pool:{not_a_pool}")}), "no_such_board").await;
}

async fn a_player_s_rooms_are_listed_newest_first_in_pages(backend: Backend) {
    let site = Site::start(backend).await;
    let (mut ada, mut friend) = (site.guest().await, site.guest().await);
    let mut expected = vec![friend.duel(&mut ada).await];
    ada.watch(&friend.solo().await).await;
    for _ in 0..110 {
        until_next_millisecond().await;
        expected.insert(0, ada.solo().await);
    }
    until_next_millisecond().await;
    expected.insert(0, ada.create("sweepstake", sweepstake(2, HOUR)).await);
    ada.act(&expected[0], json!({"type": "edit", "title": "The Plate"})).await;

    let mut ada = site.resume(&ada.token).await;
    let mut page = ada.ok(json!({"type": "rooms"})).await;
    assert_eq!((&page["rooms"][0]["game"], &page["rooms"][0]["title"]), (&json!("sweepstake"), &json!("The Plate")));
    assert!(page["next"].is_string(), "112 rooms came in one page");
    let mut listed = Vec::new();
    loop {
        listed.extend(page["rooms"].as_array().unwrap().iter().map(|room| room["room"].clone()));
        let Some(next) = page.get("next") else { break };
        page = ada.ok(json!({"type": "rooms", "after": next})).await;
    }
    assert_eq!(listed, expected);
}

async fn until_next_millisecond() {
    let started = now();
    while now() == started {
        tokio::task::yield_now().await;
    }
}

async fn pipelined_actions_take_effect_in_the_order_sent(backend: Backend) {
    let site = Site::start(backend).await;
    let mut creator = site.guest().await;
    let room = creator.solo().await;
    let mut seq = 0;
    for node in &site.nodes {
        // Not even the `hello` is waited for.
        let mut ada = node.socket().await;
        ada.send(hello(&creator.token)).await;
        let mut ids = Vec::new();
        for _ in 0..30 {
            for action in [mark(0), mark(3), mark(1), mark(4), mark(2), new_game()] {
                ids.push(ada.send(act(&room, &new_key(), action)).await);
            }
        }
        for id in ids {
            seq += 1;
            assert_eq!(ada.reply(id).await, json!({"type": "ok", "id": id, "seq": seq}));
        }
    }
}

async fn a_move_queued_in_one_round_is_stale_in_the_next(backend: Backend) {
    let site = Site::start(backend).await;
    let (mut ada, mut friend) = (site.guest().await, site.guest().await);
    let room = ada.duel(&mut friend).await;
    let rematch = json!({"type": "new_game", "round": 1});
    let replies = tokio::join!(ada.try_act(&room, rematch.clone()), friend.try_act(&room, rematch));
    assert_eq!(tally(&[replies.0, replies.1]), [("ok", 1), ("stale", 1)].into());
    friend.refused(&room, json!({"type": "move", "cell": 4, "round": 1}), "stale").await;
    assert_eq!(site.room(&room).await["view"]["board"][4], json!(null));
}

async fn of_three_who_take_one_seat_together_one_gets_it_and_all_watch(backend: Backend) {
    let site = Site::start(backend).await;
    let room = site.guest().await.create("tictactoe", json!({})).await;
    let mut rivals = join_all((0..3).map(|_| site.guest())).await;
    join_all(rivals.iter_mut().map(|rival| rival.watch(&room))).await;
    let replies = join_all(rivals.iter_mut().map(|rival| rival.try_act(&room, json!({"type": "join"})))).await;
    assert_eq!(tally(&replies), [("ok", 1), ("seat_taken", 2)].into());
    for (rival, reply) in rivals.iter_mut().zip(&replies) {
        let seen = rival.seen_where(&room, |seen| seen.seq == 1).await;
        let seated = reply["type"] == "ok";
        assert_eq!(seen.view["seats"]["o"]["player"] == rival.player, seated);
        assert_eq!(seen.you["marks"], if seated { json!(["o"]) } else { json!([]) });
    }
}

async fn fifty_actions_at_once_are_each_applied(backend: Backend) {
    let site = Site::start(backend).await;
    let mut organiser = site.guest().await;
    let room = organiser.create("sweepstake", sweepstake(3, HOUR)).await;
    let invite = organiser.watch(&room).await.you["invite"].clone();
    let mut crowd = join_all((0..50).map(|_| site.guest())).await;
    let join = |number| json!({"type": "join", "invite": invite, "name": format!("Member {number}")});
    let replies = join_all(crowd.iter_mut().enumerate().map(|(number, guest)| guest.act(&room, join(number)))).await;
    let seqs: BTreeSet<_> = replies.iter().map(|reply| reply["seq"].as_u64().unwrap()).collect();
    assert_eq!(seqs.len(), 50);
    organiser.view_where(&room, |view| view["entrants"] == 50).await;
}

async fn text_that_a_database_would_refuse_troubles_no_other_room(backend: Backend) {
    let mut site = Site::start(backend).await;
    let (mut ada, mut bystander) = (site.nodes[0].guest().await, site.nodes[0].guest().await);
    let (lobby, saves) = (ada.create("sweepstake", sweepstake(2, HOUR)).await, ada.create("clicker", json!({})).await);
    let game = bystander.solo().await;
    for revision in 0..10 {
        let title = ada.send(act(&lobby, &new_key(), json!({"type": "edit", "title": "a\0b"}))).await;
        let save = json!({"type": "save", "revision": revision, "data": {"a\0": "b\0"}});
        let save = ada.send(act(&saves, &new_key(), save)).await;
        assert_eq!(bystander.request(act(&game, &new_key(), new_game())).await["seq"], revision + 1);
        assert_eq!(outcome(&ada.reply(title).await), "bad_config");
        assert_eq!(outcome(&ada.reply(save).await), "ok");
    }
    site.restart().await;
    assert_eq!(site.resume(&ada.token).await.watch(&saves).await.view["data"], json!({"a\0": "b\0"}));
}
