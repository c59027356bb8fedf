//! What must hold after any sequence of actions.

use std::collections::BTreeMap;

use parlour_games::Game;
use proptest::{
    collection::vec,
    option,
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde_json::{Value, json};

use crate::pool::*;

const MEMBERS: u32 = 3;
const IDS: [&str; 6] = ["1", "2", "3", "replay", "third", "spare"];

#[derive(Clone, Debug)]
enum Step {
    Act(u32, Value),
    Wait(i64),
    Reload,
}

fn pool() -> Pool {
    let scoring = json!({"weights": {"Final": 3}});
    let mut pool = Pool::open(json!({"sport": "football", "scoring": scoring, "matches": []}), MEMBERS);
    pool.set_matches(json!([game("spare", "Fir", "Box")]));
    pool.set_matches(knock_out());
    pool.set_matches(json!([
        {"id": "replay", "round": "Semi-finals", "home": "Ash", "away": "Oak", "replay_of": "1"},
        {"id": "third", "round": "Final", "home": {"loser_of": "1"}, "away": {"loser_of": "2"}},
    ]));
    pool
}

fn play(pool: &mut Pool, steps: &[Step]) {
    for step in steps {
        match step {
            Step::Act(by, action) => drop(pool.act(*by, action.clone())),
            Step::Wait(time) => pool.wait_until(pool.0.now.0 + time),
            Step::Reload => pool.0.reload(),
        }
    }
}

fn id() -> impl Strategy<Value = &'static str> {
    proptest::sample::select(&IDS[..])
}

fn score() -> impl Strategy<Value = [u32; 2]> {
    [0..3_u32, 0..3_u32]
}

fn result() -> impl Strategy<Value = Value> {
    prop_oneof![
        6 => score().prop_map(|score| json!({"score": score})),
        1 => Just(json!({"score": [1, 1], "shootout": [3, 4]})),
        1 => Just(json!({"status": "retired", "winner": "away"})),
        1 => Just(json!({"status": "walkover", "winner": "home"})),
        1 => Just(json!({"status": "void"})),
        1 => Just(Value::Null),
    ]
}

fn picking() -> impl Strategy<Value = Value> {
    let favour = proptest::sample::select(&["home", "a_z", "z_a"][..]);
    let pick = || option::weighted(0.85, score());
    prop_oneof![
        2 => vec((id(), pick()), 1..3).prop_map(|picks| json!({"type": "predict", "picks": BTreeMap::from_iter(picks)})),
        1 => (pick(), favour).prop_map(|(score, winner)| json!({"type": "set_default", "score": score, "winner": winner})),
    ]
}

fn picks_by_anyone() -> impl Strategy<Value = Step> {
    (1..=MEMBERS, picking()).prop_map(|(member, action)| Step::Act(member, action))
}

fn steps(most: usize) -> impl Strategy<Value = Vec<Step>> {
    let organising = prop_oneof![
        3 => (id(), result()).prop_map(|(id, result)| json!({"type": "set_results", "results": {id: result}})),
        1 => id().prop_map(|id| json!({"type": "lock", "matches": [id]})),
        1 => (id(), option::of(0..9_000)).prop_map(|(id, time)| json!({"type": "set_matches", "matches": [{"id": id, "starts_at": time}]})),
        1 => Just(json!({"type": "remove_matches", "matches": ["spare"]})),
    ];
    let step = prop_oneof![
        8 => picks_by_anyone(),
        3 => organising.prop_map(|action| Step::Act(ORGANISER, action)),
        1 => (0..900_i64).prop_map(Step::Wait),
        1 => Just(Step::Reload),
    ];
    vec(step, 0..most)
}

/// Everything that `reader` can learn, by any route.
fn readable(pool: &mut Pool, reader: u32) -> Value {
    let members = (1..=MEMBERS).map(|member| json!({"type": "member_picks", "member": member}));
    let matches = IDS.iter().map(|id| json!({"type": "match_picks", "match": id}));
    let others = [json!({"type": "standings", "members": [1, 2, 3]}), json!({"type": "list_members"})];
    let answers: Vec<_> = members.chain(matches).chain(others).map(|ask| pool.act(reader, ask)).collect();
    json!([pool.0.view(), pool.you(reader), pool.0.history, pool.0.game.export(), pool.board(), answers])
}

