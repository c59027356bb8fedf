//! Makes the samples of the coming release: `tests/run samples`.

use std::{fs, process::Command};

use super::{exchange, later::Story, receivers, sample, schema};
use crate::harness::*;

/// The first instant of 2100, so that no deadline passes while the samples are in use.
pub const FAR_OFF: i64 = 4_102_444_800_000;

/// The number of the samples that no release has had yet. Raise it after each release.
const UNRELEASED: u32 = 2;

#[tokio::test]
#[ignore = "writes the samples of the coming release"]
async fn make_the_samples() {
    exchange::record(UNRELEASED).await;
    let schema = schema::served(&Site::start(Backend::Sqlite).await).await;
    fs::write(sample(&format!("schema-{UNRELEASED}.json")), format!("{schema}\n")).unwrap();
    let made = tempfile::tempdir().unwrap();
    let dir = made.path();
    for (backend, name) in [(Backend::Sqlite, "sqlite"), (Backend::Postgres, "postgres")] {
        let relay = Relay::start(Security::Plain).await.unwrap();
        let launch = |launch| relay.serving(receivers::PUBLIC_URL, launch).reaching_loopback();
        let mut site = Site::start_with(backend, launch).await;
        let story = Story::begin(&mut site).await;
        let shown = with(furnish(&site, &relay).await, json!({"later": story.end(&site).await}));
        fs::write(dir.join(format!("{name}.expected")), format!("{shown}\n")).unwrap();
        site.terminate().await;
        require_rows_in_every_table(&site.database).await;
        if backend == Backend::Sqlite {
            site.run(&["backup", dir.join("sqlite.backup").to_str().unwrap()]).await.success();
            site.database.execute(&format!("VACUUM INTO '{}'", dir.join("sqlite.db").display())).await;
        } else {
            let mut pg_dump = Command::new(Postgres::program("pg_dump"));
            let dump = pg_dump.args(["--no-owner", "--no-privileges", &site.database.url]).output().unwrap();
            assert!(dump.status.success());
            // An older psql does not know these two commands.
            let portable = |line: &&str| !line.starts_with("\\restrict") && !line.starts_with("\\unrestrict");
            let lines: String = str::from_utf8(&dump.stdout).unwrap().split_inclusive('\n').filter(portable).collect();
            fs::write(dir.join("postgres.sql"), lines).unwrap();
        }
    }
    let kept = sample(&format!("format-{UNRELEASED}"));
    fs::create_dir_all(&kept).unwrap();
    for file in fs::read_dir(dir).unwrap().map(Result::unwrap) {
        fs::write(kept.join(file.file_name()), fs::read(file.path()).unwrap()).unwrap();
    }
}

async fn require_rows_in_every_table(database: &Database) {
    let tables = match database.url.starts_with("sqlite:") {
        true => "SELECT name FROM sqlite_schema WHERE type = 'table'",
        false => "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'",
    };
    for table in database.texts(tables).await {
        assert_eq!(database.texts(&format!("SELECT 'a row' FROM {table} LIMIT 1")).await, ["a row"], "in {table}");
    }
}

/// Plays a room of every game past a snapshot, and gives what the site then shows to `ada`.
async fn furnish(site: &Site, relay: &Relay) -> Value {
    let (mut ada, mut friend, mut guest) =
        (site.administrator("ada").await, site.account("friend").await, site.guest().await);
    site.run(&["settings", "set", "site", "name", "The Snug"]).await.success();

    let duel = ada.beat(&mut friend).await;
    for _ in 0..150 {
        ada.act(&duel, new_game()).await;
    }
    let bets = ada.create("flipbet", json!({})).await;
    for number in 0..50 {
        ada.act(&bets, if number == 3 { json!({"type": "reveal"}) } else { bet(2) }).await;
    }
    let saves = ada.create("clicker", json!({})).await;
    ada.act(&saves, json!({"type": "save", "revision": 0, "data": {"lines": "12"}})).await;

    let mut config = sweepstake(6, FAR_OFF - now());
    config["runners"][0] = json!({"name": "Favourite", "odds": "6/4", "info": {"Age": "8"}});
    (config["stake"], config["prizes"]) = (json!(200), json!([70, 30]));
    let lobby = ada.create("sweepstake", config).await;
    let matches = json!([
        {"id": "1", "round": "Semi-final", "home": "North", "away": "South", "starts_at": FAR_OFF},
        {"id": "2", "round": "Final", "home": {"winner_of": "1"}, "away": "East", "starts_at": FAR_OFF + HOUR},
    ]);
    let pool = ada.create("predictor", json!({"title": "The Pool", "sport": "football", "matches": matches})).await;
    for room in [&lobby, &pool] {
        let invite = ada.watch(room).await.you["invite"].take();
        guest.act(room, json!({"type": "join", "invite": invite, "name": "Member 1"})).await;
        ada.act(room, json!({"type": "join", "name": "ada"})).await;
        ada.act(room, json!({"type": "add_members", "names": ["Member 3", "Member 4"]})).await;
        ada.act(room, json!({"type": "add_organiser", "member": 3})).await;
        ada.act(room, json!({"type": "reissue", "member": 3})).await;
        ada.act(room, json!({"type": "remove_member", "member": 4})).await;
    }
    for (room, action) in [
        (&lobby, json!({"type": "spin"})),
        (&lobby, json!({"type": "stop", "entropy": "abc"})),
        (&lobby, json!({"type": "set_paid", "member": 1, "paid": true})),
        (&lobby, json!({"type": "withdraw", "runner": 5, "replacement": {"name": "Reserve"}})),
        (&pool, json!({"type": "predict", "picks": {"1": [2, 1]}})),
        (&pool, json!({"type": "set_default", "score": [1, 0], "winner": "a_z"})),
        (&pool, json!({"type": "lock", "matches": ["1"]})),
        (&pool, json!({"type": "set_results", "results": {"1": {"score": [2, 1]}}})),
    ] {
        ada.act(room, action).await;
    }
    for room in [&lobby, &pool] {
        // Enough text to bring on a snapshot, with events after it.
        for intro in ["a".repeat(9_000), "b".repeat(9_000), "Good luck.".to_owned()] {
            ada.act(room, json!({"type": "edit", "intro": intro})).await;
        }
    }
    ada.act(&lobby, json!({"type": "draw_all"})).await;
    ada.act(&pool, json!({"type": "set_matches", "matches": [{"id": "2", "away": "West"}]})).await;

    let last = act(&bets, "the last bet", bet(1));
    let confirmed = ada.ok(last.clone()).await;
    let mut shown = json!({"resend": last, "result": confirmed["result"], "rooms": {}, "routes": {}});
    for (game, room) in
        [("tictactoe", &duel), ("flipbet", &bets), ("clicker", &saves), ("sweepstake", &lobby), ("predictor", &pool)]
    {
        let Seen { seq, view, you } = ada.watch(room).await;
        let history = site.call("GET", &format!("/api/rooms/{room}/history")).token(&ada.token).send().await.ok();
        shown["rooms"][game] =
            json!({"room": room, "seq": seq, "view": view, "you": you, "history": history["entries"]});
    }
    for path in [
        "boards/tictactoe",
        "boards/flipbet",
        &format!("boards/pool:{pool}"),
        &format!("players/{}", ada.player),
        "settings/site/name",
    ] {
        shown["routes"][path] = site.get(&format!("/api/{path}")).await.ok();
    }
    // Last, so that these rooms hold no alert but the far-off reminders.
    shown["receivers"] = receivers::furnish(site, relay, &mut ada, &mut guest, [&lobby, &pool]).await;
    shown
}
