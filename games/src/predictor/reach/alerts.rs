//! The alerts that a pool raises, and their words.

use std::collections::HashSet;

use indexmap::IndexSet;
use parlour_protocol::reach::AlertKind;

use super::QUESTIONS;
use crate::{
    Alert, Recipient, Sending, Timing,
    predictor::{EventKind, Pool, chores::Chore},
    words::some_of,
};

/// A file with a season's results must not flood a channel.
const ROUNDS_TOLD_AT_ONCE: usize = 3;
const LEADERS_TOLD: usize = 3;
/// Starts the topic of a round whose results have changed. No round's name has a control character.
const CORRECTED: &str = "corrected\n";
/// Followed by a question's id.
const SETTLED: &str = "settled\n";

impl Pool {
    pub(in crate::predictor) fn alerts_of(&self, event: &EventKind) -> Vec<Alert> {
        // The feed says for itself when it has something new.
        let chores = self.new_chores.iter().copied().filter(|chore| *chore != Chore::Feed);
        let chores = chores.chain(matches!(event, EventKind::FeedChanged { tells: true, .. }).then_some(Chore::Feed));
        let chores = chores.map(|chore| Alert::new(AlertKind::Attention, chore.topic(), Timing::AtOnce));
        self.results_of(event).into_iter().chain(chores).collect()
    }

    /// One for each round whose last result `event` gave or corrected, and for each question that it settled.
    fn results_of(&self, event: &EventKind) -> Vec<Alert> {
        let ids: Vec<_> = match event {
            EventKind::Noted { event, .. } => return self.results_of(event),
            EventKind::Settled { answers, .. } => {
                let alert = |id| Alert::new(AlertKind::Result, format!("{SETTLED}{id}"), Timing::AtOnce);
                return answers.keys().take(ROUNDS_TOLD_AT_ONCE).map(alert).collect();
            }
            EventKind::ResultsSet { results, .. } if self.tournament.rescored => results.keys().collect(),
            EventKind::MatchesSet { matches, .. } if self.tournament.rescored => {
                matches.iter().map(|game| &game.id).collect()
            }
            _ => return Vec::new(),
        };
        let draw = &self.tournament.draw.0;
        let unfinished: HashSet<_> =
            draw.values().filter(|game| game.result.is_none()).map(|game| &game.round).collect();
        let rounds = ids.into_iter().filter_map(|id| Some(&draw.get(id)?.round));
        let finished: IndexSet<_> = rounds.filter(|round| !unfinished.contains(round)).collect();
        let latest = finished.iter().skip(finished.len().saturating_sub(ROUNDS_TOLD_AT_ONCE));
        let prefix = if self.tournament.corrected { CORRECTED } else { "" };
        latest.map(|round| Alert::new(AlertKind::Result, format!("{prefix}{round}"), Timing::AtOnce)).collect()
    }

    pub(in crate::predictor) fn alert_message(&self, alert: &Sending) -> Option<String> {
        let topic = alert.topic.strip_prefix(CORRECTED).unwrap_or(alert.topic);
        let round = if topic.is_empty() { "The round" } else { topic };
        match (alert.kind, alert.to) {
            (AlertKind::Attention, to) if self.roster.reaches_an_organiser(to) => self.chore_message(topic),
            (AlertKind::Closing, to) if topic == QUESTIONS => {
                let deadline = Some(*alert.during.end());
                let count = |member| self.unanswered(member).iter().filter(|at| **at == deadline).count();
                // To name those whose choice has been taken away would tell what they had chosen.
                let never_answered = |member| {
                    let answers = &self.tournament.sheet(member).answers;
                    self.tournament.bonus.open().any(|it| it.locks_at == deadline && !answers.contains_key(&it.id))
                };
                let who = match self.roster.recipient(to).map(count) {
                    _ if to == Recipient::Room => self.roster.yet_to_pick_sentence(never_answered)?,
                    None | Some(0) => return None,
                    Some(count) => format!("You have {count} to answer."),
                };
                Some(format!("The deadline for bonus questions is {}. {who}", alert.time_left()))
            }
            (AlertKind::Result, Recipient::Room) if let Some(id) = topic.strip_prefix(SETTLED) => {
                let question = self.tournament.bonus.get(id)?;
                let right =
                    some_of(question.right.clone()?.into_iter()).unwrap_or_else(|| "None of the choices".to_owned());
                Some(format!("“{}” {right}.{}", question.text, self.leaders_message()))
            }
            (AlertKind::Closing, to) => {
                let unpicked = self.unpicked_in(Some(alert.topic));
                let who = match self.roster.recipient(to).map(|member| unpicked(member).len()) {
                    _ if to == Recipient::Room => {
                        self.roster.yet_to_pick_sentence(|member| !unpicked(member).is_empty())?
                    }
                    None | Some(0) => return None,
                    Some(count) => format!("You have {count} to pick."),
                };
                Some(format!("{round} starts to lock {}. {who}", alert.time_left()))
            }
            (AlertKind::Result, Recipient::Room) => {
                let news = if topic == alert.topic { "is over" } else { "has been corrected" };
                Some(format!("{round} {news}.{}", self.table_message(topic)?))
            }
            _ => None,
        }
    }

    /// Who won the round, and who leads. None if it is no longer finished.
    fn table_message(&self, round: &str) -> Option<String> {
        let mut matches = self.tournament.draw.0.values().filter(|game| game.round == round).peekable();
        let is_finished = matches.peek().is_some() && matches.all(|game| game.result.is_some());
        let won = self.tournament.standings().won.get(round).and_then(|(best, winners)| {
            Some(format!(" {} won it with {best}.", some_of(winners.iter().map(|it| self.roster.label(*it)))?))
        });
        is_finished.then(|| won.unwrap_or_default() + &self.leaders_message())
    }

    fn leaders_message(&self) -> String {
        let leaders = self.table().season.rows.iter().take(LEADERS_TOLD);
        let leaders = leaders.map(|(member, (total, _))| format!("{} on {total}", self.roster.label(*member)));
        let top = some_of(leaders).map(|leaders| format!(" Top of the table: {leaders}."));
        let winners = some_of(self.winners().into_iter().map(|member| self.roster.label(member)));
        top.into_iter().chain(winners.map(|winners| format!(" The pool has ended, and {winners} won it."))).collect()
    }
}
