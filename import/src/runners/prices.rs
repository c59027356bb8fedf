//! Reads a column of odds, and undoes what spreadsheets do to them.

use parlour_protocol::{
    import::latest::{DateOrder, OddsStyle, Options},
    sweepstake::{BadOdds, Odds},
};

use crate::{
    date,
    numbers::whole,
    warnings::{Choice, Warnings},
    wording::quoted,
};

const ODDS: Choice =
    Choice("odds", &[("decimal", "Decimal odds"), ("to_one", "Odds to one"), ("american", "American odds")]);
/// A spreadsheet's numbers for the days of this century. No real odds are this high.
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
    /// What whole numbers are. None where nothing suggests that they are not decimal odds.
    style: Option<OddsStyle>,
    is_style_given: bool,
    /// How the spreadsheet that made dates of fractions read them.
    order: DateOrder,
    is_order_given: bool,
}

impl Prices {
    pub fn new<'a>(cells: impl Iterator<Item = &'a str> + Clone, options: &Options) -> Self {
        // Most prices are odds against, so the right order is the one that makes most of them so.
        let dates = cells.clone().filter(|cell| !is_price(cell)).filter_map(date::typed_pair);
        let day_first: i32 =
            dates.filter(|pair| pair.number <= 12).map(|pair| pair.number.cmp(&pair.month) as i32).sum();
        let any = |mark: char| cells.clone().any(|cell| cell.contains(mark) && is_price(cell));
        // A spreadsheet drops the plus from American odds, and keeps the minus.
        let is_signed = |cell: &&str| cell.starts_with(['+', '-', '−']);
        let (signed, bare): (Vec<_>, Vec<_>) = cells.clone().filter(|cell| is_price(cell)).partition(is_signed);
        let is_american =
            (!signed.is_empty() || bare.len() > 2) && bare.iter().all(|cell| whole(cell).is_some_and(|n| n >= 100));
        let has_fractions = bare.iter().any(|cell| cell.contains(['/', '-', '–']));
        let style = if is_american { Some(OddsStyle::American) } else { has_fractions.then_some(OddsStyle::Decimal) };
        Self {
            has_decimal_commas: any(',') && !any('/'),
            style: options.odds.or(style),
            is_style_given: options.odds.is_some(),
            is_order_given: options.order.is_some(),
            order: options.order.unwrap_or(if day_first < 0 { DateOrder::MonthFirst } else { DateOrder::DayFirst }),
        }
    }

    pub fn read(&self, cell: &str, row: u32, warnings: &mut Warnings) -> Option<Odds> {
        let shown = quoted(cell);
        let parsed = match parse(cell) {
            Err(BadOdds::Ambiguous) if self.has_decimal_commas => parse(&cell.replace(',', ".")),
            parsed => parsed,
        };
        let bare = whole(cell).filter(|_| !cell.contains(['.', ',']));
        match (parsed, bare.zip(self.style)) {
            _ if whole(cell).is_some_and(|number| SERIAL_DATES.contains(&number))
                && self.style != Some(OddsStyle::American) =>
            {
                let cause = "look like a date that a spreadsheet made of a fraction, and were left out.";
                warnings.row(row, format_args!("the odds {shown} {cause}"));
                None
            }
            (_, Some((number @ 1.., OddsStyle::ToOne))) if number < 1_000_000 => parse(&format!("{number}/1")).ok()?,
            (Ok(Some(_)), Some((number @ 100.., OddsStyle::American))) => {
                if !self.is_style_given {
                    warnings.guess(
                        ODDS,
                        "american",
                        row,
                        format_args!("{shown} was read as the American odds +{number}."),
                    );
                }
                parse(&format!("+{number}")).ok()?
            }
            (Ok(Some(odds)), Some((number, _))) if !self.is_style_given => {
                warnings.guess(
                    ODDS,
                    "decimal",
                    row,
                    format_args!("{shown} was read as decimal odds, and not as {number}/1."),
                );
                Some(odds)
            }
            (Ok(odds), _) => odds,
            (Err(cause), _) => {
                let Some(odds) = self.recover(cell) else {
                    warnings.row(row, format_args!("{shown} was left out: {cause}."));
                    return None;
                };
                let doubt = format!(
                    "a spreadsheet made the date {shown} of the odds, which were read as {odds}. Please check them."
                );
                warnings.row(row, doubt);
                if !self.is_order_given
                    && date::typed_pair(cell).is_some_and(|pair| pair.number <= 12 && pair.number != pair.month)
                {
                    let (value, first) =
                        if self.order == DateOrder::DayFirst { ("day_first", "day") } else { ("month_first", "month") };
                    warnings.guess(
                        Choice::ORDER,
                        value,
                        row,
                        format_args!("{shown} was taken to have had its {first} typed first."),
                    );
                }
                Some(odds)
            }
        }
    }

    fn recover(&self, cell: &str) -> Option<Odds> {
        let date::TypedPair { number, month } = date::typed_pair(cell)?;
        // An American spreadsheet, too, makes 25 January of `25/1`.
        let is_swapped = self.order == DateOrder::MonthFirst && number <= 12;
        let (profit, stake) = if is_swapped { (month, number) } else { (number, month) };
        format!("{profit}/{stake}").parse().ok()
    }
}
