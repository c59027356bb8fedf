//! Group tables, and the places in the knock-out that they fill.

use parlour_games::{Recipient, rehearsal::guest};
use serde_json::{Value, json};

use crate::pool::*;

/// By their places in a group. Group A's matches are `A0` to `A5`, in this order.
const MEETINGS: [[usize; 2]; 6] = [[0, 1], [2, 3], [0, 2], [1, 3], [0, 3], [1, 2]];
/// The first two have 6 points. The first won their match, and the second has the better difference.
const CLOSE: [[u32; 2]; 6] = [[1, 0], [0, 0], [1, 0], [5, 0], [0, 1], [5, 0]];

/// They finish in order, and the third wins its one match by `margin`.
fn in_order(margin: u32) -> [[u32; 2]; 6] {
    [[1, 0], [margin, 0], [1, 0], [1, 0], [1, 0], [1, 0]]
}

/// Groups A to C, of `Aa` to `Ad` and so on, and the ties `0`, `1`, … between these labels.
fn tournament(ties: &[[&str; 2]], changes: Value) -> Pool {
    let groups = ["A", "B", "C"].into_iter().flat_map(|group| {
        MEETINGS.iter().enumerate().map(move |(id, sides)| {
            let [home, away] = sides.map(|side| format!("{group}{}", ["a", "b", "c", "d"][side]));
            json!({"id": format!("{group}{id}"), "round": "Groups", "group": format!("Group {group}"), "home": home, "away": away})
        })
    });
    let ties = ties.iter().enumerate().map(
        |(id, [home, away])| json!({"id": id.to_string(), "round": "Last 8", "home_label": home, "away_label": away}),
    );
    Pool::league(with(json!({"matches": Value::from_iter(groups.chain(ties))}), changes), 1)
}

fn play(pool: &mut Pool, group: &str, scores: &[[u32; 2]]) {
    pool.results(
        scores.iter().enumerate().map(|(id, score)| (format!("{group}{id}"), json!({"score": score}))).collect(),
    );
}

fn undecided(pool: &Pool) -> Value {
    columns(&pool.0.view()["undecided"], &["match", "end", "candidates"])
}

#[test]
fn a_group_fills_its_places_when_it_ends_in_the_order_that_the_pool_has_chosen() {
    let mut pool = tournament(&[["1A", "Runner-up Group A"], ["Winner of play-off A", "1Z"]], json!({}));
    play(&mut pool, "A", &CLOSE[..5]);
    assert_eq!(pool.sides("0"), json!([null, null]));
    assert_eq!(pool.fixture("0")["away_place"], json!({"rank": 2, "groups": ["Group A"]}));
    play(&mut pool, "A", &CLOSE);
    assert_eq!([pool.sides("0"), pool.sides("1")], [json!(["Ab", "Aa"]), json!([null, null])]);
    let table = columns(&pool.0.view()["groups"][0]["sides"], &["side", "points", "scored", "conceded"]);
    assert_eq!(table, json!([["Ab", 6, 10, 1], ["Aa", 6, 2, 1], ["Ad", 4, 1, 5], ["Ac", 1, 0, 6]]));
    pool.organise(json!({"type": "edit", "group_order": "head_to_head"}));
    pool.0.reload();
    assert_eq!(pool.sides("0"), json!(["Aa", "Ab"]));
}

#[test]
fn a_win_is_worth_two_outside_football() {
    let mut pool = tournament(&[], json!({"sport": "points"}));
    play(&mut pool, "A", &CLOSE);
    assert_eq!(columns(&pool.0.view()["groups"][0]["sides"], &["points"]), json!([[4], [4], [3], [1]]));
}

#[test]
fn a_correction_carries_through_and_those_who_picked_the_tie_are_told() {
    let mut pool = tournament(&[["1A", "2B"], ["1B", "2A"]], json!({}));
    for group in ["A", "B"] {
        play(&mut pool, group, &in_order(1));
    }
    pool.predict(1, json!({"0": [2, 0]}));
    pool.score(&["A0"], [0, 1]);
    assert_eq!([pool.sides("0"), pool.sides("1")], [json!(["Ab", "Bb"]), json!(["Ba", "Aa"])]);
    assert_eq!(pool.you(1)["news"][0]["pick"], "renamed");
    pool.results(json!({"A0": null}));
    assert_eq!(pool.sides("0"), json!([null, "Bb"]));
}

#[test]
fn the_other_places_close_up_around_a_side_that_an_organiser_names() {
    let mut pool = tournament(&[["1A", "2B"], ["1B", "2A"]], json!({}));
    for group in ["A", "B"] {
        play(&mut pool, group, &in_order(1));
    }
    pool.set_matches(json!([{"id": "0", "home": "Ab"}]));
    assert_eq!([pool.sides("0"), pool.sides("1")], [json!(["Ab", "Bb"]), json!(["Ba", "Aa"])]);
    pool.set_matches(json!([{"id": "0", "home": null}]));
    assert_eq!([pool.sides("0"), pool.sides("1")], [json!(["Aa", "Bb"]), json!(["Ba", "Ab"])]);
}

