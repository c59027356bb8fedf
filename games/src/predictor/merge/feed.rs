//! A merge with nobody to ask. It takes what is sure, keeps count of what waits, and takes nothing from a file that
//! seems to be damaged or another competition's.

use std::{
    collections::{BTreeSet, HashSet},
    time::Duration,
};

use parlour_protocol::{
    Timestamp,
    import::latest::Matches,
    limits::VIEW_BYTES,
    predictor::latest::{Certainty, FeedTrouble, Match, Merge, Plan},
};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{names::count_respelled, rows, when::When};
use crate::{
    FeedNews, Feeding, Game,
    membership::Signature,
    predictor::{Event, EventKind, Pool, bracket::Bracket, chores::in_words, draw::Draw, provenance::Source},
    review,
};

const SIGNATURE: &str = "The results feed";

/// When to ask the feed for a match's result, counted from its start.
struct Polling {
    from: Duration,
    until: Duration,
    every: Duration,
}

const AFTER_A_START: Polling =
    Polling { from: Duration::from_mins(90), until: Duration::from_hours(6), every: Duration::from_mins(5) };
/// For a match that has a day and no time, counted from noon.
const AFTER_A_DAY: Polling =
    Polling { from: Duration::ZERO, until: Duration::from_hours(36), every: Duration::from_hours(1) };

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::predictor) struct Feed {
    pub is_on: bool,
    /// The line that credits the source. It stays when the feed is stopped, as its results do.
    pub credit: Option<String>,
    pub trouble: Option<FeedTrouble>,
    /// The size of the latest file that was merged, by which a damaged one is noticed.
    extent: Option<Extent>,
    /// Fingerprints of the updates and questions that the feed has left to an organiser.
    waiting: BTreeSet<u64>,
    /// Those of them that an organiser has seen, and left.
    declined: BTreeSet<u64>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Extent {
    matches: usize,
    results: usize,
    latest: Option<Timestamp>,
}

fn times<'a>(matches: impl IntoIterator<Item = &'a Match>) -> impl Iterator<Item = Timestamp> {
    matches.into_iter().filter_map(|game| Some(Timestamp(When::of(game)?.instant())))
}

impl Extent {
    fn of(file: &Matches) -> Self {
        let results = file.matches.iter().filter(|game| game.result.is_some()).count();
        Self { matches: file.matches.len(), results, latest: times(&file.matches).max() }
    }

    /// A file of only the latest weeks has fewer matches now and then, but later ones.
    fn has_shrunk_from(self, before: Self) -> bool {
        (self.matches < before.matches || self.results < before.results) && self.latest <= before.latest
    }
}

fn fingerprint(it: impl Serialize) -> u64 {
    let digest = Sha256::digest(serde_json::to_vec(&it).unwrap_or_default());
    u64::from_be_bytes(std::array::from_fn(|at| digest[at]))
}

fn untaken(plan: &Plan) -> impl Iterator<Item = u64> {
    let untaken = plan.updates.iter().filter(|update| !(update.taken || update.reopens && update.blocked));
    untaken.map(|update| fingerprint((&update.change, update.reopens)))
}

fn unanswered(plan: &Plan) -> impl Iterator<Item = u64> {
    let names = plan.names.iter().filter(|it| it.means.is_none()).map(|it| fingerprint(&it.name));
    let questions = plan.questions.iter().filter(|it| it.answer.is_none());
    names.chain(questions.map(|it| fingerprint((&it.home, &it.away, &it.options))))
}

impl Feed {
    pub fn count_waiting(&self) -> u32 {
        self.waiting.difference(&self.declined).count() as u32
    }

    fn after(&self, file: &Matches, plan: &Plan) -> Self {
        let waiting: BTreeSet<_> = untaken(plan).chain(unanswered(plan)).collect();
        let declined = self.declined.intersection(&waiting).copied().collect();
        Self { trouble: None, extent: Some(Extent::of(file)), waiting, declined, ..self.clone() }
    }

    /// The feed once an organiser has merged its file by `plan`. That mends all but a feed that cannot be read.
    pub(super) fn reviewed(&self, file: &Matches, plan: &Plan) -> Self {
        let trouble = self.trouble.filter(|trouble| *trouble == FeedTrouble::Unreadable);
        Self { trouble, declined: untaken(plan).collect(), ..self.after(file, plan) }
    }
}

impl Pool {
    pub(in crate::predictor) fn feed_schedule(&self, now: Timestamp) -> Feeding {
        let next = |game: &Match| {
            let Polling { from, until, every } = if game.starts_at.is_some() { AFTER_A_START } else { AFTER_A_DAY };
            let start = game.starts_at.or(times([game]).next())?;
            (game.result.is_none() && now < start + until)
                .then(|| if now < start + from { start + from } else { now + every })
        };
        let next = self.tournament.draw.0.values().filter_map(next).min();
        Feeding {
            zone: self.learned.zone.clone().or(self.zone.clone()),
            next,
            trouble: self.feed.trouble.map(|it| in_words(it).to_owned()),
        }
    }

