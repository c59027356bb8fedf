//! An address's largest allowances, spent in full on a server whose clock has been stopped.
#![cfg(target_os = "linux")]

use futures_util::{StreamExt, stream};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::Error;

use super::*;

async fn site_with_a_stopped_clock() -> (Site, TempDir) {
    let dir = tempfile::tempdir().unwrap();
    let (shim, switch) = (shared_library("security/stopped_clock.c", dir.path()), dir.path().join("stopped"));
    let preload = |launch| behind_a_proxy(launch).env("LD_PRELOAD", &shim).env("STOPPED_CLOCK", &switch);
    let site = Site::start_with(Backend::Sqlite, preload).await;
    std::fs::write(switch, "").unwrap();
    (site, dir)
}

async fn repeat(times: usize, action: impl AsyncFn()) {
    stream::iter(0..times).for_each_concurrent(20, |_| action()).await;
}

#[tokio::test]
async fn an_address_that_asks_for_too_many_routes_is_told_when_to_retry_and_others_are_not() {
    let (site, _dir) = site_with_a_stopped_clock().await;
    let room = site.guest().await.solo().await;
    let get = |path: &str, from| site.call("GET", path).header("x-forwarded-for", from).send();
    let costly = [format!("/api/rooms/{room}"), format!("/r/{room}"), format!("/embed/{room}")];
    repeat(5_000 - costly.len(), async || assert_eq!(get("/api/rooms/none", OFFICE).await.status, 404)).await;
    for path in &costly {
        assert_eq!(get(path, OFFICE).await.status, 200, "{path}");
    }
    for path in &costly {
        let response = get(path, OFFICE).await;
        assert!(response.refused(429, "rate_limited").contains("requests"), "{path}");
        assert_eq!(response.header("retry-after"), "10");
    }
    for (path, from) in [(&*costly[0], HOME), ("/", OFFICE), ("/healthz", OFFICE)] {
        assert_eq!(get(path, from).await.status, 200, "{path}");
    }
}

#[tokio::test]
async fn an_address_that_opens_sockets_too_quickly_is_refused_and_keeps_those_it_has() {
    let (site, _dir) = site_with_a_stopped_clock().await;
    let mut first = guest_from(&site, OFFICE).await;
    repeat(4_999, async || drop(socket_from(&site, OFFICE).await)).await;
    let opened = Socket::open(&site.url(), &[("x-forwarded-for", OFFICE)]).await;
    assert!(matches!(opened, Err(Error::Http(response)) if response.status() == 429));
    first.solo().await;
    guest_from(&site, HOME).await.solo().await;
}

#[tokio::test]
async fn pairing_draws_on_the_same_allowance_as_opening_rooms() {
    let (site, _dir) = site_with_a_stopped_clock().await;
    // A bad config spends the allowance too, and stores nothing. One socket may not send so many requests.
    let bad_config = json!({"type": "create", "game": "tictactoe", "config": {"unknown": 1}});
    for attempts in [vec![100; 19], vec![99]].concat() {
        let mut socket = guest_from(&site, OFFICE).await;
        for _ in 0..attempts {
            socket.error(bad_config.clone(), "bad_config").await;
        }
    }
    let (mut ada, pair) = (guest_from(&site, OFFICE).await, json!({"type": "match", "game": "tictactoe"}));
    let mut stranger = guest_from(&site, HOME).await;
    tokio::join!(ada.ok(pair.clone()), stranger.ok(pair.clone()));
    for request in [pair, json!({"type": "create", "game": "tictactoe"})] {
        assert!(ada.error(request, "rate_limited").await.contains("new rooms"));
    }
}

#[tokio::test]
async fn a_guest_who_stores_too_much_is_refused_and_the_games_at_their_address_go_on() {
    let (site, _dir) = site_with_a_stopped_clock().await;
    let (mut ada, mut bo) = (guest_from(&site, OFFICE).await, guest_from(&site, OFFICE).await);
    let room = ada.create("sweepstake", sweepstake(40, HOUR)).await;
    // Each stores between 400 and 450 KB, of which a player may have 8 MiB a minute.
    let edit = |letter: u8| {
        let info =
            Value::from_iter((0..40).map(|n| (format!("Fact {n}"), String::from(char::from(letter)).repeat(500))));
        json!({"type": "edit", "runners": Vec::from_iter((0..20).map(|id| json!({"id": id, "info": info})))})
    };
    let mut accepted = 0;
    let refusal = loop {
        // A long message counts as several requests, and the stopped clock never gives those back to a socket.
        let reply = site.resume(&ada.token).await.request(act(&room, &new_key(), edit(b'A' + accepted))).await;
        if reply["type"] != "ok" {
            break reply;
        }
        accepted += 1;
    };
    assert!((19..=21).contains(&accepted), "{accepted}, and then {refusal}");
    assert_eq!((&refusal["code"], &refusal["retry_after"]), (&json!("rate_limited"), &json!(60_000)));
    assert!(refusal["message"].as_str().unwrap().contains("large changes from you."), "{refusal}");

    let (own, other) = (ada.solo().await, bo.create("sweepstake", sweepstake(40, HOUR)).await);
    ada.act(&own, mark(0)).await;
    bo.act(&other, edit(b'A')).await;
}
