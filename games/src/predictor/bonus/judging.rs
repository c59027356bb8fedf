//! Judges the actions about bonus questions.

use indexmap::{IndexMap, IndexSet};
use parlour_protocol::{
    Player, Refusal, Timestamp,
    predictor::{
        code::LOCKED,
        latest::{Question, QuestionChange, code},
    },
};

use super::{Bonus, checks::choice};
use crate::{
    membership::Signature,
    predictor::{
        EventKind, Pool,
        decide::{Judged, event_if},
        refusals::quoted,
    },
};

fn require_choice<'a>(question: &'a Question, typed: &str) -> Result<&'a String, Refusal> {
    choice(&question.choices, typed).ok_or_else(|| {
        let why = format!("{} is not one of the choices for question {}.", quoted(typed), quoted(&question.id));
        Refusal::new(code::NO_SUCH_CHOICE, why)
    })
}

impl Pool {
    pub(in crate::predictor) fn answer(&self, by: &Player, asked: IndexMap<String, Option<String>>) -> Judged {
        let member = self.roster.require_member(by)?.id;
        let (sheet, mut answers) = (self.tournament.sheet(member), IndexMap::new());
        for (id, typed) in asked {
            let question = self.tournament.bonus.require(&id)?;
            if question.locked {
                let why = format!("Question {} has locked, so its answers can no longer change.", quoted(&id));
                return Err(Refusal::new(LOCKED, why));
            }
            let answer = typed.map(|typed| require_choice(question, &typed)).transpose()?;
            if answer != Bonus::answer(question, sheet) {
                answers.insert(id, answer.cloned());
            }
        }
        Ok(event_if(!answers.is_empty(), EventKind::Answered { member, answers }))
    }

    pub(in crate::predictor) fn set_questions(
        &self,
        by: Signature,
        changes: Vec<QuestionChange>,
        now: Timestamp,
    ) -> Judged {
        let questions = self.tournament.bonus.admit(changes, now)?;
        Ok(event_if(!questions.is_empty(), EventKind::QuestionsSet { questions, by }))
    }

    pub(in crate::predictor) fn remove_questions(&self, by: Signature, ids: Vec<String>) -> Judged {
        let questions = Vec::from_iter(IndexSet::<String>::from_iter(ids));
        questions.iter().try_for_each(|id| self.tournament.bonus.require(id).map(drop))?;
        Ok(event_if(!questions.is_empty(), EventKind::QuestionsRemoved { questions, by }))
    }

    pub(in crate::predictor) fn settle(&self, by: Signature, asked: IndexMap<String, Option<Vec<String>>>) -> Judged {
        let mut answers = IndexMap::new();
        for (id, typed) in asked {
            let question = self.tournament.bonus.require(&id)?;
            let in_order = |typed: Vec<String>| {
                let typed = IndexSet::<String>::from_iter(typed);
                if typed.len() > question.choices.len() {
                    return Err(Refusal::new(
                        code::NO_SUCH_CHOICE,
                        format!("Question {} has fewer choices than that.", quoted(&id)),
                    ));
                }
                let right: Vec<_> = typed.iter().map(|it| require_choice(question, it)).collect::<Result<_, _>>()?;
                Ok(question.choices.iter().filter(|choice| right.contains(choice)).cloned().collect::<Vec<_>>())
            };
            let right = typed.map(in_order).transpose()?;
            if right != question.right {
                answers.insert(id, right);
            }
        }
        Ok(event_if(!answers.is_empty(), EventKind::Settled { answers, by }))
    }
}
