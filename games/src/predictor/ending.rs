//! When a pool has ended, who has won it, and whether its pot is shared out.

use parlour_protocol::{
    Refusal,
    membership::{MemberId, code},
};

use super::{
    Pool,
    draw::{continued, links},
};

impl Pool {
    pub(super) fn has_more_to_come(&self) -> bool {
        let mut matches = self.tournament.draw.0.values();
        let is_knock_out = || matches.any(|game| links(game).next().is_some() || continued(game).is_some());
        self.tournament.bracket.champion.is_none() && self.terms.more_to_come.unwrap_or_else(is_knock_out)
    }

    pub(super) fn is_played_out(&self) -> bool {
        let matches = &self.tournament.draw.0;
        !matches.is_empty() && matches.values().all(|game| game.result.is_some()) && !self.has_more_to_come()
    }

    pub(super) fn has_ended(&self) -> bool {
        self.is_played_out() && self.tournament.bonus.questions().all(|question| question.right.is_some())
    }

    /// Those who share first place, once the pool has ended. A table of nothing but zeros has no winner.
    pub(super) fn winners(&self) -> Vec<MemberId> {
        let season = self.has_ended().then(|| &self.table().season);
        let has_scores = season.filter(|season| season.rows.iter().any(|(_, (points, _))| *points != 0));
        has_scores.and_then(|season| season.places().next()).unwrap_or_default()
    }

    pub(super) fn pot(&self) -> u64 {
        self.terms.stake * u64::from(self.roster.count())
    }

    pub(super) fn pays_out(&self) -> bool {
        self.terms.stake > 0 && self.has_ended()
    }

    /// Refuses to add or remove a member once the pot is shared out, since that would change every prize.
    pub(super) fn require_pot_unshared(&self) -> Result<(), Refusal> {
        if self.pays_out() {
            let why = "The pool has ended and its pot is shared out, so its members cannot change.";
            return Err(Refusal::new(code::CLOSED, why));
        }
        Ok(())
    }
}
