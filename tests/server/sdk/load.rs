//! `parlour-load` in miniature: its scenarios pass on a sound server, and it notices one that is not.

use clap::Parser;
use parlour_load::Command;

use crate::harness::*;

on_both_backends!(every_scenario_passes_its_own_checks);

/// Returns whether the run passed, its one report, and its page.
async fn load(site: &Site, arguments: &str) -> (bool, Value, String) {
    let folder = tempfile::tempdir().unwrap();
    let [json, html] = ["report.json", "report.html"].map(|name| folder.path().join(name).display().to_string());
    let mut words: Vec<String> = format!("parlour-load {arguments}").split(' ').map(String::from).collect();
    words.extend(site.nodes.iter().map(|node| format!("--server={}", node.url())));
    words.extend([format!("--json={json}"), format!("--html={html}")]);
    let outcome = Command::parse_from(words).run().await.inspect_err(|error| eprintln!("{error:#}"));
    let [json, html] = [json, html].map(|path| std::fs::read_to_string(path).unwrap());
    (outcome.is_ok(), serde_json::from_str::<Value>(&json).unwrap()[0].take(), html)
}

async fn every_scenario_passes_its_own_checks(backend: Backend) {
    let site = Site::start(backend).await;
    let scenarios = [
        "games --rooms 3 --rate 60 --seconds 1",
        "rush --members 8 --runners 5 --watchers 3",
        "followers --followers 3 --players 2 --seconds 1",
        "idle --sockets 4 --seconds 1",
        "storm --sockets 10",
    ];
    for (passed, report, html) in futures_util::future::join_all(scenarios.map(|it| load(&site, it))).await {
        assert!(passed, "{report}");
        assert!(report["latencies"][0]["count"].as_u64() > Some(0), "{report}");
        assert!(html.contains("<polyline"));
    }
}

#[cfg(target_os = "linux")]
#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn the_benchmarks_of_large_rooms_pass_their_own_checks() {
    let benchmarks = "big-pool heavy-guest long-history lobby-rush draw-all huge-feed alerts".split(' ');
    let options = ["parlour-load", "bench", "--scale", "0.01", "--parlour", env!("CARGO_BIN_EXE_parlour")];
    Command::parse_from(options.into_iter().chain(benchmarks)).run().await.unwrap();
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_room_that_vanishes_in_play_fails_the_run() {
    let site = Site::start(Backend::Sqlite).await;
    let admin = site.administrator("root").await;
    let api = parlour_client::Api::new(&site.url()).unwrap().token(&admin.token);
    let remove_a_room_in_play = eventually("a room in play", async || {
        let rooms: Value = api.get("api/admin/rooms").await.unwrap();
        let Some(room) = rooms[0]["room"].as_str() else { return false };
        site.room(room).await["seq"].as_u64() > Some(1)
            && api.bytes("DELETE", &format!("api/admin/rooms/{room}"), Vec::new()).await.is_ok()
    });
    let ((passed, report, _), ()) =
        tokio::join!(load(&site, "games --rooms 1 --rate 20 --seconds 3"), remove_a_room_in_play);
    assert!(!passed);
    assert_eq!(report["errors"].as_object().unwrap().len(), 1, "{report}");
}
