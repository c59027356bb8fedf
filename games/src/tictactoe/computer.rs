//! The computer's choice of move. The game is solved once, and every level reads the same table: looking `n` moves
//! ahead is knowing the result where it comes within `n` moves, and calling the rest even.

use std::sync::LazyLock;

use parlour_protocol::tictactoe::{Cell, Level, Mark};
use rand::{CryptoRng, seq::IndexedRandom};

use super::round::Round;

/// What a move is worth with best play: `WIN - n` for a win on the `n`th move from now, the negative for a loss, and 0
/// for a draw. So a sooner win and a later loss are worth more.
type Worth = i8;
const WIN: Worth = 10;

/// The worth of the best move in each unfinished position, by [`position`].
static SOLVED: LazyLock<Vec<Option<Worth>>> = LazyLock::new(|| {
    let mut table = vec![None; 3_usize.pow(9)];
    solve(&Round::new(1), Mark::X, &mut table);
    table
});

/// One of the [`best_moves`], at random.
pub fn choose(level: Level, round: &Round, mark: Mark, rng: &mut dyn CryptoRng) -> Option<Cell> {
    best_moves(level, round, mark).choose(rng).copied()
}

/// The moves that look best to `level`.
pub fn best_moves(level: Level, round: &Round, mark: Mark) -> Vec<Cell> {
    let horizon = match level {
        Level::Random => 0,
        Level::Level1 => 2,
        Level::Level2 => 4,
        Level::Level3 => 9,
    };
    let seen = |cell| {
        let worth = worth(&round.after(mark, cell), |next| SOLVED[position(next, mark.other())].unwrap_or(0));
        if WIN - worth.abs() <= horizon { worth } else { 0 }
    };
    let best = round.free_cells().map(seen).max();
    round.free_cells().filter(|&cell| Some(seen(cell)) == best).collect()
}

/// The worth of the move that led to `next`, given that of the best reply.
fn worth(next: &Round, best_reply: impl FnOnce(&Round) -> Worth) -> Worth {
    match next.result {
        Some(ending) => ending.winner.map_or(0, |_| WIN - 1),
        None => {
            let reply = best_reply(next);
            reply.signum() - reply
        }
    }
}

fn solve(round: &Round, mark: Mark, table: &mut [Option<Worth>]) -> Worth {
    let index = position(round, mark);
    if table[index].is_none() {
        let worths =
            round.free_cells().map(|cell| worth(&round.after(mark, cell), |next| solve(next, mark.other(), table)));
        table[index] = worths.max();
    }
    table[index].unwrap_or(0)
}

/// The board in base 3 as the player to move sees it, so that one table serves whichever mark opened.
fn position(round: &Round, to_move: Mark) -> usize {
    round.board.iter().fold(0, |index, cell| index * 3 + cell.map_or(0, |mark| if mark == to_move { 1 } else { 2 }))
}
