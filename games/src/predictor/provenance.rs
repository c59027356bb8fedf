//! Which parts of each match an organiser set by hand, so that no file undoes them unasked.

use std::collections::BTreeMap;

use parlour_protocol::predictor::{MatchResult, latest::Match};
use serde::{Deserialize, Serialize};

use super::{EventKind, tournament::Tournament};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Part {
    Home,
    Away,
    Start,
    Date,
    Result,
    Group,
    /// `replay_of` and `second_leg_of`.
    Tie,
    Final,
    Lock,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Source {
    #[default]
    Hand,
    File,
}

/// The default is for a pool of the first release, which kept no record: whatever it holds may be the organiser's own.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Provenance {
    /// Whether the record began when the pool opened. What a pool opens with counts as a file's.
    is_whole: bool,
    sources: BTreeMap<String, BTreeMap<Part, Source>>,
    taken_back: BTreeMap<String, MatchResult>,
}

impl Provenance {
    pub fn at_opening() -> Self {
        Self { is_whole: true, ..Self::default() }
    }

    /// Whether an organiser set or cleared this part of the pool's `game`.
    pub fn is_by_hand(&self, game: &Match, part: Part) -> bool {
        match self.sources.get(&game.id).and_then(|parts| parts.get(&part)) {
            Some(source) => *source == Source::Hand,
            None => !self.is_whole && changed_parts(&Match::default(), game).any(|held| held == part),
        }
    }

    /// The result that an organiser took back, until the match has another.
    pub fn taken_back(&self, id: &str) -> Option<MatchResult> {
        self.taken_back.get(id).copied()
    }

    /// Call it before the event is applied to `tournament`.
    pub fn follow(&mut self, event: &EventKind, tournament: &Tournament) {
        let draw = &tournament.draw.0;
        match event {
            EventKind::MatchesSet { matches, source, .. } => {
                matches.iter().for_each(|new| self.note(draw.get(&new.id), new, *source));
            }
            EventKind::ResultsSet { results, .. } => {
                for (old, result) in results.iter().filter_map(|(id, result)| Some((draw.get(id)?, result))) {
                    let mut new = old.clone();
                    new.result = *result;
                    self.note(Some(old), &new, Source::Hand);
                }
            }
            EventKind::Locked { matches, by: Some(_) } => {
                matches.iter().for_each(|id| self.mark(id, Part::Lock, Source::Hand));
            }
            EventKind::Reopened { matches, .. } => matches.iter().for_each(|id| self.unmark(id, Part::Lock)),
            EventKind::MatchesRemoved { .. } => {
                let exists = |id: &String| draw.contains_key(id) || tournament.bin.get(id).is_some();
                self.sources.retain(|id, _| exists(id));
                self.taken_back.retain(|id, _| exists(id));
            }
            _ => {}
        }
    }

    fn note(&mut self, old: Option<&Match>, new: &Match, source: Source) {
        if old.is_none() {
            self.sources.remove(&new.id);
        }
        changed_parts(old.unwrap_or(&Match::default()), new).for_each(|part| self.mark(&new.id, part, source));
        match (old.map(|old| old.result), new.result) {
            (Some(Some(result)), None) => _ = self.taken_back.insert(new.id.clone(), result),
            (Some(None), None) => {}
            _ => _ = self.taken_back.remove(&new.id),
        }
    }

    fn mark(&mut self, id: &str, part: Part, source: Source) {
        if source == Source::Hand || !self.is_whole {
            self.sources.entry(id.to_owned()).or_default().insert(part, source);
        } else {
            self.unmark(id, part);
        }
    }

    fn unmark(&mut self, id: &str, part: Part) {
        if let Some(parts) = self.sources.get_mut(id) {
            parts.remove(&part);
        }
    }
}

fn changed_parts(old: &Match, new: &Match) -> impl Iterator<Item = Part> + use<> {
    let parts = [
        (Part::Home, old.home != new.home),
        (Part::Away, old.away != new.away),
        (Part::Start, old.starts_at != new.starts_at),
        (Part::Date, old.date != new.date),
        (Part::Result, old.result != new.result),
        (Part::Group, old.group != new.group),
        (Part::Tie, (&old.replay_of, &old.second_leg_of) != (&new.replay_of, &new.second_leg_of)),
        (Part::Final, old.is_final != new.is_final),
    ];
    parts.into_iter().filter_map(|(part, changed)| changed.then_some(part))
}
