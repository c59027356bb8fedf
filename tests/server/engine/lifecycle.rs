//! Starting and stopping.

use crate::harness::*;

on_both_backends!(sigterm_finishes_what_is_in_flight_and_closes_with_1012);
with_services!(a_second_serve_is_told_who_holds_postgres_without_redis);

async fn sigterm_finishes_what_is_in_flight_and_closes_with_1012(backend: Backend) {
    let mut site = Site::start(backend).await;
    let (mut ada, mut idle, mut unwelcomed) = (site.guest().await, site.guest().await, site.socket().await);
    let room = ada.solo().await;
    let first = ada.send(act(&room, &new_key(), new_game())).await;
    for _ in 0..150 {
        ada.send(act(&room, &new_key(), new_game())).await;
    }
    ada.reply(first).await;
    let (_, codes) =
        tokio::join!(site.terminate(), async { tokio::join!(ada.closed(), idle.closed(), unwelcomed.closed()) });
    assert_eq!(codes, (1012, 1012, 1012));

    // Whatever was stored was also confirmed.
    site.restart().await;
    let confirmed = 1 + ada.inbox.iter().filter(|reply| reply["type"] == "ok").count();
    assert_eq!(site.room(&room).await["seq"], confirmed);
}

async fn a_second_serve_is_told_who_holds_the_database(backend: Backend) {
    let mut site = Site::start(backend).await;
    let complaint = site.run(&["serve", "--listen", "127.0.0.1:0"]).await.failure();
    assert!(complaint.contains(&site.nodes[0].address.to_string()), "{complaint}");
    site.guest().await.solo().await;

    // A process that was killed holds nothing.
    site.kill();
    site.database.launch().serve().await.guest().await.solo().await;
}

#[tokio::test]
async fn a_second_serve_is_told_who_holds_a_sqlite_file() {
    a_second_serve_is_told_who_holds_the_database(Backend::Sqlite).await;
}

async fn a_second_serve_is_told_who_holds_postgres_without_redis() {
    a_second_serve_is_told_who_holds_the_database(Backend::Postgres).await;
}

#[tokio::test]
async fn port_0_picks_a_free_port_and_prints_it() {
    let database = Database::create(Backend::Sqlite).await;
    let mut server = Process::spawn(database.launch().command().args(["--listen", "127.0.0.1:0"]));
    let url = server.prints("listening on ").await;
    assert_eq!(Call::new("GET", &format!("{url}/healthz")).send().await.status, 200);
}

#[tokio::test]
async fn with_no_options_the_database_is_in_the_user_s_data_directory() {
    let home = tempfile::tempdir().unwrap();
    let launch = Launch::default().env("HOME", home.path()).env("XDG_DATA_HOME", home.path().join("data"));
    let mut node = launch.serve().await;
    let room = node.guest().await.solo().await;
    assert!(node.process.stdout().contains(&format!("listening on {}", node.url())));
    node.restart().await;
    node.get(&format!("/api/rooms/{room}")).await.ok();
    assert_ne!(std::fs::read_dir(home.path()).unwrap().count(), 0);
}
