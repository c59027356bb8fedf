//! Real tournaments give their known values.

use std::collections::{BTreeMap, BTreeSet};

use parlour_protocol::predictor::{End, Link, Match, Side, Status};
use serde_json::json;

use crate::*;

fn count(found: &Matches, test: impl Fn(&Match) -> bool) -> usize {
    found.matches.iter().filter(|game| test(game)).count()
}

/// How many finished matches the loser took 0, 1 and 2 sets of; then the retirements and the walkovers.
fn tally(found: &Matches) -> [usize; 5] {
    let mut tally = [0; 5];
    for result in found.matches.iter().map(|game| game.result.unwrap()) {
        match result.status {
            Status::Played => tally[*result.score.unwrap().iter().min().unwrap() as usize] += 1,
            Status::Retired => tally[3] += 1,
            _ => tally[4] += 1,
        }
    }
    tally
}

fn assert_in_draw_order(found: &Matches) {
    assert_eq!(found.matches.len(), 127);
    for (k, game) in (1..).zip(&found.matches[64..]) {
        let from = |id: u32| Some(Side::From(Link::WinnerOf(id.to_string())));
        assert_eq!((&game.id, &game.home, &game.away), (&(64 + k).to_string(), &from(2 * k - 1), &from(2 * k)));
    }
}

#[test]
fn wimbledon_by_winner_and_loser_becomes_a_bracket_that_gives_nothing_away() {
    for (name, champion, best_of, split) in [
        ("wimbledon-2015-men.csv", "Novak Djokovic", 5, [59, 34, 31, 2, 1]),
        ("wimbledon-2015-women.csv", "Serena Williams", 3, [86, 39, 0, 2, 0]),
    ] {
        let Some(file) = shared(name) else { return };
        let found = tournament(file);
        assert_in_draw_order(&found);
        assert_eq!((&pool(&found)["champion"], found.best_of, tally(&found)), (&json!(champion), Some(best_of), split));
        assert!((50..77).contains(&count(&found, |game| game.result.unwrap().won_by() == Some(End::Home))));
        assert_eq!(count(&found, |game| game.date.is_some() || game.starts_at.is_some()), 0);
        assert_warns(&found.warnings, &["2015-06-29", "tournament's"]);
    }
}

#[test]
fn an_unfinished_set_is_not_a_set_won() {
    let Some(file) = shared("wimbledon-2015-men.csv") else { return };
    let matches = played(&tournament(file));
    assert_eq!(
        [&matches[9], &matches[41]],
        ["Andreas Haider Maurer 0-1 Ricardas Berankis", "Albert Ramos 2-0 Denis Istomin"]
    );
}

#[test]
fn the_draw_pairs_the_same_players_as_the_results() {
    let Some((draw, results)) = shared("wimbledon-2015-men-draw.txt").zip(shared("wimbledon-2015-men.csv")) else {
        return;
    };
    let (draw, results) = (tournament(draw), tournament(results));
    assert_in_draw_order(&draw);
    for (drawn, game) in draw.matches.iter().zip(&results.matches) {
        assert!([(&game.home, &game.away), (&game.away, &game.home)].contains(&(&drawn.home, &drawn.away)));
    }
    assert_eq!(played(&draw)[0], "Novak Djokovic v Philipp Kohlschreiber");
    assert_eq!(
        [0, 64, 120, 126].map(|at| &draw.matches[at].round),
        ["First round", "Second round", "Quarter-finals", "Final"]
    );
    assert_eq!(draw.warnings, [""; 0]);
}

#[test]
fn dated_results_give_one_bracket_from_csv_and_from_xlsx() {
    let Some((csv, xlsx)) = shared("wimbledon-2015-men-dated.csv").zip(shared("wimbledon-2015-men-dated.xlsx")) else {
        return;
    };
    let found = tournament(csv);
    assert_eq!(found.matches, tournament(xlsx).matches);
    assert_eq!((tally(&found), played(&found)[126].as_str()), ([59, 34, 31, 2, 1], "Djokovic N. 3-1 Federer R."));
    assert_eq!(
        count(&found, |game| matches!((&game.home, &game.away), (Some(Side::From(_)), Some(Side::From(_))))),
        63
    );
    let dates: Vec<_> = found.matches.iter().map(|game| game.date.as_deref().unwrap()).collect();
    assert_eq!([dates[0], dates[64], dates[126]], ["2015-06-29", "2015-07-01", "2015-07-12"]);
    assert!(dates.is_sorted() && found.warnings.is_empty() && count(&found, |game| game.starts_at.is_some()) == 0);
}