    pub(in crate::predictor) fn follow_feed(&self, news: &FeedNews, now: Timestamp) -> Vec<Event> {
        let troubled = |trouble| (Vec::new(), Feed { trouble: Some(trouble), ..self.feed.clone() });
        let (mut events, feed) = match news {
            FeedNews::Started { credit } => {
                let credit = credit.clone().or(self.feed.credit.clone());
                (Vec::new(), Feed { is_on: true, credit, declined: self.feed.declined.clone(), ..Feed::default() })
            }
            _ if !self.feed.is_on => return Vec::new(),
            FeedNews::Read(file) => self.merge_unattended(file, now).unwrap_or_else(troubled),
            FeedNews::Failed => troubled(FeedTrouble::Unreadable),
            FeedNews::Stopped => (Vec::new(), Feed { credit: self.feed.credit.clone(), ..Feed::default() }),
        };
        let has_more_waiting = feed.waiting.difference(&feed.declined).any(|it| !self.feed.waiting.contains(it));
        let tells = feed.trouble.is_some() && self.feed.trouble.is_none() || has_more_waiting;
        events.extend((feed != self.feed).then_some(Event(EventKind::FeedChanged { feed, tells })));
        events
    }

    fn merge_unattended(&self, file: &Matches, now: Timestamp) -> Result<(Vec<Event>, Feed), FeedTrouble> {
        let mut merge = Merge::default();
        merge.file = file.clone();
        let mut plan = self.plan(&merge, now).or(Err(FeedTrouble::Unreadable))?;
        if plan.doubt.is_some() || self.is_foreign(file, &plan) {
            return Err(FeedTrouble::Foreign);
        }
        if self.feed.extent.is_some_and(|before| Extent::of(file).has_shrunk_from(before)) {
            return Err(FeedTrouble::Shrunk);
        }
        // Otherwise nobody could pick a postponed match until an organiser came by.
        let reopenings = plan.updates.iter_mut().filter(|it| it.reopens && it.certainty == Certainty::Doubtful);
        reopenings.for_each(|update| update.taken = !update.blocked);

        let (feed, by) = (self.feed.after(file, &plan), Signature::Nameless(SIGNATURE.to_owned()));
        let events = self.carry_out(plan, by.clone(), Source::File, None, now).or(Err(FeedTrouble::Unreadable))?.events;
        if !events.is_empty() && self.would_outgrow_its_view(&events) {
            return Err(FeedTrouble::Unreadable);
        }
        Ok((review::record(self, by, events, now), feed))
    }

    /// Stricter than a plan's own doubt, since nobody will look before the file is merged.
    fn is_foreign(&self, file: &Matches, plan: &Plan) -> bool {
        let (tournament, theirs) = (&self.tournament, Draw::from(file.matches.clone()));
        let bracket = Bracket::of(&theirs, tournament.ties);
        let sides = |bracket: &Bracket| -> HashSet<String> {
            bracket.pairings.iter().flat_map(|it| [&it.home, &it.away]).flatten().cloned().collect()
        };
        let (our_sides, their_sides) = (sides(&tournament.bracket), sides(&bracket));
        let known = their_sides.intersection(&our_sides).count() + count_respelled(&plan.names);
        let changed = plan.updates.iter().map(|it| &it.change.id).filter(|id| tournament.draw.0.contains_key(*id));
        let paired = plan.unchanged as usize + changed.collect::<HashSet<_>>().len();
        // The first file of a feed may be the first to bring any number of sides, or spell them all its own way.
        let has_strangers =
            self.feed.extent.is_some() && 2 * known < their_sides.len() && 2 * paired < tournament.draw.0.len();
        let has_only_strangers =
            known == 0 && paired == 0 && plan.waiting == 0 && !our_sides.is_empty() && !their_sides.is_empty();
        let starts_after = times(&file.matches)
            .min()
            .zip(times(tournament.draw.0.values()).max())
            .is_some_and(|(first, last)| first > last);
        let is_next_season =
            starts_after && self.is_played_out() && rows::is_league(&rows::of(&theirs, &bracket, false));
        has_strangers || has_only_strangers || is_next_season
    }

    /// The server refuses an action that makes the view too large, but it cannot refuse a notice, so the feed must check.
    fn would_outgrow_its_view(&self, events: &[Event]) -> bool {
        let mut after = self.clone();
        events.iter().for_each(|event| after.apply(event));
        serde_json::to_vec(&after.view()).is_ok_and(|view| view.len() > VIEW_BYTES)
    }
}
