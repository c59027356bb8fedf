//! What the matches have come to, round by round: who won each, and where every sheet stood after it.

use std::{
    cmp::Reverse,
    sync::{Arc, OnceLock},
};

use indexmap::IndexMap;
use parlour_protocol::membership::MemberId;

use super::{points::Verdict, sheet::Sheet, tournament::Tournament};

/// A pool with more rounds than this keeps its latest apart, which bounds the memory used here.
pub(super) const ROUNDS_KEPT: usize = 60;

pub(super) struct Standings {
    /// The rounds with a result that counts, in the order of the draw.
    pub rounds: Vec<String>,
    /// Those who have a sheet, in order. Every list of points or records here follows it.
    members: Vec<MemberId>,
    /// One for each of `rounds`. The rounds that are too old to keep count toward the first.
    columns: Vec<Arc<Column>>,
    after_round: OnceLock<Vec<Ladder>>,
    /// For each finished round in which anyone scored.
    pub won: IndexMap<String, Winners>,
    records: Vec<Record>,
}

/// The most points in a round, and who had them.
type Winners = (i64, Arc<[MemberId]>);

/// What breaks ties.
#[derive(Clone, Copy, Default)]
pub(super) struct Record {
    pub exact: u32,
    pub round_wins: u32,
}

/// All about a round that its points depend on, besides the picks.
#[derive(Clone, PartialEq)]
struct Round {
    name: String,
    /// Its matches that count, by place in the draw.
    verdicts: Vec<(usize, Verdict)>,
    is_finished: bool,
}

/// What every sheet earned in some rounds.
struct Column {
    rounds: Vec<Round>,
    points: Vec<i64>,
    records: Vec<Record>,
    won: Vec<(String, Winners)>,
}

/// Points from matches, highest first. Members who never picked need no rung: no such total is below their zero.
struct Ladder(Vec<i64>);

impl Ladder {
    fn of(mut totals: Vec<i64>) -> Self {
        totals.sort_unstable_by_key(|total| Reverse(*total));
        Self(totals)
    }

    /// Equal totals share a rank.
    fn rank(&self, total: i64) -> usize {
        self.0.partition_point(|other| *other > total) + 1
    }
}

impl Column {
    fn of(tournament: &Tournament, rounds: &[Round]) -> Self {
        let sheets = &tournament.sheets;
        let (points, records) = (vec![0; sheets.len()], vec![Record::default(); sheets.len()]);
        let mut column = Self { rounds: rounds.to_vec(), points, records, won: Vec::new() };
        for round in rounds {
            let places: Vec<_> = round.verdicts.iter().map(|(place, _)| *place).collect();
            let points: Vec<_> = sheets.values().map(|sheet| earned_in(tournament, sheet, &places)).collect();
            let best = points.iter().copied().max().filter(|best| round.is_finished && *best > 0);
            let mut winners = Vec::new();
            for (at, (member, sheet)) in sheets.iter().enumerate() {
                column.points[at] += points[at];
                column.records[at].exact += places.iter().filter(|it| tournament.is_exact(sheet, **it)).count() as u32;
                if Some(points[at]) == best {
                    column.records[at].round_wins += 1;
                    winners.push(*member);
                }
            }
            column.won.extend(best.map(|best| (round.name.clone(), (best, winners.into()))));
        }
        column
    }
}

fn scored_rounds(tournament: &Tournament) -> Vec<Round> {
    let mut rounds = IndexMap::<&str, Round>::new();
    for (place, game) in tournament.draw.0.values().enumerate() {
        let new = || Round { name: game.round.clone(), verdicts: Vec::new(), is_finished: true };
        let round = rounds.entry(&game.round).or_insert_with(new);
        round.verdicts.extend(tournament.verdict(place).map(|verdict| (place, verdict)));
        round.is_finished &= game.result.is_some();
    }
    rounds.into_values().filter(|round| !round.verdicts.is_empty()).collect()
}

impl Standings {
    /// Takes over from `earlier` whichever rounds are as they were, so that a result costs one round and not the season.
    /// No pick for a locked match may have changed since.
    pub fn of(tournament: &Tournament, earlier: Option<&Self>) -> Self {
        let (rounds, members) = (scored_rounds(tournament), Vec::from_iter(tournament.sheets.keys().copied()));
        let known = earlier.filter(|earlier| earlier.members == members).map_or(&[][..], |earlier| &earlier.columns);
        let column = |rounds: &[Round]| {
            let same = known.iter().find(|column| column.rounds == rounds);
            same.map_or_else(|| Arc::new(Column::of(tournament, rounds)), Arc::clone)
        };
        let (oldest, latest) = rounds.split_at(rounds.len().saturating_sub(ROUNDS_KEPT - 1));
        let columns: Vec<_> =
            [oldest].into_iter().chain(latest.chunks(1)).filter(|it| !it.is_empty()).map(column).collect();

        let mut records = vec![Record::default(); members.len()];
        for (at, record) in columns.iter().flat_map(|column| column.records.iter().enumerate()) {
            records[at].exact += record.exact;
            records[at].round_wins += record.round_wins;
        }
        Self {
            rounds: columns.iter().filter_map(|column| Some(column.rounds.last()?.name.clone())).collect(),
            members,
            won: columns.iter().flat_map(|column| column.won.iter().cloned()).collect(),
            columns,
            after_round: OnceLock::new(),
            records,
        }
    }

    pub fn record(&self, member: MemberId) -> Record {
        self.members.binary_search(&member).map(|at| self.records[at]).unwrap_or_default()
    }

    /// What a member earned in each round.
    pub fn points_by_round(&self, member: MemberId) -> Vec<i64> {
        let at = self.members.binary_search(&member);
        self.columns.iter().map(|column| at.map_or(0, |at| column.points[at])).collect()
    }

    /// A member's rank after each round.
    pub fn ranks(&self, member: MemberId) -> Vec<usize> {
        let mut total = 0;
        let rank = |(ladder, points): (&Ladder, i64)| {
            total += points;
            ladder.rank(total)
        };
        self.after_round.get_or_init(|| self.ladders()).iter().zip(self.points_by_round(member)).map(rank).collect()
    }

    fn ladders(&self) -> Vec<Ladder> {
        let mut totals = vec![0; self.members.len()];
        let ladder = |column: &Arc<Column>| {
            totals.iter_mut().zip(&column.points).for_each(|(total, points)| *total += points);
            Ladder::of(totals.clone())
        };
        self.columns.iter().map(ladder).collect()
    }
}

pub(super) fn earned_in(tournament: &Tournament, sheet: &Sheet, places: &[usize]) -> i64 {
    places.iter().filter_map(|&place| tournament.earned(sheet, place)).sum()
}
