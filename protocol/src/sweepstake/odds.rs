//! Betting odds in the spellings that people use, kept as written and understood as an exact fraction.

use std::{borrow::Cow, fmt, str::FromStr};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;
use ts_rs::TS;

const MOST_CHARS: usize = 32;
/// These two keep each part of a fraction, made whole, well inside a `u64`.
const WHOLE_DIGITS: usize = 7;
const DECIMAL_PLACES: usize = 6;
/// What American odds begin with.
const SIGNS: [char; 3] = ['+', '-', '−'];
/// Marks of the favourite, longest first.
const FAVOURITE: [&str; 8] = ["jfav", "cfav", "fav", "jf", "cf", "f", "j", "c"];
/// What people write for no odds.
const BLANK: [&str; 9] = ["", "-", "–", "—", "?", "sp", "n/a", "na", "tbc"];

/// A price such as `25/1`, `25-1`, `26.0`, `26,0`, `evens`, `6/1F`, `$26` or `+2500`. A bare number is decimal odds.
#[derive(Clone, Debug, PartialEq, Eq, TS)]
#[ts(as = "String")]
pub struct Odds {
    written: Box<str>,
    /// A bet of `stake` wins `profit`.
    profit: u64,
    stake: u64,
}

/// Why a text is not odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadOdds {
    #[error("these are not odds; write them like 25/1, 26.0, evens or +2500")]
    Unreadable,
    #[error("these odds would pay nothing; decimal odds are more than 1, and both parts of a fraction more than 0")]
    PaysNothing,
    #[error("the comma could mark thousands or decimals; leave it out, or write a point")]
    Ambiguous,
}

impl Odds {
    /// Reads a cell that may be empty, or hold a dash or `SP`, for no odds.
    pub fn parse_or_blank(text: &str) -> Result<Option<Self>, BadOdds> {
        if BLANK.iter().any(|blank| text.trim().eq_ignore_ascii_case(blank)) {
            Ok(None)
        } else {
            text.parse().map(Some)
        }
    }

    /// Reads a number: decimal odds, or American ones if it is negative.
    pub fn from_number(number: f64) -> Result<Self, BadOdds> {
        format!("{number:.DECIMAL_PLACES$}").trim_end_matches('0').trim_end_matches('.').parse()
    }

    pub fn as_str(&self) -> &str {
        &self.written
    }

    /// What a winning bet of 1 returns, its stake included: 26 for `25/1`.
    pub fn decimal(&self) -> f64 {
        (self.profit + self.stake) as f64 / self.stake as f64
    }

    /// The odds as a bookmaker would call them: `6/4` stays so, and `1.91` is `10/11`.
    pub fn fraction(&self) -> String {
        let (profit, stake) = if self.is_plain_fraction() { (self.profit, self.stake) } else { self.simplest() };
        format!("{profit}/{stake}")
    }

    fn is_plain_fraction(&self) -> bool {
        !self.written.starts_with(SIGNS) && !self.written.contains(['.', ','])
    }

    /// The fraction with the smallest stake that is the same to two decimal places, and within half a percent.
    fn simplest(&self) -> (u64, u64) {
        let exact = self.decimal() - 1.0;
        let near = |stake: u64| {
            let profit = (exact * stake as f64).round();
            let error = (profit / stake as f64 - exact).abs();
            (error < 0.0049_f64.min(exact / 200.0)).then_some((profit as u64, stake))
        };
        (1..=1_000).find_map(near).unwrap_or((self.profit, self.stake))
    }
}

impl FromStr for Odds {
    type Err = BadOdds;

    fn from_str(text: &str) -> Result<Self, BadOdds> {
        let written = text.trim();
        if written.chars().count() > MOST_CHARS || written.chars().any(crate::text::is_control) {
            return Err(BadOdds::Unreadable);
        }
        let lower = written.to_lowercase();
        let price = FAVOURITE.iter().find_map(|mark| lower.strip_suffix(mark)).unwrap_or(&lower).trim_end();
        match ratio(price)? {
            (0, _) | (_, 0) => Err(BadOdds::PaysNothing),
            (profit, stake) => Ok(Self { written: written.into(), profit, stake }),
        }
    }
}

/// The profit and the stake of a price in lower case.
fn ratio(price: &str) -> Result<(u64, u64), BadOdds> {
    if matches!(price, "evens" | "even" | "evs" | "evn" | "ev" | "even money") {
        return Ok((1, 1));
    }
    if let Some(line) = price.strip_prefix(SIGNS) {
        let line = match number(line, true)? {
            (line @ 100.., 1) => line,
            _ => return Err(BadOdds::Unreadable),
        };
        return Ok(if price.starts_with('+') { (line, 100) } else { (100, line) });
    }
    let (price, odds_on) = price.strip_suffix(" on").map_or((price, false), |price| (price, true));
    if let Some((profit, stake)) = price.split_once(['/', '⁄', '-', '–', ':']).or_else(|| price.split_once(" to "))
    {
        let ((profit, profit_scale), (stake, stake_scale)) = (number(profit, true)?, number(stake, true)?);
        let scale = profit_scale.max(stake_scale);
        let (profit, stake) = (profit * (scale / profit_scale), stake * (scale / stake_scale));
        return Ok(if odds_on { (stake, profit) } else { (profit, stake) });
    }
    if odds_on {
        return Err(BadOdds::Unreadable);
    }
    let (returned, scale) = number(price.trim_matches(['$', '£', '€']), false)?;
    Ok((returned.saturating_sub(scale), scale))
}

