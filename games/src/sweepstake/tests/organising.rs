//! Drawing for everyone, non-runners, corrections and the export.

use parlour_protocol::Timestamp;

use super::*;
use crate::{Game, Notice};

fn drawn_for(result: &Value) -> Vec<&str> {
    list(&result["picks"]).iter().map(|pick| pick["name"].as_str().unwrap()).collect()
}

#[test]
fn drawing_for_everyone_goes_fewest_picks_first_then_in_the_order_added() {
    let mut race = race(9, json!({"picks_per_member": 3}));
    race.fill(1);
    race.organise(json!({"type": "add_members", "names": ["Z", "A"]}));
    race.act(&guest(4), json!({"type": "join", "invite": race.you(&organiser())["invite"]})).unwrap();

    assert_eq!(drawn_for(&race.organise(json!({"type": "draw_all", "count": 1}))), ["Z"]);
    assert_eq!(drawn_for(&race.organise(json!({"type": "draw_all", "count": 2}))), ["A", "Member 1"]);
    // The last runner is kept for the member who has yet to give a name.
    assert_eq!(drawn_for(&race.organise(json!({"type": "draw_all", "entropy": "x"}))), ["Z", "A", "Member 1", "Z"]);
    assert_eq!(race.refusal(&organiser(), json!({"type": "draw_all"})), "none_left");
    race.organise(json!({"type": "remove_member", "member": 4}));
    assert_eq!(drawn_for(&race.organise(json!({"type": "draw_all"}))), ["A"]);
    assert_eq!(race.organise(json!({"type": "draw_all"}))["drawn"], 0);
    race.wait_until(Timestamp(CLOSE));
    assert_eq!(race.refusal(&organiser(), json!({"type": "draw_all"})), "closed");
}

#[test]
fn a_spin_cannot_add_to_a_quota_that_the_organiser_has_filled() {
    let mut race = race(3, json!({}));
    let member = race.join(1);
    race.act(&member, json!({"type": "spin"})).unwrap();
    race.organise(json!({"type": "draw_all"}));
    assert_eq!(race.refusal(&member, json!({"type": "stop"})), "not_spinning");
}

#[test]
fn the_close_draws_one_runner_for_each_named_member_who_forgot() {
    let mut race = race(9, json!({"at_close": "draw", "picks_per_member": 2}));
    race.fill(1);
    let forgetful = race.join(2);
    race.act(&guest(3), json!({"type": "join", "invite": race.you(&organiser())["invite"]})).unwrap();
    race.wait_until(Timestamp(CLOSE));
    assert_eq!((&race.view()["chosen"], list(&race.you(&forgetful)["runners"]).len()), (&json!(2), 1));
    assert_eq!(race.history.last().unwrap()["draws"], 2);
}

#[test]
fn a_reserve_takes_the_next_id_and_the_holder() {
    let mut race = race(3, json!({"stake": 200}));
    let runner = race.fill(1)[0];
    race.organise(json!({"type": "withdraw", "runner": runner, "replacement": {"name": "Reserve", "odds": "66/1"}}));
    let view = race.view();
    assert_eq!(
        (&view["runners"][runner]["withdrawn"], &view["runners"][runner]["replaced_by"]),
        (&json!(true), &json!(3))
    );
    assert_eq!(
        (&race.you(&guest(1))["runners"], &view["remaining"], &view["pot"]),
        (&json!([3]), &json!(2), &json!(200))
    );
    assert_eq!(race.refusal(&organiser(), json!({"type": "withdraw", "runner": runner})), "no_such_runner");
}

#[test]
fn a_non_runner_is_redrawn_with_the_seed_revealed_at_once_or_refunded_when_none_is_free() {
    let mut race = race(3, json!({"stake": 200}));
    let runners = race.fill(2);
    race.organise(json!({"type": "close"}));
    race.organise(json!({"type": "withdraw", "runner": runners[0]}));
    let (view, spare) = (race.view(), 3 - runners[0] - runners[1]);
    assert_eq!(view["runners"][spare]["picks"][0]["proof"]["commitment"], view["fair"]["revealed"][1]["commitment"]);
    assert_eq!(
        (&view["struck"][0]["why"], &view["pot"], &view["refunds"]),
        (&json!("redrawn"), &json!(400), &json!([]))
    );

    race.organise(json!({"type": "withdraw", "runner": spare}));
    assert_eq!(race.view()["refunds"], json!([{"member": 1, "name": "Member 1", "runner": spare, "amount": 200}]));
    assert_eq!(race.view()["pot"], 200);
}

