//! How well a match of the file fits one of the pool's, where the two do not name the same pair of sides.

use std::{collections::HashSet, mem::discriminant};

use parlour_protocol::predictor::Link;

use super::{Facing, Pairing, groups::Groups};
use crate::predictor::{
    groups::Qualifier,
    merge::{
        rows::{ENDS, Row, facing},
        when::{Clock, DAY, When},
    },
};

/// If this many paired matches have the same id in the file and the pool, and none differs, ids count as evidence.
const TELLING_IDS: usize = 4;
/// A match that has not moved further than this may keep its slot on the evidence of one side.
const NEAR: i64 = 3 * DAY;

/// How one side of the file's match fits one of the pool's.
#[derive(Clone, Copy, PartialEq)]
enum SideFit {
    Conflict,
    /// It comes from a match of which too little is known yet.
    Blind,
    /// Nothing speaks for or against it.
    Silent,
    /// It is from the right group, though its points put it elsewhere in it.
    WrongRank,
    Sure,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum TimeFit {
    None,
    SameDay,
    Exact,
}

/// Better is greater. The fields are in order of weight: labels and links come before the time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit {
    pub has_no_conflict: bool,
    pub sides: u8,
    pub same_id: bool,
    pub time: TimeFit,
    pub same_round: bool,
}

/// A match of the pool that one of the file's could be.
#[derive(Clone, Copy)]
pub struct Offer {
    pub facing: Facing,
    pub fit: Fit,
    pub is_blind: bool,
}

/// What the matches placed so far tell of the rest.
pub struct Clues<'a> {
    pub groups: Groups<'a>,
    pub clock: Clock,
    pub ids_agree: bool,
    made_up_ids: HashSet<&'a str>,
    /// What the label of each end of each match means, in the file and in the pool.
    pub theirs: Vec<[Option<Qualifier>; 2]>,
    pub ours: Vec<[Option<Qualifier>; 2]>,
}

