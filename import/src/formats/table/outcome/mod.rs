//! Puts a row's result together from its score, sets, extra time, shoot-out, status and winner, and checks that they
//! agree. An error is a phrase that says why a row has none.

mod extra_time;
mod remarks;

use parlour_protocol::{
    import::latest::{DateOrder, ExtraTime, Options, Role},
    predictor::{End, MatchResult, Score, Status, latest::Sport},
    text::fold,
};

use super::{
    extras::Extras,
    rows::MatchRow,
    scores::{self, in_columns, kicks, pair, total},
};
use crate::{
    date::{self, Day},
    formats::results::less,
    notation::{
        line::First,
        score::{self, Written},
    },
    roles::Roles,
    table::{Row, Table},
    warnings::{Choice, Warnings},
    wording::quoted,
};

const WINNER_LOSES: &str = "the score has the winner losing";
const SCORE_FIRST: Choice = Choice("score_first", &[("home", "The home side's"), ("away", "The away side's")]);

/// Reads the results of one table.
pub struct Outcomes<'a> {
    roles: &'a Roles,
    extras: &'a Extras,
    options: &'a Options,
    /// Whether scores give the games of each set, so that a lone `2-1 RET` is an unfinished first set.
    in_games: bool,
    pub sport: Option<Sport>,
    score_order: Option<DateOrder>,
    /// None where it could be either.
    extra_time: Option<ExtraTime>,
}

impl<'a> Outcomes<'a> {
    pub fn new(table: &Table, roles: &'a Roles, extras: &'a Extras, all: &[MatchRow], options: &'a Options) -> Self {
        let written: Vec<_> = all.iter().filter_map(|found| score::parse(score_text(found, roles))).collect();
        let in_games = written.iter().any(|score| score.pairs.len() > 1 && score::set_winner(score.pairs[0]).is_some());
        let is_headed = |words: &[&str]| table.keys.iter().any(|key| words.iter().any(|word| key.contains(word)));
        let sport = if in_games || !extras.sets.is_empty() || is_headed(&["sets", "bestof"]) {
            Some(Sport::Tennis)
        } else {
            let has_draw = written.iter().any(|score| matches!(score.pairs[..], [[home, away]] if home == away));
            (has_draw || is_headed(&["team", "goal", "fthg"])).then_some(Sport::Football)
        };
        // In a file with no date that needs it, `order` can only be meant for the scores.
        let needs_order = |found: &MatchRow| {
            date::parse(&found.listed.when.date).is_some_and(|date| !matches!(date.day, Day::Known(_)))
        };
        let score_order = options.score_order.or(options.order.filter(|_| !all.iter().any(needs_order)));
        let is_less = |found: &MatchRow| {
            let apart = pair(roles.cell(found.row, Role::HomeScore), roles.cell(found.row, Role::AwayScore)).ok()?;
            let score = apart.or_else(|| score::first_pair(score_text(found, roles)))?;
            let extra = in_columns(found.row, &extras.extra_time).filter(|&extra| extra != [0, 0])?;
            less(extra, score).is_none().then_some(ExtraTime::Alone)
        };
        let extra_time = options.extra_time.or_else(|| all.iter().find_map(is_less));
        Self { roles, extras, options, in_games, sport, score_order, extra_time }
    }