#[test]
fn the_fa_cup_has_its_replays_and_shootouts_in_playing_order() {
    let Some(file) = shared("fa-cup-2014-15.csv") else { return };
    let found = tournament(&file);
    let rounds = ["Round 1", "Round 2", "Round 3", "Round 4", "Round 5", "Round 6", "Semi-finals", "Final"];
    let of = |is_replay| {
        rounds.map(|round| count(&found, |game| game.round == round && game.replay_of.is_some() == is_replay))
    };
    assert_eq!((of(false), of(true)), ([40, 20, 32, 16, 8, 4, 2, 1], [10, 7, 7, 4, 0, 2, 0, 0]));
    assert!(found.matches.is_sorted_by_key(|game| &game.date));
    assert_eq!((&pool(&found)["champion"], found.warnings.len()), (&json!("Arsenal"), 0));

    let (shootouts, _): (Vec<_>, Vec<_>) = played(&found).into_iter().partition(|game| game.ends_with(')'));
    let expected = [
        "Worcester City 1-1 Scunthorpe United (13-14)",
        "Wolverhampton Wanderers 3-3 Fulham (3-5)",
        "West Ham United 2-2 Everton (9-8)",
    ];
    assert_eq!(shootouts, expected);
    // `pens` puts the winner first, and names them.
    assert_eq!(tournament_with(&file, json!({"columns": "home_shootout:0,away_shootout:0"})).matches, found.matches);

    let in_file = |line: &str| {
        let cells: Vec<_> = line.split(',').map(|cell| cell.trim_matches('"')).collect();
        format!("{} {} {}", cells[2], cells[4], cells[3])
    };
    let rows: BTreeSet<_> = str::from_utf8(&file).unwrap().lines().skip(1).map(in_file).collect();
    assert_eq!(
        played(&found).iter().map(|game| game.split(" (").next().unwrap().to_owned()).collect::<BTreeSet<_>>(),
        rows
    );
}

#[test]
fn world_cup_fixtures_have_groups_and_no_team_called_to_be_announced() {
    let Some(file) = shared("world-cup-2022-fixtures.csv") else { return };
    let found = tournament(file);
    let mut groups = BTreeMap::<_, BTreeSet<_>>::new();
    for game in &found.matches[..48] {
        groups
            .entry(game.group.clone().unwrap())
            .or_default()
            .extend([json!(game.home).to_string(), json!(game.away).to_string()]);
    }
    assert_eq!(groups.values().map(BTreeSet::len).collect::<Vec<_>>(), [4; 8]);
    assert_eq!(played(&found)[48..], ["? v ?"; 16]);
    assert_eq!([0, 63].map(|at| found.matches[at].starts_at.unwrap().0), [1_668_960_000_000, 1_671_375_600_000]);
    assert_eq!(
        [62, 63].map(|at| (found.matches[at].round.as_str(), found.matches[at].is_final)),
        [("Third place", false), ("Final", true)]
    );
    assert_eq!((found.matches[1].id.as_str(), found.warnings.len()), ("3", 0));
}

#[test]
fn world_cup_results_in_qatars_zone_start_when_the_fixtures_do() {
    let Some((results, fixtures)) = shared("world-cup-2022-results.csv").zip(shared("world-cup-2022-fixtures.csv"))
    else {
        return;
    };
    let found = tournament_with(results, json!({"zone": "Asia/Qatar"}));
    let starts = |found: &Matches| found.matches.iter().map(|game| game.starts_at.unwrap()).collect::<Vec<_>>();
    assert_eq!(starts(&found), starts(&tournament(fixtures)));
    assert_eq!(found.matches.iter().flat_map(|game| game.result.unwrap().score.unwrap()).sum::<u32>(), 172);
    assert_eq!(count(&found, |game| game.result.unwrap().shootout.is_some()), 5);
    assert_eq!((count(&found, |game| game.group.is_some()), count(&found, |game| game.replay_of.is_some())), (48, 0));
    assert_eq!(played(&found)[62..], ["Croatia 2-1 Morocco", "Argentina 3-3 France (4-2)"]);
    assert_eq!(json!(found.matches[62].home), json!({"loser_of": "61"}));
    assert_eq!((&pool(&found)["champion"], found.warnings.len()), (&json!("Argentina"), 0));
}
