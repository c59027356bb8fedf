//! What the samples hold from format 2 on, besides [receivers](super::receivers): each later act of each game, feeds,
//! tables, bots and ratings. It is all the account `grace`'s, so that `ada` sees the same in every format.

mod arena;
mod opening;
mod organised;
mod tables;

pub use opening::redirect;

use crate::{harness::*, reach::ask};

/// Each kind of event that came after format 1, as it is stored. Only `parlour game dev` makes a table's `rewound`.
const EVENTS: [(&str, &str); 4] = [
    ("tictactoe", "lapsed extended"),
    (
        "sweepstake",
        "noted departed dismissed reinstated reopened out_set awarded resumed visited left renamed restored inherited",
    ),
    (
        "predictor",
        "noted dismissed joker_set answered questions_set questions_removed questions_locked settled adjusted teams_set \
         paid rules_changed feed_changed matches_restored reopened learned renamed restored inherited",
    ),
    ("count", "sat stood renamed forgotten ready left hosting started changed finished extended unscheduled bots_wait"),
];

/// A site that is being furnished.
pub struct Story {
    grace: Socket,
    /// By name, each room with an action that `grace` could take next.
    rooms: Vec<(&'static str, String, Value)>,
    /// Those under `/api/` whose answers must not change.
    routes: Vec<String>,
    /// The rest of what is expected.
    facts: Value,
    feed: Listener,
    channel: Listener,
}

impl Story {
    /// Does all that can wait for the sample to be taken. It restarts the site.
    pub async fn begin(site: &mut Site) -> Self {
        let (grace, feed) = (site.administrator("grace").await, Listener::start().await);
        let channel = Listener::answering(|_| Answer::with(429, &[("Retry-After", "86400")], "")).await;
        let facts = json!({"listeners": [feed.address, channel.address]});
        let mut story = Self { grace, rooms: Vec::new(), routes: Vec::new(), facts, feed, channel };
        tables::furnish(&mut story, site).await;
        organised::furnish(&mut story, site).await;
        arena::furnish(&mut story, site).await;
        story.ask(site, "POST /api/handover", Value::Null).await;
        site.guest().await.ok(json!({"type": "logout"})).await;
        story
    }

    /// Leaves a rated round in play and some alerts unsent, and gives what the site then shows.
    pub async fn end(mut self, site: &Site) -> Value {
        self.leave_alerts_unsent(site).await;
        arena::leave_a_round_in_play(&mut self, site).await;
        for (game, kinds) in EVENTS {
            let log = format!("SELECT event FROM events JOIN rooms ON num = room WHERE game = '{game}'");
            let log = site.database.texts(&log).await.concat();
            let lacking = Vec::from_iter(kinds.split(' ').filter(|kind| !log.contains(&format!("\"{kind}\""))));
            assert!(lacking.is_empty(), "no room of {game} has stored {lacking:?}");
        }
        let mut shown = self.facts.take();
        for (name, room, next) in &self.rooms {
            shown["rooms"][name] = with(show(site, &mut self.grace, room).await, json!({"next": next}));
        }
        for path in self.routes.iter().map(String::as_str).chain(["me/export"]) {
            shown["routes"][path] = self.ask(site, &format!("GET /api/{path}"), Value::Null).await;
        }
        shown["routes"]["me/export"].as_object_mut().unwrap().remove("exported_at");
        with(shown, json!({"token": self.grace.token}))
    }

    async fn leave_alerts_unsent(&mut self, site: &Site) {
        let room = self.grace.solo().await;
        for format in ["json", "slack", "teams", "discord"] {
            let webhook = json!({"url": format!("{}/{format}", self.channel.url()), "format": format});
            self.ask(site, &format!("POST /api/rooms/{room}/webhooks"), webhook).await;
        }
        self.ask(site, &format!("PUT /api/rooms/{room}/options"), json!({"chat": false})).await;
        self.act(&room, [0, 3, 1, 4, 2].map(mark)).await;
        let tried = async || site.database.texts("SELECT id FROM deliveries WHERE tries > 0").await.len() == 4;
        eventually("each webhook to be tried", tried).await;
        self.routes.push(format!("rooms/{room}/reach"));
    }

    async fn ask(&self, site: &Site, request: &str, body: Value) -> Value {
        ask(site, &self.grace.token, request, body).await.ok()
    }

    async fn act(&mut self, room: &str, actions: impl IntoIterator<Item = Value>) {
        for action in actions {
            self.grace.act(room, action).await;
        }
    }
}

fn only(action: &str) -> Value {
    json!({"type": action})
}

async fn show(site: &Site, viewer: &mut Socket, room: &str) -> Value {
    let Seen { seq, view, you } = viewer.watch(room).await;
    viewer.ok(json!({"type": "unwatch", "room": room})).await;
    let history = site.get(&format!("/api/rooms/{room}/history?all=true")).await.ok();
    json!({"room": room, "seq": seq, "view": view, "you": you, "history": history["entries"]})
}

/// Deletes an account, and waits until its rooms have heard.
async fn delete(site: &Site, name: &str) {
    site.run(&["user", "delete", name]).await.success();
    let stale = "SELECT player FROM seats WHERE stale > 0";
    eventually("rooms to forget a name", async || site.database.texts(stale).await.is_empty()).await;
}
