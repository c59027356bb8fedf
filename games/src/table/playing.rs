//! A round from its start to its end: moves, people coming and going, and time passing.

use std::time::Duration;

use parlour_protocol::{
    Player, Refusal,
    table::{Reason, code},
};
use serde_json::Value;

use super::{
    Chair, EventKind, Judged, PAIRED_MOVE_SECONDS, Round, TableFrom,
    calls::{Caller, rules_not_loaded},
    engine::{Call, Source, Stop},
    seating::round_in_play,
};
use crate::Context;

const BETWEEN_WAKES: Duration = Duration::from_millis(50);
/// A round is abandoned after this many timeouts in a row, or `TIMEOUTS_PER_SEAT` for each seat if that is more. Rules
/// that pass the turn on a timeout would otherwise keep an empty table going for ever.
const LEAST_TIMEOUTS: u32 = 10;
const TIMEOUTS_PER_SEAT: u32 = 3;

fn not_playing(why: &str) -> Refusal {
    Refusal::new(code::NOT_PLAYING, why)
}

impl<S: Source> TableFrom<S> {
    fn require_play(&self) -> Result<&Round, Refusal> {
        self.in_play().ok_or_else(|| not_playing("No round is being played."))
    }

    pub(super) fn start(&self, by: &Player, cx: &mut Context) -> Judged {
        if self.in_play().is_some() {
            return Err(round_in_play());
        }
        let plays = |chair: &&Chair| {
            self.round.is_none() || chair.seat.rematch || chair.seat.player.is_none_or(|it| it == by.id)
        };
        self.begin(self.chairs.iter().filter(plays).cloned().collect(), cx)
    }

    pub(super) fn rematch(&self, by: &Player, cx: &mut Context) -> Judged {
        let seat = self.require_seat(by)?;
        if self.round.as_ref().ok_or_else(|| not_playing("No round has been played yet."))?.result.is_none() {
            return Err(round_in_play());
        }
        let is_ready = |chair: &Chair| chair.seat.rematch || chair.seat.player.is_none_or(|it| it == by.id);
        if self.chairs.iter().all(is_ready) && self.chairs.len() as u32 >= self.rulebook()?.about().listed.min_seats {
            return self.begin(self.chairs.clone(), cx);
        }
        Ok(Vec::from_iter((!self.chairs[seat as usize].seat.rematch).then_some(EventKind::Ready { seat })))
    }

    /// Starts a round, under the newest rules.
    pub(super) fn begin(&self, mut chairs: Vec<Chair>, cx: &mut Context) -> Judged {
        let book = self.source.rulebook(None).ok_or_else(rules_not_loaded)?;
        let game = &book.about().listed;
        if (chairs.len() as u32) < game.min_seats {
            return Err(Refusal::new(
                code::TOO_FEW,
                format!("This game needs {} who are ready to play.", game.min_seats),
            ));
        }
        if chairs.len() as u32 > game.max_seats {
            return Err(Refusal::new(code::FULL, format!("This game now seats at most {}.", game.max_seats)));
        }
        chairs.iter_mut().for_each(Chair::reset);
        let seconds = self.move_seconds.or(game.move_seconds).or(self.is_quick.then_some(PAIRED_MOVE_SECONDS));
        let round = Round { number: self.round.as_ref().map_or(0, |round| round.number) + 1, ..Round::default() };
        let started = EventKind::Started {
            round: round.number,
            version: game.version.clone(),
            title: game.title.clone(),
            move_seconds: seconds.filter(|seconds| *seconds > 0),
            is_joinable: game.joinable,
            chairs: chairs.clone(),
        };
        let setup = Caller { book, round: &round, chairs: &chairs }
            .call(Call::Setup { options: &self.options }, None, cx)
            .map_err(Stop::refusal)?;
        Ok([started].into_iter().chain(setup).collect())
    }

    pub(super) fn play(&self, by: &Player, action: &Value, cx: &mut Context) -> Judged {
        let (book, name) = (self.rulebook()?, action.get("type").and_then(Value::as_str));
        let is_among = |names: &[String]| names.iter().any(|known| Some(known.as_str()) == name);
        let is_also_a_players = || book.about().actions.as_deref().is_some_and(is_among);
        if let Some(name) = name.filter(|_| is_among(&book.about().listed.host_actions))
            && (self.may_host(by.id) || !is_also_a_players())
        {
            let call = Call::Action { name, action, is_hosts: true };
            return self.as_host(by, || {
                self.caller(self.require_play()?)?.call(call, self.seat_of(by.id), cx).map_err(Stop::refusal)
            });
        }
        let (seat, round) = (self.require_seat(by)?, self.require_play()?);
        if self.chairs[seat as usize].seat.left {
            return Err(not_playing("You have left this round."));
        }
        if round.turn_of(seat).is_none() {
            return Err(Refusal::new(code::NOT_YOUR_TURN, "It is not your turn."));
        }
        Caller { book, round, chairs: &self.chairs }.act(seat, action, cx).map_err(Stop::refusal)
    }

    pub(super) fn join(&self, round: &Round, chair: Chair, cx: &mut Context) -> Judged {
        let chairs: Vec<_> = self.chairs.iter().cloned().chain([chair.clone()]).collect();
        let caller = Caller { chairs: &chairs, ..self.caller(round)? };
        let joined = caller.call(Call::Joined, Some(self.chairs.len() as u32), cx).map_err(Stop::refusal)?;
        Ok([EventKind::Sat(chair)].into_iter().chain(joined).collect())
    }

