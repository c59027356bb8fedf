//! Finds the columns that only add to those with roles: sets, extra time, legs, zones, slots and the like.

use std::collections::BTreeMap;

use parlour_protocol::{import::Role, predictor::End};

use super::headings;
use crate::{
    date::Clock,
    notation::score,
    numbers::whole,
    roles::Roles,
    table::{Row, Table},
    words::{Words, key},
};

const EXTRA_TIME: Words = Words(
    "et aet extratime afterextratime etscore scoreet goalset etgoals aetscore scoreaet extratimescore scoreextratime \
     120 score120 verlangerung nv prolongation prolongations prorroga supplementari verlenging",
);
const NINETY: Words = Words("90 score90 goals90 90min regular regulartime scoreregular");
const SLOT: Words = Words("slot placeholder label source from");
const LEG: Words = Words("leg legs legnumber legno");
const ZONE: Words = Words("timezone tz zone tzid utcoffset zeitzone fuseauhoraire zonahoraria");
const FINISHED: Words =
    Words("finished isfinished played isplayed completed iscompleted complete ended beendet gespielt");
const HALVES: Words = Words("am pm");
const NEUTRAL: Words = Words("n neutral");
const AWAY: Words = Words("a away at auswarts exterieur");
const NOT_AWAY: Words = Words("h home v vs n neutral heim domicile");

#[derive(Default)]
pub struct Extras {
    /// For each set in turn: the column with both sides' games, or the two with one side's each.
    pub sets: Vec<Vec<usize>>,
    /// The score after extra time, in one column or two.
    pub extra_time: Vec<usize>,
    /// The score after 90 minutes, in two columns.
    pub regular: Vec<usize>,
    /// What stands for each side until it has a name.
    pub slots: [Option<usize>; 2],
    /// The match that the winner goes on to, and the loser.
    pub goes_to: [Option<usize>; 2],
    pub leg: Option<usize>,
    pub zone: Option<usize>,
    /// `AM` or `PM`.
    pub half_of_day: Option<usize>,
    /// True or false.
    pub finished: Option<usize>,
    /// Says with `@` or `A` that the first side plays away.
    venue: Option<usize>,
}

impl Extras {
    pub fn find(table: &Table, roles: &Roles) -> Self {
        let free: Vec<_> = table.columns().filter(|&column| roles.is_free(column)).collect();
        let headed = |test: &dyn Fn(&str) -> bool| free.iter().copied().find(|&column| test(&table.keys[column]));
        let sided = |words: Words| [End::Home, End::Away].map(|end| headed(&|key| headings::is_sided(key, end, words)));
        let goals = |words| match sided(words) {
            [Some(home), Some(away)] if table.mostly(home, |cell| whole(cell).is_some()) => vec![home, away],
            _ => Vec::new(),
        };
        // `ET` may also head kick-offs in New York.
        let is_score = |cell: &str| score::parse(cell).is_some() && Clock::parse(cell).is_none();
        let together = headed(&|key| EXTRA_TIME.has(key)).filter(|&column| table.mostly(column, is_score));
        let mut sets = BTreeMap::<_, Vec<_>>::new();
        for &column in &free {
            if let Some((number, end)) = headings::set(&table.keys[column]) {
                sets.entry(number).or_default().push((end == Some(End::Away), column));
            }
        }
        let in_order = |mut columns: Vec<(bool, usize)>| {
            columns.sort_unstable();
            columns.into_iter().map(|(_, column)| column).collect()
        };
        let is_onward = |key: &str| key.ends_with("to") || key.contains("next");
        let names_home = roles.get(Role::Home).is_some_and(|column| headings::names_home(&table.keys[column]));
        Self {
            sets: sets.into_values().map(in_order).collect(),
            extra_time: together.map_or_else(|| goals(EXTRA_TIME), |column| vec![column]),
            regular: goals(NINETY),
            slots: sided(SLOT),
            goes_to: [
                headed(&|key| (key.contains("winner") && is_onward(key)) || key.starts_with("nextmatch")),
                headed(&|key| key.contains("loser") && is_onward(key)),
            ],
            leg: headed(&|key| LEG.has(key)),
            zone: headed(&|key| ZONE.has(key)),
            half_of_day: free.iter().copied().find(|&column| table.mostly(column, |cell| HALVES.has(&key(cell)))),
            finished: headed(&|key| FINISHED.has(key)),
            venue: free.iter().copied().find(|&column| !names_home && is_venue(table, column)),
        }
    }

    pub fn is_away_first(&self, row: &Row) -> bool {
        is_away(row.at(self.venue))
    }

    /// Whether the row says which side is at home.
    pub fn tells_home(&self, row: &Row) -> bool {
        self.venue.is_some() && !NEUTRAL.has(&key(row.at(self.venue)))
    }
}

fn is_away(cell: &str) -> bool {
    cell == "@" || AWAY.has(&key(cell))
}

pub fn is_venue(table: &Table, column: usize) -> bool {
    let is_mark = |cell: &str| is_away(cell) || NOT_AWAY.has(&key(cell));
    // A column of nothing but `A` may be a group, and `H` or `A` under `Result` says who won.
    let is_other = headings::is_heading(&table.keys[column]) || ["ftr", "htr", "res"].contains(&&*table.keys[column]);
    !is_other
        && table.values(column).all(is_mark)
        && table.values(column).any(is_away)
        && table.values(column).any(|cell| cell != "A")
}
