//! Counts the picks for one locked match, once, so that a view never visits the members.

use parlour_protocol::predictor::{DefaultPick, End, Favour, Split};

/// Defaults that go by name are kept apart, since a correction can still change who plays.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    written: Split,
    a_z: u32,
    z_a: u32,
}

impl Tally {
    /// The count that `pick` belongs in.
    pub fn count(&mut self, pick: DefaultPick) -> &mut u32 {
        match (End::ahead(pick.score), pick.winner) {
            (None, _) => &mut self.written.draw,
            (Some(End::Home), Favour::Home) => &mut self.written.home,
            (Some(End::Away), Favour::Home) => &mut self.written.away,
            (_, Favour::AZ) => &mut self.a_z,
            (_, Favour::ZA) => &mut self.z_a,
        }
    }

    /// Given the side whose name sorts `first`.
    pub fn split(&self, first: Option<End>) -> Split {
        let (home, away) = match first {
            Some(End::Home) => (self.a_z, self.z_a),
            Some(End::Away) => (self.z_a, self.a_z),
            None => (0, 0),
        };
        Split { home: self.written.home + home, away: self.written.away + away, ..self.written }
    }
}
