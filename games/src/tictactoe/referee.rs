//! Judges each action, and plays the computer's turns.

use std::time::Duration;

use parlour_protocol::{
    Player, Refusal, Timestamp,
    tictactoe::{Cell, Ending, Mark, Reason, code},
};

use super::{
    Duel, Event, computer,
    round::Round,
    seat::{Identity, Person, Seat},
};
use crate::Context;

/// The pause between the moves of two computers, so that people can follow them.
const COMPUTER_PACE: Duration = Duration::from_millis(500);

/// Long enough for a client to reconnect, which it tries at least every five seconds.
const LEAST_AFTER_OUTAGE: Duration = Duration::from_secs(6);
/// Short enough that a game by post still ends on a server that restarts every night.
const MOST_AFTER_OUTAGE: Duration = Duration::from_hours(12);

type Judged = Result<Vec<Event>, Refusal>;

fn loss(loser: Mark, reason: Reason) -> Ending {
    Ending { winner: Some(loser.other()), line: None, reason }
}

impl Duel {
    pub(super) fn join(&self, person: Person, cx: &Context) -> Judged {
        let free = Mark::BOTH.into_iter().find(|&mark| self.seats[mark] == Seat::Free);
        if let Some(seated) = self.seated(person.id) {
            // Only while they wait, so that a name is no way to write to a stranger.
            let gives_a_name = free.is_some() && seated.is_guest() && matches!(person.identity, Identity::Named(_));
            return Ok(Vec::from_iter((gives_a_name && *seated != person).then_some(Event::Renamed(person))));
        }
        let Some(mark) = free else {
            return Err(Refusal::new(code::SEAT_TAKEN, "Both seats are taken, but you can watch."));
        };
        let all_seated = self.seats[mark.other()] != Seat::Free;
        let due = self.clock(&self.round, cx.now).filter(|_| all_seated);
        Ok(vec![Event::Joined { mark, person, due }])
    }

    pub(super) fn take(&self, by: &Player, cell: Cell, round: Option<u32>, cx: &mut Context) -> Judged {
        self.admit(self.marks(by.id).next().is_some(), round)?;
        let Some(mark) = self.round.turn() else {
            return Err(Refusal::new(code::GAME_OVER, "This round is over. Start a new one."));
        };
        if self.seats[mark].player() != Some(by.id) {
            return Err(Refusal::new(code::NOT_YOUR_TURN, format!("It is {}'s turn.", self.name(mark))));
        }
        if self.round.board[cell.index()].is_some() {
            return Err(Refusal::new(code::CELL_TAKEN, "That square is taken. Choose an empty one."));
        }
        let (moved, next) = self.play(&self.round, mark, cell, cx.now);
        Ok([moved].into_iter().chain(self.computer_answer(&next, cx)).collect())
    }

    pub(super) fn begin_round(&self, by: &Player, round: Option<u32>, cx: &mut Context) -> Judged {
        self.admit(self.marks(by.id).next().is_some() || self.host == Some(by.id), round)?;
        let contested = self.on_two_screens() && self.round.result.is_none();
        let quitter = self.marks(by.id).next().filter(|&mark| contested && self.can_lose_by_leaving(mark));
        let forfeit =
            quitter.map(|mark| Event::Ended { round: self.round.number, result: loss(mark, Reason::Forfeit) });
        let next = Round::new(self.round.number.wrapping_add(1));
        let began = Event::Began { round: next.number, due: self.due_in(&next, cx.now) };
        Ok(forfeit.into_iter().chain([began]).chain(self.computer_answer(&next, cx)).collect())
    }

    fn admit(&self, seated: bool, round: Option<u32>) -> Result<(), Refusal> {
        if !seated {
            return Err(Refusal::new(code::NOT_SEATED, "You are watching this game, not playing in it."));
        }
        match round.filter(|&round| round != self.round.number) {
            Some(round) => {
                let message = format!("That was meant for round {round}, and this is round {}.", self.round.number);
                Err(Refusal::new(code::STALE, message))
            }
            None => Ok(()),
        }
    }

    /// Nobody scores off a player who may never have seen the round, and nobody need stay for a deleted account.
    fn can_lose_by_leaving(&self, mark: Mark) -> bool {
        self.round.both_took_part() && !self.seats[mark.other()].is_deleted()
    }

    /// Ends the round on time.
    pub(super) fn time_out(&self) -> Option<Event> {
        let late = self.round.turn()?;
        let (round, result) = (self.round.number, loss(late, Reason::Timeout));
        Some(if self.can_lose_by_leaving(late) {
            Event::Ended { round, result }
        } else {
            Event::Lapsed { round, result }
        })
    }

    /// Starts the clock again from the end of an outage, unless it has longer than that to run.
    pub(super) fn extend_clock(&self, outage_ended_at: Timestamp) -> Option<Event> {
        let allowance = Duration::from_secs(self.config.move_seconds?.into());
        let due = outage_ended_at + allowance.clamp(LEAST_AFTER_OUTAGE, MOST_AFTER_OUTAGE);
        (due > self.move_by()?).then_some(Event::Extended { due })
    }

    /// The computer's move, if it is a computer's turn.
    pub(super) fn computer_move(&self, round: &Round, cx: &mut Context) -> Option<Event> {
        let mark = round.turn()?;
        let cell = computer::choose(self.seats[mark].level()?, round, mark, cx.rng)?;
        Some(self.play(round, mark, cell, cx.now).0)
    }

    /// A person never waits for the computer.
    pub(super) fn computer_answer(&self, round: &Round, cx: &mut Context) -> Option<Event> {
        if self.between_computers() { None } else { self.computer_move(round, cx) }
    }

    fn play(&self, round: &Round, mark: Mark, cell: Cell, now: Timestamp) -> (Event, Round) {
        let next = round.after(mark, cell);
        (Event::Moved { round: next.number, mark, cell, result: next.result, due: self.due_in(&next, now) }, next)
    }

    /// When the room must wake if `round` is left as it stands.
    pub(super) fn due_in(&self, round: &Round, now: Timestamp) -> Option<Timestamp> {
        if self.between_computers() {
            return round.turn().map(|_| now + COMPUTER_PACE);
        }
        self.clock(round, now).filter(|_| self.seats.x != Seat::Free && self.seats.o != Seat::Free)
    }

    fn clock(&self, round: &Round, now: Timestamp) -> Option<Timestamp> {
        let seconds = self.config.move_seconds?;
        round.turn().map(|_| now + Duration::from_secs(seconds.into()))
    }
}
