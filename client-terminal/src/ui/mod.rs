//! A small full-screen interface: a page of lines, with one question at its foot.

mod prompts;
mod screen;
mod text;

use std::{
    collections::VecDeque,
    io,
    pin::pin,
    time::{Duration, Instant},
};

use crossterm::event::{Event, EventStream, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use futures_util::StreamExt;

pub use prompts::{Echo, Question};
pub use screen::Screen;
pub use text::{Line, Tone, printable};

use crate::Stop;

/// The columns that a page takes up, where there is room.
pub const FULL_WIDTH: usize = 62;
/// How long the server may take before the player is told of the wait.
const PATIENCE: Duration = Duration::from_millis(1_500);
const FRAME: Duration = Duration::from_millis(33);
const TYPED_AHEAD: usize = 256;

/// The columns that a page has now. The terminal's last column is not used, since writing there makes some terminals scroll.
pub fn width() -> usize {
    FULL_WIDTH.min(Screen::size().0 - 1)
}

pub struct Ui {
    screen: Screen,
    events: EventStream,
    /// Keys pressed while the server was being waited for.
    typed_ahead: VecDeque<KeyCode>,
    shown: Vec<Line>,
}

impl Ui {
    pub fn open() -> io::Result<Self> {
        Ok(Self {
            screen: Screen::take()?,
            events: EventStream::new(),
            typed_ahead: VecDeque::new(),
            shown: Vec::new(),
        })
    }

    /// Shows the page, and under it a line about the keys.
    pub fn show(&mut self, mut page: Vec<Line>, keys: &str) -> io::Result<()> {
        page.push(Line::default());
        self.shown = page;
        self.draw(Tone::Faint, keys)
    }

    fn draw(&self, tone: Tone, foot: &str) -> io::Result<()> {
        self.screen.draw([self.shown.clone(), tone.paragraph(foot, width())].concat())
    }

    /// The next key, or `Null` when the page must be laid out again. It is safe to cancel.
    pub async fn key(&mut self) -> Result<KeyCode, Stop> {
        match self.typed_ahead.pop_front() {
            Some(key) => Ok(key),
            None => self.read().await,
        }
    }

    /// Waits for the server, saying so if it is slow. Ctrl-C works meanwhile.
    pub async fn wait<T>(&mut self, work: impl Future<Output = T>) -> Result<T, Stop> {
        let (mut work, mut slow, mut told) = (pin!(work), pin!(tokio::time::sleep(PATIENCE)), false);
        loop {
            tokio::select! {
                done = &mut work => return Ok(done),
                () = &mut slow, if !told => {
                    told = true;
                    self.draw(Tone::Gold, "Waiting for the server… Ctrl-C quits.")?;
                }
                key = self.read() => {
                    let key = key?;
                    if self.typed_ahead.len() < TYPED_AHEAD && !told {
                        self.typed_ahead.push_back(key);
                    }
                }
            }
        }
    }

    /// Redraws `page` for `length`, giving it the progress from 0 to 1. Any key ends it at once.
    pub async fn animate(&mut self, length: Duration, page: impl Fn(f64) -> Vec<Line>) -> Result<(), Stop> {
        let started = Instant::now();
        while started.elapsed() < length {
            self.show(page(started.elapsed().div_duration_f64(length).min(1.0)), "")?;
            if let Ok(key) = tokio::time::timeout(FRAME, self.key()).await {
                return key.map(drop);
            }
        }
        Ok(())
    }

    async fn read(&mut self) -> Result<KeyCode, Stop> {
        loop {
            match self.events.next().await.ok_or(Stop::Quit)?? {
                Event::Key(KeyEvent { code, modifiers, kind, .. }) if kind != KeyEventKind::Release => {
                    match (code, modifiers == KeyModifiers::CONTROL) {
                        (KeyCode::Char('c' | 'd'), true) => return Err(Stop::Quit),
                        (KeyCode::Char('j'), true) => return Ok(KeyCode::Enter),
                        (KeyCode::Char('h'), true) => return Ok(KeyCode::Backspace),
                        (KeyCode::Char('u'), true) => return Ok(KeyCode::Delete),
                        (_, true) => {}
                        (code, false) => return Ok(code),
                    }
                }
                Event::Resize(..) => return Ok(KeyCode::Null),
                _ => {}
            }
        }
    }
}
