//! Reads openfootball's Football.TXT: matches on lines of their own, under lines that give their round, group and day.
//!
//! A match without a time has that of the match above it on the same day. A score is written with the latest part
//! first, as in `4-2 pen. 2-2 a.e.t. (1-1, 0-1)`.

mod line;

use std::collections::HashMap;

use line::{Dated, Kind, ROUND_MARKS, kind, uncommented, unnumbered};
use parlour_protocol::{Refusal, predictor::MatchResult};

use super::{
    Listed, Listing,
    results::{checked, ended, less},
};
use crate::{
    date::{self, Clock, Day, Season, Stated, zone::Zone},
    notation::{
        score,
        stage::{Round, Stage, is_group},
        status,
    },
    table::clean,
    warnings::Warnings,
    wording::quoted,
    words::key,
};

/// How many lines are searched for a sign of this format.
const SEARCHED_LINES: usize = 300;
/// Leaves room for the scorers and line-ups of every match.
const LINES: usize = 50_000;
const DEFINED_ROUNDS: usize = 200;

/// Whether the text has a match, and a title, a marked round or a date in brackets that no table would have.
pub fn recognises(text: &str) -> bool {
    let lines = || text.lines().map(uncommented).filter(|line| !line.is_empty()).take(SEARCHED_LINES);
    let is_match = |line: &str| line.len() < 200 && matches!(kind(line), Kind::Dated(dated) if dated.line.is_some());
    let is_telling = |line: &str| match line.chars().next() {
        _ if line.len() > 200 => false,
        Some('=') => line.trim_start_matches('=').starts_with(' ') && line.contains(char::is_alphabetic),
        Some('[') => matches!(kind(line), Kind::Dated(dated) if !dated.date.is_empty()),
        Some(mark) if ROUND_MARKS.contains(&mark) => !is_match(line[mark.len_utf8()..].trim()),
        _ => line.contains("  @ ") && is_match(line),
    };
    let is_table = |line: &str| line.matches([',', ';', '\t']).count() > 3;
    lines().any(is_telling) && lines().any(|line| !is_table(line) && is_match(line))
}

/// What the lines so far say of the matches below them.
#[derive(Default)]
struct Context {
    round: String,
    group: String,
    date: String,
    time: String,
    /// The group of each team.
    groups: HashMap<String, String>,
    /// Each round with its first and last day, as month and day.
    rounds: Vec<(String, [(i8, i8); 2])>,
}

pub fn read(text: &str, warnings: &mut Warnings) -> Result<Listing, Refusal> {
    let (mut listing, mut context, mut runs_on) = (Listing::of_football(), Context::default(), false);
    let lines = (1..).zip(text.lines().map(uncommented)).filter(|(_, line)| !line.is_empty());
    let lines: Vec<_> = lines.take_while(|&(_, line)| line != "__END__").take(LINES + 1).collect();
    if lines.len() > LINES {
        return Err(Refusal::too_large(format!("Football.TXT may have at most {LINES} lines.")));
    }
    for (row, raw) in lines {
        let kind = kind(raw);
        let is_bracketed = raw.starts_with(['(', '[']) && unnumbered(raw) == raw && matches!(kind, Kind::Unknown);
        let is_detail = matches!(kind, Kind::Detail) || is_bracketed || (runs_on && !is_sure(&kind));
        runs_on = is_detail && raw.ends_with([',', ';', '-']);
        match kind {
            _ if is_detail => {}
            Kind::Title(title) => listing.dates.season = listing.dates.season.or(Season::in_title(title)),
            Kind::Definition(name, rest) => context.define(name, rest),
            Kind::Heading(heading) => context.enter(&heading),
            Kind::Dated(dated) => {
                if let Some(listed) = context.listed(row, *dated, warnings) {
                    listing.push(listed)?;
                }
            }
            Kind::Detail | Kind::Unknown => warnings.not_a_match(row, &clean(raw)),
        }
    }
    Ok(listing)
}

/// Whether a line cannot be the rest of a line-up, in which dashes stand between the names.
fn is_sure(kind: &Kind) -> bool {
    match kind {
        Kind::Dated(dated) => !dated.date.is_empty() || !dated.time.is_empty(),
        Kind::Detail | Kind::Unknown => false,
        _ => true,
    }
}

fn month_and_day(text: &str) -> Option<(i8, i8)> {
    let written = date::parse(text)
        .filter(|written| written.day != Day::NoYear)
        .or_else(|| date::parse_in(text, Some(date::LEAP_YEAR)))?;
    match written.day {
        Day::Known(day) | Day::Either { day_first: Some(day), .. } => Some((day.month(), day.day())),
        _ => None,
    }
}

