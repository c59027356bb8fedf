//! Picks close at their instant, whether or not the server is there to see it.

use super::*;

on_both_backends!(
    a_pick_just_after_the_close_is_refused_also_after_a_restart,
    a_room_whose_deadline_passed_while_the_server_was_down_closes_on_start,
    the_countdown_gives_the_instants_themselves_and_the_servers_clock,
);

/// A member who is spinning, and a close that has been moved to a moment from now.
async fn spinning_at_the_close(site: &Site, lobby: &mut Lobby, warning: i64) -> (Socket, i64) {
    let mut member = lobby.member(site, "ada").await;
    member.act(&lobby.room, json!({"type": "spin"})).await;
    (member, lobby.organiser.close_soon(&lobby.room, warning).await)
}

async fn a_pick_just_after_the_close_is_refused_also_after_a_restart(backend: Backend) {
    let mut site = Site::start(backend).await;
    let mut lobby = Lobby::open(&site, json!({})).await;
    let (mut member, closes_at) = spinning_at_the_close(&site, &mut lobby, 300).await;
    until_time(closes_at).await;
    member.refused(&lobby.room, json!({"type": "stop"}), "closed").await;
    let view = lobby.organiser.view_where(&lobby.room, |view| view["phase"] == "closed").await;
    assert_eq!((&view["chosen"], &view["closes_at"]), (&json!(0), &json!(closes_at)));

    site.restart().await;
    site.resume(&member.token).await.refused(&lobby.room, json!({"type": "stop"}), "closed").await;
    assert_eq!(site.room(&lobby.room).await["view"], view);
}

async fn a_room_whose_deadline_passed_while_the_server_was_down_closes_on_start(backend: Backend) {
    let mut site = Site::start(backend).await;
    let mut lobby = Lobby::open(&site, json!({"at_close": "draw"})).await;
    let (member, closes_at) = spinning_at_the_close(&site, &mut lobby, 700).await;
    site.kill();
    until_time(closes_at).await;
    site.restart().await;

    site.resume(&member.token).await.refused(&lobby.room, json!({"type": "stop", "entropy": "late"}), "closed").await;
    let history = site.history(&lobby.room).await;
    let kinds = Value::from_iter(history.iter().map(|entry| entry["event"]["type"].clone()));
    assert_eq!(kinds, json!(["opened", "member_joined", "edited", "drawn", "closed", "revealed"]));
    assert_eq!(history[3]["event"]["cause"], "at_close");
}

/// The server's own zone changes its clocks between now and the start, and nothing may depend on that.
async fn the_countdown_gives_the_instants_themselves_and_the_servers_clock(backend: Backend) {
    let site = Site::start_with(backend, |launch| launch.env("TZ", "Europe/London")).await;
    // 02:30 in London on 29 March 2099, half an hour into summer time.
    let starts_at = 4_078_431_000_000_i64;
    let before = now();
    let mut lobby = Lobby::open(&site, json!({"starts_at": starts_at})).await;
    let countdown = lobby.organiser.push_where("countdown", |_| true).await;
    assert_eq!(countdown["deadlines"], json!({"closes_at": starts_at - 3_600_000, "starts_at": starts_at}));
    assert!((before..=now()).contains(&countdown["now"].as_i64().unwrap()), "{countdown}");
}