#[test]
fn sides_that_nothing_separates_are_left_to_the_organiser_who_is_told_once() {
    let mut pool = tournament(&[["1A", "2B"], ["1B", "2A"]], json!({}));
    play(&mut pool, "A", &[[0, 0], [0, 0], [1, 0], [1, 0], [1, 0], [1, 0]]);
    play(&mut pool, "B", &in_order(1));
    assert_eq!(undecided(&pool), json!([["0", "home", ["Aa", "Ab"]], ["1", "away", ["Aa", "Ab"]]]));
    let told = [ORGANISER, 1].map(|who| pool.0.told(Recipient::Player(guest(who).id)).len());
    assert_eq!((told, pool.0.prompt(&guest(ORGANISER)).unwrap().as_str()), ([1, 0], "Say who goes through"));
    pool.set_matches(json!([{"id": "1", "away": "Aa"}]));
    assert_eq!((pool.sides("0"), undecided(&pool)), (json!(["Ab", "Bb"]), json!([])));
}

#[test]
fn the_best_thirds_are_ranked_and_offered_once_all_their_groups_have_ended() {
    let mut pool = tournament(&[["1A", "3ABC"], ["1B", "3rd Group A/B/C"]], json!({}));
    for (group, margin) in [("A", 1), ("B", 3)] {
        play(&mut pool, group, &in_order(margin));
    }
    assert_eq!(undecided(&pool), json!([]));
    play(&mut pool, "C", &in_order(2));
    assert_eq!(columns(&pool.0.view()["best_placed"], &["side", "rank"]), json!([["Bc", 1], ["Cc", 2], ["Ac", 3]]));
    assert_eq!(undecided(&pool), json!([["0", "away", ["Bc", "Cc"]], ["1", "away", ["Bc", "Cc"]]]));
    pool.set_matches(json!([{"id": "0", "away": "Bc"}]));
    assert_eq!(undecided(&pool), json!([["1", "away", ["Cc"]]]));
}

#[test]
fn a_side_cannot_be_given_two_places() {
    let mut pool = tournament(&[["1A", "3ABC"], ["1B", "3ABC"], ["2A", "2B"]], json!({}));
    for group in ["A", "B", "C"] {
        play(&mut pool, group, &in_order(1));
    }
    pool.set_matches(json!([{"id": "0", "home": "Aa", "away": "Cc"}]));
    for (change, clash) in [
        (json!({"id": "1", "away": "Cc"}), r#"Cc cannot take two places, in matches "0" and "1"."#),
        (
            json!({"id": "2", "home": "Aa", "round": "Play-off"}),
            r#"Aa cannot take two places, in matches "0" and "2"."#,
        ),
        (json!({"id": "2", "home": "Ba"}), r#"Ba cannot take two places, in matches "1" and "2"."#),
    ] {
        let refusal = pool.0.act(&guest(ORGANISER), json!({"type": "set_matches", "matches": [change]})).unwrap_err();
        assert!(refusal.code == "bad_config" && refusal.message.starts_with(clash), "{refusal}");
    }
    pool.set_matches(json!([{"id": "0", "away": null}, {"id": "1", "away": "Cc"}]));
    pool.organise(json!({"type": "remove_matches", "matches": ["1"]}));
    pool.set_matches(json!([{"id": "0", "away": "Cc"}]));
    let refusal = pool.0.act(&guest(ORGANISER), json!({"type": "restore_matches", "matches": ["1"]})).unwrap_err();
    assert!(refusal.message.starts_with("Cc cannot take two places"), "{refusal}");
}

#[test]
fn one_place_may_be_in_several_matches_and_a_side_may_win_a_second_group() {
    let mut pool = tournament(&[["1A", "3ABC"], ["1B", "2C"], ["1C", "2B"]], json!({}));
    pool.set_matches(json!([
        {"id": "0", "home": "Aa", "away": "Cc"},
        {"id": "leg", "round": "Last 8", "second_leg_of": "0", "home": "Cc", "home_label": "3ABC", "away": "Aa", "away_label": "1A"},
        {"id": "1", "home": "TBD"},
        {"id": "2", "home": "TBD"},
        {"id": "D0", "round": "Second groups", "group": "Group D", "home": "Aa", "home_label": "1A", "away": "Ba"},
        {"id": "final", "round": "Final", "home": "Aa", "home_label": "1D"},
        {"id": "unlabelled", "round": "Last 8", "home": "Aa", "away": "Cc"},
    ]));
    assert_eq!([pool.sides("leg"), pool.sides("final")], [json!(["Cc", "Aa"]), json!(["Aa", null])]);
}

#[test]
fn a_clash_that_a_pool_opened_with_stands_in_the_way_of_no_other_change() {
    let matches = json!([
        {"id": "A0", "group": "A", "home": "Oak", "away": "Ash"},
        {"id": "1", "home": "Oak", "home_label": "1A"},
        {"id": "2", "home": "Oak", "home_label": "2A"},
    ]);
    let mut pool = Pool::league(json!({"matches": matches}), 0);
    pool.set_matches(json!([{"id": "2", "away": "Elm"}]));
    assert_eq!(pool.sides("2"), json!(["Oak", "Elm"]));
}

#[test]
fn a_league_is_one_group_with_no_name_and_a_knock_out_is_none() {
    let mut pool = Pool::league(json!({}), 0);
    assert_eq!(columns(&pool.0.view()["groups"], &["name"]), json!([]));
    pool.set_matches(json!([game("5", "Yew", "Oak")]));
    pool.score(&["5"], [1, 0]);
    let groups = pool.0.view()["groups"].take();
    assert_eq!((columns(&groups, &["name"]), &groups[0]["sides"][0]["side"]), (json!([[""]]), &json!("Yew")));
}
