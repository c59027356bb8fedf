//! Who sits where, and who is host.

use parlour_protocol::{
    Player, PlayerId, Refusal, code as shared, limits,
    table::{Reason, Seat, code},
    text,
};
use serde::{Deserialize, Serialize};

use super::{
    Happening, Judged, TableFrom,
    engine::{Attendance, Source},
};
use crate::Context;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Chair {
    pub seat: Seat,
    /// Its name is to follow its account's.
    pub has_accounts_name: bool,
    /// Its player has gone, and it keeps its number only until the round ends.
    pub is_vacated: bool,
}

impl Chair {
    /// As at the start of a round.
    pub fn make_fresh(&mut self) {
        (self.seat.left, self.seat.rematch) = (self.is_vacated, false);
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Host {
    pub player: Option<PlayerId>,
    pub has_stood: bool,
    is_away: bool,
}

impl Host {
    pub fn new(player: Option<PlayerId>) -> Self {
        Self { player, has_stood: false, is_away: false }
    }

    /// Between the two lists nothing changes, so that nodes which count the minute differently do not take turns.
    pub(super) fn follow(self, attendance: &Attendance) -> Option<Happening> {
        let contrary = if self.is_away { &attendance.here } else { &attendance.long_gone };
        contrary.contains(&self.player?).then_some(Happening::Hosting(Self { is_away: !self.is_away, ..self }))
    }
}

pub(super) fn in_play() -> Refusal {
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

    pub(super) fn may_host(&self, player: PlayerId) -> bool {
        let has_successors = || self.chairs.iter().any(|chair| !chair.seat.bot && !chair.is_vacated);
        if self.host.player == Some(player) {
            !(self.host.has_stood && has_successors())
        } else {
            (self.host.has_stood || self.host.is_away) && self.seat_of(player).is_some()
        }
    }

    /// Whoever first acts for a host who has gone becomes the host.
    pub(super) fn as_host(&self, by: &Player, act: impl FnOnce() -> Judged) -> Judged {
        if !self.may_host(by.id) {
            return Err(Refusal::forbidden("Only the host can do that."));
        }
        let takes_over = (self.host.player != Some(by.id)).then(|| Happening::Hosting(Host::new(Some(by.id))));
        Ok(takes_over.into_iter().chain(act()?).collect())
    }

    pub(super) fn sit(&self, by: &Player, typed: Option<&str>, cx: &mut Context) -> Judged {
        if self.kicked.contains(&by.id) {
            return Err(Refusal::forbidden("The host removed you from this table. You can still watch."));
        }
        let typed = text::line("A name", typed.unwrap_or_default(), limits::NAME_CHARS);
        let typed =
            Some(typed.map_err(|why| Refusal::new(shared::BAD_NAME, why))?).filter(|it| !text::fold(it).is_empty());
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
                Ok(vec![Happening::Renamed { seat, player: by.id, name, is_accounts }])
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
        let mut happenings = vec![Happening::Sat(chair.clone())];
        if self.is_quick && self.round.is_none() && self.chairs.len() + 1 == self.max_seats as usize {
            happenings.extend(self.begin(self.chairs.iter().cloned().chain([chair]).collect(), cx)?);
        }
        Ok(happenings)
    }

    fn require_free_seat(&self, player: Option<PlayerId>) -> Result<(), Refusal> {
        let book = self.rulebook()?;
        let has_had_one = player.is_some() && self.chairs.iter().any(|chair| chair.seat.player == player);
        if self.in_play().is_some() && (has_had_one || !book.about().listed.joinable) {
            return Err(in_play());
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
        let mut happenings = match (self.seat_of(by.id), self.in_play()) {
            (None, _) => Vec::new(),
            (Some(seat), None) => vec![Happening::Stood { seat }],
            (Some(seat), Some(round)) if self.rulebook()?.about().listed.joinable => {
                self.leave(round, seat, true, Reason::Resigned, cx)?
            }
            (Some(_), Some(_)) => {
                return Err(Refusal::new(code::IN_PLAY, "A round is being played. Resign to leave it."));
            }
        };
        let yields = self.host.player == Some(by.id) && !self.host.has_stood;
        happenings.extend(yields.then_some(Happening::Hosting(Host { has_stood: true, ..self.host })));
        Ok(happenings)
    }

    /// A person who is kicked stays out, unless it is the host kicking their own seat.
    pub(super) fn kick(&self, by: &Player, seat: u32, cx: &mut Context) -> Judged {
        let chair = self
            .chairs
            .get(seat as usize)
            .ok_or_else(|| Refusal::bad_request(format!("There is no `seat` {seat}.")))?;
        let unseated = match self.in_play() {
            None => vec![Happening::Stood { seat }],
            Some(_) if chair.is_vacated => Vec::new(),
            Some(round) => self.leave(round, seat, true, Reason::Kicked, cx)?,
        };
        let barred = chair.seat.player.filter(|player| *player != by.id && !self.kicked.contains(player));
        Ok(barred.map(|player| Happening::Kicked { player }).into_iter().chain(unseated).collect())
    }

    pub(super) fn follow_name(&self, player: &Player) -> Vec<Happening> {
        let renamed = |(seat, name): (u32, &String)| {
            let chair = &self.chairs[seat as usize];
            (chair.has_accounts_name && chair.seat.name != *name && !self.is_taken(name, Some(seat)))
                .then(|| Happening::Renamed { seat, player: player.id, name: name.clone(), is_accounts: true })
        };
        self.seat_of(player.id).zip(player.name.as_ref()).and_then(renamed).into_iter().collect()
    }

    pub(super) fn forget(&self, player: PlayerId, name: &str) -> Vec<Happening> {
        (!self.has_forgotten(player))
            .then(|| Happening::Forgotten { player, name: name.to_owned() })
            .into_iter()
            .collect()
    }

    pub(super) fn has_forgotten(&self, player: PlayerId) -> bool {
        self.forgotten.iter().any(|(gone, _)| *gone == player)
    }
}
