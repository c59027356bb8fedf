//! A ranking in Redis, shared by all nodes: a sorted set, and a hash from each entrant to their item in it.
//!
//! Scores are negated and items start with the version at which the score was reached, so Redis's own order is ours.
//! The hash also holds the index's version, under the empty name.

use std::sync::LazyLock;

use parlour_protocol::{Refusal, push::Standing};
use redis::{Script, ScriptInvocation};

use super::ranking::{Window, rank};
use crate::{cluster, store::ScoreRow};

/// Starts every script. If Redis has evicted one key of the two, the index is missing.
const CHECK: &str = "
    local version = redis.call('HGET', KEYS[2], '')
    if not version or redis.call('ZCARD', KEYS[1]) + 1 ~= redis.call('HLEN', KEYS[2]) then
        redis.call('UNLINK', KEYS[1], KEYS[2])
        version = '0'
    end";

static VERSION: LazyLock<Script> = LazyLock::new(|| Script::new(&format!("{CHECK} return version")));
static CLEAR: LazyLock<Script> = LazyLock::new(|| Script::new("redis.call('UNLINK', KEYS[1], KEYS[2])"));

/// ARGV: the version to start from, the one to reach, then each row's entrant, negated score or '', and item.
static APPLY: LazyLock<Script> = LazyLock::new(|| {
    Script::new(&format!(
        "{CHECK}
         if version ~= ARGV[1] then return version end
         for i = 3, #ARGV, 3 do
             local old = redis.call('HGET', KEYS[2], ARGV[i])
             if old then redis.call('ZREM', KEYS[1], old) end
             if ARGV[i + 1] == '' then
                 redis.call('HDEL', KEYS[2], ARGV[i])
             else
                 redis.call('ZADD', KEYS[1], ARGV[i + 1], ARGV[i + 2])
                 redis.call('HSET', KEYS[2], ARGV[i], ARGV[i + 2])
             end
         end
         redis.call('HSET', KEYS[2], '', ARGV[2])
         redis.call('EXPIRE', KEYS[1], 604800)
         redis.call('EXPIRE', KEYS[2], 604800)
         return ARGV[2]"
    ))
});

/// ARGV: each window's entrant and reach, or '' with its offset and count. Gives each one's offset, first rank and items.
static READ: LazyLock<Script> = LazyLock::new(|| {
    Script::new(&format!(
        "{CHECK}
         local windows = {{}}
         for i = 1, #ARGV, 3 do
             local from, count = tonumber(ARGV[i + 1]), tonumber(ARGV[i + 2])
             if ARGV[i] ~= '' then
                 local item = redis.call('HGET', KEYS[2], ARGV[i])
                 local own = item and redis.call('ZRANK', KEYS[1], item)
                 from = own and math.max(own - count, 0) or 0
                 count = own and own - from + 1 + count or 0
             end
             local items = count > 0 and redis.call('ZRANGE', KEYS[1], from, from + count - 1) or {{}}
             local above = items[1] and redis.call('ZCOUNT', KEYS[1], '-inf', '(' .. redis.call('ZSCORE', KEYS[1], items[1]))
             windows[#windows + 1] = {{from, (above or 0) + 1, items}}
         end
         return {{version, redis.call('ZCARD', KEYS[1]), windows}}"
    ))
});

/// A window as [`READ`] gives it: its offset, its first rank and its items.
type Run = (u64, u64, Vec<String>);

pub(super) struct Index {
    cluster: cluster::Shared,
    keys: [String; 2],
}

fn item(row: &ScoreRow, score: i64) -> String {
    format!("{:019}\t{score}\t{}\t{}", row.reached, row.entrant, row.name)
}

fn parse_item(item: &str) -> Option<(&str, &str, i64)> {
    let mut parts = item.splitn(4, '\t').skip(1);
    let score = parts.next()?.parse().ok()?;
    Some((parts.next()?, parts.next()?, score))
}

impl Index {
    pub fn new(cluster: cluster::Shared, board: &str) -> Self {
        Self { keys: [cluster.name("ranking", board), cluster.name("entrants", board)], cluster }
    }

    fn on_keys<'a>(&self, script: &'a Script) -> ScriptInvocation<'a> {
        script.key(&self.keys)
    }

    pub async fn version(&self) -> Result<i64, Refusal> {
        self.cluster.run(&self.on_keys(&VERSION)).await
    }

    pub async fn clear(&self) -> Result<(), Refusal> {
        self.cluster.run(&self.on_keys(&CLEAR)).await
    }

    /// Applies `rows` if the index is still at `from`, which another node may have seen to. Returns its version.
    pub async fn apply(&self, from: i64, rows: &[ScoreRow], to: i64) -> Result<i64, Refusal> {
        let mut apply = self.on_keys(&APPLY);
        apply.arg(from).arg(to);
        for row in rows {
            match row.score {
                Some(score) => apply.arg(&row.entrant).arg(-score).arg(item(row, score)),
                None => apply.arg(&row.entrant).arg("").arg(""),
            };
        }
        self.cluster.run(&apply).await
    }

    pub async fn read(&self, version: i64, windows: &[Window]) -> Result<(u64, Vec<Vec<Standing>>), Refusal> {
        let mut read = self.on_keys(&READ);
        for window in windows {
            match window {
                Window::From { offset, count } => read.arg("").arg(offset).arg(count),
                Window::Around { entrant, reach } => read.arg(entrant).arg(0).arg(reach),
            };
        }
        let (found, total, windows): (i64, u64, Vec<Run>) = self.cluster.run(&read).await?;
        if found < version {
            return Err(Refusal::unavailable("The board is being rebuilt. Please try again."));
        }
        let ranked = windows
            .iter()
            .map(|(offset, first, items)| rank(*offset, *first, items.iter().filter_map(|item| parse_item(item))));
        Ok((total, ranked.collect()))
    }
}
