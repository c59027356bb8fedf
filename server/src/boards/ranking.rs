//! A board's order: highest score first, and among equals whoever got there first. Equal scores share a rank.

use parlour_protocol::{Refusal, push::Standing};

use super::{entrant, memory, redis};
use crate::{cluster, store::Store};

const ROWS_AT_ONCE: i64 = 2_000;

/// A run of neighbouring entries.
pub(super) enum Window {
    From {
        offset: u64,
        count: u32,
    },
    /// Empty where the entrant is not on the board.
    Around {
        entrant: String,
        reach: u32,
    },
}

pub(super) struct Ranking {
    board: String,
    index: Index,
}

enum Index {
    Memory(memory::Index),
    Redis(redis::Index),
}

impl Ranking {
    pub fn new(board: &str, cluster: Option<cluster::Shared>) -> Self {
        let index = match cluster {
            Some(cluster) => Index::Redis(redis::Index::new(cluster, board)),
            None => Index::Memory(memory::Index::default()),
        };
        Self { board: board.to_owned(), index }
    }

    /// Applies every score stored so far, and returns the version reached. An index that is missing is at version 0.
    pub async fn catch_up(&mut self, store: &Store) -> Result<i64, Refusal> {
        let mut version = match &self.index {
            Index::Memory(index) => index.version,
            Index::Redis(index) => index.version().await?,
        };
        let stored = store.read().await?.board_version(&self.board).await?;
        if version > stored {
            // The database has been put back to an earlier time.
            match &mut self.index {
                Index::Memory(index) => *index = memory::Index::default(),
                Index::Redis(index) => index.clear().await?,
            }
            version = 0;
        }
        while version < stored {
            let rows = store.read().await?.scores_after(&self.board, version, ROWS_AT_ONCE).await?;
            let last = rows.last().map_or(version, |row| row.version);
            let reached = if (rows.len() as i64) < ROWS_AT_ONCE { last.max(stored) } else { last };
            version = match &mut self.index {
                Index::Memory(index) => index.apply(rows, reached),
                Index::Redis(index) => index.apply(version, &rows, reached).await?,
            };
        }
        Ok(version)
    }

    /// The number of entries, and each window's. It fails where the index has fallen back from `version`.
    pub async fn read(&self, version: i64, windows: &[Window]) -> Result<(u64, Vec<Vec<Standing>>), Refusal> {
        match &self.index {
            Index::Memory(index) => Ok(index.read(windows)),
            Index::Redis(index) => index.read(version, windows).await,
        }
    }
}

/// Ranks a run of (entrant, name, score) that starts at `offset` with `first_rank`.
pub(super) fn rank<'a>(
    offset: u64,
    first_rank: u64,
    run: impl Iterator<Item = (&'a str, &'a str, i64)>,
) -> Vec<Standing> {
    let mut standings: Vec<Standing> = Vec::new();
    for (place, (entrant, name, score)) in (offset + 1..).zip(run) {
        let rank = standings.last().map_or(first_rank, |above| if above.score == score { above.rank } else { place });
        standings.push(entrant::standing(entrant, rank, name, entrant::clamp(score)));
    }
    standings
}
