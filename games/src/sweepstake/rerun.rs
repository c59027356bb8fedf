//! Running a sweepstake again.

use indexmap::IndexSet;
use parlour_protocol::{
    PlayerId, RoomId,
    sweepstake::{
        NewRunner,
        latest::{Config, Tickets},
    },
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Event, Sweep, prizes};
use crate::{Context, Rerun, membership::Carryover};

#[derive(Serialize, Deserialize)]
struct Inheritance {
    people: Carryover,
    tickets: Vec<Tickets>,
}

impl Sweep {
    pub(super) fn carry_over(&self, room: RoomId, by: PlayerId) -> Option<Rerun> {
        let winners = IndexSet::<_>::from_iter(prizes::winners(self).map(|pick| pick.member));
        let people = self.roster.carryover(by, (room, &self.details.title), winners.into_iter())?;
        let tickets = self.tickets.iter().filter(|(member, _)| people.has(**member));
        let tickets = tickets.map(|(member, tickets)| Tickets::new(*member, Some(*tickets))).collect();
        let players = people.players();
        Rerun::new(self.config(), Inheritance { people, tickets }, players)
    }

    pub(super) fn inherit(&self, inheritance: &Value, cx: &mut Context) -> Option<Vec<Event>> {
        let Inheritance { people, tickets } = Inheritance::deserialize(inheritance).ok()?;
        let by = people.by.clone();
        let people = Event::Membership(self.roster.inherit(people, cx)?);
        let tickets = (!tickets.is_empty()).then(|| self.tickets_event(tickets, by, cx.now));
        Some([people].into_iter().chain(tickets).collect())
    }

    fn config(&self) -> Config {
        let (details, terms, mut config) = (self.details.clone(), self.details.terms.clone(), Config::default());
        let running = self.field.runners().filter(|(_, runner)| !runner.withdrawn).map(|(_, it)| it.listing.clone());
        config.runners = running.map(|it| NewRunner::new(it.name, it.odds, it.info)).collect();
        // Only a close that the organiser chose is kept. Otherwise the new room closes an hour before its own start.
        config.closes_at = Some(details.closes_at).filter(|_| self.is_open() && !details.closes_as_usual());
        (config.title, config.intro) = (details.title, Some(details.intro));
        (config.starts_at, config.zone, config.of) = (details.starts_at, details.zone, Some(details.of));
        (config.members, config.max_members) = (Some(self.roster.admission()), Some(self.roster.max_members()));
        (config.picks_per_member, config.pots) = (Some(details.picks_per_member), Some(details.pots));
        (config.copies, config.at_close, config.non_runner) =
            (Some(terms.copies), Some(terms.at_close), Some(terms.non_runner));
        (config.stake, config.currency) = (Some(terms.stake), terms.currency);
        (config.prizes, config.last_place, config.side_prizes) =
            (Some(terms.prizes), Some(terms.last_place), Some(details.side_prizes));
        config
    }
}
