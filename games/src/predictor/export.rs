//! A pool's table as the rows of a spreadsheet. It is as public as the view, so it omits who has paid.

use parlour_protocol::membership::MemberId;

use super::Pool;
use crate::pot::money;

/// A heading, whether the pool has any use for it, and each member's cell.
type Column<'a> = (&'static str, bool, &'a dyn Fn(MemberId) -> String);

pub(super) fn rows(pool: &Pool) -> Vec<Vec<String>> {
    let (tournament, standings, table) = (&pool.tournament, pool.tournament.standings(), pool.table());
    let extras: [Column; 4] = [
        ("Bonus", tournament.bonus.questions().next().is_some(), &|it| {
            tournament.bonus.total(tournament.sheet(it)).to_string()
        }),
        ("Adjusted", tournament.sheets.values().any(|sheet| sheet.adjusted != 0), &|it| {
            tournament.sheet(it).adjusted.to_string()
        }),
        ("Team", !table.season.teams.is_empty(), &|it| pool.teams.get(&it).cloned().unwrap_or_default()),
        ("Prize", !table.payouts.is_empty(), &|it| money(table.prize(it), pool.terms.currency.as_deref())),
    ];
    let extras = || extras.iter().filter(|(_, is_used, _)| *is_used);
    let rows = table.season.rows.iter().map(|&(member, (points, _))| {
        let overall = [table.season.rank(member).to_string(), pool.roster.label(member), points.to_string()];
        let by_round = standings.points_by_round(member);
        let by_round = by_round.into_iter().map(|points| points.to_string());
        overall.into_iter().chain(by_round).chain(extras().map(|(_, _, cell)| cell(member))).collect()
    });
    let headings = ["Rank", "Name", "Points"].map(String::from).into_iter().chain(standings.rounds.clone());
    [headings.chain(extras().map(|(heading, ..)| (*heading).to_owned())).collect()].into_iter().chain(rows).collect()
}
