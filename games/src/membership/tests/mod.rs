//! Membership, as a sweepstake uses it.

mod identity;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use hmac::{Hmac, KeyInit, Mac};
use parlour_protocol::{Player, http::Setting};

use crate::{Game, Notice, rehearsal::ROOM, sweepstake::tests::*};

fn join(invite: &Value) -> Value {
    json!({"type": "join", "invite": invite})
}

fn standing(race: &Race, player: &Player) -> Value {
    let you = race.you(player);
    json!([you["member"], you["organiser"]])
}

#[test]
fn the_shared_code_makes_a_member_once_until_it_is_replaced() {
    let mut race = race(3, json!({"max_members": 2}));
    let old = race.you(&organiser())["invite"].take();
    assert_eq!(race.refusal(&guest(1), json!({"type": "join"})), "bad_invite");
    let member = race.join(1);
    race.act(&member, join(&old)).unwrap();
    assert_eq!((&race.view()["entrants"], race.you(&member).get("invite")), (&json!(1), None));

    let new = race.organise(json!({"type": "reissue"}))["invite"].take();
    assert_eq!(race.refusal(&guest(2), join(&old)), "bad_invite");
    race.act(&guest(2), join(&new)).unwrap();
    assert_eq!(race.refusal(&guest(3), join(&new)), "full");
    race.organise(json!({"type": "edit", "max_members": 3}));
    race.organise(json!({"type": "close"}));
    assert_eq!(race.refusal(&guest(3), join(&new)), "closed");
}

#[test]
fn a_personal_code_carries_the_picks_to_another_device_even_after_the_close() {
    let mut race = race(3, json!({"members": "listed"}));
    let invite = race.organise(json!({"type": "add_members", "names": ["Jo"]}))["members"][0]["invite"].take();
    race.act(&guest(1), join(&invite)).unwrap();
    let runner = race.pick(&guest(1));
    race.act(&guest(2), join(&invite)).unwrap();
    assert_eq!(race.refusal(&guest(2), json!({"type": "spin"})), "quota_reached");
    race.organise(json!({"type": "close"}));
    race.reload();
    race.act(&guest(3), join(&invite)).unwrap();
    assert_eq!((&race.you(&guest(3))["runners"], &race.you(&guest(3))["code"]), (&json!([runner]), &invite));
}

#[test]
fn a_reissued_code_signs_out_the_old_one_and_its_devices() {
    let mut race = race(3, json!({}));
    let runner = race.fill(1)[0];
    let old = race.you(&guest(1))["code"].take();
    let new = race.organise(json!({"type": "reissue", "member": 1}))["invite"].take();
    assert_eq!((standing(&race, &guest(1)), &race.you(&guest(1))["code"]), (json!([null, false]), &Value::Null));
    assert_eq!(race.refusal(&guest(1), join(&old)), "bad_invite");
    race.act(&guest(2), join(&new)).unwrap();
    assert_eq!(race.you(&guest(2))["runners"], json!([runner]));
    assert_eq!(race.refusal(&organiser(), json!({"type": "reissue", "member": 2})), "no_such_member");
}

#[test]
fn the_creators_code_gives_their_rights_and_their_member_once_they_have_joined() {
    let mut race = race(3, json!({"members": "listed"}));
    let code = race.you(&organiser())["code"].take();
    race.act(&guest(1), join(&code)).unwrap();
    race.act(&guest(1), join(&code)).unwrap();
    assert_eq!(standing(&race, &guest(1)), json!([null, true]));
    race.organise(json!({"type": "join", "name": "ada"}));
    assert_eq!((standing(&race, &guest(1)), &race.you(&organiser())["code"]), (json!([1, true]), &code));

    race.organise(json!({"type": "reissue", "member": 1}));
    assert_eq!([standing(&race, &guest(1)), standing(&race, &organiser())], [json!([null, false]), json!([1, true])]);
    assert_eq!(race.refusal(&guest(1), join(&code)), "bad_invite");
    race.organise(json!({"type": "remove_member", "member": 1}));
    assert_eq!(standing(&race, &organiser()), json!([null, true]));
}

#[test]
fn an_organiser_who_tries_a_members_link_does_not_make_that_member_an_organiser() {
    let mut race = race(3, json!({}));
    let invite = race.organise(json!({"type": "add_members", "names": ["Jo"]}))["members"][0]["invite"].take();
    race.organise(join(&invite));
    race.act(&guest(1), join(&invite)).unwrap();
    assert_eq!([standing(&race, &organiser()), standing(&race, &guest(1))], [json!([1, true]), json!([1, false])]);
}

