//! What an act does to a bonus question, in words.

use parlour_protocol::predictor::latest::Question;

use super::wording_of;
use crate::{
    predictor::Pool,
    review::{Change, ChangeKind},
    words::listed,
};

const CHOICES_TOLD: usize = 5;

impl Pool {
    pub(super) fn new_question(&self, new: &Question) -> Change {
        let bonus = &self.tournament.bonus;
        let (kind, what) = match bonus.get_or_removed(&new.id) {
            Some(old) if bonus.get(&new.id).is_some() && old.text != new.text => {
                (ChangeKind::Amendment, format!("changed “{}” to “{}”", old.text, new.text))
            }
            Some(_) if bonus.get(&new.id).is_some() => {
                (ChangeKind::Amendment, format!("changed the question “{}”", new.text))
            }
            Some(old) if old.text == new.text => (ChangeKind::Amendment, format!("restored “{}”", new.text)),
            _ => (ChangeKind::Routine, format!("asked “{}”", new.text)),
        };
        Change::new(kind, what, [wording_of(&new.id)])
    }
}

pub(super) fn settling(question: &Question, right: Option<&[String]>) -> Change {
    let said = |right: &[String]| match right.len() {
        0 => "none of the choices".to_owned(),
        1..=CHOICES_TOLD => listed(right),
        many => format!("{many} of the choices"),
    };
    let text = &question.text;
    let (kind, what) = match (question.right.as_deref().map(said), right.map(said)) {
        (None, new) => (ChangeKind::Routine, format!("settled “{text}” as {}", new.unwrap_or_default())),
        (Some(old), Some(new)) => (ChangeKind::Amendment, format!("corrected “{text}” from {old} to {new}")),
        (Some(old), None) => (ChangeKind::Amendment, format!("took back {old} for “{text}”")),
    };
    Change::new(kind, what, [format!("answer {}", question.id)])
}
