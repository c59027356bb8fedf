//! FlipBet through a real server.

mod pty;
mod terminal;

use futures_util::future::join;

use crate::harness::*;

on_both_backends!(
    a_game_belongs_to_one_account_and_nobody_else_sees_it,
    a_bet_moves_the_board_and_a_bad_amount_moves_nothing,
    two_tabs_that_bet_the_whole_balance_at_once_never_overdraw_it,
);

fn bet(amount: impl Into<Value>) -> Value {
    json!({"type": "bet", "side": "heads", "amount": amount.into(), "entropy": new_key()})
}

async fn player(site: &Site, name: &str) -> (Socket, String) {
    let mut player = site.account(name).await;
    let room = player.create("flipbet", json!({})).await;
    (player, room)
}

async fn a_game_belongs_to_one_account_and_nobody_else_sees_it(backend: Backend) {
    let site = Site::start(backend).await;
    let mut guest = site.guest().await;
    guest.error(json!({"type": "create", "game": "flipbet"}), "account_required").await;
    guest.error(json!({"type": "register", "name": "jeff  BEZOS", "password": PASSWORD}), "name_taken").await;
    let (ada, room) = player(&site, "ada").await;
    assert_eq!(site.resume(&ada.token).await.create("flipbet", json!({})).await, room);

    let mut bob = site.account("bob").await;
    bob.error(json!({"type": "watch", "room": room}), "forbidden").await;
    bob.refused(&room, bet(1), "forbidden").await;
    for route in [format!("/api/rooms/{room}"), format!("/api/rooms/{room}/history")] {
        site.call("GET", &route).token(&bob.token).send().await.refused(403, "forbidden");
        site.call("GET", &route).token(&ada.token).send().await.ok();
    }
}

async fn a_bet_moves_the_board_and_a_bad_amount_moves_nothing(backend: Backend) {
    let site = Site::start(backend).await;
    let (mut ada, room) = player(&site, "ada").await;
    let mut follower = site.guest().await;
    let leader = follower.follow("flipbet").await["top"][0].take();
    assert_eq!(leader, json!({"rank": 1, "player": null, "name": "Jeff Bezos", "score": 100_000}));

    for amount in [json!(0), json!(-5), json!(2.5), json!("ten")] {
        ada.refused(&room, bet(amount), "bad_amount").await;
    }
    for amount in [json!(251), json!(u64::MAX), json!(1e300)] {
        ada.refused(&room, bet(amount), "insufficient_funds").await;
    }
    let seen = ada.watch(&room).await;
    assert_eq!((seen.seq, &seen.view["balance"]), (0, &json!(250)));

    let result = ada.act(&room, bet(10)).await["result"].take();
    let balance = if result["coin"] == "heads" { 260 } else { 240 };
    assert_eq!(result["balance"], balance);
    follower.push_where("board", |board| board["top"][3]["name"] == "ada" && board["top"][3]["score"] == balance).await;
}

async fn two_tabs_that_bet_the_whole_balance_at_once_never_overdraw_it(backend: Backend) {
    let site = Site::start(backend).await;
    let (mut one, room) = player(&site, "ada").await;
    let mut other = site.resume(&one.token).await;
    let (mut balance, mut streak) = (250, 0);
    for _ in 0..20 {
        let stake = balance;
        let mut replies: [Value; 2] =
            join(one.try_act(&room, bet(stake)), other.try_act(&room, bet(stake))).await.into();
        replies.sort_by_key(|reply| reply["seq"].as_u64().unwrap_or(u64::MAX));
        for reply in replies {
            if stake > balance {
                assert_eq!(reply["code"], "insufficient_funds");
                continue;
            }
            streak = if reply["result"]["won"] == true { streak + 1 } else { 0 };
            balance = match if streak > 0 { balance + stake * streak } else { balance - stake } {
                0 => 50,
                balance => u64::min(balance, (1 << 53) - 1),
            };
            assert_eq!(reply["result"]["balance"], balance, "{reply}");
        }
    }
}

#[tokio::test]
async fn every_flip_recomputes_with_verify_once_its_seed_is_revealed() {
    let site = Site::start(Backend::Sqlite).await;
    let (mut ada, room) = player(&site, "ada").await;
    for action in std::iter::repeat_with(|| bet(1)).take(20).chain([json!({"type": "reveal"}), bet(1)]) {
        ada.act(&room, action).await;
    }
    let link = format!("{}/r/{room}", site.url());
    assert!(site.run(&["verify", &link]).await.failure().contains("--token"));
    let report = site.run(&["verify", &link, "--token", &ada.token]).await.success();
    assert!(report.contains("20 draws recomputed") && report.contains("1 draw cannot be checked yet"), "{report}");

    let mut page = site.call("GET", &format!("/api/rooms/{room}/history")).token(&ada.token).send().await.ok();
    page["entries"][5]["event"]["balance"] = json!(1_000_000);
    let file = site.database.dir.path().join("flips.json");
    std::fs::write(&file, page.to_string()).unwrap();
    let ran = site.run(&["verify", file.to_str().unwrap()]).await;
    assert!(ran.code == Some(1) && ran.stderr.contains("entry 5"), "{ran:?}");
}
