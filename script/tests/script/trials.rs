//! What `parlour game test` finds.

use parlour_script::{Folder, SHIPPED, try_rounds};

use super::*;

#[test]
fn the_shipped_games_play_to_their_ends() {
    let games = Vec::from_iter(Folder::each_in(SHIPPED).into_iter().map(|(_, folder)| Script::load(folder).unwrap()));
    assert_eq!(
        Vec::from_iter(games.iter().map(|game| &game.about().listed.kind)),
        ["four_in_a_row", "liars_dice", "quiz"]
    );
    for game in &games {
        assert!(try_rounds(game, 1..3).unwrap().calls > 20);
    }
}

#[test]
fn a_throw_is_found_again_from_its_seed() {
    let script = script("if (cx.random.int(8) === 0) throw new Error('rare'); cx.finish({ winners: [] })", "");
    let fault = try_rounds(&script, 1..1_000).unwrap_err();
    assert_eq!(fault.what, "rules.js:3: Error: rare");
    assert_eq!(try_rounds(&script, fault.seed..fault.seed + 1).unwrap_err().what, fault.what);
    assert!(try_rounds(&script, 1..fault.seed).is_ok());
}

#[test]
fn an_endless_round_state_kept_outside_and_a_bot_that_is_refused_are_found() {
    for (body, more, found) in [
        ("state.n++", "", "still going after"),
        ("state.n++", "bot: () => null", "no bot has an action"),
        (
            "state.n = ++outside; if (outside > 3) cx.finish({ winners: [] })",
            "",
            "`go` plays differently in a fresh context",
        ),
        ("state.n++", "timeout() { missing(); }", "If `timeout` were called: rules.js:4"),
        ("cx.refuse('no', 'No.')", "", "refused with `no`"),
        ("cx.finish({ winners: [2] })", "", "must be seats from 0 to 1"),
    ] {
        let fault = try_rounds(&script(body, more), 1..2).unwrap_err();
        assert!(fault.what.contains(found), "{body} gave {fault}");
    }
}
