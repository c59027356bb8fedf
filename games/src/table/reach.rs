//! What a table tells people who are not looking at it, and what it adds to their records.

use parlour_protocol::{PlayerId, reach::AlertKind, table::RoundResult};

use super::{
    EventKind, TableFrom,
    engine::Source,
    round::{Round, Turn},
};
use crate::{Alert, Recipient, Role, Score, Sending, Timing, words::some_of};

/// Tells the turn that came at `step` from every other at the table, so that an alert for it can be seen to be stale.
fn turn_topic(round: &Round, step: u64) -> String {
    format!("{} {step}", round.number)
}

fn is_draw(result: &RoundResult) -> bool {
    result.places.iter().all(|place| *place == 1)
}

impl<S: Source> TableFrom<S> {
    pub(super) fn role_of(&self, player: PlayerId) -> Role {
        let name = self.seat_of(player).map(|seat| self.chairs[seat as usize].seat.name.clone());
        match name {
            _ if self.host.player == Some(player) => Role::Organiser(name.unwrap_or_else(|| "The host".to_owned())),
            Some(name) => Role::Player(name),
            None => Role::Spectator,
        }
    }

    pub(super) fn awaited(&self, player: PlayerId) -> Option<&Turn> {
        self.in_play().filter(|round| !round.is_free_for_all)?.turn_of(self.seat_of(player)?)
    }

    pub(super) fn alerts_of(&self, event: &EventKind) -> Vec<Alert> {
        let Some(round) = &self.round else { return Vec::new() };
        match event {
            EventKind::Finished(_) => vec![Alert::new(AlertKind::Result, round.number.to_string(), Timing::AtOnce)],
            EventKind::Changed(_) if !round.is_free_for_all => {
                let new = round.turn.iter().filter(|turn| turn.since == round.steps);
                let players = new.filter_map(|turn| self.chairs[turn.seat as usize].seat.player);
                let topic = || turn_topic(round, round.steps);
                players.map(|player| Alert::new(AlertKind::YourTurn, topic(), Timing::WhenAway(player))).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn alert_message(&self, alert: &Sending) -> Option<String> {
        let round = self.round.as_ref()?;
        match (alert.kind, alert.to) {
            (AlertKind::YourTurn, Recipient::Player(player)) => {
                (alert.topic == turn_topic(round, self.awaited(player)?.since)).then(|| "It is your turn.".into())
            }
            (AlertKind::Result, Recipient::Room) => {
                let number = alert.topic;
                let Some(result) = round.result.as_ref().filter(|_| round.number.to_string() == number) else {
                    return Some(format!("Round {number} is over, and another has begun."));
                };
                if is_draw(result) {
                    return Some(format!(
                        "Round {number} {}.",
                        if result.places.len() > 1 { "was a draw" } else { "is over" }
                    ));
                }
                let seats =
                    round.played.clone().unwrap_or_else(|| self.chairs.iter().map(|it| it.seat.clone()).collect());
                let winners = seats.into_iter().zip(&result.places).filter(|(_, place)| **place == 1);
                Some(format!("{} won round {number}.", some_of(winners.map(|(seat, _)| seat.name))?))
            }
            _ => None,
        }
    }

    /// Nobody gets a record out of playing alone.
    pub(super) fn tallies(&self, event: &EventKind) -> Vec<Score> {
        let EventKind::Finished(result) = event else { return Vec::new() };
        let is_draw = is_draw(result);
        let record = |(player, place): (Option<PlayerId>, &u32)| {
            let tally = if is_draw {
                "drawn"
            } else if *place == 1 {
                "won"
            } else {
                "lost"
            };
            Some(Score::Tally(player.filter(|player| self.chairs.len() > 1 && !self.has_forgotten(*player))?, tally))
        };
        self.chairs.iter().map(|chair| chair.seat.player).zip(&result.places).filter_map(record).collect()
    }
}
