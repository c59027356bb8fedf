//! The HTTP routes that anyone may read.

use crate::harness::*;

on_both_backends!(
    a_history_comes_in_pages_of_500_with_no_gap,
    a_preview_of_a_link_shows_its_title_as_text_and_changes_nothing,
    an_error_has_a_fitting_status_and_a_json_body,
    a_server_reports_its_health_and_its_schema,
    links_follow_the_public_url,
);

async fn a_history_comes_in_pages_of_500_with_no_gap(backend: Backend) {
    let site = Site::start(backend).await;
    let mut ada = site.guest().await;
    let started = now();
    let room = ada.solo().await;
    for _ in 0..1_100 {
        ada.send(act(&room, &new_key(), new_game())).await;
    }
    let last = ada.act(&room, mark(4)).await["seq"].as_u64().unwrap();

    let page = site.get(&format!("/api/rooms/{room}/history?after=10")).await.ok();
    assert_eq!((page["entries"].as_array().unwrap().len(), &page["next"]), (500, &json!(510)));
    assert_eq!(
        page["entries"][0],
        json!({"seq": 11, "at": page["entries"][0]["at"], "event": {"type": "began", "round": 12}})
    );
    for after in [last, last + 1, u64::MAX] {
        let page = site.get(&format!("/api/rooms/{room}/history?after={after}")).await.ok();
        assert_eq!((&page["entries"], &page["next"]), (&json!([]), &json!(null)));
    }

    let history = site.history(&room).await;
    assert!(history.iter().map(|entry| entry["seq"].as_u64().unwrap()).eq(0..=last));
    let times = history.iter().map(|entry| entry["at"].as_i64().unwrap());
    assert!([started].into_iter().chain(times).chain([now()]).is_sorted());
}

async fn a_preview_of_a_link_shows_its_title_as_text_and_changes_nothing(backend: Backend) {
    let site = Site::start(backend).await;
    let mut ada = site.guest().await;
    let mut config = sweepstake(2, HOUR);
    config["title"] = json!("Cup \"><script>alert(1)</script> & Plate");
    let (lobby, game) = (ada.create("sweepstake", config).await, ada.create("tictactoe", json!({})).await);

    let page = site.get(&format!("/r/{lobby}")).await;
    assert!(page.status == 200 && page.header("content-type").starts_with("text/html"));
    let escaped = "Cup &quot;&gt;&lt;script&gt;alert(1)&lt;/script&gt; &amp; Plate";
    assert!(page.text().contains(&format!(r#"<meta property="og:title" content="{escaped}"#)), "{}", page.text());
    assert!(!page.text().contains("<script>alert"));

    for method in ["GET", "HEAD"] {
        for path in [format!("/r/{game}"), format!("/embed/{game}"), format!("/api/rooms/{game}")] {
            assert_eq!(site.call(method, &path).send().await.status, 200, "{method} {path}");
        }
    }
    let room = site.room(&game).await;
    assert_eq!(room, json!({"room": game, "game": "tictactoe", "seq": 0, "view": room["view"]}));
    assert_eq!(room["view"]["seats"]["o"], json!(null));
}

async fn an_error_has_a_fitting_status_and_a_json_body(backend: Backend) {
    let site = Site::start(backend).await;
    let room = site.guest().await.solo().await;
    for unknown in ["AAAAAAAAAAAAAAAAAAAA", "short", "%00"] {
        for route in ["", "/history", "/export.csv"] {
            site.get(&format!("/api/rooms/{unknown}{route}")).await.refused(404, "no_such_room");
        }
        site.get(&format!("/api/boards/{unknown}")).await.refused(404, "no_such_board");
        for page in [format!("/r/{unknown}"), format!("/embed/{unknown}"), format!("/{unknown}")] {
            assert_eq!(site.get(&page).await.status, 404, "{page}");
        }
    }
    site.get("/api/players/short").await.refused(404, "no_such_player");
    site.get("/api/nothing").await.refused(404, "not_found");
    site.get(&format!("/api/rooms/{room}/export.csv")).await.refused(404, "not_found");
    site.get("/api/rooms/%ff").await.refused(400, "bad_request");
    site.get("/ws").await.refused(400, "bad_request");
    site.call("DELETE", &format!("/api/rooms/{room}")).send().await.refused(405, "bad_request");
    for (path, named) in [
        (format!("/api/rooms/{room}/history?after=soon"), "after"),
        ("/api/boards/tictactoe?top=-1".to_owned(), "top"),
        ("/api/boards/tictactoe?offset=1.5".to_owned(), "offset"),
    ] {
        assert!(site.get(&path).await.refused(400, "bad_request").contains(named), "{path}");
    }
    assert_eq!(site.get("/assets/..%2f..%2fCargo.toml").await.status, 404);
}

async fn a_server_reports_its_health_and_its_schema(backend: Backend) {
    let site = Site::start(backend).await;
    for path in ["/", "/healthz", "/readyz"] {
        assert_eq!(site.get(path).await.status, 200, "{path}");
    }
    let schema = site.get("/api/schema").await.ok();
    for game in ["tictactoe", "sweepstake", "predictor", "flipbet", "clicker"] {
        for shape in ["config", "action", "view"] {
            assert!(schema["$defs"][game]["properties"][shape].is_object(), "{game} has no {shape}");
        }
    }
    for reference in schema.to_string().split(r##""$ref":"#"##).skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(schema.pointer(pointer).is_some(), "{pointer} leads nowhere");
    }
}

async fn links_follow_the_public_url(backend: Backend) {
    let site = Site::start_with(backend, |launch| launch.env("PARLOUR_PUBLIC_URL", "https://example.org/games/")).await;
    let opened = site.guest().await.ok(json!({"type": "create", "game": "tictactoe"})).await;
    assert_eq!(opened["url"], format!("https://example.org/games/r/{}", opened["room"].as_str().unwrap()));
}
