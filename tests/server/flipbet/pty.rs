//! A command run on a real pseudo-terminal, and read as the pages that a person would see.

use std::{
    fs::File,
    io::{Read, Write},
    process::{Child, Command, ExitStatus},
    sync::{Arc, Mutex},
    time::Instant,
};

use nix::{
    pty::{Winsize, openpty},
    sys::termios::{Termios, tcgetattr},
};

use crate::harness::*;

/// What brackets each page that the game draws.
const PAGE: (&str, &str) = ("\u{1b}[?2026h", "\u{1b}[?2026l");

pub struct Pty {
    child: Child,
    keyboard: File,
    output: Arc<Mutex<Vec<u8>>>,
    /// How much had been written when the last key was pressed.
    before_key: usize,
    modes_at_start: Termios,
}

impl Pty {
    pub fn spawn(parlour: &Command) -> Self {
        let pty = openpty(&Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 }, None).unwrap();
        let modes_at_start = tcgetattr(&pty.master).unwrap();
        // In a session of its own, the command cannot find the terminal that the tests run in.
        let mut command = Command::new("setsid");
        command.arg("--ctty").arg(parlour.get_program()).args(parlour.get_args()).env_remove("NO_COLOR");
        for (name, value) in parlour.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command.stdin(pty.slave.try_clone().unwrap()).stdout(pty.slave.try_clone().unwrap()).stderr(pty.slave);
        let (child, keyboard) = (command.spawn().unwrap(), File::from(pty.master));
        let output = Arc::<Mutex<Vec<u8>>>::default();
        let (mut display, written) = (keyboard.try_clone().unwrap(), Arc::clone(&output));
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = display.read(&mut chunk) {
                written.lock().unwrap().extend(&chunk[..length]);
            }
        });
        Self { child, keyboard, output, before_key: 0, modes_at_start }
    }

    /// Everything written so far, escape codes and all.
    pub fn raw(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap()).into_owned()
    }

    pub fn press(&mut self, keys: &str) {
        self.before_key = self.raw().len();
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Waits for a page that holds `text`, drawn since the last key, and gives it.
    pub async fn sees(&self, text: &str) -> String {
        let started = Instant::now();
        loop {
            let (page, ends_at) = self.page();
            if ends_at > self.before_key && page.contains(text) {
                return page;
            }
            assert!(started.elapsed() < PATIENCE, "no {text:?} on this page:\n{page}\n{}", &self.raw()[ends_at..]);
            tokio::time::sleep(std::time::Duration::from_millis(5)).await;
        }
    }

    /// Goes down the menu to `item`, and presses Enter.
    pub async fn choose(&mut self, item: &str) {
        let page = self.sees(&format!(" {item}\n")).await;
        let below = page.lines().skip_while(|line| !line.contains('▶'));
        let downs = below.take_while(|line| !line.ends_with(&format!(" {item}"))).count();
        self.press(&format!("{}\r", "\u{1b}[B".repeat(downs)));
    }

    pub async fn answer(&mut self, label: &str, text: &str) {
        self.sees(&format!("{label}: ▌")).await;
        self.press(&format!("{text}\r"));
    }

    /// Waits for the command to end, and checks that it left the terminal as it found it.
    pub async fn exit(&mut self) -> ExitStatus {
        eventually("the game to end", async || self.child.try_wait().unwrap().is_some()).await;
        assert_eq!(tcgetattr(&self.keyboard).unwrap(), self.modes_at_start);
        let restored = |raw: &str| ["\u{1b}[?25h", "\u{1b}[?1049l"].iter().all(|code| raw.contains(code));
        eventually("the cursor and the screen to be restored", async || restored(&self.raw()[self.page().1..])).await;
        self.child.wait().unwrap()
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// The text of the last whole page, and where in the output it ends.
    fn page(&self) -> (String, usize) {
        let raw = self.raw();
        let Some(end) = raw.rfind(PAGE.1) else { return Default::default() };
        let mut page = String::new();
        for code in raw[..end].rsplit(PAGE.0).next().unwrap().split("\u{1b}[").skip(1) {
            let command = code.find(|c: char| c.is_ascii_alphabetic()).unwrap();
            page.extend([if code[command..].starts_with('H') { "\n" } else { "" }, &code[command + 1..]]);
        }
        (page, end)
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
