//! Previews, stale forms and news, for any game with members.
//!
//! An *act* is one accepted action of an organiser, and may make several changes. Each change has *subjects*, such as
//! `result 7`; a form is stale if a later act changed one of its subjects.
//!
//! The act's own events are tried on a copy of the room, and the two are compared. That one comparison is the preview,
//! the account in the history and the members' news, so none of them can disagree with the rules.

mod journal;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

pub use journal::{Journal, Note};
use parlour_protocol::{
    Player, Refusal, Timestamp, Wire,
    membership::MemberId,
    review::{EFFECTS_PREVIEWED, EFFECTS_RECORDED, Effect, Guard, Impact, PickChange},
};

use crate::{
    Decision, Game,
    membership::{Roster, Signature},
    words::listed,
};

/// How many of an act's changes are spelled out.
const CHANGES_TOLD: usize = 3;

/// A game whose organisers' acts are reviewed. Cloning it must cost no more than visiting its members.
pub trait Reviewed: Game + Clone {
    fn roster(&self) -> &Roster;

    fn journal(&self) -> &Journal;

    /// The changes that an organiser makes by `event`, asked before it is applied. Empty for anyone else's event.
    fn changes(&self, event: &Self::Event) -> Vec<Change>;

    /// The subjects that `event` depends on without changing them.
    fn depends_on(&self, _event: &Self::Event) -> Vec<String> {
        Vec::new()
    }

    /// How the members fare, given a copy of the room `after` the events.
    fn compare(&self, after: &Self, events: &[Self::Event]) -> Comparison;

    /// Wraps an act's first event with its note. Applying that must call [`Journal::record`].
    fn noted(note: Note, event: Self::Event) -> Self::Event;

    fn previewed(impact: Impact) -> <Self::Wire as Wire>::Outcome;
}

/// One change that an act makes.
pub struct Change {
    /// Words to follow the organiser's name. They name no member, since a name may have to be forgotten.
    pub what: String,
    /// What it changes, such as `result 7`. Two acts conflict when they share a subject.
    pub subjects: Vec<String>,
    pub kind: ChangeKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ChangeKind {
    /// The game taking its course, which members see anyway.
    Routine,
    /// Routine too, but it can never be undone.
    Draw,
    /// A correction or a change of terms, of which the members that it affects get news.
    Amendment,
}

impl Change {
    pub fn new(
        kind: ChangeKind,
        what: impl Into<String>,
        subjects: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        Self { what: what.into(), subjects: subjects.into_iter().map(Into::into).collect(), kind }
    }
}

/// The differences between a room before an act and after it.
#[derive(Default)]
pub struct Comparison {
    /// At most one for each member.
    pub effects: Vec<MemberEffect>,
    pub secret_picks: u32,
    /// Subjects that change only as a consequence.
    pub subjects: Vec<String>,
}

/// What an act does to one member.
pub struct MemberEffect {
    pub member: MemberId,
    /// Money or points, leaving out whatever would give a secret pick away.
    pub before: i64,
    pub after: i64,
    pub pick: Option<PickChange>,
    /// What becomes of a pick that only the member may be told of.
    pub secret_pick: Option<PickChange>,
    /// Their prize before and after, where the amounts above are points and it changes too.
    pub prize: Option<[u64; 2]>,
}

impl MemberEffect {
    pub fn new(member: MemberId, before: i64, after: i64, pick: Option<PickChange>) -> Self {
        Self { member, before, after, pick, secret_pick: None, prize: None }
    }

    fn is_public(&self) -> bool {
        self.before != self.after || self.pick.is_some() || self.prize.is_some()
    }

