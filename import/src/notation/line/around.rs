//! Splits off what stands around a match on its line: a date, a time or a remark.

use parlour_protocol::import::latest::Progress;

use super::{is_dash, is_score};
use crate::{
    date::{self, Clock},
    notation::{name::is_balanced, score, shootout, status},
};

/// Splits the date or the time, or both, from the front of a line such as `18 April 2015 17:20 Reading v Arsenal`.
pub fn split_lead(line: &str) -> (&str, &str) {
    let is_when = |lead: &str| date::parse(lead).is_some() || is_clock(lead);
    let ends: Vec<_> = line.match_indices(' ').map(|(at, _)| at).take(8).collect();
    // A side's name may begin with what could be a weekday or a filler, so the lead must end in a digit, `pm` or a zone.
    let leads = ends.into_iter().rev().map(|end| (line[..end].trim_end_matches([',', ':']), &line[end + 1..]));
    let mut whole = leads.filter(|(lead, _)| {
        lead.ends_with(|c: char| c.is_ascii_digit() || "mMTC)".contains(c))
            && lead.contains(|c: char| c.is_ascii_digit())
    });
    whole
        .find(|(lead, _)| is_when(lead))
        .map_or(("", line), |(lead, rest)| (lead, rest.trim_start_matches(['-', '–', ' '])))
}

/// Splits off a last word that says that the match is put off or in play.
pub fn split_remark<'a, 'b>(words: &'a [&'b str]) -> (&'a [&'b str], Option<&'b str>) {
    let Some((last, others)) = words.split_last().filter(|(_, others)| others.len() > 2) else { return (words, None) };
    let remark = last.trim_matches(['(', ')', '[', ']']);
    // A club's name may end in `PP` or `Live`.
    let is_apart = remark.len() < last.len() || others.last().is_some_and(|word| is_dash(word) || is_score(word));
    // After a score, `HT` and `67'` tell how far play has got.
    let is_stage = !remark.contains(char::is_lowercase) && others.iter().any(|word| is_score(word));
    let is_meant = |&progress: &Progress| is_apart || remark.len() > 5 || (is_stage && progress == Progress::InPlay);
    match status::progress(remark).filter(is_meant) {
        Some(_) => (&others[..others.len() - usize::from(is_dash(others[others.len() - 1]))], Some(remark)),
        None => (words, None),
    }
}

/// Splits off a last remark that tells of a shoot-out in words, such as `(Ash win 4-2 on pens)`.
pub fn split_shootout(line: &str) -> Option<(&str, &str)> {
    if !shootout::is_mentioned(line) {
        return None;
    }
    let starts = line.rmatch_indices(['(', '[', ',', ';', '-', '–', '—']).take(12);
    let starts = starts.filter(|&(at, mark)| !is_dash(mark) || line[..at].ends_with(' '));
    let mut splits = starts.map(|(at, _)| (line[..at].trim_end_matches([' ', ',', '-', '–', '—']), &line[at..]));
    let (before, remark) = splits.find(|(before, remark)| is_balanced(before) && shootout::is_mentioned(remark))?;
    let remark = remark.trim_matches([' ', '(', ')', '[', ']', ',', ';', '-', '–', '—']);
    let is_notation = score::parse(remark).is_some() || score::parse(&format!("0-0 ({remark})")).is_some();
    (!is_notation).then_some((before, remark))
}

/// Splits a side such as `Arsenal - 18 April 2015 3pm (ITV)` into its name, its date and time, and what follows them.
pub fn split_tail<'a>(side: &'a str) -> (&'a str, &'a str, &'a str) {
    let is_mark = |c: char| !c.is_alphanumeric();
    let before_remark = |remark: &'a str| {
        let (name, when) = split_when(side[..side.len() - remark.len()].trim_end_matches([' ', '(']))?;
        Some((name, when, remark.trim_matches(is_mark)))
    };
    let after_times = side.match_indices([' ', '(']).filter_map(|(at, _)| Some(Clock::leading(&side[at + 1..])?.1));
    let at_end = split_when(side).map(|(name, when)| (name, when, ""));
    at_end.or_else(|| after_times.take(2).find_map(before_remark)).unwrap_or((side, "", ""))
}

/// Whether this is a time, and not a number that a name may hold, as `1860` is, or a price, as `2.38` is.
fn is_clock(text: &str) -> bool {
    let Some(clock) = Clock::parse(text) else { return false };
    match text.parse::<f64>() {
        Ok(hours) => hours >= 1.0 && text.contains('.') && clock.time.minute() % 5 == 0,
        // In `Team 2 H`, the letter is no hour.
        Err(_) => text.contains(':') || (text.len() > 2 && !text.ends_with(" H") && !text.contains(',')),
    }
}

fn split_when(side: &str) -> Option<(&str, &str)> {
    let is_when = |tail: &str| {
        // A number alone is part of the name, though it could be a spreadsheet's date.
        let is_date = || tail.contains(|c: char| !c.is_ascii_digit()) && date::parse(tail).is_some();
        is_clock(tail) || is_date()
    };
    let may_have_one =
        side.contains(|c: char| c.is_ascii_digit()) || side.ends_with("noon") || side.ends_with("midday");
    // Only the end of a long text is short enough to be a date, with a space before it and brackets around it.
    let starts = side
        .match_indices(' ')
        .map(|(at, _)| at)
        .filter(|&at| may_have_one && side.len() - at <= date::LONGEST_BYTES + 3);
    let mut splits = starts.map(|at| (&side[..at], side[at + 1..].trim_matches(['(', ')'])));
    let (name, tail) = splits.find(|(_, tail)| is_when(tail))?;
    let name = [" on", " at"].iter().fold(name, |name, word| name.strip_suffix(word).unwrap_or(name));
    let is_noon = tail.ends_with("noon") || tail.ends_with("midday");
    let when = if is_noon { "12pm" } else { tail.trim_start_matches([' ', '-', '–', '—']) };
    Some((name.trim_end_matches([' ', ',', '-', '–', '—', '@']), when))
}
