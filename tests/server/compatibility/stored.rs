//! Opens the stored samples, and plays on.

use std::{fs, process::Command};

use super::{includes, sample};
use crate::harness::*;

on_both_backends!(a_backup_of_format_1_restores);
with_services!(a_postgres_dump_of_format_1_opens);

#[tokio::test]
async fn a_sqlite_file_of_format_1_opens() {
    let database = Database::create(Backend::Sqlite).await;
    fs::copy(sample("format-1/sqlite.db"), database.sqlite_file()).unwrap();
    shows(database, expected("format-1/sqlite.expected")).await;
}

async fn a_postgres_dump_of_format_1_opens() {
    let database = Database::create(Backend::Cluster).await;
    let mut psql = Command::new(Postgres::program("psql"));
    psql.args(["--quiet", "--no-psqlrc", "--set", "ON_ERROR_STOP=1", "--file"]).arg(sample("format-1/postgres.sql"));
    assert!(Process::spawn(psql.arg(&database.url)).exit().await.success());
    shows(database, expected("format-1/postgres.expected")).await;
}

async fn a_backup_of_format_1_restores(backend: Backend) {
    let database = Database::create(backend).await;
    database.launch().run(&["restore", sample("format-1/sqlite.backup").to_str().unwrap()]).await.success();
    let mut expected = expected("format-1/sqlite.expected");
    // Restoring reveals each live seed, in one more event.
    for game in ["sweepstake", "flipbet"] {
        let room = &mut expected["rooms"][game];
        room["view"]["fair"] = json!({});
        room["seq"] = json!(room["seq"].as_u64().unwrap() + 1);
        room["history"].as_array_mut().unwrap().push(json!({"event": {"type": "revealed"}}));
    }
    shows(database, expected).await;
}

fn expected(name: &str) -> Value {
    serde_json::from_slice(&fs::read(sample(name)).unwrap()).unwrap()
}

async fn shows(database: Database, expected: Value) {
    let site = Site::serve(database, |launch| launch).await;
    let mut ada = site.guest().await;
    ada.ok(login("ada", PASSWORD)).await;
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
}