    fn news(&self) -> Option<(MemberId, i64, Option<PickChange>)> {
        let (change, pick) = (self.after - self.before, self.pick.or(self.secret_pick));
        (change != 0 || pick.is_some() || self.prize.is_some()).then_some((self.member, change, pick))
    }
}

/// Turns what the rules decided into a preview, a refusal as stale, or the same decision with its note.
pub fn review<G: Reviewed>(
    game: &G,
    by: &Player,
    guard: Guard,
    decision: Decision<G>,
    now: Timestamp,
) -> Result<Decision<G>, Refusal> {
    let changes = changes_of(game, &decision.events);
    if let Some(revision) = guard.revision {
        let assumed = decision.events.iter().flat_map(|event| game.depends_on(event));
        game.journal().check_fresh(revision, &subjects_of(&changes).chain(assumed).collect(), game.roster())?;
    }
    if changes.is_empty() && !guard.preview {
        return Ok(decision);
    }
    let by = game.roster().require_organiser(by)?;
    if changes.is_empty() {
        return Ok(Decision::nothing().answer(G::previewed(Impact::default())));
    }

    if guard.preview {
        let impact = impact(&changes, &try_out(game, &decision.events), game.roster(), EFFECTS_PREVIEWED);
        return Ok(Decision::nothing().answer(G::previewed(impact)));
    }
    Ok(Decision { events: record(game, by, decision.events, now), ..decision })
}

/// Puts the note of an act on its first event. Events that are no organiser's act stay as they are.
pub fn record<G: Reviewed>(game: &G, by: Signature, mut events: Vec<G::Event>, now: Timestamp) -> Vec<G::Event> {
    let changes = changes_of(game, &events);
    if changes.is_empty() {
        return events;
    }
    let comparison = try_out(game, &events);
    let impact = impact(&changes, &comparison, game.roster(), EFFECTS_RECORDED);
    let amends = changes.iter().any(|change| change.kind == ChangeKind::Amendment);
    let told = || comparison.effects.iter().filter(|_| amends);
    let news = told().filter_map(MemberEffect::news).collect();
    let prizes = told().filter_map(|effect| Some((effect.member, effect.prize?))).collect();
    let subjects = subjects_of(&changes).chain(comparison.subjects).collect();
    let note = Note { revision: game.journal().revision() + 1, at: now, by, subjects, impact, news, prizes };
    let first = events.remove(0);
    events.insert(0, G::noted(note, first));
    events
}

fn changes_of<G: Reviewed>(game: &G, events: &[G::Event]) -> Vec<Change> {
    events.iter().flat_map(|event| game.changes(event)).collect()
}

fn subjects_of(changes: &[Change]) -> impl Iterator<Item = String> {
    changes.iter().flat_map(|change| change.subjects.clone())
}

fn try_out<G: Reviewed>(game: &G, events: &[G::Event]) -> Comparison {
    let mut after = game.clone();
    events.iter().for_each(|event| after.apply(event));
    game.compare(&after, events)
}

fn impact(changes: &[Change], comparison: &Comparison, roster: &Roster, most: usize) -> Impact {
    let mut effects: Vec<_> = comparison.effects.iter().filter(|effect| effect.is_public()).collect();
    effects.sort_by_key(|effect| {
        (effect.prize.is_none(), Reverse(effect.after.abs_diff(effect.before)), effect.after > effect.before)
    });
    let shown = |it: &&MemberEffect| {
        let mut effect = Effect::new(it.member, roster.label(it.member), it.before, it.after, it.pick);
        effect.prize = it.prize;
        effect
    };
    let mut impact = Impact::default();
    impact.what = in_words(changes);
    impact.effects = effects.iter().take(most).map(shown).collect();
    impact.touched = effects.len() as u32;
    impact.secret_picks = comparison.secret_picks;
    impact.irreversible = changes.iter().any(|change| change.kind == ChangeKind::Draw);
    impact
}

/// Amendments come first, so that a long routine act cannot bury one.
fn in_words(changes: &[Change]) -> String {
    let mut changes: Vec<_> = changes.iter().collect();
    changes.sort_by_key(|change| change.kind != ChangeKind::Amendment);
    let told = if changes.len() > CHANGES_TOLD + 1 { CHANGES_TOLD } else { changes.len() };
    let mut phrases: Vec<_> = changes[..told].iter().map(|change| change.what.clone()).collect();
    phrases.extend((told < changes.len()).then(|| format!("made {} more changes", changes.len() - told)));
    listed(&phrases)
}
