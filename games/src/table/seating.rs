//! Who sits where, and under what name.

use parlour_protocol::{
    Player, PlayerId, Refusal, code as shared,
    table::{Reason, Seat, code},
    text,
};
use serde::{Deserialize, Serialize};

use super::{EventKind, Judged, TableFrom, engine::Source};
use crate::{Context, input};

/// A [`Seat`] as it is stored, with what the view does not show.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Chair {
    pub seat: Seat,
    /// The seat is renamed whenever its player's account is.
    pub has_accounts_name: bool,
    /// Its player has gone, and it keeps its number only until the round ends.
    pub is_vacated: bool,
}

impl Chair {
    /// Clears what the last round left on the seat.
    pub fn reset(&mut self) {
        (self.seat.left, self.seat.rematch) = (self.is_vacated, false);
    }
}

pub(super) fn round_in_play() -> Refusal {
    Refusal::new(code::IN_PLAY, "A round is being played. Please wait until it ends.")
}

impl<S: Source> TableFrom<S> {
    pub(super) fn seat_of(&self, player: PlayerId) -> Option<u32> {
        let seat = self.chairs.iter().position(|chair| chair.seat.player == Some(player) && !chair.is_vacated);
        seat.map(|seat| seat as u32)
    }

    pub(super) fn require_seat(&self, by: &Player) -> Result<u32, Refusal> {
        self.seat_of(by.id).ok_or_else(|| Refusal::new(code::NOT_SEATED, "You have no seat at this table."))
    }

    pub(super) fn sit(&self, by: &Player, typed: Option<&str>, cx: &mut Context) -> Judged {
        if self.kicked.contains(&by.id) {
            return Err(Refusal::forbidden("The host removed you from this table. You can still watch."));
        }
        let typed = Some(input::name(typed.unwrap_or_default())?).filter(|it| !text::fold(it).is_empty());
        let own = self.seat_of(by.id);
        if own.is_none() {
            self.require_free_seat(Some(by.id))?;
        }
        if let Some(name) = typed.as_deref().filter(|name| self.is_taken(name, own)) {
            return Err(Refusal::new(
                shared::NAME_TAKEN,
                format!("Someone here is called “{name}”. Please use another name."),
            ));
        }
        let is_accounts = typed.is_none() || typed == by.name;
        match (own, typed) {
            (Some(seat), Some(name)) if self.in_play().is_none() && name != self.chairs[seat as usize].seat.name => {
                Ok(vec![EventKind::Renamed { seat, player: by.id, name, is_accounts }])
            }
            (Some(_), _) => Ok(Vec::new()),
            (None, typed) => {
                let mut chair = Chair { has_accounts_name: is_accounts, ..Chair::default() };
                let accounts = by.name.clone().filter(|name| !self.is_taken(name, None));
                chair.seat.name = typed.or(accounts).unwrap_or_else(|| self.numbered("Guest", self.chairs.len() + 1));
                chair.seat.player = Some(by.id);
                self.seat(chair, cx)
            }
        }
    }

    pub(super) fn add_bot(&self, cx: &mut Context) -> Judged {
        if !self.rulebook()?.about().listed.has_bot {
            return Err(Refusal::new(code::NO_BOT, "This game has no bot."));
        }
        self.require_free_seat(None)?;
        let mut chair = Chair::default();
        (chair.seat.name, chair.seat.bot) = (self.numbered("Bot", 1), true);
        self.seat(chair, cx)
    }

    fn seat(&self, mut chair: Chair, cx: &mut Context) -> Judged {
        if let Some(round) = self.in_play() {
            return self.join(round, chair, cx);
        }
        chair.seat.rematch = self.round.is_some();
        let mut events = vec![EventKind::Sat(chair.clone())];
        if self.is_quick && self.round.is_none() && self.chairs.len() + 1 == self.max_seats as usize {
            events.extend(self.begin(self.chairs.iter().cloned().chain([chair]).collect(), cx)?);
        }
        Ok(events)
    }

    fn require_free_seat(&self, player: Option<PlayerId>) -> Result<(), Refusal> {
        let book = self.rulebook()?;
        let has_had_one = player.is_some() && self.chairs.iter().any(|chair| chair.seat.player == player);
        if self.in_play().is_some() && (has_had_one || !book.about().listed.joinable) {
            return Err(round_in_play());
        }
        if self.chairs.len() as u32 >= self.max_seats.min(book.about().listed.max_seats) {
            return Err(Refusal::new(code::FULL, "Every seat is taken."));
        }
        Ok(())
    }

    fn is_taken(&self, name: &str, except: Option<u32>) -> bool {
        let folded = text::fold(name);
        (0..).zip(&self.chairs).any(|(seat, chair)| Some(seat) != except && text::fold(&chair.seat.name) == folded)
    }

    fn numbered(&self, stem: &str, from: usize) -> String {
        let taken: Vec<_> = self.chairs.iter().map(|chair| text::fold(&chair.seat.name)).collect();
        let mut names = (from..).map(|number| format!("{stem} {number}"));
        names.find(|name| !taken.contains(&text::fold(name))).expect("there are more numbers than seats")
    }

    pub(super) fn stand(&self, by: &Player, cx: &mut Context) -> Judged {
        let mut events = match (self.seat_of(by.id), self.in_play()) {
            (None, _) => Vec::new(),
            (Some(seat), None) => vec![EventKind::Stood { seat }],
            (Some(seat), Some(round)) if self.rulebook()?.about().listed.joinable => {
                self.leave(round, seat, true, Reason::Resigned, cx)?
            }
            (Some(_), Some(_)) => {
                return Err(Refusal::new(code::IN_PLAY, "A round is being played. Resign to leave it."));
            }
        };
        let yields = self.host.player == Some(by.id) && !self.host.has_stood;
        events.extend(yields.then_some(EventKind::Hosting(self.host.stood())));
        Ok(events)
    }

    /// A person who is kicked stays out, unless it is the host kicking their own seat.
    pub(super) fn kick(&self, by: &Player, seat: u32, cx: &mut Context) -> Judged {
        let chair = self
            .chairs
            .get(seat as usize)
            .ok_or_else(|| Refusal::bad_request(format!("There is no `seat` {seat}.")))?;
        let unseated = match self.in_play() {
            None => vec![EventKind::Stood { seat }],
            Some(_) if chair.is_vacated => Vec::new(),
            Some(round) => self.leave(round, seat, true, Reason::Kicked, cx)?,
        };
        let barred = chair.seat.player.filter(|player| *player != by.id && !self.kicked.contains(player));
        Ok(barred.map(|player| EventKind::Kicked { player }).into_iter().chain(unseated).collect())
    }

    pub(super) fn follow_name(&self, player: &Player) -> Vec<EventKind> {
        let renamed = |(seat, name): (u32, &String)| {
            let chair = &self.chairs[seat as usize];
            (chair.has_accounts_name && chair.seat.name != *name && !self.is_taken(name, Some(seat)))
                .then(|| EventKind::Renamed { seat, player: player.id, name: name.clone(), is_accounts: true })
        };
        self.seat_of(player.id).zip(player.name.as_ref()).and_then(renamed).into_iter().collect()
    }

    pub(super) fn forget(&self, player: PlayerId, name: &str) -> Vec<EventKind> {
        (!self.has_forgotten(player))
            .then(|| EventKind::Forgotten { player, name: name.to_owned() })
            .into_iter()
            .collect()
    }

    pub(super) fn has_forgotten(&self, player: PlayerId) -> bool {
        self.forgotten.iter().any(|(gone, _)| *gone == player)
    }
}
