//! Real tournaments, imported through the route and replayed round by round.

use std::{collections::BTreeSet, fs, path::Path};

use super::{
    Pool, leaders,
    record::{self, Ending, Played},
};
use crate::harness::*;

on_both_backends!(
    wimbledon_is_followed_from_the_mens_draw_to_the_champion,
    wimbledon_is_followed_through_the_womens_results,
    the_fa_cup_is_followed_as_each_round_is_drawn,
    a_world_cup_is_followed_through_its_groups,
);

const MEMBERS: [&str; 4] = ["Every pick", "As written", "A to Z", "Z to A"];

/// A pool being replayed, beside the totals that its members should have.
struct Replay {
    pool: Pool,
    /// The real matches that have not come up yet, and those that have.
    to_come: Vec<Played>,
    seen: Vec<Played>,
    /// The first member's picks, in turn. The first of them is everyone else's default.
    scores: Vec<[i64; 2]>,
    expected: [i64; 4],
    view: Value,
}

async fn import(site: &Site, file: &Path) -> Vec<Value> {
    let reply = site.call("POST", "/api/import/matches?zone=UTC").body(fs::read(file).unwrap()).send().await.ok();
    reply["matches"].as_array().unwrap().clone()
}

/// These tournaments are long over, so their own times would lock every match.
fn unplayed(matches: &[Value]) -> Vec<Value> {
    let mut matches = matches.to_vec();
    for game in &mut matches {
        game["starts_at"] = Value::Null;
        game.as_object_mut().unwrap().remove("result");
    }
    matches
}

fn rounds(matches: &[Value]) -> Vec<Vec<Value>> {
    let mut rounds: Vec<Vec<Value>> = Vec::new();
    for game in matches {
        match rounds.iter_mut().find(|round| round[0]["round"] == game["round"]) {
            Some(round) => round.push(game.clone()),
            None => rounds.push(vec![game.clone()]),
        }
    }
    rounds
}

impl Replay {
    async fn open(site: &Site, config: Value, record: Vec<Played>, scores: &[[i64; 2]]) -> Self {
        let mut pool = Pool::open(site, config, &MEMBERS).await;
        for (member, winner) in [(1, "home"), (2, "a_z"), (3, "z_a")] {
            pool.play(member, json!({"type": "set_default", "score": scores[0], "winner": winner})).await;
        }
        let view = site.room(&pool.room).await["view"].take();
        Self { pool, to_come: record, seen: Vec::new(), scores: scores.to_vec(), expected: [0; 4], view }
    }

    async fn set_matches(&mut self, matches: Vec<Value>) {
        self.view = self.pool.organise(json!({"type": "set_matches", "matches": matches})).await;
    }

    /// Picks these matches and enters their results: the importer's where it gave one, and otherwise the record's.
    async fn play(&mut self, matches: &[Value]) {
        let (mut picks, mut results) = (json!({}), json!({}));
        for game in matches {
            let (id, played) = (game["id"].as_str().unwrap(), self.real_match(&game["id"]));
            let (own, [high, low]) = (self.scores[self.seen.len() % self.scores.len()], self.scores[0]);
            let [home, away] = played.sides.each_ref().map(|name| name.to_lowercase());
            let (a_z, z_a) = if home < away { ([high, low], [low, high]) } else { ([low, high], [high, low]) };
            for (total, pick) in self.expected.iter_mut().zip([own, [high, low], a_z, z_a]) {
                *total += played.points(pick);
            }
            picks[id] = json!(own);
            results[id] = game.get("result").cloned().unwrap_or_else(|| played.result());
            self.seen.push(played);
        }
        self.pool.play(0, json!({"type": "predict", "picks": picks})).await;
        self.view = self.pool.organise(json!({"type": "set_results", "results": results})).await;
        let seq = json!({"seq": self.pool.organiser.rooms[&self.pool.room].seq});
        for (member, expected) in self.pool.members.iter_mut().zip(self.expected) {
            assert_eq!(member.catch_up(&self.pool.room, &seq).await.you["points"], expected, "{}", matches[0]["round"]);
        }
    }

    /// The real match between the two sides that the pool has worked out for this one.
    fn real_match(&mut self, id: &Value) -> Played {
        let fixture = self.view["matches"].as_array().unwrap().iter().find(|game| game["id"] == *id).unwrap();
        let [home, away] = ["home", "away"].map(|end| fixture[end].as_str().unwrap_or_else(|| panic!("{fixture}")));
        let find = |sides: [&str; 2]| self.to_come.iter().position(|played| played.sides == sides);
        let place = find([home, away]).or(find([away, home])).unwrap_or_else(|| panic!("{fixture} never happened"));
        self.to_come.remove(place).seen_from(home)
    }

    async fn finish(&mut self, site: &Site, champion: &str) {
        assert!(self.to_come.is_empty());
        assert_eq!(self.view["champion"], champion);
        let expected = BTreeSet::from_iter(MEMBERS.into_iter().zip(self.expected));
        let mut follower = site.guest().await;
        follower.ok(json!({"type": "follow", "board": self.pool.board()})).await;
        follower.push_where("board", |board| BTreeSet::from_iter(leaders(board)) == expected).await;
        let export = site.get(&format!("/api/rooms/{}/export.csv", self.pool.room)).await.text();
        assert!(expected.iter().all(|(name, points)| export.contains(&format!(",{name},{points},"))), "{export}");
    }

