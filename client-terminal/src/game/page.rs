//! The heads that the game's pages share.

use super::art;
use crate::ui::{FULL_WIDTH, Line, Screen, Tone, width};

/// The rows that a page with the banner needs.
const ROWS_FOR_BANNER: usize = 20;

/// A page under the banner, or under a plain heading where the terminal is too small for that.
pub fn front(body: Vec<Line>) -> Vec<Line> {
    let (columns, rows) = Screen::size();
    let head = if columns > FULL_WIDTH && rows >= ROWS_FOR_BANNER {
        let motto = Tone::Faint.line("FlipBet: call the coin, build a streak, beat the house").centred(width());
        [vec![Line::default()], art::banner(), vec![Line::default(), motto, Line::default()]].concat()
    } else {
        heading("")
    };
    [head, body, vec![Line::default()]].concat()
}

/// The game's name and a page's title, over a rule.
pub fn heading(title: &str) -> Vec<Line> {
    let name = Tone::Gold.line("FLIP").and(Tone::Silver, "BET");
    vec![Line::default(), name.spread(Tone::Strong.line(title), width()), Tone::Faint.line("─".repeat(width()))]
}
