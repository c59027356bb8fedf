//! The title, times, quota and terms of a sweepstake, checked the same way at the opening and at each edit.

use std::{collections::HashSet, ops::RangeInclusive, time::Duration};

use parlour_protocol::{
    Refusal, Timestamp, limits as shared,
    sweepstake::{
        Terms,
        latest::{Config, Edit, Of, SidePrize},
        limits,
    },
    text,
};
use serde::{Deserialize, Serialize};

use crate::{input, pot};

const CLOSES_BEFORE_START: Duration = Duration::from_hours(1);
const MOST_POTS: u64 = 10;
const MOST_SIDE_PRIZES: usize = 10;
const SIDE_PRIZE_CHARS: usize = 60;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Details {
    pub title: String,
    pub intro: String,
    pub closes_at: Timestamp,
    pub starts_at: Timestamp,
    pub picks_per_member: u32,
    pub terms: Terms,
    #[serde(default)]
    pub zone: Option<String>,
    #[serde(default)]
    pub of: Of,
    #[serde(default)]
    pub side_prizes: Vec<SidePrize>,
    #[serde(default = "one")]
    pub pots: u32,
    /// The most picks that a member has ever been given as their own number.
    #[serde(default)]
    pub most_tickets: Option<u32>,
}

fn one() -> u32 {
    1
}

fn require(holds: bool, otherwise: &str) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::bad_config(otherwise)) }
}

fn within(field: &str, value: impl Into<u64>, range: RangeInclusive<u64>) -> Result<(), Refusal> {
    require(range.contains(&value.into()), &format!("`{field}` must be from {} to {}.", range.start(), range.end()))
}

impl Details {
    pub fn new(config: &Config, now: Timestamp) -> Result<Self, Refusal> {
        let usual = Terms::default();
        let details = Self {
            title: config.title.clone(),
            intro: config.intro.clone().unwrap_or_default(),
            closes_at: config.closes_at.unwrap_or(config.starts_at - CLOSES_BEFORE_START),
            starts_at: config.starts_at,
            picks_per_member: config.picks_per_member.or(config.pots).unwrap_or(1),
            of: config.of.unwrap_or_default(),
            side_prizes: config.side_prizes.clone().unwrap_or_default(),
            pots: config.pots.unwrap_or(1),
            most_tickets: None,
            zone: config.zone.clone(),
            terms: Terms {
                copies: config.copies.unwrap_or(usual.copies),
                at_close: config.at_close.unwrap_or(usual.at_close),
                non_runner: config.non_runner.unwrap_or(usual.non_runner),
                stake: config.stake.unwrap_or(usual.stake),
                currency: config.currency.clone(),
                prizes: config.prizes.clone().unwrap_or(usual.prizes),
                last_place: config.last_place.unwrap_or(usual.last_place),
            },
        };
        require(
            details.closes_at > now,
            "`closes_at` must be in the future. Unless it is given, it is an hour before `starts_at`.",
        )?;
        details.checked()
    }

    /// The details after an edit. `open` says whether picks are open, and `frozen` whether any has been made.
    pub fn edited(&self, edit: Edit, now: Timestamp, open: bool, frozen: bool) -> Result<Self, Refusal> {
        let Self {
            title,
            intro,
            closes_at,
            starts_at,
            picks_per_member,
            terms,
            zone,
            of,
            side_prizes,
            pots,
            most_tickets,
        } = self.clone();
        let carried = edit.starts_at.filter(|_| open).and_then(|start| self.close_carried_to(start, now));
        let edited = Self {
            title: edit.title.unwrap_or(title),
            intro: edit.intro.unwrap_or(intro),
            closes_at: edit.closes_at.or(carried).unwrap_or(closes_at),
            zone: edit.zone.or(zone),
            starts_at: edit.starts_at.unwrap_or(starts_at),
            picks_per_member: edit
                .picks_per_member
                .unwrap_or(edit.pots.filter(|new| *new != pots).unwrap_or(0).max(picks_per_member)),
            of: edit.of.unwrap_or(of),
            side_prizes: edit.side_prizes.unwrap_or(side_prizes),
            pots: edit.pots.unwrap_or(pots),
            most_tickets,
            terms: Terms {
                copies: edit.copies.unwrap_or(terms.copies),
                at_close: edit.at_close.unwrap_or(terms.at_close),
                non_runner: edit.non_runner.unwrap_or(terms.non_runner),
                stake: edit.stake.unwrap_or(terms.stake),
                currency: edit.currency.or(terms.currency),
                prizes: edit.prizes.unwrap_or(terms.prizes),
                last_place: edit.last_place.unwrap_or(terms.last_place),
            },
        };
        if edited.closes_at != closes_at {
            require(open, "Picks have closed, so `closes_at` cannot change. To open them again, use `reopen`.")?;
            require(edited.closes_at > now, "`closes_at` must be in the future. To close the picks now, use `close`.")?;
        }
        require(edited.picks_per_member >= picks_per_member, "`picks_per_member` can only go up.")?;
        let edited = edited.checked()?;
        if let Some(field) = changed_terms(self, &edited).find(|_| frozen) {
            return Err(Refusal::bad_config(format!(
                "`{field}` cannot change: prizes and policies freeze at the first pick."
            )));
        }
        Ok(edited)
    }

