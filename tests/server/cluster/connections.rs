//! Connections to Postgres that go bad without closing: after a failover, behind a NAT, or by lying idle.

use sqlx::{Connection, Executor, PgConnection};

use crate::harness::*;

with_services!(
    a_primary_that_turns_read_only_is_left_for_its_successor,
    connections_that_began_read_only_are_dropped_once_others_can_write,
    play_resumes_when_an_address_that_led_to_a_standby_leads_to_the_primary,
    the_writer_replaces_a_forgotten_connection_before_the_next_move,
    idle_session_timeout_ends_none_of_our_connections,
    a_node_whose_lock_was_taken_says_so_and_is_not_ready_until_it_has_it_back,
);

const OURS: &str = "FROM pg_stat_activity WHERE datname = current_database()";
const WRITER: &str = "application_name = 'parlour writer'";

/// The outcome of an action that is sent only once.
async fn first_try(player: &mut Socket, room: &str) -> String {
    outcome(&player.request(act(room, &new_key(), new_game())).await).to_owned()
}

/// A node that reaches Postgres at `url`, and a player who has made one move in a room there.
async fn playing(launch: Launch, url: &str) -> (Node, Socket, String) {
    let node = launch.env("PARLOUR_DATABASE", url).serve().await;
    let mut ada = node.guest().await;
    let room = ada.solo().await;
    ada.act(&room, new_game()).await;
    (node, ada, room)
}

async fn says_read_only(node: &Node) {
    eventually("/readyz to say why", async || node.readiness(503).await.contains("Postgres is read-only")).await;
}

async fn lock_is_held_in(database: &Database) {
    let locks = "SELECT mode FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 1";
    eventually("the lock to be on the primary", async || database.texts(locks).await == ["ShareLock"]).await;
}

async fn a_primary_that_turns_read_only_is_left_for_its_successor() {
    let (mut old, mut redis) = (Postgres::create().await, Redis::create());
    tokio::join!(old.start(), redis.start(&[]));
    let (database, address) = (Database::on(&old, &redis), Proxy::to(&old.url()).await);
    let (node, mut ada, room) = playing(database.launch(), &address.url).await;
    let mut new = old.snapshot().await;
    new.start().await;

    database.execute("ALTER SYSTEM SET default_transaction_read_only = on").await;
    database.execute("SELECT pg_reload_conf()::text").await;
    says_read_only(&node).await;
    assert_eq!(first_try(&mut ada, &room).await, "unavailable");

    // No connection is cut.
    address.redirect(&new.url());
    assert_eq!(ada.closed().await, 1012);
    assert_eq!(node.resume(&ada.token).await.act(&room, new_game()).await["seq"], 2);
    node.readiness(200).await;
    lock_is_held_in(&Database::on(&new, &redis)).await;
}

async fn connections_that_began_read_only_are_dropped_once_others_can_write() {
    let database = Database::create(Backend::Postgres).await;
    let (node, mut ada, room) = playing(Launch::default(), &database.url).await;
    let name = database.texts("SELECT current_database()::text").await.remove(0);
    let read_only =
        |it| format!("BEGIN READ WRITE; ALTER DATABASE {name} SET default_transaction_read_only = {it}; COMMIT");

    database.execute(&read_only("on")).await;
    database.execute(&format!("SELECT pg_terminate_backend(pid)::text {OURS} AND pid <> pg_backend_pid()")).await;
    says_read_only(&node).await;
    assert_eq!(first_try(&mut ada, &room).await, "unavailable");
    assert_eq!(node.guest().await.watch(&room).await.seq, 1);

    database.execute(&read_only("off")).await;
    assert_eq!(ada.act(&room, new_game()).await["seq"], 2);
    ada.register("ada").await;
    node.readiness(200).await;
}

async fn play_resumes_when_an_address_that_led_to_a_standby_leads_to_the_primary() {
    let (mut primary, mut redis) = (Postgres::create().await, Redis::create());
    tokio::join!(primary.start(), redis.start(&[]));
    let (database, address) = (Database::on(&primary, &redis), Proxy::to(&primary.url()).await);
    let (mut node, mut ada, room) = playing(database.launch(), &address.url).await;

    let standby = primary.standby().await;
    address.redirect(&standby.url());
    address.cut();
    assert!(node.process.prints("cannot start afresh yet").await.contains("read-only"));
    node.readiness(503).await;

    address.redirect(&primary.url());
    assert_eq!(ada.closed().await, 1012);
    assert_eq!(node.resume(&ada.token).await.act(&room, new_game()).await["seq"], 2);
    node.readiness(200).await;
    lock_is_held_in(&database).await;
}

async fn the_writer_replaces_a_forgotten_connection_before_the_next_move() {
    let database = Database::create(Backend::Postgres).await;
    let nat = Proxy::to(&database.url).await;
    let (_node, mut ada, room) = playing(Launch::default(), &nat.url).await;

    let ports = format!("SELECT client_port::text {OURS} AND {WRITER}");
    let forgotten = database.texts(&ports).await.remove(0);
    nat.forget(forgotten.parse().unwrap());
    eventually("a new connection", async || database.texts(&ports).await.iter().any(|port| *port != forgotten)).await;
    assert_eq!(first_try(&mut ada, &room).await, "ok");
}

async fn idle_session_timeout_ends_none_of_our_connections() {
    let database = Database::create(Backend::Postgres).await;
    let url = format!("{}?options=-c%20idle_session_timeout%3D1s", database.url);
    let (node, mut ada, room) = playing(Launch::default(), &url).await;

    let writer = database.texts(&format!("SELECT pid::text {OURS} AND {WRITER}")).await.remove(0);
    let checked = format!("SELECT query {OURS} AND pid = {writer} AND query LIKE 'SHOW%'");
    eventually("the idle writer's check", async || !database.texts(&checked).await.is_empty()).await;
    assert_eq!(first_try(&mut ada, &room).await, "ok");
    assert!(!node.process.stderr().contains("lock is lost"));
}

async fn a_node_whose_lock_was_taken_says_so_and_is_not_ready_until_it_has_it_back() {
    const HELD: &str = "FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 1 AND database = (
        SELECT oid FROM pg_database WHERE datname = current_database())";
    let mut site = Site::start(Backend::Postgres).await;
    let key = site.database.texts(&format!("SELECT ((classid::bigint << 32) + objid::bigint)::text {HELD}")).await;
    let mut rival = PgConnection::connect(&site.database.url).await.unwrap();
    let take = format!("SELECT pg_terminate_backend(pid) {HELD}; SELECT pg_advisory_lock({})", key[0]);
    within("the lock", rival.execute(sqlx::AssertSqlSafe(take))).await.unwrap();

    let node = &mut site.nodes[0];
    assert!(node.readiness(503).await.contains("lock"));
    node.process.prints("another process has taken the database's lock").await;
    rival.close().await.unwrap();
    node.readiness(200).await;
    node.process.prints("lock is held again").await;
}
