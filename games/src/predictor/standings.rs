//! The table as it stood after each round, and before the latest results.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::{sheet::Sheet, tournament::Tournament};

/// A pool with more rounds than this keeps its latest apart, which bounds the memory used here.
const ROUNDS_KEPT: usize = 60;

pub(super) struct Standings {
    /// The rounds with a result that counts, in the order of the draw.
    pub rounds: Vec<String>,
    /// The places of each round's matches. Those of rounds too old to keep count toward the first.
    places: Vec<Vec<usize>>,
    after_round: Vec<Ladder>,
    pub before_latest: Ladder,
    pub now: Ladder,
}

/// Totals, highest first. Members who never picked need no rung: no total is below their zero.
pub(super) struct Ladder(Vec<i64>);

impl Ladder {
    fn of(totals: impl IntoIterator<Item = i64>) -> Self {
        let mut totals: Vec<_> = totals.into_iter().collect();
        totals.sort_unstable_by_key(|total| Reverse(*total));
        Self(totals)
    }

    /// Equal totals share a rank.
    pub fn rank(&self, total: i64) -> usize {
        self.0.partition_point(|other| *other > total) + 1
    }
}

impl Standings {
    pub fn of(tournament: &Tournament) -> Self {
        let mut rounds = IndexMap::<&str, Vec<usize>>::new();
        for (place, game) in tournament.draw.0.values().enumerate() {
            rounds.entry(&game.round).or_default().extend(tournament.is_scored(place).then_some(place));
        }
        rounds.retain(|_, places| !places.is_empty());
        let oldest: Vec<_> =
            rounds.drain(..rounds.len().saturating_sub(ROUNDS_KEPT)).flat_map(|(_, old)| old).collect();
        if let Some((_, first)) = rounds.first_mut() {
            first.extend(oldest);
        }
        let sheets = || tournament.sheets.values();
        let mut totals = vec![0; tournament.sheets.len()];
        let after_round = rounds.values().map(|places| {
            totals.iter_mut().zip(sheets()).for_each(|(total, sheet)| *total += earned_in(tournament, sheet, places));
            Ladder::of(totals.iter().copied())
        });
        Self {
            after_round: after_round.collect(),
            before_latest: Ladder::of(sheets().map(|sheet| sheet.points - sheet.gained)),
            now: Ladder::of(sheets().map(|sheet| sheet.points)),
            rounds: rounds.keys().map(|round| (*round).to_owned()).collect(),
            places: rounds.into_values().collect(),
        }
    }

    /// What `sheet` earned in each round.
    pub fn points_by_round(&self, tournament: &Tournament, sheet: &Sheet) -> Vec<i64> {
        self.places.iter().map(|places| earned_in(tournament, sheet, places)).collect()
    }

    /// The rank after each round of a member with these points in each.
    pub fn ranks(&self, points_by_round: &[i64]) -> Vec<usize> {
        let mut total = 0;
        let rank = |(ladder, points): (&Ladder, &i64)| {
            total += points;
            ladder.rank(total)
        };
        self.after_round.iter().zip(points_by_round).map(rank).collect()
    }
}

fn earned_in(tournament: &Tournament, sheet: &Sheet, places: &[usize]) -> i64 {
    places.iter().filter_map(|&place| tournament.earned(sheet, place)).sum()
}
