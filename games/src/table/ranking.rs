//! Who came where in a round: for its result, and for ratings.

use std::cmp::Reverse;

use parlour_protocol::table::RoundResult;

use super::{Chair, Round, engine::Finish};
use crate::Placing;

/// Winners come first, and the rest follow by score.
pub(super) fn result_of(Finish { winners, scores }: Finish, seats: usize) -> RoundResult {
    let score = |seat: usize| scores.as_ref().and_then(|scores| scores[seat].as_f64()).unwrap_or(0.0);
    let merit = |seat: usize| match &winners {
        Some(winners) if winners.is_empty() || winners.contains(&(seat as u32)) => f64::INFINITY,
        _ => score(seat),
    };
    let mut result = RoundResult::default();
    result.places = places(&(0..seats).map(merit).collect::<Vec<_>>());
    result.scores = scores;
    result
}

/// The place of each merit, where higher is better. Equals share a place, so after two firsts comes the third.
pub(super) fn places<T: PartialOrd>(merits: &[T]) -> Vec<u32> {
    merits.iter().map(|own| merits.iter().filter(|other| *other > own).count() as u32 + 1).collect()
}

impl Round {
    /// The places to rate, of the people who moved. Whatever the result says, whoever left the round is below everyone
    /// who stayed longer.
    pub fn placings(&self, result: &RoundResult, chairs: &[Chair]) -> Vec<Placing> {
        let merit = |seat: &u32| {
            let stayed_until = self.leavers.iter().position(|leaver| leaver == seat).unwrap_or(usize::MAX);
            (stayed_until, Reverse(result.places[*seat as usize]))
        };
        let ranked = self.movers.iter().zip(places(&Vec::from_iter(self.movers.iter().map(merit))));
        ranked.filter_map(|(seat, place)| Some(Placing::new(chairs[*seat as usize].seat.player?, place))).collect()
    }
}
