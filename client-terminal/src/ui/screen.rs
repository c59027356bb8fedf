//! The terminal itself: taken over for as long as a [`Screen`] lives, and then left as it was found.

use std::io::{self, Write};

use crossterm::{
    cursor, execute, queue,
    style::{Attribute, Color, Print, SetAttribute, SetForegroundColor},
    terminal::{self, Clear, ClearType},
};

use super::{FULL_WIDTH, Line, Tone};

/// What a terminal that gives no size is taken to have.
const USUAL_SIZE: (u16, u16) = (80, 24);

pub struct Screen {
    colour: bool,
}

impl Screen {
    pub fn take() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let screen = Self { colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) };
        execute!(io::stdout(), terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)?;
        Ok(screen)
    }

    /// Columns and rows.
    pub fn size() -> (usize, usize) {
        let (columns, rows) =
            terminal::size().ok().filter(|(columns, rows)| *columns > 0 && *rows > 0).unwrap_or(USUAL_SIZE);
        (columns.into(), rows.into())
    }

    /// Replaces all that is shown, in one write. Where the lines do not fit, the top ones are cut, since the question
    /// is at the bottom.
    pub fn draw(&self, lines: Vec<Line>) -> io::Result<()> {
        let (columns, rows) = Self::size();
        let (margin, hidden) = (columns.saturating_sub(FULL_WIDTH) / 2, lines.len().saturating_sub(rows));
        let mut frame = Vec::new();
        queue!(frame, terminal::BeginSynchronizedUpdate)?;
        for (row, line) in (0..).zip(lines.into_iter().skip(hidden)) {
            queue!(frame, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine), Print(" ".repeat(margin)))?;
            line.clipped(columns - margin - 1)
                .spans()
                .try_for_each(|(tone, text)| self.paint(&mut frame, tone, text))?;
        }
        queue!(frame, Clear(ClearType::FromCursorDown), terminal::EndSynchronizedUpdate)?;
        let mut terminal = io::stdout().lock();
        terminal.write_all(&frame)?;
        terminal.flush()
    }

    /// The colours are the terminal's own, so that they suit its theme, light or dark.
    fn paint(&self, frame: &mut Vec<u8>, tone: Tone, text: &str) -> io::Result<()> {
        let bold = SetAttribute(Attribute::Bold);
        match tone {
            _ if !self.colour || tone == Tone::Plain => return queue!(frame, Print(text)),
            Tone::Plain | Tone::Strong => queue!(frame, bold),
            Tone::Faint => queue!(frame, SetAttribute(Attribute::Dim)),
            Tone::Gold => queue!(frame, bold, SetForegroundColor(Color::DarkYellow)),
            Tone::Silver => queue!(frame, bold, SetForegroundColor(Color::DarkCyan)),
            Tone::Good => queue!(frame, bold, SetForegroundColor(Color::DarkGreen)),
            Tone::Bad => queue!(frame, bold, SetForegroundColor(Color::DarkRed)),
        }?;
        queue!(frame, Print(text), SetAttribute(Attribute::Reset))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // If these fail, the terminal has gone and there is nothing to restore.
        execute!(io::stdout(), cursor::Show, terminal::EnableLineWrap, terminal::LeaveAlternateScreen).ok();
        terminal::disable_raw_mode().ok();
    }
}
