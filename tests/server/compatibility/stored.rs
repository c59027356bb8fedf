//! Opens the stored samples, and plays on.

use std::{fs, path::PathBuf, process::Command};

use super::{includes, later, receivers, sample};
use crate::{harness::*, reach::ask};

on_both_backends!(a_backup_of_each_format_restores);
with_services!(a_postgres_dump_of_each_format_opens);

const FORMATS: [u32; 2] = [1, 2];

fn file(format: u32, name: &str) -> PathBuf {
    sample(&format!("format-{format}/{name}"))
}

/// What the server showed when it made the sample that [`load`] gives.
pub fn expected_of(format: u32, backend: Backend) -> Value {
    let name = if backend == Backend::Sqlite { "sqlite.expected" } else { "postgres.expected" };
    serde_json::from_slice(&fs::read(file(format, name)).unwrap()).unwrap()
}

/// A copy of a sample, which nothing has opened.
pub async fn load(format: u32, backend: Backend) -> Database {
    let database = Database::create(backend).await;
    if backend == Backend::Sqlite {
        fs::copy(file(format, "sqlite.db"), database.sqlite_file()).unwrap();
    } else {
        let mut psql = Command::new(Postgres::program("psql"));
        psql.args(["--quiet", "--no-psqlrc", "--set", "ON_ERROR_STOP=1", "--file"]).arg(file(format, "postgres.sql"));
        assert!(Process::spawn(psql.arg(&database.url)).exit().await.success());
    }
    database
}

#[tokio::test]
async fn a_sqlite_file_of_each_format_opens() {
    for format in FORMATS {
        shows(load(format, Backend::Sqlite).await, expected_of(format, Backend::Sqlite), false).await;
    }
}

#[tokio::test]
async fn the_events_of_each_format_lead_where_its_snapshots_do() {
    for format in FORMATS {
        let database = load(format, Backend::Sqlite).await;
        database.execute("DELETE FROM snapshots WHERE room IN (SELECT room FROM events)").await;
        shows(database, expected_of(format, Backend::Sqlite), false).await;
    }
}

async fn a_postgres_dump_of_each_format_opens() {
    for format in FORMATS {
        shows(load(format, Backend::Cluster).await, expected_of(format, Backend::Cluster), false).await;
    }
}

async fn a_backup_of_each_format_restores(backend: Backend) {
    for format in FORMATS {
        let database = Database::create(backend).await;
        database.launch().run(&["restore", file(format, "sqlite.backup").to_str().unwrap()]).await.success();
        let mut expected = expected_of(format, Backend::Sqlite);
        // Restoring reveals each live seed, in one more event.
        for game in ["sweepstake", "flipbet"] {
            let room = &mut expected["rooms"][game];
            room["view"]["fair"] = json!({});
            room["seq"] = json!(room["seq"].as_u64().unwrap() + 1);
            room["history"].as_array_mut().unwrap().push(json!({"event": {"type": "revealed"}}));
        }
        shows(database, expected, true).await;
    }
}

async fn shows(database: Database, mut expected: Value, is_restored: bool) {
    let Some(relay) = Relay::start(Security::Plain).await else { return };
    let listener = Listener::start().await;
    if let Some(stored) = expected.get_mut("receivers") {
        *stored = receivers::redirect(&database, stored, &listener).await;
    }
    let later = match expected.get("later") {
        Some(later) => Some(later::redirect(&database, later).await),
        None => None,
    };
    let site = Site::serve(database, |launch| relay.serving(receivers::PUBLIC_URL, launch).reaching_loopback()).await;
    if let Some(later) = &later {
        later.is_whole_and_plays_on(&site, is_restored).await;
    }
    let mut ada = site.guest().await;
    ada.ok(login("ada", PASSWORD)).await;

    // Where no prompts were stored they are worked out, without anyone opening the room.
    let prompted = json!([{"room": expected["rooms"]["tictactoe"]["room"], "prompt": "Your turn"}]);
    eventually("a prompt", async || {
        includes(&ada.ok(json!({"type": "rooms", "prompted": true})).await["rooms"], &prompted)
    })
    .await;
    let mut webhooks = expected["receivers"]["webhooks"].clone();
    if webhooks.is_null() {
        for game in ["tictactoe", "sweepstake", "predictor"] {
            let room = expected["rooms"][game]["room"].as_str().unwrap();
            let new = json!({"url": listener.url(), "format": "json"});
            webhooks[room] = ask(&site, &ada.token, &format!("POST /api/rooms/{room}/webhooks"), new).await.ok();
        }
    } else {
        receivers::are_shown(&site, &ada, &expected["receivers"]).await;
    }

    for (path, then) in expected["routes"].as_object().unwrap() {
        let now = site.get(&format!("/api/{path}")).await.ok();
        assert!(includes(&now, then), "{path} was {then}, and is {now}");
    }
    assert_eq!(ada.ok(expected["resend"].clone()).await["result"], expected["result"]);

    for (game, next) in [
        ("tictactoe", new_game()),
        ("flipbet", json!({"type": "reveal"})),
        ("clicker", json!({"type": "save", "revision": 1, "data": {}})),
        ("sweepstake", json!({"type": "close"})),
        ("predictor", json!({"type": "set_results", "results": {"2": {"score": [1, 0]}}})),
    ] {
        let then = &expected["rooms"][game];
        let room = then["room"].as_str().unwrap();
        let Seen { seq, view, you } = ada.watch(room).await;
        let history = site.call("GET", &format!("/api/rooms/{room}/history")).token(&ada.token).send().await.ok();
        let now = json!({"room": room, "seq": seq, "view": view, "you": you, "history": history["entries"]});
        assert!(includes(&now, then), "{game} was {then}, and is {now}");
        assert!(ada.act(room, next).await["seq"].as_u64().unwrap() > seq);
        if view.get("fair").is_some() {
            site.run(&["verify", &format!("{}/r/{room}", site.url()), "--token", &ada.token]).await.success();
        }
    }
    ada.solo().await;
    receivers::hear_only_what_is_new(&site, &listener, &webhooks).await;
    assert!(relay.all().is_empty());
}
