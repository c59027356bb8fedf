//! A whole installation: a database and its nodes. Visitors are dealt to the nodes in turn, as by a load balancer, so
//! that in a cluster the players of one room sit on different nodes.

use std::sync::atomic::{AtomicUsize, Ordering};

use futures_util::future::join_all;

use super::{Backend, Call, Database, Launch, Node, Ran, Response, Socket, Value, json};

/// The password of every account that the harness registers.
pub const PASSWORD: &str = "correct horse battery";

pub struct Site {
    pub nodes: Vec<Node>,
    pub database: Database,
    visits: AtomicUsize,
}

impl Site {
    pub async fn start(backend: Backend) -> Self {
        Self::start_with(backend, |launch| launch).await
    }

    /// For instance `Site::start_with(backend, Launch::rate_limits)`.
    pub async fn start_with(backend: Backend, adjust: impl FnOnce(Launch) -> Launch) -> Self {
        Self::serve(Database::create(backend).await, adjust).await
    }

    /// Serves a database that may hold something already.
    pub async fn serve(database: Database, adjust: impl FnOnce(Launch) -> Launch) -> Self {
        let launch = adjust(database.launch());
        let count = if database.redis.is_some() { 2 } else { 1 };
        Self::of(database, &vec![launch; count]).await
    }

    /// Starts one node for each launch, all at once.
    pub async fn of(database: Database, launches: &[Launch]) -> Self {
        let nodes = join_all(launches.iter().map(Launch::serve)).await;
        if database.redis.is_some() {
            // A slow start can outlast the first lease.
            join_all(nodes.iter().map(|node| node.readiness(200))).await;
        }
        Self { nodes, database, visits: AtomicUsize::new(0) }
    }

    /// The node whose turn it is.
    pub fn node(&self) -> &Node {
        &self.nodes[self.visits.fetch_add(1, Ordering::Relaxed) % self.nodes.len()]
    }

    /// `http://HOST:PORT` of the next node, for the SDK or a command.
    pub fn url(&self) -> String {
        self.node().url()
    }

    /// A socket that has not said `hello`.
    pub async fn socket(&self) -> Socket {
        self.node().socket().await
    }

    pub async fn guest(&self) -> Socket {
        self.node().guest().await
    }

    /// Another socket for the player with this token.
    pub async fn resume(&self, token: &str) -> Socket {
        self.node().resume(token).await
    }

    /// A new account, whose password is [`PASSWORD`].
    pub async fn account(&self, name: &str) -> Socket {
        let mut socket = self.guest().await;
        socket.register(name).await;
        socket
    }

    /// A new account that has been made an administrator.
    pub async fn administrator(&self, name: &str) -> Socket {
        let socket = self.account(name).await;
        self.run(&["user", "promote", name]).await.success();
        socket
    }

    /// Runs a command of the binary on this site's database.
    pub async fn run(&self, args: &[&str]) -> Ran {
        self.database.launch().run(args).await
    }

    pub fn call(&self, method: &str, path: &str) -> Call {
        self.node().call(method, path)
    }

    pub async fn get(&self, path: &str) -> Response {
        self.node().get(path).await
    }

    /// A public room's `{room, game, seq, view}`.
    pub async fn room(&self, room: &str) -> Value {
        self.get(&format!("/api/rooms/{room}")).await.ok()
    }

    /// Every `{seq, at, event}` of a public room.
    pub async fn history(&self, room: &str) -> Vec<Value> {
        let (mut entries, mut after) = (Vec::new(), json!(null));
        loop {
            let query = if after.is_null() { String::new() } else { format!("?after={after}") };
            let mut page = self.get(&format!("/api/rooms/{room}/history{query}")).await.ok();
            entries.append(page["entries"].as_array_mut().unwrap());
            after = page["next"].take();
            if after.is_null() {
                return entries;
            }
        }
    }

    /// SIGKILL for every node.
    pub fn kill(&mut self) {
        self.nodes.iter_mut().for_each(Node::kill);
    }

    /// SIGTERM for every node.
    pub async fn terminate(&mut self) {
        join_all(self.nodes.iter_mut().map(Node::terminate)).await;
    }

    /// Starts every node again on its port, first killing any that is running.
    pub async fn restart(&mut self) {
        self.kill();
        join_all(self.nodes.iter_mut().map(Node::restart)).await;
    }
}
