//! The real binary: run to its end as a command, or kept running as a node that can be killed, frozen and restarted.

use std::{collections::BTreeMap, ffi::OsStr, ffi::OsString, net::SocketAddr, process::Command};

use nix::sys::signal::Signal;

use super::{Call, Process, ReservedPort, Response, Socket, eventually};

/// The binary under test, blind to any settings of the person who runs the tests.
pub fn parlour() -> Command {
    blind(env!("CARGO_BIN_EXE_parlour"))
}

fn blind(program: &str) -> Command {
    let mut command = Command::new(program);
    for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("PARLOUR_")) {
        command.env_remove(name);
    }
    command
}

/// The environment of every command, and the options of `serve`. Rate limits are off unless asked for.
#[derive(Clone, Default)]
pub struct Launch {
    program: Option<String>,
    env: BTreeMap<String, OsString>,
    options: Vec<String>,
    rate_limits: bool,
}

/// What a finished command left.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    /// The standard output of a command that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.stdout
    }

    /// The standard error of a command that must have failed, and not by a panic.
    #[track_caller]
    pub fn failure(self) -> String {
        assert!(matches!(self.code, Some(1 | 2)) && !self.stderr.contains("panicked"), "{self:?}");
        self.stderr
    }
}

impl Launch {
    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.env.insert(name.to_owned(), value.as_ref().to_owned());
        self
    }

    pub fn option(mut self, name: &str, value: &str) -> Self {
        self.options.extend([name.to_owned(), value.to_owned()]);
        self
    }

    /// Runs another build in place of the one under test.
    pub fn program(self, path: &str) -> Self {
        Self { program: Some(path.to_owned()), ..self }
    }

    /// Lets the server post to a [`Listener`](super::Listener).
    pub fn reaching_loopback(self) -> Self {
        self.option("--allow-outbound", "127.0.0.1/32")
    }

    pub fn rate_limits(self) -> Self {
        Self { rate_limits: true, ..self }
    }

    pub fn command(&self) -> Command {
        let mut command = self.program.as_deref().map_or_else(parlour, blind);
        command.envs(&self.env);
        command
    }

    pub async fn run(&self, args: &[&str]) -> Ran {
        let mut process = Process::spawn(self.command().args(args));
        Ran { code: process.exit().await.code(), stdout: process.stdout(), stderr: process.stderr() }
    }

    /// Starts a node on a free port, and waits until it listens.
    pub async fn serve(&self) -> Node {
        let port = ReservedPort::any();
        let address = port.address();
        Node { address, launch: self.clone(), process: self.serve_at(address).await, _port: port }
    }

    async fn serve_at(&self, address: SocketAddr) -> Process {
        let mut command = self.command();
        command.args(["serve", "--listen", &address.to_string()]).args(&self.options);
        command.args((!self.rate_limits).then_some("--no-rate-limits"));
        let mut process = Process::spawn(&mut command);
        process.prints("listening on http://").await;
        process
    }
}

pub struct Node {
    pub address: SocketAddr,
    /// What the next `restart` will use.
    pub launch: Launch,
    pub process: Process,
    /// Keeps the port from other tests while the node is down.
    _port: ReservedPort,
}

impl Node {
    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// A socket that has not said `hello`.
    pub async fn socket(&self) -> Socket {
        Socket::open(&self.url(), &[]).await.unwrap()
    }

    pub async fn guest(&self) -> Socket {
        self.socket().await.hello(None).await
    }

    /// Another socket for the player with this token.
    pub async fn resume(&self, token: &str) -> Socket {
        self.socket().await.hello(Some(token)).await
    }

    pub fn call(&self, method: &str, path: &str) -> Call {
        Call::new(method, &format!("{}{path}", self.url()))
    }

    pub async fn get(&self, path: &str) -> Response {
        self.call("GET", path).send().await
    }

    /// How many WebSocket requests the node has read, by its metrics.
    pub async fn requests_read(&self) -> u64 {
        self.metric("parlour_requests_total").await
    }

    pub async fn metric(&self, name: &str) -> u64 {
        let metrics = self.get("/metrics").await.text();
        metrics.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok()).unwrap()
    }

    /// Waits until `/readyz` gives this status, and returns what it says.
    pub async fn readiness(&self, status: u16) -> String {
        let mut said = String::new();
        eventually(&format!("/readyz to give {status}"), async || {
            let response = self.get("/readyz").await;
            said = response.text();
            response.status == status
        })
        .await;
        said
    }

    /// SIGKILL.
    pub fn kill(&mut self) {
        self.process.kill();
    }

    /// SIGTERM, after which the node must exit with 0.
    pub async fn terminate(&mut self) {
        self.process.signal(Signal::SIGTERM);
        let status = self.process.exit().await;
        assert_eq!(status.code(), Some(0), "the exit after SIGTERM");
    }

    /// SIGSTOP.
    pub fn freeze(&mut self) {
        self.process.signal(Signal::SIGSTOP);
    }

    /// SIGCONT.
    pub fn thaw(&mut self) {
        self.process.signal(Signal::SIGCONT);
    }

    /// Starts the node again on the same port, first killing it if it is running.
    pub async fn restart(&mut self) {
        self.kill();
        self.assert_no_panic();
        self.process = self.launch.serve_at(self.address).await;
    }

    /// The server survives a panic in one of its tasks, so only the log would tell.
    fn assert_no_panic(&self) {
        let log = self.process.stderr();
        assert!(!log.contains("panicked at"), "the server panicked:\n{log}");
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.assert_no_panic();
        }
    }
}
