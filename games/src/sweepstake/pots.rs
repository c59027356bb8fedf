//! What a draw is among: the pot that is the member's turn, and the runners in it that are free.

use std::collections::BTreeSet;

use parlour_protocol::{
    Refusal,
    sweepstake::{Odds, RunnerId},
};

/// The runners as a draw sees them. The rules and `parlour verify` share it, so they cannot disagree.
pub struct DrawPool {
    /// How many hold each runner, with none for a withdrawn one.
    pub holders: Vec<Option<u32>>,
    pub copies: u32,
    /// Each runner's pot. Empty where there is only one.
    pub pots: Vec<u32>,
}

impl DrawPool {
    /// What the next draw is among, in list order, for a member who has the runners `held`.
    pub fn free(&self, held: &[RunnerId]) -> Vec<RunnerId> {
        let mut pots = Vec::from_iter(BTreeSet::from_iter((0..self.holders.len() as RunnerId).map(|id| self.pot(id))));
        pots.sort_by_key(|pot| held.iter().filter(|runner| self.pot(**runner) == *pot).count());
        pots.into_iter().map(|pot| self.free_in(pot)).find(|free| !free.is_empty()).unwrap_or_default()
    }

    /// No runner goes again until all in its pot have gone as often.
    fn free_in(&self, pot: u32) -> Vec<RunnerId> {
        let runners = || (0..).zip(&self.holders).filter(|(runner, _)| self.pot(*runner) == pot);
        let fewest = runners().filter_map(|(_, holders)| *holders).min().filter(|fewest| *fewest < self.copies);
        runners().filter(|(_, holders)| fewest.is_some() && **holders == fewest).map(|(runner, _)| runner).collect()
    }

    fn pot(&self, runner: RunnerId) -> u32 {
        self.pots.get(runner as usize).copied().unwrap_or(1)
    }

    pub fn take(&mut self, runner: RunnerId) {
        if let Some(Some(holders)) = self.holders.get_mut(runner as usize) {
            *holders += 1;
        }
    }
}

/// The pot of each runner, as [`DrawPool::pots`] has them, given its odds and whether it runs. One that is withdrawn
/// fills no place, but has a pot to come back to.
pub fn seed<'a>(runners: impl Iterator<Item = (Option<&'a Odds>, bool)>, pots: u32) -> Result<Vec<u32>, Refusal> {
    if pots == 1 {
        return Ok(Vec::new());
    }
    let priced = runners.map(|(odds, runs)| (odds.map_or(f64::INFINITY, Odds::decimal), runs));
    let mut order: Vec<_> = priced.enumerate().collect();
    let running = order.iter().filter(|(_, (_, runs))| *runs).count();
    if pots as usize > running {
        return Err(Refusal::bad_config("`pots` cannot be more than there are runners."));
    }
    order.sort_by(|(_, (one, _)), (_, (other, _))| one.total_cmp(other));
    let (mut seeded, mut ahead) = (vec![0; order.len()], 0);
    for (runner, (_, runs)) in order {
        seeded[runner] = pots.min((ahead * pots as usize / running) as u32 + 1);
        ahead += usize::from(runs);
    }
    Ok(seeded)
}
