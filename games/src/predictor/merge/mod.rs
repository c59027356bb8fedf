//! Merges a newer file into a pool. The plan is a pure function of the pool, the file, the answers and the time.
//!
//! `names` finds the pool's spelling of each side, `pairing` finds what each match is to the pool, and `updates` works
//! out what would change. What the file does not speak of stays. With no answers only what is sure is taken, so a merge
//! needs no person. Each step weighs a bounded number of candidates for a name or a match, found through an index.
//!
//! Throughout, `theirs` is the file's and `ours` the pool's. A `row` is an index into the file, and a `place` one into the
//! pool's draw. A match is `turned` if the two list its sides the other way round.

mod feed;
mod foreign;
mod names;
mod pairing;
mod results;
mod rows;
mod updates;
mod when;

use std::collections::{HashMap, HashSet};

pub(super) use feed::Feed;
use indexmap::IndexMap;
use parlour_protocol::{
    Refusal, Timestamp, limits,
    predictor::{
        Side,
        latest::{Certainty, Match, MatchChange, Merge, Outcome, Plan},
    },
};
use serde::{Deserialize, Serialize};

use super::{
    Event, EventKind, Pool,
    bracket::Bracket,
    decide::{Judged, event_if},
    draw::Draw,
    provenance::Source,
};
use crate::{Decision, input, membership::Signature};

/// Two spellings for every side that a pool can have in a first round. Past that, the oldest are asked about again.
const NAMES_KEPT: usize = 2 * limits::MATCHES;
/// A message's limit, less room for the envelope.
const PLAN_BYTES: usize = limits::MESSAGE_BYTES - (4 << 10);

/// What an organiser has said about earlier files.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Learned {
    /// From a file's name for a side to the pool's.
    names: IndexMap<String, String>,
    pub zone: Option<String>,
}

impl Learned {
    pub fn add(&mut self, more: &Self) {
        self.names.extend(more.names.clone());
        self.names.drain(..self.names.len().saturating_sub(NAMES_KEPT));
        self.zone = more.zone.clone().or(self.zone.take());
    }
}

impl Pool {
    pub(super) fn compare_file(&self, merge: &Merge, now: Timestamp) -> Judged {
        let plan = self.plan(merge, now)?;
        if serde_json::to_vec(&plan).is_ok_and(|sent| sent.len() > PLAN_BYTES) {
            return Err(Refusal::too_large("This file changes too much to show at once. Merge it in two parts."));
        }
        Ok(Decision::nothing().answer(Outcome::Compared { plan }))
    }

    pub(super) fn merge_file(&self, by: Signature, merge: &Merge, now: Timestamp) -> Judged {
        let zone = merge.zone.as_deref().map(input::zone).transpose()?;
        let plan = self.plan(merge, now)?;
        let feed = (merge.from_feed && self.feed.is_on).then(|| self.feed.reviewed(&merge.file, &plan));
        // Where there is a feed, another file counts as the organiser's own hand, or the feed would undo it at once.
        let source = if self.feed.is_on && !merge.from_feed { Source::Hand } else { Source::File };
        let mut decision = self.carry_out(plan, by, source, zone, now)?;
        let feed = feed.filter(|feed| *feed != self.feed);
        decision.events.extend(feed.map(|feed| Event(EventKind::FeedChanged { feed, tells: false })));
        Ok(decision)
    }