    pub fn closes_as_usual(&self) -> bool {
        self.closes_at == self.starts_at - CLOSES_BEFORE_START
    }

    /// What a member draws, as in "your horse".
    pub fn noun(&self) -> &'static str {
        match self.of {
            Of::Horses => "horse",
            Of::Teams => "team",
            Of::Songs => "song",
            _ => "entry",
        }
    }

    /// What the runners take part in, as in "the race".
    pub fn contest(&self) -> &'static str {
        match self.of {
            Of::Horses => "race",
            Of::Teams => "tournament",
            _ => "contest",
        }
    }

    /// The close that goes with a new start. One that was the usual hour before the start moves with it, unless that
    /// time has passed. A start before the present close is more likely a slip, so it moves nothing and is refused later.
    fn close_carried_to(&self, start: Timestamp, now: Timestamp) -> Option<Timestamp> {
        (self.closes_as_usual() && start >= self.closes_at)
            .then(|| start - CLOSES_BEFORE_START)
            .filter(|close| *close > now)
    }

    /// The names of the fields in which `other` differs.
    pub fn changes(&self, other: &Self) -> impl Iterator<Item = &'static str> + use<> {
        let own = flagged([
            ("title", self.title != other.title),
            ("intro", self.intro != other.intro),
            ("closes_at", self.closes_at != other.closes_at),
            ("starts_at", self.starts_at != other.starts_at),
            ("of", self.of != other.of),
            ("zone", self.zone != other.zone),
            ("picks_per_member", self.picks_per_member != other.picks_per_member),
        ]);
        own.chain(changed_terms(self, other))
    }

    fn checked(mut self) -> Result<Self, Refusal> {
        self.title = text::line("The `title`", &self.title, shared::TITLE_CHARS).map_err(Refusal::bad_config)?;
        self.intro = text::paragraphs("The `intro`", &self.intro, shared::INTRO_CHARS).map_err(Refusal::bad_config)?;
        self.zone = self.zone.as_deref().map(input::zone).transpose()?;
        require(!self.title.is_empty(), "The `title` cannot be empty.")?;
        require(self.starts_at <= Timestamp::LATEST, "`starts_at` is too far off; it counts milliseconds since 1970.")?;
        require(self.closes_at <= self.starts_at, "`closes_at` cannot be later than `starts_at`.")?;
        require(self.of != Of::Other, "`of` must be horses, teams, songs or entries.")?;
        within("pots", self.pots, 1..=MOST_POTS)?;
        within("picks_per_member", self.picks_per_member, 1..=limits::PICKS as u64)?;
        let Terms { copies, stake, currency, prizes, last_place, .. } = &mut self.terms;
        within("copies", *copies, 1..=shared::MEMBERS as u64)?;
        pot::check(*stake, currency, prizes, *last_place, check_side_prizes(&mut self.side_prizes)?)?;
        Ok(self)
    }
}

/// Tidies their names, and gives the sum of their shares.
fn check_side_prizes(prizes: &mut [SidePrize]) -> Result<u64, Refusal> {
    require(prizes.len() <= MOST_SIDE_PRIZES, &format!("`side_prizes` may have at most {MOST_SIDE_PRIZES}."))?;
    let mut names = HashSet::new();
    for SidePrize { name, share, .. } in prizes.iter_mut() {
        *name = text::line("A `name` in `side_prizes`", name, SIDE_PRIZE_CHARS).map_err(Refusal::bad_config)?;
        require(!text::fold(name).is_empty(), "A `name` in `side_prizes` cannot be empty.")?;
        require(names.insert(text::fold(name)), &format!("`side_prizes` has “{name}” twice."))?;
        require((1..=100).contains(share), "A `share` in `side_prizes` must be from 1 to 100.")?;
    }
    Ok(prizes.iter().map(|prize| u64::from(prize.share)).sum())
}

/// The fields that freeze at the first pick.
fn changed_terms(before: &Details, after: &Details) -> impl Iterator<Item = &'static str> + use<> {
    let (old, new) = (&before.terms, &after.terms);
    flagged([
        ("copies", old.copies != new.copies),
        ("at_close", old.at_close != new.at_close),
        ("non_runner", old.non_runner != new.non_runner),
        ("stake", old.stake != new.stake),
        ("currency", old.currency != new.currency),
        ("prizes", old.prizes != new.prizes),
        ("last_place", old.last_place != new.last_place),
        ("side_prizes", before.side_prizes != after.side_prizes),
        ("pots", before.pots != after.pots),
    ])
}

fn flagged<const N: usize>(fields: [(&'static str, bool); N]) -> impl Iterator<Item = &'static str> {
    fields.into_iter().filter_map(|(field, holds)| holds.then_some(field))
}
