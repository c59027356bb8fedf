//! Totals, which are never stored. After any change each match is judged again, and only where its verdict differs are
//! the members visited: a pick touches one sheet, and a result touches each sheet once.

use parlour_protocol::{membership::MemberId, predictor::latest::Scoring};

use super::Tournament;
use crate::predictor::{
    bonus::Bonus,
    points::Verdict,
    sheet::{Lock, Sheet, as_score},
    tally::Tally,
};

impl Tournament {
    /// Nothing until the match has a result that counts.
    pub fn earned(&self, sheet: &Sheet, place: usize) -> Option<i64> {
        let verdict = self.verdicts[place]?;
        Some(earned(sheet, (place, self.locks[place]?), Some(verdict), &self.scoring))
    }

    /// An adjustment is no result, so it leaves what the latest results `gained`.
    pub fn adjust(&mut self, member: MemberId, points: i64) {
        let sheet = self.sheets.entry(member).or_default();
        (sheet.adjusted, sheet.points) = (sheet.adjusted + points, sheet.points + points);
    }

    /// Makes a change to the questions, which is given every sheet, and brings the totals in line.
    pub fn change_bonus(&mut self, change: impl FnOnce(&mut Bonus, Vec<&mut Sheet>)) {
        let before: Vec<_> = self.sheets.values().map(|sheet| self.bonus.total(sheet)).collect();
        change(&mut self.bonus, self.sheets.values_mut().chain(self.former_sheets.values_mut()).collect());
        let gains: Vec<_> =
            self.sheets.values().zip(before).map(|(sheet, was)| self.bonus.total(sheet) - was).collect();
        self.rescored = gains.iter().any(|gain| *gain != 0);
        if self.rescored {
            for (sheet, gain) in self.sheets.values_mut().zip(gains) {
                (sheet.points, sheet.gained) = (sheet.points + gain, gain);
            }
        }
    }

    fn judge(&self) -> Vec<Option<Verdict>> {
        let matches = self.draw.0.values().zip(&self.bracket.pairings);
        matches.map(|(game, pairing)| Verdict::of(game, pairing.first, &self.scoring, self.predict)).collect()
    }

    pub(super) fn rescore(&mut self) {
        self.forget_standings();
        let verdicts = self.judge();
        let old = std::mem::replace(&mut self.verdicts, verdicts);
        let changed = (0..old.len()).filter(|&place| old[place] != self.verdicts[place]);
        let changed: Vec<_> = changed.filter_map(|place| Some((place, self.locks[place]?))).collect();
        self.rescored = !changed.is_empty();
        self.corrected = changed.iter().all(|(place, _)| old[*place].is_some());
        if !self.rescored {
            return;
        }
        for sheet in self.sheets.values_mut() {
            let change = |&locked @ (place, _): &(usize, Lock)| {
                earned(sheet, locked, self.verdicts[place], &self.scoring)
                    - earned(sheet, locked, old[place], &self.scoring)
            };
            sheet.gained = changed.iter().map(change).sum();
            sheet.points += sheet.gained;
        }
    }

    pub(super) fn tally(&self, place: usize) -> Tally {
        let mut tally = Tally::default();
        if let Some(lock) = self.locks[place] {
            self.sheets.values().filter_map(|sheet| sheet.fixed(place, lock)).for_each(|pick| *tally.count(pick) += 1);
        }
        tally
    }

    pub(super) fn total(&self, sheet: &Sheet) -> i64 {
        let from_matches: i64 = (0..self.draw.0.len()).filter_map(|place| self.earned(sheet, place)).sum();
        from_matches + self.bonus.total(sheet) + sheet.adjusted
    }

    /// Works out from scratch all that a snapshot leaves out.
    pub(super) fn recount(&mut self) {
        self.pair();
        self.verdicts = self.judge();
        self.tallies = (0..self.draw.0.len()).map(|place| self.tally(place)).collect();
        let mut sheets = std::mem::take(&mut self.sheets);
        for sheet in sheets.values_mut() {
            sheet.points = self.total(sheet);
        }
        self.sheets = sheets;
        self.forget_standings();
    }
}

fn earned(sheet: &Sheet, (place, lock): (usize, Lock), verdict: Option<Verdict>, scoring: &Scoring) -> i64 {
    let pick = sheet.fixed(place, lock).zip(verdict);
    let points = pick.and_then(|(pick, verdict)| Some(verdict.earns(as_score(pick, verdict.first)?, scoring)));
    points.map_or(0, |points| if points > 0 && sheet.has_joker(place) { 2 * points } else { points })
}