#[test]
fn only_organisers_organise_and_the_history_names_them() {
    let mut race = race(3, json!({}));
    let (deputy, other) = (race.join(1), race.join(2));
    race.organise(json!({"type": "add_organiser", "member": 1}));
    for action in [
        json!({"type": "add_members", "names": ["Jo"]}),
        json!({"type": "list_members"}),
        json!({"type": "reissue", "member": 3}),
        json!({"type": "add_organiser", "member": 3}),
        json!({"type": "set_paid", "member": 3, "paid": true}),
        json!({"type": "remove_member", "member": 3}),
        json!({"type": "edit", "title": "New"}),
        json!({"type": "draw_all"}),
        json!({"type": "close"}),
        json!({"type": "withdraw", "runner": 0}),
        json!({"type": "result", "places": [[1]]}),
        json!({"type": "void"}),
    ] {
        assert_eq!(race.refusal(&other, action.clone()), "forbidden");
        race.act(&deputy, action).unwrap();
    }
    assert_eq!(race.history.last(), Some(&json!({"type": "voided", "by": "Member 1"})));
}

#[test]
fn a_list_with_a_bad_name_adds_nobody_and_says_which() {
    let mut race = race(3, json!({}));
    race.organise(json!({"type": "add_members", "names": ["Zoë", "J"]}));
    for (names, code, phrase) in [
        (json!(["a", "ZOE\u{308}"]), "name_taken", "ZOË"),
        (json!(["Al B", "al  b"]), "name_taken", "al  b"),
        (json!(["a", "\u{200b}"]), "name_too_short", "Name 2"),
        (json!(["a\0"]), "bad_name", "U+0000"),
        (json!(["x".repeat(33)]), "bad_name", "32"),
    ] {
        let refusal = race.refused(&organiser(), json!({"type": "add_members", "names": names}));
        assert!(refusal.code == code && refusal.message.contains(phrase), "{refusal:?}");
    }
}

#[test]
fn the_organisers_list_comes_in_pages() {
    let mut race = race(3, json!({}));
    race.organise(json!({"type": "add_members", "names": Vec::from_iter((1..=501).map(|n| n.to_string()))}));
    let first = race.organise(json!({"type": "list_members"}));
    let last = race.organise(json!({"type": "list_members", "after": first["next"]}));
    assert_eq!((list(&first["members"]).len(), &first["total"], &last["next"]), (500, &json!(501), &Value::Null));
    assert_eq!((&last["members"][0]["name"], &last["members"][0]["joined"]), (&json!("501"), &json!(false)));
}

#[test]
fn an_account_is_one_member_and_stays_out_once_removed() {
    let (mut race, ada) = (race(3, json!({"members": "accounts"})), account(1, "ada"));
    assert_eq!(race.refusal(&guest(1), json!({"type": "join"})), "account_required");
    race.act(&ada, json!({"type": "join"})).unwrap();
    race.organise(json!({"type": "reissue", "member": 1}));
    assert_eq!(race.act(&ada, json!({"type": "join"})).unwrap(), json!({"member": 1}));
    assert_eq!(race.you(&ada)["name"], "ada");
    race.organise(json!({"type": "remove_member", "member": 1}));
    assert_eq!(race.refusal(&ada, json!({"type": "join"})), "bad_invite");
}

#[test]
fn a_deleted_accounts_picks_stay_under_a_neutral_name() {
    let mut race = race(3, json!({}));
    let runners = race.fill(2);
    for number in [1, 2, 1, 2] {
        delete(&mut race, &guest(number));
    }
    let names =
        Value::from_iter(runners.iter().map(|runner| race.view()["runners"][runner]["picks"][0]["name"].take()));
    assert_eq!(names, json!(["Former player", "Former player (2)"]));
}

#[test]
fn a_restored_member_keeps_their_name_when_someone_who_once_opened_their_link_deletes_an_account() {
    let mut race = race(3, json!({}));
    let added = race.organise(json!({"type": "add_members", "names": ["Ada"]}));
    for device in [guest(1), guest(2)] {
        race.act(&device, join(&added["members"][0]["invite"])).unwrap();
    }
    race.organise(json!({"type": "remove_member", "member": 1}));
    race.organise(json!({"type": "restore_member", "member": 1}));
    race.act(&guest(2), json!({"type": "leave"})).unwrap();
    delete(&mut race, &guest(2));
    assert_eq!(race.you(&guest(1))["name"], "Ada");
    delete(&mut race, &guest(1));
    assert_eq!(race.organise(json!({"type": "list_members"}))["members"][0]["name"], "Former player");
}

fn delete(race: &mut Race, player: &Player) {
    race.notice(&Notice::Deleted { player: player.id, name: "Former player".into() });
}

