//! The leaderboard, redrawn whenever it moves.

use crossterm::event::KeyCode;
use parlour_client::Client;
use parlour_protocol::{
    Wire,
    flipbet::FlipBet,
    push::{Board, Standing},
};

use super::{money::dollars, page::heading};
use crate::{
    Stop,
    ui::{Line, Tone, Ui, width},
};

/// With the player's own row and its neighbours, these fit 24 rows.
const LEADERS: u32 = 10;

pub async fn show(ui: &mut Ui, client: &Client) -> Result<(), Stop> {
    let mut board = ui.wait(client.follow_sized(FlipBet::KIND, LEADERS, 1)).await??;
    let mut standings = ui.wait(board.next()).await??;
    loop {
        ui.show(page(&standings), "The board is live. Enter or Esc goes back.")?;
        tokio::select! {
            newer = board.next() => standings = newer?,
            key = ui.key() => if matches!(key?, KeyCode::Enter | KeyCode::Esc) {
                return Ok(());
            },
        }
    }
}

fn page(board: &Board) -> Vec<Line> {
    let row = |entry: &Standing| row(entry, board.you.as_ref().is_some_and(|you| you.player == entry.player));
    let mut lines = heading("LEADERBOARD");
    lines.extend(board.top.iter().map(row));
    if let Some(you) = &board.you {
        if !board.top.contains(you) {
            // Where the neighbours overlap the leaders, no row is left out between them.
            let joined = board.around.iter().any(|entry| board.top.contains(entry));
            lines.extend((!joined).then(|| Tone::Faint.line("      ⋮")));
            lines.extend(board.around.iter().filter(|entry| !board.top.contains(entry)).map(row));
        }
        lines
            .extend([Line::default(), Tone::Strong.line(format!("You are {} of {}.", ordinal(you.rank), board.total))]);
    }
    lines
}

fn row(entry: &Standing, own: bool) -> Line {
    let (marker, tone) = if own { ('▶', Tone::Gold) } else { (' ', Tone::Plain) };
    let house = if entry.player.is_none() { "  house" } else { "" };
    let named = tone.line(format!("{marker} {:>5}  {}", entry.rank, entry.name)).and(Tone::Faint, house);
    named.spread(tone.line(dollars(entry.score)), width())
}

fn ordinal(rank: u64) -> String {
    let ending = match (rank % 100, rank % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{rank}{ending}")
}
