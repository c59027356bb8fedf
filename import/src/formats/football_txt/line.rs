//! Tells the kinds of line in Football.TXT apart, and takes a match's line to pieces.

use crate::{
    date::{self, Clock, zone::Zone},
    notation::{
        line::Line,
        stage::{Stage, is_group},
    },
    table::clean,
};

pub const ROUND_MARKS: [char; 4] = ['▪', '»', '►', '•'];
/// As in `Thu Jun 11 2026` or `1:00 pm UTC-6`.
const LEAD_WORDS: usize = 4;
/// As in `Cup, Group A, Matchday 3`, with room to spare.
const HEADING_PARTS: usize = 12;

pub enum Kind<'a> {
    Title(&'a str),
    /// A round with its days, or a group with its teams.
    Definition(String, &'a str),
    /// Names a round, a group or both.
    Heading(String),
    /// A date, a time or both for the matches below; or a match, with whatever of those it has itself.
    Dated(Box<Dated>),
    /// Scorers, line-ups and the like.
    Detail,
    Unknown,
}

#[derive(Default)]
pub struct Dated {
    pub number: Option<u32>,
    pub date: String,
    pub time: String,
    pub line: Option<Line>,
    /// What stands in square brackets, such as `postponed`.
    pub note: String,
    /// From the end of the ground, as in `@ Recife (UTC-3)`.
    pub zone: Option<Zone>,
}

/// A line without its comment.
pub fn uncommented(line: &str) -> &str {
    let line = line
        .split('#')
        .next()
        .and_then(|line| line.split(" //").next())
        .unwrap_or_default()
        .trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if line.starts_with(['%', ';']) || line.starts_with("--") || line.starts_with("```") { "" } else { line }
}

pub fn kind(raw: &str) -> Kind<'_> {
    if raw.starts_with('=') {
        return Kind::Title(raw.trim_matches(['=', ' ']));
    }
    let unmarked = raw.trim_start_matches(ROUND_MARKS);
    if let Some((name, rest)) = unmarked.split_once('|').filter(|(name, _)| !name.contains('@')) {
        return Kind::Definition(clean(unnumbered(name)), rest);
    }
    let text = clean(unmarked);
    let name = unnumbered(&text).trim_end_matches([':', ' ']).trim_end_matches(ROUND_MARKS).trim_end();
    if unmarked.len() < raw.len() {
        return Kind::Heading(name.to_owned());
    }
    if is_detail(&text) {
        return if is_group(name) || (text.ends_with(':') && Stage::parse(name).is_some()) {
            Kind::Heading(name.to_owned())
        } else {
            Kind::Detail
        };
    }
    match dated(&text) {
        Some(dated)
            if dated
                .line
                .as_ref()
                .is_none_or(|line| Stage::parse(&line.sides[0]).is_none() || line.sides[0].len() < 5) =>
        {
            Kind::Dated(Box::new(dated))
        }
        _ if Stage::parse(name).is_some()
            || name.split(',').take(HEADING_PARTS).any(|part| Stage::parse(part.trim()).is_some()) =>
        {
            Kind::Heading(name.to_owned())
        }
        _ => Kind::Unknown,
    }
}

/// A line without the number that an older spelling gives to rounds too, as in `(15) Final`.
pub fn unnumbered(line: &str) -> &str {
    let numbered = line.strip_prefix('(').and_then(|rest| rest.split_once(')'));
    numbered.filter(|(number, _)| number.parse::<u32>().is_ok()).map_or(line, |(_, rest)| rest.trim_start())
}

/// `Referee: …`, or a line with a minute such as `67'`.
fn is_detail(text: &str) -> bool {
    let has_minute = text.match_indices(['\'', '’']).any(|(at, _)| text[..at].ends_with(|c: char| c.is_ascii_digit()));
    let is_property = text.split_once(':').is_some_and(|(name, _)| name.ends_with(char::is_alphabetic));
    has_minute || is_property
}

fn dated(text: &str) -> Option<Dated> {
    let mut dated = Dated::default();
    let (text, ground) = text.split_once('@').unwrap_or((text, ""));
    dated.zone = ground.rsplit_once('(').and_then(|(_, rest)| Zone::parse(rest.split(')').next()?));
    let mut text = text.trim();
    if let Some((number, rest)) = text.strip_prefix('(').and_then(|rest| rest.split_once(')')) {
        (dated.number, text) = (Some(number.trim().parse().ok()?), rest);
    }
    let (mut kept, mut notes) = (String::new(), Vec::new());
    for (index, part) in text.split('[').enumerate() {
        let (inside, rest) = part.split_once(']').filter(|_| index > 0).unwrap_or(("", part));
        // An older spelling puts dates in brackets.
        if date::parse(inside).is_some() {
            kept.push_str(inside);
        } else {
            notes.push(inside);
        }
        kept.push_str(rest);
    }
    notes.extend(ground.split_once('[').and_then(|(_, rest)| rest.split(']').next()));
    dated.note = notes.concat();
    let words: Vec<_> = kept.split_whitespace().collect();
    let (date, words) = lead(&words, |text| date::parse(text).is_some_and(|written| written.clock.is_none()));
    let (time, words) = lead(words, |text| text.contains([':', '.', 'h']) && Clock::parse(text).is_some());
    // An unplayed match may have a lone `v` or `-` where its score will be.
    let words =
        words.split_last().filter(|(last, _)| matches!(**last, "v" | "-" | "-:-")).map_or(words, |(_, others)| others);
    dated.line = if words.is_empty() { None } else { Some(Line::parse(&words.join(" "))?) };
    (dated.date, dated.time) = (date, time);
    (dated.line.is_some() || !dated.date.is_empty() || !dated.time.is_empty()).then_some(dated)
}

/// The most words from the front that pass the test, and the rest.
fn lead<'a, 'b>(words: &'a [&'b str], test: impl Fn(&str) -> bool) -> (String, &'a [&'b str]) {
    // `AS Roma` and `1. FC Köln` begin with what could end a date.
    let could_end = |word: &str| {
        word.ends_with(|c: char| c.is_ascii_digit() || c == ')')
            || matches!(word, "UTC" | "CET" | "CEST" | "BST" | "GMT")
    };
    let counts = (1..=words.len().min(LEAD_WORDS))
        .rev()
        .filter(|&count| count == words.len() || count == 1 || could_end(words[count - 1]));
    let mut leads = counts.map(|count| (words[..count].join(" "), &words[count..]));
    leads.find(|(text, _)| test(text)).unwrap_or((String::new(), words))
}