#[test]
fn under_the_refund_policy_a_non_runner_is_refunded_though_others_are_free() {
    let mut race = race(5, json!({"stake": 200, "non_runner": "refund"}));
    let runner = race.fill(1)[0];
    race.organise(json!({"type": "withdraw", "runner": runner}));
    assert_eq!((&race.view()["chosen"], &race.view()["refunds"][0]["amount"]), (&json!(0), &json!(200)));
}

#[test]
fn a_removed_members_runner_is_free_again_and_the_pick_stays_struck_out() {
    let mut race = race(1, json!({}));
    race.fill(1);
    race.organise(json!({"type": "remove_member", "member": 1}));
    let struck = race.view()["struck"][0].take();
    assert_eq!(
        (&struck["name"], &struck["runner"], &struck["why"]),
        (&json!("Member 1"), &json!(0), &json!("removed"))
    );
    let removal = json!({"type": "member_removed", "member": 1, "name": "Member 1", "by": "The organiser"});
    assert_eq!(race.history.last(), Some(&removal));
    let next = race.join(2);
    assert_eq!(race.pick(&next), 0);
}

#[test]
fn a_result_needs_closed_picks_and_real_runners_and_can_be_corrected() {
    let mut race = race(4, json!({}));
    let result = |places: Value, is_final: bool| json!({"type": "result", "places": places, "final": is_final});
    assert_eq!(race.refusal(&organiser(), result(json!([[0]]), true)), "still_open");
    race.organise(json!({"type": "withdraw", "runner": 3}));
    race.organise(json!({"type": "close"}));
    for (places, code) in [
        (json!([[4]]), "no_such_runner"),
        (json!([[3]]), "no_such_runner"),
        (json!([[0], [0]]), "bad_request"),
        (json!([[]]), "bad_request"),
    ] {
        assert_eq!(race.refusal(&organiser(), result(places, true)), code);
    }
    race.organise(result(json!([[0], [1]]), false));
    assert_eq!(race.view()["phase"], "closed");
    assert_eq!(race.refusal(&organiser(), json!({"type": "withdraw", "runner": 1})), "bad_request");
    race.organise(result(json!([[1, 2]]), true));
    assert_eq!(
        (&race.view()["phase"], &race.view()["result"]),
        (&json!("finished"), &json!({"places": [[1, 2]], "final": true}))
    );
    race.organise(result(json!([]), false));
    assert_eq!(race.view()["result"], Value::Null);
}

#[test]
fn an_edit_changes_only_what_it_names() {
    let mut race =
        race(0, json!({"runners": [{"name": "a", "odds": "2/1", "info": {"Age": "8"}}, {"name": "b", "odds": "3/1"}]}));
    let runners = json!([{"id": 0, "odds": "5/2"}, {"id": 1, "odds": null, "info": {"Age": "9"}}]);
    race.organise(
        json!({"type": "edit", "intro": "Good luck", "stake": 100, "closes_at": CLOSE + 5, "runners": runners}),
    );
    let view = race.view();
    assert_eq!(
        (&view["title"], &view["intro"], &view["stake"]),
        (&json!("The National"), &json!("Good luck"), &json!(100))
    );
    assert_eq!((&view["runners"][0]["odds"], &view["runners"][0]["info"]), (&json!("5/2"), &json!({"Age": "8"})));
    assert_eq!((&view["runners"][1]["odds"], race.game.due()), (&Value::Null, Some(Timestamp(CLOSE + 5))));
    assert_eq!(race.history.last().unwrap()["changed"], json!(["intro", "closes_at", "stake", "runners"]));
}

