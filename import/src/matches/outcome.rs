//! Puts a row's result together from its score, sets, shoot-out, status and winner, and checks that they agree.

use std::collections::BTreeMap;

use parlour_protocol::{
    import::{DateOrder, Role},
    predictor::{End, HIGHEST_SCORE, MatchResult, Score, Sport, Status},
    text::fold,
};

use super::{
    headings,
    score::{self, Written},
    side::Line,
};
use crate::{
    date,
    roles::Roles,
    table::{Row, Table},
    warnings::{Warnings, quoted},
    words::whole,
};

const WINNER_LOSES: &str = "the score has the winner losing";

/// Reads the results of one table. An error is a phrase that says why a row has none.
pub struct Outcomes<'a> {
    roles: &'a Roles,
    /// For each set in turn: the column with both sides' games, or the two with one side's each.
    set_columns: Vec<Vec<usize>>,
    /// Whether scores give the games of each set, so that a lone `2-1 RET` is an unfinished first set.
    in_games: bool,
    pub sport: Option<Sport>,
    order: Option<DateOrder>,
}

impl<'a> Outcomes<'a> {
    pub fn new(table: &Table, roles: &'a Roles, order: Option<DateOrder>) -> Self {
        let mut sets = BTreeMap::<_, Vec<_>>::new();
        for column in table.columns().filter(|&column| roles.is_free(column)) {
            if let Some((number, end)) = headings::set(&table.keys[column]) {
                sets.entry(number).or_default().push((end == Some(End::Away), column));
            }
        }
        let in_order = |mut columns: Vec<(bool, usize)>| {
            columns.sort_unstable();
            columns.into_iter().map(|(_, column)| column).collect()
        };
        let set_columns: Vec<_> = sets.into_values().map(in_order).collect();
        let cells = table.rows.iter().map(|row| {
            let in_line = || Line::parse(roles.cell(row, Role::Sides)).map(|line| line.score).unwrap_or_default();
            if roles.has(Role::Score) { roles.cell(row, Role::Score).to_owned() } else { in_line() }
        });
        let written: Vec<_> = cells.filter_map(|cell| score::parse(&cell)).collect();
        let in_games = written.iter().any(|score| score.pairs.len() > 1 && score::set_winner(score.pairs[0]).is_some());
        let is_headed = |words: &[&str]| table.keys.iter().any(|key| words.iter().any(|word| key.contains(word)));
        let sport = if in_games || !set_columns.is_empty() || is_headed(&["sets", "bestof"]) {
            Some(Sport::Tennis)
        } else {
            let has_draw = written.iter().any(|score| matches!(score.pairs[..], [[home, away]] if home == away));
            (has_draw || is_headed(&["team", "goal", "fthg"])).then_some(Sport::Football)
        };
        Self { roles, set_columns, in_games, sport, order }
    }

    /// The result from the point of view of the line's first side.
    pub fn read(&self, row: &Row, line: &Line, warnings: &mut Warnings) -> Result<Option<MatchResult>, String> {
        let Line { sides, score: in_line, is_winner_first } = line;
        let cell = |role| self.roles.cell(row, role);
        let apart = pair(cell(Role::HomeScore), cell(Role::AwayScore))?;
        let text = if self.roles.has(Role::Score) { cell(Role::Score) } else { in_line };
        let (written, in_games) = match (self.written(text, apart)?, self.by_set(row)?) {
            (None, Some(sets)) => (sets, true),
            (written, _) => (written.unwrap_or_default(), self.in_games),
        };
        let status =
            score::status(cell(Role::Status)).filter(|&status| status != Status::Played).unwrap_or(written.status);
        let together = total(&written.pairs, in_games, status, |doubt| warnings.row(row.number, doubt))?;
        if let Some(([home, away], [other_home, other_away])) = apart.zip(together).filter(|(one, other)| one != other)
        {
            return Err(format!("the score is given as {home}-{away} and as {other_home}-{other_away}"));
        }
        let named = end_named(cell(Role::Winner), sides).filter(|_| !is_winner_first);
        let winner = if *is_winner_first { Some(End::Home) } else { named };
        let mut result = MatchResult { score: apart.or(together), status, ..MatchResult::default() };
        match (status, result.score) {
            (Status::Void, _) => result.score = None,
            (Status::Walkover, score) => (result.winner, result.score) = (winner.or(score.and_then(End::ahead)), None),
            (Status::Retired, _) => result.winner = winner,
            (Status::Played, None) if winner.is_some() => return Err("there is a winner but no score".to_owned()),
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
                result.shootout = self.shootout(row, sides, &written, score)?;
                result.regular = score::parse(cell(Role::Regular)).and_then(|regular| regular.pairs.first().copied());
                if result.regular.is_some_and(|regular| regular[0] > score[0] || regular[1] > score[1]) {
                    return Err("the score after 90 minutes is higher than the final one".to_owned());
                }
                if winner.zip(result.won_by()).is_some_and(|(named, scored)| named != scored) {
                    return Err(WINNER_LOSES.to_owned());
                }
            }
        }
        Ok(Some(result))
    }

    fn written(&self, text: &str, apart: Option<Score>) -> Result<Option<Written>, String> {
        if score::is_unplayed(text) {
            return Ok(None);
        }
        let one = |pair| Ok(Some(Written { pairs: vec![pair], ..Written::default() }));
        match (
            score::parse(text),
            date::typed_pair(text).map(|pair| [pair.number as u32, pair.month as u32]),
            self.order,
        ) {
            (Some(written), ..) => Ok(Some(written)),
            (None, Some(_), _) if apart.is_some() => Ok(None),
            (None, Some([day, month]), Some(DateOrder::DayFirst)) => one([day, month]),
            (None, Some([day, month]), Some(DateOrder::MonthFirst)) => one([month, day]),
            (None, Some([day, month]), None) => Err(format!(
                "a spreadsheet made the date {} of a score that was {day}-{month} or {month}-{day}. Say whether it puts the day or the month first",
                quoted(text)
            )),
            (None, None, _) => Err(format!("{} is not a score", quoted(text))),
        }
    }

    fn by_set(&self, row: &Row) -> Result<Option<Written>, String> {
        let mut sets = Vec::new();
        for columns in &self.set_columns {
            match columns[..] {
                [home, away] => {
                    sets.extend(pair(row.get(home), row.get(away))?.map(|[home, away]| format!("{home}-{away}")))
                }
                _ => sets.extend(columns.iter().map(|&column| row.get(column).to_owned())),
            }
        }
        self.written(&sets.join(" "), None)
    }

    fn shootout(
        &self,
        row: &Row,
        sides: &[String; 2],
        written: &Written,
        score: Score,
    ) -> Result<Option<Score>, String> {
        let cell = |role| self.roles.cell(row, role);
        // A pair in brackets is the half-time score unless it cannot be.
        let aside = written.aside.filter(|aside| score[0] == score[1] && aside.iter().any(|&goals| goals > score[0]));
        let kicks = match pair(cell(Role::HomeShootout), cell(Role::AwayShootout))? {
            Some(apart) => Some(apart),
            None => kicks(cell(Role::Shootout), sides)?.or(written.shootout).or(aside),
        };
        match kicks.filter(|&kicks| kicks != [0, 0]) {
            Some([home, away]) if home == away => Err("the shoot-out has no winner".to_owned()),
            Some(_) if score[0] != score[1] => Err("there is a shoot-out though the score is not level".to_owned()),
            kicks => Ok(kicks),
        }
    }
}

