//! Makes a bracket of a list of names in draw order.

use std::collections::HashMap;

use parlour_protocol::{
    Refusal,
    import::latest::{Byes, Options},
    predictor::{LABEL_CHARS, Link, Side, latest::Match},
    text::{fold, line},
};

use crate::{
    bad_file, date,
    notation::{
        line::Line,
        name::holds_figure,
        side::Entry,
        stage::{bracket_round_name, is_group},
    },
    table::Table,
    warnings::{Choice, Warnings},
    wording::{listed, quoted},
    words::is_name,
};

const BYES: Choice = Choice("byes", &[("top", "The first names"), ("bottom", "The last names")]);

#[derive(Clone)]
enum Slot {
    Bye,
    /// The side, or else a label while it waits for a qualifier.
    Taken(Option<Side>, Option<String>),
}

pub fn bracket(
    table: &Table,
    column: usize,
    options: &Options,
    warnings: &mut Warnings,
) -> Result<Vec<Match>, Refusal> {
    let mut slots = with_byes(slots(table, column, warnings)?, options.byes, warnings);
    let (rounds, mut matches) = (slots.len().ilog2() as usize, Vec::new());
    for number in 1..=rounds {
        let mut play = |pair: &[Slot]| match pair {
            [Slot::Taken(home, home_label), Slot::Taken(away, away_label)] => {
                let (id, mut game) = ((matches.len() + 1).to_string(), Match::default());
                (game.id, game.round) = (id.clone(), bracket_round_name(number, rounds - number));
                (game.home, game.home_label) = (home.clone(), home_label.clone());
                (game.away, game.away_label) = (away.clone(), away_label.clone());
                game.is_final = number == rounds;
                matches.push(game);
                Slot::Taken(Some(Side::From(Link::WinnerOf(id))), None)
            }
            [Slot::Bye, other] | [other, _] => other.clone(),
            _ => Slot::Bye,
        };
        slots = slots.chunks(2).map(&mut play).collect();
    }
    Ok(matches)
}

fn slots(table: &Table, column: usize, warnings: &mut Warnings) -> Result<Vec<Slot>, Refusal> {
    let (mut slots, mut seen) = (Vec::new(), HashMap::new());
    let is_odd = |name: &str| {
        !is_name(name)
            || Line::parse(name).is_some()
            || date::parse(name).is_some()
            || holds_figure(name)
            || is_group(name)
    };
    for row in &table.rows {
        let fault = |cause: String| bad_file(format!("Row {}: {cause}", row.number));
        let name = line("the name", row.get(column), LABEL_CHARS).map_err(fault)?;
        if name.is_empty() {
            warnings.row(row.number, "there is no name, so the row was left out.");
            continue;
        }
        if is_odd(&name) {
            warnings
                .row(row.number, format_args!("{} does not look like a name, but was put in the draw.", quoted(&name)));
        } else {
            warnings.check_name(row.number, &name);
        }
        slots.push(match Entry::parse(&name, true) {
            Entry::Bye => Slot::Bye,
            Entry::Name(name) => match seen.insert(fold(&name), row.number) {
                Some(first) => return Err(fault(format!("{} is already in the draw, in row {first}.", quoted(&name)))),
                None => Slot::Taken(Some(Side::Name(name)), None),
            },
            other => Slot::Taken(None, other.label().map(str::to_owned)),
        });
    }
    if table.values(column).filter(|name| is_odd(name)).count() * 3 > slots.len() {
        return Err(bad_file(
            "The file is neither a table of matches nor a list of names, since many of its rows are odds, groups, numbers, dates or matches in an unknown form.",
        ));
    }
    if slots.iter().filter(|slot| matches!(slot, Slot::Taken(..))).count() < 2 {
        return Err(bad_file("A draw needs at least two names."));
    }
    Ok(slots)
}

/// Fills the list to a power of two, by giving byes to the names at one end of it.
fn with_byes(slots: Vec<Slot>, given: Option<Byes>, warnings: &mut Warnings) -> Vec<Slot> {
    let (count, byes) = (slots.len(), slots.len().next_power_of_two() - slots.len());
    if byes > 0 && given.is_none() {
        let names = slots[..byes].iter().filter_map(|slot| match slot {
            Slot::Taken(Some(Side::Name(name)), _) => Some(quoted(name)),
            _ => None,
        });
        let message = format!(
            "{count} lines do not fill a bracket, so the first {byes} got a bye: {}. To place byes yourself, write “Bye” on lines of their own.",
            listed(names)
        );
        warnings.guess(BYES, "top", None, message);
    }
    let lucky = if given == Some(Byes::Bottom) { count - byes..count } else { 0..byes };
    let with_bye = |(index, slot)| [Some(slot), lucky.contains(&index).then_some(Slot::Bye)];
    slots.into_iter().enumerate().flat_map(with_bye).flatten().collect()
}
