//! Gives a year to dates that are written without one, from the dates before them, a title's season and their weekdays.

use jiff::{
    ToSpan,
    civil::{Date, Weekday},
};

use crate::{
    warnings::{Choice, Warnings},
    wording::quoted,
    words::{plain, words},
};

const YEAR: Choice = Choice("year", &[]);
/// A file that lists one group after another goes back in time, but not this many days.
const LONGEST_STEP_BACK: i32 = 150;
/// The month in which a season of two years begins.
const JULY: i8 = 7;

/// The year or the two years in a title such as `Premier League 2024/25`.
#[derive(Clone, Copy)]
pub struct Season {
    first: i16,
    has_two_years: bool,
}

impl Season {
    pub fn in_title(title: &str) -> Option<Self> {
        title.split(' ').rev().find_map(|word| {
            let word = word.trim_matches(|c: char| !c.is_ascii_digit());
            let (first, second) = word.split_once(['/', '-', '–']).unwrap_or((word, ""));
            let first = first.parse().ok().filter(|year| (1850..2199).contains(year))?;
            Some(Self { first, has_two_years: !second.is_empty() })
        })
    }
}

pub struct Years {
    given: Option<i16>,
    season: Option<Season>,
    /// The date before, once a year has been written or given.
    last: Option<Date>,
}

impl Years {
    pub fn new(given: Option<u16>, season: Option<Season>) -> Self {
        Self { given: given.map(|year| year.min(9_000) as i16), season, last: None }
    }

    pub fn saw(&mut self, date: Date) {
        self.last = Some(date);
    }

    /// `day` has the day and the month that `text` spells.
    pub fn complete(&mut self, row: u32, text: &str, day: Date, warnings: &mut Warnings) -> Option<Date> {
        let in_year = |year| Date::new(year, day.month(), day.day()).ok();
        let likeliest = match (self.last, self.given, self.season) {
            (Some(last), ..) => {
                let earliest = last.checked_sub(LONGEST_STEP_BACK.days()).ok()?;
                earliest.year() + i16::from((day.month(), day.day()) < (earliest.month(), earliest.day()))
            }
            (None, Some(year), _) => year,
            (None, None, Some(season)) => season.first + i16::from(season.has_two_years && day.month() < JULY),
            (None, None, None) => {
                warnings.ask(YEAR, row, format_args!("{} has no year, so the match has no date.", quoted(text)));
                return None;
            }
        };
        let is_given = self.last.is_none() && self.given.is_some();
        let agreeing = weekday(text).filter(|_| !is_given).map(|weekday| {
            [0, 1, -1].into_iter().filter_map(|step| in_year(likeliest + step)).find(|date| date.weekday() == weekday)
        });
        let date = agreeing.flatten().or(in_year(likeliest));
        if agreeing == Some(None) || date.is_none() {
            let message = format!("{} was taken to be in {likeliest}, though that year has no such day.", quoted(text));
            warnings.guess(YEAR, &likeliest.to_string(), row, message);
        }
        if self.last.is_some() || is_given {
            self.last = date.or(self.last);
        }
        date
    }
}

/// The weekday that a date names in English.
fn weekday(text: &str) -> Option<Weekday> {
    let names = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
    let text = plain(text);
    let index = words(&text).find_map(|word| names.iter().position(|name| word.len() > 2 && name.starts_with(word)))?;
    Weekday::from_monday_zero_offset(index as i8).ok()
}
