//! The two lines that say how a player stands: their figures, and how far they have to go.

use parlour_protocol::flipbet::{Goal, RESCUE, View};

use super::money::dollars;
use crate::ui::{Line, Tone, width};

const BAR: usize = 18;
/// The columns kept for the words beside the bar.
const WORDS: usize = 36;
const FLIPS_SHOWN: usize = 10;

pub fn lines(view: &View) -> Vec<Line> {
    let heat = if view.streak > 0 { Tone::Good } else { Tone::Strong };
    let figures = Tone::Plain
        .line("Balance ")
        .and(Tone::Gold, dollars(view.balance))
        .and(Tone::Plain, "   Streak ")
        .and(heat, view.streak.to_string())
        .and(Tone::Plain, "   Multiplier ")
        .and(heat, format!("{}×", view.multiplier));
    let room = width().saturating_sub(figures.width() + 2).min(FLIPS_SHOWN);
    let last = view.recent.iter().skip(view.recent.len().saturating_sub(room));
    let form =
        last.fold(
            Line::default(),
            |line, flip| if flip.won { line.and(Tone::Good, "▲") } else { line.and(Tone::Bad, "▼") },
        );
    vec![figures.spread(form, width()), view.goal.as_ref().map(|goal| progress(view.balance, goal)).unwrap_or_default()]
}

/// The bar is logarithmic, as a streak's winnings are, so that it moves from the first bet.
fn progress(balance: u64, goal: &Goal) -> Line {
    let to_go = i128::from(goal.score) + 1 - i128::from(balance);
    let length = BAR.min(width().saturating_sub(WORDS)).max(1);
    if to_go <= 0 {
        return Tone::Gold.line("━".repeat(length)).and(Tone::Gold, format!("  ★ Richer than {}", goal.name));
    }
    let climbed = |dollars: f64| (dollars / RESCUE as f64).ln();
    let filled = ((length as f64 * climbed(balance as f64) / climbed(goal.score as f64)) as usize).min(length - 1);
    let bar = Tone::Gold.line("━".repeat(filled)).and(Tone::Faint, "─".repeat(length - filled));
    bar.and(Tone::Faint, format!("  {} more to pass {}", dollars(to_go), goal.name))
}
