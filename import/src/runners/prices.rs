//! Reads a column of odds, and undoes what spreadsheets do to them.

use parlour_protocol::{
    import::DateOrder,
    sweepstake::{BadOdds, Odds},
};

use crate::{
    date,
    warnings::{Warnings, quoted},
    words::whole,
};

/// No price is this long, but a date of this century that has lost its format is.
const SERIAL_DATES: std::ops::Range<u32> = 36_000..60_000;

pub fn is_price(text: &str) -> bool {
    parse(text).is_ok_and(|odds| odds.is_some())
}

/// Also takes numbers as programs write them, with an exponent or forty decimal places.
pub fn parse(text: &str) -> Result<Option<Odds>, BadOdds> {
    Odds::parse_or_blank(text).or_else(|cause| match text.replace(',', ".").parse() {
        Ok(number) if cause == BadOdds::Unreadable && text.starts_with(|c: char| c.is_ascii_digit()) => {
            Odds::from_number(number).map(Some)
        }
        _ => Err(cause),
    })
}

/// What the whole column says about how to read each of its cells.
pub struct Prices {
    has_decimal_commas: bool,
    has_fractions: bool,
    /// How the spreadsheet that made dates of fractions read them.
    order: DateOrder,
}

impl Prices {
    pub fn new<'a>(cells: impl Iterator<Item = &'a str> + Clone, order: Option<DateOrder>) -> Self {
        // Most prices are odds against, so the right order is the one that makes most of them so.
        let dates = cells.clone().filter(|cell| !is_price(cell)).filter_map(date::typed_pair);
        let day_first: i32 =
            dates.filter(|pair| pair.number <= 12).map(|pair| pair.number.cmp(&pair.month) as i32).sum();
        let any = |mark: char| cells.clone().any(|cell| cell.contains(mark) && is_price(cell));
        Self {
            has_decimal_commas: any(',') && !any('/'),
            has_fractions: any('/'),
            order: order.unwrap_or(if day_first < 0 { DateOrder::MonthFirst } else { DateOrder::DayFirst }),
        }
    }

    pub fn read(&self, cell: &str, row: u32, warnings: &mut Warnings) -> Option<Odds> {
        let shown = quoted(cell);
        let parsed = match parse(cell) {
            Err(BadOdds::Ambiguous) if self.has_decimal_commas => parse(&cell.replace(',', ".")),
            parsed => parsed,
        };
        let (odds, doubt) = match (parsed, whole(cell)) {
            (_, Some(number)) if SERIAL_DATES.contains(&number) => (
                None,
                format!("the odds {shown} look like a date that a spreadsheet made of a fraction, and were left out."),
            ),
            (Ok(Some(odds)), Some(number)) if self.has_fractions && !cell.contains(['.', ',']) => {
                (Some(odds), format!("{shown} was read as decimal odds. If {number}/1 was meant, please change it."))
            }
            (Ok(Some(odds)), _) => return Some(odds),
            (Ok(None), _) => return None,
            (Err(cause), _) => match self.recover(cell) {
                Some(odds) => {
                    let doubt = format!(
                        "a spreadsheet made the date {shown} of the odds, which were read as {odds}. Please check them."
                    );
                    (Some(odds), doubt)
                }
                None => (None, format!("{shown} was left out: {cause}.")),
            },
        };
        warnings.row(row, doubt);
        odds
    }

    fn recover(&self, cell: &str) -> Option<Odds> {
        let date::TypedPair { number, month } = date::typed_pair(cell)?;
        // An American spreadsheet, too, makes 25 January of `25/1`.
        let is_swapped = self.order == DateOrder::MonthFirst && number <= 12;
        let (profit, stake) = if is_swapped { (month, number) } else { (number, month) };
        format!("{profit}/{stake}").parse().ok()
    }
}