#[test]
fn a_deleted_accounts_name_leaves_every_entry_of_the_history() {
    let mut race = race(3, json!({}));
    let (ada, invited) = (guest(1), race.organise(json!({"type": "add_members", "names": ["Lovelace"]})));
    race.act(&ada, join(&invited["members"][0]["invite"])).unwrap();
    race.organise(json!({"type": "add_organiser", "member": 1}));
    let runner = race.pick(&ada);
    for action in [
        json!({"type": "add_members", "names": ["Jo"]}),
        json!({"type": "reissue"}),
        json!({"type": "add_organiser", "member": 2}),
        json!({"type": "remove_member", "member": 2}),
        json!({"type": "edit", "title": "New"}),
        json!({"type": "withdraw", "runner": (runner + 1) % 3}),
        json!({"type": "close"}),
        json!({"type": "result", "places": [[runner]]}),
        json!({"type": "void"}),
    ] {
        race.act(&ada, action).unwrap();
    }
    let before = json!(race.history).to_string();
    assert_eq!(before.matches("Lovelace").count(), 12);

    delete(&mut race, &ada);
    assert_eq!(race.history.pop(), Some(json!({"type": "member_named", "member": 1, "name": "Former player"})));
    assert_eq!(json!(race.history).to_string(), before.replace("Lovelace", "Former player"));
}

#[test]
fn a_removed_member_is_forgotten_too_and_whoever_took_their_name_is_not() {
    let mut race = race(3, json!({"members": "accounts", "stake": 100}));
    let [first, second] = [account(1, "ada"), account(2, "bob")];
    race.act(&first, json!({"type": "join"})).unwrap();
    race.pick(&first);
    race.organise(json!({"type": "reissue", "member": 1}));
    race.organise(json!({"type": "remove_member", "member": 1}));
    race.act(&second, json!({"type": "join", "name": "ada"})).unwrap();
    race.organise(json!({"type": "add_organiser", "member": 2}));
    race.act(&second, json!({"type": "reissue"})).unwrap();
    race.reload();

    delete(&mut race, &first);
    let naming = race.history.iter().filter(|entry| entry.to_string().contains(r#""ada""#));
    assert_eq!(
        Value::from_iter(naming.map(|entry| entry["type"].clone())),
        json!(["member_joined", "organiser_added", "code_reissued"])
    );
    let shown = json!([race.view(), race.game.export()]).to_string();
    assert!(shown.contains("Former player") && !shown.contains(r#""ada""#), "{shown}");
}

fn vouch(alg: &str, secret: &str, changes: Value) -> Value {
    let mut claims = json!({"sub": "7", "name": "Jo", "room": ROOM, "exp": NOW / 1000 + 300});
    claims.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    let signed = [json!({"alg": alg}), claims].map(|part| URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
    let mac = Hmac::<sha2::Sha256>::new_from_slice(secret.as_bytes()).unwrap().chain_update(&signed).finalize();
    json!({"type": "join", "vouch": format!("{signed}.{}", URL_SAFE_NO_PAD.encode(mac.into_bytes()))})
}

fn vouched_race() -> Race {
    let mut race = race(3, json!({"members": "vouched"}));
    race.settings.set("vouch", "secret", Setting::Text("shared".into()));
    race
}

#[test]
fn the_same_sub_is_the_same_member_and_a_device_is_whoever_was_vouched_for_last() {
    let mut race = vouched_race();
    for device in 1..100 {
        assert_eq!(race.act(&guest(device), vouch("HS256", "shared", json!({"sub": 7}))).unwrap()["member"], 1);
    }
    assert_eq!(race.you(&guest(1))["member"], Value::Null);
    race.act(&guest(99), vouch("HS256", "shared", json!({"sub": "8", "name": "JO\n"}))).unwrap();
    assert_eq!(race.you(&guest(99))["name"], "JO (2)");
    race.act(&guest(99), vouch("HS256", "shared", json!({}))).unwrap();
    assert_eq!((&race.you(&guest(99))["name"], &race.view()["entrants"]), (&json!("Jo"), &json!(2)));
}

#[test]
fn a_token_that_is_forged_stale_or_for_elsewhere_is_refused() {
    let mut race = vouched_race();
    for action in [
        vouch("HS256", "guessed", json!({})),
        vouch("none", "shared", json!({})),
        vouch("HS256", "shared", json!({"exp": NOW / 1000})),
        vouch("HS256", "shared", json!({"exp": NOW / 1000 + 330})),
        vouch("HS256", "shared", json!({"exp": null})),
        vouch("HS256", "shared", json!({"room": "another"})),
        vouch("HS256", "shared", json!({"sub": ""})),
        json!({"type": "join", "vouch": ".."}),
        json!({"type": "join"}),
    ] {
        assert_eq!(race.refusal(&guest(1), action), "bad_invite");
    }
    race.settings.set("vouch", "secret", Setting::Text(String::new()));
    assert_eq!(race.refusal(&guest(1), vouch("HS256", "", json!({}))), "bad_invite");
}
