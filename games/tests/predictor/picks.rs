//! Picks, defaults and locks.

use parlour_games::Game;
use parlour_protocol::Timestamp;
use serde_json::{Value, json};

use crate::pool::*;

#[test]
fn a_member_picks_changes_and_clears_even_where_the_sides_are_unknown() {
    let mut pool = Pool::tennis(1);
    pool.predict(1, json!({"1": [3, 0], "3": [1, 3]}));
    pool.predict(1, json!({"1": null, "2": [3, 2]}));
    assert_eq!(pool.you(1)["picks"], json!({"2": [3, 2], "3": [1, 3]}));
}

#[test]
fn one_bad_pick_refuses_them_all_by_name() {
    let mut pool = Pool::tennis(1);
    pool.wait_until(2_000);
    let predict = |id: &str, score: Value| json!({"type": "predict", "picks": {"3": [3, 0], id: score}});
    pool.refuses(1, predict("9", json!([3, 0])), "no_such_match", "\"9\"");
    pool.refuses(1, predict("1", json!([3, 0])), "locked", "\"1\"");
    pool.refuses(1, predict("1", Value::Null), "locked", "\"1\"");
    for score in [[2, 0], [3, 3], [4, 1], [0, 0], [u32::MAX, u32::MAX]] {
        pool.refuses(1, predict("2", json!(score)), "impossible_score", "\"2\"");
    }
    pool.refuses(1, predict("2", json!([-1, 3])), "bad_request", "picks");
    Pool::football(1).refuses(1, predict("2", json!([100, 0])), "impossible_score", "99");
}

#[test]
fn only_members_pick_and_only_organisers_organise() {
    let mut pool = Pool::football(1);
    for outsider in [ORGANISER, 7] {
        pool.refuses(outsider, json!({"type": "predict", "picks": {"1": [1, 0]}}), "not_member", "");
        pool.refuses(outsider, json!({"type": "set_default", "score": [1, 0]}), "not_member", "");
    }
    for action in [
        json!({"type": "set_matches", "matches": []}),
        json!({"type": "remove_matches", "matches": ["3"]}),
        json!({"type": "lock", "matches": ["1"]}),
        json!({"type": "set_results", "results": {"1": {"score": [1, 0]}}}),
        json!({"type": "edit", "title": "Mine"}),
        json!({"type": "yet_to_pick", "matches": ["1"]}),
        json!({"type": "list_members"}),
    ] {
        pool.refuses(1, action, "forbidden", "");
    }
}

#[test]
fn joining_needs_a_name() {
    let mut pool = Pool::football(0);
    let invite = pool.you(ORGANISER)["invite"].clone();
    pool.refuses(1, json!({"type": "join", "invite": invite}), "name_too_short", "name");
}

#[test]
fn a_match_locks_at_its_start_by_hand_or_with_a_result_and_never_unlocks() {
    let mut pool = Pool::football(1);
    let locked = |pool: &Pool| ["1", "2", "3"].map(|id| pool.fixture(id)["locked"] == true);
    assert_eq!(pool.0.game.deadlines(), [("locks_at", Timestamp(2_000))]);
    pool.wait_until(1_999);
    assert_eq!(locked(&pool), [false, false, false]);
    pool.wait_until(2_000);
    assert_eq!((locked(&pool), &pool.0.view()["locks_at"]), ([true, false, false], &json!(3_000)));
    pool.ok(ORGANISER, json!({"type": "lock", "matches": ["1", "2"]}));
    pool.results(json!({"3": {"score": [1, 0]}}));
    assert_eq!((locked(&pool), pool.0.game.due()), ([true; 3], None));

    pool.results(json!({"3": null}));
    pool.set_matches(json!([{"id": "1", "starts_at": 9_000}, {"id": "2", "starts_at": null}]));
    assert_eq!((locked(&pool), pool.0.game.due()), ([true; 3], None));
}

#[test]
fn a_start_in_the_past_locks_at_once() {
    let mut pool = Pool::open(json!({"sport": "football", "matches": [{"id": "1", "starts_at": OPENED}]}), 0);
    assert_eq!(pool.fixture("1")["locked"], true);
    pool.set_matches(json!([{"id": "2", "starts_at": 5}]));
    assert_eq!(pool.fixture("2")["locked"], true);
}

#[test]
fn a_default_that_changes_after_a_lock_leaves_the_locked_match_untouched() {
    let mut pool = Pool::football(1);
    pool.set_default(1, [2, 0], "home");
    pool.wait_until(2_000);
    pool.set_default(1, [5, 5], "home");
    pool.set_default(1, [0, 1], "home");
    pool.wait_until(3_000);
    pool.ok(1, json!({"type": "set_default", "score": null}));
    pool.results(json!({"1": {"score": [2, 0]}, "2": {"score": [0, 1]}, "3": {"score": [0, 1]}}));
    assert_eq!(pool.you(1)["picks"], json!({"1": [2, 0], "2": [0, 1]}));
    assert_eq!((pool.points(), &pool.you(1)["default"]), (vec![8], &Value::Null));
}

