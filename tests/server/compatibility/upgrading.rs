//! Nothing migrates a database under a server of the first release, which could not read what came of it.
//!
//! Most of these hold the database's lock as that release does. `tests/run upgrade` runs the others, with the release
//! itself.

use std::{cell::Cell, fs, path::Path};

use futures_util::future::join_all;
use parlour_client::{Client, Json, Options};
use sqlx::{Connection, PgConnection};

use super::stored::{expected_of, load};
use crate::{harness::*, reach::everything_stored};

on_both_backends!(
    a_site_is_upgraded_only_once_its_earlier_server_has_stopped,
    a_restore_that_is_refused_upgrades_nothing
);

const SERVE: [&str; 3] = ["serve", "--listen", "127.0.0.1:0"];
const HOLDER: &str = r#"{"pid":4242,"url":"http://127.0.0.1:8080"}"#;

/// Released when dropped.
async fn lock_as_the_first_release(database: &Database) -> (Option<fs::File>, Option<PgConnection>) {
    if database.redis.is_none() {
        let path = database.sqlite_file().with_added_extension("lock");
        fs::write(&path, HOLDER).unwrap();
        let file = fs::File::open(path).unwrap();
        file.lock().unwrap();
        return (Some(file), None);
    }
    let mut db = PgConnection::connect(&database.url).await.unwrap();
    let lock = sqlx::query("SELECT pg_advisory_lock_shared($1), set_config('application_name', $2, false)");
    lock.bind(0x70_61_72_6c_6f_75_72_i64).bind(HOLDER).execute(&mut db).await.unwrap();
    (None, Some(db))
}

async fn is_of_the_first_release(database: &Database) -> bool {
    database.texts("SELECT description FROM _sqlx_migrations ORDER BY version").await == ["site", "rooms"]
}

/// Requires a server and each kind of command to refuse, and to name one of `holders`.
async fn nothing_upgrades(database: &Database, holders: &[u32]) {
    let game = Path::new(ROOT).join("examples/games/quiz");
    let commands: [&[&str]; 5] = [
        &SERVE,
        &["user", "list"],
        &["settings", "set", "site", "name", "Upgraded"],
        &["game", "list"],
        &["game", "add", game.to_str().unwrap()],
    ];
    let launch = database.launch();
    for (command, ran) in commands.iter().zip(join_all(commands.map(|command| launch.run(command))).await) {
        let complaint = ran.failure();
        // Only nodes that share Redis get past the lock itself.
        let why = if *command == SERVE && database.redis.is_none() { "already in use" } else { "earlier version" };
        let names_one = holders.iter().any(|holder| complaint.contains(&format!("process {holder},")));
        assert!(complaint.contains(why) && names_one, "{command:?}: {complaint}");
    }
    assert!(is_of_the_first_release(database).await);
}

async fn a_site_is_upgraded_only_once_its_earlier_server_has_stopped(backend: Backend) {
    let database = load(1, backend).await;
    let lock = lock_as_the_first_release(&database).await;
    nothing_upgrades(&database, &[4242]).await;
    database.launch().run(&["backup", database.dir.path().join("backup").to_str().unwrap()]).await.success();
    assert!(is_of_the_first_release(&database).await);

    drop(lock);
    let launch = database.launch();
    let site = if backend == Backend::Sqlite {
        launch.run(&["user", "list"]).await.success();
        Site::of(database, &[launch]).await
    } else {
        let nodes = vec![launch.clone(); 4];
        let (site, command) = tokio::join!(Site::of(database, &nodes), launch.run(&["user", "list"]));
        command.success();
        site
    };
    let duel = expected_of(1, backend)["rooms"]["tictactoe"].take();
    for (node, seq) in site.nodes.iter().zip(duel["seq"].as_u64().unwrap() + 1..) {
        let mut ada = node.guest().await;
        ada.ok(login("ada", PASSWORD)).await;
        assert_eq!(ada.act(duel["room"].as_str().unwrap(), new_game()).await["seq"], seq);
    }
}

