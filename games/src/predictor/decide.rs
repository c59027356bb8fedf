//! Judges each action. An event holds only what changes, so an action that asks for what is already so has no event.

use indexmap::IndexMap;
use parlour_protocol::{
    Player, Refusal,
    predictor::{
        DefaultPick, Outcome, Score, Status, Warning, code,
        latest::{self, Action, Predict, code::NO_JOKERS_LEFT},
    },
};

use super::{
    Event, EventKind, Pool,
    refusals::{impossible_score, quoted},
    sport::Sport,
};
use crate::{
    Context, Decision,
    membership::{JoinRules, RosterDecision},
};

pub(super) type Judged = Result<Decision<Pool>, Refusal>;

impl Pool {
    pub(super) fn judge(&self, by: &Player, action: Action, cx: &mut Context) -> Judged {
        let organiser = || self.roster.require_organiser(by);
        let joined = |answer| latest::Outcome::Basic(Outcome::Membership(answer));
        let membership = |decided: RosterDecision| decided.decision(Event::membership, joined);
        let reply = |outcome| Decision::nothing().answer(outcome);
        let answer = |outcome| reply(latest::Outcome::Basic(outcome));
        let resizing = |decided: RosterDecision| {
            if !decided.events.is_empty() {
                self.require_pot_unshared()?;
            }
            Ok(membership(decided))
        };
        let row = |listed| self.member_row(listed);
        match action {
            Action::Predict { picks } => self.predict(by, picks),
            Action::SetDefault { score, winner } => {
                self.set_default(by, score.map(|score| DefaultPick { score, winner }))
            }
            Action::Joker { id, on } => self.play_joker(by, id, on.unwrap_or(true)),
            Action::Answer { answers } => self.answer(by, answers),

            Action::SetMatches { matches } => self.edit_matches(organiser()?, matches, cx.now),
            Action::RemoveMatches { matches } => self.remove_matches(organiser()?, matches),
            Action::RestoreMatches { matches } => self.restore_matches(organiser()?, &matches, cx.now),
            Action::Reopen { matches } => self.reopen(organiser()?, &matches, cx.now),
            Action::Lock { matches } => self.lock(organiser()?, matches),
            Action::SetResults { results } => self.set_results(organiser()?, results, cx.now),
            Action::MergeFile(merge) => self.merge_file(organiser()?, &merge, cx.now),
            Action::SetQuestions { questions } => self.set_questions(organiser()?, questions, cx.now),
            Action::RemoveQuestions { questions } => self.remove_questions(organiser()?, questions),
            Action::Settle { answers } => self.settle(organiser()?, answers),
            Action::Adjust { member, points, reason } => self.adjust(organiser()?, member, points, &reason),
            Action::SetTeams { teams } => self.set_teams(organiser()?, teams),
            Action::SetPaid { member, paid } => self.set_paid(by, member, paid),
            Action::Edit(edit) => self.edit(organiser()?, *edit),

            Action::CompareFile(merge) => organiser().and_then(|_| self.compare_file(&merge, cx.now)),
            Action::RemovedMatches {} => {
                organiser()?;
                Ok(reply(latest::Outcome::Removed { removed: self.tournament.bin.latest() }))
            }
            Action::MemberPicks { member } => self.member_picks(member).map(reply),
            Action::MatchPicks { id, after } => self.match_picks(&id, after).map(reply),
            Action::QuestionAnswers { question, after } => self.question_answers(&question, after).map(reply),
            Action::Table { round, offset } => self.table_page(by, round.as_deref(), offset.unwrap_or(0)).map(reply),
            Action::Standings { members } => self.standings(&members).map(Outcome::Standings).map(answer),
            Action::YetToPick { matches, after } => {
                organiser()?;
                self.yet_to_pick(&matches, after).map(Outcome::Waiting).map(answer)
            }

            Action::Join(join) => {
                // Late joiners are welcome, and score from then on.
                self.roster.join(by, join, JoinRules { closed: self.pays_out(), needs_name: true }, cx).map(membership)
            }
            Action::AddMembers(add) => self.roster.add_members(by, add, cx).and_then(resizing),
            Action::Reissue(reissue) => self.roster.reissue(by, reissue, cx).map(membership),
            Action::AddOrganiser(whom) => self.roster.add_organiser(by, whom).map(membership),
            Action::RemoveMember(whom) => self.roster.remove_member(by, whom).and_then(resizing),
            Action::ListMembers(ask) => self.roster.list(by, ask, row).map(latest::Outcome::Members).map(reply),
            Action::ListRemoved(ask) => self.roster.list_removed(by, ask, row).map(latest::Outcome::Members).map(reply),
            Action::RenameMember(rename) => self.roster.rename_member(by, rename).map(membership),
            Action::RestoreMember(whom) => self.roster.restore_member(by, whom, cx).and_then(resizing),
            Action::Whose(ask) => Ok(reply(latest::Outcome::Owned { owner: self.roster.whose(&ask)? })),
            Action::Leave {} => Ok(membership(self.roster.leave(by))),
            Action::Dismiss(dismiss) => {
                let member = self.journal.member_with_news(by, &dismiss, &self.roster);
                let dismissed = member.map(|member| Event(EventKind::Dismissed { member, through: dismiss.through }));
                Ok(Decision::events(Vec::from_iter(dismissed)))
            }
            _ => Err(Refusal::bad_request("These rules do not know that action.")),
        }
    }

