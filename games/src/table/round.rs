//! One round: the rules' state, what is shown of it, and its clocks.

use std::{collections::BTreeSet, time::Duration};

use parlour_protocol::{
    Timestamp,
    table::{RoundResult, Seat},
};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Chair, EventKind, splice::Splice};

/// A bot's pause, which lets people see the move before its own.
const BOTS_THINK: Duration = Duration::from_millis(600);
const BETWEEN_BOTS: Duration = Duration::from_millis(40);
/// After an outage, the longest that a time set by the rules waits for people to come back.
const GRACE: Duration = Duration::from_secs(10);

#[derive(Default, Serialize, Deserialize)]
pub struct Round {
    pub number: u32,
    pub version: String,
    pub move_seconds: Option<u32>,
    pub is_joinable: bool,
    /// The rules' state, as JSON.
    pub state: String,
    pub view: Box<RawValue>,
    /// What each seat sees besides the view. Empty if the rules have no `you`.
    pub yous: Vec<Box<RawValue>>,
    /// The seats that may act, in order.
    pub turn: Vec<Turn>,
    /// Every seat may act, so none is being waited for.
    pub is_free_for_all: bool,
    /// When the rules asked to be woken.
    pub due: Option<Timestamp>,
    /// After an outage, they are not woken before this.
    pub held_until: Option<Timestamp>,
    /// How many calls have changed the round.
    pub steps: u64,
    pub stepped_at: Option<Timestamp>,
    pub last_mover: Option<u32>,
    /// The seats that have moved, which are the only ones to be rated.
    pub movers: BTreeSet<u32>,
    /// The seats that have left, earliest first.
    pub leavers: Vec<u32>,
    /// How many clocks have run out since a person last moved.
    pub timeouts: u32,
    /// When a bot next moves. None while no bot has anything to do.
    pub bots_at: Option<Timestamp>,
    /// How many times in a row a bot's move has failed.
    pub bot_failures: u32,
    pub result: Option<RoundResult>,
    /// The seats as they were when the round ended, kept once anyone has sat or stood since.
    pub played: Option<Vec<Seat>>,
}

/// A seat that may act.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Turn {
    pub seat: u32,
    /// The step at which its turn came.
    pub since: u64,
    pub by: Option<Timestamp>,
}

/// What one call to the rules changed.
#[derive(Clone, Serialize, Deserialize)]
pub struct Change {
    pub at: Timestamp,
    pub cause: Cause,
    pub state: Splice,
    /// The new view, unless both it and the turn are as they were.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "given")]
    pub view: Option<Box<RawValue>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub yous: Vec<(u32, Box<RawValue>)>,
    pub turn: Vec<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_free_for_all: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub due: Option<Timestamp>,
}

/// Reads a view of `null` as a view, and not as a missing field.
fn given<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<Box<RawValue>>, D::Error> {
    Deserialize::deserialize(deserializer).map(Some)
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Move(u32),
    Timeout(u32),
    Other,
}

impl Round {
    pub fn turn_of(&self, seat: u32) -> Option<&Turn> {
        self.turn.binary_search_by_key(&seat, |turn| turn.seat).ok().map(|place| &self.turn[place])
    }

    pub fn move_by(&self) -> Option<Timestamp> {
        self.turn.iter().filter_map(|turn| turn.by).min()
    }

    pub fn wakes_at(&self) -> Option<Timestamp> {
        self.due.map(|due| due.max(self.held_until.unwrap_or(due)))
    }

    fn clock_from(&self, start: Timestamp) -> Option<Timestamp> {
        self.move_seconds.map(|seconds| start + Duration::from_secs(seconds.into()))
    }

    pub fn step(&mut self, change: &Change, chairs: &[Chair]) {
        change.state.apply(&mut self.state);
        change.view.iter().for_each(|view| self.view.clone_from(view));
        for (seat, you) in &change.yous {
            self.yous.resize_with(self.yous.len().max(*seat as usize + 1), Box::default);
            self.yous[*seat as usize].clone_from(you);
        }
        (self.steps, self.stepped_at) = (self.steps + 1, Some(change.at));
        (self.due, self.is_free_for_all) = (change.due, change.is_free_for_all);

        let is_bot = |seat: u32| chairs[seat as usize].seat.bot;
        let mover = if let Cause::Move(seat) | Cause::Timeout(seat) = change.cause { Some(seat) } else { None };
        let turn = |&seat: &u32| match self.turn_of(seat) {
            Some(waiting) if Some(seat) != mover => *waiting,
            _ => Turn { seat, since: self.steps, by: self.clock_from(change.at).filter(|_| !is_bot(seat)) },
        };
        self.turn = change.turn.iter().map(turn).collect();
        self.last_mover = mover.or(self.last_mover);
        if let Cause::Move(seat) = change.cause {
            self.movers.insert(seat);
        }
        match change.cause {
            Cause::Timeout(_) => self.timeouts += 1,
            Cause::Move(seat) if is_bot(seat) => self.bot_failures = 0,
            Cause::Move(_) => self.timeouts = 0,
            Cause::Other => {}
        }

        // Bots that may all act at once share the pause, and a person's move does not make them wait again.
        let bots = self.turn.iter().filter(|turn| is_bot(turn.seat)).count() as u32;
        let pending = self.bots_at.filter(|_| !mover.is_some_and(is_bot));
        self.bots_at = (bots > 0).then(|| pending.unwrap_or(change.at + (BOTS_THINK / bots).max(BETWEEN_BOTS)));
    }

    /// What an outage that ended at `until` does to the clocks, if anything.
    pub fn extension(&self, until: Timestamp) -> Option<EventKind> {
        let move_by = self.clock_from(until).filter(|fresh| self.move_by().is_some_and(|by| by < *fresh));
        let given = self.due.zip(self.stepped_at).map(|(due, stepped_at)| due.since(stepped_at));
        let held_until = given.map(|given| until + given.min(GRACE)).filter(|held| Some(*held) > self.wakes_at());
        (move_by.is_some() || held_until.is_some()).then_some(EventKind::Extended { move_by, held_until })
    }
}
