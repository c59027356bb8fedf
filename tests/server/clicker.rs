//! Code Clicker's cloud saves: private, safe from each other, and small in the database.

use sqlx::{Connection, PgConnection, SqliteConnection};

use crate::harness::*;

on_both_backends!(
    a_player_has_one_save_that_follows_their_account_and_survives_a_crash,
    only_its_owner_sees_or_changes_a_save,
    of_two_devices_saving_at_once_one_is_told_of_the_conflict,
    old_saves_do_not_pile_up_in_the_database,
);

fn save(revision: u64, data: Value) -> Value {
    json!({"type": "save", "revision": revision, "data": data})
}

async fn a_player_has_one_save_that_follows_their_account_and_survives_a_crash(backend: Backend) {
    let mut site = Site::start(backend).await;
    let mut phone = site.account("ada").await;
    let room = phone.create("clicker", json!({})).await;
    assert_eq!(phone.watch(&room).await.view, json!({"revision": 0, "saved_at": null, "data": null}));
    phone.act(&room, save(0, json!({"lines": "1.5e400"}))).await;
    phone.refused(&room, save(1, json!({"lines": "9".repeat(65_536)})), "too_large").await;

    site.restart().await;
    let mut laptop = site.guest().await;
    laptop.ok(json!({"type": "login", "name": "ada", "password": PASSWORD})).await;
    assert_eq!(laptop.create("clicker", json!({})).await, room);
    let view = laptop.watch(&room).await.view;
    assert_eq!((&view["revision"], &view["data"]), (&json!(1), &json!({"lines": "1.5e400"})));
    assert!(view["saved_at"].is_i64(), "{view}");
}

async fn only_its_owner_sees_or_changes_a_save(backend: Backend) {
    let site = Site::start(backend).await;
    let (mut ada, mut other) = (site.account("ada").await, site.account("grace").await);
    let room = ada.create("clicker", json!({})).await;
    ada.act(&room, save(0, json!({"note": "for-ada-alone"}))).await;

    assert_ne!(other.create("clicker", json!({})).await, room);
    other.error(json!({"type": "watch", "room": room}), "forbidden").await;
    other.refused(&room, save(1, json!({})), "forbidden").await;
    for route in ["", "/history", "/export.csv"] {
        let path = format!("/api/rooms/{room}{route}");
        site.get(&path).await.refused(403, "forbidden");
        site.call("GET", &path).token(&other.token).send().await.refused(403, "forbidden");
    }
    for page in ["r", "embed"] {
        assert!(!site.get(&format!("/{page}/{room}")).await.text().contains("for-ada-alone"));
    }
    let own = site.call("GET", &format!("/api/rooms/{room}")).token(&ada.token).send().await.ok();
    assert_eq!(own["view"]["data"], json!({"note": "for-ada-alone"}));
}

async fn of_two_devices_saving_at_once_one_is_told_of_the_conflict(backend: Backend) {
    let site = Site::start(backend).await;
    let mut phone = site.account("ada").await;
    let mut laptop = site.resume(&phone.token).await;
    let room = phone.create("clicker", json!({})).await;

    let (first, second) = tokio::join!(
        phone.try_act(&room, save(0, json!({"from": "phone"}))),
        laptop.try_act(&room, save(0, json!({"from": "laptop"}))),
    );
    let (winner, refusal) = if first["type"] == "ok" { ("phone", second) } else { ("laptop", first) };
    assert_eq!(refusal["code"], "save_conflict");
    assert_eq!(laptop.watch(&room).await.view["data"], json!({"from": winner}));
}

async fn old_saves_do_not_pile_up_in_the_database(backend: Backend) {
    const SAVES: u64 = 100;
    const BYTES: i64 = 60_000;
    let site = Site::start(backend).await;
    let mut ada = site.account("ada").await;
    let room = ada.create("clicker", json!({})).await;
    let before = bytes_stored(&site.database).await;

    for revision in 0..SAVES {
        // Random, so that the database cannot hide a pile by compressing it.
        let noise: String = (0..BYTES / 32).map(|_| new_key()).collect();
        ada.act(&room, save(revision, json!({"noise": noise}))).await;
    }
    let grown = bytes_stored(&site.database).await - before;
    assert!((BYTES / 2..5 * BYTES).contains(&grown), "{SAVES} saves of {BYTES} bytes take up {grown}");
    assert_eq!(ada.watch(&room).await.view["revision"], SAVES);
}

/// The size of everything that the database holds, whatever its tables are, leaving out space that is free for reuse.
async fn bytes_stored(database: &Database) -> i64 {
    if database.url.starts_with("sqlite:") {
        let sql = "SELECT (page_count - freelist_count) * page_size
                   FROM pragma_page_count(), pragma_freelist_count(), pragma_page_size()";
        let mut connection = SqliteConnection::connect(&database.url).await.unwrap();
        return sqlx::query_scalar(sql).fetch_one(&mut connection).await.unwrap();
    }
    let sql = "SELECT SUM(length(query_to_xml(format('TABLE %I', tablename), true, false, '')::text))::BIGINT
               FROM pg_tables WHERE schemaname = current_schema()";
    let mut connection = PgConnection::connect(&database.url).await.unwrap();
    sqlx::query_scalar(sql).fetch_one(&mut connection).await.unwrap()
}
