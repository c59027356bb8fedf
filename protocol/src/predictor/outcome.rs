//! The results of a pool's actions.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Score;
use crate::membership::{Answer, Listed, MemberId, Page};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(untagged)]
pub enum Outcome {
    /// Of `set_default`.
    Warned {
        warning: Warning,
    },
    MemberPicks(MemberPicks),
    MatchPicks(MatchPicks),
    Standings(Standings),
    /// Of `list_members`.
    Members(Page<Listed>),
    /// Of `yet_to_pick`.
    Waiting(Page<Waiting>),
    Membership(Answer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "PoolWarning")]
pub enum Warning {
    /// The default is a draw, which earns nothing in any match that has a winner.
    DrawDefault,
}

/// The result of `member_picks`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct MemberPicks {
    pub member: MemberId,
    pub name: String,
    pub points: i64,
    /// By match id, for locked matches only.
    pub picks: IndexMap<String, LockedPick>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct LockedPick {
    pub score: Score,
    /// Whether the member's default stood in.
    pub by_default: bool,
    /// Null until the match has a result that counts.
    pub points: Option<i64>,
}

/// The result of `match_picks`. Members with no pick are left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct MatchPicks {
    pub picks: Vec<MemberPick>,
    /// The `after` that gives the next page; null on the last.
    pub next: Option<MemberId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct MemberPick {
    pub member: MemberId,
    pub name: String,
    #[serde(flatten)]
    pub pick: LockedPick,
}

/// The result of `standings`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Standings {
    /// The rounds that have a result that counts.
    pub rounds: Vec<String>,
    pub members: Vec<Standing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Standing {
    pub member: MemberId,
    pub name: String,
    pub points: i64,
    pub rank: usize,
    /// What the latest results added to `points`; below zero after a correction.
    pub gained: i64,
    /// The rank before them.
    pub was: usize,
    /// The rank after each of `rounds`.
    pub ranks: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Waiting {
    pub member: MemberId,
    pub name: String,
    /// How many of the matches asked about they have yet to pick.
    pub missing: usize,
}
