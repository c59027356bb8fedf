//! A client that behaves as the protocol asks: when in doubt it connects again, to any node, and resends with the
//! same key. It tells the ledger all that it hears.

use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::ledger::{Confirmed, Ledger};
use crate::harness::*;

/// Every key begins so, which lets a proxy recognise a commit.
pub const KEY_PREFIX: &str = "bot-key-";
const PAUSE: Duration = Duration::from_millis(50);

pub struct Bot<'a> {
    ledger: &'a Ledger,
    token: String,
    /// What it asks for on each new connection.
    subscriptions: Vec<Value>,
    socket: Option<Socket>,
    /// The last `board` pushed on this connection.
    board: Value,
}

impl<'a> Bot<'a> {
    pub fn new(ledger: &'a Ledger, token: String) -> Self {
        Self { ledger, token, subscriptions: Vec::new(), socket: None, board: Value::Null }
    }

    pub async fn create(&mut self, game: &str, config: Value) -> String {
        let reply = self.ask(json!({"type": "create", "game": game, "config": config, "key": new_key()})).await;
        reply["room"].as_str().unwrap_or_else(|| panic!("{reply}")).to_owned()
    }

    /// Watches this room and no other, and perhaps follows a board.
    pub async fn attend(&mut self, room: &str, board: Option<&str>) {
        self.subscriptions = vec![json!({"type": "watch", "room": room, "patches": rand::random::<bool>()})];
        self.subscriptions.extend(board.map(|board| json!({"type": "follow", "board": board, "top": 100})));
        self.socket = None;
        self.ask(json!({"type": "ping"})).await;
    }

    /// The final answer to an action.
    pub async fn act(&mut self, room: &str, action: Value) -> Value {
        let (key, sent_at) = (format!("{KEY_PREFIX}{}", new_key()), now());
        let reply = self.ask(act(room, &key, action)).await;
        if let Some(seq) = reply["seq"].as_u64() {
            self.ledger
                .confirm(sent_at, Confirmed { room: room.to_owned(), key, seq, result: reply["result"].clone() });
        }
        reply
    }

    /// Listens until it has seen this `seq`. It sends nothing unless its connection has ended.
    pub async fn reach(&mut self, room: &str, seq: u64) -> Seen {
        let seen = |bot: &Self| bot.socket.as_ref()?.rooms.get(room).cloned();
        let reached = self.listen_until(|bot| seen(bot).is_some_and(|seen| seen.seq >= seq)).await;
        let (left_at, stream) = (seen(self).map(|seen| seen.seq), self.socket.as_ref().map(|it| it.stream.get_ref()));
        promise!(reached, "a watcher of {room} was left at {left_at:?}, not {seq}, on {stream:?}");
        seen(self).unwrap()
    }

    /// Listens likewise until the board that it follows passes the test.
    pub async fn reach_board(&mut self, test: impl Fn(&Value) -> bool) {
        let reached = self.listen_until(|bot| test(&bot.board)).await;
        promise!(reached, "a follower was left with a board that is not the stored one: {}", self.board);
    }

    async fn listen_until(&mut self, done: impl Fn(&Self) -> bool) -> bool {
        let listening = async {
            while !done(self) {
                if self.hear().await.is_none() {
                    self.socket = None;
                    self.ask(json!({"type": "ping"})).await;
                }
            }
        };
        timeout(PATIENCE, listening).await.is_ok()
    }

    async fn ask(&mut self, request: Value) -> Value {
        let asking = async {
            loop {
                match self.attempt(&request).await {
                    Some(reply) if reply["code"] != "unavailable" => return reply,
                    // A node that is cut off answers so for ever, and a load balancer would stop sending clients there.
                    Some(_) if rand::random_ratio(9, 10) => {}
                    _ => self.socket = None,
                }
                sleep(PAUSE).await;
            }
        };
        let answer = timeout(2 * PATIENCE, asking).await;
        answer.unwrap_or_else(|_| panic!("no node would answer {request}"))
    }

    async fn attempt(&mut self, request: &Value) -> Option<Value> {
        if self.socket.is_none() {
            self.socket = Some(self.ledger.connect().await?);
            for greeting in [vec![hello(&self.token)], self.subscriptions.clone()].concat() {
                let reply = self.exchange(&greeting).await.filter(|reply| reply["code"] != "unavailable")?;
                promise!(reply["type"] == "ok", "a bot that came back was told {reply}");
            }
        }
        self.exchange(request).await
    }

    async fn exchange(&mut self, request: &Value) -> Option<Value> {
        let silence = self.ledger.silence();
        let exchanging = async {
            let id = self.socket.as_mut()?.try_send(request.clone()).await.ok()?;
            loop {
                let frame = self.hear().await?;
                if frame["id"] == id {
                    return Some(frame);
                }
            }
        };
        timeout(silence, exchanging).await.ok()?
    }

    async fn hear(&mut self) -> Option<Value> {
        let socket = self.socket.as_mut()?;
        let frame = socket.read().await.ok()?;
        promise!(frame["type"] != "gone" && frame["type"] != "signed_out", "a bot was told {frame}");
        match (frame["type"].as_str(), frame["room"].as_str()) {
            (Some("state" | "patch"), Some(room)) => {
                self.ledger.show(room, socket.rooms[room].seq, &socket.rooms[room].view)
            }
            (Some("board"), _) => self.board = frame.clone(),
            _ => {}
        }
        Some(frame)
    }
}
