//! The two kinds of question: a menu, and a line to type. Esc answers either with nothing.

use crossterm::event::KeyCode;

use super::{Line, Tone, Ui, width};
use crate::Stop;

const MOST_TYPED: usize = 1_024;
/// A longer answer scrolls.
const SHOWN_TYPED: usize = 36;

#[derive(Clone, Copy, PartialEq)]
pub enum Echo {
    Plain,
    Masked,
}

pub struct Question<'a> {
    pub label: &'a str,
    pub echo: Echo,
    /// What was wrong with the last answer. It goes as soon as a new one is begun.
    pub problem: Option<String>,
    /// What the up arrow fills in.
    pub earlier: Option<String>,
}

impl Ui {
    /// `page` is laid out anew after each key, so that it can follow the terminal's size.
    pub async fn menu<T: Copy>(
        &mut self,
        page: impl Fn() -> Vec<Line>,
        items: &[(&str, T)],
    ) -> Result<Option<T>, Stop> {
        let mut at = 0;
        loop {
            let mut lines = page();
            lines.extend(items.iter().enumerate().map(|(index, (label, _))| match index == at {
                true => Tone::Gold.line(format!("▶ {label}")),
                false => Tone::Plain.line(format!("  {label}")),
            }));
            self.show(lines, "Use the arrow keys to move and Enter to choose. Esc goes back.")?;
            match self.key().await? {
                KeyCode::Up | KeyCode::Left | KeyCode::BackTab => at = (at + items.len() - 1) % items.len(),
                KeyCode::Down | KeyCode::Right | KeyCode::Tab => at = (at + 1) % items.len(),
                KeyCode::Char(initial) => {
                    let begins = |index: &usize| items[*index].0.starts_with(initial.to_ascii_uppercase());
                    at = (at + 1..items.len()).chain(0..at).find(begins).unwrap_or(at);
                }
                KeyCode::Enter => return Ok(Some(items[at].1)),
                KeyCode::Esc => return Ok(None),
                _ => {}
            }
        }
    }

    /// `page` is given what has been typed so far.
    pub async fn ask(
        &mut self,
        page: impl Fn(&str) -> Vec<Line>,
        question: Question<'_>,
    ) -> Result<Option<String>, Stop> {
        let (Question { label, echo, mut problem, earlier }, mut typed) = (question, String::new());
        let keys = match earlier {
            Some(_) => "Enter confirms, ↑ repeats the last one, and Esc goes back.",
            None => "Enter confirms, and Esc goes back.",
        };
        loop {
            let tail = typed.chars().skip(typed.chars().count().saturating_sub(SHOWN_TYPED));
            let echoed: String = tail.map(|c| if echo == Echo::Masked { '*' } else { c }).collect();
            let mut lines = page(&typed);
            lines.push(Tone::Strong.line(format!("{label}: ")).and(Tone::Plain, echoed).and(Tone::Gold, "▌"));
            lines.extend(Tone::Bad.paragraph(problem.as_deref().unwrap_or_default(), width()));
            self.show(lines, keys)?;
            match self.key().await? {
                KeyCode::Char(c) if typed.len() < MOST_TYPED => typed.push(c),
                KeyCode::Backspace => _ = typed.pop(),
                KeyCode::Delete => typed.clear(),
                KeyCode::Up => typed = earlier.clone().unwrap_or(typed),
                KeyCode::Enter => return Ok(Some(typed)),
                KeyCode::Esc => return Ok(None),
                _ => continue,
            }
            problem = None;
        }
    }
}
