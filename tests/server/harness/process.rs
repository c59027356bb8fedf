//! A child process that cannot outlive its test, and whose output is shown if the test fails.

use std::{
    net::SocketAddr,
    process::{Child, Command, ExitStatus, Stdio},
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use tempfile::NamedTempFile;
use tokio::net::TcpSocket;

use super::eventually;

const LINES_SHOWN: usize = 40;

pub struct Process {
    child: Child,
    stdout: NamedTempFile,
    stderr: NamedTempFile,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let (stdout, stderr) = (NamedTempFile::new().unwrap(), NamedTempFile::new().unwrap());
        command.stdin(Stdio::null()).stdout(stdout.reopen().unwrap()).stderr(stderr.reopen().unwrap());
        let child = command.spawn().unwrap_or_else(|error| panic!("cannot run {:?}: {error}", command.get_program()));
        Self { child, stdout, stderr }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn stdout(&self) -> String {
        read(&self.stdout)
    }

    pub fn stderr(&self) -> String {
        read(&self.stderr)
    }

    pub fn is_running(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }

    pub fn signal(&mut self, signal: Signal) {
        // Once it has been reaped, its id may be another's.
        if self.is_running() {
            kill(Pid::from_raw(self.id().cast_signed()), signal).unwrap();
        }
    }

    pub fn kill(&mut self) {
        self.end_by(Signal::SIGKILL);
    }

    /// Sends a signal that ends the process at once, and waits for that.
    pub fn end_by(&mut self, signal: Signal) {
        self.signal(signal);
        self.child.wait().unwrap();
    }

    pub async fn exit(&mut self) -> ExitStatus {
        eventually("a process to exit", async || !self.is_running()).await;
        self.child.wait().unwrap()
    }

    /// The rest of the first whole line, on either stream, that holds `marker`. Fails if the process ends without one.
    pub async fn prints(&mut self, marker: &str) -> String {
        let mut rest = None;
        eventually(&format!("a process to print {marker:?}"), async || {
            let running = self.is_running();
            rest = [self.stdout(), self.stderr()]
                .iter()
                .find_map(|text| Some(text.split_once(marker)?.1.split_once('\n')?.0.to_owned()));
            assert!(running || rest.is_some(), "the process ended before it printed {marker:?}");
            rest.is_some()
        })
        .await;
        rest.unwrap()
    }
}

fn read(file: &NamedTempFile) -> String {
    String::from_utf8_lossy(&std::fs::read(file.path()).unwrap()).into_owned()
}

impl Drop for Process {
    fn drop(&mut self) {
        let state = self.child.try_wait().unwrap().map_or("still running".to_owned(), |status| status.to_string());
        self.kill();
        if std::thread::panicking() {
            let output = self.stdout() + &self.stderr();
            let lines: Vec<_> = output.lines().collect();
            let last = lines[lines.len().saturating_sub(LINES_SHOWN)..].join("\n");
            eprintln!("--- process {}, {state} ---\n{last}", self.id());
        }
    }
}

/// A loopback port that refuses connections and that the system gives to nobody else, yet a server can listen on.
pub struct ReservedPort(TcpSocket);

impl ReservedPort {
    pub fn any() -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_reuseaddr(true).unwrap();
        socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
        Self(socket)
    }

    pub fn address(&self) -> SocketAddr {
        self.0.local_addr().unwrap()
    }
}
