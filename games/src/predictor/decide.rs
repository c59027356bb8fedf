//! Judges each action. An event holds only what is news, so that sending what is already so changes nothing.

use indexmap::{IndexMap, IndexSet};
use parlour_protocol::{
    Player, Refusal, Timestamp, limits,
    predictor::{Action, DefaultPick, Match, MatchChange, MatchResult, Outcome, Score, Warning, code},
    text,
};

use super::{Event, Happening, Predictor, draw::quoted, impossible_score};
use crate::{
    Context, Decision,
    membership::{Door, Ruling, Signature},
};

type Judged = Result<Decision<Predictor>, Refusal>;

/// Late joiners are welcome, and score from then on.
const DOOR: Door = Door { closed: false, needs_name: true };

impl Predictor {
    pub(super) fn judge(&self, by: &Player, action: Action, cx: &mut Context) -> Judged {
        let organiser = || self.roster.require_organiser(by);
        let membership = |ruling: Ruling| ruling.decision(Event::membership, Outcome::Membership);
        let answer = |outcome| Decision::nothing().answer(outcome);
        match action {
            Action::Predict { picks } => self.predict(by, picks),
            Action::SetDefault { score, winner } => {
                self.set_default(by, score.map(|score| DefaultPick { score, winner }))
            }

            Action::SetMatches { matches } => self.set_matches(organiser()?, matches, cx.now),
            Action::RemoveMatches { matches } => self.remove_matches(organiser()?, matches),
            Action::Lock { matches } => self.lock(organiser()?, matches),
            Action::SetResults { results } => self.set_results(organiser()?, results),
            Action::Edit { title, intro } => self.edit(organiser()?, title, intro),

            Action::MemberPicks { member } => self.member_picks(member).map(Outcome::MemberPicks).map(answer),
            Action::MatchPicks { id, after } => self.match_picks(&id, after).map(Outcome::MatchPicks).map(answer),
            Action::Standings { members } => self.standings(&members).map(Outcome::Standings).map(answer),
            Action::YetToPick { matches, after } => {
                organiser()?;
                self.yet_to_pick(&matches, after).map(Outcome::Waiting).map(answer)
            }

            Action::Join(join) => self.roster.join(by, join, DOOR, cx).map(membership),
            Action::AddMembers(add) => self.roster.add_members(by, add, cx).map(membership),
            Action::Reissue(reissue) => self.roster.reissue(by, reissue, cx).map(membership),
            Action::AddOrganiser(whom) => self.roster.add_organiser(by, whom).map(membership),
            Action::RemoveMember(whom) => self.roster.remove_member(by, whom).map(membership),
            Action::ListMembers(ask) => self.roster.list(by, ask, |row| row).map(Outcome::Members).map(answer),
        }
    }

    fn predict(&self, by: &Player, asked: IndexMap<String, Option<Score>>) -> Judged {
        let member = self.roster.require_member(by)?.id;
        let sheet = self.tournament.sheet(member);
        let mut picks = IndexMap::new();
        for (id, score) in asked {
            let place = self.tournament.draw.place(&id)?;
            if self.tournament.is_locked(place) {
                let why = format!("Match {} has locked, so its picks can no longer change.", quoted(&id));
                return Err(Refusal::new(code::LOCKED, why));
            }
            if let Some(score) = score {
                self.tournament.sport.check_finished(score).map_err(|why| impossible_score(&id, &why))?;
            }
            if score != sheet.pick(place) {
                picks.insert(id, score);
            }
        }
        Ok(provided(!picks.is_empty(), Happening::Predicted { member, picks }))
    }

    fn set_default(&self, by: &Player, default: Option<DefaultPick>) -> Judged {
        let member = self.roster.require_member(by)?.id;
        if let Some(default) = default {
            let impossible = |why| Refusal::new(code::IMPOSSIBLE_SCORE, format!("As a default, {why}."));
            self.tournament.sport.check_default(default.score).map_err(impossible)?;
        }
        let before = self.tournament.sheet(member).default_now();
        let decision = provided(default != before, Happening::DefaultSet { member, default });
        let drawn = default.is_some_and(|default| default.score[0] == default.score[1]);
        Ok(if drawn { decision.answer(Outcome::Warned { warning: Warning::DrawDefault }) } else { decision })
    }

