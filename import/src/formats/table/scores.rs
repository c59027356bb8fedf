//! Reads the cells that hold scores. An error is a phrase that says what is wrong with one.

use parlour_protocol::{
    import::DateOrder,
    predictor::{End, Score, Status, latest::HIGHEST_POINTS},
    text::fold,
};

use crate::{
    date::{self, TypedPair},
    notation::{
        score::{self, Written},
        status,
    },
    numbers::whole,
    table::Row,
    warnings::{Choice, Warnings},
    wording::quoted,
};

const SCORE_ORDER: Choice =
    Choice("score_order", &[("day_first", "2 April was 2-4"), ("month_first", "2 April was 4-2")]);

/// A score in one cell, unless the match is still to be played.
pub fn spelled(text: &str) -> Result<Option<Written>, String> {
    if status::is_unplayed(text) || status::is_unfinished(text) {
        return Ok(None);
    }
    score::parse(text).map(Some).ok_or_else(|| format!("{} is not a score", quoted(text)))
}

/// Whether a spreadsheet has made a date of the score.
pub fn is_date(text: &str) -> bool {
    score::parse(text).is_none() && date::typed_pair(text).is_some()
}

/// The same as [`spelled`], for a cell that may have become a date.
pub fn written(
    text: &str,
    row: u32,
    order: Option<DateOrder>,
    warnings: &mut Warnings,
) -> Result<Option<Written>, String> {
    let Some(TypedPair { number, month }) = date::typed_pair(text).filter(|_| is_date(text)) else {
        return spelled(text);
    };
    let [number, month] = [number as u32, month as u32];
    let pair = match order {
        // What cannot be a day was taken for a year, which comes after the month.
        _ if !(1..=31).contains(&number) || number == month => [month, number],
        Some(DateOrder::DayFirst) => [number, month],
        Some(DateOrder::MonthFirst) => [month, number],
        None => {
            let message = format!(
                "a spreadsheet made the date {} of a score that was {number}-{month} or {month}-{number}. The match was left without a result.",
                quoted(text)
            );
            warnings.ask(SCORE_ORDER, row, message);
            return Ok(None);
        }
    };
    Ok(Some(Written::of(pair)))
}

/// A score in one of the row's cells or in two, if there is one.
pub fn in_columns(row: &Row, columns: &[usize]) -> Option<Score> {
    match *columns {
        [both] => score::first_pair(row.get(both)),
        [home, away] => pair(row.get(home), row.get(away)).ok()?,
        _ => None,
    }
}

/// Whether a cell for one side's goals says that there are none yet.
pub fn is_blank(cell: &str) -> bool {
    cell == "-1" || status::is_unplayed(cell)
}

/// A score in two cells.
pub fn pair(home: &str, away: &str) -> Result<Option<Score>, String> {
    match [home, away].map(|cell| whole(cell).filter(|&number| number <= HIGHEST_POINTS)) {
        [Some(home), Some(away)] => Ok(Some([home, away])),
        _ if whole(home).and(whole(away)).is_some() => Err(format!("a score may be at most {HIGHEST_POINTS}")),
        _ if is_blank(home) && is_blank(away) => Ok(None),
        _ => Err(format!("{} to {} is not a score", quoted(home), quoted(away))),
    }
}

/// The goals or the sets that the written pairs come to.
pub fn total(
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
pub fn kicks(cell: &str, sides: &[String; 2]) -> Result<Option<Score>, String> {
    if !cell.contains(|c: char| c.is_ascii_digit()) {
        return Ok(None);
    }
    let found = score::first_pair(cell).or_else(|| cell.split(' ').find_map(score::first_pair));
    let [one, other] = found.ok_or_else(|| format!("{} is not a shoot-out's score", quoted(cell)))?;
    let is_named = |side: &String| fold(cell).contains(&fold(side));
    // Where one name holds the other, the longer is the one meant.
    Ok(Some(match (0..2).filter(|&index| is_named(&sides[index])).max_by_key(|&index| sides[index].len()) {
        Some(0) => [one.max(other), one.min(other)],
        Some(_) => [one.min(other), one.max(other)],
        None => [one, other],
    }))
}
