//! Times of day, as in `16:00`, `16.00`, `16h`, `4pm` and `16:00:00+03:00`.

use jiff::civil::Time;

use super::zone::Zone;
use crate::words::plain;

/// What may follow the digits of a time. Of two that begin alike, the longer is first.
const MARKS: [&str; 15] =
    ["a. m.", "p. m.", "a.m.", "p.m.", "a.m", "p.m", "am", "pm", "uhr", "uur", "horas", "heures", "hours", "hrs", "h"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    pub time: Time,
    /// Where the cell names one.
    pub zone: Option<Zone>,
    /// Whether the text settles the half of the day, as `4pm` and `16h` do and `4:25` does not.
    pub has_half: bool,
}

impl Clock {
    /// Reads a cell that holds only a time.
    pub fn parse(cell: &str) -> Option<Self> {
        let text = plain(cell);
        let text = if matches!(&*text, "noon" | "midday" | "12 noon") { "12pm".to_owned() } else { text };
        // A spreadsheet's time that has lost its format is a fraction of a day.
        if let Ok(days @ 0.0..1.0) = text.replace(',', ".").parse::<f64>() {
            let minutes = (days * 1440.0).round() as u32;
            return Some(Self {
                time: Time::new((minutes / 60) as i8, (minutes % 60) as i8, 0, 0).ok()?,
                zone: None,
                has_half: false,
            });
        }
        let is_military = text.len() == 4 && text.bytes().all(|b| b.is_ascii_digit());
        let text = if is_military { format!("{}:{}", &text[..2], &text[2..]) } else { text };
        // `20:00 (21:00)` also gives the time in the reader's zone.
        let is_remark = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit()) && rest.ends_with(')');
        let only = |text: &str| Some(read(text).filter(|(_, rest)| rest.is_empty() || is_remark(rest))?.0);
        // `10:00-12:00` gives the start and the end, since hardly anyone lives in a zone that far behind.
        let span = text.split_once(['-', '–']).and_then(|(start, end)| only(start.trim()).zip(only(end.trim())));
        let is_end = |start: Time, end: Time| end.hour() > 12 || (end.hour() > 10 && end > start);
        span.filter(|(start, end)| is_end(start.time, end.time)).map(|(start, _)| start).or_else(|| only(&text))
    }

    /// Reads the time that a text such as `3pm (ITV)` begins with, and gives what follows it, as it is written.
    pub fn leading(text: &str) -> Option<(Self, &str)> {
        // Each word of a line is tried, so the rest of the line is copied only where a time could begin.
        let lower = text.starts_with(|c: char| c.is_ascii_digit()).then(|| text.to_ascii_lowercase())?;
        let (clock, rest) = read(&lower)?;
        Some((clock, &text[text.len() - rest.len()..]))
    }
}

/// Takes the time out of a date in lower case.
pub fn split(text: &str) -> (String, Option<Clock>) {
    let after_gap = text.match_indices([' ', 't', ',', '@', '(']).map(|(at, _)| at + 1);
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
    // `7:30pmET`, but not the `h` of `19:30 HKT`.
    let is_apart = |after: &str| {
        !after.starts_with(char::is_alphabetic) || Zone::read(after).is_some_and(|(zone, _)| zone.is_some())
    };
    let mark = MARKS.into_iter().find(|mark| rest.strip_prefix(mark).is_some_and(is_apart));
    // `7:30p`, but not `7:30 pt`.
    let initial = rest.split(' ').next().filter(|word| minute.is_some() && matches!(*word, "a" | "p"));
    let mark = mark.or(initial);
    match mark.map(|mark| mark.as_bytes()[0]) {
        None => _ = minute?,
        Some(b'a' | b'p') if !(1..=12).contains(&hour) => return None,
        Some(b'a') => hour %= 12,
        Some(b'p') => hour = hour % 12 + 12,
        Some(_) => {}
    }
    let (zone, rest) = Zone::read(rest[mark.map_or(0, str::len)..].trim_start_matches([' ', '(']))?;
    let time = Time::new(hour, minute.unwrap_or(0), second.unwrap_or(0), 0).ok()?;
    Some((Clock { time, zone, has_half: mark.is_some() }, rest.trim_start_matches(')')))
}

pub fn digits(text: &str, count: std::ops::RangeInclusive<usize>) -> Option<(i8, &str)> {
    let length = text.bytes().take(*count.end()).take_while(u8::is_ascii_digit).count();
    let (number, rest) = text.split_at(length);
    Some((number.parse().ok().filter(|_| count.contains(&length))?, rest))
}
