//! Judges what an organiser does to the matches and the settings.

use indexmap::{IndexMap, IndexSet};
use parlour_protocol::{
    Refusal, Timestamp, limits,
    predictor::{
        MatchResult, code,
        latest::{Edit, Match, MatchChange},
    },
    text,
};

use super::{
    Event, EventKind, Pool,
    decide::{Judged, event_if},
    groups::Groups,
    provenance::Source,
    refusals::{impossible_score, quoted},
    terms, turning,
};
use crate::{input, membership::Signature};

impl Pool {
    /// The action `set_matches`. A merge skips its check of the places, so that one side cannot hold up a whole file.
    pub(super) fn edit_matches(&self, by: Signature, changes: Vec<MatchChange>, now: Timestamp) -> Judged {
        let decision = self.set_matches(by, changes, Source::Hand, now)?;
        if let Some(Event(EventKind::MatchesSet { matches, .. })) = decision.events.first() {
            self.check_places(matches)?;
        }
        Ok(decision)
    }

    fn check_places(&self, matches: &[Match]) -> Result<(), Refusal> {
        let tournament = &self.tournament;
        let (order, for_a_win) = (tournament.ties.group_order, tournament.sport.points_for_a_win());
        tournament.bracket.groups.check_change(&Groups::of(&tournament.draw.with(matches), order, for_a_win))
    }

    pub(super) fn set_matches(
        &self,
        by: Signature,
        changes: Vec<MatchChange>,
        source: Source,
        now: Timestamp,
    ) -> Judged {
        let (draw, mut turned) = (&self.tournament.draw, Vec::new());
        let changed = |change: MatchChange| {
            let keeps_result = change.result.is_none();
            let mut game = draw.merged(change);
            if self.tournament.turns(&game) {
                turned.push(game.id.clone());
                game.result = game.result.map(|result| if keeps_result { turning::result(result) } else { result });
            }
            game
        };
        let matches = draw.admit(changes.into_iter().map(changed).collect(), self.tournament.sport)?;
        let overdue = self.tournament.overdue(&draw.with(&matches), now);
        then_locking(event_if(!matches.is_empty(), EventKind::MatchesSet { matches, turned, source, by }), overdue)
    }

    pub(super) fn remove_matches(&self, by: Signature, ids: Vec<String>) -> Judged {
        self.tournament.draw.check_removal(&ids)?;
        let matches: Vec<_> = IndexSet::<String>::from_iter(ids).into_iter().collect();
        Ok(event_if(!matches.is_empty(), EventKind::MatchesRemoved { matches, by }))
    }

    pub(super) fn restore_matches(&self, by: Signature, ids: &[String], now: Timestamp) -> Judged {
        let (draw, mut matches) = (&self.tournament.draw, Vec::<Match>::new());
        for id in IndexSet::<&String>::from_iter(ids) {
            match self.tournament.bin.get(id) {
                Some(removed) => matches.push(removed.clone()),
                None => _ = draw.place(id)?,
            }
        }
        let matches = draw.admit(matches, self.tournament.sport)?;
        self.check_places(&matches)?;
        let overdue = self.tournament.overdue(&draw.with(&matches), now);
        Ok(event_if(!matches.is_empty(), EventKind::MatchesRestored { matches, overdue, by }))
    }

    pub(super) fn lock(&self, by: Signature, ids: Vec<String>) -> Judged {
        let open = self.open_places(&ids)?;
        let matches: Vec<_> = open.into_iter().map(|place| self.tournament.draw.0[place].id.clone()).collect();
        Ok(event_if(!matches.is_empty(), EventKind::Locked { matches, by: Some(by) }))
    }

