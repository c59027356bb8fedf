//! What happens at a table: how each event changes it, and what the public history says of it.

use parlour_protocol::{
    PlayerId, Timestamp,
    table::{Entry, RoundResult, Seat},
};
use serde::{Deserialize, Serialize};

use super::{Chair, Host, Round, TableFrom, round::Change};

/// Bounds a snapshot. Past it, whoever was kicked longest ago may sit again.
const KICKS_KEPT: usize = 1_000;

/// Opaque, so that the kinds of event are part of the stored format but not of the Rust API.
#[derive(Serialize, Deserialize)]
pub struct Event(pub(super) EventKind);

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum EventKind {
    Sat(Chair),
    Stood {
        seat: u32,
    },
    Renamed {
        seat: u32,
        player: PlayerId,
        name: String,
        is_accounts: bool,
    },
    Forgotten {
        player: PlayerId,
        name: String,
    },
    Ready {
        seat: u32,
    },
    /// With `for_good`, the seat goes when the round ends.
    Left {
        seat: u32,
        for_good: bool,
    },
    /// They may not sit again. The `Stood` or `Left` that follows takes their seat away.
    Kicked {
        player: PlayerId,
    },
    Hosting(Host),
    Started {
        round: u32,
        version: String,
        title: String,
        move_seconds: Option<u32>,
        is_joinable: bool,
        chairs: Vec<Chair>,
    },
    Changed(Change),
    Finished(RoundResult),
    /// After an outage: the earliest that a clock may run out, and that the rules may wake.
    Extended {
        move_by: Option<Timestamp>,
        held_until: Option<Timestamp>,
    },
    /// `wake` failed, and is not tried again until the state changes.
    Unscheduled,
    /// No bot has moved. They try again then, or else at the next change.
    BotsWait {
        until: Option<Timestamp>,
        failed: bool,
    },
    /// The round goes on under another version, and with `reopened` is no longer finished.
    Rewound {
        version: String,
        reopened: bool,
    },
}

impl EventKind {
    pub fn apply<S>(&self, table: &mut TableFrom<S>) {
        match self {
            Self::Sat(chair) => {
                table.remember_who_played();
                table.host.has_stood &= chair.seat.player != table.host.player;
                table.chairs.push(chair.clone());
            }
            Self::Stood { seat } => {
                table.remember_who_played();
                table.chairs.remove(*seat as usize);
            }
            Self::Renamed { seat, name, is_accounts, .. } => {
                let chair = &mut table.chairs[*seat as usize];
                (chair.seat.name, chair.has_accounts_name) = (name.clone(), *is_accounts);
            }
            Self::Forgotten { player, name } => {
                table.forgotten.push((*player, name.clone()));
                let played = table.round.iter_mut().flat_map(|round| round.played.iter_mut().flatten());
                let seats = table.chairs.iter_mut().map(|chair| &mut chair.seat).chain(played);
                seats.for_each(|seat| rename(seat, &table.forgotten));
            }
            Self::Ready { seat } => table.chairs[*seat as usize].seat.rematch = true,
            Self::Left { seat, for_good } => {
                let chair = &mut table.chairs[*seat as usize];
                (chair.seat.left, chair.is_vacated) = (true, *for_good);
                table.round.iter_mut().for_each(|round| round.leavers.push(*seat));
            }
            Self::Kicked { player } => {
                table.kicked.push_back(*player);
                table.kicked.drain(..table.kicked.len().saturating_sub(KICKS_KEPT));
            }
            Self::Hosting(host) => table.host = *host,
            Self::Started { round, version, title, move_seconds, is_joinable, chairs } => {
                (table.title, table.chairs) = (title.clone(), chairs.clone());
                let (number, version, move_seconds) = (*round, version.clone(), *move_seconds);
                table.round =
                    Some(Round { number, version, move_seconds, is_joinable: *is_joinable, ..Round::default() });
            }
            _ => table.round.iter_mut().for_each(|round| self.apply_to_round(round, &mut table.chairs)),
        }
    }

    fn apply_to_round(&self, round: &mut Round, chairs: &mut [Chair]) {
        match self {
            Self::Changed(change) => round.step(change, chairs),
            Self::Finished(result) => {
                (round.result, round.turn, round.bots_at) = (Some(result.clone()), Vec::new(), None)
            }
            Self::Extended { move_by, held_until } => {
                round.turn.iter_mut().for_each(|turn| turn.by = turn.by.and(turn.by.max(*move_by)));
                round.held_until = round.held_until.max(*held_until);
            }
            Self::Unscheduled => round.due = None,
            Self::BotsWait { until, failed } => {
                (round.bots_at, round.bot_failures) = (*until, if *failed { round.bot_failures + 1 } else { 0 });
            }
            Self::Rewound { version, reopened } => {
                round.version.clone_from(version);
                if *reopened {
                    (round.result, round.turn) = (None, Vec::new());
                    chairs.iter_mut().for_each(Chair::reset);
                }
            }
            _ => {}
        }
    }

    pub fn redact(&mut self, forgotten: &[(PlayerId, String)]) {
        match self {
            Self::Sat(chair) => rename(&mut chair.seat, forgotten),
            Self::Started { chairs, .. } => chairs.iter_mut().for_each(|chair| rename(&mut chair.seat, forgotten)),
            Self::Renamed { player, name, .. } => {
                forgotten.iter().filter(|(gone, _)| gone == player).for_each(|(_, neutral)| name.clone_from(neutral));
            }
            _ => {}
        }
    }

    pub fn chronicle(&self) -> Option<Entry> {
        Some(match self.clone() {
            Self::Sat(chair) => Entry::Sat { seat: chair.seat },
            Self::Stood { seat } => Entry::Stood { seat },
            Self::Renamed { seat, name, .. } => Entry::Renamed { seat, name },
            Self::Ready { seat } => Entry::Ready { seat },
            Self::Left { seat, .. } => Entry::Left { seat },
            Self::Started { round, version, chairs, .. } => {
                Entry::Started { round, version, seats: chairs.into_iter().map(|chair| chair.seat).collect() }
            }
            Self::Changed(Change { view, turn, .. }) => {
                Entry::Changed { game: serde_json::from_str(view?.get()).ok()?, turn }
            }
            Self::Finished(result) => Entry::Finished { result },
            _ => return None,
        })
    }
}

fn rename(seat: &mut Seat, forgotten: &[(PlayerId, String)]) {
    if let Some((_, neutral)) = forgotten.iter().find(|(gone, _)| Some(*gone) == seat.player) {
        seat.name.clone_from(neutral);
    }
}

impl<S> TableFrom<S> {
    /// Keeps a finished round's seats, whose numbers its view and result refer to. Call it before the seats change.
    fn remember_who_played(&mut self) {
        if let Some(round) = self.round.as_mut().filter(|round| round.result.is_some()) {
            round.played.get_or_insert_with(|| self.chairs.iter().map(|chair| chair.seat.clone()).collect());
        }
    }
}
