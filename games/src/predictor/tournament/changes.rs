//! Changes to the draw, its results and its locks. Each keeps the picks with their matches, and the totals in line.

use std::collections::HashSet;

use parlour_protocol::predictor::{
    MatchResult,
    latest::{GroupOrder, Match},
};

use super::Tournament;
use crate::predictor::{
    bracket::Bracket,
    groups::Groups,
    points::Verdict,
    sheet::{Lock, Move},
    tally::Tally,
};

impl Tournament {
    /// The picks for the `turned` matches change ends with their sides.
    pub fn set_matches(&mut self, matches: &[Match], turned: &[String]) {
        let turned: HashSet<_> = turned.iter().collect();
        for game in matches {
            let turns = turned.contains(&game.id);
            self.vacated.note(&self.draw, &self.bracket, game, turns);
            if let Some(place) = self.draw.0.get_index_of(&game.id).filter(|_| turns) {
                self.sheets.values_mut().chain(self.former_sheets.values_mut()).for_each(|sheet| sheet.turn(place));
                self.locks[place].iter_mut().for_each(Lock::turn);
                self.verdicts[place] = self.verdicts[place].map(Verdict::turned);
                self.tallies[place] = self.tally(place);
            }
        }
        self.draw.set(matches);
        self.bin.make_way(&self.draw);
        self.settle();
    }

    pub fn set_results<'a>(&mut self, results: impl IntoIterator<Item = (&'a String, &'a Option<MatchResult>)>) {
        for (id, result) in results {
            if let Some(game) = self.draw.0.get_mut(id) {
                game.result = *result;
            }
        }
        let earlier = self.standings.take().or(self.earlier_standings.take());
        self.settle();
        self.earlier_standings = earlier;
    }

    pub fn remove_matches(&mut self, ids: &[String]) {
        let moved = self.bin.remove(ids, &mut self.draw, &mut self.locks, self.next_lock);
        self.next_lock += 1;
        ids.iter().for_each(|id| self.vacated.forget(id));
        self.follow(&moved);
    }

    pub fn restore_matches(&mut self, matches: &[Match], overdue: &[String]) {
        let moved = self.bin.restore(matches, overdue, &mut self.draw, &mut self.locks);
        self.follow(&moved);
        self.lock(overdue);
    }

    /// Brings sheets and totals in line with matches that have changed places.
    fn follow(&mut self, moved: &Move) {
        self.sheets.values_mut().chain(self.former_sheets.values_mut()).for_each(|sheet| sheet.follow(moved));
        let before: Vec<_> = self.sheets.values().map(|sheet| sheet.points).collect();
        self.recount();
        self.rescored = self.sheets.values().zip(&before).any(|(sheet, before)| sheet.points != *before);
        if self.rescored {
            self.sheets.values_mut().zip(before).for_each(|(sheet, before)| sheet.gained = sheet.points - before);
        }
    }

    pub fn count_away_goals(&mut self, counted: bool) {
        self.ties.away_goals = counted;
        self.settle();
    }

    pub fn order_groups(&mut self, order: GroupOrder) {
        self.ties.group_order = order;
        self.settle();
    }

    /// A pool of the first release takes today's rule as soon as that would depose nobody.
    pub fn adopt_rule_of_finals(&mut self) {
        if !self.ties.needs_final && self.bracket.champion.is_none() {
            self.ties.needs_final = true;
            self.pair();
        }
    }

    pub fn lock(&mut self, ids: &[String]) {
        self.lock_places(ids.iter().filter_map(|id| self.draw.0.get_index_of(id)).collect());
    }

    pub fn reopen(&mut self, ids: &[String]) {
        for place in ids.iter().filter_map(|id| self.draw.0.get_index_of(id)) {
            let Some(lock) = self.locks[place].take() else { continue };
            let first = self.bracket.pairings[place].first;
            let sheets = self.sheets.values_mut().chain(self.former_sheets.values_mut());
            sheets.for_each(|sheet| sheet.unlock(place, lock, first));
            self.tallies[place] = Tally::default();
            self.earlier_standings = None;
        }
    }

    fn lock_places(&mut self, places: Vec<usize>) {
        for &place in &places {
            self.locks[place].get_or_insert(Lock::Straight(self.next_lock));
            self.tallies[place] = self.tally(place);
        }
        self.next_lock += u32::from(!places.is_empty());
    }

    /// Brings locks, pairings and totals in line with the draw.
    fn settle(&mut self) {
        let matches = self.draw.0.len();
        self.locks.resize(matches, None);
        self.verdicts.resize(matches, None);
        self.tallies.resize(matches, Tally::default());
        self.lock_places(self.open().filter(|(_, game)| game.result.is_some()).map(|(place, _)| place).collect());
        self.pair();
        self.rescore();
    }

    pub(super) fn pair(&mut self) {
        let groups = Groups::of(&self.draw, self.ties.group_order, self.sport.points_for_a_win());
        self.bracket = Bracket::filled_from(groups, &self.draw, self.ties);
    }
}
