//! What happens in a pool: how each event changes the state and the board.

use std::sync::Arc;

use indexmap::IndexMap;
use parlour_protocol::{
    membership::{Change, MemberId, latest::MemberChange},
    predictor::{
        self as wire, DefaultPick, MatchResult,
        latest::{GroupOrder, Match, Question, TeamChange},
    },
};
use serde::{Deserialize, Serialize};

use super::{
    Pool,
    merge::{Feed, Learned},
    provenance::Source,
    terms::Terms,
};
use crate::{
    Entrant, Score,
    membership::{self, Signature},
    review::Note,
};

/// Opaque, so that the kinds of event are part of the stored format but not of the Rust API.
#[derive(Serialize, Deserialize)]
pub struct Event(pub(super) EventKind);

impl Event {
    pub(super) fn membership(event: membership::Event) -> Self {
        Self(EventKind::Membership(event))
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum EventKind {
    /// The first event of an organiser's act, with the account of all of it.
    Noted {
        note: Box<Note>,
        event: Box<EventKind>,
    },
    Dismissed {
        member: MemberId,
        through: u64,
    },
    Predicted {
        member: MemberId,
        picks: IndexMap<String, Option<wire::Score>>,
    },
    DefaultSet {
        member: MemberId,
        default: Option<DefaultPick>,
    },
    JokerSet {
        member: MemberId,
        id: String,
        on: bool,
    },
    Answered {
        member: MemberId,
        answers: IndexMap<String, Option<String>>,
    },
    /// Each question in full.
    QuestionsSet {
        questions: Vec<Question>,
        by: Signature,
    },
    QuestionsRemoved {
        questions: Vec<String>,
        by: Signature,
    },
    QuestionsLocked {
        questions: Vec<String>,
    },
    /// A question that is settled locks.
    Settled {
        answers: IndexMap<String, Option<Vec<String>>>,
        by: Signature,
    },
    Adjusted {
        member: MemberId,
        name: String,
        points: i64,
        reason: String,
        by: Signature,
    },
    TeamsSet {
        teams: Vec<TeamChange>,
        by: Signature,
    },
    Paid {
        member: MemberId,
        paid: bool,
    },
    RulesChanged {
        terms: Terms,
        group_order: GroupOrder,
        changed: Vec<String>,
        by: Signature,
    },
    FeedChanged {
        feed: Feed,
        /// Whether organisers are alerted.
        tells: bool,
    },
    /// Each match in full. One that has a result locks.
    MatchesSet {
        matches: Vec<Match>,
        /// Those whose sides changed places, so that their picks turn too.
        #[serde(default)]
        turned: Vec<String>,
        #[serde(default)]
        source: Source,
        by: Signature,
    },
    MatchesRemoved {
        matches: Vec<String>,
        by: Signature,
    },
    MatchesRestored {
        matches: Vec<Match>,
        /// Those that should have locked while they were away.
        overdue: Vec<String>,
        by: Signature,
    },
    Reopened {
        matches: Vec<String>,
        by: Signature,
    },
    /// `by` is None when they lock by themselves.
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
        zone: Option<String>,
        away_goals: Option<bool>,
        by: Signature,
    },
    Learned(Learned),
    Membership(membership::Event),
}

impl EventKind {
    /// The one member who can see this event, if it is private.
    pub fn owner(&self) -> Option<MemberId> {
        match *self {
            Self::Predicted { member, .. }
            | Self::DefaultSet { member, .. }
            | Self::JokerSet { member, .. }
            | Self::Answered { member, .. }
            | Self::Dismissed { member, .. } => Some(member),
            _ => None,
        }
    }

