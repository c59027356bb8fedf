//! What a pool shows: to everyone, to one player, and in a spreadsheet.

use std::cmp::Reverse;

use indexmap::IndexMap;
use parlour_protocol::{
    PlayerId,
    predictor::{Fixture, Link, Match, Side, View, You},
};

use super::{Predictor, tournament::Tournament};

pub(super) fn of(pool: &Predictor) -> View {
    let tournament = &pool.tournament;
    let (sport, best_of) = tournament.sport.described();
    View {
        title: pool.title.clone(),
        intro: pool.intro.clone(),
        sport,
        best_of,
        scoring: tournament.scoring.clone(),
        members: pool.roster.admission(),
        entrants: pool.roster.count() as usize,
        champion: tournament.bracket.champion.clone(),
        locks_at: tournament.locks_at(),
        matches: tournament.draw.0.values().enumerate().map(|(place, game)| fixture(tournament, place, game)).collect(),
    }
}

fn fixture(tournament: &Tournament, place: usize, game: &Match) -> Fixture {
    let pairing = &tournament.bracket.pairings[place];
    Fixture {
        id: game.id.clone(),
        round: game.round.clone(),
        home: pairing.home.clone(),
        away: pairing.away.clone(),
        starts_at: game.starts_at,
        locked: tournament.is_locked(place),
        result: game.result,
        split: tournament.split(place),
        winner: game.result.and_then(|result| result.won_by()),
        first: pairing.first,
        home_from: source(&game.home),
        away_from: source(&game.away),
        date: game.date.clone(),
        group: game.group.clone(),
        replay_of: game.replay_of.clone(),
        is_final: game.is_final,
    }
}

fn source(side: &Option<Side>) -> Option<Link> {
    match side.as_ref()? {
        Side::From(link) => Some(link.clone()),
        Side::Name(_) => None,
    }
}

pub(super) fn you(pool: &Predictor, player: PlayerId) -> You {
    let (belonging, tournament) = (pool.roster.belonging(player), &pool.tournament);
    let Some(sheet) = belonging.member.and_then(|member| tournament.sheets.get(&member)) else {
        return You { belonging, default: None, picks: IndexMap::new(), points: 0 };
    };
    let picks = tournament.draw.0.keys().enumerate().filter_map(|(place, id)| {
        sheet.pick(place).or_else(|| tournament.fixed(sheet, place)).map(|score| (id.clone(), score))
    });
    You { belonging, default: sheet.default_now(), picks: picks.collect(), points: sheet.points }
}

/// The table, with the points of each round.
pub(super) fn export(pool: &Predictor) -> Vec<Vec<String>> {
    let (tournament, table) = (&pool.tournament, pool.tournament.standings());
    let mut members: Vec<_> = pool.roster.members().map(|member| (member, tournament.sheet(member.id))).collect();
    members.sort_by_key(|(_, sheet)| Reverse(sheet.points));
    let rows = members.into_iter().map(|(member, sheet)| {
        let by_round = table.points_by_round(tournament, sheet).into_iter().map(|points| points.to_string());
        let overall = [table.now.rank(sheet.points).to_string(), member.label(), sheet.points.to_string()];
        overall.into_iter().chain(by_round).collect()
    });
    let headings = ["Rank", "Name", "Points"].map(String::from).into_iter().chain(table.rounds.clone()).collect();
    [headings].into_iter().chain(rows).collect()
}
