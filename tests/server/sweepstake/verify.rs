//! `parlour verify`, on a sweepstake's link and on its saved history.

use super::*;

/// Tampers with the entries of a history.
type Doctor = fn(&mut Vec<Value>);

async fn verify_saved(site: &Site, saved: impl ToString) -> Ran {
    let file = site.database.dir.path().join("history.json");
    std::fs::write(&file, saved.to_string()).unwrap();
    site.run(&["verify", file.to_str().unwrap()]).await
}

#[tokio::test]
async fn verify_passes_an_honest_draw_and_fails_an_altered_pick_a_skipped_draw_and_a_wrong_seed() {
    let site = Site::start(Backend::Sqlite).await;
    let mut lobby = Lobby::open(&site, json!({})).await;
    for name in ["ada", "bob", "cyd"] {
        lobby.pick(&site, name).await;
    }
    let link = format!("{}/r/{}#invite=unused", site.url(), lobby.room);
    let early = site.run(&["verify", &link]).await.success();
    assert!(early.contains("3 draws cannot be checked yet") && !early.contains("recomputed"), "{early}");
    lobby.organise(json!({"type": "close"})).await;
    let late = site.run(&["verify", &link]).await.success();
    assert!(late.contains("3 draws recomputed") && !late.contains("cannot"), "{late}");

    let page = site.get(&format!("/api/rooms/{}/history", lobby.room)).await.ok();
    verify_saved(&site, &page).await.success();
    // After the opening, each member has a join and a draw; then come the close and the seed.
    let doctorings: [(&str, Doctor); 4] = [
        ("the pick was altered", |entries| {
            let runner = &mut entries[4]["event"]["picks"][0]["runner"];
            *runner = json!((runner.as_u64().unwrap() + 1) % 9);
        }),
        ("a draw was skipped", |entries| _ = entries.remove(4)),
        ("a draw was skipped", |entries| _ = entries.remove(6)),
        ("wrong seed", |entries| entries[8]["event"]["revealed"]["seed"] = json!("00".repeat(32))),
    ];
    for (cause, doctor) in doctorings {
        let mut page = page.clone();
        doctor(page["entries"].as_array_mut().unwrap());
        let ran = verify_saved(&site, page).await;
        assert!(ran.code == Some(1) && ran.stderr.contains(cause), "{ran:?}");
    }
}

#[tokio::test]
async fn verify_reads_a_history_of_several_pages_however_they_were_saved() {
    let site = Site::start(Backend::Sqlite).await;
    let mut lobby = Lobby::open(&site, json!({})).await;
    lobby.pick(&site, "ada").await;
    for _ in 0..5 {
        for _ in 0..100 {
            lobby.organiser.send(act(&lobby.room, &new_key(), json!({"type": "reissue"}))).await;
        }
        lobby.organise(json!({"type": "list_members"})).await;
    }
    lobby.organise(json!({"type": "close"})).await;

    let route = format!("/api/rooms/{}/history", lobby.room);
    let first = site.get(&route).await.ok();
    let second = site.get(&format!("{route}?after={}", first["next"])).await.ok();
    let entries = site.history(&lobby.room).await;
    let savings =
        [format!("{first}\n{second}"), json!([first, second]).to_string(), json!({"entries": entries}).to_string()];
    for saved in savings.into_iter().chain([json!(entries).to_string()]) {
        assert!(verify_saved(&site, saved).await.success().contains("1 draw recomputed"));
    }
    assert!(site.run(&["verify", &format!("{}{route}", site.url())]).await.success().contains("1 draw recomputed"));
    assert!(verify_saved(&site, first).await.success().contains("later pages"));
}

#[tokio::test]
async fn verify_says_why_it_has_nothing_to_check() {
    let site = Site::start(Backend::Sqlite).await;
    let noughts = site.guest().await.create("tictactoe", json!({})).await;
    for (source, cause) in [
        (format!("{}/r/{noughts}", site.url()), "has no draws"),
        (format!("{}/r/{}", site.url(), "A".repeat(20)), "room"),
        (site.url(), "not a room's link"),
        ("no-such-file.json".to_owned(), "no-such-file.json"),
    ] {
        let error = site.run(&["verify", &source]).await.failure();
        assert!(error.contains(cause), "{error}");
    }
    for saved in ["", "Runner,Member", "[]", r#"{"entries": []}"#, r#"{"view": {}}"#] {
        let error = verify_saved(&site, saved).await.failure();
        assert!(error.contains("not a saved history"), "{saved} gave {error}");
    }
}
