//! Moves a table's bots, one at a time.

use std::time::Duration;

use parlour_protocol::table::Reason;

use super::{
    EventKind, TableFrom,
    calls::{Caller, scene},
    engine::{Source, Stop},
};
use crate::Context;

const AFTER_A_FAILURE: Duration = Duration::from_secs(1);
const MOST_FAILURES: u32 = 3;

impl<S: Source> TableFrom<S> {
    pub(super) fn move_a_bot(&self, cx: &mut Context) -> Option<Vec<EventKind>> {
        let round = self.in_play().filter(|round| round.bots_at.is_some_and(|at| at <= cx.now))?;
        let caller = self.caller(round).ok()?;
        let mut bots: Vec<_> =
            round.turn.iter().map(|turn| turn.seat).filter(|it| self.chairs[*it as usize].seat.bot).collect();
        // Start after the seat that moved last, so that every bot gets a go where all may act.
        bots.sort_by_key(|seat| Some(*seat) <= round.last_mover);
        for seat in bots {
            match caller.bot_move(seat, cx) {
                Ok(events) if events.is_empty() => {}
                Ok(events) => return Some(events),
                Err(stop) => {
                    caller.report("The bot's action", &stop, cx);
                    if round.bot_failures + 1 < MOST_FAILURES {
                        return Some(vec![EventKind::BotsWait { until: Some(cx.now + AFTER_A_FAILURE), failed: true }]);
                    }
                    let rest = EventKind::BotsWait { until: None, failed: false };
                    return Some(
                        [rest].into_iter().chain(self.leave(round, seat, false, Reason::Resigned, cx).ok()?).collect(),
                    );
                }
            }
        }
        Some(vec![EventKind::BotsWait { until: None, failed: false }])
    }
}

impl Caller<'_> {
    fn bot_move(&self, seat: u32, cx: &mut Context) -> Result<Vec<EventKind>, Stop> {
        let (round, seats) = (self.round, self.chairs.len() as u32);
        let you = round.yous.get(seat as usize).map(|you| &**you);
        let action = self.book.bot(&round.view, you, &mut scene("", Some(seat), (seats, round.number), cx))?;
        action.map_or(Ok(Vec::new()), |action| self.act(seat, &action, cx))
    }
}