#[test]
fn a_pick_comes_before_the_default_and_clearing_it_brings_the_default_back() {
    let mut pool = Pool::football(1);
    pool.set_default(1, [1, 0], "home");
    pool.predict(1, json!({"1": [0, 3], "2": [0, 3]}));
    pool.predict(1, json!({"2": null}));
    pool.wait_until(3_000);
    assert_eq!(pool.you(1)["picks"], json!({"1": [0, 3], "2": [1, 0]}));
}

#[test]
fn a_late_joiner_scores_from_then_on() {
    let mut pool = Pool::football(0);
    pool.wait_until(2_000);
    pool.join(1);
    pool.set_default(1, [1, 0], "home");
    assert_eq!(pool.board()[&1], ("Member 1".into(), 0));
    pool.results(json!({"1": {"score": [1, 0]}, "2": {"score": [1, 0]}}));
    assert_eq!(pool.points(), [4]);
}

#[test]
fn defaults_by_name_compare_whole_names_without_case_or_accents() {
    for (first, last) in [
        ("Andy Zed", "Bob Abel"),
        ("de Vries", "Evans"),
        ("Émile", "Fay"),
        ("Łukasz", "Marin"),
        ("Østby", "Paris"),
        ("Ash", "Ash Town"),
    ] {
        let matches = [game("1", first, last), game("2", last, first)];
        let mut pool = Pool::open(json!({"sport": "tennis", "best_of": 5, "matches": matches}), 2);
        pool.set_default(1, [1, 3], "a_z");
        pool.set_default(2, [3, 1], "z_a");
        pool.ok(ORGANISER, json!({"type": "lock", "matches": ["1", "2"]}));
        assert_eq!(pool.you(1)["picks"], json!({"1": [3, 1], "2": [1, 3]}), "{first} before {last}");
        assert_eq!(pool.you(2)["picks"], json!({"1": [1, 3], "2": [3, 1]}), "{first} before {last}");
    }
}

#[test]
fn a_drawn_default_is_accepted_in_either_sport_with_a_warning() {
    for mut pool in [Pool::tennis(1), Pool::football(1)] {
        assert_eq!(pool.set_default(1, [3, 1], "a_z"), Value::Null);
        for _ in 0..2 {
            assert_eq!(pool.set_default(1, [1, 1], "a_z"), json!({"warning": "draw_default"}));
        }
        assert_eq!(pool.you(1)["default"], json!({"score": [1, 1], "winner": "a_z"}));
    }
    Pool::tennis(1).refuses(1, json!({"type": "set_default", "score": [2, 1]}), "impossible_score", "2–1");
    Pool::tennis(1).refuses(1, json!({"type": "set_default", "winner": "a_z"}), "bad_request", "score");
}

#[test]
fn the_split_appears_at_the_lock_and_follows_the_sides_and_the_members() {
    let mut pool = Pool::football(5);
    pool.predict(1, json!({"3": [1, 1]}));
    pool.set_default(2, [0, 2], "home");
    pool.set_default(3, [2, 0], "a_z");
    pool.set_default(4, [2, 0], "a_z");
    assert_eq!(pool.fixture("3").get("split"), None);
    pool.ok(ORGANISER, json!({"type": "lock", "matches": ["3"]}));
    assert_eq!(pool.fixture("3")["split"], json!({"home": 0, "draw": 1, "away": 1}));
    pool.results(json!({"1": {"score": [0, 1]}, "2": {"score": [1, 0]}}));
    assert_eq!(pool.fixture("3")["split"], json!({"home": 2, "draw": 1, "away": 1}));
    pool.results(json!({"1": {"score": [1, 0]}}));
    pool.ok(ORGANISER, json!({"type": "remove_member", "member": 4}));
    assert_eq!(pool.fixture("3")["split"], json!({"home": 0, "draw": 1, "away": 2}));
    assert_eq!((pool.board().len(), &pool.0.view()["entrants"]), (4, &json!(4)));
}

#[test]
fn a_full_sheet_of_picks_costs_a_snapshot_about_a_byte_each() {
    let matches: Vec<_> = (0..127).map(|id| game(&id.to_string(), "Oak", "Ash")).collect();
    let mut pool = Pool::open(json!({"sport": "football", "matches": matches}), 1);
    let size = |pool: &Pool| json!(pool.0.game).to_string().len();
    let before = size(&pool);
    pool.predict(1, (0..127).map(|id| (id.to_string(), json!([id % 4, id % 3]))).collect());
    assert!(size(&pool) - before < 127 + 40);
}
