//! What a pool asks of its members, and tells them and its channels. Of an open match it tells only who has yet to pick.

mod alerts;

use std::collections::HashSet;

use indexmap::IndexMap;
use parlour_protocol::{PlayerId, Timestamp, membership::MemberId, predictor::latest::Match};

use super::{EventKind, Pool, bonus::Bonus};
use crate::{CalendarEntry, Closing, Prompt};

/// The topic of a reminder about bonus questions. Any other is a round's name, which cannot hold a line break.
const QUESTIONS: &str = "questions\n";

impl Pool {
    /// The open matches whose sides are known, with their places.
    fn pickable(&self) -> impl Iterator<Item = (usize, &Match)> {
        let pairings = &self.tournament.bracket.pairings;
        self.tournament.open().filter(|(place, _)| pairings[*place].home.is_some() && pairings[*place].away.is_some())
    }

    /// Gives the starts of the round's matches that a member has yet to pick. A default picks them all.
    fn unpicked_in(&self, round: Option<&str>) -> impl Fn(MemberId) -> Vec<Option<Timestamp>> {
        let open: Vec<_> = self.pickable().filter(|(_, game)| Some(game.round.as_str()) == round).collect();
        move |member| {
            let sheet = self.tournament.sheet(member);
            let unpicked =
                open.iter().filter(|(place, _)| sheet.default_now().is_none() && sheet.pick(*place).is_none());
            unpicked.map(|(_, game)| game.starts_at).collect()
        }
    }

    /// Members are prompted for the round that locks next.
    pub(super) fn prompts(&self) -> impl Fn(PlayerId) -> Option<Prompt> {
        let next = self.pickable().min_by_key(|(_, game)| (game.starts_at.is_none(), game.starts_at));
        let unpicked = self.unpicked_in(next.map(|(_, game)| game.round.as_str()));
        let chore = self.chores().first().map(|chore| Prompt::new(chore.prompt(), None));
        let own = move |member| {
            let (starts, questions) = (unpicked(member), self.unanswered(member));
            let text = match (starts.len(), questions.len()) {
                (0, 0) => return None,
                (picks, 0) => format!("{picks} to pick"),
                (0, answers) => format!("{answers} to answer"),
                (picks, answers) => format!("{picks} to pick, {answers} to answer"),
            };
            Some(Prompt::new(text, starts.into_iter().chain(questions).flatten().min()))
        };
        move |player| {
            let chore = chore.clone().filter(|_| self.roster.is_organiser(player));
            chore.or_else(|| own(self.roster.member_of(player)?.id))
        }
    }

    /// Gives the times at which the questions lock that a member has yet to answer.
    fn unanswered(&self, member: MemberId) -> Vec<Option<Timestamp>> {
        let (sheet, open) = (self.tournament.sheet(member), self.tournament.bonus.open());
        open.filter(|question| Bonus::answer(question, sheet).is_none()).map(|question| question.locks_at).collect()
    }

    pub(super) fn reprompted(&self, event: &EventKind) -> Option<Vec<PlayerId>> {
        match event {
            EventKind::Noted { event, .. } => self.reprompted(event),
            EventKind::Predicted { member, .. }
            | EventKind::DefaultSet { member, .. }
            | EventKind::Answered { member, .. } => Some(self.roster.players_of(*member)),
            EventKind::Membership(event) => self.roster.players_affected_by(event),
            EventKind::Dismissed { .. }
            | EventKind::Learned(_)
            | EventKind::JokerSet { .. }
            | EventKind::Paid { .. } => Some(Vec::new()),
            _ => None,
        }
    }

    /// The first lock of each round that has had none, and the next of any question.
    pub(super) fn first_locks(&self) -> Vec<Closing> {
        let (mut firsts, mut begun) = (IndexMap::<&str, Timestamp>::new(), HashSet::new());
        for (place, game) in self.tournament.draw.0.values().enumerate() {
            if self.tournament.is_locked(place) {
                begun.insert(game.round.as_str());
            } else if let Some(start) = game.starts_at {
                firsts.entry(&game.round).and_modify(|first| *first = start.min(*first)).or_insert(start);
            }
        }
        firsts
            .into_iter()
            .filter(|(round, _)| !begun.contains(round))
            .chain(self.tournament.bonus.locks_at().map(|at| (QUESTIONS, at)))
            .map(|(topic, at)| Closing::new(topic, at))
            .collect()
    }

    pub(super) fn dates(&self) -> Vec<CalendarEntry> {
        let matches = self.tournament.draw.0.values().zip(&self.tournament.bracket.pairings);
        let entry = |(game, pairing): (&Match, &super::bracket::Pairing)| {
            let [home, away] = [(&pairing.home, &game.home_label), (&pairing.away, &game.away_label)]
                .map(|(name, label)| name.as_deref().or(label.as_deref()).unwrap_or("To be decided"));
            let round = if game.round.is_empty() { String::new() } else { format!(" ({})", game.round) };
            Some(CalendarEntry::new(format!("match {}", game.id), game.starts_at?, format!("{home} v {away}{round}")))
        };
        let questions = self.tournament.bonus.questions().filter_map(|it| {
            Some(CalendarEntry::new(
                format!("question {}", it.id),
                it.locks_at?,
                format!("Bonus question: {}", it.text),
            ))
        });
        matches.filter_map(entry).chain(questions).collect()
    }
}
