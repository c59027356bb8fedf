//! Times of day, as in `16:00`, `16.00`, `16h`, `4pm` and `16:00:00+03:00`.

use jiff::{civil::Time, tz::Offset};

use crate::words::plain;

/// The abbreviations that mean one offset only, in hours.
const ZONES: [(&str, i8); 15] = [
    ("utc", 0),
    ("gmt", 0),
    ("z", 0),
    ("bst", 1),
    ("cet", 1),
    ("mez", 1),
    ("cest", 2),
    ("mesz", 2),
    ("eet", 2),
    ("eest", 3),
    ("msk", 3),
    ("edt", -4),
    ("est", -5),
    ("pdt", -7),
    ("pst", -8),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    pub time: Time,
    /// Where the cell names one.
    pub offset: Option<Offset>,
}

impl Clock {
    /// Reads a cell that holds only a time.
    pub fn parse(cell: &str) -> Option<Self> {
        let text = plain(cell);
        // A spreadsheet's time that has lost its format is a fraction of a day.
        if let Ok(days @ 0.0..1.0) = text.replace(',', ".").parse::<f64>() {
            let minutes = (days * 1440.0).round() as u32;
            return Some(Self {
                time: Time::new((minutes / 60) as i8, (minutes % 60) as i8, 0, 0).ok()?,
                offset: None,
            });
        }
        let is_military = text.len() == 4 && text.bytes().all(|b| b.is_ascii_digit());
        let text = if is_military { format!("{}:{}", &text[..2], &text[2..]) } else { text };
        // `20:00 (21:00)` also gives the time in the reader's zone.
        let is_remark = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit()) && rest.ends_with(')');
        read(&text).filter(|(_, rest)| rest.is_empty() || is_remark(rest)).map(|(clock, _)| clock)
    }
}

/// Takes the time out of a date in lower case.
pub fn split(text: &str) -> (String, Option<Clock>) {
    let after_gap = text.match_indices([' ', 't', ',', '@']).map(|(at, _)| at + 1);
    // At the start `01.07` is a date, and only `16:00` a time.
    let at_start = text.get(..3).is_some_and(|start| start.contains(':')).then_some(0);
    let found = at_start.into_iter().chain(after_gap).find_map(|at| {
        let (clock, rest) = read(&text[at..])?;
        (at == 0 || rest.is_empty()).then(|| (format!("{}{rest}", &text[..at]), Some(clock)))
    });
    found.unwrap_or_else(|| (text.to_owned(), None))
}

/// Reads a time from the front of `text`, and gives what follows it.
fn read(text: &str) -> Option<(Clock, &str)> {
    let (mut hour, mut rest) = digits(text, 1..=2)?;
    let mut two_more = |marks: &[char]| {
        let (number, after) = digits(rest.strip_prefix(marks)?, 2..=2)?;
        rest = after;
        Some(number)
    };
    let (minute, second) = (two_more(&[':', '.', 'h', 'u']), two_more(&[':']));
    if let Some(fraction) = rest.strip_prefix('.').filter(|_| second.is_some()) {
        rest = fraction.trim_start_matches(|c: char| c.is_ascii_digit());
    }
    rest = rest.trim_start();
    let mark = ["a.m.", "p.m.", "am", "pm", "uhr", "uur", "hrs", "h"].into_iter().find(|mark| rest.starts_with(mark));
    match mark.map(|mark| mark.as_bytes()[0]) {
        None => _ = minute?,
        Some(b'a' | b'p') if !(1..=12).contains(&hour) => return None,
        Some(b'a') => hour %= 12,
        Some(b'p') => hour = hour % 12 + 12,
        Some(_) => {}
    }
    let (offset, rest) = offset(rest[mark.map_or(0, str::len)..].trim_start_matches([' ', '(']))?;
    let time = Time::new(hour, minute.unwrap_or(0), second.unwrap_or(0), 0).ok()?;
    Some((Clock { time, offset }, rest.trim_start_matches(')')))
}

/// Reads `utc`, `+03:00` or `gmt+1` if one comes next. None if it is out of range.
pub fn offset(text: &str) -> Option<(Option<Offset>, &str)> {
    let word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let named = ZONES.iter().find(|(name, _)| *name == word).map(|&(_, hours)| i32::from(hours) * 3600);
    let rest = if named.is_some() { &text[word.len()..] } else { text };
    let signed = rest.strip_prefix(['+', '-', '−']).and_then(|after| {
        let (hours, after) = digits(after, 1..=2)?;
        let (minutes, after) = digits(after.trim_start_matches(':'), 2..=2).unwrap_or((0, after));
        let seconds = i32::from(hours) * 3600 + i32::from(minutes) * 60;
        Some((if rest.starts_with('+') { seconds } else { -seconds }, after))
    });
    match signed.or(named.map(|seconds| (seconds, rest))) {
        // `15:00-17:00` is a span of time.
        Some((seconds, rest)) if (-12 * 3600..=14 * 3600).contains(&seconds) => {
            Some((Offset::from_seconds(seconds).ok(), rest))
        }
        Some(_) => None,
        None => Some((None, rest)),
    }
}

fn digits(text: &str, count: std::ops::RangeInclusive<usize>) -> Option<(i8, &str)> {
    let length = text.bytes().take(*count.end()).take_while(u8::is_ascii_digit).count();
    let (number, rest) = text.split_at(length);
    Some((number.parse().ok().filter(|_| count.contains(&length))?, rest))
}
