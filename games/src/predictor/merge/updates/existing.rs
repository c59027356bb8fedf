//! What a file changes in a match that the pool has. Its parts go into one update for each certainty.

use std::collections::BTreeMap;

use parlour_protocol::predictor::latest::{Certainty, Match, MatchChange, MatchUpdate};

use super::{Context, Layout, side_mut};
use crate::predictor::{
    draw::continued,
    merge::{
        pairing::Facing,
        results,
        rows::{ENDS, facing},
    },
    provenance::Part,
};

/// The changes to one match, with the reasons for those that are not sure.
#[derive(Default)]
struct Changes(BTreeMap<Certainty, (MatchChange, Vec<&'static str>)>);

impl Changes {
    fn at(&mut self, certainty: Certainty, why: Option<&'static str>) -> &mut MatchChange {
        let (change, reasons) = self.0.entry(certainty).or_default();
        reasons.extend(why.filter(|why| !reasons.contains(why)));
        change
    }

    fn sure_unless(&mut self, undoes: bool, why: &'static str) -> &mut MatchChange {
        self.at(if undoes { Certainty::Undoes } else { Certainty::Sure }, undoes.then_some(why))
    }
}

impl Context<'_> {
    pub(super) fn existing(&self, row: usize, laid: Facing, layout: &Layout) -> Vec<MatchUpdate> {
        let (old, new) = (&self.pool.tournament.draw.0[laid.place], self.file[row].game);
        let mut changes = Changes::default();
        let undoes_a_side = self.draw_sides(&mut changes, row, laid, layout);
        self.enter_result(&mut changes, old, new, laid, undoes_a_side);
        self.fill_details(&mut changes, old, row, layout);
        let moved = self.moved(old, new);
        if let Some(moved) = &moved {
            let change = changes.at(moved.certainty, moved.why);
            change.starts_at = (moved.starts_at != old.starts_at).then_some(moved.starts_at);
            change.date = (moved.date != old.date).then(|| moved.date.clone());
        }

        let update = |kind: &str, certainty, change, reasons: &[&str]| {
            let mut update = self.update(row, laid.turned, kind, certainty, change, layout);
            update.why = (!reasons.is_empty()).then(|| reasons.join(" "));
            update
        };
        let mut updates: Vec<_> =
            changes.0.into_iter().map(|(certainty, (change, why))| update("change", certainty, change, &why)).collect();
        let is_unplayed = old.result.is_none() && new.result.is_none();
        let to_come = moved.filter(|it| it.starts_at != old.starts_at && it.starts_at.is_none_or(|at| at > self.now));
        if to_come.is_some() && is_unplayed && self.pool.tournament.is_locked(laid.place) {
            let (certainty, why) = if self.pool.provenance.is_by_hand(old, Part::Lock) {
                (Certainty::Undoes, "An organiser locked it.")
            } else {
                (Certainty::Doubtful, "It locked at its old time, and its picks have been shown.")
            };
            let mut reopening = update("reopen", certainty, MatchChange::default(), &[why]);
            reopening.reopens = true;
            updates.push(reopening);
        }
        updates
    }

    /// Adds the file's sides and labels to `changes`, and returns whether a side would undo an organiser's own change.
    fn draw_sides(&self, changes: &mut Changes, row: usize, laid: Facing, layout: &Layout) -> bool {
        let (old, theirs) = (&self.pool.tournament.draw.0[laid.place], &self.file[row]);
        let sides = ENDS.map(|end| {
            let (held, their_end) = ([&old.home, &old.away][end], facing(end, laid.turned));
            let is_named = theirs.names[their_end].is_some();
            let side = layout.side(theirs, their_end).filter(|_| held.is_none() || laid.replaced[end] && is_named);
            side.filter(|side| held.as_ref() != Some(side))
        });
        let by_hand = [Part::Home, Part::Away].map(|part| self.pool.provenance.is_by_hand(old, part));
        let undoes = ENDS.iter().any(|&end| sides[end].is_some() && by_hand[end]);
        for (end, side) in sides.into_iter().enumerate() {
            let (held, label) = [(&old.home, &old.home_label), (&old.away, &old.away_label)][end];
            let new_label = theirs.label(facing(end, laid.turned)).filter(|_| held.is_none() && label.is_none());
            if side.is_some() {
                *side_mut(changes.sure_unless(undoes, "An organiser set its sides."), end) = Some(side);
            } else if let Some(label) = new_label {
                let change = changes.at(Certainty::Sure, None);
                *[&mut change.home_label, &mut change.away_label][end] = Some(Some(label.to_owned()));
            }
        }
        undoes
    }

    fn enter_result(&self, changes: &mut Changes, old: &Match, new: &Match, laid: Facing, undoes_a_side: bool) {
        let (provenance, speaks_of) = (&self.pool.provenance, self.merge.file.speaks_of);
        let theirs = results::facing(new.result, laid.turned);
        // A result between other sides has nothing to keep.
        let kept = old.result.filter(|_| !laid.replaced.contains(&true));
        let Some(result) = results::merged(kept, theirs, speaks_of).filter(|it| Some(*it) != old.result) else {
            return;
        };
        let change = match old.result {
            // The result is that of the file's sides, so it goes with them.
            _ if undoes_a_side => changes.at(Certainty::Undoes, None),
            Some(held) => {
                let undoes = results::contradicts(held, result) && provenance.is_by_hand(old, Part::Result);
                changes.sure_unless(undoes, "An organiser entered its result.")
            }
            None => {
                let undoes = results::agree(provenance.taken_back(&old.id), theirs, speaks_of) == Some(true);
                changes.sure_unless(undoes, "An organiser took this result back.")
            }
        };
        change.result = Some(Some(result));
    }

    /// Fills in the round, group, final and tie where the pool has none, unless an organiser cleared it.
    fn fill_details(&self, changes: &mut Changes, old: &Match, row: usize, layout: &Layout) {
        let new = self.file[row].game;
        let is_open = |part| !self.pool.provenance.is_by_hand(old, part);
        if old.round.is_empty() && self.merge.file.speaks_of.rounds && !new.round.is_empty() {
            changes.at(Certainty::Sure, None).round = Some(layout.round(new));
        }
        if old.group.is_none() && new.group.is_some() && is_open(Part::Group) {
            changes.at(Certainty::Sure, None).group = Some(layout.group(new));
        }
        if layout.final_row == Some(row) && is_open(Part::Final) {
            changes.at(Certainty::Sure, None).is_final = Some(true);
        }
        let first = continued(new).and_then(|id| layout.id_of(id)).filter(|id| !layout.tied.contains(id.as_str()));
        if first.is_some() && !layout.tied.contains(old.id.as_str()) && is_open(Part::Tie) {
            let change = changes.at(Certainty::Sure, None);
            *if new.replay_of.is_some() { &mut change.replay_of } else { &mut change.second_leg_of } = Some(first);
        }
    }
}
