//! Guests, accounts and their tokens.

use futures_util::future::join_all;

use crate::harness::*;

on_both_backends!(
    a_guest_is_the_same_player_on_any_node_and_after_a_crash,
    a_guest_who_signs_up_keeps_their_id_and_seats,
    a_name_is_unique_whatever_its_case_or_form,
    bad_names_and_passwords_are_refused,
    of_many_who_want_one_name_at_once_one_gets_it,
    logging_in_changes_the_player_and_ends_the_watches,
    logging_out_ends_that_token_everywhere_and_no_other,
);

fn register(name: &str, password: &str) -> Value {
    json!({"type": "register", "name": name, "password": password})
}

async fn a_guest_is_the_same_player_on_any_node_and_after_a_crash(backend: Backend) {
    let mut site = Site::start(backend).await;
    let (guest, other) = (site.guest().await, site.guest().await);
    assert_ne!(guest.player, other.player);
    site.restart().await;
    for node in &site.nodes {
        assert_eq!(node.resume(&guest.token).await.player, guest.player);
    }

    let mut socket = site.socket().await;
    for at in (0..guest.token.len() - 1).step_by(3) {
        let mut altered = guest.token.clone();
        altered.replace_range(at..=at, if &guest.token[at..=at] == "A" { "B" } else { "A" });
        socket.error(hello(&altered), "bad_token").await;
    }
    let another_site = Site::start(backend).await;
    another_site.socket().await.error(hello(&guest.token), "bad_token").await;
}

async fn a_guest_who_signs_up_keeps_their_id_and_seats(backend: Backend) {
    let site = Site::start(backend).await;
    let (mut ada, mut friend) = (site.guest().await, site.guest().await);
    let (id, guest_token) = (ada.player.clone(), ada.token.clone());
    let room = ada.duel(&mut friend).await;
    assert_eq!(friend.watch(&room).await.view["seats"]["x"]["name"], "Guest A");

    let name = "<img src=x onerror=alert(1)>";
    assert_eq!(ada.register(name).await["player"], json!({"id": id, "name": name, "guest": false}));
    friend.view_where(&room, |view| view["seats"]["x"] == json!({"player": id, "name": name})).await;
    ada.act(&room, mark(4)).await;
    for node in &site.nodes {
        node.socket().await.error(hello(&guest_token), "bad_token").await;
        assert_eq!(node.socket().await.ok(hello(&ada.token)).await["player"]["name"], name);
    }
    assert!(!site.get(&format!("/r/{room}")).await.text().contains("<img src=x"));
}

async fn a_name_is_unique_whatever_its_case_or_form(backend: Backend) {
    let site = Site::start(backend).await;
    let zoe = site.account("Zo\u{eb} Strau\u{df}").await;
    let mut other = site.guest().await;
    for same in ["Zo\u{eb} Strau\u{df}", "ZO\u{cb} STRAUSS", "zoe\u{308} strauss", "\u{ff3a}o\u{eb} Strauss"] {
        other.error(register(same, PASSWORD), "name_taken").await;
    }
    assert_eq!(other.ok(login("ZOE\u{308} STRAUSS", PASSWORD)).await["player"]["id"], zoe.player);
}

async fn bad_names_and_passwords_are_refused(backend: Backend) {
    let site = Site::start(backend).await;
    let mut guest = site.guest().await;
    for name in ["", "ab", "     ", " ab ", &"n".repeat(33), "a\0da", "ada\u{1b}[2J", "ada\u{9b}2J", "a\u{202e}da"] {
        guest.error(register(name, PASSWORD), "bad_name").await;
    }
    for password in ["", "1234567", "éééé"] {
        guest.error(register("ada", password), "bad_password").await;
    }
    for name in ["ada", "", "a\0da", &"n".repeat(100_000)] {
        guest.error(login(name, PASSWORD), "bad_login").await;
    }
    guest.ok(register(&"é".repeat(32), "12345678")).await;
    assert_eq!(guest.request(register("another", PASSWORD)).await["type"], "error");
    site.account("another").await;
}

async fn of_many_who_want_one_name_at_once_one_gets_it(backend: Backend) {
    let site = Site::start(backend).await;
    let mut guests = join_all((0..4).map(|_| site.guest())).await;
    let replies = join_all(guests.iter_mut().map(|guest| guest.answer(register("ada", PASSWORD)))).await;
    assert_eq!(tally(&replies), [("name_taken", 3), ("ok", 1)].into());
}

async fn logging_in_changes_the_player_and_ends_the_watches(backend: Backend) {
    let site = Site::start(backend).await;
    let ada = site.account("ada").await;
    let mut browser = site.guest().await;
    let guest_token = browser.token.clone();
    let (old, new) = (browser.solo().await, browser.solo().await);
    browser.watch(&old).await;

    let wrong_password = browser.error(login("ada", "not the password"), "bad_login").await;
    assert_eq!(browser.error(login("nobody", PASSWORD), "bad_login").await, wrong_password);
    assert_eq!(
        browser.ok(login("ada", PASSWORD)).await["player"],
        json!({"id": ada.player, "name": "ada", "guest": false})
    );
    browser.refused(&old, mark(0), "not_seated").await;

    // The guest's games in progress still open with the guest's token.
    let mut guest = site.resume(&guest_token).await;
    guest.act(&old, mark(0)).await;
    browser.watch(&new).await;
    browser.catch_up(&new, &guest.act(&new, mark(0)).await).await;
    assert_eq!(browser.rooms[&old].seq, 0);
}

async fn logging_out_ends_that_token_everywhere_and_no_other(backend: Backend) {
    let mut site = Site::start(backend).await;
    let mut laptop = site.account("ada").await;
    let (mut other_tab, mut phone) = (site.resume(&laptop.token).await, site.guest().await);
    phone.ok(login("ada", PASSWORD)).await;
    let mut guest = site.guest().await;

    laptop.ok(json!({"type": "logout"})).await;
    guest.ok(json!({"type": "logout"})).await;
    other_tab.push_where("signed_out", |_| true).await;
    for socket in [&mut laptop, &mut other_tab, &mut guest] {
        socket.error(json!({"type": "rooms"}), "hello_first").await;
        socket.error(hello(&socket.token), "bad_token").await;
    }
    phone.ok(json!({"type": "rooms"})).await;
    other_tab.ok(json!({"type": "hello", "protocol": 1})).await;

    site.restart().await;
    for ended in [&laptop.token, &guest.token] {
        site.socket().await.error(hello(ended), "bad_token").await;
    }
    site.call("GET", "/api/me").token(&laptop.token).send().await.refused(401, "bad_token");
    assert_eq!(site.call("GET", "/api/me").token(&phone.token).send().await.ok()["name"], "ada");
}
