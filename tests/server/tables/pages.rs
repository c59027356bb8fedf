//! How a game's own files are served.

use super::*;

#[tokio::test]
async fn a_page_is_sandboxed_even_outside_its_frame_and_the_rules_are_never_served() {
    let site = Site::start(Backend::Sqlite).await;
    let folder = format!("/games/count/{}", publish(&site, 1).await);
    for (path, kind) in [("", "text/html"), ("sounds/ping.mp3", "audio/mpeg"), ("sounds/parlour.js", "text/javascript")]
    {
        let file = site.get(&format!("{folder}/{path}")).await;
        let policy = file.header("content-security-policy");
        assert!(policy.starts_with("sandbox allow-scripts") && !policy.contains("same-origin"), "{path}: {policy}");
        assert!(file.header("content-type").starts_with(kind) && file.header("x-frame-options").is_empty(), "{path}");
    }
    for path in ["rules.js", "..%2Frules.js", "missing.png"] {
        site.get(&format!("{folder}/{path}")).await.refused(404, "not_found");
    }
    site.get("/games/count/000000000000/").await.refused(404, "not_found");
    site.get("/games/tictactoe/1/").await.refused(404, "not_found");
    site.get("/games/chess/1/").await.refused(404, "no_such_game");

    for (range, status, body) in
        [("1-2", 206, &[255, 1][..]), ("3-99", 206, &[254]), ("-1", 206, &[254]), ("9-", 200, &[0, 255, 1, 254])]
    {
        let part = site
            .call("GET", &format!("{folder}/sounds/ping.mp3"))
            .header("range", &format!("bytes={range}"))
            .send()
            .await;
        assert_eq!((part.status, &*part.body), (status, body), "{range}");
    }
}

#[tokio::test]
async fn a_site_under_the_path_games_serves_pages_whether_its_proxy_strips_that_path_or_keeps_it() {
    let under_games = |launch: Launch| launch.env("PARLOUR_PUBLIC_URL", "https://example.org/games");
    let site = Site::start_with(Backend::Sqlite, under_games).await;
    let folder = format!("/games/count/{}", publish(&site, 1).await);
    for kept in ["", "/games"] {
        assert_eq!(site.get(&format!("{kept}{folder}/")).await.text(), "<p>In steps of 1", "{kept}");
        assert_eq!(site.get(&format!("{kept}{folder}/sounds/ping.mp3")).await.status, 200, "{kept}");
        site.get(&format!("{kept}/games/chess/built-in/")).await.refused(404, "no_such_game");
        assert_eq!(site.get(&format!("{kept}/api/games/count")).await.ok()["title"], "Count");
    }
}
