//! What a table shows: to everyone, to one player, and to the server that hosts it.

use parlour_protocol::{
    PlayerId, Timestamp,
    table::{Phase, View, You},
};

use super::{
    TableFrom,
    engine::{Attendance, Hosted, Listing, Seating, Source},
};

impl<S: Source> TableFrom<S> {
    pub(super) fn public_view(&self) -> View {
        let mut view = View::default();
        view.seats = self.chairs.iter().map(|chair| chair.seat.clone()).collect();
        view.max_seats = self.max_seats;
        let Some(round) = &self.round else {
            (view.code, view.move_seconds) = (Some(self.code.clone()), self.move_seconds);
            return view;
        };
        view.phase = if round.result.is_some() { Phase::Finished } else { Phase::Playing };
        (view.round, view.version) = (round.number, Some(round.version.clone()));
        view.turn = round.turn.iter().map(|turn| turn.seat).collect();
        (view.move_by, view.move_seconds) = (round.move_by(), round.move_seconds);
        (view.game, view.result, view.played) = (Some(round.view.clone()), round.result.clone(), round.played.clone());
        view
    }

    pub(super) fn private_view(&self, player: PlayerId) -> You {
        let mut you = You::default();
        (you.seat, you.host) = (self.seat_of(player), self.may_host(player));
        you.kicked = self.kicked.contains(&player).then_some(true);
        if let Some(round) = &self.round {
            let played = round.played.iter().flatten().position(|seat| seat.player == Some(player));
            you.played_as = played.map(|seat| seat as u32);
            let seat = if round.played.is_some() { you.played_as } else { you.seat };
            you.game = seat.and_then(|seat| round.yous.get(seat as usize)).cloned();
        }
        you
    }
}

impl<S: Source> Hosted for TableFrom<S> {
    fn listing(&self) -> Listing {
        let code = self.round.is_none().then(|| self.code.clone());
        let taken = self.chairs.len() as u32;
        let is_deserted = || self.round.is_some() && self.chairs.iter().all(|chair| chair.seat.bot);
        let is_open = || self.in_play().is_none_or(|round| round.is_joinable) && !is_deserted();
        let vacancy = (self.is_public && taken < self.max_seats && is_open()).then_some([taken, self.max_seats]);
        Listing { code, vacancy }
    }

    fn seating(&self) -> Seating {
        Seating { seats: self.chairs.iter().map(|chair| chair.seat.player).collect(), host: self.host.player }
    }

    fn watched_due(&self, attendance: &Attendance) -> Option<Timestamp> {
        self.host.follow(attendance).map(|_| Timestamp(0)).or(self.in_play().and_then(|round| round.bots_at))
    }

    fn version(&self) -> Option<&str> {
        self.in_play().map(|round| round.version.as_str())
    }

    fn state(&self) -> Option<&str> {
        self.round.as_ref().map(|round| round.state.as_str())
    }
}