#[test]
fn an_edit_cannot_lower_the_quota_change_frozen_terms_or_reopen_picks() {
    let mut race = race(3, json!({"picks_per_member": 2}));
    race.fill(2);
    let refuse = |race: &mut Race, field: &str, value: Value| {
        let refusal = race.refused(&organiser(), json!({"type": "edit", field: value}));
        assert!(refusal.code == "bad_config" && refusal.message.contains(field), "{refusal:?}");
    };
    refuse(&mut race, "picks_per_member", json!(1));
    refuse(&mut race, "prizes", json!([60, 40]));
    refuse(&mut race, "non_runner", json!("refund"));
    refuse(&mut race, "closes_at", json!(NOW));
    refuse(&mut race, "starts_at", json!(CLOSE - 1));
    refuse(&mut race, "max_members", json!(1));
    refuse(&mut race, "runners", json!([{"id": 3, "odds": "2/1"}]));
    race.wait_until(Timestamp(START));
    refuse(&mut race, "closes_at", json!(START + 1));
    race.organise(json!({"type": "edit", "starts_at": START + 60_000}));
    assert_eq!((&race.view()["phase"], race.game.due()), (&json!("closed"), Some(Timestamp(START + 60_000))));
}

#[test]
fn only_organisers_see_who_has_paid() {
    let mut race = race(3, json!({}));
    let runner = race.fill(2)[1];
    let public = |race: &Race| (race.view(), race.history.clone(), race.game.export(), race.you(&guest(2)));
    let before = public(&race);
    race.organise(json!({"type": "set_paid", "member": 2, "paid": true}));
    assert_eq!(public(&race), before);
    let members = race.organise(json!({"type": "list_members"}))["members"].take();
    assert_eq!(
        (&members[0]["paid"], &members[1]["paid"], &members[1]["runners"]),
        (&json!(false), &json!(true), &json!([runner]))
    );
    assert_eq!(race.you(&organiser())["paid"], 1);
}

#[test]
fn the_export_has_a_row_for_each_pick_with_its_money() {
    let mut race = race(0, json!({"runners": [{"name": "a", "odds": "5/1"}], "stake": 205, "currency": "gbp"}));
    race.fill(1);
    race.organise(json!({"type": "remove_member", "member": 1}));
    let second = race.join(2);
    race.pick(&second);
    race.organise(json!({"type": "close"}));
    race.organise(json!({"type": "result", "places": [[0]]}));
    assert_eq!(
        race.game.export().unwrap().iter().map(|row| row.join("|")).collect::<Vec<_>>(),
        [
            "Runner|Decimal odds|Member|Picked at|Status|Finished|Payout|Refund|Currency",
            "a|6.00|Member 2|2015-04-11T11:00:00Z|held|1|2.05||GBP",
            "a|6.00|Member 1|2015-04-11T11:00:00Z|member removed|1||2.05|GBP",
        ]
    );
}

#[test]
fn a_restored_room_gives_up_its_live_seed() {
    let mut race = race(3, json!({}));
    let commitment = race.view()["fair"]["commitment"].take();
    race.notice(&Notice::Restored);
    assert_eq!(race.view()["fair"]["revealed"][0]["commitment"], commitment);
    assert_ne!(race.view()["fair"]["commitment"], commitment);
}

#[test]
fn the_view_keeps_the_last_ten_seeds_and_the_history_all_of_them() {
    let mut race = race(3, json!({}));
    (0..11).for_each(|_| race.notice(&Notice::Restored));
    let revealed = Vec::from_iter(race.history[1..].iter().map(|entry| entry["revealed"].clone()));
    assert_eq!((revealed.len(), list(&race.view()["fair"]["revealed"])), (11, &revealed[1..]));
}

#[test]
fn a_sweepstake_stops_taking_picks_before_its_view_outgrows_a_message() {
    let mut race = race(2, json!({"copies": 5_000, "picks_per_member": 3_000, "stake": 100}));
    race.organise(json!({"type": "add_members", "names": ["Member 1", "Member 2"]}));
    assert_eq!(race.organise(json!({"type": "draw_all", "entropy": "0123456789abcdef"}))["drawn"], 3_000);
    assert_eq!(race.refusal(&organiser(), json!({"type": "draw_all"})), "too_large");
    race.organise(json!({"type": "void"}));
    assert!(race.view().to_string().len() < parlour_protocol::limits::MESSAGE_BYTES);
}