/// A score in two cells.
fn pair(home: &str, away: &str) -> Result<Option<Score>, String> {
    match [home, away].map(|cell| whole(cell).filter(|&number| number <= HIGHEST_SCORE)) {
        [Some(home), Some(away)] => Ok(Some([home, away])),
        _ if score::is_unplayed(home) && score::is_unplayed(away) => Ok(None),
        _ => Err(format!("{} to {} is not a score", quoted(home), quoted(away))),
    }
}

/// The goals or the sets that the written pairs come to.
fn total(
    pairs: &[Score],
    in_games: bool,
    status: Status,
    mut warn: impl FnMut(String),
) -> Result<Option<Score>, String> {
    let Some((&last @ [home, away], earlier)) = pairs.split_last() else { return Ok(None) };
    // Even among scores in games, a finished `3-1` can only be sets; and a `6-2 RET` can only be games.
    let is_small = home.max(away) <= 3;
    if earlier.is_empty() && if status == Status::Retired { is_small && !in_games } else { is_small || !in_games } {
        return Ok(Some(last));
    }
    if status == Status::Played && score::set_winner(last).is_none() {
        return Err(format!("{home}-{away} is not a finished set, and nobody is said to have retired"));
    }
    for [home, away] in earlier.iter().filter(|&&set| score::set_winner(set).is_none()) {
        warn(format!("{home}-{away} cannot end a set. Since play went on, it was counted for the side ahead."));
    }
    let winners = earlier.iter().map(|&set| End::ahead(set)).chain([score::set_winner(last)]);
    Ok(Some([End::Home, End::Away].map(|end| winners.clone().filter(|&winner| winner == Some(end)).count() as u32)))
}

/// A shoot-out in one cell: `3-5`, or `5-3 Fulham` with the higher number for the side named.
fn kicks(cell: &str, sides: &[String; 2]) -> Result<Option<Score>, String> {
    if !cell.contains(|c: char| c.is_ascii_digit()) {
        return Ok(None);
    }
    let first_pair = |text: &str| score::parse(text).and_then(|written| written.pairs.first().copied());
    let found = first_pair(cell).or_else(|| cell.split(' ').find_map(first_pair));
    let [one, other] = found.ok_or_else(|| format!("{} is not a shoot-out's score", quoted(cell)))?;
    let is_named = |side: &String| fold(cell).contains(&fold(side));
    // Where one name holds the other, the longer is the one meant.
    Ok(Some(match (0..2).filter(|&index| is_named(&sides[index])).max_by_key(|&index| sides[index].len()) {
        Some(0) => [one.max(other), one.min(other)],
        Some(_) => [one.min(other), one.max(other)],
        None => [one, other],
    }))
}

fn end_named(cell: &str, sides: &[String; 2]) -> Option<End> {
    let index = sides.iter().position(|side| !cell.is_empty() && fold(side) == fold(cell))?;
    Some([End::Home, End::Away][index])
}