    pub(super) fn reopen(&self, by: Signature, ids: &[String], now: Timestamp) -> Judged {
        let (draw, mut matches) = (&self.tournament.draw, Vec::new());
        let played = draw.known_to_be_played();
        for id in IndexSet::<&String>::from_iter(ids) {
            let place = draw.place(id)?;
            let obstacle = match &draw.0[place] {
                Match { result: Some(_), .. } => "has a result. Take that back first",
                Match { starts_at: Some(start), .. } if *start <= now => "has started. Give it a later time first",
                _ if played.contains(&place) => "has a replay or a second leg with a result. Take that back first",
                _ => {
                    matches.extend(self.tournament.is_locked(place).then(|| id.clone()));
                    continue;
                }
            };
            return Err(Refusal::new(code::LOCKED, format!("Match {} {obstacle}.", quoted(id))));
        }
        Ok(event_if(!matches.is_empty(), EventKind::Reopened { matches, by }))
    }

    pub(super) fn set_results(
        &self,
        by: Signature,
        asked: IndexMap<String, Option<MatchResult>>,
        now: Timestamp,
    ) -> Judged {
        let (mut draw, mut results) = (self.tournament.draw.clone(), IndexMap::new());
        for (id, result) in asked {
            let place = draw.place(&id)?;
            let game = &mut draw.0[place];
            if std::mem::replace(&mut game.result, result) != result {
                self.tournament.sport.check_result(game).map_err(|why| impossible_score(&id, &why))?;
                results.insert(id, result);
            }
        }
        let overdue = self.tournament.overdue(&draw, now);
        then_locking(event_if(!results.is_empty(), EventKind::ResultsSet { results, by }), overdue)
    }

    pub(super) fn edit(&self, by: Signature, edit: Edit) -> Judged {
        let title = edit.title.as_deref().map(title).transpose()?.filter(|title| *title != self.title);
        let intro = edit.intro.as_deref().map(intro).transpose()?.filter(|intro| *intro != self.intro);
        let zone = edit.zone.as_deref().map(input::zone).transpose()?.filter(|it| Some(it) != self.zone.as_ref());
        let away_goals = edit.away_goals.filter(|counted| *counted != self.tournament.ties.away_goals);
        let is_change = title.is_some() || intro.is_some() || zone.is_some() || away_goals.is_some();
        let mut decision = event_if(is_change, EventKind::Edited { title, intro, zone, away_goals, by: by.clone() });

        let (terms, old_order) = (self.terms.edited(&edit)?, self.tournament.ties.group_order);
        let group_order = terms::group_order(edit.group_order.unwrap_or(old_order))?;
        let changed = self.terms.changes(&terms).chain((group_order != old_order).then_some("group_order"));
        let changed: Vec<_> = changed.map(Into::into).collect();
        decision
            .events
            .extend(event_if(!changed.is_empty(), EventKind::RulesChanged { terms, group_order, changed, by }).events);
        Ok(decision)
    }

    /// The places of those of `ids` that have not locked, each once.
    pub(super) fn open_places(&self, ids: &[String]) -> Result<IndexSet<usize>, Refusal> {
        let mut places = ids.iter().map(|id| self.tournament.draw.place(id)).collect::<Result<IndexSet<_>, _>>()?;
        places.retain(|place| !self.tournament.is_locked(*place));
        Ok(places)
    }
}

fn then_locking(mut decision: crate::Decision<Pool>, matches: Vec<String>) -> Judged {
    let locks = !decision.events.is_empty() && !matches.is_empty();
    decision.events.extend(event_if(locks, EventKind::Locked { matches, by: None }).events);
    Ok(decision)
}

pub(super) fn title(typed: &str) -> Result<String, Refusal> {
    let title = text::line("The title", typed, limits::TITLE_CHARS).map_err(Refusal::bad_config)?;
    if title.is_empty() { Err(Refusal::bad_config("The title cannot be empty.")) } else { Ok(title) }
}

pub(super) fn intro(typed: &str) -> Result<String, Refusal> {
    text::paragraphs("The intro", typed, limits::INTRO_CHARS).map_err(Refusal::bad_config)
}
