//! Honest histories pass, and each way of doctoring one is caught.

use parlour_protocol::{Seq, Timestamp};
use serde_json::value::to_raw_value;

use super::{End, Entry, Mismatch, Report};
use crate::{flipbet::FlipBet, rehearsal::Rehearsal, sweepstake::tests::*};

fn entries(history: &[Value]) -> Vec<Entry> {
    let first = u64::from(history[0]["type"] != "opened");
    let entry = |(seq, event)| Entry { seq: Seq(seq), at: Timestamp(NOW), event: to_raw_value(event).unwrap() };
    (first..).zip(history).map(entry).collect()
}

pub fn check(history: &[Value], view: Option<Value>) -> Result<Report, Mismatch> {
    let view = view.map(|view| to_raw_value(&view).unwrap());
    super::check(&entries(history), view.as_deref().map_or(End::Last, End::View))
}

/// Entries: 0 opened, 1 to 3 joins, 4 to 6 picks, 7 closed, 8 revealed, 9 withdrawn, 10 redrawn, 11 revealed.
fn sweepstake() -> Race {
    let mut race = race(9, json!({}));
    let runners = race.fill(3);
    race.organise(json!({"type": "close"}));
    race.organise(json!({"type": "withdraw", "runner": runners[0]}));
    race
}

/// Entries: 0 opened, 1 to 3 flips, 4 revealed, 5 and 6 flips.
fn flipbet() -> Rehearsal<FlipBet> {
    let ada = account(1, "ada");
    let mut game = Rehearsal::open(json!({}), &ada, Timestamp(NOW), 1).unwrap();
    let bet = json!({"type": "bet", "side": "heads", "amount": 10});
    for action in [&bet, &bet, &bet, &json!({"type": "reveal"}), &bet, &bet] {
        game.act(&ada, action.clone()).unwrap();
    }
    game
}

fn caught(history: &[Value], phrase: &str, doctor: impl FnOnce(&mut Vec<Value>)) {
    let mut history = history.to_vec();
    doctor(&mut history);
    let mismatch = check(&history, None).unwrap_err().to_string();
    assert!(mismatch.contains(phrase), "expected “{phrase}” in: {mismatch}");
}

#[test]
fn an_honest_history_reports_the_draws_of_each_seed() {
    let race = sweepstake();
    let report = check(&race.history, Some(race.view())).unwrap();
    assert_eq!((report.checked.iter().map(|run| run.draws).collect(), report.unchecked), (vec![3, 1], None));
}

#[test]
fn draws_of_the_live_seed_are_reported_as_unchecked() {
    let game = flipbet();
    let report = check(&game.history, Some(game.view())).unwrap();
    assert_eq!((report.checked[0].draws, report.unchecked.unwrap().entries), (3, Some((Seq(5), Seq(6)))));
}

#[test]
fn a_history_without_its_opening_is_still_checked() {
    for history in [sweepstake().history, flipbet().history] {
        let report = check(&history[1..], None).unwrap();
        assert_eq!((report.checked[0].draws, report.inferred_opening), (3, true));
    }
}

#[test]
fn an_altered_pick_is_caught() {
    let history = sweepstake().history;
    let other = json!((history[4]["picks"][0]["runner"].as_u64().unwrap() + 1) % 9);
    caught(&history, "entry 4: the pick was altered", |history| history[4]["picks"][0]["runner"] = other.clone());
    caught(&history, "entry 4: the pick was altered", |history| history[4]["proofs"][0]["choice"] = other.clone());
    caught(&history, "entry 4: the pick was altered", |history| history[4]["picks"][0]["name"] = json!("Member 2"));
    caught(&history, "among 8", |history| history[4]["proofs"][0]["among"] = json!(8));
    caught(&history, "more than the 1 allowed", |history| {
        (history[5]["picks"][0]["member"], history[5]["picks"][0]["name"]) = (json!(1), json!("Member 1"));
    });
}

#[test]
fn a_pick_altered_together_with_its_proof_is_caught_by_the_seed() {
    let mut race = race(9, json!({}));
    let other = json!((race.fill(1)[0] + 1) % 9);
    race.organise(json!({"type": "close"}));
    caught(&race.history, "the draw in entry 2 was altered", |history| {
        (history[2]["picks"][0]["runner"], history[2]["proofs"][0]["choice"]) = (other.clone(), other);
    });
}

#[test]
fn a_skipped_draw_is_caught_wherever_it_was() {
    for (history, draws) in [(sweepstake().history, vec![4, 5, 6, 10]), (flipbet().history, vec![1, 2, 3, 5])] {
        for entry in draws {
            caught(&history, "a draw was skipped", |history| _ = history.remove(entry));
        }
    }
    caught(&sweepstake().history, "a draw was skipped", |history| history.truncate(10));
    caught(&flipbet().history, "a second time", |history| history.insert(2, history[1].clone()));
}

#[test]
fn a_wrong_or_withheld_seed_is_caught() {
    let seed = crate::fair::commitment(&parlour_protocol::fair::Hex32([1; 32]));
    let forged = json!({"seed": seed, "commitment": crate::fair::commitment(&seed)});
    for (history, reveal) in [(sweepstake().history, 8), (flipbet().history, 4)] {
        caught(&history, "wrong seed", |history| history[reveal]["revealed"]["seed"] = json!(seed));
        caught(&history, "wrong seed", |history| history[reveal]["revealed"] = forged.clone());
    }
    caught(&sweepstake().history, "not revealed", |history| history.truncate(8));
    assert!(super::check(&entries(&sweepstake().history[..8]), End::Cut).unwrap().unchecked.is_some());
}

#[test]
fn an_altered_flip_is_caught() {
    let history = flipbet().history;
    let other_side = json!(if history[2]["coin"] == "heads" { "tails" } else { "heads" });
    caught(&history, "entry 2: the flip was altered", |history| history[2]["coin"] = other_side.clone());
    caught(&history, "entry 2: the flip was altered", |history| history[2]["side"] = json!("tails"));
    caught(&history, "entry 2: the balance", |history| history[2]["balance"] = json!(1_000));
    caught(&history, "entry 2: the balance", |history| history[2]["amount"] = json!(u64::MAX));
}

#[test]
fn a_view_that_differs_from_the_history_is_caught() {
    let (mut race, game) = (race(9, json!({})), flipbet());
    race.fill(2);
    assert!(check(&race.history[..4], Some(race.view())).unwrap_err().what.contains("other holders"));
    assert!(check(&game.history[..6], Some(game.view())).unwrap_err().what.contains("last bet"));
}
