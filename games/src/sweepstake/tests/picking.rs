//! Opening a sweepstake, and members' own picks.

use parlour_protocol::Timestamp;

use super::*;
use crate::Game;

#[test]
fn a_config_at_fault_is_refused_by_the_name_of_its_field() {
    for (changes, field) in [
        (json!({"titel": "x"}), "titel"),
        (json!({"title": " "}), "title"),
        (json!({"title": "x".repeat(121)}), "title"),
        (json!({"intro": "x".repeat(10_001)}), "intro"),
        (json!({"starts_at": NOW + 60_000}), "closes_at"),
        (json!({"closes_at": START + 1}), "closes_at"),
        (json!({"starts_at": START * 1000}), "starts_at"),
        (json!({"runners": []}), "runners"),
        (json!({"runners": [{"name": "a", "jockey": "b"}]}), "jockey"),
        (json!({"runners": [{"name": "a"}, {"name": "b", "odds": "soon"}]}), "runners[1].odds"),
        (json!({"runners": [{"name": "a", "decimal": 0.5}]}), "decimal"),
        (json!({"runners": [{"name": "a\u{1b}[2J"}]}), "runners[0]"),
        (json!({"picks_per_member": 0}), "picks_per_member"),
        (json!({"copies": 0}), "copies"),
        (json!({"max_members": 10_001}), "max_members"),
        (json!({"members": "anyone"}), "members"),
        (json!({"stake": -1}), "stake"),
        (json!({"currency": "pounds"}), "currency"),
        (json!({"prizes": [50, 30]}), "prizes"),
        (json!({"prizes": [u32::MAX, 101]}), "prizes"),
        (json!({"last_place": 10}), "last_place"),
    ] {
        let refusal = try_race(3, changes.clone()).err().unwrap();
        assert!(refusal.code == "bad_config" && refusal.message.contains(field), "{changes} gave {refusal:?}");
    }
}

#[test]
fn a_sweepstake_may_reach_each_limit_on_size_and_not_pass_it() {
    let too_many = try_race(1_001, json!({})).err().unwrap();
    assert!(too_many.code == "bad_config" && too_many.message.contains("1000"), "{too_many:?}");
    let mut race = race(1_000, json!({"title": "é".repeat(120), "intro": "é".repeat(10_000)}));
    let reserve = json!({"type": "withdraw", "runner": 0, "replacement": {"name": "Reserve"}});
    assert_eq!(race.refusal(&organiser(), reserve), "too_large");

    let names = (1..10_000).map(|number| number.to_string()).chain(["é".repeat(32)]);
    race.organise(json!({"type": "add_members", "names": Vec::from_iter(names)}));
    assert_eq!(race.refusal(&organiser(), json!({"type": "add_members", "names": ["One more"]})), "full");
    assert_eq!(race.refusal(&organiser(), json!({"type": "join", "name": "One more"})), "full");

    race.organise(json!({"type": "draw_all", "count": 1, "entropy": "é".repeat(32)}));
    let entropy = "é".repeat(32) + "x";
    assert_eq!(race.refusal(&organiser(), json!({"type": "draw_all", "count": 1, "entropy": entropy})), "bad_request");
}

#[test]
fn every_action_refuses_an_unknown_field_by_name() {
    let mut race = race(3, json!({}));
    for mut action in [
        json!({"type": "join"}),
        json!({"type": "add_members", "names": []}),
        json!({"type": "reissue"}),
        json!({"type": "add_organiser", "member": 1}),
        json!({"type": "remove_member", "member": 1}),
        json!({"type": "list_members"}),
        json!({"type": "spin"}),
        json!({"type": "stop"}),
        json!({"type": "draw_all"}),
        json!({"type": "close"}),
        json!({"type": "withdraw", "runner": 0}),
        json!({"type": "result", "places": []}),
        json!({"type": "void"}),
        json!({"type": "set_paid", "member": 1, "paid": true}),
        json!({"type": "edit"}),
    ] {
        let plain = race.act(&guest(9), action.clone()).unwrap_err();
        assert_ne!(plain.code, "bad_request", "{action}");
        action["slip"] = json!(1);
        let refusal = race.refused(&organiser(), action.clone());
        assert!(refusal.code == "bad_request" && refusal.message.contains("`slip`"), "{action} gave {refusal:?}");
    }
}

#[test]
fn chances_come_from_the_odds_and_sum_to_one_among_those_running() {
    let runners = json!([
        {"name": "a", "odds": "evens", "decimal": 2.0, "info": {"Age": "8"}},
        {"name": "b", "odds": 4},
        {"name": "c", "odds": null, "decimal": 4.0},
        {"name": "d", "odds": ""},
    ]);
    let mut race = race(0, json!({"runners": runners}));
    let column =
        |race: &Race, field: &str| Value::from_iter(list(&race.view()["runners"]).iter().map(|it| it[field].clone()));
    assert_eq!(column(&race, "chance"), json!([0.5, 0.25, 0.25, null]));
    assert_eq!(column(&race, "fraction"), json!(["1/1", "3/1", "3/1", null]));
    race.organise(json!({"type": "withdraw", "runner": 0}));
    assert_eq!(column(&race, "chance"), json!([null, 0.5, 0.5, null]));
}

