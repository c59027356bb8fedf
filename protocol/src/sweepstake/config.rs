//! What an organiser says to open a sweepstake.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Odds, odds};
use crate::{Timestamp, membership::Admission};

/// A runner's place in the list, from 0. A reserve takes the next.
pub type RunnerId = u32;

/// What is known about a runner, by heading, in the order given.
pub type Info = IndexMap<String, String>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Config {
    pub title: String,
    /// Markdown shown above the table.
    pub intro: Option<String>,
    pub starts_at: Timestamp,
    /// An hour before the start, unless given.
    pub closes_at: Option<Timestamp>,
    pub runners: Vec<NewRunner>,
    /// 1 unless given.
    pub picks_per_member: Option<u32>,
    /// `invite` unless given.
    pub members: Option<Admission>,
    pub max_members: Option<u32>,
    /// How many times each runner may be held; 1 unless given.
    pub copies: Option<u32>,
    pub at_close: Option<AtClose>,
    pub non_runner: Option<NonRunner>,
    /// Minor units for each pick; free unless given.
    pub stake: Option<u64>,
    /// An ISO 4217 code, such as `GBP`.
    pub currency: Option<String>,
    /// Percentages of the pot by place; `[100]` unless given. With `last_place` they make 100.
    pub prizes: Option<Vec<u32>>,
    /// The percentage for the last held finisher.
    pub last_place: Option<u32>,
}

/// A runner as an organiser or the importer gives it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct NewRunner {
    pub name: String,
    /// In any usual spelling. Null or blank means none.
    #[serde(default, deserialize_with = "odds::or_blank")]
    #[ts(optional, type = "string | number | null")]
    pub odds: Option<Odds>,
    /// The same odds as a decimal, as the importer gives them. It counts only where there are no `odds`.
    #[serde(default)]
    #[ts(optional = nullable)]
    pub decimal: Option<f64>,
    #[serde(default)]
    #[ts(optional, as = "Option<Info>")]
    pub info: Info,
}

impl NewRunner {
    /// Fills in `decimal` from the odds.
    pub fn new(name: impl Into<String>, odds: Option<Odds>, info: Info) -> Self {
        Self { name: name.into(), decimal: odds.as_ref().map(Odds::decimal), odds, info }
    }
}

/// What happens at the close to named members who have no runner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum AtClose {
    #[default]
    Nothing,
    Draw,
}

/// What the holder of a withdrawn runner gets when there is no reserve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum NonRunner {
    /// Another draw, or a refund if no runner is free.
    #[default]
    Redraw,
    Refund,
}

/// The prizes and policies, with their defaults filled in. They freeze at the first pick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Terms {
    pub copies: u32,
    pub at_close: AtClose,
    pub non_runner: NonRunner,
    pub stake: u64,
    pub currency: Option<String>,
    pub prizes: Vec<u32>,
    pub last_place: u32,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            copies: 1,
            at_close: AtClose::default(),
            non_runner: NonRunner::default(),
            stake: 0,
            currency: None,
            prizes: vec![100],
            last_place: 0,
        }
    }
}
