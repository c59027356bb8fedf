//! Who gets what. Every stake is either in the pot or refunded, and the payouts use up the pot to the last penny.

use parlour_protocol::sweepstake::{Pick, RunnerId, StruckFor, latest::SidePrize};

use super::{Stage, Sweep};
use crate::pot::{self, Award, Prize};

/// Money that goes to one pick.
pub struct Share<'a> {
    pub runner: RunnerId,
    pub pick: &'a Pick,
    pub amount: u64,
    /// None for a refund.
    pub prize: Option<Prize>,
}

#[derive(Default)]
pub struct Settlement<'a> {
    pub pot: u64,
    pub payouts: Vec<Share<'a>>,
    pub refunds: Vec<Share<'a>>,
    pub unheld_prizes: u32,
}

pub fn settle(game: &Sweep) -> Settlement<'_> {
    let terms = &game.details.terms;
    let refund = |runner, pick| Share { runner, pick, amount: terms.stake, prize: None };
    let struck = game.field.struck().iter().filter(|struck| struck.why != StruckFor::Redrawn);
    let mut settlement = Settlement {
        pot: terms.stake * u64::from(game.field.chosen()),
        refunds: struck.map(|struck| refund(struck.runner, &struck.pick)).collect(),
        ..Settlement::default()
    };
    let sides = if game.stage == Stage::Void { Vec::new() } else { side_awards(game) };
    if game.result.is_none() && game.stage != Stage::Void {
        let so_far = settlement.pot * sides.iter().map(|award| award.percent).sum::<u64>() / 100;
        return Settlement { payouts: to_holders(game, pot::share(so_far, &sides)), ..settlement };
    }
    let places = held_places(game);
    let mut awards = pot::awards(&places, &terms.prizes, if game.is_complete() { terms.last_place } else { 0 });
    awards.extend(sides);
    if game.result.is_some() {
        settlement.unheld_prizes = terms.prizes.len().saturating_sub(places.iter().map(Vec::len).sum()) as u32;
    }
    if awards.is_empty() {
        let standing = game.field.runners().flat_map(|(id, runner)| runner.picks.iter().map(move |pick| (id, pick)));
        settlement.refunds.extend(standing.map(|(runner, pick)| refund(runner, pick)));
        return Settlement { pot: 0, ..settlement };
    }
    Settlement { payouts: to_holders(game, pot::share(settlement.pot, &awards)), ..settlement }
}

/// The picks that share the first prize.
pub fn winners(game: &Sweep) -> impl Iterator<Item = &Pick> {
    settle(game).payouts.into_iter().filter(|share| share.prize == Some(Prize::Place(1))).map(|share| share.pick)
}

/// The result with the unheld runners left out, so that those behind them move up.
fn held_places(game: &Sweep) -> Vec<Vec<RunnerId>> {
    let places = game.result.iter().flat_map(|result| &result.places);
    places.map(|place| held(game, place)).filter(|place| !place.is_empty()).collect()
}

/// The side prizes that have gone to a runner whom somebody holds.
fn side_awards(game: &Sweep) -> Vec<Award<RunnerId>> {
    let award = |(place, SidePrize { name, share, .. }): (usize, &SidePrize)| {
        let winners = Some(held(game, game.awards.get(name)?)).filter(|held| !held.is_empty())?;
        Some(Award { winners, percent: (*share).into(), prize: Prize::Side(place) })
    };
    game.details.side_prizes.iter().enumerate().filter_map(award).collect()
}

fn held(game: &Sweep, runners: &[RunnerId]) -> Vec<RunnerId> {
    let mut held: Vec<_> = runners.iter().copied().filter(|id| !game.field.runner(*id).picks.is_empty()).collect();
    held.sort_unstable();
    held
}

/// Shares each runner's prize among its holders.
fn to_holders(game: &Sweep, prizes: Vec<(RunnerId, u64, Prize)>) -> Vec<Share<'_>> {
    let holders = |(runner, amount, prize)| {
        let shares = pot::equally(amount, &game.field.runner(runner).picks);
        shares.map(move |(pick, amount)| Share { runner, pick, amount, prize: Some(prize) })
    };
    prizes.into_iter().flat_map(holders).collect()
}
