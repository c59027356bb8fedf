//! The simulation's runs: the one that `tests/run simulate` asks for, and those of every test run.

use super::{Plan, Summary, faults::Fault};

#[track_caller]
fn survive(plan: &Plan, seed: u64) -> Summary {
    plan.run(seed).unwrap_or_else(|failure| panic!("\n{failure}"))
}

/// Writes its report to a file, since the test runner has the last word on standard output.
#[test]
#[ignore = "as long as you like: tests/run simulate COUNT [SEED]"]
fn any_number_of_faults() {
    let variable = |name| std::env::var(name).expect(name);
    let (faults, seed) = (variable("PARLOUR_FAULTS").parse().unwrap(), variable("PARLOUR_FAULT_SEED").parse().unwrap());
    let result = Plan::mixed(faults).run(seed);
    let report = result.as_ref().map_or_else(String::clone, |summary| format!("seed {seed}: {summary}"));
    std::fs::write(variable("PARLOUR_REPORT"), report + "\n").unwrap();
    assert!(result.is_ok(), "the simulation failed");
}

#[test]
fn the_promises_hold_through_every_kind_of_fault() {
    // With more long freezes than the mix has, so that any seed draws some.
    let mut plan = Plan::mixed(1_000);
    plan.pack.extend([Fault::LongFreeze; 4]);
    let summary = survive(&plan, 1);
    assert_eq!(summary.faults.len(), Fault::MIX.len(), "{summary}");
    assert!(summary.moves > 1_000, "{summary}");
}

#[test]
fn one_seed_gives_one_run() {
    let [first, again, other] = [7, 7, 8].map(|seed| survive(&Plan::mixed(40), seed));
    assert_eq!(first, again);
    assert_ne!(first.digest, other.digest);
}

#[test]
fn after_freezes_of_a_minute_or_two_every_node_runs_and_no_watcher_is_left_behind() {
    survive(&Plan::only(&[Fault::LongFreeze], 20), 1);
}

#[test]
fn a_request_that_the_network_delays_until_its_key_is_forgotten_is_not_applied_again() {
    survive(&Plan::only(&[Fault::RequestsLate], 200), 1);
}
