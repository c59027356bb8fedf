//! The draw, the locks and everyone's picks, with the totals that follow from them.

mod changes;
mod totals;

use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};

use parlour_protocol::{
    Timestamp,
    membership::MemberId,
    predictor::{
        DefaultPick, Score, Split,
        latest::{Match, Predict, Scoring},
    },
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    bin::Bin,
    bonus::Bonus,
    bracket::{Bracket, TieRules},
    draw::Draw,
    points::Verdict,
    sheet::{BLANK, Lock, LockNumber, Sheet, as_score},
    sport::Sport,
    standings::Standings,
    tally::Tally,
    turning::Vacated,
};

#[derive(Clone, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub(super) struct Tournament {
    pub sport: Sport,
    pub scoring: Scoring,
    #[serde(default)]
    pub predict: Predict,
    pub draw: Draw,
    #[serde(default)]
    pub bonus: Bonus,
    /// By place in the draw; missing while the match is open.
    locks: Vec<Option<Lock>>,
    next_lock: LockNumber,
    /// By member, for those who have picked.
    pub sheets: BTreeMap<MemberId, Sheet>,
    /// Those of removed members, who may be restored.
    #[serde(default)]
    former_sheets: BTreeMap<MemberId, Sheet>,
    #[serde(default)]
    pub ties: TieRules,
    #[serde(default)]
    pub bin: Bin,
    #[serde(default)]
    vacated: Vacated,
    #[serde(skip)]
    pub bracket: Bracket,
    #[serde(skip)]
    verdicts: Vec<Option<Verdict>>,
    #[serde(skip)]
    tallies: Vec<Tally>,
    /// Whether the latest change to the draw moved totals, by what each sheet says it `gained`.
    #[serde(skip)]
    pub rescored: bool,
    /// Whether it did so only in matches that already had a result.
    #[serde(skip)]
    pub corrected: bool,
    /// Worked out when first asked for, and again after a change.
    #[serde(skip)]
    standings: OnceLock<Arc<Standings>>,
    /// The last that were worked out, if only results have changed since.
    #[serde(skip)]
    earlier_standings: Option<Arc<Standings>>,
}

impl Serialize for Tournament {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Tournament {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut tournament = Self::deserialize(deserializer)?;
        tournament.recount();
        Ok(tournament)
    }
}

impl Tournament {
    pub fn new(sport: Sport, scoring: Scoring, predict: Predict, ties: TieRules) -> Self {
        Self {
            sport,
            scoring,
            predict,
            draw: Draw::default(),
            bonus: Bonus::default(),
            locks: Vec::new(),
            next_lock: 0,
            sheets: BTreeMap::new(),
            former_sheets: BTreeMap::new(),
            ties,
            bin: Bin::default(),
            vacated: Vacated::default(),
            bracket: Bracket::default(),
            verdicts: Vec::new(),
            tallies: Vec::new(),
            rescored: false,
            corrected: false,
            standings: OnceLock::new(),
            earlier_standings: None,
        }
    }

    pub fn is_locked(&self, place: usize) -> bool {
        self.locks[place].is_some()
    }

    /// The matches that can still be picked, with their places.
    pub fn open(&self) -> impl Iterator<Item = (usize, &Match)> {
        self.draw.0.values().enumerate().filter(|(place, _)| !self.is_locked(*place))
    }

    pub fn locks_at(&self) -> Option<Timestamp> {
        self.open().filter_map(|(_, game)| game.starts_at).min()
    }

    /// The open matches whose start has come.
    pub fn started(&self, now: Timestamp) -> Vec<String> {
        let started = self.open().filter(|(_, game)| game.starts_at.is_some_and(|start| start <= now));
        started.map(|(_, game)| game.id.clone()).collect()
    }

    /// The matches of `draw`, which is to replace this one, that must lock though they have no result of their own.
    pub fn overdue(&self, draw: &Draw, now: Timestamp) -> Vec<String> {
        let played = draw.known_to_be_played();
        let overdue = draw.0.values().enumerate().filter(|(place, game)| {
            let was_locked = self.draw.0.get_index_of(&game.id).is_some_and(|place| self.is_locked(place));
            let is_known = game.starts_at.is_some_and(|start| start <= now) || played.contains(place);
            !was_locked && game.result.is_none() && is_known
        });
        overdue.map(|(_, game)| game.id.clone()).collect()
    }

    /// Whether `game` has the sides of the match with its id the other way round.
    pub fn turns(&self, game: &Match) -> bool {
        self.vacated.turns(&self.draw, &self.bracket, game)
    }

    /// What stands for a locked match on `sheet`. It gives nothing for an open one, so anyone may be told.
    pub fn fixed(&self, sheet: &Sheet, place: usize) -> Option<Score> {
        as_score(sheet.fixed(place, self.locks[place]?)?, self.bracket.pairings[place].first)
    }

    pub fn is_exact(&self, sheet: &Sheet, place: usize) -> bool {
        self.verdicts[place].zip(self.fixed(sheet, place)).is_some_and(|(verdict, pick)| verdict.is_exact(pick))
    }

    /// None until the match has a result that counts.
    pub fn verdict(&self, place: usize) -> Option<Verdict> {
        self.verdicts[place]
    }

    /// Blank for a member who has never picked.
    pub fn sheet(&self, member: MemberId) -> &Sheet {
        self.sheets.get(&member).unwrap_or(&BLANK)
    }

    pub fn split(&self, place: usize) -> Option<Split> {
        self.is_locked(place).then(|| self.tallies[place].split(self.bracket.pairings[place].first))
    }

    pub fn standings(&self) -> &Standings {
        self.standings.get_or_init(|| Arc::new(Standings::of(self, self.earlier_standings.as_deref())))
    }

    fn forget_standings(&mut self) {
        (self.standings, self.earlier_standings) = (OnceLock::new(), None);
    }

    pub fn predict(&mut self, member: MemberId, id: &str, score: Option<Score>) {
        if let Some(place) = self.draw.0.get_index_of(id) {
            self.sheets.entry(member).or_default().set_pick(place, score);
        }
    }

    pub fn set_joker(&mut self, member: MemberId, id: &str, on: bool) {
        if let Some(place) = self.draw.0.get_index_of(id) {
            self.sheets.entry(member).or_default().set_joker(place, on);
        }
    }

    pub fn set_default(&mut self, member: MemberId, default: Option<DefaultPick>) {
        self.sheets.entry(member).or_default().set_default(self.next_lock, default);
    }

    /// `restorable` says whose sheets are still worth keeping.
    pub fn remove_member(&mut self, member: MemberId, restorable: impl Fn(MemberId) -> bool) {
        let Some(sheet) = self.sheets.remove(&member) else { return };
        self.count_picks(&sheet, |count| *count -= 1);
        self.former_sheets.insert(member, sheet);
        self.former_sheets.retain(|former, _| restorable(*former));
    }

    pub fn restore_member(&mut self, member: MemberId) {
        let Some(mut sheet) = self.former_sheets.remove(&member) else { return };
        self.count_picks(&sheet, |count| *count += 1);
        (sheet.points, sheet.gained) = (self.total(&sheet), 0);
        self.sheets.insert(member, sheet);
    }

    fn count_picks(&mut self, sheet: &Sheet, change: impl Fn(&mut u32)) {
        for (place, (lock, tally)) in self.locks.iter().zip(&mut self.tallies).enumerate() {
            if let Some(pick) = lock.and_then(|lock| sheet.fixed(place, lock)) {
                change(tally.count(pick));
            }
        }
        self.forget_standings();
    }
}