    pub fn apply(&self, pool: &mut Pool) {
        let tournament = &mut pool.tournament;
        pool.provenance.follow(self, tournament);
        match self {
            Self::Noted { note, event } => {
                pool.journal.record(note);
                tournament.adopt_rule_of_finals();
                event.apply(pool);
            }
            Self::Dismissed { member, through } => pool.journal.dismiss(*member, *through),
            Self::Predicted { member, picks } => {
                picks.iter().for_each(|(id, score)| tournament.predict(*member, id, *score));
            }
            Self::DefaultSet { member, default } => tournament.set_default(*member, *default),
            Self::JokerSet { member, id, on } => tournament.set_joker(*member, id, *on),
            Self::Answered { member, answers } => {
                let own = Arc::make_mut(&mut tournament.sheets.entry(*member).or_default().answers);
                own.retain(|id, _| !answers.contains_key(id));
                own.extend(answers.iter().filter_map(|(id, answer)| Some((id.clone(), answer.clone()?))));
            }
            Self::QuestionsSet { questions, .. } => {
                tournament.change_bonus(|bonus, sheets| bonus.set(questions, sheets))
            }
            Self::QuestionsRemoved { questions, .. } => {
                tournament.change_bonus(|bonus, sheets| bonus.remove(questions, sheets))
            }
            Self::QuestionsLocked { questions } => tournament.bonus.lock(questions),
            Self::Settled { answers, .. } => tournament.change_bonus(|bonus, _| bonus.settle(answers)),
            Self::Adjusted { member, points, .. } => tournament.adjust(*member, *points),
            Self::TeamsSet { teams, .. } => {
                let all = Arc::make_mut(&mut pool.teams);
                for TeamChange { member, team, .. } in teams {
                    all.remove(member);
                    all.extend(team.clone().map(|team| (*member, team)));
                }
            }
            Self::Paid { member, paid } => pool.paid.set(&pool.roster, *member, *paid),
            Self::RulesChanged { terms, group_order, .. } => {
                pool.terms = terms.clone();
                tournament.order_groups(*group_order);
            }
            Self::FeedChanged { feed, .. } => pool.feed = feed.clone(),
            Self::MatchesSet { matches, turned, .. } => tournament.set_matches(matches, turned),
            Self::MatchesRestored { matches, overdue, .. } => tournament.restore_matches(matches, overdue),
            Self::Reopened { matches, .. } => tournament.reopen(matches),
            Self::MatchesRemoved { matches, .. } => tournament.remove_matches(matches),
            Self::Locked { matches, .. } => tournament.lock(matches),
            Self::ResultsSet { results, .. } => tournament.set_results(results),
            Self::Edited { title, intro, zone, away_goals, .. } => {
                away_goals.iter().for_each(|counted| tournament.count_away_goals(*counted));
                pool.zone = zone.clone().or(pool.zone.take());
                title.iter().for_each(|title| pool.title.clone_from(title));
                intro.iter().for_each(|intro| pool.intro.clone_from(intro));
            }
            Self::Learned(more) => pool.learned.add(more),
            Self::Membership(event) => {
                pool.roster.apply(event);
                pool.paid.follow(event);
                match event {
                    membership::Event::Removed { member, .. } => {
                        tournament.remove_member(*member, |former| pool.roster.former(former).is_some());
                    }
                    membership::Event::Restored { member, .. } => tournament.restore_member(*member),
                    _ => {}
                }
            }
        }
    }

    /// The rows of the board that this changed, given the pool just after it.
    pub fn scores(&self, pool: &Pool) -> Vec<Score> {
        let row = |id: MemberId| {
            let entrant = Entrant::Member { id: id.0, name: pool.roster.get(id)?.label() };
            Some(Score::Set(entrant, pool.tournament.sheet(id).points))
        };
        match self {
            Self::Noted { event, .. } => event.scores(pool),
            Self::Adjusted { member, .. } => row(*member).into_iter().collect(),
            Self::QuestionsSet { .. }
            | Self::QuestionsRemoved { .. }
            | Self::Settled { .. }
            | Self::RulesChanged { .. }
            | Self::MatchesSet { .. }
            | Self::MatchesRemoved { .. }
            | Self::MatchesRestored { .. }
            | Self::ResultsSet { .. }
            | Self::Edited { away_goals: Some(_), .. }
                if pool.tournament.rescored =>
            {
                let moved = pool.tournament.sheets.iter().filter(|(_, sheet)| sheet.gained != 0);
                moved.filter_map(|(member, _)| row(*member)).collect()
            }
            Self::Membership(event) => match event.chronicle().map(MemberChange::abridged) {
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
