//! Draws that are being decided. Each sees those before it, and the room is untouched until their event is applied.

use std::collections::BTreeMap;

use parlour_protocol::{
    Refusal, Timestamp,
    fair::{Entropy, Proof},
    membership::MemberId,
    sweepstake::{Allotted, DrawCause, RunnerId, code, limits},
};

use super::{DrawPool, Event, Sweep, size};
use crate::membership::Member;

/// What decides whether there is a runner for someone.
#[derive(Clone, Copy)]
pub struct Supply {
    remaining: u32,
    /// Members who have no runner and could still draw one.
    waiting: u32,
    picks_ever: usize,
}

impl Supply {
    pub fn of(game: &Sweep) -> Self {
        let departed = game.departed.iter().filter(|member| !game.field.held_by(**member).is_empty());
        Self {
            remaining: game.field.remaining(game.details.terms.copies),
            waiting: if game.is_open() {
                game.roster.count() + departed.count() as u32 - game.field.holders()
            } else {
                0
            },
            picks_ever: game.field.picks_ever(),
        }
    }

    /// How many more picks both the field and the room's limit allow.
    fn left(self) -> u32 {
        self.remaining.min(limits::PICKS.saturating_sub(self.picks_ever) as u32)
    }

    /// No one takes a second runner while that would leave another member with none.
    pub fn holds_back(self, held: u32) -> bool {
        held > 0 && (1..=self.waiting).contains(&self.left())
    }

    /// Whether the last runner has gone, or the last that could be spared for a member who has one.
    pub fn has_just_run_short(self, quota: u32) -> bool {
        self.left() == 0 || quota > 1 && self.left() == self.waiting
    }

    /// Whether a member who has `held` runners may draw another.
    pub fn check(self, held: u32) -> Result<(), Refusal> {
        if self.remaining == 0 {
            Err(Refusal::new(code::NONE_LEFT, "Every runner has been chosen."))
        } else if self.holds_back(held) {
            Err(Refusal::new(code::NONE_LEFT, "The runners that are left are needed for members who have none."))
        } else if self.picks_ever >= limits::PICKS {
            Err(size::full(self.picks_ever))
        } else {
            Ok(())
        }
    }
}

pub struct Draft<'a> {
    game: &'a Sweep,
    pool: DrawPool,
    supply: Supply,
    spare_bytes: usize,
    /// The members whose runners this draft has changed.
    held: BTreeMap<MemberId, Vec<RunnerId>>,
    entropy: Entropy,
    next_proof: Box<dyn FnMut(u32) -> Proof>,
    pub picks: Vec<Allotted>,
    proofs: Vec<Proof>,
}

impl<'a> Draft<'a> {
    pub fn new(game: &'a Sweep, entropy: &Entropy) -> Self {
        Self {
            game,
            pool: game.field.pool(game.details.terms.copies),
            supply: Supply::of(game),
            spare_bytes: game.spare_bytes(),
            entropy: entropy.clone(),
            held: BTreeMap::new(),
            next_proof: Box::new(game.dealer.draws(entropy)),
            picks: Vec::new(),
            proofs: Vec::new(),
        }
    }

    pub fn held(&self, member: MemberId) -> u32 {
        self.runners_of(member).len() as u32
    }

    fn runners_of(&self, member: MemberId) -> &[RunnerId] {
        self.held.get(&member).map_or_else(|| self.game.field.held_by(member), Vec::as_slice)
    }

    fn runners_of_mut(&mut self, member: MemberId) -> &mut Vec<RunnerId> {
        self.held.entry(member).or_insert_with(|| self.game.field.held_by(member).to_vec())
    }

    /// Takes a runner out of the draw, and away from its holders.
    pub fn withdraw(&mut self, runner: RunnerId) {
        let picks = &self.game.field.runner(runner).picks;
        self.pool.holders[runner as usize] = None;
        self.supply.remaining -= self.pool.copies - picks.len() as u32;
        for pick in picks {
            let held = self.runners_of_mut(pick.member);
            held.iter().position(|it| *it == runner).map(|place| held.remove(place));
            self.supply.waiting += u32::from(self.held(pick.member) == 0);
        }
    }

    pub fn draw(&mut self, member: &Member) -> Result<RunnerId, Refusal> {
        let held = self.held(member.id);
        self.supply.check(held)?;
        let (name, free) = (member.label(), self.pool.free(self.runners_of(member.id)));
        let spare = self.spare_bytes.checked_sub(self.game.pick_bytes(&name, self.entropy.as_str()));
        self.spare_bytes = spare.ok_or_else(|| size::full(self.supply.picks_ever))?;
        let proof = (self.next_proof)(free.len() as u32);
        let runner = free[proof.choice as usize];
        self.pool.take(runner);
        self.runners_of_mut(member.id).push(runner);
        self.supply.remaining -= 1;
        self.supply.waiting -= u32::from(held == 0);
        self.supply.picks_ever += 1;
        self.picks.push(Allotted { member: member.id, name, runner });
        self.proofs.push(proof);
        Ok(runner)
    }

    /// Draws for the named members who have fewer runners than their `quota`: fewest first, then in the order added. It
    /// stops after `count` draws, or at the first that is refused.
    pub fn fill(&mut self, quota: impl Fn(MemberId) -> u32, count: u32) -> Result<(), Refusal> {
        let game = self.game;
        let named = || game.roster.members().filter(|member| member.name.is_some());
        let empty_handed = named().filter(|member| game.field.held_by(member.id).is_empty());
        for member in empty_handed.take(count as usize) {
            self.draw(member)?;
        }
        // Unless `count` was reached, every named member now holds a runner, so the limit on picks bounds this list.
        let mut wanting: Vec<_> = if self.picks.len() < count as usize { named().collect() } else { Vec::new() };
        for level in 1..game.most_picks() {
            wanting.retain(|member| self.held(member.id) < quota(member.id));
            for member in &wanting {
                if self.picks.len() == count as usize {
                    return Ok(());
                }
                if self.held(member.id) == level {
                    self.draw(member)?;
                }
            }
        }
        Ok(())
    }

    /// None if nothing was drawn.
    pub fn event(self, cause: DrawCause, at: Timestamp) -> Option<Event> {
        (!self.picks.is_empty()).then_some(Event::Drawn { cause, at, picks: self.picks, proofs: self.proofs })
    }
}
