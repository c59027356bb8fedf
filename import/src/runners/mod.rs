//! Reads a sweepstake's field: each runner's name, odds and whatever else the table says of it.

mod checks;
mod columns;
mod details;
mod info;
mod lines;
mod prices;

use std::collections::{HashMap, HashSet};

use details::Details;
use parlour_protocol::{
    Refusal,
    import::latest::{Failure, Options, Role, Runners},
    limits::RUNNERS,
    sweepstake::{
        Info, NewRunner,
        limits::{INFO_CHARS, INFO_FIELDS, RUNNER_NAME_CHARS},
    },
    text::{fold, line},
};
use prices::Prices;

use crate::{
    bad_file,
    file::File,
    formats::Format,
    roles::Roles,
    table::{Subject, Table},
    warnings::Warnings,
    wording::{listed, quoted, shortened},
};

const SUBJECT: Subject = Subject { is_heading: columns::is_heading, is_value: |text| prices::parse(text).is_ok() };

/// Reads the runners in a file's bytes, in the file's order.
pub fn runners(bytes: &[u8], options: &Options) -> Result<Runners, Failure> {
    let (mut roles, mut warnings) = (Roles::default(), Warnings::default());
    let file = File::open(bytes, &mut warnings)?;
    if let Some(format) = Format::recognise(&file) {
        return Err(bad_file(format!("The file is {}, and not a list of runners.", format.kind())).into());
    }
    let mut table = Table::read(file, options, &SUBJECT, &mut warnings)?;
    let details = details::take(&mut table, &mut warnings);
    lines::into_columns(&mut table, options, &mut warnings);
    let mut found = Runners::default();
    found.runners =
        read(&table, &details, options, &mut roles, &mut warnings).map_err(|refusal| table.failure(refusal, &roles))?;
    found.layout = table.layout(&roles);
    (found.warnings, found.guesses) = warnings.finish();
    Ok(found)
}

fn read(
    table: &Table,
    details: &Details,
    options: &Options,
    roles: &mut Roles,
    warnings: &mut Warnings,
) -> Result<Vec<NewRunner>, Refusal> {
    roles.point(options, table)?;
    let (is_pointed, are_odds_pointed) = (roles.has(Role::Name), roles.has(Role::Odds));
    let found = columns::find(table, roles, warnings);
    let names = roles.get(Role::Name).or(table.columns().next());
    if let Some(column) = names.filter(|_| !is_pointed) {
        checks::refuse_matches(table, column)?;
        if !roles.has(Role::Odds) {
            table.check_names(column, warnings)?;
        }
    }
    found?;
    let info_columns = info::columns(table, roles, warnings);
    let prices = Prices::new(table.rows.iter().map(|row| roles.cell(row, Role::Odds)), options);
    let (mut runners, mut unpriced, mut seen) = (Vec::new(), Vec::new(), HashMap::new());
    for row in &table.rows {
        let name = line("the name", roles.cell(row, Role::Name), RUNNER_NAME_CHARS)
            .map_err(|cause| bad_file(format!("Row {}: {cause}", row.number)))?;
        if fold(&name).is_empty() {
            warnings.row(row.number, "there is no name, so the row was left out.");
            continue;
        }
        let first = *seen.entry(fold(&name)).or_insert(row.number);
        if first != row.number {
            warnings.row(row.number, format_args!("{} is already in row {first}, and was left out.", quoted(&name)));
            continue;
        }
        if runners.len() == RUNNERS {
            return Err(Refusal::too_large(format!("Row {}: a field may have at most {RUNNERS} runners.", row.number)));
        }
        warnings.check_name(row.number, &name);
        let odds = roles.get(Role::Odds).and_then(|column| prices.read(row.get(column), row.number, warnings));
        if roles.has(Role::Odds) && prices::parse(roles.cell(row, Role::Odds)) == Ok(None) {
            unpriced.push(format!("row {}", row.number));
        }
        let filled = info_columns.iter().filter(|(column, _)| !row.get(*column).is_empty());
        let filled = filled.map(|(column, label)| (label.clone(), shortened(row.get(*column), INFO_CHARS)));
        let (described, mut labels) = (details.get(&row.number).into_iter().flatten().cloned(), HashSet::new());
        let info: Info =
            filled.chain(described).filter(|(label, _)| labels.insert(fold(label))).take(INFO_FIELDS).collect();
        runners.push(NewRunner::new(name, odds, info));
    }
    if let Some(column) = roles.get(Role::Odds).filter(|&column| !are_odds_pointed && table.headings[column].is_empty())
    {
        checks::doubt_market(&runners, column, warnings);
    }
    if !unpriced.is_empty() {
        warnings.add(format_args!("There are no odds in {}.", listed(unpriced)));
    }
    if runners.is_empty() { Err(bad_file("No row has a name.")) } else { Ok(runners) }
}
