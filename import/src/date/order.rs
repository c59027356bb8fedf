//! Settles for a whole column of dates which number is the day.

use jiff::civil::Date;
use parlour_protocol::{
    Refusal,
    import::{DateOrder, code},
};

use super::Day;
use crate::{
    bad_file,
    warnings::{Choice, Warnings},
    wording::quoted,
};

pub fn infer(days: &[(u32, &str, Day)], warnings: &mut Warnings) -> Result<DateOrder, Refusal> {
    let find = |test: fn(Option<Date>, Option<Date>) -> bool| {
        let found = days
            .iter()
            .find(|(.., day)| matches!(*day, Day::Either { day_first, month_first } if test(day_first, month_first)));
        found.map(|&(row, text, _)| (row, quoted(text)))
    };
    match (
        find(|_, month_first| month_first.is_none()),
        find(|day_first, _| day_first.is_none()),
        find(|one, other| one != other),
    ) {
        (Some((row, text)), Some((other_row, other_text)), _) => Err(bad_file(format!(
            "Row {row} has the day first ({text}) and row {other_row} the month ({other_text}). Write all dates one way."
        ))),
        (None, Some(_), _) => Ok(DateOrder::MonthFirst),
        (Some(_), None, _) | (None, None, None) => Ok(DateOrder::DayFirst),
        (None, None, Some((row, text))) if text.matches('.').count() >= 2 && !text.contains(['/', '-']) => {
            warnings.guess(
                Choice::ORDER,
                "day_first",
                row,
                format_args!("{text} was read with the day first, as dates with dots are written."),
            );
            Ok(DateOrder::DayFirst)
        }
        (None, None, Some((row, text))) => Err(Refusal::new(
            code::AMBIGUOUS_DATES,
            format!(
                "Row {row}: the date {text} could have the day or the month first, and no other row settles it. Say which."
            ),
        )),
    }
}

/// A spreadsheet that expects the other order makes dates, with day and month swapped, of the cells that it can, and
/// leaves the rest as text. Swapping them back then brings the dates closer together.
pub fn refuse_half_swapped(days: &[(u32, &str, Day)]) -> Result<(), Refusal> {
    let (mut left, mut made, mut swapped_back, mut example) = (Vec::new(), Vec::new(), Vec::new(), None);
    for &(row, text, day) in days {
        match day {
            Day::Either { day_first: Some(day), month_first: None }
            | Day::Either { day_first: None, month_first: Some(day) } => left.push(day),
            Day::Known(day) => {
                let Ok(swapped) = Date::new(day.year(), day.day(), day.month()) else { return Ok(()) };
                made.push(day);
                swapped_back.push(swapped);
                example = example.or((swapped != day).then_some((row, text)));
            }
            _ => return Ok(()),
        }
    }
    let span =
        |dates: &[Date]| Some(dates.iter().chain(&left).max()?.duration_since(*dates.iter().chain(&left).min()?));
    match example.filter(|_| !left.is_empty() && span(&swapped_back) < span(&made)) {
        Some((row, text)) => Err(bad_file(format!(
            "Row {row}: a spreadsheet seems to have swapped day and month in {}, and in every date where it could. \
             Use the file as it was before the spreadsheet opened it.",
            quoted(text)
        ))),
        None => Ok(()),
    }
}