fn open_ids(pool: &Pool) -> Vec<String> {
    let view = pool.0.view();
    let open = view["matches"].as_array().unwrap().iter().filter(|game| game["locked"] == false);
    open.map(|game| game["id"].as_str().unwrap().to_owned()).collect()
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn standings_that_are_kept_from_result_to_result_are_those_worked_out_afresh(steps in steps(40)) {
        let (mut pool, asks) = (pool(), [json!({"type": "standings", "members": [1, 2, 3]}), json!({"type": "table"})]);
        let read = |pool: &mut Pool| json!([asks.clone().map(|ask| pool.act(1, ask).unwrap()), pool.0.game.export()]);
        for step in steps.chunks(1).filter(|step| !matches!(step, [Step::Reload])) {
            play(&mut pool, step);
            read(&mut pool);
        }
        let kept = read(&mut pool);
        pool.0.reload();
        prop_assert_eq!(kept, read(&mut pool));
    }

    #[test]
    fn changing_a_rivals_open_picks_changes_nothing_that_others_can_read(steps in steps(25), changes in vec(picking(), 1..4), score in score()) {
        let mut pool = pool();
        play(&mut pool, &steps);
        let read = |pool: &mut Pool| [ORGANISER, 1, 3, 99].map(|reader| readable(pool, reader));
        let before = read(&mut pool);
        pool.predict(2, open_ids(&pool).into_iter().map(|id| (id, json!(score))).collect());
        prop_assert_eq!(&read(&mut pool), &before);
        play(&mut pool, &changes.into_iter().map(|action| Step::Act(2, action)).collect::<Vec<_>>());
        prop_assert_eq!(&read(&mut pool), &before);
    }

    #[test]
    fn the_order_of_results_and_corrections_never_changes_the_final_table(
        picks in vec(picks_by_anyone(), 0..15),
        mistakes in vec((id(), result()), 0..8),
        (truth, order) in (vec(result(), IDS.len()), Just(Vec::from_iter(0..IDS.len())).prop_shuffle()),
    ) {
        let [mut at_once, mut piecemeal] = [pool(), pool()];
        for pool in [&mut at_once, &mut piecemeal] {
            play(pool, &picks);
            pool.ok(ORGANISER, json!({"type": "lock", "matches": IDS}));
        }
        at_once.results(IDS.into_iter().zip(truth.clone()).collect());
        for (id, result) in mistakes.into_iter().chain(order.into_iter().map(|place| (IDS[place], truth[place].clone()))) {
            piecemeal.results(json!({id: result}));
        }
        prop_assert_eq!(at_once.points(), piecemeal.points());
        prop_assert_eq!(at_once.0.game.export(), piecemeal.0.game.export());
        // The revision counts the organiser's acts.
        let [mut direct, roundabout] = [at_once.0.view(), piecemeal.0.view()];
        direct["revision"] = roundabout["revision"].clone();
        prop_assert_eq!(direct, roundabout);
    }

    #[test]
    fn nothing_alters_a_locked_pick(steps in steps(40)) {
        let mut pool = pool();
        let mut fixed = BTreeMap::new();
        for step in steps {
            play(&mut pool, &[step]);
            let open = open_ids(&pool);
            for id in IDS.into_iter().filter(|id| *id != "spare") {
                if open.iter().any(|open| open == id) {
                    prop_assert!(!fixed.contains_key(id), "match {} unlocked", id);
                    continue;
                }
                // A default by name follows the sides, so a pick is compared while they sort the same way.
                let picks = [1, 2, 3].map(|member| pool.you(member)["picks"][id].clone());
                let by_order: &mut BTreeMap<_, _> = fixed.entry(id).or_default();
                prop_assert_eq!(&*by_order.entry(pool.fixture(id)["first"].to_string()).or_insert(picks.clone()), &picks);
            }
        }
    }

    #[test]
    fn running_totals_equal_those_recounted_from_a_snapshot(steps in steps(40)) {
        let mut pool = pool();
        play(&mut pool, &steps);
        let before = (pool.points(), readable(&mut pool, 1));
        pool.0.reload();
        prop_assert_eq!((pool.points(), readable(&mut pool, 1)), before);
    }
}