    fn predict(&self, by: &Player, asked: IndexMap<String, Option<Score>>) -> Judged {
        let member = self.roster.require_member(by)?.id;
        let sheet = self.tournament.sheet(member);
        let mut picks = IndexMap::new();
        for (id, score) in asked {
            let place = self.open_place(&id)?;
            if let Some(score) = score {
                self.check_pick(score, Sport::check_finished).map_err(|why| impossible_score(&id, &why))?;
            }
            if score != sheet.pick(place) {
                picks.insert(id, score);
            }
        }
        Ok(event_if(!picks.is_empty(), EventKind::Predicted { member, picks }))
    }

    fn open_place(&self, id: &str) -> Result<usize, Refusal> {
        let place = self.tournament.draw.place(id)?;
        if self.tournament.is_locked(place) {
            let why = format!("Match {} has locked, so its picks can no longer change.", quoted(id));
            return Err(Refusal::new(code::LOCKED, why));
        }
        Ok(place)
    }

    fn check_pick(&self, pick: Score, as_score: fn(Sport, Score) -> Result<(), String>) -> Result<(), String> {
        let check = if self.tournament.predict == Predict::Winner { Sport::check_winner } else { as_score };
        check(self.tournament.sport, pick)
    }

    fn play_joker(&self, by: &Player, id: String, on: bool) -> Judged {
        let member = self.roster.require_member(by)?.id;
        let (place, draw, sheet) = (self.open_place(&id)?, &self.tournament.draw.0, self.tournament.sheet(member));
        let uses_one_up = |other: &usize| {
            draw[*other].round == draw[place].round && draw[*other].result.is_none_or(|it| it.status != Status::Void)
        };
        let is_change = sheet.has_joker(place) != on;
        if is_change && on && sheet.jokers().filter(uses_one_up).count() >= self.terms.jokers as usize {
            let why = match self.terms.jokers {
                0 => "This pool has no jokers.",
                _ => "You have no joker left for this round. Take one back first, if its match has not locked.",
            };
            return Err(Refusal::new(NO_JOKERS_LEFT, why));
        }
        Ok(event_if(is_change, EventKind::JokerSet { member, id, on }))
    }

    fn set_default(&self, by: &Player, default: Option<DefaultPick>) -> Judged {
        let member = self.roster.require_member(by)?.id;
        if let Some(default) = default {
            let impossible = |why| Refusal::new(code::IMPOSSIBLE_SCORE, format!("As a default, {why}."));
            self.check_pick(default.score, Sport::check_default).map_err(impossible)?;
        }
        let before = self.tournament.sheet(member).default_now();
        let decision = event_if(default != before, EventKind::DefaultSet { member, default });
        let drawn = default.is_some_and(|default| default.score[0] == default.score[1]);
        let warned = latest::Outcome::Basic(Outcome::Warned { warning: Warning::DrawDefault });
        Ok(if drawn { decision.answer(warned) } else { decision })
    }
}

pub(super) fn event_if(is_change: bool, event: EventKind) -> Decision<Pool> {
    if is_change { Decision::events([Event(event)]) } else { Decision::nothing() }
}
