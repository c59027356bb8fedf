//! Results, and what picks earn from them.

use serde_json::{Value, json};

use crate::pool::*;

/// What each of `picks` earns from `result` in the first semi-final.
fn earned(mut config: Value, result: Value, picks: &[[u32; 2]]) -> Vec<i64> {
    config["matches"] = knock_out();
    let mut pool = Pool::open(config, picks.len() as u32);
    (1..).zip(picks).for_each(|(member, pick)| pool.predict(member, json!({"1": pick})));
    pool.results(json!({"1": result}));
    pool.points()
}

fn football(result: Value, picks: &[[u32; 2]]) -> Vec<i64> {
    earned(json!({"sport": "football"}), result, picks)
}

fn tennis(result: Value, picks: &[[u32; 2]]) -> Vec<i64> {
    earned(json!({"sport": "tennis", "best_of": 5}), result, picks)
}

#[test]
fn a_pick_earns_the_best_of_exact_margin_and_outcome() {
    assert_eq!(football(json!({"score": [2, 1]}), &[[2, 1], [1, 0], [3, 0], [1, 1], [1, 2]]), [4, 3, 2, 0, 0]);
    assert_eq!(tennis(json!({"score": [1, 3]}), &[[1, 3], [0, 3], [3, 1]]), [4, 2, 0]);
    let upside_down = json!({"sport": "football", "scoring": {"exact": 1, "margin": 5}});
    assert_eq!(earned(upside_down, json!({"score": [2, 1]}), &[[2, 1], [4, 0]]), [5, 2]);
}

#[test]
fn a_draw_never_earns_the_margin() {
    assert_eq!(football(json!({"score": [1, 1]}), &[[1, 1], [2, 2], [1, 0]]), [4, 2, 0]);
}

#[test]
fn a_shoot_out_never_counts_whichever_side_wins_it() {
    for (shootout, through) in [([5, 3], "Oak"), ([3, 5], "Ash")] {
        let result = json!({"score": [1, 1], "shootout": shootout});
        assert_eq!(football(result.clone(), &[[1, 1], [0, 0], [2, 1], [1, 2]]), [4, 2, 0, 0]);
        let mut pool = Pool::football(0);
        pool.results(json!({"1": result}));
        assert_eq!(pool.sides("3"), json!([through, null]));
    }
}

#[test]
fn a_retirement_earns_only_the_outcome_even_for_a_player_who_was_behind() {
    assert_eq!(tennis(json!({"status": "retired", "winner": "away", "score": [2, 0]}), &[[0, 3], [3, 0]]), [2, 0]);
    assert_eq!(football(json!({"status": "retired", "winner": "home", "score": [1, 0]}), &[[1, 0], [0, 0]]), [2, 0]);
}

#[test]
fn a_walkover_or_a_void_match_earns_nothing() {
    assert_eq!(tennis(json!({"status": "walkover", "winner": "home"}), &[[3, 0]]), [0]);
    assert_eq!(football(json!({"status": "void", "score": [1, 0]}), &[[1, 0]]), [0]);
}

#[test]
fn a_pool_may_judge_by_the_score_after_ninety_minutes() {
    let (regular, picks) = (json!({"sport": "football", "scoring": {"counts": "regular"}}), [[1, 1], [2, 1]]);
    let extra_time = json!({"score": [2, 1], "regular": [1, 1]});
    assert_eq!(earned(regular.clone(), extra_time.clone(), &picks), [4, 0]);
    assert_eq!(earned(regular, json!({"score": [2, 1]}), &picks), [0, 4]);
    assert_eq!(football(extra_time, &picks), [0, 4]);
}

#[test]
fn weights_multiply_a_round_and_follow_a_match_that_moves_to_it() {
    let mut pool =
        Pool::open(json!({"sport": "football", "scoring": {"weights": {"Final": 4}}, "matches": knock_out()}), 1);
    pool.set_default(1, [1, 0], "home");
    pool.results(json!({"1": {"score": [1, 0]}, "3": {"score": [2, 1]}}));
    assert_eq!(pool.points(), [4 + 3 * 4]);
    pool.set_matches(json!([{"id": "1", "round": "Final"}]));
    assert_eq!(pool.points(), [4 * 4 + 3 * 4]);
}

#[test]
fn a_correction_puts_every_total_and_later_pairing_right() {
    let mut pool = Pool::football(2);
    pool.set_default(1, [1, 0], "a_z");
    pool.set_default(2, [1, 0], "home");
    pool.results(json!({"3": {"score": [1, 0]}, "2": {"score": [1, 0]}, "1": {"score": [1, 0]}}));
    assert_eq!((pool.sides("3"), pool.points()), (json!(["Oak", "Elm"]), vec![4, 12]));
    assert_eq!(pool.0.view()["champion"], "Oak");

    pool.results(json!({"1": {"score": [0, 1]}}));
    assert_eq!((pool.sides("3"), pool.points()), (json!(["Ash", "Elm"]), vec![12, 8]));
    assert_eq!(pool.0.view()["champion"], "Ash");

    pool.results(json!({"1": null}));
    assert_eq!((pool.sides("3"), pool.points()), (json!([null, "Elm"]), vec![4, 8]));
    assert_eq!(pool.0.view()["champion"], Value::Null);
}

#[test]
fn a_result_asks_the_board_only_for_the_totals_that_moved() {
    let mut pool = Pool::football(3);
    pool.predict(1, json!({"1": [1, 0]}));
    pool.predict(2, json!({"1": [0, 1]}));
    let before = pool.0.scores.len();
    pool.results(json!({"1": {"score": [1, 0]}}));
    pool.set_matches(json!([{"id": "3", "starts_at": 9_000}]));
    pool.predict(2, json!({"2": [0, 1]}));
    assert_eq!(pool.0.scores.len(), before + 1);
}

#[test]
fn an_impossible_result_refuses_them_all_by_name() {
    let tennis = [
        (json!({"score": [2, 1]}), "2–1"),
        (json!({"score": [3, 3]}), "3–3"),
        (json!({}), "`score`"),
        (json!({"status": "retired", "score": [1, 0]}), "`winner`"),
        (json!({"status": "walkover"}), "`winner`"),
        (json!({"status": "retired", "winner": "home", "score": [4, 0]}), "4–0"),
        (json!({"score": [3, 0], "winner": "away"}), "`winner`"),
        (json!({"score": [3, 0], "shootout": [5, 4]}), "`shootout`"),
    ];
    let football = [
        (json!({"score": [1, 1], "shootout": [4, 4]}), "4–4"),
        (json!({"score": [2, 1], "shootout": [4, 3]}), "level"),
        (json!({"score": [1, 1], "shootout": [4, 3], "winner": "away"}), "`winner`"),
        (json!({"score": [1, 1], "regular": [2, 1]}), "90 minutes"),
        (json!({"status": "void", "winner": "home"}), "`winner`"),
    ];
    for (mut pool, cases) in [(Pool::tennis(0), &tennis[..]), (Pool::football(0), &football[..])] {
        for (result, cause) in cases {
            let action = json!({"type": "set_results", "results": {"1": {"score": [3, 0]}, "2": result}});
            pool.refuses(ORGANISER, action.clone(), "impossible_score", "\"2\"");
            pool.refuses(ORGANISER, action, "impossible_score", cause);
        }
        pool.refuses(ORGANISER, json!({"type": "set_results", "results": {"9": null}}), "no_such_match", "\"9\"");
    }
}
