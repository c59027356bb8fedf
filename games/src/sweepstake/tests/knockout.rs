//! Knock-outs, side prizes, and sweepstakes of other things than horses.

use super::*;
use crate::{Game, verify};

/// Four members each hold one of five teams, at 250. Gives theirs, and then the one left over.
fn closed() -> (Race, Vec<usize>) {
    let sides = json!([{"name": "First out", "share": 10}, {"name": "Most goals", "share": 20}]);
    let mut race = race(5, json!({"of": "teams", "stake": 250, "prizes": [50, 20], "side_prizes": sides}));
    let mut held = race.fill(4);
    held.extend((0..5).find(|runner| !held.contains(runner)));
    for action in [set_out(&[0], true), award("First out", &[0])] {
        assert_eq!(race.refusal(&organiser(), action), "still_open");
    }
    race.organise(json!({"type": "close"}));
    (race, held)
}

fn set_out(runners: &[usize], out: bool) -> Value {
    json!({"type": "set_out", "runners": runners, "out": out})
}

fn award(prize: &str, runners: &[usize]) -> Value {
    json!({"type": "award", "prize": prize, "runners": runners})
}

fn payouts(race: &Race) -> Value {
    list(&race.view()["payouts"]).iter().map(|it| json!([it["member"], it["amount"], it["side_prize"]])).collect()
}

#[test]
fn the_order_of_going_out_proposes_the_result_and_can_be_undone() {
    let (mut race, _) = closed();
    for runners in [&[4, 1][..], &[2], &[2, 0]] {
        assert_eq!(race.view()["proposed"], Value::Null);
        race.organise(set_out(runners, true));
    }
    race.reload();
    assert_eq!(race.view()["proposed"], json!([[3], [0], [2], [1, 4]]));
    race.organise(set_out(&[2], false));
    let view = race.view();
    assert_eq!((&view["out_order"], &view["proposed"]), (&json!([[1, 4], [0]]), &Value::Null));
    assert_eq!(
        Vec::from_iter(list(&view["runners"]).iter().map(|it| it["out"] == true)),
        [true, true, false, false, true]
    );

    for (action, code) in [
        (set_out(&[3, 9], true), "no_such_runner"),
        (json!({"type": "withdraw", "runner": 0}), "bad_request"),
        (json!({"type": "reopen", "closes_at": CLOSE}), "closed"),
    ] {
        assert_eq!(race.refusal(&organiser(), action), code);
    }
    race.retell();
    assert_eq!(verify::tests::check(&race.history, Some(race.view())).err(), None);
}

#[test]
fn the_last_runner_in_can_be_neither_knocked_out_nor_withdrawn_without_a_reserve() {
    let (mut race, _) = closed();
    let no_winner = Refusal::bad_request("That would leave no winner. At least one team must stay in.");
    assert_eq!(race.refused(&organiser(), set_out(&[0, 1, 2, 3, 4], true)), no_winner);
    race.organise(json!({"type": "withdraw", "runner": 0}));
    race.organise(set_out(&[1, 2, 3], true));
    race.organise(set_out(&[3], true));
    for action in [set_out(&[4], true), json!({"type": "withdraw", "runner": 4})] {
        assert_eq!(race.refused(&organiser(), action), no_winner);
    }
    race.organise(json!({"type": "withdraw", "runner": 4, "replacement": {"name": "Reserve"}}));
    assert_eq!(race.view()["proposed"], json!([[5], [1, 2, 3]]));
}

#[test]
fn every_runner_can_be_withdrawn_where_none_is_knocked_out() {
    let mut race = race(1, json!({}));
    race.organise(json!({"type": "withdraw", "runner": 0}));
    assert_eq!(race.view()["runners"][0]["withdrawn"], true);
}

#[test]
fn a_side_prize_is_paid_at_once_and_one_never_awarded_is_shared_pro_rata() {
    let (mut race, held) = closed();
    race.organise(award("first OUT", &[held[3]]));
    assert_eq!(payouts(&race), json!([[4, 100, "First out"]]));
    race.organise(json!({"type": "result", "places": [[held[0]], [held[1]]], "final": true}));
    assert_eq!(payouts(&race), json!([[1, 625, null], [2, 250, null], [4, 125, "First out"]]));

    race.organise(award("Most goals", &[held[0], held[4]]));
    race.organise(award("First out", &[held[2]]));
    assert_eq!(payouts(&race), json!([[1, 500, null], [2, 200, null], [3, 100, "First out"], [1, 200, "Most goals"]]));
    assert_eq!(list(&race.you(&guest(4))["news"]).last().unwrap()["change"], -100);
    assert!(race.game.export().unwrap().iter().any(|row| row.contains(&"7.00".to_owned())));

    race.organise(award("First out", &[held[4]]));
    race.organise(award("Most goals", &[]));
    assert_eq!(payouts(&race), json!([[1, 715, null], [2, 285, null]]));
    assert!(race.refused(&organiser(), award("Best hair", &[0])).message.contains("`prize`"));
}

#[test]
fn calling_it_off_refunds_a_side_prize_too_and_putting_it_back_on_restores_it() {
    let (mut race, held) = closed();
    race.organise(award("First out", &[held[3]]));
    race.organise(json!({"type": "void"}));
    assert_eq!((payouts(&race), list(&race.view()["refunds"]).len()), (json!([]), 4));
    assert!(race.refused(&organiser(), set_out(&[0], true)).message.contains("tournament"));
    race.organise(json!({"type": "resume"}));
    assert_eq!(payouts(&race), json!([[4, 100, "First out"]]));
}

#[test]
fn a_member_is_asked_to_draw_what_the_sweepstake_is_of() {
    for (of, noun) in [("horses", "horse"), ("teams", "team"), ("songs", "song"), ("entries", "entry")] {
        let mut race = race(3, json!({"of": of}));
        let member = race.join(1);
        assert_eq!(race.prompt(&member), Some(format!("Draw your {noun}")));
    }
}

#[test]
fn a_bad_term_is_refused_by_name() {
    let side = |name: &str, share: u32| json!({"name": name, "share": share});
    for (field, value) in [
        ("of", json!("ferrets")),
        ("pots", json!(0)),
        ("pots", json!(4)),
        ("side_prizes", json!([side("First out", 11)])),
        ("side_prizes", json!([side(" ", 10)])),
        ("side_prizes", json!([side("A", 5), side("a", 5)])),
        ("side_prizes", json!([side("A", 10), side("B", 0)])),
    ] {
        let mut changes = json!({"prizes": [if field == "side_prizes" { 90 } else { 100 }], field: value});
        let at_opening = try_race(3, changes.clone()).err().expect(field);
        changes["type"] = json!("edit");
        for refusal in [at_opening, race(3, json!({})).refused(&organiser(), changes)] {
            assert!(refusal.code == "bad_config" && refusal.message.contains(field), "{field}: {refusal}");
        }
    }
}
