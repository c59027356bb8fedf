//! The game is small enough to check whole, against its published counts and a plain search.

use std::collections::{BTreeMap, HashMap};

use parlour_protocol::tictactoe::{Cell, Level, Mark};

use crate::tictactoe::{computer::best_moves, round::Round};

type Grid = [Option<Mark>; 9];

/// Every position that play can reach in round `number`, with how many sequences of moves lead to it.
fn positions(number: u32) -> Vec<(Round, u64)> {
    let mut all = vec![(Round::new(number), 1)];
    let mut done = 0;
    while done < all.len() {
        let mut next: HashMap<Grid, (Round, u64)> = HashMap::new();
        for (round, ways) in &all[done..] {
            for after in
                round.turn().iter().flat_map(|&mark| round.free_cells().map(move |cell| round.after(mark, cell)))
            {
                next.entry(after.board).or_insert((after, 0)).1 += ways;
            }
        }
        done = all.len();
        all.extend(next.into_values());
    }
    all
}

fn in_play() -> impl Iterator<Item = (Round, Mark)> {
    [1, 2].into_iter().flat_map(positions).filter_map(|(round, _)| Some((round, round.turn()?)))
}

fn wins_in_one(round: &Round, mark: Mark) -> Vec<Cell> {
    round
        .free_cells()
        .filter(|&cell| round.after(mark, cell).result.is_some_and(|it| it.winner == Some(mark)))
        .collect()
}

#[test]
fn the_games_positions_and_final_boards_come_to_the_known_counts() {
    let all = positions(1);
    let ended = |winner| all.iter().filter(move |(round, _)| round.result.is_some_and(|it| it.winner == winner));
    let winners = [Some(Mark::X), Some(Mark::O), None];
    assert_eq!(all.len(), 5_478);
    assert_eq!(winners.map(|winner| ended(winner).count()), [626, 316, 16]);
    assert_eq!(winners.map(|winner| ended(winner).map(|(_, ways)| ways).sum::<u64>()), [131_184, 77_904, 46_080]);
}

/// The Tic-Tac-Toe Endgame set of the UCI Machine Learning Repository.
#[test]
fn the_final_boards_and_their_winners_are_those_of_the_public_set() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/data/tic-tac-toe.data");
    let Ok(text) = std::fs::read_to_string(path) else {
        assert!(std::env::var_os("CI").is_none(), "{path} is missing");
        return eprintln!("skipped: {path} is missing");
    };
    let public: BTreeMap<_, _> = text
        .lines()
        .filter_map(|line| line.rsplit_once(','))
        .map(|(board, class)| (board.to_owned(), class == "positive"))
        .collect();
    let letter = |cell: Option<Mark>| cell.map_or("b", |mark| if mark == Mark::X { "x" } else { "o" });
    let row = |round: Round| Some((round.board.map(letter).join(","), round.result?.winner == Some(Mark::X)));
    assert_eq!(positions(1).into_iter().filter_map(|(round, _)| row(round)).collect::<BTreeMap<_, _>>(), public);
}

#[test]
fn level3_never_loses_from_the_empty_board_whatever_it_chooses_among_equals() {
    for (computer, number) in [(Mark::X, 1), (Mark::O, 1), (Mark::X, 2), (Mark::O, 2)] {
        let (mut open, mut games) = (vec![Round::new(number)], 0);
        while let Some(round) = open.pop() {
            let Some(mark) = round.turn() else {
                assert_ne!(round.result.unwrap().winner, Some(computer.other()), "{round:?}");
                games += 1;
                continue;
            };
            let cells =
                if mark == computer { best_moves(Level::Level3, &round, mark) } else { round.free_cells().collect() };
            open.extend(cells.into_iter().map(|cell| round.after(mark, cell)));
        }
        assert!(games > 1_000);
    }
}

#[test]
fn level1_takes_a_win_in_one_and_otherwise_blocks_a_lone_threat() {
    for (round, mark) in in_play() {
        let (wins, threats) = (wins_in_one(&round, mark), wins_in_one(&round, mark.other()));
        let chosen = best_moves(Level::Level1, &round, mark);
        if !wins.is_empty() {
            assert_eq!(chosen, wins, "{round:?}");
        } else if threats.len() == 1 {
            assert_eq!(chosen, threats, "{round:?}");
        }
    }
}

/// What taking `cell` is worth to one who looks `depth` moves ahead. A sooner result counts for more.
fn search(round: &Round, mark: Mark, cell: Cell, depth: i32, known: &mut HashMap<(Grid, Mark, i32), i32>) -> i32 {
    let next = round.after(mark, cell);
    match next.result {
        _ if depth == 0 => 0,
        Some(ending) => ending.winner.map_or(0, |_| depth),
        None => known.get(&(next.board, mark, depth)).copied().unwrap_or_else(|| {
            let worth =
                -next.free_cells().map(|reply| search(&next, mark.other(), reply, depth - 1, known)).max().unwrap();
            *known.entry((next.board, mark, depth)).or_insert(worth)
        }),
    }
}

#[test]
fn each_level_chooses_among_the_same_moves_as_a_plain_search_to_its_depth() {
    let mut known = HashMap::new();
    for (round, mark) in in_play() {
        for (level, depth) in [(Level::Random, 0), (Level::Level1, 2), (Level::Level2, 4), (Level::Level3, 9)] {
            let worths: Vec<_> =
                round.free_cells().map(|cell| (search(&round, mark, cell, depth, &mut known), cell)).collect();
            let best = worths.iter().max().unwrap().0;
            let expected: Vec<_> = worths.iter().filter(|(worth, _)| *worth == best).map(|(_, cell)| *cell).collect();
            assert_eq!(best_moves(level, &round, mark), expected, "{level:?} in {round:?}");
        }
    }
}
