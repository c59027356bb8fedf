//! The runners, and who holds each.

use std::{
    collections::{BTreeMap, HashSet},
    mem,
};

use parlour_protocol::{
    Refusal,
    fair::{Fair, Proof},
    limits as shared,
    membership::MemberId,
    sweepstake::{Info, NewRunner, Odds, Pick, RunnerId, Struck, StruckFor, code, limits},
    text,
};
use serde::{Deserialize, Serialize};

use super::{DrawPool, pots};

/// A pick's identity: the seed that drew it, and which of that seed's draws it was.
pub fn draw_of(proof: &Proof) -> ([u8; 32], u64) {
    (proof.commitment.0, proof.nonce)
}

/// What the organiser says of a runner, once checked.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub name: String,
    pub odds: Option<Odds>,
    pub info: Info,
}

impl Listing {
    pub fn new(id: usize, runner: NewRunner) -> Result<Self, Refusal> {
        let line = |what: &str, text: &str, most| {
            text::line(what, text, most).map_err(|why| Refusal::bad_config(format!("In `runners[{id}]`: {why}")))
        };
        let refuse = |why: String| Err(Refusal::bad_config(format!("In `runners[{id}]`: {why}.")));
        let name = line("The `name`", &runner.name, limits::RUNNER_NAME_CHARS)?;
        if name.is_empty() {
            return refuse("The `name` cannot be empty".to_owned());
        }
        if runner.info.len() > limits::INFO_FIELDS {
            return refuse(format!("The `info` may have at most {} headings", limits::INFO_FIELDS));
        }
        let odds = match (runner.odds, runner.decimal.map(|decimal| Odds::from_number(decimal.max(0.0)))) {
            (None, Some(Err(why))) => return refuse(format!("`decimal`: {why}")),
            (odds, decimal) => odds.or(decimal.and_then(Result::ok)),
        };
        let piece = |(heading, value): (&String, &String)| {
            let heading = line("A heading in the `info`", heading, limits::RUNNER_NAME_CHARS)?;
            Ok((heading, line("A value in the `info`", value, limits::INFO_CHARS)?))
        };
        Ok(Self { name, odds, info: runner.info.iter().map(piece).collect::<Result<_, Refusal>>()? })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Runner {
    pub listing: Listing,
    pub withdrawn: bool,
    pub replaced_by: Option<RunnerId>,
    pub picks: Vec<Pick>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Field {
    runners: Vec<Runner>,
    struck: Vec<Struck>,
    /// The picks that stand, by member. A member with none has no entry.
    holdings: BTreeMap<MemberId, Vec<RunnerId>>,
    /// How many picks stand. This and `running` are kept up to date, since every watcher's `you` needs them.
    chosen: u32,
    running: u32,
    /// Each runner's pot. Empty where there is only one.
    #[serde(default)]
    pub pots: Vec<u32>,
}

impl Field {
    pub fn new(runners: Vec<NewRunner>, pots: u32) -> Result<Self, Refusal> {
        if !(1..=shared::RUNNERS).contains(&runners.len()) {
            return Err(Refusal::bad_config(format!("`runners` must list from 1 to {}.", shared::RUNNERS)));
        }
        let mut field = Self::default();
        for (id, runner) in runners.into_iter().enumerate() {
            field.enter(Listing::new(id, runner)?);
        }
        field.pots = pots::seed(field.runners.iter().map(|runner| (runner.listing.odds.as_ref(), true)), pots)?;
        Ok(field)
    }

    pub fn runners(&self) -> impl Iterator<Item = (RunnerId, &Runner)> {
        (0..).zip(&self.runners)
    }

    /// How many runners there are, counting withdrawn ones.
    pub fn size(&self) -> usize {
        self.runners.len()
    }

    /// A runner whose id the rules have already checked.
    pub fn runner(&self, id: RunnerId) -> &Runner {
        &self.runners[id as usize]
    }

    /// The runner with this id, or `no_such_runner`.
    pub fn require(&self, id: RunnerId) -> Result<&Runner, Refusal> {
        self.runners
            .get(id as usize)
            .ok_or_else(|| Refusal::new(code::NO_SUCH_RUNNER, format!("There is no runner {id}.")))
    }

    pub fn struck(&self) -> &[Struck] {
        &self.struck
    }

    pub fn held_by(&self, member: MemberId) -> &[RunnerId] {
        self.holdings.get(&member).map_or(&[], Vec::as_slice)
    }

    /// How many members hold a runner.
    pub fn holders(&self) -> u32 {
        self.holdings.len() as u32
    }

    /// How many runners have not been withdrawn.
    pub fn running(&self) -> u32 {
        self.running
    }

    pub fn chosen(&self) -> u32 {
        self.chosen
    }

    /// Every pick there has been, standing or struck out.
    pub fn picks_ever(&self) -> usize {
        self.chosen as usize + self.struck.len()
    }

    pub fn remaining(&self, copies: u32) -> u32 {
        self.running * copies - self.chosen
    }

    pub fn pool(&self, copies: u32) -> DrawPool {
        let holders = self.runners.iter().map(|runner| (!runner.withdrawn).then_some(runner.picks.len() as u32));
        DrawPool { holders: holders.collect(), copies, pots: self.pots.clone() }
    }

    pub fn relist(&mut self, id: RunnerId, listing: Listing) {
        self.runners[id as usize].listing = listing;
    }

    pub fn hold(&mut self, id: RunnerId, pick: Pick) {
        self.chosen += 1;
        self.holdings.entry(pick.member).or_default().push(id);
        self.runners[id as usize].picks.push(pick);
    }

    /// Without a reserve the picks are struck out: one as redrawn for each mention in `redrawn`, the rest as refunded.
    /// Returns the picks that were struck out.
    pub fn withdraw(&mut self, id: RunnerId, reserve: Option<Listing>, mut redrawn: Vec<MemberId>) -> Vec<Struck> {
        let earlier = self.struck.len();
        let reserve = reserve.map(|listing| self.enter(listing));
        self.pots.extend(reserve.and(self.pots.get(id as usize).copied()));
        let runner = &mut self.runners[id as usize];
        (runner.withdrawn, runner.replaced_by) = (true, reserve);
        self.running -= 1;
        for pick in self.release(id, |_| true) {
            if let Some(reserve) = reserve {
                self.hold(reserve, pick);
                continue;
            }
            let mention = redrawn.iter().position(|member| *member == pick.member).map(|at| redrawn.swap_remove(at));
            let why = if mention.is_some() { StruckFor::Redrawn } else { StruckFor::Refunded };
            self.struck.push(Struck { runner: id, pick, why });
        }
        self.struck[earlier..].to_vec()
    }

    pub fn reinstate(&mut self, id: RunnerId) {
        self.runners[id as usize].withdrawn = false;
        self.running += 1;
    }

    /// Lets these picks stand again, each in the place among its runner's holders that its draw gave it.
    pub fn give_back(&mut self, picks: &[Struck], seeds: &Fair) {
        let draws: HashSet<_> = picks.iter().map(|struck| draw_of(&struck.pick.proof)).collect();
        let returning = self.struck.extract_if(.., |struck| draws.contains(&draw_of(&struck.pick.proof)));
        for Struck { runner, pick, .. } in returning.collect::<Vec<_>>() {
            self.hold(runner, pick);
        }
        let seeds: Vec<_> = seeds.revealed.iter().map(|seed| seed.commitment).chain([seeds.commitment]).collect();
        let when =
            |pick: &Pick| (pick.at, seeds.iter().position(|seed| *seed == pick.proof.commitment), pick.proof.nonce);
        self.runners.iter_mut().for_each(|runner| runner.picks.sort_by_key(when));
    }

    /// Strikes out a removed member's picks, and returns them.
    pub fn strike_out(&mut self, member: MemberId) -> Vec<Struck> {
        let earlier = self.struck.len();
        for runner in self.held_by(member).to_vec() {
            let picks = self.release(runner, |pick| pick.member == member);
            self.struck.extend(picks.into_iter().map(|pick| Struck { runner, pick, why: StruckFor::Removed }));
        }
        self.struck[earlier..].to_vec()
    }

    pub fn rename(&mut self, member: MemberId, name: &str) {
        let standing = self.runners.iter_mut().flat_map(|runner| &mut runner.picks);
        let all = standing.chain(self.struck.iter_mut().map(|struck| &mut struck.pick));
        all.filter(|pick| pick.member == member).for_each(|pick| name.clone_into(&mut pick.name));
    }

    fn enter(&mut self, listing: Listing) -> RunnerId {
        self.runners.push(Runner { listing, withdrawn: false, replaced_by: None, picks: Vec::new() });
        self.running += 1;
        self.runners.len() as RunnerId - 1
    }

    fn release(&mut self, id: RunnerId, goes: impl Fn(&Pick) -> bool) -> Vec<Pick> {
        let picks = &mut self.runners[id as usize].picks;
        let released: Vec<_>;
        (released, *picks) = mem::take(picks).into_iter().partition(goes);
        self.chosen -= released.len() as u32;
        for pick in &released {
            let mut held = self.holdings.remove(&pick.member).unwrap_or_default();
            held.retain(|runner| *runner != id);
            if !held.is_empty() {
                self.holdings.insert(pick.member, held);
            }
        }
        released
    }
}
