//! Chat and signals: who hears what, in what order, and how much.

use futures_util::future::join_all;

use super::*;

on_both_backends!(
    a_message_is_stored_once_for_its_key_and_is_no_part_of_the_game,
    everyone_hears_one_order_and_a_newcomer_the_last_fifty,
    a_signal_reaches_every_other_listener_and_is_not_kept,
    a_crowd_gets_every_message_and_signal_once_and_in_order,
    a_room_keeps_about_its_last_thousand_messages,
);

fn is_talk(frame: &Value) -> bool {
    frame["type"] == "chat" || frame["type"] == "signal"
}

async fn a_message_is_stored_once_for_its_key_and_is_no_part_of_the_game(backend: Backend) {
    let mut site = Site::start(backend).await;
    let mut room = Room::sweepstake(&site).await;
    let (mut ada, mut onlooker, mut deaf) = (room.member(&site, "Ada").await, site.guest().await, site.guest().await);
    let empty = json!({"type": "chat", "room": room.id, "messages": [], "removed": [], "mode": "on"});
    assert_eq!(onlooker.listen(&room.id).await, empty);
    let (before, history) = (deaf.watch(&room.id).await, site.history(&room.id).await);

    let (words, sent) = ("<b>Tally-ho</b> \"🐎\" \\", now());
    let first = say(&room.id, words);
    ada.ok(first.clone()).await;
    site.resume(&ada.token).await.ok(first.clone()).await;
    let mut other_words = first.clone();
    other_words["text"] = json!("Something else");
    ada.error(other_words, "key_reused").await;
    // A key is its player's own.
    room.organiser.ok(first.clone()).await;
    ada.ok(signal(&room.id, json!({"reaction": "👏"}))).await;
    let heard = onlooker.hear(2).await;
    let (id, at) = (&heard[0]["id"], heard[0]["at"].as_i64().unwrap());
    assert_eq!(heard[0], json!({"id": id, "player": ada.player, "name": "Ada", "text": words, "at": at}));
    assert!((sent..=now()).contains(&at) && heard[1]["player"] == room.organiser.player);

    assert_eq!(site.room(&room.id).await["seq"], before.seq);
    assert_eq!(site.history(&room.id).await, history);
    for path in ["/api/rooms/ROOM", "/api/rooms/ROOM/history?all=true", "/api/rooms/ROOM/export.csv", "/embed/ROOM"] {
        assert!(!site.get(&path.replace("ROOM", &room.id)).await.text().contains("Tally"), "{path}");
    }
    let edited = room.organise(json!({"type": "edit", "title": "Another"})).await;
    assert_eq!(deaf.catch_up(&room.id, &edited).await.seq, before.seq + 1);
    assert!(!deaf.inbox.iter().chain(&ada.inbox).any(is_talk));

    site.restart().await;
    let mut ada = site.resume(&ada.token).await;
    ada.ok(first).await;
    assert_eq!(list(&ada.listen(&room.id).await["messages"]), heard);
    ada.ok(say(&room.id, "Still here")).await;
    assert!(ada.hear(1).await[0]["id"].as_u64() > heard[1]["id"].as_u64());
}

async fn everyone_hears_one_order_and_a_newcomer_the_last_fifty(backend: Backend) {
    let site = Site::start(backend).await;
    let (mut room, mut speakers) = (Room::sweepstake(&site).await, Vec::new());
    for name in ["Ada", "Bob", "Cyd", "Dee"] {
        let mut speaker = room.member(&site, name).await;
        speaker.listen(&room.id).await;
        speakers.push(speaker);
    }
    let speaking = speakers.iter_mut().map(async |speaker| {
        for number in 0..15 {
            speaker.ok(say(&room.id, &number.to_string())).await;
        }
        speaker.hear(60).await
    });
    let heard = join_all(speaking).await;
    assert!(heard.iter().all(|order| *order == heard[0]));
    assert!(heard[0].is_sorted_by(|earlier, later| earlier["id"].as_u64() < later["id"].as_u64()));
    for speaker in &speakers {
        let own = heard[0].iter().filter(|message| message["player"] == speaker.player);
        assert!(own.map(|message| text(&message["text"]).parse::<u32>().unwrap()).eq(0..15));
    }
    for node in &site.nodes {
        assert_eq!(list(&node.guest().await.listen(&room.id).await["messages"]), &heard[0][10..]);
    }
}

async fn a_signal_reaches_every_other_listener_and_is_not_kept(backend: Backend) {
    let site = Site::start(backend).await;
    let (mut room, other_room) = (Room::sweepstake(&site).await, Room::sweepstake(&site).await);
    let mut ada = room.member(&site, "Ada").await;
    let (mut listeners, mut gone, mut elsewhere) = (Vec::new(), site.guest().await, site.guest().await);
    for node in &site.nodes {
        listeners.extend([node.guest().await, node.resume(&ada.token).await]);
    }
    for socket in listeners.iter_mut().chain([&mut ada, &mut gone]) {
        socket.listen(&room.id).await;
    }
    gone.ok(json!({"type": "unwatch", "room": room.id})).await;
    elsewhere.listen(&other_room.id).await;

    let data = json!({"reaction": "👏", "at": [0.5, null]});
    ada.ok(signal(&room.id, data.clone())).await;
    ada.ok(say(&room.id, "Done")).await;
    for listener in &mut listeners {
        let push = listener.push_where("signal", |_| true).await;
        assert_eq!(push, json!({"type": "signal", "room": room.id, "player": ada.player, "data": data}));
    }
    let mut late = site.guest().await;
    assert_eq!(each(&late.listen(&room.id).await["messages"], "text"), json!(["Done"]));
    for socket in listeners.iter_mut().chain([&mut ada]) {
        socket.hear(1).await;
    }
    for socket in listeners.iter_mut().chain([&mut ada, &mut gone, &mut elsewhere, &mut late]) {
        socket.ok(json!({"type": "ping"})).await;
        assert!(!socket.inbox.iter().any(is_talk), "{:?}", socket.inbox);
    }
}

