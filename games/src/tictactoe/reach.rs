//! Tells a player that it is their move, and the room's channels how a round ended.

use parlour_protocol::{PlayerId, reach::AlertKind, tictactoe::Mark};

use super::{Duel, Event, Seat};
use crate::{Alert, Recipient, Sending, Timing};

impl Duel {
    /// Whom the room is waiting for. Nobody waits on one screen, or while a seat is free.
    pub(super) fn awaited(&self) -> Option<PlayerId> {
        let mark = self.round.turn()?;
        self.seats[mark].player().filter(|_| self.seats[mark.other()] != Seat::Free && !self.on_one_screen())
    }

    /// Tells this turn from every other in the room.
    fn turn_topic(&self) -> String {
        (u64::from(self.round.number) * 10 + self.round.moves_made() as u64).to_string()
    }

    pub(super) fn alert_of(&self, event: &Event) -> Option<Alert> {
        // The room may be several rounds on by the time that this is sent, so the topic says who won.
        if let Some(ending) = event.ending() {
            let winner = ending.winner.map_or("", |mark| if mark == Mark::X { "x" } else { "o" });
            return Some(Alert::new(AlertKind::Result, format!("{} {winner}", self.round.number), Timing::AtOnce));
        }
        let passes_the_turn = matches!(event, Event::Joined { .. } | Event::Moved { .. } | Event::Began { .. });
        let player = self.awaited().filter(|_| passes_the_turn && self.on_two_screens())?;
        Some(Alert::new(AlertKind::YourTurn, self.turn_topic(), Timing::WhenAway(player)))
    }

    pub(super) fn alert_message(&self, alert: &Sending) -> Option<String> {
        match (alert.kind, alert.to) {
            (AlertKind::YourTurn, Recipient::Player(player)) => (self.awaited() == Some(player)
                && alert.topic == self.turn_topic())
            .then(|| "It is your turn.".to_owned()),
            (AlertKind::Result, Recipient::Room) => Some(match alert.topic.split_once(' ')? {
                (round, "x") => format!("{} won round {round}.", self.name(Mark::X)),
                (round, "o") => format!("{} won round {round}.", self.name(Mark::O)),
                (round, _) => format!("Round {round} was a draw."),
            }),
            _ => None,
        }
    }
}