    fn count(&self, test: impl Fn(&Played) -> bool) -> usize {
        self.seen.iter().filter(|played| test(played)).count()
    }
}

/// Gives how many matches ended in straight sets, in a retirement and in a walkover.
async fn wimbledon(backend: Backend, draw: &str, results: &str, sets: i64, champion: &str) -> Option<[usize; 3]> {
    let (draw, results) = (shared_data(draw)?, shared_data(results)?);
    let site = Site::start(backend).await;
    let matches = import(&site, &draw).await;
    assert!(matches[64..].iter().all(|game| ["home", "away"].iter().all(|end| game[end]["winner_of"].is_string())));

    let config = json!({"sport": "tennis", "best_of": 2 * sets - 1, "matches": unplayed(&matches)});
    let scores = [[sets, 1], [0, sets], [sets, 0], [sets - 1, sets], [sets, sets - 1]];
    let mut replay = Replay::open(&site, config, record::tennis(&results), &scores).await;
    for round in rounds(&matches) {
        assert_eq!(replay.view["champion"], Value::Null);
        replay.play(&round).await;
    }
    replay.finish(&site, champion).await;
    let ended = |ending| replay.count(|played| played.ending == ending);
    let straight_sets = replay.count(|played| played.ending == Ending::Played && played.score.contains(&0));
    Some([straight_sets, ended(Ending::Retired), ended(Ending::Walkover)])
}

async fn wimbledon_is_followed_from_the_mens_draw_to_the_champion(backend: Backend) {
    let files = ("wimbledon-2015-men-draw.txt", "wimbledon-2015-men.csv");
    let Some(endings) = wimbledon(backend, files.0, files.1, 3, "Novak Djokovic").await else { return };
    assert_eq!(endings, [59, 2, 1]);
}

async fn wimbledon_is_followed_through_the_womens_results(backend: Backend) {
    let file = "wimbledon-2015-women.csv";
    let Some(endings) = wimbledon(backend, file, file, 2, "Serena Williams").await else { return };
    assert_eq!(endings, [86, 2, 0]);
}

const FOOTBALL_SCORES: [[i64; 2]; 5] = [[2, 1], [1, 1], [0, 2], [0, 0], [1, 0]];

async fn the_fa_cup_is_followed_as_each_round_is_drawn(backend: Backend) {
    let Some(file) = shared_data("fa-cup-2014-15.csv") else { return };
    let site = Site::start(backend).await;
    let record = record::football(&file, [["home", "visitor"], ["hgoal", "vgoal"], ["hp", "vp"]]);
    let mut replay = Replay::open(&site, json!({"sport": "football"}), record, &FOOTBALL_SCORES).await;
    for round in rounds(&import(&site, &file).await) {
        let (replays, ties): (Vec<_>, Vec<_>) = round.into_iter().partition(|game| game["replay_of"].is_string());
        for matches in [ties, replays].into_iter().filter(|matches| !matches.is_empty()) {
            assert_eq!(replay.view["champion"], Value::Null);
            replay.set_matches(unplayed(&matches)).await;
            replay.play(&matches).await;
        }
    }
    replay.finish(&site, "Arsenal").await;
    assert_eq!((replay.seen.len(), replay.count(|played| played.shootout.is_some())), (153, 3));

    let matches = replay.view["matches"].as_array().unwrap();
    let clubs: BTreeSet<_> = replay.seen.iter().flat_map(|played| &played.sides).collect();
    assert_eq!(clubs.len(), 124);
    for club in clubs {
        let path = matches.iter().filter(|game| game["home"] == **club || game["away"] == **club);
        let won: Vec<_> = path.filter_map(|game| Some(game[game["winner"].as_str()?] == **club)).collect();
        let (last, earlier) = won.split_last().unwrap();
        assert!(earlier.iter().all(|won| *won) && *last == (club == "Arsenal"), "{club}: {won:?}");
    }
}

async fn a_world_cup_is_followed_through_its_groups(backend: Backend) {
    let files = ["world-cup-2022-fixtures.csv", "world-cup-2022-results.csv"].map(shared_data);
    let [Some(fixtures), Some(results)] = files else { return };
    let site = Site::start(backend).await;
    let sides = ["home_team_name", "away_team_name"];
    let penalties = ["home_team_score_penalties", "away_team_score_penalties"];
    let mut record = record::football(&results, [sides, ["home_team_score", "away_team_score"], penalties]);
    for name in record.iter_mut().flat_map(|played| &mut played.sides) {
        *name = name.replace("United States", "USA").replace("South Korea", "Korea Republic");
    }
    let matches = import(&site, &fixtures).await;
    let config = json!({"sport": "football", "matches": unplayed(&matches)});
    let mut replay = Replay::open(&site, config, record, &FOOTBALL_SCORES).await;

    let (groups, knock_out) = matches.split_at(48);
    assert_eq!(groups.iter().filter_map(|game| game["group"].as_str()).collect::<BTreeSet<_>>().len(), 8);
    for round in rounds(groups) {
        replay.play(&round).await;
    }
    for round in rounds(knock_out) {
        assert_eq!(replay.view["champion"], Value::Null);
        let drawn = round.iter().zip(&replay.to_come);
        let named = drawn.map(|(game, real)| json!({"id": game["id"], "home": real.sides[0], "away": real.sides[1]}));
        replay.set_matches(named.collect()).await;
        replay.play(&round).await;
    }
    replay.finish(&site, "Argentina").await;
    assert_eq!(replay.count(|played| played.shootout.is_some()), 5);
}
