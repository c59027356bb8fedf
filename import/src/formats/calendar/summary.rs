//! Finds the match in an event's free text, such as `⚽ Match 7: Oak vs Ash (Group A)`.

use super::components::Component;
use crate::{
    formats::{Listed, results::ended},
    notation::{
        line::Line,
        score, shootout,
        stage::{Round, Stage, is_group},
        status,
    },
    numbers::{trailing_number, whole},
    table::clean,
    warnings::Warnings,
    words::{Words, key},
};

const NUMBERED: Words = Words("m match game spiel partido matchno matchnumber match# #");
/// How many lines of a description are searched for the round.
const DESCRIBING_LINES: usize = 12;
/// How many phrases of a summary are searched for the match.
const SEARCHED_PARTS: usize = 20;

/// The match, and whether more than a dash or `at` shows it to be one. None if the summary names no two sides.
pub fn read(event: &Component, warnings: &mut Warnings) -> Option<(Listed, bool)> {
    let summary = clean(&event.get("SUMMARY").replace(is_picture, " "));
    let (text, mut remarks) = without_brackets(&summary);
    let mut parts = parts(&text);
    let (at, line) =
        parts.iter().take(SEARCHED_PARTS).enumerate().find_map(|(at, part)| Some((at, Line::parse(part)?)))?;
    parts.remove(at);
    remarks.extend(parts);
    remarks.push(&line.score);
    warnings.unread(event.line, &line.unread);
    let written = score::parse(&line.score).or_else(|| remarks.iter().find_map(|remark| score::parse(remark)));
    let is_unfinished = remarks.iter().any(|remark| status::is_unfinished(remark));
    let result = written.filter(|written| written.pairs.len() < 2 && !is_unfinished).and_then(|written| {
        let regular = written.regular().filter(|&(_, is_sure)| is_sure).map(|(regular, _)| regular);
        let kicks = written.shootout.or_else(|| {
            let remark = remarks.iter().find(|remark| shootout::is_mentioned(remark))?;
            shootout::told(remark, &line.sides).or_else(|| {
                warnings.unread(event.line, remark);
                None
            })
        });
        ended(written.status, written.pairs.first().copied(), regular, kicks)
    });
    let mut listed = Listed {
        row: event.line,
        sides: line.sides,
        first: line.first,
        is_open_ended: true,
        result,
        ..Listed::default()
    };
    listed.progress = remarks.iter().find_map(|remark| status::progress(remark));
    let described = event.get("DESCRIPTION").lines().take(DESCRIBING_LINES).chain([event.get("CATEGORIES")]);
    let described: Vec<_> = described.map(|line| clean(&line.replace(is_picture, " "))).collect();
    let phrases = described.iter().flat_map(|line| line.split([':', '|', ',', '·', '•', '–', '—', '(', ')']));
    for phrase in remarks.into_iter().chain(phrases.flat_map(|phrase| phrase.split(" - "))).take(60) {
        note(&mut listed, phrase.trim());
    }
    let is_placed = listed.number.is_some() || !listed.round.is_empty() || !listed.group.is_empty();
    Some((listed, line.is_versus || result.is_some() || is_placed))
}

/// Keeps a phrase that is the match's group, round or number, unless an earlier one was.
fn note(listed: &mut Listed, phrase: &str) {
    // `Finals` is often the whole tournament, and `F` or `3` could be anything.
    let is_round = || {
        let words = Round::parse(phrase).name.split(' ').count();
        phrase.len() > 2
            && words < 5
            && whole(phrase).is_none()
            && key(phrase) != "finals"
            && Stage::parse(phrase).is_some()
    };
    if let Some((_, number)) = trailing_number(phrase).filter(|(stem, _)| NUMBERED.has(&key(stem))) {
        listed.number = listed.number.or(Some(number));
    } else if is_group(phrase) {
        if listed.group.is_empty() {
            listed.group = phrase.to_owned();
        }
    } else if listed.round.is_empty() && is_round() {
        listed.round = phrase.to_owned();
    }
}

/// Emoji, flags and what joins them.
fn is_picture(c: char) -> bool {
    matches!(c, '\u{200d}' | '\u{2300}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f000}'..='\u{1faff}' | '\u{e0000}'..='\u{e007f}')
}

/// Takes out what stands in square brackets, and a last remark in round ones that is no part of a name or a score.
fn without_brackets(summary: &str) -> (String, Vec<&str>) {
    let (mut text, mut remarks) = (String::new(), Vec::new());
    for (index, part) in summary.split('[').enumerate() {
        let (remark, rest) = part.split_once(']').filter(|_| index > 0).unwrap_or(("", part));
        remarks.extend((!remark.is_empty()).then_some(remark));
        text.push_str(rest);
    }
    let text = clean(&text);
    let Some((before, last)) = text.strip_suffix(')').and_then(|rest| rest.rsplit_once(" (")) else {
        return (text, remarks);
    };
    // `Oak (ENG) v Ash (FRA)` and `Oak v Ash 2-1 (1-0)` keep theirs.
    let is_score_part = score::parse(&format!("0-0 ({last})")).is_some()
        && Line::parse(before).is_some_and(|line| !line.score.is_empty());
    if before.contains(')') || is_score_part {
        return (text, remarks);
    }
    remarks.extend(summary.rfind(last).map(|at| &summary[at..at + last.len()]));
    (before.to_owned(), remarks)
}

/// The summary's phrases. A dash parts them too, unless it is what joins the sides.
fn parts(text: &str) -> Vec<&str> {
    let phrases: Vec<_> = text.split(['|', '·', '•']).flat_map(|part| part.split(": ")).map(str::trim).collect();
    let finer: Vec<_> = [" - ", " – ", " — "]
        .iter()
        .fold(phrases.clone(), |all, dash| all.into_iter().flat_map(|part| part.split(dash)).collect());
    if finer.iter().take(SEARCHED_PARTS).any(|part| Line::parse(part).is_some()) { finer } else { phrases }
}
