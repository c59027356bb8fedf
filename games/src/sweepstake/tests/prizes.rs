//! Sharing the pot.

use super::*;

/// The view once `held` members have a runner each and the race has ended with `places`. In those, and in
/// [`amounts`], members 1 to `held` stand for their runners, and higher numbers for unheld ones.
fn run(held: u32, terms: Value, places: &[&[usize]]) -> Value {
    let mut race = race(8, terms);
    let mut runners = race.fill(held);
    runners.extend((0..8).filter(|runner| !runners.contains(runner)).collect::<Vec<_>>());
    let places: Vec<Vec<_>> = places.iter().map(|place| place.iter().map(|n| runners[n - 1]).collect()).collect();
    race.organise(json!({"type": "close"}));
    race.organise(json!({"type": "result", "places": places, "final": true}));
    race.view()
}

fn amounts(shares: &Value) -> Vec<(u64, u64)> {
    let mut amounts: Vec<_> = list(shares)
        .iter()
        .map(|share| (share["member"].as_u64().unwrap(), share["amount"].as_u64().unwrap()))
        .collect();
    amounts.sort_unstable();
    amounts
}

fn three_prizes() -> Value {
    json!({"stake": 200, "prizes": [50, 30, 20]})
}

#[test]
fn prizes_go_by_place() {
    let view = run(5, three_prizes(), &[&[3], &[1], &[5], &[2]]);
    assert_eq!((amounts(&view["payouts"]), &view["pot"]), (vec![(1, 300), (3, 500), (5, 200)], &json!(1000)));
}

#[test]
fn a_dead_heat_pools_its_places() {
    assert_eq!(amounts(&run(5, three_prizes(), &[&[1, 2], &[3]])["payouts"]), [(1, 400), (2, 400), (3, 200)]);
    assert_eq!(
        amounts(&run(5, three_prizes(), &[&[1], &[2], &[3, 4]])["payouts"]),
        [(1, 500), (2, 300), (3, 100), (4, 100)]
    );
}

#[test]
fn the_next_held_finisher_moves_up_past_an_unheld_one() {
    let view = run(5, three_prizes(), &[&[6], &[1, 7], &[2], &[8], &[3]]);
    assert_eq!((amounts(&view["payouts"]), &view["unheld_prizes"]), (vec![(1, 500), (2, 300), (3, 200)], &json!(0)));
}

#[test]
fn a_prize_with_no_held_finisher_is_shared_pro_rata() {
    let view = run(5, three_prizes(), &[&[1], &[6], &[2]]);
    assert_eq!((amounts(&view["payouts"]), &view["unheld_prizes"]), (vec![(1, 625), (2, 375)], &json!(1)));
}

#[test]
fn with_no_held_finisher_all_stakes_are_refunded() {
    let view = run(2, three_prizes(), &[&[6], &[7]]);
    assert_eq!(
        (amounts(&view["refunds"]), &view["pot"], &view["payouts"]),
        (vec![(1, 200), (2, 200)], &json!(0), &json!([]))
    );
}

#[test]
fn the_last_held_finisher_gets_the_last_places_share() {
    let view = run(5, json!({"stake": 200, "prizes": [90], "last_place": 10}), &[&[1], &[2], &[3], &[6]]);
    assert_eq!(amounts(&view["payouts"]), [(1, 900), (3, 100)]);
    assert_eq!((&view["payouts"][0]["prize"], &view["payouts"][1]["prize"]), (&json!(1), &Value::Null));
}

#[test]
fn odd_pence_go_by_place_then_runner_then_pick() {
    let mut race = race(3, json!({"stake": 1, "copies": 5, "prizes": [50, 30, 20]}));
    race.fill(15);
    race.organise(json!({"type": "close"}));
    race.organise(json!({"type": "result", "places": [[0], [2, 1]]}));
    let view = race.view();
    let paid: Vec<_> =
        list(&view["payouts"]).iter().map(|it| [&it["runner"], &it["amount"]].map(|n| n.as_u64().unwrap())).collect();
    let of = |runner| paid.iter().filter(|paid| paid[0] == runner).map(|paid| paid[1]).collect::<Vec<_>>();
    assert_eq!([of(0), of(1), of(2)], [[2, 2, 2, 1, 1], [1, 1, 1, 1, 0], [1, 1, 1, 0, 0]]);
}

#[test]
fn calling_the_race_off_refunds_everyone_reveals_the_seed_and_is_final() {
    let mut race = race(3, three_prizes());
    race.fill(2);
    race.organise(json!({"type": "void"}));
    let view = race.view();
    assert_eq!(
        (&view["phase"], &view["pot"], amounts(&view["refunds"])),
        (&json!("void"), &json!(0), vec![(1, 200), (2, 200)])
    );
    assert_eq!(list(&view["fair"]["revealed"]).len(), 1);
    assert_eq!(race.refusal(&organiser(), json!({"type": "result", "places": [[0]]})), "closed");
}
