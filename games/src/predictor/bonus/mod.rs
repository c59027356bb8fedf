//! Bonus questions. The answers are on the members' sheets, and are read only through [`Bonus::answer`].

mod checks;
mod judging;

use std::{collections::HashMap, sync::Arc};

use indexmap::IndexMap;
use parlour_protocol::{
    Refusal, Timestamp,
    predictor::latest::{Question, code},
    text,
};
use serde::{Deserialize, Serialize};

use super::{refusals::quoted, sheet::Sheet};

const MOST_QUESTIONS: usize = 50;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Bonus {
    asked: IndexMap<String, Question>,
    /// The removed questions that can be brought back, oldest first.
    removed: IndexMap<String, Question>,
}

impl Bonus {
    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.asked.values()
    }

    pub fn open(&self) -> impl Iterator<Item = &Question> {
        self.questions().filter(|question| !question.locked)
    }

    pub fn get(&self, id: &str) -> Option<&Question> {
        self.asked.get(id)
    }

    pub fn get_or_removed(&self, id: &str) -> Option<&Question> {
        self.get(id).or(self.removed.get(id))
    }

    pub fn require(&self, id: &str) -> Result<&Question, Refusal> {
        self.get(id)
            .ok_or_else(|| Refusal::new(code::NO_SUCH_QUESTION, format!("There is no question {}.", quoted(id))))
    }

    pub fn locks_at(&self) -> Option<Timestamp> {
        self.open().filter_map(|question| question.locks_at).min()
    }

    /// The open questions whose time has come.
    pub fn overdue(&self, now: Timestamp) -> Vec<String> {
        self.open().filter(|it| it.locks_at.is_some_and(|at| at <= now)).map(|it| it.id.clone()).collect()
    }

    /// The sheet's answer, if it is still among the choices. It is a secret unless the question has locked.
    pub fn answer<'a>(question: &Question, sheet: &'a Sheet) -> Option<&'a String> {
        sheet.answers.get(&question.id).filter(|answer| question.choices.contains(answer))
    }

    /// Nothing until the question is settled.
    pub fn earned(question: &Question, sheet: &Sheet) -> Option<i64> {
        let right = question.right.as_ref()?;
        let is_right = sheet.answers.get(&question.id).is_some_and(|answer| right.contains(answer));
        Some(if is_right { question.points.into() } else { 0 })
    }

    pub fn total(&self, sheet: &Sheet) -> i64 {
        self.questions().filter_map(|question| Self::earned(question, sheet)).sum()
    }

    /// The question that a change with this id applies to. A removed one counts only if its text stays the same.
    fn earlier(&self, id: &str, text: Option<&str>) -> Option<&Question> {
        self.get(id).or(self.removed.get(id).filter(|removed| text.is_none_or(|text| text.trim() == removed.text)))
    }

    pub fn set(&mut self, questions: &[Question], mut sheets: Vec<&mut Sheet>) {
        for question in questions {
            match self.earlier(&question.id, Some(&question.text)) {
                Some(old) if old.choices != question.choices => respell(question, &mut sheets),
                Some(_) => {}
                None => forget(&question.id, &mut sheets),
            }
            self.removed.shift_remove(&question.id);
            self.asked.insert(question.id.clone(), question.clone());
        }
    }

    pub fn remove(&mut self, ids: &[String], mut sheets: Vec<&mut Sheet>) {
        self.removed.extend(ids.iter().filter_map(|id| self.asked.shift_remove_entry(id)));
        for (id, _) in self.removed.drain(..self.removed.len().saturating_sub(MOST_QUESTIONS)) {
            forget(&id, &mut sheets);
        }
    }

    pub fn lock(&mut self, ids: &[String]) {
        self.asked.values_mut().filter(|question| ids.contains(&question.id)).for_each(|it| it.locked = true);
    }

    pub fn settle(&mut self, answers: &IndexMap<String, Option<Vec<String>>>) {
        for (id, right) in answers {
            if let Some(question) = self.asked.get_mut(id) {
                (question.locked, question.right) = (true, right.clone());
            }
        }
    }
}

fn forget(id: &str, sheets: &mut [&mut Sheet]) {
    for sheet in sheets.iter_mut().filter(|sheet| sheet.answers.contains_key(id)) {
        Arc::make_mut(&mut sheet.answers).remove(id);
    }
}

/// Keeps the answers whose choice has changed only in case or spacing.
fn respell(question: &Question, sheets: &mut [&mut Sheet]) {
    let spellings: HashMap<_, _> = question.choices.iter().map(|choice| (text::fold(choice), choice)).collect();
    for sheet in sheets {
        let answer = sheet.answers.get(&question.id).filter(|answer| !question.choices.contains(answer));
        if let Some(choice) = answer.and_then(|answer| spellings.get(&text::fold(answer))) {
            Arc::make_mut(&mut sheet.answers).insert(question.id.clone(), (*choice).clone());
        }
    }
}