impl<'a> Pairing<'a> {
    pub(super) fn clues(&self) -> Clues<'a> {
        let groups = Groups::of(self.pool.iter().chain(self.unplaced().map(|row| &self.file[row])));
        let made_up_ids: HashSet<_> = self.merge.file.made_up_ids.iter().map(String::as_str).collect();
        let numbered = self.pairs().filter(|(theirs, _)| !made_up_ids.contains(&*theirs.game.id));
        let same_ids: Vec<_> = numbered.map(|(theirs, place)| theirs.game.id == self.pool[place].game.id).collect();
        let qualifiers = |row: &Row| ENDS.map(|end| groups.qualifier(row.label(end)?));
        Clues {
            clock: self.clock(),
            ids_agree: same_ids.len() >= TELLING_IDS && !same_ids.contains(&false),
            made_up_ids,
            theirs: self.file.iter().map(qualifiers).collect(),
            ours: self.pool.iter().map(qualifiers).collect(),
            groups,
        }
    }

    /// None if nothing suggests that the two are one match.
    pub(super) fn offer(&self, clues: &Clues, row: usize, place: usize) -> Option<Offer> {
        let (theirs, ours) = (&self.file[row], &self.pool[place]);
        let times = theirs.when.zip(ours.when);
        let time = match times {
            Some((theirs, ours)) if clues.clock.is_same_time(theirs, ours) => TimeFit::Exact,
            Some((theirs, ours)) if clues.clock.is_same_day(theirs, ours) => TimeFit::SameDay,
            _ => TimeFit::None,
        };
        let id = theirs.game.id.as_str();
        let same_id = clues.ids_agree && id == ours.game.id && !clues.made_up_ids.contains(id);
        let same_round = self.is_same_round(theirs, ours);

        let laid = |turned| {
            let ends = ENDS.map(|end| self.side_fit(clues, (row, facing(end, turned)), (place, end)));
            let count = |fit| ends.iter().filter(|it| **it == fit).count() as u8;
            let sides = 2 * count(SideFit::Sure) + count(SideFit::WrongRank);
            let fit = Fit { has_no_conflict: count(SideFit::Conflict) == 0, sides, same_id, time, same_round };
            let replaced = ends.map(|end| matches!(end, SideFit::Conflict | SideFit::Blind));
            Offer { facing: Facing { place, turned, replaced }, fit, is_blind: count(SideFit::Blind) > 0 }
        };
        let (straight, turned) = (laid(false), laid(true));
        let offer = if turned.fit > straight.fit { turned } else { straight };

        let is_together = same_id || same_round || time > TimeFit::None;
        let other_stage = match (&theirs.game.group, &ours.game.group) {
            (Some(_), None) => true,
            (None, Some(_)) => self.merge.file.speaks_of.groups,
            _ => false,
        };
        let shares_a_name = theirs.names.iter().any(|name| name.is_some() && ours.names.contains(name));
        let is_possible = match offer.fit {
            _ if theirs.pair().is_some() && theirs.pair() == ours.pair() => false,
            _ if other_stage && !(shares_a_name && is_together) => false,
            // One side has another opponent: a replacement, or a correction further up the draw.
            Fit { has_no_conflict: false, sides, .. } => sides >= 2 && is_together,
            Fit { sides: 4, .. } => true,
            _ if is_together => true,
            Fit { sides: 1.., .. } => times.is_none_or(|(theirs, ours)| theirs.apart(ours) <= NEAR),
            _ => times.is_none() && theirs.round.is_empty() && ours.result.is_none(),
        };
        is_possible.then_some(offer)
    }

    fn side_fit(&self, clues: &Clues, (row, their_end): (usize, usize), (place, end): (usize, usize)) -> SideFit {
        let (theirs, ours) = (&self.file[row], &self.pool[place]);
        let agree = |same: bool| if same { SideFit::Sure } else { SideFit::Conflict };
        let plays_in = |name: &str, tie: Option<usize>| match tie.and_then(|tie| self.pool[tie].pair()) {
            Some(pair) => agree(pair.contains(&name)),
            None => SideFit::Blind,
        };
        let qualifies = |name: &str, as_one: &Option<Qualifier>| match as_one.as_ref().zip(clues.groups.standing(name))
        {
            Some((label, (group, _))) if !label.groups.contains(group) => SideFit::Conflict,
            Some((label, (_, ranks))) if !ranks.contains(&label.rank) => SideFit::WrongRank,
            Some(_) => SideFit::Sure,
            None => SideFit::Silent,
        };
        let same_source = |theirs: &Link, ours: &Link| {
            let tie = self.ties.in_file(theirs)?;
            Some(agree(discriminant(theirs) == discriminant(ours) && Some(tie) == self.ties.in_pool(ours)))
        };
        let (their_link, our_link) = (theirs.link(their_end), ours.link(end));
        let (their_label, our_label) = (&clues.theirs[row][their_end], &clues.ours[place][end]);
        let by_links = their_link.zip(our_link).and_then(|(theirs, ours)| same_source(theirs, ours));
        let by_labels = their_label.as_ref().zip(our_label.as_ref()).map(|(theirs, ours)| agree(theirs == ours));
        match (theirs.names[their_end], ours.names[end], by_links) {
            (Some(theirs), Some(ours), _) => agree(theirs == ours),
            (_, _, Some(fit)) => fit,
            (Some(name), None, _) => match our_link {
                Some(link) => plays_in(name, self.ties.in_pool(link)),
                None => qualifies(name, our_label),
            },
            (None, Some(name), _) => match their_link {
                Some(link) => plays_in(name, self.ties.in_file(link)),
                None => by_labels.unwrap_or_else(|| qualifies(name, their_label)),
            },
            (None, None, _) if their_link.is_some() && our_link.is_some() => SideFit::Blind,
            (None, None, _) => by_labels.unwrap_or_else(|| match theirs.label(their_end) {
                Some(label) if ours.label(end) == Some(label) && label.contains(char::is_numeric) => SideFit::Sure,
                _ => SideFit::Silent,
            }),
        }
    }

    /// Whether the file's time for a match is in a zone that was only assumed, and misses every slot of that day.
    pub(super) fn misses_its_time(&self, row: usize, offers: &[Offer]) -> bool {
        let is_timed = |row: &Row| matches!(row.when, Some(When::At(_)));
        let that_day =
            || offers.iter().filter(|it| it.fit.time > TimeFit::None && is_timed(&self.pool[it.facing.place]));
        let is_assumed = self.merge.file.zone.is_some() && is_timed(&self.file[row]);
        is_assumed && that_day().next().is_some() && that_day().all(|offer| offer.fit.time != TimeFit::Exact)
    }
}
