//! A pool's table, for the whole season or for one round.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    membership::{Listed, MemberId, Named},
    predictor::Score,
};

/// The result of `table`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
#[schemars(rename = "PoolTable")]
pub struct Table {
    /// Best first.
    pub rows: Vec<TableRow>,
    /// The asker's row, on whichever page it is.
    pub own: Option<TableRow>,
    pub total: u32,
    /// The `offset` of the next page; null on the last.
    pub next: Option<u32>,
    /// For a round, its locked matches, which each row's `picks` follow.
    pub matches: Vec<String>,
    /// The latest 60 finished rounds in which anyone scored.
    pub rounds: Vec<RoundWon>,
    /// The best 250, by their members' average in this table.
    pub teams: Vec<TeamRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct TableRow {
    pub member: MemberId,
    pub name: String,
    pub team: Option<String>,
    pub rank: u32,
    /// The round's points if a round was asked for, and otherwise the total.
    pub points: i64,
    /// How many scores were exactly right. This and the fields down to `prize` are for the whole season.
    pub exact: u32,
    pub round_wins: u32,
    /// Points from bonus questions.
    pub bonus: i64,
    pub adjusted: i64,
    /// What the latest results added, and the rank before them.
    pub gained: i64,
    pub was: u32,
    /// Minor units, once the pool has ended.
    pub prize: u64,
    /// For a round. Null where the member had no pick.
    pub picks: Vec<Option<GridPick>>,
}

impl TableRow {
    pub fn new(member: MemberId, name: String) -> Self {
        Self {
            member,
            name,
            team: None,
            rank: 0,
            points: 0,
            exact: 0,
            round_wins: 0,
            bonus: 0,
            adjusted: 0,
            gained: 0,
            was: 0,
            prize: 0,
            picks: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct GridPick {
    pub score: Score,
    /// Null until the match has a result that counts.
    pub points: Option<i64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub joker: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct RoundWon {
    pub round: String,
    pub points: i64,
    /// The first five.
    pub winners: Vec<Named>,
    pub shared_by: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct TeamRow {
    pub team: String,
    pub rank: u32,
    pub members: u32,
    pub average: f64,
}

/// A row of the organiser's list of members.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
#[schemars(rename = "PoolMemberRow")]
pub struct MemberRow {
    #[serde(flatten)]
    pub listed: Listed,
    pub paid: bool,
    pub team: Option<String>,
}

impl MemberRow {
    pub fn new(listed: Listed, paid: bool, team: Option<String>) -> Self {
        Self { listed, paid, team }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
pub struct TeamChange {
    pub member: MemberId,
    /// Null or blank for none.
    pub team: Option<String>,
}

impl TeamChange {
    pub fn new(member: MemberId, team: Option<String>) -> Self {
        Self { member, team }
    }
}