async fn a_restore_that_is_refused_upgrades_nothing(backend: Backend) {
    let (database, backup) = (load(1, backend).await, super::sample("format-1/sqlite.backup"));
    assert!(database.launch().run(&["restore", backup.to_str().unwrap()]).await.failure().contains("not empty"));
    assert!(is_of_the_first_release(&database).await);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs a build of the release: tests/run upgrade"]
async fn from_the_release_itself_on_sqlite() {
    players_play_through_an_upgrade(Backend::Sqlite).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs a build of the release: tests/run upgrade"]
async fn from_the_release_itself_on_a_cluster() {
    players_play_through_an_upgrade(Backend::Cluster).await;
}

/// Someone who plays one action after another in a room of their own, through whichever node answers.
struct Regular {
    client: Client,
    room: String,
    confirmed: Cell<u64>,
}

impl Regular {
    async fn arrive(site: &Site, number: usize) -> Self {
        let urls = site.nodes.iter().cycle().skip(number).take(site.nodes.len()).map(Node::url);
        let client = Options::new(urls).keep_player().patience(PATIENCE * 3).connect().await.unwrap();
        let room = client.create_json("tictactoe", &json!({"o": "me"})).await.unwrap().room.to_string();
        Self { client, room, confirmed: Cell::new(0) }
    }

    async fn play_until(&self, done: &Cell<bool>) {
        let mut watched = self.client.watch::<Json>(self.room.parse().unwrap()).await.unwrap();
        while !done.get() {
            let seq = watched.act(&new_game()).await.unwrap().seq;
            assert_eq!(seq.0, self.confirmed.replace(seq.0) + 1, "an action was lost or repeated");
            within("the action to be shown", watched.until(|now| now.seq == seq)).await.unwrap();
        }
    }
}

async fn all_play_on(regulars: &[Regular]) {
    let before = Vec::from_iter(regulars.iter().map(|it| it.confirmed.get()));
    let have_played = async || regulars.iter().zip(&before).all(|(it, before)| it.confirmed.get() > before + 20);
    eventually("everyone to play on", have_played).await;
}

/// Follows `docs/operating.md`.
async fn players_play_through_an_upgrade(backend: Backend) {
    let release = std::env::var("PARLOUR_RELEASE").expect("PARLOUR_RELEASE, the release's binary");
    let mut site = Site::start_with(backend, |launch| launch.program(&release)).await;
    let (old, backup) = (site.nodes[0].launch.clone(), site.database.dir.path().join("before.backup"));
    let mut ada = site.account("ada").await;
    let race = ada.create("sweepstake", sweepstake(4, HOUR)).await;
    ada.act(&race, json!({"type": "add_members", "names": ["Bob", "Cyd"]})).await;
    ada.act(&race, json!({"type": "draw_all", "count": 1})).await;

    let (regulars, done) = (join_all((0..4).map(|number| Regular::arrive(&site, number))).await, Cell::new(false));
    let upgrade = async {
        all_play_on(&regulars).await;
        nothing_upgrades(&site.database, &Vec::from_iter(site.nodes.iter().map(|node| node.process.id()))).await;
        old.run(&["backup", backup.to_str().unwrap()]).await.success();
        all_play_on(&regulars).await;
        site.terminate().await;
        site.nodes.iter_mut().for_each(|node| node.launch = site.database.launch());
        site.restart().await;
        all_play_on(&regulars).await;
        done.set(true);
    };
    tokio::join!(upgrade, join_all(regulars.iter().map(|it| it.play_until(&done))));
    for Regular { room, confirmed, .. } in &regulars {
        assert_eq!(site.history(room).await.len() as u64, 1 + confirmed.get());
    }
    site.resume(&ada.token).await.act(&race, json!({"type": "draw_all"})).await;
    assert!(site.run(&["verify", &format!("{}/r/{race}", site.url())]).await.success().contains("2 draws"));

    // The release cannot join today's nodes or follow them, and the way back is its own backup.
    old.run(&SERVE).await.failure();
    site.terminate().await;
    let file = || (backend == Backend::Sqlite).then(|| fs::read(site.database.sqlite_file()).unwrap());
    let (rows, bytes) = (everything_stored(&site).await, file());
    let refused = site.database.dir.path().join("refused.backup");
    for command in [&SERVE[..], &["user", "promote", "ada"], &["backup", refused.to_str().unwrap()]] {
        let complaint = old.run(command).await.failure();
        assert!(complaint.contains("newer version"), "{complaint}");
    }
    assert!(bytes == file() && rows == everything_stored(&site).await);
    let back = Database::create(backend).await;
    back.launch().program(&release).run(&["restore", backup.to_str().unwrap()]).await.success();
    let back = Site::serve(back, |launch| launch.program(&release)).await;
    back.resume(&ada.token).await.act(&race, json!({"type": "draw_all"})).await;
}
