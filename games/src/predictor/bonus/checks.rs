//! Checks the questions that an organiser gives.

use std::collections::HashSet;

use parlour_protocol::{
    Refusal, Timestamp,
    predictor::{
        LABEL_CHARS,
        latest::{Question, QuestionChange},
    },
    text,
};

use super::{Bonus, MOST_QUESTIONS};
use crate::{
    input::is_valid_time,
    predictor::{draw::check_id, refusals::quoted},
};

const TEXT_CHARS: usize = 200;
const MOST_CHOICES: usize = 200;
const MOST_POINTS: u32 = 1_000;

impl Bonus {
    /// Checks the changes, and returns the questions that they alter, as they would then be.
    pub fn admit(&self, changes: Vec<QuestionChange>, now: Timestamp) -> Result<Vec<Question>, Refusal> {
        let mut ids = HashSet::new();
        if let Some(repeated) = changes.iter().find(|change| !ids.insert(&change.id)) {
            return Err(Refusal::bad_config(format!("The question id {} is used twice.", quoted(&repeated.id))));
        }
        if self.asked.len() + changes.iter().filter(|change| self.get(&change.id).is_none()).count() > MOST_QUESTIONS {
            return Err(Refusal::bad_config(format!("A pool has at most {MOST_QUESTIONS} `questions`.")));
        }
        let changed = |change: QuestionChange| {
            let id = quoted(&change.id);
            self.changed(change, now).map_err(|why| Refusal::bad_config(format!("Question {id}: {why}")))
        };
        let mut questions = changes.into_iter().map(changed).collect::<Result<Vec<_>, _>>()?;
        questions.retain(|question| self.get(&question.id) != Some(question));
        Ok(questions)
    }

    fn changed(&self, change: QuestionChange, now: Timestamp) -> Result<Question, String> {
        let QuestionChange { id, text, choices, points, locks_at, .. } = change;
        check_id(&id)?;
        let text = text.map(|text| text::line("Its `text`", &text, TEXT_CHARS)).transpose()?;
        let mut question = self.earlier(&id, text.as_deref()).cloned().unwrap_or_default();
        let is_moved = locks_at.is_some_and(|at| at != question.locks_at && at.is_some());
        question.id = id;
        question.text = text.unwrap_or(question.text);
        question.choices = choices.map_or(Ok(question.choices), |choices| tidy(&choices))?;
        question.points = points.unwrap_or(question.points);
        question.locks_at = locks_at.unwrap_or(question.locks_at);
        let has_passed = question.locks_at.is_some_and(|at| at <= now);
        question.locked = has_passed || question.right.is_some() || question.locked && !is_moved;
        for right in question.right.iter_mut().flatten() {
            let kept =
                choice(&question.choices, right).ok_or(format!("“{right}” is its answer. Correct that first."))?;
            right.clone_from(kept);
        }
        if question.text.is_empty() {
            Err("It needs a `text`.".into())
        } else if question.choices.len() < 2 {
            Err("It needs at least two `choices`.".into())
        } else if !(1..=MOST_POINTS).contains(&question.points) {
            Err(format!("Its `points` must be from 1 to {MOST_POINTS}."))
        } else if question.locks_at.is_some_and(|time| !is_valid_time(time)) {
            Err("Its `locks_at` is not a time in milliseconds since 1970.".into())
        } else {
            Ok(question)
        }
    }
}

fn tidy(choices: &[String]) -> Result<Vec<String>, String> {
    if choices.len() > MOST_CHOICES {
        return Err(format!("It may have at most {MOST_CHOICES} `choices`."));
    }
    let mut seen = HashSet::new();
    let tidied = |choice: &String| match text::line("One of its `choices`", choice, LABEL_CHARS)? {
        choice if text::fold(&choice).is_empty() => Err("One of its `choices` is empty.".to_owned()),
        choice if !seen.insert(text::fold(&choice)) => Err(format!("“{choice}” is in its `choices` twice.")),
        choice => Ok(choice),
    };
    choices.iter().map(tidied).collect()
}

/// The choice that `typed` is, whatever its case or spacing.
pub fn choice<'a>(choices: &'a [String], typed: &str) -> Option<&'a String> {
    let folded = || {
        let typed = text::fold(typed);
        choices.iter().find(|choice| text::fold(choice) == typed)
    };
    choices.iter().find(|choice| *choice == typed).or_else(folded)
}