#[test]
fn a_member_names_themselves_spins_and_stops_on_a_runner() {
    let (mut race, ada) = (race(5, json!({})), guest(1));
    race.act(&ada, json!({"type": "join", "invite": race.you(&organiser())["invite"]})).unwrap();
    race.act(&ada, json!({"type": "spin", "name": " ada "})).unwrap();
    assert_eq!((&race.view()["spinning"], &race.you(&ada)["spinning"]), (&json!(["ada"]), &json!(true)));

    let runner = race.act(&ada, json!({"type": "stop", "entropy": "abc"})).unwrap()["runner"].as_u64().unwrap();
    let view = race.view();
    let proof =
        json!({"commitment": view["fair"]["commitment"], "entropy": "abc", "nonce": 0, "among": 5, "choice": runner});
    assert_eq!(
        view["runners"][runner as usize]["picks"],
        json!([{"member": 1, "name": "ada", "at": NOW, "proof": proof}])
    );
    assert_eq!((&view["chosen"], &view["remaining"], &view["spinning"]), (&json!(1), &json!(4), &json!([])));
    assert_eq!((&race.you(&ada)["picks_left"], &race.you(&ada)["runners"]), (&json!(0), &json!([runner])));
    assert_eq!(race.refusal(&ada, json!({"type": "stop"})), "not_spinning");
}

#[test]
fn the_refusals_of_a_spin_come_in_their_order() {
    let (mut race, late) = (race(2, json!({})), guest(3));
    let spin = |name| json!({"type": "spin", "name": name});
    race.act(&late, json!({"type": "join", "invite": race.you(&organiser())["invite"]})).unwrap();
    race.fill(1);
    assert_eq!(race.refusal(&late, spin("MEMBER  1")), "name_taken");
    assert_eq!(race.refusal(&late, spin(" ab ")), "name_too_short");
    let second = race.join(2);
    race.pick(&second);
    assert_eq!(race.refusal(&late, spin("ab")), "none_left");
    assert_eq!(race.refusal(&second, spin("ab")), "quota_reached");
    race.organise(json!({"type": "close"}));
    assert_eq!(race.refusal(&second, spin("ab")), "closed");
    assert_eq!(race.refusal(&organiser(), spin("ab")), "not_member");
}

#[test]
fn of_two_who_spin_for_the_last_runner_the_slower_is_told_that_none_is_left() {
    let mut race = race(1, json!({}));
    let (slow, quick) = (race.join(1), race.join(2));
    race.act(&slow, json!({"type": "spin"})).unwrap();
    race.pick(&quick);
    assert_eq!(race.view()["spinning"], json!([]));
    assert_eq!(race.refusal(&slow, json!({"type": "stop"})), "none_left");
}

#[test]
fn a_spin_lapses_after_a_minute_and_only_ten_spinners_are_named() {
    let mut race = race(20, json!({}));
    for number in 1..=12 {
        race.wait_until(Timestamp(NOW + i64::from(number)));
        let member = race.join(number);
        race.act(&member, json!({"type": "spin"})).unwrap();
    }
    assert_eq!((list(&race.view()["spinning"]).len(), &race.view()["spinners"]), (10, &json!(12)));
    race.wait_until(Timestamp(NOW + 60_011));
    assert_eq!(race.view()["spinning"], json!(["Member 12"]));
    assert_eq!(race.refusal(&guest(11), json!({"type": "stop"})), "not_spinning");
    race.act(&guest(12), json!({"type": "stop"})).unwrap();
}

#[test]
fn nobody_takes_a_second_runner_that_a_member_with_none_would_need() {
    let mut race = race(3, json!({"picks_per_member": 3}));
    let (keen, slow) = (race.join(1), race.join(2));
    race.pick(&keen);
    race.act(&keen, json!({"type": "spin"})).unwrap();
    race.join(3);
    assert_eq!(race.refusal(&keen, json!({"type": "stop"})), "none_left");
    assert_eq!(race.you(&keen)["held_back"], true);
    race.organise(json!({"type": "remove_member", "member": 3}));
    race.pick(&keen);
    assert_eq!(race.refusal(&keen, json!({"type": "spin"})), "none_left");
    race.pick(&slow);
}

#[test]
fn no_runner_goes_a_second_time_until_all_have_gone_once() {
    let mut race = race(6, json!({"copies": 2}));
    for number in 1..=12 {
        let member = race.join(number);
        race.pick(&member);
        let holders = race.holders();
        assert!(holders.iter().max().unwrap() - holders.iter().min().unwrap() <= 1, "{holders:?}");
    }
    let late = race.join(13);
    assert_eq!((race.holders(), race.refusal(&late, json!({"type": "spin"}))), (vec![2; 6], "none_left".into()));
}

#[test]
fn picks_close_at_the_deadline_which_reveals_the_seed_and_the_race_then_starts() {
    let mut race = race(3, json!({}));
    let (commitment, member) = (race.view()["fair"]["commitment"].take(), race.join(1));
    assert_eq!(race.game.deadlines(), [("closes_at", Timestamp(CLOSE)), ("starts_at", Timestamp(START))]);
    race.wait_until(Timestamp(CLOSE - 1));
    race.act(&member, json!({"type": "spin"})).unwrap();
    race.wait_until(Timestamp(CLOSE));
    assert_eq!(race.refusal(&member, json!({"type": "stop"})), "closed");
    assert_eq!(
        (&race.view()["phase"], &race.view()["fair"]["revealed"][0]["commitment"]),
        (&json!("closed"), &commitment)
    );
    race.wait_until(Timestamp(START));
    assert_eq!((&race.view()["phase"], race.game.due()), (&json!("running"), None));
}

#[test]
fn a_room_that_sleeps_through_both_deadlines_closes_as_of_the_first() {
    let mut race = race(3, json!({}));
    race.now = Timestamp(START + 1);
    race.wait_until(race.now);
    assert_eq!((&race.view()["phase"], &race.view()["closes_at"]), (&json!("running"), &json!(CLOSE)));
}
