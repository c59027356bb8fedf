//! Works out what the paired matches would change in the pool, and how sure each change is.

mod existing;
mod layout;
mod links;
mod removed;
mod times;
mod vetting;

use std::collections::HashMap;

use indexmap::IndexMap;
use parlour_protocol::{
    Refusal, Timestamp,
    import::latest::Progress,
    predictor::{
        Side,
        latest::{Certainty, Match, MatchChange, MatchUpdate, Merge},
    },
};

use super::{
    pairing::{Paired, Place},
    rows::{ENDS, Row, facing},
};
use crate::predictor::{Pool, draw::Draw};
use layout::Layout;
use removed::Removed;

pub struct Context<'a> {
    pub pool: &'a Pool,
    pub merge: &'a Merge,
    pub now: Timestamp,
    pub file: &'a [Row<'a>],
    pub paired: &'a Paired,
    /// Why the file's result for a match cannot be, by its id.
    pub impossible: HashMap<String, String>,
    /// The best certainty that an update can have: `Doubtful` if the file may be another competition's.
    pub at_best: Certainty,
}

/// The matches that the taken updates change, as they would leave them.
pub fn applied(draw: &Draw, updates: &[MatchUpdate]) -> Vec<Match> {
    let mut matches = IndexMap::<&str, Match>::new();
    for MatchUpdate { change, .. } in updates.iter().filter(|update| update.taken && !update.reopens) {
        let game = matches.entry(&change.id).or_insert_with(|| draw.0.get(&change.id).cloned().unwrap_or_default());
        *game = std::mem::take(game).changed(change.clone());
    }
    matches.into_values().collect()
}

impl Context<'_> {
    pub fn updates(&self) -> Result<Vec<MatchUpdate>, Refusal> {
        let (layout, removed, mut updates) = (Layout::of(self), Removed::of(self.pool), Vec::new());
        for (row, place) in self.paired.places.iter().enumerate() {
            match *place {
                Place::Outdated | Place::Waiting => continue,
                Place::Same(facing) => updates.extend(self.existing(row, facing, &layout)),
                _ => updates.push(self.addition(row, *place, &layout, &removed)),
            }
            if let Some(why) = self.impossible.get(&self.file[row].game.id) {
                let mut refused =
                    self.update(row, false, "result", Certainty::Doubtful, MatchChange::default(), &layout);
                vetting::block(&mut refused, format!("The file's result is left out: {why}."));
                updates.push(refused);
            }
        }
        self.vet(&mut updates, &layout)?;
        Ok(updates)
    }

    /// An update's key includes its certainty, so that consent to one change cannot carry over to a riskier one.
    fn update(
        &self,
        row: usize,
        turned: bool,
        kind: &str,
        certainty: Certainty,
        change: MatchChange,
        layout: &Layout,
    ) -> MatchUpdate {
        let (theirs, mut update) = (&self.file[row], MatchUpdate::default());
        update.key = format!("{kind} {certainty:?} ").to_lowercase() + &theirs.game.id;
        let certainty = certainty.max(self.at_best);
        update.row.clone_from(&theirs.game.id);
        [update.home, update.away] = ENDS.map(|end| theirs.names[facing(end, turned)].map(str::to_owned));
        (update.certainty, update.change) = (certainty, change);
        update.change.id = layout.id_of(&theirs.game.id).unwrap_or_default();
        update.taken = self.merge.take.get(&update.key).copied().unwrap_or(certainty == Certainty::Sure);
        update
    }

    fn addition(&self, row: usize, place: Place, layout: &Layout, removed: &Removed) -> MatchUpdate {
        let (theirs, draw) = (&self.file[row], &self.pool.tournament.draw);
        let mut game = theirs.game.clone();
        [game.home, game.away] = ENDS.map(|end| layout.side(theirs, end));
        (game.round, game.group) = (layout.round(theirs.game), layout.group(theirs.game));
        game.is_final = layout.final_row == Some(row);
        // If the tie's first match still waits for an answer it has no id. The empty id then gets this update blocked.
        let in_pool = |id: Option<String>| id.map(|id| layout.id_of(&id).unwrap_or_default());
        (game.replay_of, game.second_leg_of) = match place {
            Place::Replay(first) => (Some(draw.0[first].id.clone()), None),
            Place::SecondLeg(first) => (None, Some(draw.0[first].id.clone())),
            _ => (in_pool(game.replay_of), in_pool(game.second_leg_of)),
        };
        if let Place::Replay(first) | Place::SecondLeg(first) = place {
            game.round.clone_from(&draw.0[first].round);
        }
        if self.merge.file.progress.get(&game.id) == Some(&Progress::Postponed) {
            game.starts_at.take_if(|start| *start <= self.now);
        }
        let was_removed = removed.has(theirs);
        let certainty = if was_removed { Certainty::Undoes } else { Certainty::Sure };
        let mut update = self.update(row, false, "add", certainty, game.into(), layout);
        update.why =
            was_removed.then(|| "An organiser removed it. Restoring it would bring its picks back too.".into());
        update
    }
}

fn side_mut(change: &mut MatchChange, end: usize) -> &mut Option<Option<Side>> {
    if end == 0 { &mut change.home } else { &mut change.away }
}
