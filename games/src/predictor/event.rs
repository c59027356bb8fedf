//! What happens in a pool: how each event changes the state, the history and the board.

use indexmap::IndexMap;
use parlour_protocol::{
    membership::{Change, MemberId},
    predictor::{self as wire, DefaultPick, Entry, Match, MatchResult},
};
use serde::{Deserialize, Serialize};

use super::Predictor;
use crate::{
    Entrant, Score,
    membership::{self, Aliases, Signature},
};

/// Opaque, so that its variants are a promise to the store alone.
#[derive(Serialize, Deserialize)]
pub struct Event(pub(super) Happening);

impl Event {
    pub(super) fn membership(event: membership::Event) -> Self {
        Self(Happening::Membership(event))
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Happening {
    Predicted {
        member: MemberId,
        picks: IndexMap<String, Option<wire::Score>>,
    },
    DefaultSet {
        member: MemberId,
        default: Option<DefaultPick>,
    },
    /// Each match in full. One that has a result locks.
    MatchesSet {
        matches: Vec<Match>,
        by: Signature,
    },
    MatchesRemoved {
        matches: Vec<String>,
        by: Signature,
    },
    /// By nobody when their start has come.
    Locked {
        matches: Vec<String>,
        by: Option<Signature>,
    },
    /// A match that gets a result locks.
    ResultsSet {
        results: IndexMap<String, Option<MatchResult>>,
        by: Signature,
    },
    Edited {
        title: Option<String>,
        intro: Option<String>,
        by: Signature,
    },
    Membership(membership::Event),
}

impl Happening {
    pub fn apply(&self, pool: &mut Predictor) {
        let tournament = &mut pool.tournament;
        match self {
            Self::Predicted { member, picks } => {
                picks.iter().for_each(|(id, score)| tournament.predict(*member, id, *score));
            }
            Self::DefaultSet { member, default } => tournament.set_default(*member, *default),
            Self::MatchesSet { matches, .. } => tournament.set_matches(matches),
            Self::MatchesRemoved { matches, .. } => tournament.remove_matches(matches),
            Self::Locked { matches, .. } => tournament.lock(matches),
            Self::ResultsSet { results, .. } => tournament.set_results(results),
            Self::Edited { title, intro, .. } => {
                title.iter().for_each(|title| pool.title.clone_from(title));
                intro.iter().for_each(|intro| pool.intro.clone_from(intro));
            }
            Self::Membership(event) => {
                pool.roster.apply(event);
                if let membership::Event::Removed { member, .. } = event {
                    tournament.remove_member(*member);
                }
            }
        }
    }

    pub fn redact(&mut self, aliases: &Aliases) {
        match self {
            Self::Predicted { .. } | Self::DefaultSet { .. } => {}
            Self::MatchesSet { by, .. }
            | Self::MatchesRemoved { by, .. }
            | Self::ResultsSet { by, .. }
            | Self::Edited { by, .. } => aliases.sign(by),
            Self::Locked { by, .. } => by.iter_mut().for_each(|by| aliases.sign(by)),
            Self::Membership(event) => aliases.redact(event),
        }
    }

    pub fn chronicle(&self) -> Option<Entry> {
        Some(match self.clone() {
            Self::Predicted { .. } | Self::DefaultSet { .. } => return None,
            Self::MatchesSet { matches, by } => Entry::MatchesSet { matches, by: by.into() },
            Self::MatchesRemoved { matches, by } => Entry::MatchesRemoved { matches, by: by.into() },
            Self::Locked { matches, by } => Entry::Locked { matches, by: by.map(Into::into) },
            Self::ResultsSet { results, by } => Entry::ResultsSet { results, by: by.into() },
            Self::Edited { title, intro, by } => Entry::Edited { title, intro, by: by.into() },
            Self::Membership(event) => Entry::Membership(event.chronicle()?),
        })
    }

    /// The rows of the board that this changed, given the pool just after it.
    pub fn scores(&self, pool: &Predictor) -> Vec<Score> {
        let row = |id: MemberId| {
            let entrant = Entrant::Member { id: id.0, name: pool.roster.get(id)?.label() };
            Some(Score::Set(entrant, pool.tournament.sheet(id).points))
        };
        match self {
            Self::MatchesSet { .. } | Self::MatchesRemoved { .. } | Self::ResultsSet { .. }
                if pool.tournament.rescored =>
            {
                let moved = pool.tournament.sheets.iter().filter(|(_, sheet)| sheet.gained != 0);
                moved.filter_map(|(member, _)| row(*member)).collect()
            }
            Self::Membership(event) => match event.chronicle() {
                Some(Change::MemberJoined { member, .. } | Change::MemberNamed { member, .. }) => {
                    row(member).into_iter().collect()
                }
                Some(Change::MembersAdded { members, .. }) => {
                    members.iter().filter_map(|added| row(added.member)).collect()
                }
                Some(Change::MemberRemoved { member, name, .. }) => {
                    vec![Score::Remove(Entrant::Member { id: member.0, name: name.unwrap_or_default() })]
                }
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }
}
