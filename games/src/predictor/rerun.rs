//! Running a pool again.

use parlour_protocol::{
    PlayerId, RoomId,
    predictor::latest::{Config, Question, QuestionChange, TeamChange},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Event, EventKind, Pool, merge::Learned};
use crate::{Context, Rerun, membership::Carryover};

#[derive(Serialize, Deserialize)]
struct Inheritance {
    people: Carryover,
    teams: Vec<TeamChange>,
    learned: Learned,
}

impl Pool {
    pub(super) fn carry_over(&self, room: RoomId, by: PlayerId) -> Option<Rerun> {
        let people = self.roster.carryover(by, (room, &self.title), self.winners().into_iter())?;
        let teams = self.teams.iter().filter(|(member, _)| people.has(**member));
        let teams = teams.map(|(member, team)| TeamChange::new(*member, Some(team.clone()))).collect();
        let players = people.players();
        Rerun::new(self.config(), Inheritance { people, teams, learned: self.learned.clone() }, players)
    }

    pub(super) fn inherit(&self, inheritance: &Value, cx: &mut Context) -> Option<Vec<Event>> {
        let Inheritance { people, teams, learned } = Inheritance::deserialize(inheritance).ok()?;
        let teams = (!teams.is_empty()).then(|| Event(EventKind::TeamsSet { teams, by: people.by.clone() }));
        let people = Event::membership(self.roster.inherit(people, cx)?);
        Some([people, Event(EventKind::Learned(learned))].into_iter().chain(teams).collect())
    }

    fn config(&self) -> Config {
        let (tournament, terms) = (&self.tournament, self.terms.clone());
        let (sport, best_of) = tournament.sport.described();
        let mut config = Config::new(sport);
        (config.title, config.intro) = (Some(self.title.clone()), Some(self.intro.clone()));
        (config.best_of, config.predict, config.zone) = (best_of, Some(tournament.predict), self.zone.clone());
        (config.members, config.max_members) = (Some(self.roster.admission()), Some(self.roster.max_members()));
        (config.away_goals, config.group_order) = (Some(tournament.ties.away_goals), Some(tournament.ties.group_order));
        config.scoring = Some(tournament.scoring.clone());
        config.matches = tournament.draw.0.values().cloned().map(Into::into).collect();
        // The answer to a settled question is known, so it cannot be asked again.
        config.questions =
            Some(tournament.bonus.questions().filter(|it| it.right.is_none()).map(asked_again).collect());
        (config.jokers, config.tie_breaks) = (Some(terms.jokers), Some(terms.tie_breaks));
        (config.more_to_come, config.stake, config.currency) = (terms.more_to_come, Some(terms.stake), terms.currency);
        (config.prizes, config.last_place) = (Some(terms.prizes), Some(terms.last_place));
        config
    }
}

fn asked_again(question: &Question) -> QuestionChange {
    let (Question { id, text, choices, points, locks_at, .. }, mut change) =
        (question.clone(), QuestionChange::default());
    (change.id, change.text, change.choices) = (id, Some(text), Some(choices));
    (change.points, change.locks_at) = (Some(points), Some(locks_at));
    change
}