/// A number as its digits and the power of ten that divides them. `whole` says that `2,500` is likelier whole.
fn number(text: &str, whole: bool) -> Result<(u64, u64), BadOdds> {
    let text = text.trim();
    let (units, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    if !(1..=WHOLE_DIGITS).contains(&units.len()) || !digits(units) || !digits(decimals) {
        return Err(BadOdds::Unreadable);
    }
    let thousands = text.contains(',') && decimals.len() == 3 && units.len() <= 3;
    if thousands && !whole {
        return Err(BadOdds::Ambiguous);
    }
    let decimals = &decimals[..decimals.len().min(DECIMAL_PLACES)];
    let value = units.bytes().chain(decimals.bytes()).fold(0, |value, digit| value * 10 + u64::from(digit - b'0'));
    Ok((value, if thousands { 1 } else { 10_u64.pow(decimals.len() as u32) }))
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.written)
    }
}

impl Serialize for Odds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.written)
    }
}

impl<'de> Deserialize<'de> for Odds {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        or_blank(deserializer)?.ok_or_else(|| de::Error::custom(BadOdds::Unreadable))
    }
}

/// Reads odds from text or a number, and none from null or a blank.
pub(super) fn or_blank<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Odds>, D::Error> {
    let given = Value::deserialize(deserializer)?;
    let odds = match &given {
        Value::Null => Ok(None),
        Value::String(text) => Odds::parse_or_blank(text),
        other => other.as_f64().ok_or(BadOdds::Unreadable).and_then(Odds::from_number).map(Some),
    };
    odds.map_err(|why| de::Error::custom(format_args!("{:.MOST_CHARS$}: {why}", given.to_string())))
}

impl JsonSchema for Odds {
    fn schema_name() -> Cow<'static, str> {
        "Odds".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": ["string", "number"], "examples": ["25/1", "26.0", "evens", "+2500", 26] })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn every_usual_spelling_gives_its_decimal_and_its_fraction() {
        let spellings: [(&[&str], f64, &str); 9] = [
            (&["25/1", "25-1", " 25 / 1 ", "25 to 1", "26", "26.0", "26,0", "$26", "26 €", "+2500"], 26.0, "25/1"),
            (&["evens", "EVS", "Evens F", "1/1", "2.00", "+100", "-100"], 2.0, "1/1"),
            (&["6/1F", "6/1 JF", "6-1cf", "6/1 fav"], 7.0, "6/1"),
            (&["6/4"], 2.5, "6/4"),
            (&["1/2", "2/1 on", "1.5", "-200"], 1.5, "1/2"),
            (&["4.5/1", "9/2", "5,5"], 5.5, "9/2"),
            (&["1,000/1", "1001", "+100,000"], 1001.0, "1000/1"),
            (&["1.91"], 1.91, "10/11"),
            (&["1.01"], 1.01, "1/100"),
        ];
        for (texts, decimal, fraction) in spellings {
            for text in texts {
                let odds: Odds = text.parse().unwrap();
                assert_eq!((odds.decimal(), odds.fraction().as_str()), (decimal, fraction), "{text}");
                assert_eq!(odds.as_str(), text.trim());
            }
        }
    }

    #[test]
    fn what_is_not_odds_is_refused_with_the_cause() {
        for text in ["soon", "5/1/2015", "05-Jan", "+25", "1e3", "NaN", "5 on", "99999999/1", "5/", "f", "5\n/1"] {
            assert_eq!(text.parse::<Odds>(), Err(BadOdds::Unreadable), "{text}");
        }
        for text in ["0/1", "5/0", "1.0", "0.5", "0"] {
            assert_eq!(text.parse::<Odds>(), Err(BadOdds::PaysNothing), "{text}");
        }
        assert_eq!("2,500".parse::<Odds>(), Err(BadOdds::Ambiguous));
    }

    #[test]
    fn json_may_hold_text_a_number_or_a_blank() {
        let read = |json| or_blank(&mut serde_json::Deserializer::from_str(json)).unwrap().map(|odds| odds.decimal());
        assert_eq!([r#""25/1""#, "26", "26.0", "100"].map(read), [Some(26.0), Some(26.0), Some(26.0), Some(100.0)]);
        assert_eq!(["null", r#""""#, r#""SP""#].map(read), [None; 3]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn whatever_parses_pays_something_and_reads_back_the_same(text in "[-+$]?[0-9]{0,8}[.,/-]?[0-9]{0,9}[f/]?[0-9]?") {
            if let Ok(odds) = text.parse::<Odds>() {
                prop_assert!(odds.decimal() > 1.0 && !odds.fraction().starts_with('0'));
                prop_assert_eq!(odds.as_str().parse(), Ok(odds));
            }
        }
    }
}
