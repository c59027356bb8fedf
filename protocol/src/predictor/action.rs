//! What members and organisers do in a pool, and what they may ask of it.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{MatchChange, MatchResult, Score};
use crate::membership::{AddMembers, Join, ListMembers, MemberId, Reissue, Whom};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// Picks scores for unlocked matches, by id; null clears one. All or nothing.
    Predict {
        picks: IndexMap<String, Option<Score>>,
    },
    /// Stands in for every match that locks without a pick. A null `score` clears it.
    SetDefault {
        #[serde(deserialize_with = "Option::deserialize")]
        score: Option<Score>,
        #[serde(default)]
        winner: Favour,
    },

    /// Organiser: adds matches, or merges the given fields into those with the same id.
    SetMatches {
        matches: Vec<MatchChange>,
    },
    /// Organiser.
    RemoveMatches {
        matches: Vec<String>,
    },
    /// Organiser: locks these matches now.
    Lock {
        matches: Vec<String>,
    },
    /// Organiser: enters or corrects results, by id; null takes one back. All or nothing.
    SetResults {
        results: IndexMap<String, Option<MatchResult>>,
    },
    /// Organiser.
    Edit {
        #[ts(optional)]
        title: Option<String>,
        #[ts(optional)]
        intro: Option<String>,
    },

    /// Asks for one member's picks for the locked matches.
    MemberPicks {
        member: MemberId,
    },
    /// Asks for a page of everyone's picks for one locked match.
    MatchPicks {
        #[serde(rename = "match")]
        id: String,
        #[ts(optional)]
        after: Option<MemberId>,
    },
    /// Asks how these members have moved, and where they stood after each round.
    Standings {
        members: Vec<MemberId>,
    },
    /// Organiser: asks for a page of those who have neither a pick nor a default for some of these unlocked matches.
    YetToPick {
        matches: Vec<String>,
        #[ts(optional)]
        after: Option<MemberId>,
    },

    Join(Join),
    AddMembers(AddMembers),
    Reissue(Reissue),
    AddOrganiser(Whom),
    RemoveMember(Whom),
    ListMembers(ListMembers),
}

/// One score for every match without a pick, whoever plays in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct DefaultPick {
    pub score: Score,
    pub winner: Favour,
}

/// Which side gets which number of a default. Whole names are compared, without case or accents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub enum Favour {
    /// The score as written.
    #[default]
    #[serde(rename = "home")]
    Home,
    /// The higher number goes to the name that sorts first.
    #[serde(rename = "a_z")]
    AZ,
    /// The higher number goes to the name that sorts last.
    #[serde(rename = "z_a")]
    ZA,
}