    pub(super) fn resign(&self, by: &Player, cx: &mut Context) -> Judged {
        let (seat, round) = (self.require_seat(by)?, self.require_play()?);
        if self.chairs[seat as usize].seat.left {
            return Ok(Vec::new());
        }
        self.leave(round, seat, false, Reason::Resigned, cx)
    }

    /// Takes a seat out of the round. If the rules refuse that or fail, the round ends, so they can keep nobody at a table.
    pub(super) fn leave(&self, round: &Round, seat: u32, for_good: bool, reason: Reason, cx: &mut Context) -> Judged {
        let left = EventKind::Left { seat, for_good };
        let mut chairs = self.chairs.clone();
        let chair = &mut chairs[seat as usize];
        chair.is_vacated = for_good;
        if std::mem::replace(&mut chair.seat.left, true) {
            return Ok(vec![left]);
        }
        let caller = Caller { chairs: &chairs, ..self.caller(round)? };
        let mut rest = caller.call(Call::Left, Some(seat), cx).unwrap_or_else(|stop| {
            caller.report("`left`", &stop, cx);
            caller.forfeit(&[seat], reason)
        });
        let has_ended = rest.iter().any(|event| matches!(event, EventKind::Finished(_)));
        let people = || chairs.iter().filter(|chair| !chair.seat.bot);
        let is_deserted =
            people().next().is_some() && people().all(|chair| chair.seat.left) && !chairs[seat as usize].seat.bot;
        if !has_ended && (is_deserted || chairs.iter().all(|chair| chair.seat.left)) {
            rest.extend(caller.forfeit(&[], Reason::Abandoned));
        }
        Ok([left].into_iter().chain(rest).collect())
    }

    /// Handles whichever is due first: a clock running out, or the time that the rules set.
    pub(super) fn handle_deadline(&self, cx: &mut Context) -> Option<Vec<EventKind>> {
        let (round, now) = (self.in_play()?, cx.now);
        let caller = self.caller(round).ok()?;
        let wakes_first = round.wakes_at().is_some_and(|due| round.move_by().is_none_or(|by| due <= by));
        if wakes_first {
            return Some(caller.wake(cx));
        }
        let late: Vec<_> =
            round.turn.iter().filter(|turn| turn.by.is_some_and(|by| by <= now)).map(|it| it.seat).collect();
        if round.timeouts >= LEAST_TIMEOUTS.max(TIMEOUTS_PER_SEAT * self.chairs.len() as u32) {
            let people: Vec<_> = (0..).zip(&self.chairs).filter(|(_, it)| !it.seat.bot).map(|(seat, _)| seat).collect();
            return Some(caller.forfeit(&people, Reason::Abandoned));
        }
        Some(caller.call(Call::Timeout, Some(*late.first()?), cx).unwrap_or_else(|stop| {
            caller.report("`timeout`", &stop, cx);
            caller.forfeit(&late, Reason::Timeout)
        }))
    }

    /// Under `parlour game dev`: keeps the round under the newest rules if they can show it, and otherwise starts another.
    pub(super) fn rewind(&self, state: Option<&str>, cx: &mut Context) -> Option<Vec<EventKind>> {
        let (round, book) = (self.round.as_ref().filter(|round| round.played.is_none())?, self.source.rulebook(None)?);
        let (version, reopened) = (book.about().listed.version.clone(), state.is_some());
        let mut chairs = self.chairs.clone();
        chairs.iter_mut().filter(|_| reopened).for_each(Chair::reset);
        let caller = Caller { book, round, chairs: &chairs };
        let shown = caller.run(Call::Reload, state.unwrap_or(&round.state), None, cx).and_then(|mut step| {
            if round.result.is_some() && !reopened {
                step.turn = Some(Vec::new());
            }
            caller.events(step, Call::Reload, None, cx)
        });
        match shown {
            Ok(shown) => Some([EventKind::Rewound { version, reopened }].into_iter().chain(shown).collect()),
            Err(_) => self.begin(self.chairs.iter().filter(|chair| !chair.is_vacated).cloned().collect(), cx).ok(),
        }
    }
}

impl Caller<'_> {
    /// A player's action, once it is known to be their turn.
    pub fn act(&self, seat: u32, action: &Value, cx: &mut Context) -> Result<Vec<EventKind>, Stop> {
        let bad = |why: String| Stop::Refused(Refusal::bad_request(why));
        let name = action.get("type").and_then(Value::as_str).ok_or_else(|| bad("`action` needs a `type`.".into()))?;
        let about = self.book.about();
        let is_hosts = || about.listed.host_actions.iter().any(|known| known == name);
        if about.actions.as_ref().map_or_else(is_hosts, |names| !names.iter().any(|known| known == name)) {
            let name: String = name.chars().take(64).collect();
            return Err(bad(format!("The game has no action of the `type` {name:?}.")));
        }
        self.call(Call::Action { name, action, is_hosts: false }, Some(seat), cx)
    }

    fn wake(&self, cx: &mut Context) -> Vec<EventKind> {
        let woken = self.run(Call::Wake, &self.round.state, None, cx).and_then(|mut step| {
            if step.finish.is_none() && step.state == self.round.state && step.due.is_some_and(|due| due <= cx.now) {
                self.book.complain(cx.room, "`wake` changed nothing, and must move `due` on.");
                return Err(Stop::Unhandled);
            }
            step.due = step.due.map(|due| due.max(cx.now + BETWEEN_WAKES));
            self.events(step, Call::Wake, None, cx)
        });
        woken.inspect_err(|stop| self.report("`wake`", stop, cx)).unwrap_or_else(|_| vec![EventKind::Unscheduled])
    }
}
