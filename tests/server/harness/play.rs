//! The everyday requests. Like any good client, these send a request again when told that it is `unavailable`.

use std::{collections::BTreeMap, time::Duration};

use super::{PASSWORD, Seen, Socket, Value, json, within};

pub fn new_key() -> String {
    format!("{:032x}", rand::random::<u128>())
}

impl Socket {
    /// The first reply to a request that is not `unavailable`.
    pub async fn answer(&mut self, request: Value) -> Value {
        within("the server to be available", async {
            loop {
                let reply = self.request(request.clone()).await;
                if reply["code"] != "unavailable" {
                    return reply;
                }
                tokio::time::sleep(Duration::from_millis(reply["retry_after"].as_u64().unwrap())).await;
            }
        })
        .await
    }

    /// The reply to a request that must succeed.
    pub async fn ok(&mut self, request: Value) -> Value {
        let reply = self.answer(request.clone()).await;
        assert_eq!(reply["type"], "ok", "{reply} for {:.500}", request.to_string());
        reply
    }

    /// The message for a request that must fail with this code.
    pub async fn error(&mut self, request: Value, code: &str) -> String {
        let reply = self.answer(request.clone()).await;
        assert!(
            reply["type"] == "error" && reply["code"] == code,
            "not {code}: {reply} for {:.500}",
            request.to_string()
        );
        reply["message"].as_str().unwrap().to_owned()
    }

    pub async fn hello(mut self, token: Option<&str>) -> Self {
        self.ok(token.map_or(json!({"type": "hello", "protocol": 1}), hello)).await;
        self
    }

    pub async fn register(&mut self, name: &str) -> Value {
        self.ok(json!({"type": "register", "name": name, "password": PASSWORD})).await
    }

    /// Opens a room, and gives its id.
    pub async fn create(&mut self, game: &str, config: Value) -> String {
        let reply = self.ok(json!({"type": "create", "game": game, "config": config, "key": new_key()})).await;
        reply["room"].as_str().unwrap().to_owned()
    }

    /// Watches a room, and gives what its first `state` held.
    pub async fn watch(&mut self, room: &str) -> Seen {
        self.rooms.remove(room);
        self.ok(json!({"type": "watch", "room": room})).await;
        self.seen_where(room, |_| true).await
    }

    /// Follows a board, and gives its first push.
    pub async fn follow(&mut self, board: &str) -> Value {
        self.ok(json!({"type": "follow", "board": board})).await;
        self.push_where("board", |push| push["board"] == board).await
    }

    /// The reply to an action, whether `ok` or `error`.
    pub async fn try_act(&mut self, room: &str, action: Value) -> Value {
        self.answer(act(room, &new_key(), action)).await
    }

    /// The `ok`, with its `seq` and `result`, for an action that must be accepted.
    pub async fn act(&mut self, room: &str, action: Value) -> Value {
        self.ok(act(room, &new_key(), action)).await
    }

    /// The message for an action that must be refused with this code.
    pub async fn refused(&mut self, room: &str, action: Value, code: &str) -> String {
        self.error(act(room, &new_key(), action), code).await
    }
}

/// An `act` request.
pub fn act(room: &str, key: &str, action: Value) -> Value {
    json!({"type": "act", "room": room, "key": key, "action": action})
}

/// A `hello` request.
pub fn hello(token: &str) -> Value {
    json!({"type": "hello", "protocol": 1, "token": token})
}

/// A `login` request.
pub fn login(name: &str, password: &str) -> Value {
    json!({"type": "login", "name": name, "password": password})
}

/// A reply's error code, or `ok`.
pub fn outcome(reply: &Value) -> &str {
    reply["code"].as_str().or(reply["type"].as_str()).unwrap()
}

/// How many of the replies had each [`outcome`].
pub fn tally(replies: &[Value]) -> BTreeMap<&str, usize> {
    let mut counts = BTreeMap::new();
    replies.iter().for_each(|reply| *counts.entry(outcome(reply)).or_default() += 1);
    counts
}
