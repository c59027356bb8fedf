//! Takes off a side what only the whole file shows to be no part of its name: a ground, a competition or a flag's code.

use std::collections::{HashMap, HashSet};

use crate::{
    formats::Listed,
    notation::{side::Entry, status},
    warnings::Warnings,
    wording::quoted,
};

/// What may come between a name and a remark.
const MARKS: [&str; 5] = [" - ", " – ", " — ", ", ", " ("];

pub fn remove(all: &mut [Listed], warnings: &mut Warnings) {
    drop_flags(all);
    drop_remarks(all, warnings);
}

/// Flags that are copied from a web page arrive as codes, so that every row is like `Spain es` against `de Germany`.
fn drop_flags(all: &mut [Listed]) {
    let is_code = |word: &str| (2..=3).contains(&word.len()) && word.bytes().all(|b| b.is_ascii_lowercase());
    let bare = |[home, away]: &[String; 2]| {
        let ((home, home_code), (away_code, away)) = (home.rsplit_once(' ')?, away.split_once(' ')?);
        let has_capitals = [home, away].iter().all(|name| name.contains(char::is_uppercase));
        (is_code(home_code) && is_code(away_code) && has_capitals).then(|| [home, away].map(str::to_owned))
    };
    if all.iter().all(|listed| listed.sides.iter().any(String::is_empty) || bare(&listed.sides).is_some()) {
        for listed in all {
            if let Some(sides) = bare(&listed.sides) {
                listed.sides = sides;
            }
        }
    }
}

/// In `Elm v Yew - Old Trafford`, the dash begins a remark, unless the sides that are named first have such marks too.
fn drop_remarks(all: &mut [Listed], warnings: &mut Warnings) {
    let in_names: HashSet<_> =
        all.iter().flat_map(|listed| MARKS.into_iter().filter(|mark| listed.sides[0].contains(mark))).collect();
    let mut spellings = HashMap::<String, HashSet<String>>::new();
    for side in all.iter().flat_map(|listed| &listed.sides) {
        spellings.entry(side.split(" (").next().unwrap_or_default().to_owned()).or_default().insert(side.clone());
    }
    for listed in all.iter_mut().filter(|listed| listed.is_open_ended) {
        let [first, second] = &mut listed.sides;
        let marks = MARKS.into_iter().filter(|mark| !in_names.contains(mark));
        // `(U21)`, `(NED)` and `(2)` tell sides apart.
        let is_remark = |&at: &usize| second[at..].contains(char::is_lowercase) || !second[at..].starts_with(" (");
        let Some(at) = marks.filter_map(|mark| second.find(mark)).filter(is_remark).min() else { continue };
        if second[..at] == *first || Entry::parse(second, false).name().is_none() {
            continue;
        }
        let (name, remark) = (&second[..at], second[at..].trim_start_matches([' ', ',', '-', '–', '—']));
        let is_stopped = status::stopped_in(remark).is_some() || status::unfinished_in(remark).is_some();
        // `Box (Anfield)` and `Miami (Ohio)` look alike, unless the side is also written without its brackets.
        if remark.starts_with('(') && !is_stopped && spellings.get(name).is_none_or(|all| all.len() == 1) {
            warnings
                .row(listed.row, format_args!("{} was taken for part of the name {}.", quoted(remark), quoted(name)));
            continue;
        }
        if is_stopped && listed.result.take().is_some() {
            warnings.no_result(listed.row, format_args!("{} suggests that play did not end", quoted(remark)));
        } else {
            let cause = format!("was taken to be no part of the name {}, and was left out.", quoted(name));
            warnings.row(listed.row, format_args!("{} {cause}", quoted(remark)));
        }
        second.truncate(at);
    }
}
