//! Games in JavaScript, their tables, and clocks that meet an outage.

use std::fs;

use super::*;

const COUNT: &str = r#"
export default {
  kind: "count",
  title: "Count",
  seats: { min: 2, max: 4 },
  fields: [{ name: "word", label: "A secret", type: "text" }],
  setup: ({ options }) => ({ total: 0, next: 0, word: options.word ?? "", rings: null }),
  turn: (state) => [state.next],
  actions: {
    add(state, _, { seat, seats, finish }) {
      state.total += STEP;
      state.next = (seat + 1) % seats;
      if (state.total >= 100) finish({ winners: [seat] });
    },
    ring(state, _, { now }) { state.rings = now + 1; },
  },
  due: (state) => state.rings,
  wake() { throw new Error("There is no bell."); },
  view: ({ total }) => ({ total }),
  you: (state, seat) => state.word.slice(0, 6) + seat,
  bot: () => null,
};"#;

pub fn play(action: &str) -> Value {
    json!({"type": "play", "action": only(action)})
}

async fn publish(story: &mut Story, site: &Site, step: u32) {
    let dir = site.database.dir.path().join("count");
    fs::create_dir_all(dir.join("page")).unwrap();
    fs::write(dir.join("rules.js"), COUNT.replace("STEP", &step.to_string())).unwrap();
    fs::write(dir.join("page/index.html"), format!("<p>In steps of {step}")).unwrap();
    let said = site.run(&["game", "add", dir.to_str().unwrap()]).await.success();
    let version = &said.split("version ").nth(1).unwrap()[..12];
    eventually("the game to be offered", async || site.get("/api/games").await.text().contains(version)).await;
    story.routes.push(format!("games/count?version={version}"));
    story.facts["pages"][format!("/games/count/{version}/index.html")] = json!(format!("In steps of {step}"));
}

/// A round in which `grace` is to move.
async fn start(story: &mut Story, game: &str, config: Value, other: &mut Socket) -> String {
    let room = story.grace.create(game, config).await;
    story.grace.act(&room, only("sit")).await;
    other.act(&room, only("sit")).await;
    story.grace.act(&room, only("start")).await;
    room
}

async fn until_stored(site: &Site, event: &str) {
    let stored = format!("SELECT event FROM events WHERE event LIKE '%\"{event}\"%'");
    eventually(&format!("the event {event}"), async || !site.database.texts(&stored).await.is_empty()).await;
}

pub async fn furnish(story: &mut Story, site: &mut Site) {
    publish(story, site, 1).await;
    outlast_an_outage(story, site).await;
    let mut guest = site.guest().await;

    // Its secret is long enough to bring on a snapshot.
    let config = json!({"options": {"word": "secret".repeat(3_000)}});
    let room = start(story, "count", config, &mut guest).await;
    story.grace.act(&room, play("add")).await;
    guest.act(&room, play("add")).await;
    story.grace.act(&room, play("ring")).await;
    until_stored(site, "unscheduled").await;
    story.rooms.push(("a round under an earlier version", room, play("add")));
    publish(story, site, 50).await;

    come_and_go(story, site, &mut guest).await;
    let lobby = story.grace.create("count", json!({"public": true, "seats": 3})).await;
    guest.act(&lobby, json!({"type": "sit", "name": "Visitor"})).await;
    story.routes.push(format!("codes/{}", site.room(&lobby).await["view"]["code"].as_str().unwrap()));
    story.rooms.push(("a public lobby", lobby, only("sit")));
    shipped_games(story, site, &mut guest).await;
}

/// Each of these clocks has stopped by the end, so that none runs out while the samples are in use.
async fn outlast_an_outage(story: &mut Story, site: &mut Site) {
    let mut guest = site.guest().await;
    let table = start(story, "count", json!({"move_seconds": 600}), &mut guest).await;
    let extended = story.grace.create("tictactoe", json!({"move_seconds": 600, "name": "Grace"})).await;
    let lapsed = story.grace.create("tictactoe", json!({"move_seconds": 1})).await;
    for room in [&extended, &lapsed] {
        guest.act(room, json!({"type": "join", "name": "Visitor"})).await;
    }
    until_stored(site, "lapsed").await;
    site.restart().await;
    (story.grace, guest) = (site.resume(&story.grace.token).await, site.resume(&guest.token).await);
    for cell in [0, 1] {
        story.grace.act(&extended, mark(cell)).await;
        guest.act(&extended, mark(cell + 3)).await;
    }
    story.grace.act(&extended, mark(2)).await;
    guest.act(&table, only("resign")).await;
    story.rooms.push(("a table whose clock was extended", table, only("rematch")));
    story.rooms.push(("a duel whose clock was extended", extended, new_game()));
    story.rooms.push(("a duel that lapsed", lapsed, new_game()));
}

async fn come_and_go(story: &mut Story, site: &Site, guest: &mut Socket) {
    let mut leaver = site.account("table leaver").await;
    let room = guest.create("count", json!({})).await;
    story.grace.act(&room, only("sit")).await;
    leaver.act(&room, only("sit")).await;
    for action in [only("sit"), json!({"type": "sit", "name": "Visitor"}), only("stand")] {
        guest.act(&room, action).await;
    }
    story.act(&room, [only("add_bot"), only("start"), play("add")]).await;
    leaver.act(&room, play("add")).await;
    leaver.act(&room, only("rematch")).await;
    story.act(&room, [only("start"), play("add")]).await;
    story.act(&room, [json!({"type": "kick", "seat": 2}), only("rematch")]).await;
    delete(site, "table leaver").await;
    story.rooms.push(("a table where people came and went", room, only("stand")));

    let idle = story.grace.create("count", json!({})).await;
    story.act(&idle, [only("add_bot"), only("sit"), only("start")]).await;
    story.grace.watch(&idle).await;
    until_stored(site, "bots_wait").await;
    story.grace.act(&idle, only("resign")).await;
    story.rooms.push(("a table whose bot had no move", idle, only("rematch")));
}

async fn shipped_games(story: &mut Story, site: &Site, guest: &mut Socket) {
    let drop = json!({"type": "play", "action": {"type": "drop", "column": 3}});
    let four = story.grace.create("four_in_a_row", json!({})).await;
    story.act(&four, [only("sit"), only("add_bot"), only("start"), drop.clone()]).await;
    story.grace.watch(&four).await;
    story.grace.view_where(&four, |view| view["turn"] == json!([0])).await;
    story.rooms.push(("four in a row against its bot", four, drop));

    let config = json!({"options": {"questions": "Two and two? | Four | Five"}});
    let quiz = start(story, "quiz", config, guest).await;
    story.grace.act(&quiz, play("pause")).await;
    story.rooms.push(("a paused quiz", quiz, play("resume")));

    let dice = start(story, "liars_dice", json!({"move_seconds": 0, "options": {"dice": 2}}), guest).await;
    site.run(&["game", "remove", "liars_dice"]).await.success();
    story.rooms.push(("liar's dice, since removed", dice, only("resign")));
}
