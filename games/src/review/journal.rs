//! What a room remembers of its organisers' latest acts: enough to refuse a stale form, and to tell members their news.

use std::{
    collections::{BTreeMap, HashSet, VecDeque},
    sync::Arc,
};

use parlour_protocol::{
    Player, PlayerId, Refusal, Timestamp,
    membership::MemberId,
    review::{Dismiss, Impact, News, PickChange, code},
};
use serde::{Deserialize, Serialize};

use crate::{
    membership::{Aliases, Roster, Signature},
    words::listed,
};

/// Enough for three subjects for each match of the largest pool. A form older than all those kept is always stale.
const SUBJECTS_KEPT: usize = 6_000;
/// Older news is dropped unread. The history still has it.
const NEWS_KEPT: usize = 100;
/// The most text of news in one `you`, which has to fit in a message. The rest comes once that is dismissed.
const NEWS_BYTES: usize = 8 << 10;
/// How many conflicting acts a `stale` refusal names.
const CONFLICTS_TOLD: usize = 3;

/// The account of one act, stored with its first event.
#[derive(Clone, Serialize, Deserialize)]
pub struct Note {
    pub revision: u64,
    pub(super) at: Timestamp,
    pub(super) by: Signature,
    pub(super) subjects: Vec<String>,
    pub impact: Impact,
    /// Who is to be told, what they gained, and what became of their pick.
    pub(super) news: Vec<(MemberId, i64, Option<PickChange>)>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) prizes: Prizes,
}

/// Each member's prize before and after an act, where it changed.
type Prizes = BTreeMap<MemberId, [u64; 2]>;

impl Note {
    pub fn redact(&mut self, aliases: &Aliases) {
        self.impact.effects.iter_mut().for_each(|effect| aliases.rename(effect.member, &mut effect.name));
    }
}

/// A room's latest acts, and the news that members have yet to read. It is cheap to clone.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Journal {
    revision: u64,
    acts: Arc<VecDeque<Act<Vec<String>>>>,
    unread: Arc<VecDeque<Act<Readers>>>,
}

type Readers = BTreeMap<MemberId, (i64, Option<PickChange>)>;

#[derive(Clone, Serialize, Deserialize)]
struct Act<T> {
    revision: u64,
    at: Timestamp,
    by: Signature,
    what: String,
    /// Its subjects, or the members who have yet to read of it.
    touched: T,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    prizes: Prizes,
}

impl<T> Act<T> {
    fn new(note: &Note, touched: T) -> Self {
        Self {
            revision: note.revision,
            at: note.at,
            by: note.by.clone(),
            what: note.impact.what.clone(),
            touched,
            prizes: Prizes::new(),
        }
    }

    fn organiser(&self, roster: &Roster) -> String {
        let mut by = self.by.clone();
        roster.aliases().sign(&mut by);
        by.into()
    }
}

impl Journal {
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn record(&mut self, note: &Note) {
        self.revision = note.revision;
        let acts = Arc::make_mut(&mut self.acts);
        acts.push_back(Act::new(note, note.subjects.clone()));
        let size = |act: &Act<Vec<String>>| act.touched.len().max(1);
        let mut kept: usize = acts.iter().map(size).sum();
        while kept > SUBJECTS_KEPT && acts.len() > 1 {
            kept -= acts.pop_front().as_ref().map_or(0, size);
        }
        if !note.news.is_empty() {
            let unread = Arc::make_mut(&mut self.unread);
            let readers = note.news.iter().map(|&(member, change, pick)| (member, (change, pick))).collect();
            unread.push_back(Act { prizes: note.prizes.clone(), ..Act::new(note, readers) });
            unread.drain(..unread.len().saturating_sub(NEWS_KEPT));
        }
    }

    /// Refuses if any of the subjects has changed since `revision`.
    pub(super) fn check_fresh(
        &self,
        revision: u64,
        subjects: &HashSet<String>,
        roster: &Roster,
    ) -> Result<(), Refusal> {
        let since = self.acts.iter().rev().take_while(|act| act.revision > revision);
        let conflicts = since.filter(|act| act.touched.iter().any(|subject| subjects.contains(subject)));
        let mut told: Vec<_> =
            conflicts.take(CONFLICTS_TOLD).map(|act| format!("{} {}", act.organiser(roster), act.what)).collect();
        told.reverse();
        let forgotten = self.acts.front().is_some_and(|oldest| oldest.revision - 1 > revision);
        // A room that was restored from a backup has gone back to an earlier revision.
        if told.is_empty() && !subjects.is_empty() && (forgotten || revision > self.revision) {
            told.push("The room has changed".to_owned());
        }
        if told.is_empty() {
            return Ok(());
        }
        let why = format!("{} since you last looked, so nothing was saved. Check it and try again.", listed(&told));
        Err(Refusal::new(code::STALE, why))
    }

    /// What the player's member, or the one they were until removed, has yet to dismiss.
    pub fn news(&self, player: PlayerId, roster: &Roster) -> Vec<News> {
        let Some(member) = (!self.unread.is_empty()).then(|| roster.news_reader(player)).flatten() else {
            return Vec::new();
        };
        let told = |act: &Act<Readers>| {
            let &(change, pick) = act.touched.get(&member)?;
            let mut news = News::new(act.revision, act.at, act.organiser(roster), act.what.clone(), change, pick);
            news.prize = act.prizes.get(&member).copied();
            Some(news)
        };
        let mut bytes = 0;
        let fits = |news: &News| {
            let has_room = bytes < NEWS_BYTES;
            bytes += news.by.len() + news.what.len();
            has_room
        };
        self.unread.iter().filter_map(told).take_while(fits).collect()
    }

    /// The member whose news this would dismiss, unless they have none.
    pub fn member_with_news(&self, by: &Player, dismiss: &Dismiss, roster: &Roster) -> Option<MemberId> {
        let member = roster.news_reader(by.id)?;
        let read = |act: &Act<Readers>| act.revision <= dismiss.through && act.touched.contains_key(&member);
        self.unread.iter().any(read).then_some(member)
    }

    pub fn dismiss(&mut self, member: MemberId, through: u64) {
        Arc::make_mut(&mut self.unread).retain_mut(|act| {
            if act.revision <= through {
                act.touched.remove(&member);
            }
            !act.touched.is_empty()
        });
    }
}
