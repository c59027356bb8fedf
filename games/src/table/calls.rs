//! Calls the rules, checks what they give, and makes events of it.

use std::sync::Arc;

use parlour_protocol::{
    Refusal, Timestamp,
    table::{Reason, RoundResult, STATE_BYTES, YOU_BYTES},
};
use serde_json::value::RawValue;

use super::{
    Chair, EventKind, Round, TableFrom,
    engine::{Call, Failure, Finish, Rulebook, Scene, Source, Step, Stop},
    ranking::{places, result_of},
    round::{Cause, Change},
    splice::Splice,
};
use crate::{Context, input::is_valid_time};

const ALL_YOUS_BYTES: usize = 1 << 20;

pub(super) fn rules_not_loaded() -> Refusal {
    Refusal::unavailable("The game's rules are being loaded. Please try again.")
}

pub(super) fn scene<'a>(
    state: &'a str,
    seat: Option<u32>,
    (seats, round): (u32, u32),
    cx: &'a mut Context,
) -> Scene<'a> {
    Scene { room: cx.room, state, seat, seats, round, now: cx.now, rng: cx.rng, logs: Vec::new() }
}

/// Calls one version of the rules for one round. The round and the seats need not be the table's own: an action that
/// changes them first, such as joining, passes them as they will be once its events are applied.
pub(super) struct Caller<'a> {
    pub book: Arc<dyn Rulebook>,
    pub round: &'a Round,
    pub chairs: &'a [Chair],
}

impl<S: Source> TableFrom<S> {
    /// The rules of the round in play, or else the newest.
    pub(super) fn rulebook(&self) -> Result<Arc<dyn Rulebook>, Refusal> {
        self.source.rulebook(self.in_play().map(|round| round.version.as_str())).ok_or_else(rules_not_loaded)
    }

    pub(super) fn caller<'a>(&'a self, round: &'a Round) -> Result<Caller<'a>, Refusal> {
        Ok(Caller { book: self.rulebook()?, round, chairs: &self.chairs })
    }
}

impl Caller<'_> {
    /// Makes a call, and gives its events: none if it changes nothing.
    pub fn call(&self, call: Call, seat: Option<u32>, cx: &mut Context) -> Result<Vec<EventKind>, Stop> {
        self.events(self.run(call, &self.round.state, seat, cx)?, call, seat, cx)
    }

    pub fn run(&self, call: Call, state: &str, seat: Option<u32>, cx: &mut Context) -> Result<Step, Stop> {
        self.book.run(call, &mut scene(state, seat, (self.chairs.len() as u32, self.round.number), cx))
    }

    pub fn events(&self, step: Step, call: Call, seat: Option<u32>, cx: &Context) -> Result<Vec<EventKind>, Stop> {
        let mistake = |cause: String| {
            self.book.complain(cx.room, &cause);
            Stop::Failed(Failure::new(cause))
        };
        check(&step, self.chairs.len()).map_err(mistake)?;
        let cause = match (call, seat) {
            (Call::Action { is_hosts: false, .. }, Some(seat)) => Cause::Move(seat),
            (Call::Timeout, Some(seat)) => Cause::Timeout(seat),
            _ => Cause::Other,
        };
        let is_idle = matches!(call, Call::Action { .. }) && step.state == self.round.state;
        match step.finish.clone() {
            None if is_idle => Ok(Vec::new()),
            None => Ok(vec![self.change(step, cause, cx.now)]),
            Some(finish) => {
                let over = Step { turn: Some(Vec::new()), due: None, ..step };
                let result = result_of(finish, self.chairs.len());
                Ok([self.change(over, cause, cx.now)].into_iter().chain(self.finish(result)).collect())
            }
        }
    }

    fn change(&self, step: Step, cause: Cause, at: Timestamp) -> EventKind {
        let (round, is_free_for_all) = (self.round, step.turn.is_none());
        let mut turn = step.turn.unwrap_or_else(|| (0..self.chairs.len() as u32).collect());
        turn.retain(|seat| !self.chairs[*seat as usize].seat.left);
        turn.sort_unstable();
        turn.dedup();
        let looks_the_same =
            round.steps > 0 && step.view.get() == round.view.get() && round.turn.iter().map(|it| &it.seat).eq(&turn);
        let is_new = |(seat, you): &(u32, Box<RawValue>)| {
            round.yous.get(*seat as usize).map_or("null", |it| it.get()) != you.get()
        };
        let (state, yous) = (Splice::between(&round.state, &step.state), (0..).zip(step.yous).filter(is_new).collect());
        let view = (!looks_the_same).then_some(step.view);
        EventKind::Changed(Change { at, cause, state, view, yous, turn, is_free_for_all, due: step.due })
    }

    /// Ends the round, and then removes the seats whose players stood up or were kicked during it.
    pub fn finish(&self, result: RoundResult) -> Vec<EventKind> {
        let vacated = self.chairs.iter().enumerate().rev().filter(|(_, chair)| chair.is_vacated);
        [EventKind::Finished(result)]
            .into_iter()
            .chain(vacated.map(|(seat, _)| EventKind::Stood { seat: seat as u32 }))
            .collect()
    }

    /// Ends the round with these seats last, beside any that had left it before.
    pub fn forfeit(&self, losers: &[u32], reason: Reason) -> Vec<EventKind> {
        let stays: Vec<_> =
            (0..).zip(self.chairs).map(|(seat, chair)| !chair.seat.left && !losers.contains(&seat)).collect();
        let mut result = RoundResult::default();
        (result.places, result.reason) = (places(&stays), reason);
        self.finish(result)
    }

    /// Tells the author that the rules refused a call which no player made, such as a timeout.
    pub fn report(&self, what: &str, stop: &Stop, cx: &Context) {
        if let Stop::Refused(refusal) = stop {
            self.book.complain(cx.room, &format!("{what} was refused with `{}`: {}", refusal.code, refusal.message));
        }
    }
}

fn check(step: &Step, seats: usize) -> Result<(), String> {
    let has_stranger = |list: &Option<Vec<u32>>| list.iter().flatten().any(|seat| *seat as usize >= seats);
    let yous = || step.yous.iter().map(|you| you.get().len());
    let finish = step.finish.as_ref();
    Err(if step.state.len() > STATE_BYTES || step.view.get().len() > STATE_BYTES {
        "The state and the view may each take 256 KiB.".into()
    } else if yous().any(|bytes| bytes > YOU_BYTES) || yous().sum::<usize>() > ALL_YOUS_BYTES {
        "One `you` may take 32 KiB, and all of them 1 MiB.".into()
    } else if has_stranger(&step.turn) {
        format!("`turn` must give seats from 0 to {}.", seats - 1)
    } else if step.due.is_some_and(|due| !is_valid_time(due)) {
        "`due` must give a time in milliseconds since 1970, or null.".into()
    } else if finish.is_some_and(|finish| has_stranger(&finish.winners)) {
        format!("The `winners` in `finish` must be seats from 0 to {}.", seats - 1)
    } else if finish.and_then(|finish| finish.scores.as_ref()).is_some_and(|scores| scores.len() != seats) {
        format!("The `scores` in `finish` must have one for each of the {seats} seats.")
    } else if finish.is_some_and(|finish| *finish == Finish::default()) {
        "`finish` needs `winners` or `scores`.".into()
    } else {
        return Ok(());
    })
}
