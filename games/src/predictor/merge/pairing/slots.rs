//! Pairs matches that the pool or the file has yet to draw: by labels and links, then by time and round. It asks where
//! two fit equally well.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap},
};

use super::{
    Facing, Pairing, Place,
    fit::{Clues, Fit, Offer, TimeFit},
};
use crate::predictor::{
    draw::Draw,
    merge::{
        rows::{ENDS, Row},
        when::{Timeline, When},
    },
};

/// The most matches of the pool that one question offers.
const MOST_OPTIONS: usize = 16;

/// For each of the file's matches that fits any, those of the pool that it fits, best first.
pub type Offers = BTreeMap<usize, Vec<Offer>>;

/// What two matches can have in common.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Key<'a> {
    Name(&'a str),
    Tie(usize),
    Group(&'a str),
    Round(&'a str),
    Id(&'a str),
    Undrawn,
    Any,
}

impl Pairing<'_> {
    /// An undrawn match may have nothing to be known by, except that the pool has one like it in every field.
    pub(super) fn pair_copies(&mut self, draw: &Draw) {
        let copy = |row: usize| {
            let theirs = &self.file[row];
            let (place, _, ours) = draw.0.get_full(&theirs.game.id)?;
            let is_copy = theirs.pair().is_none() && ours == theirs.game && self.pool[place].names == theirs.names;
            is_copy.then_some((row, Facing { place, turned: false, replaced: [false; 2] }))
        };
        let copies: Vec<_> = self.unplaced().filter_map(copy).collect();
        copies.into_iter().for_each(|(row, facing)| self.place(row, Place::Same(facing)));
    }

    pub(super) fn offers(&self) -> Offers {
        let free: Vec<_> = (0..self.pool.len()).filter(|&place| !self.taken[place]).collect();
        if free.is_empty() || self.unplaced().next().is_none() {
            return Offers::new();
        }
        let clues = self.clues();
        let index = Timeline::by_key(free.iter().flat_map(|&place| {
            self.keys_in_pool(&clues, place).into_iter().map(move |key| (key, self.pool[place].when, place))
        }));
        let mut offers = Offers::new();
        for (nth, row) in self.unplaced().enumerate() {
            let when = match self.file[row].when {
                Some(When::At(start)) => Some(When::At(start - clues.clock.skew)),
                other => other,
            };
            let timelines = self.keys_in_file(&clues, row).into_iter().filter_map(|key| index.get(&key));
            let places: BTreeSet<_> = timelines.flat_map(|timeline| timeline.near(when, nth)).collect();
            let found: Vec<_> = places.into_iter().filter_map(|place| self.offer(&clues, row, place)).collect();
            offers.extend((!found.is_empty()).then_some((row, found)));
        }
        // In the wrong zone, a start that does meet a slot's meets the wrong one.
        let doubts_zone = offers.iter().any(|(row, offers)| self.misses_its_time(*row, offers));
        for offers in offers.values_mut() {
            for offer in offers.iter_mut().filter(|_| doubts_zone) {
                offer.fit.time = offer.fit.time.min(TimeFit::SameDay);
            }
            offers.sort_by_key(|Offer { fit, facing, .. }| {
                (Reverse(*fit), facing.turned, self.pool[facing.place].when.map(When::instant))
            });
        }
        offers
    }

    /// Fills each slot that is the one best fit of a match, unless another match needs it as much.
    pub(super) fn fill_sure_slots(&mut self, offers: &Offers) -> bool {
        let mut claims = HashMap::<usize, Vec<(Fit, bool)>>::new();
        for offers in offers.values() {
            let best = best_of(offers);
            best.iter().for_each(|it| claims.entry(it.facing.place).or_default().push((it.fit, best.len() == 1)));
        }
        let unrivalled = |claims: Vec<_>| {
            let top = claims.iter().max().copied();
            top.filter(|top| claims.iter().filter(|claim| *claim == top).count() == 1)
        };
        let winners: HashMap<_, _> = claims.into_iter().map(|(place, claims)| (place, unrivalled(claims))).collect();
        let sure = offers.iter().filter_map(|(row, offers)| {
            let [offer] = best_of(offers) else { return None };
            let place = offer.facing.place;
            let is_sure = winners[&place] == Some((offer.fit, true)) && !self.contested.contains(&place);
            (is_sure && !offer.is_blind && offer.fit.has_no_conflict && has_evidence(offer.fit))
                .then_some((*row, offer.facing))
        });
        let mut sure: Vec<_> = sure.collect();
        if sure.is_empty() {
            sure = self.interchangeable(offers);
        }
        sure.iter().for_each(|&(row, facing)| self.place(row, Place::Same(facing)));
        !sure.is_empty()
    }

    /// Where nothing tells a round's empty slots apart, it cannot matter which match takes which.
    fn interchangeable(&self, offers: &Offers) -> Vec<(usize, Facing)> {
        let is_blank = |place: usize| {
            let ours = &self.pool[place];
            let has_no_sides = ENDS.iter().all(|&end| ours.side(end).is_none() && ours.label(end).is_none());
            let is_tied = self.ties.leads_on(place) || self.ties.is_continued(place) || ours.game.is_final;
            has_no_sides && !is_tied && ours.game.second_leg_of.is_none() && !self.contested.contains(&place)
        };
        let kind = |place: usize| {
            let ours = &self.pool[place];
            is_blank(place).then(|| (&ours.round, &ours.game.group, ours.when.map(When::instant)))
        };
        let mut alike = BTreeMap::<_, (Vec<usize>, Vec<usize>)>::new();
        for place in (0..self.pool.len()).filter(|&place| !self.taken[place]) {
            kind(place).into_iter().for_each(|kind| alike.entry(kind).or_default().0.push(place));
        }
        for (row, offers) in offers.iter().filter(|(_, offers)| has_evidence(offers[0].fit)) {
            let kinds: BTreeSet<_> = best_of(offers).iter().map(|offer| kind(offer.facing.place)).collect();
            if let (Some(Some(kind)), 1) = (kinds.first(), kinds.len()) {
                alike.entry(*kind).or_default().1.push(*row);
            }
        }
        let fitting = alike.into_values().filter(|(places, rows)| rows.len() <= places.len());
        let pairs = fitting.flat_map(|(places, rows)| rows.into_iter().zip(places));
        pairs.map(|(row, place)| (row, Facing { place, turned: false, replaced: [false; 2] })).collect()
    }

    /// Asks about the best fits first, since their answers may settle the rest.
    pub(super) fn ask_about_slots(&mut self, offers: &Offers) -> bool {
        let urgency = |offers: &[Offer]| {
            (!best_of(offers).iter().any(|offer| offer.is_blind), offers[0].fit.has_no_conflict, offers[0].fit.sides)
        };
        let most = offers.values().map(|offers| urgency(offers)).max();
        let mut asked: Vec<_> = offers.iter().filter(|(_, offers)| Some(urgency(offers)) == most).collect();
        // An answer has first call on its slot.
        asked.sort_by_key(|(row, _)| !self.merge.placings.contains_key(&self.file[**row].game.id));
        for (&row, offers) in asked {
            let is_blank = self.file[row].names == [None; 2] && self.file[row].result.is_none();
            let is_played = |offer: &Offer| has_evidence(offer.fit) && self.pool[offer.facing.place].result.is_some();
            if is_blank && best_of(offers).iter().all(is_played) {
                self.place(row, Place::Outdated);
                continue;
            }
            let is_likely = |offer: &&Offer| {
                let ours = &self.pool[offer.facing.place];
                let cuts_a_link = ENDS.iter().any(|&end| offer.facing.replaced[end] && ours.link(end).is_some());
                let overwrites = !offer.fit.has_no_conflict && ours.result.is_some();
                has_evidence(offer.fit) && !cuts_a_link && !overwrites && !self.taken[offer.facing.place]
            };
            let likely = best_of(offers).iter().find(is_likely).map(|offer| Place::Same(offer.facing));
            let slots = offers.iter().take(MOST_OPTIONS).map(|offer| Place::Same(offer.facing));
            let options: Vec<_> = slots.chain([Place::New]).collect();
            self.ask(row, &options, likely.filter(|likely| options.contains(likely)));
        }
        most.is_some()
    }

    fn keys_in_pool<'k>(&'k self, clues: &'k Clues, place: usize) -> Vec<Key<'k>> {
        let ours = &self.pool[place];
        let mut keys = self.side_keys(ours, ENDS.map(|end| self.ties.in_pool(ours.link(end)?)));
        keys.extend(clues.ours[place].iter().flatten().flat_map(|it| &it.groups).map(|group| Key::Group(group)));
        keys.extend([Key::Round(&ours.round), Key::Id(&ours.game.id), Key::Any]);
        keys.extend(ours.pair().is_none().then_some(Key::Undrawn));
        keys
    }

    fn keys_in_file<'k>(&'k self, clues: &'k Clues, row: usize) -> Vec<Key<'k>> {
        let theirs = &self.file[row];
        let mut keys = self.side_keys(theirs, ENDS.map(|end| self.ties.in_file(theirs.link(end)?)));
        let standings = theirs.names.iter().flatten().filter_map(|name| clues.groups.standing(name));
        let labelled = clues.theirs[row].iter().flatten().flat_map(|it| &it.groups);
        keys.extend(standings.map(|(group, _)| group).chain(labelled).map(|group| Key::Group(group)));
        keys.extend([Key::Round(self.rounds.get(&*theirs.round).unwrap_or(&theirs.round)), Key::Id(&theirs.game.id)]);
        keys.push(if theirs.pair().is_none() { Key::Any } else { Key::Undrawn });
        keys
    }

    /// The names that each side has or may turn out to have, and the ties that they come from.
    fn side_keys<'k>(&'k self, row: &'k Row, sources: [Option<usize>; 2]) -> Vec<Key<'k>> {
        let possible = ENDS.into_iter().filter(|&end| row.names[end].is_none()).filter_map(|end| sources[end]);
        let names = row.names.into_iter().chain(possible.flat_map(|tie| self.pool[tie].names)).flatten();
        names.map(Key::Name).chain(sources.into_iter().flatten().map(Key::Tie)).collect()
    }
}

fn best_of(offers: &[Offer]) -> &[Offer] {
    offers.chunk_by(|one, other| one.fit == other.fit).next().unwrap_or_default()
}

fn has_evidence(fit: Fit) -> bool {
    fit.sides >= 2 || fit.same_id || fit.same_round || fit.time > TimeFit::None
}
