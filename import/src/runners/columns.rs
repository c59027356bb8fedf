//! Finds the columns of names and odds by their headings and contents.

use parlour_protocol::{Refusal, import::Role};

use super::{
    info::{AFTERMATH, RESULTS},
    prices::{is_price, parse},
};
use crate::{
    date,
    numbers::whole,
    roles::{Roles, unknown_columns},
    table::Table,
    warnings::{Choice, Warnings},
    wording::listed,
    words::Words,
};

/// Headings of names, in three lists. One from an earlier list wins: beside `Horse`, `Name` is the race's or a member's.
const NAMES: [Words; 3] = [
    Words(
        "horse horsename horses runner runnername runners selection selectionname greyhound dog pferd cheval partant \
         caballo cavallo cavalo paard kon hast",
    ),
    Words(
        "team teamname teams entry entrant contestant competitor candidate nominee name names mannschaft equipe equipo \
         squadra ploeg teilnehmer nom nombre nome naam navn namn nazwa",
    ),
    Words(
        "player playername golfer driver rider club country countryname nation performer artist act song title land \
         pays pais paese spieler joueur jugador",
    ),
];
const ODDS: Words = Words(
    "odds price sp startingprice fractionalodds fractional frac decimalodds decimal dec bsp betfairsp betting \
     bettingodds forecast quote quoten cote cotes cuota cuotas quota odd kurs moneyline",
);
/// Headings of what is neither a name nor odds, however much `9-3` or `8` may look like a price.
const DETAILS: Words = Words(
    "jockey trainer owner age weight wgt wt lbs kg form draw stall no nr num number # id or rating seed year sire dam \
     sex colours silks group date days alter gewicht poids edad peso",
);
/// Parts of the headings of other prices than that to win.
const OTHER_MARKETS: [&str; 7] = ["place", "eachway", "ewodds", "qualif", "show", "top", "reach"];
pub fn is_heading(key: &str) -> bool {
    NAMES.iter().chain([&ODDS, &DETAILS]).any(|words| words.has(key)) || key.ends_with("odds") || key == "pos"
}

pub fn find(table: &Table, roles: &mut Roles, warnings: &mut Warnings) -> Result<(), Refusal> {
    if roles.wants(Role::Name) {
        let rivals = name_columns(table, roles);
        choose(Role::Name, "names", &rivals, table, roles, warnings);
    }
    if !roles.has(Role::Name) {
        return Err(unknown_columns("column holds the runners' names"));
    }
    if roles.wants(Role::Odds) {
        let rivals = odds_columns(table, roles);
        choose(Role::Odds, "odds", &rivals, table, roles, warnings);
    }
    Ok(())
}

/// Takes the first of `rivals`, and warns unless it is plainly the one.
fn choose(role: Role, what: &str, rivals: &[usize], table: &Table, roles: &mut Roles, warnings: &mut Warnings) {
    let Some((&chosen, others)) = rivals.split_first() else { return };
    roles.offer(role, chosen);
    let (label, key) = (table.label(chosen), &table.keys[chosen]);
    let assumed = format!("{}:{}", if role == Role::Name { "name" } else { "odds" }, chosen + 1);
    if !others.is_empty() {
        let others = listed(others.iter().map(|&column| table.label(column)));
        warnings.guess(
            Choice::COLUMNS,
            &assumed,
            None,
            format_args!("The {what} were taken from {label}, but {others} could hold them too."),
        );
    } else if role == Role::Odds && is_other_market(key) {
        let message = format!("The odds were taken from {label}, though they may not be the odds to win.");
        warnings.guess(Choice::COLUMNS, &assumed, None, message);
    } else if !is_heading(key) && (table.heading_row > 0 || table.mostly(chosen, |cell| whole(cell).is_some())) {
        warnings.guess(
            Choice::COLUMNS,
            &assumed,
            None,
            format_args!("The {what} were taken from {label}, going by its contents."),
        );
    }
}