async fn a_crowd_gets_every_message_and_signal_once_and_in_order(backend: Backend) {
    let site = Site::start(backend).await;
    // The smaller crowd is written to on the event loop, and the larger off it.
    for size in [20, 140] {
        let mut room = Room::sweepstake(&site).await;
        let (mut ada, mut crowd) = (room.member(&site, "Ada").await, Vec::new());
        for _ in 0..size {
            crowd.push(site.nodes[0].guest().await);
        }
        join_all(crowd.iter_mut().chain([&mut ada]).map(|socket| socket.listen(&room.id))).await;
        for number in 0..10 {
            ada.send(signal(&room.id, json!(number))).await;
        }
        for number in 0..10 {
            ada.ok(say(&room.id, &number.to_string())).await;
        }
        for listener in &mut crowd {
            for number in 0..10 {
                assert_eq!(listener.push_where("signal", |_| true).await["data"], number);
            }
        }
        for listener in crowd.iter_mut().chain([&mut ada]) {
            let heard = listener.hear(10).await;
            assert!(heard.iter().map(|message| text(&message["text"]).parse::<u32>().unwrap()).eq(0..10));
            listener.ok(json!({"type": "ping"})).await;
            assert!(!listener.inbox.iter().any(is_talk), "{:?}", listener.inbox);
        }
    }
}

async fn a_room_keeps_about_its_last_thousand_messages(backend: Backend) {
    let site = Site::start(backend).await;
    let mut room = Room::sweepstake(&site).await;
    room.organiser.ok(say(&room.id, "1")).await;
    // Saying them all would take most of a minute.
    let earlier = "WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 1990)
                   INSERT INTO chat SELECT room, i, i, player, 'key ' || i, name, '' || i, at FROM chat, n;
                   UPDATE room_options SET chat_version = 1990";
    site.database.execute(earlier).await;
    for number in 1991..=2010 {
        room.organiser.ok(say(&room.id, &number.to_string())).await;
    }
    let kept = site.database.texts("SELECT text FROM chat ORDER BY id").await;
    assert!((950..1_200).contains(&kept.len()) && kept.last().unwrap() == "2010", "{} are kept", kept.len());
}

#[tokio::test]
async fn talk_has_limits_of_size_and_rate() {
    let site = Site::start_with(Backend::Sqlite, Launch::rate_limits).await;
    let mut room = Room::sweepstake(&site).await;
    let (mut ada, mut bob) = (room.member(&site, "Ada").await, room.member(&site, "Bob").await);
    ada.ok(say(&room.id, &"🐎".repeat(500))).await;
    ada.error(say(&room.id, &"a".repeat(501)), "too_large").await;
    ada.error(say(&room.id, " \n "), "bad_request").await;
    ada.ok(signal(&room.id, json!("a".repeat(1_022)))).await;
    ada.error(signal(&room.id, json!("a".repeat(1_023))), "too_large").await;
    ada.error(say("no-such-room", "Hello?"), "no_such_room").await;

    ada.listen(&room.id).await;
    let began = now();
    for number in 0..100 {
        bob.send(signal(&room.id, json!(number))).await;
    }
    let mut replies = Vec::new();
    for _ in 0..45 {
        replies.push(bob.request(say(&room.id, "Again")).await);
    }
    let (said, took) = (tally(&replies)["ok"], usize::try_from(now() - began).unwrap());
    assert!((20..=21 + took / 500).contains(&said), "{said} in {took} ms");
    assert_eq!(tally(&replies)["rate_limited"], 45 - said);
    ada.hear(said).await;
    let signals = ada.inbox.iter().filter(|frame| frame["type"] == "signal").count();
    assert!((1..=30 * (2 + took / 1_000)).contains(&signals), "{signals} in {took} ms");
    ada.ok(say(&room.id, "That was not me")).await;
}

#[tokio::test]
async fn players_of_tic_tac_toe_speak_under_their_seats_names() {
    let site = Site::start(Backend::Sqlite).await;
    for (config, join, names) in [
        (json!({}), json!({"type": "join"}), ["Guest A", "Guest B"]),
        (json!({"name": "Ada"}), json!({"type": "join", "name": "Bob"}), ["Ada", "Bob"]),
    ] {
        let (mut room, mut friend) = (Room::open(site.guest().await, "tictactoe", config).await, site.guest().await);
        friend.error(say(&room.id, "May I?"), "forbidden").await;
        friend.act(&room.id, join).await;
        room.organiser.ok(say(&room.id, "Good luck")).await;
        friend.ok(say(&room.id, "And you")).await;
        assert_eq!(each(&friend.listen(&room.id).await["messages"], "name"), json!(names));
    }
}
