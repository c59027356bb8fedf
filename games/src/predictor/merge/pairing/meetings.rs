//! Pairs matches between the same two sides, and tells a correction from a replay or a return match.

use std::collections::{BTreeMap, HashSet};

use parlour_protocol::predictor::Status;

use super::{Facing, Pairing, Place};
use crate::predictor::{
    draw::continued,
    merge::{
        results,
        rows::{Row, is_league},
        when::{DAY, Timeline},
    },
};

/// Two sides that change ends within this long have not met twice.
const NEAR: i64 = 3 * DAY;

pub struct Meetings<'a> {
    /// The file's matches by their two sides.
    by_pair: BTreeMap<[&'a str; 2], Timeline>,
    /// How many of the pool's matches between two sides have been looked for.
    sought: BTreeMap<[&'a str; 2], usize>,
    /// The pool's matches whose sides have not been looked for.
    unseen: Vec<usize>,
    /// For a match of the file, the one in the pool that it may be, and what it likeliest is.
    doubts: BTreeMap<usize, (Facing, Place)>,
    is_league: bool,
    rounds: HashSet<String>,
}

impl<'a> Meetings<'a> {
    pub fn new(file: &[Row<'a>], pool: &[Row]) -> Self {
        let pairs = file.iter().enumerate().filter_map(|(place, row)| Some((row.pair()?, row.when, place)));
        Self {
            by_pair: Timeline::by_key(pairs),
            sought: BTreeMap::new(),
            unseen: (0..pool.len()).collect(),
            doubts: BTreeMap::new(),
            is_league: is_league(pool),
            rounds: pool.iter().map(|row| row.round.clone()).collect(),
        }
    }

    pub fn look_again_at(&mut self, place: usize) {
        self.unseen.push(place);
    }

    pub fn doubts(&self, row: usize) -> bool {
        self.doubts.contains_key(&row)
    }
}

enum Sameness {
    Same,
    /// With what it likeliest is.
    Doubtful(Place),
    Another,
}

impl Pairing<'_> {
    pub(super) fn pair_meetings(&mut self) {
        while !self.meetings.unseen.is_empty() {
            let mut candidates = self.candidates();
            candidates.sort_by_cached_key(|&(row, facing)| self.unlikeness(row, facing));
            // A doubtful pair holds both its matches back from any worse one.
            let mut held = HashSet::new();
            for (row, facing) in candidates {
                let is_held = self.meetings.doubts(row) || held.contains(&facing.place);
                if is_held || self.places[row].is_some() || self.taken[facing.place] {
                    continue;
                }
                match self.judge(row, facing) {
                    Sameness::Same => self.place(row, Place::Same(facing)),
                    Sameness::Doubtful(likely) => {
                        held.insert(facing.place);
                        self.meetings.doubts.insert(row, (facing, likely));
                    }
                    Sameness::Another => {}
                }
            }
        }
    }

    pub(super) fn ask_about_meetings(&mut self) -> bool {
        let doubts = std::mem::take(&mut self.meetings.doubts);
        // Where sides that did not draw meet again too, the round has two legs.
        let has_legs = doubts.values().any(|(_, likely)| matches!(likely, Place::SecondLeg(_)));
        for (&row, &(facing, likely)) in &doubts {
            if self.places[row].is_some() || self.taken[facing.place] {
                continue;
            }
            let (ours, place) = (&self.pool[facing.place], facing.place);
            let can_go_on = ours.game.group.is_none() && !self.ties.is_continued(place);
            let mut options = vec![Place::Same(facing)];
            options.extend(self.is_level_tie(place).then_some(Place::Replay(place)));
            options.extend((can_go_on && continued(ours.game).is_none()).then_some(Place::SecondLeg(place)));
            options.push(Place::New);
            let likely = if has_legs && likely == Place::Replay(place) { Place::SecondLeg(place) } else { likely };
            self.ask(row, &options, Some(likely).filter(|likely| options.contains(likely)));
        }
        !doubts.is_empty()
    }

    fn candidates(&mut self) -> Vec<(usize, Facing)> {
        let mut candidates = Vec::new();
        for place in std::mem::take(&mut self.meetings.unseen) {
            let ours = &self.pool[place];
            let Some((pair, timeline)) = ours.pair().and_then(|it| self.meetings.by_pair.get_key_value(&it)) else {
                continue;
            };
            let nth = self.meetings.sought.entry(*pair).or_default();
            candidates.extend(
                timeline.near(ours.when, *nth).map(|row| {
                    (row, Facing { place, turned: self.file[row].names != ours.names, replaced: [false; 2] })
                }),
            );
            *nth += 1;
        }
        candidates
    }

    /// The day decides, and then who is at home, since a league's match may be put off until near its return.
    fn unlikeness(&self, row: usize, facing: Facing) -> impl Ord + use<> {
        let (theirs, ours) = (&self.file[row], &self.pool[facing.place]);
        let times = theirs.when.zip(ours.when);
        let same_day = times.filter(|(theirs, ours)| theirs.is_same_day(*ours));
        (
            same_day.map_or(i64::MAX, |(theirs, ours)| theirs.apart(ours)),
            facing.turned && self.merge.file.speaks_of.home,
            !self.is_same_round(theirs, ours),
            self.results_agree(row, facing) != Some(true),
            continued(theirs.game).is_some() != continued(ours.game).is_some(),
            times.map(|(theirs, ours)| theirs.apart(ours)),
        )
    }

    fn results_agree(&self, row: usize, Facing { place, turned, .. }: Facing) -> Option<bool> {
        let theirs = results::facing(self.file[row].result, turned);
        results::agree(self.pool[place].result, theirs, self.merge.file.speaks_of)
    }

    fn judge(&self, row: usize, facing: Facing) -> Sameness {
        let (theirs, ours) = (&self.file[row], &self.pool[facing.place]);
        let times = theirs.when.zip(ours.when);
        if times.is_some_and(|(theirs, ours)| theirs.is_same_day(ours)) {
            return Sameness::Same;
        }
        let (is_dated, is_near) = (times.is_some(), times.is_some_and(|(theirs, ours)| theirs.apart(ours) <= NEAR));
        let other_ends = facing.turned && self.merge.file.speaks_of.home;
        let other_round = self.is_other_round(theirs, ours);
        let maybe_same = Sameness::Doubtful(Place::Same(facing));
        if ours.result.is_none() {
            return match (other_ends && !is_near, other_round) {
                (true, true) => Sameness::Another,
                (true, false) if is_dated => maybe_same,
                (false, true) if !is_near => maybe_same,
                _ => Sameness::Same,
            };
        }
        let agree = self.results_agree(row, facing);
        if agree == Some(true) && (is_near || !(other_ends && is_dated || other_round && (other_ends || is_dated))) {
            return Sameness::Same;
        }
        if other_round {
            return Sameness::Another;
        }
        let is_later = times.is_some_and(|(theirs, ours)| theirs.instant() > ours.instant());
        if self.is_level_tie(facing.place) && (is_later || other_ends && !is_dated) {
            let next = if self.ties.any_has_two_legs() { Place::SecondLeg } else { Place::Replay };
            return Sameness::Doubtful(next(facing.place));
        }
        match (other_ends && !is_near, agree) {
            (true, _) if self.meetings.is_league || ours.game.group.is_some() && is_dated => Sameness::Another,
            (true, _) if is_later => Sameness::Doubtful(Place::SecondLeg(facing.place)),
            (true, _) => maybe_same,
            (false, Some(false)) if is_dated => maybe_same,
            (false, _) => Sameness::Same,
        }
    }

    /// Rounds that are merely named otherwise, as `R16` and `Last sixteen` are, do not count.
    fn is_other_round(&self, theirs: &Row, ours: &Row) -> bool {
        let is_number = |round: &str| round.parse::<u32>().is_ok();
        let can_be_compared = self.meetings.rounds.contains(&theirs.round)
            || is_number(&theirs.round) && is_number(&ours.round)
            || theirs.game.group.is_some() != ours.game.group.is_some();
        !theirs.round.is_empty() && !ours.round.is_empty() && can_be_compared && !self.is_same_round(theirs, ours)
    }

    fn is_level_tie(&self, place: usize) -> bool {
        let ours = &self.pool[place];
        let is_level = ours.result.is_some_and(|result| result.status == Status::Played && result.won_by().is_none());
        is_level && ours.game.group.is_none() && !self.meetings.is_league && !self.ties.is_continued(place)
    }
}
