//! Removed matches, kept with their locks so that they can be restored. Their picks stay on the members' sheets.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use parlour_protocol::{
    limits,
    membership::PAGE,
    predictor::{Link, Side, latest::Match},
};
use serde::{Deserialize, Serialize};

use super::{
    draw::Draw,
    sheet::{Lock, LockNumber, Move, Slot},
};

/// By id, oldest first. It holds as many matches as a pool can, after which the oldest are gone for good.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Bin(IndexMap<String, Removed>);

#[derive(Clone, Serialize, Deserialize)]
struct Removed {
    game: Match,
    place: usize,
    lock: Option<Lock>,
    /// The lock number at its removal. If it starts while removed it gets this lock, so no default set since counts for it.
    removed_at: LockNumber,
}

impl Bin {
    pub fn get(&self, id: &str) -> Option<&Match> {
        self.0.get(id).map(|removed| &removed.game)
    }

    pub fn matches(&self) -> impl Iterator<Item = &Match> {
        self.0.values().map(|removed| &removed.game)
    }

    pub fn was_locked(&self, id: &str) -> bool {
        self.0.get(id).is_some_and(|removed| removed.lock.is_some())
    }

    /// One page, newest first.
    pub fn latest(&self) -> Vec<Match> {
        self.0.values().rev().take(PAGE).map(|removed| removed.game.clone()).collect()
    }

    /// Gives a new id to each removed match whose own is now in `draw`, so that it can still be restored.
    pub fn make_way(&mut self, draw: &Draw) {
        let mut unused = (1..).map(|number| format!("removed-{number}"));
        let mut unused = || unused.find(|id| !draw.0.contains_key(id) && !self.0.contains_key(id));
        let taken = self.0.keys().filter(|id| draw.0.contains_key(*id));
        let new_ids: HashMap<_, _> = taken.filter_map(|id| Some((id.clone(), unused()?))).collect();
        if new_ids.is_empty() {
            return;
        }
        for mut removed in std::mem::take(&mut self.0).into_values() {
            for id in ids_in(&mut removed.game) {
                if let Some(new) = new_ids.get(id) {
                    id.clone_from(new);
                }
            }
            self.0.insert(removed.game.id.clone(), removed);
        }
    }

    /// Takes these matches out of the draw.
    pub fn remove(&mut self, ids: &[String], draw: &mut Draw, locks: &mut Vec<Option<Lock>>, now: LockNumber) -> Move {
        let gone: HashSet<_> = ids.iter().collect();
        let earlier = std::mem::take(&mut self.0).into_values().enumerate();
        let mut binned: Vec<_> = earlier.map(|(slot, it)| (Slot::Bin(slot), it)).collect();
        let mut drawn = Vec::new();
        for (place, (game, lock)) in take_rows(draw, locks).enumerate() {
            if gone.contains(&game.id) {
                binned.push((Slot::Draw(place), Removed { game, place, lock, removed_at: now }));
            } else {
                drawn.push((Slot::Draw(place), game, lock));
            }
        }
        binned.drain(..binned.len().saturating_sub(limits::MATCHES));
        self.refill(binned, drawn, draw, locks)
    }

    /// Puts these matches back where they were. Those that are `overdue` come back locked.
    pub fn restore(
        &mut self,
        matches: &[Match],
        overdue: &[String],
        draw: &mut Draw,
        locks: &mut Vec<Option<Lock>>,
    ) -> Move {
        let wanted: HashSet<_> = matches.iter().map(|game| &game.id).collect();
        let overdue: HashSet<_> = overdue.iter().collect();
        let rows = take_rows(draw, locks).enumerate();
        let mut drawn: Vec<_> = rows.map(|(place, (game, lock))| (Slot::Draw(place), game, lock)).collect();
        let earlier = std::mem::take(&mut self.0).into_values().enumerate().map(|(slot, it)| (Slot::Bin(slot), it));
        let (mut returning, binned): (Vec<_>, _) = earlier.partition(|(_, it)| wanted.contains(&it.game.id));
        returning.sort_by_key(|(_, it)| it.place);
        for (slot, Removed { game, place, lock, removed_at }) in returning {
            let lock = lock.or(overdue.contains(&game.id).then_some(Lock::Straight(removed_at)));
            drawn.insert(place.min(drawn.len()), (slot, game, lock));
        }
        self.refill(binned, drawn, draw, locks)
    }

    fn refill(
        &mut self,
        binned: Vec<(Slot, Removed)>,
        drawn: Vec<(Slot, Match, Option<Lock>)>,
        draw: &mut Draw,
        locks: &mut Vec<Option<Lock>>,
    ) -> Move {
        let mut moved = Move::default();
        for (slot, removed) in binned {
            moved.bin.push(slot);
            self.0.insert(removed.game.id.clone(), removed);
        }
        for (slot, game, lock) in drawn {
            moved.draw.push(slot);
            draw.0.insert(game.id.clone(), game);
            locks.push(lock);
        }
        moved
    }
}

fn take_rows(draw: &mut Draw, locks: &mut Vec<Option<Lock>>) -> impl Iterator<Item = (Match, Option<Lock>)> + use<> {
    std::mem::take(&mut draw.0).into_values().zip(std::mem::take(locks))
}

/// A match's own id, and those of the matches that it refers to.
fn ids_in(game: &mut Match) -> impl Iterator<Item = &mut String> {
    let linked = [&mut game.home, &mut game.away].into_iter().filter_map(|side| match side {
        Some(Side::From(Link::WinnerOf(id) | Link::LoserOf(id))) => Some(id),
        _ => None,
    });
    linked.chain([&mut game.id]).chain(&mut game.replay_of).chain(&mut game.second_leg_of)
}
