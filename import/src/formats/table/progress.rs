//! Finds the matches that have not ended, and takes their scores away, since many exports fill those with 0-0.

use std::collections::HashSet;

use parlour_protocol::{
    import::latest::{Options, Progress, Role, UnsureScores},
    predictor::{MatchResult, Status},
};

use super::{extras::Extras, headings, rows::MatchRow};
use crate::{
    notation::status,
    roles::Roles,
    table::Table,
    warnings::{Choice, Warnings},
    wording::quoted,
    words::{Words, key},
};

const UNSURE: Choice = Choice("unsure_scores", &[("keep", "They are results"), ("drop", "They are not played yet")]);
const NO: Words = Words("false no n 0 nein non falsch faux falso nee");
/// This many scores of 0-0 at the end of a file are taken for matches still to play.
const CONVINCING_BLANKS: usize = 4;

pub fn clear_unfinished(
    all: &mut [MatchRow],
    table: &Table,
    roles: &Roles,
    extras: &Extras,
    options: &Options,
    warnings: &mut Warnings,
) {
    let said = |found: &MatchRow| roles.cell(found.row, Role::Status).to_owned();
    // A column of remarks may say anything of a match that was played.
    let is_status = roles.get(Role::Status).is_some_and(|column| {
        headings::is_status(&table.keys[column])
            || (all.iter().all(|found| !said(found).is_empty()) && table.mostly(column, status::is_known))
    });
    let with_goals: HashSet<_> = all.iter().filter(|found| has_score(found) && !is_goalless(found)).map(said).collect();
    let names_ends = is_status && all.iter().any(|found| status::ended(&said(found)) == Some(Status::Played));
    let blanks = all.iter().rev().take_while(|found| is_goalless(found) && said(found).is_empty()).count();
    let is_telling = blanks >= CONVINCING_BLANKS;
    let is_odd = extras.finished.is_none() && (is_telling || (blanks > 1 && blanks == all.len()));
    let first_blank = if is_odd { all.len() - blanks } else { all.len() };
    for (index, found) in all.iter_mut().enumerate().filter(|(_, found)| has_score(found)) {
        let (row, said) = (found.row.number, said(found));
        let is_unfinished =
            status::is_unfinished(&said) || (is_goalless(found) && status::unfinished_in(&said).is_some());
        if is_unfinished || NO.has(&key(found.row.at(extras.finished))) {
            if !is_goalless(found) {
                warnings.no_result(row, "there is a score, but the match has not ended");
            }
            found.listed.result = None;
            continue;
        }
        let is_unknown = is_status && !said.is_empty() && status::ended(&said).is_none();
        let (keeps, message) = match is_unknown {
            true if !with_goals.contains(&said) => (
                false,
                format!(
                    "the status {} is not known, and has only scores of 0-0, so those were left out.",
                    quoted(&said)
                ),
            ),
            true if names_ends => {
                (true, format!("the status {} is not known, and its score was taken for a result.", quoted(&said)))
            }
            false if index < first_blank => continue,
            false if is_telling => (false, "every score from here on is 0-0, so those were left out.".to_owned()),
            false => (true, "every score is 0-0, and those were taken for results.".to_owned()),
            true => continue,
        };
        if options.unsure_scores.is_none() {
            warnings.guess(UNSURE, if keeps { "keep" } else { "drop" }, row, message);
        }
        if !options.unsure_scores.map_or(keeps, |given| given == UnsureScores::Keep) {
            found.listed.result = None;
        }
    }
}

/// What a row's status says of its match, or else a word that stands where its score or its time would.
pub fn of(found: &MatchRow, roles: &Roles) -> Option<Progress> {
    let cell = |role| roles.cell(found.row, role);
    let in_remark = || status::progress(&status::unfinished_in(cell(Role::Status))?);
    let places = [Role::Status, Role::Score, Role::HomeScore, Role::Time, Role::Date];
    places.into_iter().map(cell).chain([found.score.as_str()]).find_map(status::progress).or_else(in_remark)
}

fn has_score(found: &MatchRow) -> bool {
    found.listed.result.is_some_and(|result| result.status == Status::Played)
}

fn is_goalless(found: &MatchRow) -> bool {
    matches!(found.listed.result, Some(MatchResult { score: Some([0, 0]), shootout: None, status: Status::Played, .. }))
}
