//! Makes a bracket of a list of names in draw order.

use std::collections::HashMap;

use parlour_protocol::{
    Refusal,
    predictor::{LABEL_CHARS, Link, Match, Side},
    text::{fold, line},
};

use super::{
    side::{Entry, Line},
    stage::bracket_round_name,
};
use crate::{
    bad_file, date,
    table::Table,
    warnings::{Warnings, listed, quoted},
    words::is_name,
};

#[derive(Clone)]
enum Slot {
    Bye,
    /// None while it waits for a qualifier.
    Taken(Option<Side>),
}

pub fn bracket(table: &Table, column: usize, warnings: &mut Warnings) -> Result<Vec<Match>, Refusal> {
    let mut slots = with_byes(slots(table, column, warnings)?, warnings);
    let (rounds, mut matches) = (slots.len().ilog2() as usize, Vec::new());
    for number in 1..=rounds {
        let mut play = |pair: &[Slot]| match pair {
            [Slot::Taken(home), Slot::Taken(away)] => {
                let id = (matches.len() + 1).to_string();
                let (round, home, away) = (bracket_round_name(number, rounds - number), home.clone(), away.clone());
                matches.push(Match {
                    id: id.clone(),
                    round,
                    home,
                    away,
                    is_final: number == rounds,
                    ..Match::default()
                });
                Slot::Taken(Some(Side::From(Link::WinnerOf(id))))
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
    for row in &table.rows {
        let fault = |cause: String| bad_file(format!("Row {}: {cause}", row.number));
        let name = line("the name", row.get(column), LABEL_CHARS).map_err(fault)?;
        if name.is_empty() {
            warnings.row(row.number, "there is no name, so the row was left out.");
            continue;
        }
        if !is_name(&name) || Line::parse(&name).is_some() || date::parse(&name).is_some() {
            warnings
                .row(row.number, format_args!("{} does not look like a name, but was put in the draw.", quoted(&name)));
        }
        warnings.check_name(row.number, &name);
        slots.push(match Entry::parse(&name, true) {
            Entry::Bye => Slot::Bye,
            Entry::Name(name) => match seen.insert(fold(&name), row.number) {
                Some(first) => return Err(fault(format!("{} is already in the draw, in row {first}.", quoted(&name)))),
                None => Slot::Taken(Some(Side::Name(name))),
            },
            _ => Slot::Taken(None),
        });
    }
    if slots.iter().filter(|slot| matches!(slot, Slot::Taken(_))).count() < 2 {
        return Err(bad_file("A draw needs at least two names."));
    }
    Ok(slots)
}

/// Fills the list to a power of two, by giving byes to the names at its top.
fn with_byes(mut slots: Vec<Slot>, warnings: &mut Warnings) -> Vec<Slot> {
    let (count, byes) = (slots.len(), slots.len().next_power_of_two() - slots.len());
    let rest = slots.split_off(byes);
    if byes > 0 {
        let names = slots.iter().filter_map(|slot| match slot {
            Slot::Taken(Some(Side::Name(name))) => Some(quoted(name)),
            _ => None,
        });
        warnings.add(format_args!(
            "{count} lines do not fill a bracket, so the first {byes} got a bye: {}. To place byes yourself, write “Bye” on lines of their own.",
            listed(names)
        ));
    }
    slots.into_iter().flat_map(|slot| [slot, Slot::Bye]).chain(rest).collect()
}
