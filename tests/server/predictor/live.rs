//! Secrecy on every route, the pushed table, and locks that hold through a restart.

use super::{Pool, leaders};
use crate::harness::*;

on_both_backends!(
    no_route_shows_a_rivals_pick_until_it_locks,
    a_result_and_its_correction_are_pushed_to_the_table,
    a_start_that_passes_while_the_server_is_down_still_locks,
);

fn cup(starts_at: Option<i64>) -> Value {
    json!({"title": "Cup", "sport": "football", "matches": [
        {"id": "1", "round": "Semi-finals", "home": "Oak", "away": "Ash", "starts_at": starts_at},
        {"id": "2", "round": "Semi-finals", "home": "Elm", "away": "Yew"},
        {"id": "3", "round": "Final", "home": {"winner_of": "1"}, "away": {"winner_of": "2"}},
    ]})
}

fn result(id: &str, score: [u32; 2]) -> Value {
    json!({"type": "set_results", "results": {id: {"score": score}}})
}

/// All that the holder of `token` can read of the pool, but for `seq`, which counts every event.
async fn readable(site: &Site, pool: &Pool, token: &str) -> Vec<Value> {
    let (room, mut reader) = (&pool.room, site.resume(token).await);
    let seen = reader.watch(room).await;
    let mut all = vec![seen.view, seen.you, reader.follow(&pool.board()).await];
    for path in ["/api/rooms/R/history", "/api/rooms/R/export.csv", "/api/boards/pool:R", "/r/R", "/embed/R"] {
        let response = site.call("GET", &path.replace('R', room)).token(token).send().await;
        assert_eq!(response.status, 200, "{path}");
        // Each node names its own address in a page.
        all.push(json!(site.nodes.iter().fold(response.text(), |text, node| text.replace(&node.url(), ""))));
    }
    all.push(site.call("GET", &format!("/api/rooms/{room}")).token(token).send().await.ok()["view"].take());
    for question in [
        json!({"type": "member_picks", "member": 2}),
        json!({"type": "match_picks", "match": "2"}),
        json!({"type": "standings", "members": [1, 2]}),
        json!({"type": "yet_to_pick", "matches": ["2", "3"]}),
        json!({"type": "list_members"}),
    ] {
        let reply = reader.try_act(room, question).await;
        all.push(json!([reply["result"], reply["message"]]));
    }
    all
}

async fn no_route_shows_a_rivals_pick_until_it_locks(backend: Backend) {
    let site = Site::start(backend).await;
    let mut pool = Pool::open(&site, cup(None), &["ada", "rival"]).await;
    pool.play(1, json!({"type": "predict", "picks": {"1": [1, 0], "2": [1, 0]}})).await;
    pool.play(1, json!({"type": "set_default", "score": [1, 0]})).await;
    pool.organise(result("1", [1, 0])).await;
    for member in &mut pool.members {
        member.ok(json!({"type": "follow", "board": format!("pool:{}", pool.room)})).await;
        member.push_where("board", |board| leaders(board) == [("rival", 4), ("ada", 0)]).await;
    }

    let readers = [pool.organiser.token.clone(), pool.members[0].token.clone(), site.guest().await.token];
    for (token, score) in readers.iter().zip([[0, 7], [7, 7], [7, 0]]) {
        let before = readable(&site, &pool, token).await;
        pool.play(1, json!({"type": "predict", "picks": {"2": score}})).await;
        pool.play(1, json!({"type": "set_default", "score": score, "winner": "z_a"})).await;
        assert_eq!(readable(&site, &pool, token).await, before);
    }

    let view = pool.organise(json!({"type": "lock", "matches": ["2"]})).await;
    assert_eq!(view["matches"][1]["split"], json!({"home": 1, "draw": 0, "away": 0}));
    let shown = pool.play(0, json!({"type": "member_picks", "member": 2})).await;
    assert_eq!(shown["result"]["picks"]["2"]["score"], json!([7, 0]));
}

async fn a_result_and_its_correction_are_pushed_to_the_table(backend: Backend) {
    let site = Site::start(backend).await;
    let mut pool = Pool::open(&site, cup(None), &["ada", "=1+1"]).await;
    pool.play(0, json!({"type": "predict", "picks": {"1": [2, 0]}})).await;
    pool.play(1, json!({"type": "predict", "picks": {"1": [0, 1]}})).await;
    let (board, mut ada) = (pool.board(), site.resume(&pool.members[0].token).await);
    ada.follow(&board).await;

    pool.organise(result("1", [2, 0])).await;
    let push = ada.push_where("board", |board| leaders(board) == [("ada", 4), ("=1+1", 0)]).await;
    assert_eq!(push["you"], json!({"rank": 1, "player": null, "member": 1, "name": "ada", "score": 4}));

    let view = pool.organise(result("1", [1, 2])).await;
    assert_eq!(view["matches"][2]["home"], "Ash");
    ada.push_where("board", |board| leaders(board) == [("=1+1", 3), ("ada", 0)]).await;
    let export = site.get(&format!("/api/rooms/{}/export.csv", pool.room)).await.text();
    let rows: Vec<_> = export.trim_start_matches('\u{feff}').lines().collect();
    assert_eq!(rows, ["Rank,Name,Points,Semi-finals", "1,'=1+1,3,3", "2,ada,0,0"]);

    pool.organise(json!({"type": "remove_member", "member": 2})).await;
    ada.push_where("board", |board| leaders(board) == [("ada", 0)]).await;
}

async fn a_start_that_passes_while_the_server_is_down_still_locks(backend: Backend) {
    let mut site = Site::start(backend).await;
    let tomorrow = now() + 86_400_000;
    let mut pool = Pool::open(&site, cup(Some(tomorrow)), &["ada"]).await;
    let countdown = pool.members[0].push_where("countdown", |_| true).await;
    assert_eq!(countdown["deadlines"], json!({"locks_at": tomorrow}));
    pool.play(0, json!({"type": "set_default", "score": [2, 1]})).await;
    let start = now() + 500;
    pool.organise(json!({"type": "set_matches", "matches": [{"id": "1", "starts_at": start}]})).await;

    site.kill();
    until_time(start).await;
    site.restart().await;
    let mut ada = site.resume(&pool.members[0].token).await;
    ada.refused(&pool.room, json!({"type": "predict", "picks": {"1": [0, 0]}}), "locked").await;
    ada.act(&pool.room, json!({"type": "set_default", "score": [0, 3]})).await;
    assert_eq!(ada.watch(&pool.room).await.you["picks"], json!({"1": [2, 1]}));
}
