//! Picks out the rows that hold a match. Its round, group and date may be in its own cells, or given once above it, on a
//! line of their own or in a merged cell.

use parlour_protocol::import::Role;

use super::{
    columns::Shape,
    side::{Line, split_lead},
    stage::{Stage, is_group},
};
use crate::{
    date,
    roles::Roles,
    table::{Row, Table},
    warnings::{Warnings, quoted},
};

/// One match, still as text.
pub struct Listed<'a> {
    pub row: &'a Row,
    pub line: Line,
    pub round: &'a str,
    pub group: &'a str,
    pub date: &'a str,
    pub time: &'a str,
}

pub fn read<'a>(table: &'a Table, roles: &Roles, shape: Shape, warnings: &mut Warnings) -> Vec<Listed<'a>> {
    let (mut round, mut group, mut day, mut all) = ("", "", "", Vec::<Listed>::new());
    for row in &table.rows {
        let cell = |role| roles.cell(row, role);
        let (line, lead) = match shape {
            Shape::Two(pair) => {
                let sides = pair.map(|role| cell(role).to_owned());
                (Some(Line { sides, score: String::new(), is_winner_first: pair[0] == Role::Winner }), "")
            }
            _ => (Line::parse(cell(Role::Sides)), split_lead(cell(Role::Sides)).0),
        };
        let is_placed = [Role::Date, Role::Round, Role::Number].iter().any(|&role| !cell(role).is_empty());
        match (row.only().filter(|_| shape != Shape::OneCell || line.is_none()), line) {
            (Some(text), _) if is_group(text) => group = text,
            (Some(text), _) if Stage::parse(text).is_some() => (round, group) = (text, ""),
            (Some(text), _) if date::parse(text).is_some() => day = text,
            (None, Some(line)) if is_placed || line.sides.iter().any(|side| !side.is_empty()) => {
                let (lead_date, lead_time) = if date::parse(lead).is_some() { (lead, "") } else { ("", lead) };
                round = first_filled([cell(Role::Round), round]);
                let mut listed = Listed {
                    row,
                    line,
                    round,
                    group: first_filled([cell(Role::Group), group]),
                    date: first_filled([cell(Role::Date), lead_date, day]),
                    time: first_filled([cell(Role::Time), lead_time]),
                };
                // A `Group` column may go on to name the knock-out rounds; but `F` in it is a group.
                if listed.group.len() > 1 && Stage::parse(listed.group).is_some_and(Stage::is_knockout) {
                    listed.round = listed.group;
                }
                if let ("", false, Some(above)) = (listed.date, listed.time.is_empty(), all.last()) {
                    listed.date = above.date;
                    let what = if above.date.is_empty() { "it was left out" } else { "the date above it was taken" };
                    warnings.row(row.number, format_args!("there is a time but no date, so {what}."));
                }
                all.push(listed);
            }
            _ => {
                let text = row.filled().collect::<Vec<_>>().join(" ");
                warnings.row(row.number, format_args!("{} is not a match, and was left out.", quoted(&text)));
            }
        }
    }
    all
}

fn first_filled<const N: usize>(texts: [&str; N]) -> &str {
    texts.into_iter().find(|text| !text.is_empty()).unwrap_or_default()
}
