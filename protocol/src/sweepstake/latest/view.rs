//! What everyone sees of a sweepstake, and what one player sees besides.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Of, SidePrize};
use crate::{
    Timestamp,
    again::Edition,
    fair::Fair,
    membership::Admission,
    review::News,
    sweepstake::{self as basic, Phase, RaceResult, Refund, RunnerId, Struck, Terms},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct View {
    pub title: String,
    pub intro: String,
    pub phase: Phase,
    /// When picks close, or did.
    pub closes_at: Timestamp,
    pub starts_at: Timestamp,
    pub members: Admission,
    /// How many members there are.
    pub entrants: u32,
    pub max_members: u32,
    pub picks_per_member: u32,
    #[serde(flatten)]
    pub terms: Terms,
    /// Whether there has been a pick, after which the prizes and policies cannot change.
    pub frozen: bool,
    /// Picks that stand.
    pub chosen: u32,
    /// Picks that the field still has room for.
    pub remaining: u32,
    /// The first ten of those whose randomizer is running.
    pub spinning: Vec<String>,
    /// How many they are in all.
    pub spinners: u32,
    pub runners: Vec<Runner>,
    /// Picks that no longer stand, oldest first.
    pub struck: Vec<Struck>,
    pub result: Option<RaceResult>,
    /// The stakes less the `refunds`, in minor units.
    pub pot: u64,
    /// Until there is a result, only the side prizes that have been awarded; then they sum to the pot.
    pub payouts: Vec<Payout>,
    pub refunds: Vec<Refund>,
    /// How many of the `prizes` the result leaves without a held finisher.
    pub unheld_prizes: u32,
    pub fair: Fair,
    /// Rises with each act of an organiser. A form sends it back, so as not to overwrite a later one.
    pub revision: u64,
    pub zone: Option<String>,
    /// Whether the result lists every finisher.
    pub complete: bool,
    /// The start has passed or a result has been entered, so nobody is redrawn and a removal moves no money.
    pub under_way: bool,
    /// The withdrawn runners that `reinstate` can bring back.
    pub reinstatable: Vec<RunnerId>,
    /// The limit on a room's picks, and not the field, decides how many are `remaining`.
    pub capped: bool,
    /// The room is too large to show whole, so its lists lack their ends. The export has them.
    pub cut_short: bool,
    pub of: Of,
    pub side_prizes: Vec<SidePrize>,
    /// For the name of each side prize that has been awarded, its runners.
    pub awards: IndexMap<String, Vec<RunnerId>>,
    pub pots: u32,
    /// The runners that are out, first out first. An inner list went out together.
    pub out_order: Vec<Vec<RunnerId>>,
    /// Once one runner is left in: the `places` that the order of going out gives.
    pub proposed: Option<Vec<Vec<RunnerId>>>,
    /// The rooms that this one follows, latest first.
    pub editions: Vec<Edition>,
}

impl View {
    /// A sweepstake with nothing in it.
    pub fn new(phase: Phase, fair: Fair) -> Self {
        Self {
            phase,
            fair,
            closes_at: Timestamp(0),
            starts_at: Timestamp(0),
            title: Default::default(),
            intro: Default::default(),
            members: Default::default(),
            entrants: Default::default(),
            max_members: Default::default(),
            picks_per_member: Default::default(),
            terms: Default::default(),
            frozen: Default::default(),
            chosen: Default::default(),
            remaining: Default::default(),
            spinning: Default::default(),
            spinners: Default::default(),
            runners: Default::default(),
            struck: Default::default(),
            result: Default::default(),
            pot: Default::default(),
            payouts: Default::default(),
            refunds: Default::default(),
            unheld_prizes: Default::default(),
            revision: Default::default(),
            zone: Default::default(),
            complete: Default::default(),
            under_way: Default::default(),
            reinstatable: Default::default(),
            capped: Default::default(),
            cut_short: Default::default(),
            of: Default::default(),
            side_prizes: Default::default(),
            awards: Default::default(),
            pots: Default::default(),
            out_order: Default::default(),
            proposed: Default::default(),
            editions: Default::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
#[schemars(rename = "SweepRunner")]
pub struct Runner {
    #[serde(flatten)]
    pub basic: basic::Runner,
    /// Knocked out.
    pub out: bool,
    /// From 1, for the favourites. Only where there are several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub pot: Option<u32>,
}

impl Runner {
    pub fn new(basic: basic::Runner, out: bool, pot: Option<u32>) -> Self {
        Self { basic, out, pot }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
#[schemars(rename = "SweepPayout")]
pub struct Payout {
    #[serde(flatten)]
    pub basic: basic::Payout,
    /// The side prize that this is a share of. Its `prize` is then null.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub side_prize: Option<String>,
}

impl Payout {
    pub fn new(basic: basic::Payout, side_prize: Option<String>) -> Self {
        Self { basic, side_prize }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct You {
    #[serde(flatten)]
    pub basic: basic::You,
    /// What the member has yet to `dismiss`, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<News>>", optional)]
    pub news: Vec<News>,
}

impl You {
    pub fn new(basic: basic::You, news: Vec<News>) -> Self {
        Self { basic, news }
    }
}
