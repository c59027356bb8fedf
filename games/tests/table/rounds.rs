//! A round from its start to its rematch.

use parlour_games::{Context, Game, Placing, Score, rehearsal::ROOM};
use rand::{SeedableRng, rngs::StdRng};
use serde_json::from_value;

use super::*;

#[test]
fn a_move_is_for_the_seat_whose_turn_it_is_and_a_refusal_undoes_what_the_rules_did() {
    let mut table: At = At::lobby(json!({}), 2);
    assert_eq!(table.refused(0, add(1)), "not_playing");
    assert_eq!(table.0.view()["code"].as_str().unwrap().len(), 6);
    table.ok(HOST, only("start"));
    assert_eq!(table.refused(HOST, only("start")), "in_play");
    assert_eq!(
        [(5, 1), (1, 1), (0, 11)].map(|(who, n)| table.refused(who, add(n))),
        ["not_seated", "not_your_turn", "too_much"]
    );
    for action in [json!({"type": "subtract"}), json!({"n": 1}), json!(null), json!({"type": "add", "n": "one"})] {
        assert_eq!(table.refused(0, json!({"type": "play", "action": action})), "bad_request");
    }
    table.ok(0, add(4));
    assert_eq!(table.shows(&["phase", "round", "code", "turn", "game"]), json!(["playing", 1, null, [1], 4]));
    assert_eq!([0, 1].map(|who| table.0.prompt(&guest(who)).is_some()), [false, true]);
    table.ok(1, add(6));
    assert_eq!(
        table.shows(&["phase", "turn", "result"]),
        json!(["finished", [], {"places": [2, 1], "reason": "played"}])
    );
    assert_eq!(table.0.scores, [Score::Tally(guest(0).id, "lost"), Score::Tally(guest(1).id, "won")]);
}

#[test]
fn equal_scores_share_a_place_and_the_hosts_actions_are_the_hosts() {
    let score = |scores| json!({"type": "play", "action": {"type": "score", "scores": scores}});
    let mut table: At = At::playing(json!({}), 4);
    assert_eq!(table.refused(0, score(json!([1, 0, 0, 0]))), "forbidden");
    assert_eq!(table.refused(HOST, score(json!([1]))), "game_failed");
    table.ok(HOST, score(json!([5, 9, 9, -1])));
    assert_eq!(table.0.view()["result"], json!({"places": [3, 1, 1, 4], "scores": [5, 9, 9, -1], "reason": "played"}));
}

#[test]
fn options_and_what_a_seat_sees_are_in_no_view_or_history() {
    let mut table: At = At::playing(json!({"options": {"secret": "swordfish"}}), 2);
    table.ok(0, add(3));
    assert_eq!(
        [0, 1, HOST].map(|who| table.you(who)["game"].take()),
        [json!("swordfish0"), json!("swordfish1"), json!(null)]
    );
    let history = table.0.whole_history();
    assert_eq!(history.last().unwrap(), &json!({"type": "changed", "game": 3, "turn": [1]}));
    assert!(!json!([history, table.0.view()]).to_string().contains("swordfish"));
}

#[test]
fn whoever_resigns_or_is_kicked_comes_last_unless_the_rules_play_on() {
    for (who, action, reason) in [(1, only("resign"), "resigned"), (HOST, json!({"type": "kick", "seat": 1}), "kicked")]
    {
        let mut table: At = At::playing(json!({}), 3);
        table.ok(who, action);
        assert_eq!(table.0.view()["result"], json!({"places": [1, 3, 1], "reason": reason}));
    }
    let mut open = At::<true>::playing(json!({}), 2);
    open.ok(0, only("resign"));
    assert_eq!(
        (open.refused(0, add(1)), open.shows(&["phase", "turn"])),
        ("not_playing".into(), json!(["playing", [1]]))
    );
    open.ok(1, only("resign"));
    assert_eq!(open.0.view()["result"]["reason"], "abandoned");
}

#[test]
fn a_rematch_starts_when_all_have_asked_or_the_host_starts_it_with_those_who_have() {
    let mut table: At = At::playing(json!({}), 3);
    assert_eq!(table.refused(0, only("rematch")), "in_play");
    table.ok(0, add(10));
    [0, 1, 1].into_iter().for_each(|who| table.ok(who, only("rematch")));
    assert_eq!(table.shows(&["phase", "round"]), json!(["finished", 1]));
    table.ok(2, only("rematch"));
    assert_eq!(table.shows(&["phase", "round", "game", "result"]), json!(["playing", 2, 0, null]));

    table.ok(0, add(10));
    table.ok(2, only("rematch"));
    assert_eq!(table.refused(HOST, only("start")), "too_few");
    table.ok(3, json!({"type": "sit", "name": "Dee"}));
    table.ok(HOST, only("start"));
    assert_eq!((table.names(), table.you(0)["seat"].take()), (json!(["Guest 3", "Dee"]), json!(null)));
}

#[test]
fn a_result_keeps_its_seats_and_secrets_when_people_stand_up_after_it() {
    let mut table: At = At::playing(json!({}), 2);
    table.ok(0, add(10));
    table.ok(0, only("stand"));
    table.ok(2, only("sit"));
    assert_eq!(table.0.view()["played"][0]["player"], json!(guest(0).id));
    assert_eq!([1, 2].map(|who| table.you(who)["game"].take()), [json!("1"), json!(null)]);
}

#[test]
fn a_quick_table_has_no_host_and_starts_with_a_clock_when_it_is_full() {
    let mut table: At = At::lobby(json!({"quick": true, "seats": 2}), 0);
    assert_eq!(table.refused(HOST, only("add_bot")), "forbidden");
    table.ok(1, only("sit"));
    assert_eq!(table.shows(&["phase", "move_by"]), json!(["playing", after(60)]));
}

#[test]
fn a_round_is_rated_among_those_who_moved_with_whoever_left_below_all_who_stayed_longer() {
    let mut table = At::<true>::playing(json!({}), 4);
    (0..3).for_each(|who| table.ok(who, add(1)));
    [1, 0].into_iter().for_each(|who| table.ok(who, only("resign")));

    let score = from_value(json!({"type": "play", "action": {"type": "score", "scores": [8, 9, 1, 5]}})).unwrap();
    let (mut rng, game) = (StdRng::seed_from_u64(1), &mut table.0.game);
    let ending = game.decide(&guest(HOST), score, &mut Context::new(ROOM, START, &mut rng, &table.0.settings)).unwrap();
    ending.events.iter().for_each(|event| game.apply(event));
    let expected = [(0, 2), (1, 3), (2, 1)].map(|(who, place)| Placing::new(guest(who).id, place));
    assert_eq!(game.placings(ending.events.last().unwrap()).unwrap(), expected);
}