    fn set_matches(&self, by: Signature, changes: Vec<MatchChange>, now: Timestamp) -> Judged {
        let draw = &self.tournament.draw;
        let matches =
            draw.admit(changes.into_iter().map(|change| draw.merged(change)).collect(), self.tournament.sport)?;
        let locks_now = |game: &&Match| {
            let was_locked = draw.place(&game.id).is_ok_and(|place| self.tournament.is_locked(place));
            !was_locked && game.result.is_none() && game.starts_at.is_some_and(|start| start <= now)
        };
        let started: Vec<_> = matches.iter().filter(locks_now).map(|game| game.id.clone()).collect();
        let mut decision = provided(!matches.is_empty(), Happening::MatchesSet { matches, by });
        decision.events.extend(provided(!started.is_empty(), Happening::Locked { matches: started, by: None }).events);
        Ok(decision)
    }

    fn remove_matches(&self, by: Signature, ids: Vec<String>) -> Judged {
        self.tournament.draw.check_removal(&ids)?;
        let matches: Vec<_> = IndexSet::<String>::from_iter(ids).into_iter().collect();
        Ok(provided(!matches.is_empty(), Happening::MatchesRemoved { matches, by }))
    }

    fn lock(&self, by: Signature, ids: Vec<String>) -> Judged {
        let open = self.open_places(&ids)?;
        let matches: Vec<_> = open.into_iter().map(|place| self.tournament.draw.0[place].id.clone()).collect();
        Ok(provided(!matches.is_empty(), Happening::Locked { matches, by: Some(by) }))
    }

    fn set_results(&self, by: Signature, asked: IndexMap<String, Option<MatchResult>>) -> Judged {
        let mut results = IndexMap::new();
        for (id, result) in asked {
            let place = self.tournament.draw.place(&id)?;
            if let Some(result) = &result {
                self.tournament.sport.check_result(result).map_err(|why| impossible_score(&id, &why))?;
            }
            if result != self.tournament.draw.0[place].result {
                results.insert(id, result);
            }
        }
        Ok(provided(!results.is_empty(), Happening::ResultsSet { results, by }))
    }

    fn edit(&self, by: Signature, new_title: Option<String>, new_intro: Option<String>) -> Judged {
        let title = new_title.as_deref().map(title).transpose()?.filter(|title| *title != self.title);
        let intro = new_intro.as_deref().map(intro).transpose()?.filter(|intro| *intro != self.intro);
        Ok(provided(title.is_some() || intro.is_some(), Happening::Edited { title, intro, by }))
    }

    /// The places of those of `ids` that have not locked, each once.
    pub(super) fn open_places(&self, ids: &[String]) -> Result<IndexSet<usize>, Refusal> {
        let mut places = ids.iter().map(|id| self.tournament.draw.place(id)).collect::<Result<IndexSet<_>, _>>()?;
        places.retain(|place| !self.tournament.is_locked(*place));
        Ok(places)
    }
}

fn provided(is_news: bool, happening: Happening) -> Decision<Predictor> {
    if is_news { Decision::events([Event(happening)]) } else { Decision::nothing() }
}

pub(super) fn title(typed: &str) -> Result<String, Refusal> {
    let title = text::line("The title", typed, limits::TITLE_CHARS).map_err(Refusal::bad_config)?;
    if title.is_empty() { Err(Refusal::bad_config("The title cannot be empty.")) } else { Ok(title) }
}

pub(super) fn intro(typed: &str) -> Result<String, Refusal> {
    text::paragraphs("The intro", typed, limits::INTRO_CHARS).map_err(Refusal::bad_config)
}