    fn carry_out(&self, plan: Plan, by: Signature, source: Source, zone: Option<String>, now: Timestamp) -> Judged {
        let draw = &self.tournament.draw;
        let changes = updates::applied(draw, &plan.updates).into_iter().map(|game| {
            let keeps_result = draw.0.get(&game.id).is_some_and(|old| old.result == game.result);
            let mut change = MatchChange::from(game);
            change.result.take_if(|_| keeps_result);
            change
        });
        let mut decision = self.set_matches(by.clone(), changes.collect(), source, now)?;

        let reopening = plan.updates.into_iter().filter(|update| update.taken && update.reopens);
        let matches: Vec<_> = reopening.map(|update| update.change.id).collect();
        decision.events.extend(event_if(!matches.is_empty(), EventKind::Reopened { matches, by }).events);

        let answered = plan.names.into_iter().filter(|it| it.doubtful || it.means.as_ref() != Some(&it.name));
        let mut names: IndexMap<_, _> = answered.filter_map(|it| Some((it.name, it.means?))).collect();
        names.retain(|name, means| self.learned.names.get(name) != Some(means));
        let zone = zone.filter(|zone| self.learned.zone.as_ref() != Some(zone));
        if zone.is_some() || !names.is_empty() {
            decision.events.push(Event(EventKind::Learned(Learned { names, zone })));
        }
        Ok(decision)
    }

    fn plan(&self, merge: &Merge, now: Timestamp) -> Result<Plan, Refusal> {
        let tournament = &self.tournament;
        let unfilled = Bracket::of(&tournament.draw, tournament.ties);
        let ours = rows::of(&tournament.draw, &unfilled, true);
        let (mut file, impossible) = self.checked(&merge.file.matches)?;
        let rounds_are_its_own = merge.file.speaks_of.rounds;

        let mut plan = Plan::default();
        let bracket = Bracket::of(&file, tournament.ties);
        let theirs = rows::of(&file, &bracket, rounds_are_its_own);
        (plan.names, plan.spare_names) = names::read(&theirs, &ours, &self.learned.names, merge)?;
        plan.doubt = foreign::doubt(&theirs, &ours, &plan.names);
        let unanswered: HashSet<_> = plan.names.iter().filter(|it| it.means.is_none()).map(|it| &*it.name).collect();
        let held = theirs.iter().map(|row| row.names.iter().flatten().any(|name| unanswered.contains(name))).collect();

        let spellings = plan.names.iter().filter_map(|it| Some((&*it.name, it.means.as_deref()?))).collect();
        respell(&mut file, &spellings);
        let bracket = Bracket::of(&file, tournament.ties);
        let theirs = rows::of(&file, &bracket, rounds_are_its_own);
        let paired = pairing::pair(tournament, ours, &theirs, held, merge);

        let at_best = if plan.doubt.is_some() { Certainty::Doubtful } else { Certainty::Sure };
        let context = updates::Context { pool: self, merge, now, file: &theirs, paired: &paired, impossible, at_best };
        plan.updates = context.updates()?;
        let changing: HashSet<_> = plan.updates.iter().map(|update| &update.row).collect();
        let waiting = paired.places.iter().filter(|place| **place == pairing::Place::Waiting).count();
        (plan.unchanged, plan.waiting) = ((theirs.len() - waiting - changing.len()) as u32, waiting as u32);
        plan.questions = paired.questions;
        Ok(plan)
    }

    /// The file as a draw. A result that this sport cannot have is left out, and the reason is returned by match id.
    fn checked(&self, matches: &[Match]) -> Result<(Draw, HashMap<String, String>), Refusal> {
        let (sport, mut matches, mut impossible) = (self.tournament.sport, matches.to_vec(), HashMap::new());
        for game in &mut matches {
            if let Err(why) = sport.check_result(game) {
                impossible.insert(game.id.clone(), why);
                game.result = None;
            }
        }
        let in_file = |refusal: Refusal| Refusal::bad_config(format!("In the file: {}", refusal.message));
        Ok((Draw::default().admit(matches, sport).map_err(in_file)?.into(), impossible))
    }
}

fn respell(file: &mut Draw, spellings: &HashMap<&str, &str>) {
    for side in file.0.values_mut().flat_map(|game| [&mut game.home, &mut game.away]) {
        if let Some(Side::Name(name)) = side
            && let Some(ours) = spellings.get(name.as_str())
        {
            *name = (*ours).to_owned();
        }
    }
}