impl Context {
    fn define(&mut self, name: String, rest: &str) {
        if is_group(&name) {
            let teams = rest.split("  ").flat_map(|part| part.split([',', '\t'])).map(key);
            self.groups.extend(teams.filter(|team| !team.is_empty()).map(|team| (team, name.clone())));
            return;
        }
        let rest = clean(rest);
        let (first, last) =
            rest.split_once(['-', '–']).filter(|(first, _)| month_and_day(first).is_some()).unwrap_or((&rest, &rest));
        match month_and_day(first) {
            Some(first) if self.rounds.len() < DEFINED_ROUNDS => {
                let last = month_and_day(last).or_else(|| Some((first.0, last.trim().parse().ok()?)));
                self.rounds.push((name, [first, last.unwrap_or(first)]));
            }
            Some(_) => {}
            None => self.enter(&format!("{name}, {rest}")),
        }
    }

    /// Reads `Group A`, `Final`, `League, Matchday 3` or `Semi-finals, 2nd leg`.
    fn enter(&mut self, heading: &str) {
        let (name, is_marked) = (Round::parse(heading).name, Round::parse(heading).name.len() < heading.len());
        let (groups, rounds): (Vec<_>, Vec<_>) =
            name.split([',', '›']).flat_map(|part| part.split(" - ")).map(str::trim).partition(|part| is_group(part));
        self.group = groups.first().map(|&group| group.to_owned()).unwrap_or_default();
        self.round = match rounds.last() {
            // A line that names only the leg keeps the round above it.
            _ if name.is_empty() => format!("{}, {heading}", Round::parse(&self.round).name),
            Some(last) if Stage::parse(last).is_some() => {
                format!("{last}{}", if is_marked { &heading[name.len()..] } else { "" })
            }
            Some(_) if groups.is_empty() => heading.to_owned(),
            // Groups may stand within a matchday.
            _ if Stage::parse(&self.round).is_some_and(|stage| matches!(stage, Stage::Numbered(_))) => {
                self.round.clone()
            }
            _ => String::new(),
        };
        self.round.truncate(self.round.floor_char_boundary(200));
        (self.date, self.time) = Default::default();
    }

    fn listed(&mut self, row: u32, dated: Dated, warnings: &mut Warnings) -> Option<Listed> {
        if !dated.date.is_empty() {
            (self.date, self.time) = (dated.date, String::new());
        }
        if !dated.time.is_empty() {
            self.time = dated.time;
        }
        let line = dated.line?;
        warnings.unread(row, &line.unread);
        let [one, other] = line.sides.each_ref().map(|side| self.groups.get(&key(side)));
        let group = Some(&self.group).filter(|group| !group.is_empty()).or(one.filter(|_| one == other));
        let round = Some(&self.round).filter(|round| !round.is_empty()).or_else(|| {
            let day = month_and_day(&self.date)?;
            self.rounds.iter().find(|(_, [first, last])| (*first..=*last).contains(&day)).map(|(name, _)| name)
        });
        let time = if Clock::parse(&line.when).is_some() {
            line.when
        } else {
            warnings.unread(row, &line.when);
            self.time.clone()
        };
        Some(Listed {
            row,
            number: dated.number,
            round: round.cloned().unwrap_or_default(),
            group: group.cloned().unwrap_or_default(),
            when: Stated { date: self.date.clone(), time, zone: dated.zone.map(Zone::rules) },
            result: checked(row, result(&line.score, &dated.note), warnings),
            progress: status::progress(&dated.note).or(status::progress(&line.score)),
            sides: line.sides,
            ..Listed::default()
        })
    }
}

fn result(text: &str, note: &str) -> Result<Option<MatchResult>, String> {
    if status::is_unfinished(note) {
        return Ok(None);
    }
    let written = score::parse(text).unwrap_or_default();
    let is_unread = score::parse(text).is_none() && !status::is_unplayed(text) && !status::is_unfinished(text);
    if is_unread || written.pairs.len() > 1 || (written.shootout.is_none() && key(note).contains("pen")) {
        return Err(format!("the score {} is not understood", quoted(format!("{text} {note}").trim())));
    }
    let score = written.pairs.first().copied();
    // After extra time the brackets begin with the score after 90 minutes.
    let regular = written
        .asides
        .first()
        .copied()
        .filter(|&ninety| written.is_after_extra_time && score.is_some_and(|score| less(score, ninety).is_some()));
    Ok(ended(status::ended(note).unwrap_or(written.status), score, regular, written.shootout))
}