/// The columns that may hold the names, the likeliest first.
fn name_columns(table: &Table, roles: &Roles) -> Vec<usize> {
    let free: Vec<_> = table.columns().filter(|&column| roles.is_free(column)).collect();
    let varies = |column: usize| table.varies(column);
    for (kind, words) in NAMES.iter().enumerate() {
        let fits = |&column: &usize| words.has(&table.keys[column]) && (kind == 0 || varies(column));
        let mut found: Vec<_> = free.iter().copied().filter(fits).collect();
        // `Runner` may head the runners' numbers.
        found.retain(|&column| table.holds_names(column) || free.len() == 1);
        found
            .sort_by_cached_key(|&column| (table.rows.len() - table.distinct(column), words.rank(&table.keys[column])));
        if !found.is_empty() {
            return found;
        }
    }
    let fits = |&column: &usize| {
        let is_filled = table.values(column).count() * 2 > table.rows.len();
        let is_other = is_heading(&table.keys[column]) && !NAMES.iter().any(|words| words.has(&table.keys[column]));
        is_filled && !is_other && table.holds_names(column) && !table.mostly(column, was_price) && varies(column)
    };
    free.into_iter().filter(fits).collect()
}

/// The columns that may hold the odds, the likeliest first, without those that only say the same in another way.
fn odds_columns(table: &Table, roles: &Roles) -> Vec<usize> {
    let filled: Vec<_> = table.columns().collect();
    let rank = |column: usize| {
        let key = table.keys[column].as_str();
        let (is_priced, is_varied) = (table.mostly(column, was_price), !table.is_constant(column));
        let is_hinted = ["odds", "price", "betting"].iter().any(|word| key.contains(word)) && !key.ends_with("id");
        if let Some(rank) = ODDS.rank(key) {
            let is_dated = table.mostly(column, |cell| date::typed_pair(cell).is_some());
            return Some((if is_priced || is_dated { 0 } else { 3 }, rank));
        }
        let is_chance = table.headings[column].contains('%')
            || ["prob", "chance", "percent", "pct"].iter().any(|word| key.contains(word));
        let is_other = is_chance || DETAILS.has(key) || RESULTS.has(key) || AFTERMATH.has(key) || key.ends_with("id");
        if is_hinted && is_priced && (is_varied || key.contains("odds")) {
            Some((1, usize::from(is_other_market(key))))
        } else {
            (is_priced && !is_other && makes_a_book(table, column, &filled)).then_some((2, 0))
        }
    };
    let mut found: Vec<_> = filled.iter().filter(|&&c| roles.is_free(c)).filter_map(|&c| Some((rank(c)?, c))).collect();
    found.sort_unstable();
    let Some(&((kind, _), best)) = found.first() else { return Vec::new() };
    let best_odds: Vec<_> = table.rows.iter().map(|row| decimal(row.get(best))).collect();
    let agrees = |column: usize| {
        let cells = table.rows.iter().map(|row| row.get(column)).zip(&best_odds).filter(|(cell, _)| !cell.is_empty());
        cells.filter_map(|(cell, &best)| Some((best?, decimal(cell)?))).all(|(one, other)| (one - other).abs() < 0.011)
    };
    // Beside a column headed as odds, one of whole numbers is no rival.
    let is_rival = |column: usize| {
        let key = &table.keys[column];
        let could_be = kind > 1 || key.contains("odds") || !table.mostly(column, |cell| whole(cell).is_some());
        could_be && !agrees(column) && (!is_other_market(key) || is_other_market(&table.keys[best]))
    };
    found.into_iter().map(|(_, column)| column).filter(|&column| column == best || is_rival(column)).collect()
}

fn is_other_market(key: &str) -> bool {
    OTHER_MARKETS.iter().any(|part| key.contains(part))
}

/// Whether this is a price, or the `05-Jan` that a spreadsheet shows for one.
fn was_price(cell: &str) -> bool {
    is_price(cell) || (cell.len() <= 6 && date::typed_pair(cell).is_some())
}

fn decimal(cell: &str) -> Option<f64> {
    Some(parse(cell).ok()??.decimal())
}

/// Whether a column without a known heading looks like one market's odds. `filled` lists the table's columns.
fn makes_a_book(table: &Table, column: usize, filled: &[usize]) -> bool {
    if table
        .mostly(column, |cell| cell.contains(['/', '$', '+']) || cell.ends_with("-1") || cell.starts_with(['e', 'E']))
    {
        return true;
    }
    let counts = table.values(column).enumerate().all(|(index, cell)| whole(cell) == Some(index as u32 + 1));
    // Adding up stops once the chances are too many for one market.
    let add = |sum: f64, odds: f64| Some(sum + odds.recip()).filter(|&sum| sum < 1.7);
    let is_market = || table.values(column).filter_map(decimal).try_fold(0.0, add).is_some_and(|sum| sum >= 0.8);
    let is_only_other = filled.len() == 2 || (table.heading_row == 0 && filled.last() == Some(&column));
    !counts && (is_only_other || (!table.is_constant(column) && is_market()))
}