    /// The result from the point of view of the row's first side.
    pub fn read(&self, found: &MatchRow, warnings: &mut Warnings) -> Result<Option<MatchResult>, String> {
        let (row, sides, is_winner_first) = (found.row, &found.listed.sides, found.listed.first == First::Winner);
        let cell = |role| self.roles.cell(row, role);
        let apart = pair(cell(Role::HomeScore), cell(Role::AwayScore))?;
        let text = Some(score_text(found, self.roles)).filter(|text| apart.is_none() || !scores::is_date(text));
        let (mut written, in_games) = match (
            scores::written(text.unwrap_or_default(), row.number, self.score_order, warnings)?,
            self.by_set(row)?,
        ) {
            (None, Some(sets)) => (sets, true),
            (written, _) => (written.unwrap_or_default(), self.in_games),
        };
        self.turn(found, &mut written, apart.is_some(), warnings);
        if self.sport != Some(Sport::Tennis) {
            self.after_draw(row, &mut written, warnings);
        }
        let has_score = apart.is_some() || !written.pairs.is_empty();
        let status = self.stated_status(row, has_score, warnings).unwrap_or(written.status);
        let together = total(&written.pairs, in_games, status, |doubt| warnings.row(row.number, doubt))?;
        if let Some(([home, away], [other_home, other_away])) = apart.zip(together).filter(|(one, other)| one != other)
        {
            return Err(format!("the score is given as {home}-{away} and as {other_home}-{other_away}"));
        }
        let named = sides.iter().position(|side| !side.is_empty() && fold(side) == fold(cell(Role::Winner)));
        let winner = if is_winner_first { Some(End::Home) } else { named.map(|index| [End::Home, End::Away][index]) };
        let mut result = MatchResult { score: apart.or(together), status, ..MatchResult::default() };
        match (status, result.score) {
            (Status::Void, _) => result.score = None,
            (Status::Walkover, score) => (result.winner, result.score) = (winner.or(score.and_then(End::ahead)), None),
            (Status::Retired, _) => result.winner = winner,
            // Where the winner's column also says who is at home, it lists the matches to come as well.
            (Status::Played, None) if winner.is_some() && !self.extras.tells_home(row) => {
                return Err("there is a winner but no score".to_owned());
            }
            (Status::Played, None) => return Ok(None),
            (Status::Played, Some(score)) if self.sport == Some(Sport::Tennis) => {
                // Tennis is scored from the winner's side, wherever the winner is listed.
                match (winner, End::ahead(score)) {
                    (Some(End::Away), Some(End::Home)) => result.score = Some([score[1], score[0]]),
                    (Some(End::Home), Some(End::Away)) => return Err(WINNER_LOSES.to_owned()),
                    _ => {}
                }
            }
            (Status::Played, Some(score)) => {
                let (score, before_extra_time) = self.with_extra_time(row, score, warnings);
                let in_column = score::first_pair(cell(Role::Regular));
                let stated = in_column.or(in_columns(row, &self.extras.regular)).or(before_extra_time);
                result.regular = stated.or_else(|| self.in_brackets(row, &written, warnings));
                (result.score, result.shootout) = (Some(score), self.shootout(found, &written, score)?);
                result.shootout = result.shootout.or_else(|| self.told_shootout(found, score, warnings));
                // After a second leg, the winner that is named is the tie's.
                let is_tie = result.shootout.is_some_and(|kicks| End::ahead(kicks) == winner);
                if !is_tie && winner.zip(result.won_by()).is_some_and(|(named, scored)| named != scored) {
                    return Err(WINNER_LOSES.to_owned());
                }
            }
        }
        Ok(Some(result))
    }

    /// Turns a score in one cell round, if its first number is the second side's.
    fn turn(&self, found: &MatchRow, written: &mut Written, is_also_apart: bool, warnings: &mut Warnings) {
        let columns = self.roles.get(Role::Home).zip(self.roles.get(Role::Away));
        let is_marked = found.listed.first == First::Away;
        if is_also_apart || written.pairs.is_empty() || !(is_marked || columns.is_some_and(|(home, away)| away < home))
        {
            return;
        }
        // The row's first side is the away side if it is marked so, and else the home side.
        let own = if is_marked { End::Away } else { End::Home };
        match self.options.score_first {
            None if written.pairs.iter().chain(&written.shootout).any(|pair| pair[0] != pair[1]) => {
                let side = if is_marked { "away" } else { "home" };
                let text = quoted(score_text(found, self.roles));
                let message =
                    format!("the away side is named first, and {text} was read with the {side} side's score first.");
                warnings.guess(SCORE_FIRST, side, found.row.number, message);
            }
            Some(first) if first != own => written.turn(),
            _ => {}
        }
    }

    fn by_set(&self, row: &Row) -> Result<Option<Written>, String> {
        let mut sets = Vec::new();
        for columns in &self.extras.sets {
            match columns[..] {
                [home, away] => {
                    sets.extend(pair(row.get(home), row.get(away))?.map(|[home, away]| format!("{home}-{away}")))
                }
                _ => sets.extend(columns.iter().map(|&column| row.get(column).to_owned())),
            }
        }
        scores::spelled(&sets.join(" "))
    }

    fn shootout(&self, found: &MatchRow, written: &Written, score: Score) -> Result<Option<Score>, String> {
        let cell = |role| self.roles.cell(found.row, role);
        // A pair in brackets is the half-time score unless it cannot be.
        let aside =
            written.asides.first().copied().filter(|&aside| score[0] == score[1] && less(score, aside).is_none());
        let kicks = match pair(cell(Role::HomeShootout), cell(Role::AwayShootout))? {
            Some(apart) => Some(apart),
            None => kicks(cell(Role::Shootout), &found.listed.sides)?.or(written.shootout).or(aside),
        };
        Ok(kicks.filter(|&kicks| kicks != [0, 0]))
    }
}

fn score_text<'a>(found: &'a MatchRow, roles: &Roles) -> &'a str {
    if roles.has(Role::Score) { roles.cell(found.row, Role::Score) } else { &found.score }
}
