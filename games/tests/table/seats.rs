//! Who sits where, and who is host.

use parlour_games::rehearsal::account;

use super::*;

#[test]
fn a_bad_config_is_refused_by_name() {
    for (config, named) in [
        (json!({"seats": 1}), "`seats` must be from 2 to 4"),
        (json!({"seats": 5}), "`seats` must be from 2 to 4"),
        (json!({"move_seconds": 2_592_001}), "`move_seconds`"),
        (json!({"options": {"secret": 7}}), "A secret is text."),
        (json!({"options": {"secret": "s".repeat(300_000)}}), "`options`"),
    ] {
        let refusal = Rehearsal::<Table<Count<false>>>::open(config, &guest(HOST), START, 1).err().unwrap();
        assert!(refusal.code == "bad_config" && refusal.message.contains(named), "{refusal:?}");
    }
}

#[test]
fn seats_are_numbered_in_the_order_taken_and_names_are_distinct() {
    let mut table: At = At::lobby(json!({"seats": 3}), 1);
    table.ok(1, json!({"type": "sit", "name": " Ada "}));
    table.ok(1, only("sit"));
    assert_eq!(table.refused(2, json!({"type": "sit", "name": "ADA"})), "name_taken");
    table.ok(HOST, only("add_bot"));
    assert_eq!(table.names(), json!(["Guest 1", "Ada", "Bot 1"]));
    assert_eq!([table.refused(2, only("sit")), table.refused(HOST, only("add_bot"))], ["full"; 2]);
    table.ok(0, only("stand"));
    table.ok(HOST, json!({"type": "kick", "seat": 1}));
    assert_eq!((table.names(), table.you(1)["seat"].take()), (json!(["Ada"]), json!(0)));
    assert_eq!(table.refused(HOST, json!({"type": "kick", "seat": 1})), "bad_request");
    assert_eq!(table.refused(HOST, only("start")), "too_few");
    assert_eq!(At::<true>::lobby(json!({}), 0).refused(HOST, only("add_bot")), "no_bot");
}

#[test]
fn only_the_host_hosts_until_they_stand_or_have_long_gone() {
    let kick = json!({"type": "kick", "seat": 1});
    let mut table: At = At::lobby(json!({}), 3);
    assert_eq!([only("start"), only("add_bot"), kick.clone()].map(|it| table.refused(0, it)), ["forbidden"; 3]);
    table.watched(&[0], &[HOST]);
    assert_eq!([0, 7].map(|who| table.you(who)["host"].take()), [true, false]);
    table.watched(&[HOST], &[]);
    assert_eq!(table.refused(0, only("start")), "forbidden");

    table.ok(HOST, only("stand"));
    table.ok(2, kick);
    assert_eq!([0, 2, HOST].map(|who| table.you(who)["host"].take()), [false, true, false]);
}

#[test]
fn a_round_is_joined_only_where_the_rules_allow_it_and_only_once() {
    let mut closed: At = At::playing(json!({}), 2);
    assert_eq!([closed.refused(2, only("sit")), closed.refused(0, only("stand"))], ["in_play"; 2]);

    let mut open = At::<true>::playing(json!({}), 2);
    open.ok(2, only("sit"));
    open.ok(0, only("stand"));
    assert_eq!((open.you(2)["game"].take(), open.shows(&["phase", "turn"])), (json!("2"), json!(["playing", [1]])));
    assert_eq!(open.refused(0, only("sit")), "in_play");
}

#[test]
fn a_seat_follows_its_accounts_name_and_a_deleted_one_leaves_the_history() {
    let mut table: At = At::lobby(json!({}), 1);
    table.0.act(&account(1, "ada"), only("sit")).unwrap();
    table.ok(HOST, only("start"));
    table.0.notice(&Notice::Renamed(account(1, "countess")));
    assert_eq!(table.names(), json!(["Guest 1", "countess"]));
    table.0.notice(&Notice::Deleted { player: guest(1).id, name: "Someone".into() });
    let told = json!(table.0.whole_history()).to_string();
    assert!(!told.contains("\"ada\"") && !told.contains("countess") && table.names()[1] == "Someone", "{told}");
}

#[test]
fn whoever_is_kicked_cannot_sit_again_in_this_round_or_a_later_one() {
    let kick = |seat: u32| json!({"type": "kick", "seat": seat});
    let mut table = At::<true>::lobby(json!({}), 4);
    table.ok(HOST, kick(3));
    assert_eq!(table.refused(3, json!({"type": "sit", "name": "Someone else"})), "forbidden");
    table.ok(HOST, only("start"));
    table.ok(HOST, kick(2));
    assert_eq!([2, 3].map(|who| table.refused(who, only("sit"))), ["forbidden"; 2]);
    assert_eq!([3, HOST].map(|who| table.you(who).get("kicked").cloned()), [Some(json!(true)), None]);
    table.ok(0, add(10));
    table.0.reload();
    let refusal = table.0.act(&account(2, "ada"), only("sit")).unwrap_err();
    assert_eq!(refusal.message, "The host removed you from this table. You can still watch.");

    table.ok(HOST, only("sit"));
    table.ok(HOST, kick(2));
    table.ok(1, only("stand"));
    [HOST, 1].into_iter().for_each(|who| table.ok(who, only("sit")));
    assert_eq!([HOST, 1].map(|who| table.you(who)["seat"].take()), [1, 2]);
}

#[test]
fn a_table_remembers_its_latest_thousand_kicks() {
    let mut table: At = At::lobby(json!({}), 0);
    for who in 100..=1_100 {
        table.ok(who, only("sit"));
        table.ok(HOST, json!({"type": "kick", "seat": 0}));
    }
    assert_eq!(table.refused(101, only("sit")), "forbidden");
    table.ok(100, only("sit"));
}
