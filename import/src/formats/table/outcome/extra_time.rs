//! Tells the score after 90 minutes from the one after extra time, whether they stand in columns or in brackets.

use parlour_protocol::{
    import::latest::{AfterDraw, Brackets, ExtraTime},
    predictor::Score,
};

use super::Outcomes;
use crate::{
    formats::{
        results::{less, plus},
        table::scores::in_columns,
    },
    notation::score::{self, Written},
    table::Row,
    warnings::{Choice, Warnings},
};

const AFTER_DRAW: Choice =
    Choice("after_draw", &[("shootout", "A shoot-out"), ("extra_time", "The score after extra time")]);
const BRACKETS: Choice =
    Choice("brackets", &[("regular", "The score after 90 minutes"), ("half_time", "The half-time score")]);
const EXTRA_TIME: Choice =
    Choice("extra_time", &[("total", "The whole match's goals"), ("alone", "Only the goals of extra time")]);

impl Outcomes<'_> {
    /// The score at the end of play, and the one after 90 minutes if a column for extra time tells it.
    pub(super) fn with_extra_time(&self, row: &Row, score: Score, warnings: &mut Warnings) -> (Score, Option<Score>) {
        let is_level = |score: Score| score[0] == score[1];
        // Some exports fill the column with 0-0.
        let extra = in_columns(row, &self.extras.extra_time).filter(|&extra| extra != [0, 0] || is_level(score));
        match (extra, self.extra_time) {
            (None, _) => (score, None),
            (Some([0, 0]), _) => (score, Some(score)),
            // The score's own column may count extra time already.
            (Some(extra), Some(ExtraTime::Alone)) => {
                match less(score, extra).filter(|&ninety| is_level(ninety) && !is_level(score)) {
                    Some(ninety) => (score, Some(ninety)),
                    None => (plus(score, extra), Some(score)),
                }
            }
            (Some(extra), _) if extra == score => (score, is_level(score).then_some(score)),
            (Some(extra @ [home, away]), given) => {
                let is_marked = score::parse(row.at(self.extras.extra_time.first().copied()))
                    .is_some_and(|cell| cell.is_after_extra_time);
                if given.is_none() && !is_marked && score != [0, 0] {
                    let message =
                        format!("{home}-{away} in extra time was taken to count the goals of the whole match.");
                    warnings.guess(EXTRA_TIME, "total", row.number, message);
                }
                (extra, Some(score))
            }
        }
    }

    pub(super) fn in_brackets(&self, row: &Row, written: &Written, warnings: &mut Warnings) -> Option<Score> {
        let (regular @ [home, away], is_sure) = written.regular()?;
        if !is_sure && self.options.brackets.is_none() {
            let message = format!("({home}-{away}) was taken for the score after 90 minutes, and not at half-time.");
            warnings.guess(BRACKETS, "regular", row.number, message);
        }
        (is_sure || self.options.brackets != Some(Brackets::HalfTime)).then_some(regular)
    }

    pub(super) fn after_draw(&self, row: &Row, written: &mut Written, warnings: &mut Warnings) {
        let is_open = !written.is_after_extra_time && written.shootout.is_none();
        match (written.after_draw().filter(|&[home, away]| is_open && home != away), self.options.after_draw) {
            (Some([home, away]), None) => {
                let message =
                    format!("({home}-{away}) was taken for a shoot-out, and not for the score after extra time.");
                warnings.guess(AFTER_DRAW, "shootout", row.number, message);
            }
            (Some(_), Some(AfterDraw::ExtraTime)) => written.end_in_brackets(),
            _ => {}
        }
    }
}
