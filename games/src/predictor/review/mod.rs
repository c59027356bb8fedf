//! An organiser's acts as the review sees them: what each does, in words, and which subjects it changes.

mod effects;
mod matches;
mod questions;

use parlour_protocol::{
    predictor::latest::{Match, Outcome},
    review::Impact,
};
use questions::settling;

use super::{Event, EventKind, Pool};
use crate::{
    membership::Roster,
    review::{Change, ChangeKind, Comparison, Journal, Note, Reviewed},
};

/// How many members' changes of team are checked for staleness. More would push every other subject out of the journal.
const TEAMS_GUARDED: usize = 500;

/// The subject of who plays in a match, on which its picks and its result rest.
fn sides_of(id: &str) -> String {
    format!("sides {id}")
}

/// The subject of a question's words and choices, on which its answers rest.
fn wording_of(id: &str) -> String {
    format!("question {id}")
}

impl Reviewed for Pool {
    fn roster(&self) -> &Roster {
        &self.roster
    }

    fn journal(&self) -> &Journal {
        &self.journal
    }

    fn changes(&self, event: &Event) -> Vec<Change> {
        let draw = &self.tournament.draw;
        let each = |ids: &[String], kind, verb: &str, subject: &str| {
            let change = |game: &Match| {
                Change::new(kind, format!("{verb} {}", self.named(game)), [format!("{subject} {}", game.id)])
            };
            ids.iter().filter_map(|id| draw.0.get(id).or(self.tournament.bin.get(id))).map(change).collect()
        };
        match &event.0 {
            EventKind::MatchesSet { matches, turned, .. } => {
                matches.iter().flat_map(|game| self.match_changes(game, turned.contains(&game.id))).collect()
            }
            EventKind::MatchesRemoved { matches, .. } => each(matches, ChangeKind::Amendment, "removed", "match"),
            EventKind::MatchesRestored { matches, .. } => each(
                &Vec::from_iter(matches.iter().map(|game| game.id.clone())),
                ChangeKind::Amendment,
                "restored",
                "match",
            ),
            EventKind::Locked { matches, by: Some(_) } => each(matches, ChangeKind::Routine, "locked", "lock"),
            EventKind::Reopened { matches, .. } => each(matches, ChangeKind::Amendment, "reopened", "lock"),
            EventKind::ResultsSet { results, .. } => {
                let games = results.iter().filter_map(|(id, result)| Some((draw.0.get(id)?, *result)));
                games.map(|(game, result)| self.new_result(game, game.result, result)).collect()
            }
            EventKind::Edited { title, intro, zone, away_goals, .. } => {
                let settings = [
                    ("title", title.is_some()),
                    ("intro", intro.is_some()),
                    ("time zone", zone.is_some()),
                    ("rule for away goals", away_goals.is_some()),
                ];
                let changed = settings.into_iter().filter(|(_, changed)| *changed);
                changed
                    .map(|(setting, _)| Change::new(ChangeKind::Amendment, format!("changed the {setting}"), [setting]))
                    .collect()
            }
            EventKind::QuestionsSet { questions, .. } => questions.iter().map(|it| self.new_question(it)).collect(),
            EventKind::QuestionsRemoved { questions, .. } => {
                let removed = questions.iter().filter_map(|id| self.tournament.bonus.get(id));
                removed
                    .map(|it| {
                        Change::new(ChangeKind::Amendment, format!("removed “{}”", it.text), [wording_of(&it.id)])
                    })
                    .collect()
            }
            EventKind::Settled { answers, .. } => answers
                .iter()
                .filter_map(|(id, right)| Some(settling(self.tournament.bonus.get(id)?, right.as_deref())))
                .collect(),
            EventKind::Adjusted { member, points, reason, .. } => {
                let what = format!("adjusted a member's points by {points:+} ({reason})");
                vec![Change::new(ChangeKind::Amendment, what, [format!("points of {member}")])]
            }
            EventKind::TeamsSet { teams, .. } => {
                let whose = if teams.len() == 1 {
                    "a member's team".to_owned()
                } else {
                    format!("{} members' teams", teams.len())
                };
                let subjects = teams.iter().take(TEAMS_GUARDED).map(|it| format!("team of {}", it.member));
                vec![Change::new(ChangeKind::Routine, format!("set {whose}"), subjects)]
            }
            EventKind::RulesChanged { changed, .. } => changed
                .iter()
                .map(|it| Change::new(ChangeKind::Amendment, format!("changed {}", rule_in_words(it)), [it]))
                .collect(),
            EventKind::Membership(event) => Vec::from_iter(event.reviewed_change()),
            _ => Vec::new(),
        }
    }

    fn depends_on(&self, event: &Event) -> Vec<String> {
        match &event.0 {
            EventKind::Predicted { picks, .. } => picks.keys().map(|id| sides_of(id)).collect(),
            EventKind::JokerSet { id, .. } => vec![sides_of(id)],
            EventKind::Answered { answers, .. } => answers.keys().map(|id| wording_of(id)).collect(),
            EventKind::Settled { answers, .. } => answers.keys().map(|id| wording_of(id)).collect(),
            EventKind::ResultsSet { results, .. } => results.keys().map(|id| sides_of(id)).collect(),
            EventKind::MatchesSet { matches, .. } => matches.iter().map(|game| sides_of(&game.id)).collect(),
            _ => Vec::new(),
        }
    }

    fn compare(&self, after: &Self, events: &[Event]) -> Comparison {
        effects::compare(self, after, events)
    }

    fn noted(note: Note, event: Event) -> Event {
        Event(EventKind::Noted { note: Box::new(note), event: Box::new(event.0) })
    }

    fn previewed(impact: Impact) -> Outcome {
        Outcome::Previewed { impact }
    }
}

fn rule_in_words(field: &str) -> String {
    match field {
        "jokers" => "the number of jokers".to_owned(),
        "tie_breaks" => "the tie-breaks".to_owned(),
        "group_order" => "how groups are ordered".to_owned(),
        "more_to_come" => "whether more matches are to come".to_owned(),
        "last_place" => "the prize for last place".to_owned(),
        plain => format!("the {plain}"),
    }
}
