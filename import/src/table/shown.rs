//! Spells a workbook's cell as its author saw it. A number's format is part of its meaning: 2.5 shown as `5/2` is
//! another price than 2.5.

use calamine::{DataRef, ExcelDateTime};

/// The search for a fraction stops at this denominator, which is larger than that of any odds.
const LARGEST_STAKE: u32 = 1_000;

/// What a number format shows that the value alone does not tell.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shown {
    #[default]
    Plain,
    Fraction,
    /// With a plus sign, as American odds are.
    Signed,
    Percent,
    /// With the time of day, even at midnight.
    Hours,
}

impl Shown {
    pub fn by(format_code: &str) -> Self {
        // The first section is for positive numbers, and square brackets hold colours and locales.
        let positive = format_code.split(';').next().unwrap_or_default();
        let code: String =
            positive.split('[').map(|part| part.split_once(']').map_or(part, |(_, rest)| rest)).collect();
        let unquoted: String = code.split('"').step_by(2).collect();
        let is_number = unquoted.contains(['?', '#', '0']);
        match () {
            () if unquoted.contains(['h', 'H']) => Self::Hours,
            () if is_number && (code.contains('/') || code.contains("-1") || code.contains("to 1")) => Self::Fraction,
            () if code.trim_start_matches(['"', '\\']).starts_with('+') => Self::Signed,
            () if unquoted.contains('%') => Self::Percent,
            () => Self::Plain,
        }
    }

    pub fn text(self, value: &DataRef) -> String {
        match value {
            DataRef::Empty => String::new(),
            DataRef::SharedString(text) => (*text).to_owned(),
            DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
            DataRef::Int(number) => self.number(*number as f64),
            DataRef::Float(number) => self.number(*number),
            DataRef::Bool(truth) => truth.to_string(),
            DataRef::DateTime(moment) => self.moment(moment),
            DataRef::Error(error) => error.to_string(),
        }
    }

    fn number(self, number: f64) -> String {
        // A spreadsheet shows 15 digits, which hides what arithmetic leaves, as in 4.300000000000001.
        let rounded = |number: f64| match number.to_string() {
            short if short.len() <= 15 => short,
            _ => format!("{number:.14e}").parse().unwrap_or(number).to_string(),
        };
        match self {
            Self::Fraction if number > 0.0 => {
                let (profit, stake) = fraction(number);
                format!("{profit}/{stake}")
            }
            Self::Signed if number > 0.0 => format!("+{}", rounded(number)),
            Self::Percent => format!("{}%", rounded(number * 100.0)),
            _ => rounded(number),
        }
    }

    /// Spells a date or a time in the one way that cannot be misread.
    fn moment(self, moment: &ExcelDateTime) -> String {
        let days = moment.as_f64();
        if !(0.0..2_958_465.0).contains(&days) {
            return days.to_string();
        }
        if days < 1.0 || moment.is_duration() {
            let minutes = (days * 1440.0).round() as u64;
            return format!("{:02}:{:02}", minutes / 60, minutes % 60);
        }
        match moment.to_ymd_hms_milli() {
            (year, month, day, 0, 0, ..) if self != Self::Hours => format!("{year:04}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, milli) => {
                format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}.{milli:03}")
            }
        }
    }
}

/// The simplest fraction that is `number` to three decimal places, by its continued fraction.
fn fraction(number: f64) -> (f64, f64) {
    let (mut before, mut best, mut rest) = ((1.0, 0.0), (number.floor(), 1.0), number.fract());
    while (best.0 / best.1 - number).abs() > 5e-4 && best.1 < f64::from(LARGEST_STAKE) {
        let term = (rest.recip() + 1e-9).floor();
        (before, best, rest) = (best, (term * best.0 + before.0, term * best.1 + before.1), rest.recip() - term);
    }
    best
}
