//! Who is a table's host, and who may take over when they have gone.

use parlour_protocol::{Player, PlayerId, Refusal};
use serde::{Deserialize, Serialize};

use super::{
    EventKind, Judged, TableFrom,
    engine::{Attendance, Source},
};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Host {
    /// None at a quick table.
    pub player: Option<PlayerId>,
    /// They have sent `stand`, and so offered the role to those who are seated.
    pub has_stood: bool,
    /// They have had no socket for a minute.
    is_away: bool,
}

impl Host {
    pub fn new(player: Option<PlayerId>) -> Self {
        Self { player, has_stood: false, is_away: false }
    }

    pub fn stood(self) -> Self {
        Self { has_stood: true, ..self }
    }

    /// The event that marks the host as away or back, if they are. A host who has only just left is in neither list of
    /// the attendance and changes nothing, so two nodes that time the minute differently cannot keep undoing each other.
    pub(super) fn follow(self, attendance: &Attendance) -> Option<EventKind> {
        let contrary = if self.is_away { &attendance.here } else { &attendance.long_gone };
        contrary.contains(&self.player?).then_some(EventKind::Hosting(Self { is_away: !self.is_away, ..self }))
    }
}

impl<S: Source> TableFrom<S> {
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
        let takes_over = (self.host.player != Some(by.id)).then(|| EventKind::Hosting(Host::new(Some(by.id))));
        Ok(takes_over.into_iter().chain(act()?).collect())
    }
}
