//! The 2015 Grand National, from the rush for its horses to the payouts.

use futures_util::future::join_all;
use parlour_games::fair;
use parlour_protocol::fair::{Proof, Revealed};

use super::*;

on_both_backends!(sixty_members_race_for_the_field_and_each_horse_goes_once, the_real_result_pays_out_the_whole_pot);

const MANY_CLOUDS: usize = 16;
const SAINT_ARE: usize = 29;
const MONBEG_DUDE: usize = 18;

fn card() -> Option<Vec<Value>> {
    let text = std::fs::read_to_string(shared_data("grand-national-2015-card.csv")?).unwrap();
    let rows = text.lines().skip(1).map(|line| line.split_once(',').unwrap());
    Some(rows.map(|(name, odds)| json!({"name": name, "odds": odds})).collect())
}

async fn sixty_members_race_for_the_field_and_each_horse_goes_once(backend: Backend) {
    let Some(runners) = card() else { return };
    let site = Site::start(backend).await;
    let mut lobby = Lobby::open(&site, json!({"runners": runners})).await;
    let room = lobby.room.clone();
    let mut members = join_all((0..60).map(async |number| {
        let mut member = lobby.member(&site, &format!("Member {number}")).await;
        member.ok(json!({"type": "watch", "room": room, "patches": number % 2 == 0})).await;
        member.act(&room, json!({"type": "spin"})).await;
        member
    }))
    .await;

    let stops = members.iter_mut().map(|member| member.try_act(&room, json!({"type": "stop", "entropy": new_key()})));
    let replies = join_all(stops).await;
    let mut drawn: Vec<_> = replies.iter().filter_map(|reply| reply["result"]["runner"].as_u64()).collect();
    drawn.sort_unstable();
    assert_eq!(drawn, Vec::from_iter(0..39));
    assert_eq!(replies.iter().filter(|reply| reply["code"] == "none_left").count(), 21);

    let closed = lobby.organise(json!({"type": "close"})).await;
    let view = site.room(&room).await["view"].take();
    for (member, reply) in members.iter_mut().zip(&replies) {
        let seen = member.catch_up(&room, &closed).await;
        assert_eq!((&seen.view, &seen.you["runners"][0]), (&view, &reply["result"]["runner"]));
    }
    recompute(&view);
    assert!((view["runners"][30]["chance"].as_f64().unwrap() - 0.10010).abs() < 0.000_005, "the favourite's chance");
}

/// Draws the whole field again from the revealed seed, using nothing but the view.
fn recompute(view: &Value) {
    let Revealed { commitment, seed } = serde_json::from_value(view["fair"]["revealed"][0].clone()).unwrap();
    assert_eq!(fair::commitment(&seed), commitment);
    let proof = |runner: &Value| serde_json::from_value::<Proof>(runner["picks"][0]["proof"].clone()).unwrap();
    let mut free: Vec<_> = list(&view["runners"]).iter().map(proof).collect();
    for nonce in 0..39 {
        let place = free.iter().position(|proof| proof.nonce == nonce).unwrap();
        let among = free.len() as u32;
        let proof = free.remove(place);
        let choice = fair::choose(&seed, &proof.entropy, nonce, among);
        assert_eq!((proof.commitment, proof.among, proof.choice, place as u32), (commitment, among, choice, choice));
    }
}

async fn the_real_result_pays_out_the_whole_pot(backend: Backend) {
    let Some(runners) = card() else { return };
    let mut site = Site::start(backend).await;
    let config =
        json!({"runners": runners, "members": "listed", "stake": 200, "currency": "GBP", "prizes": [50, 30, 20]});
    let mut lobby = Lobby::open(&site, config).await;
    lobby.organise(json!({"type": "add_members", "names": Vec::from_iter((1..=39).map(|n| format!("={n}+1")))})).await;
    for action in [
        json!({"type": "draw_all"}),
        json!({"type": "withdraw", "runner": 0}),
        json!({"type": "close"}),
        json!({"type": "result", "places": [[SAINT_ARE], [MANY_CLOUDS]]}),
        json!({"type": "result", "places": [[MANY_CLOUDS], [SAINT_ARE], [MONBEG_DUDE]], "final": true}),
    ] {
        lobby.organise(action).await;
    }

    site.restart().await;
    let view = site.room(&lobby.room).await["view"].take();
    let holder = |runner: usize| view["runners"][runner]["picks"][0]["name"].as_str().unwrap();
    let payouts =
        Value::from_iter(list(&view["payouts"]).iter().map(|payout| json!([payout["name"], payout["amount"]])));
    assert_eq!(payouts, json!([[holder(MANY_CLOUDS), 3800], [holder(SAINT_ARE), 2280], [holder(MONBEG_DUDE), 1520]]));
    assert_eq!(
        (&view["phase"], &view["pot"], &view["refunds"][0]["amount"]),
        (&json!("finished"), &json!(7600), &json!(200))
    );

    let export = site.get(&format!("/api/rooms/{}/export.csv", lobby.room)).await.text();
    let winner = export.lines().find(|line| line.starts_with("Many Clouds")).unwrap();
    assert!(winner.contains(&format!(",'{},", holder(MANY_CLOUDS))) && winner.contains(",1,38.00,"), "{winner}");
}
