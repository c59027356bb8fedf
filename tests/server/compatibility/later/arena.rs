//! Bot accounts and ratings.

use super::{tables::play, *};
use crate::arena::{beat, new_bot, pair, rated};

pub async fn furnish(story: &mut Story, site: &Site) {
    let mut rival = site.account("rival").await;
    let (own_bot, mut rivals_bot) = (new_bot(site, &story.grace, "deep").await, new_bot(site, &rival, "blue").await);
    // A board lists an account from its fifth round.
    for _ in 0..5 {
        beat(site, &mut story.grace, &mut rival, json!({})).await;
    }
    for _ in 0..5 {
        beat(site, &mut rivals_bot, &mut story.grace, json!({"bots": true})).await;
    }
    assert_eq!(rated(site, "tictactoe").await.len(), 10);
    story.facts["bots"] = json!([own_bot.token, rivals_bot.token]);
    let routes = ["me/bots", "arena/tictactoe/rounds", "boards/rating:tictactoe", "boards/bots:tictactoe"];
    story.routes.extend(routes.map(str::to_owned));
    story.routes.push(format!("players/{}", story.grace.player));
    story.routes.push(format!("players/{}/rounds?game=tictactoe", rival.player));
}

async fn bots(site: &Site, tokens: &Value) -> [Socket; 2] {
    [site.resume(tokens[0].as_str().unwrap()).await, site.resume(tokens[1].as_str().unwrap()).await]
}

pub async fn leave_a_round_in_play(story: &mut Story, site: &Site) {
    let mut bots = bots(site, &story.facts["bots"]).await;
    let room = pair(&mut bots.each_mut(), json!({"game": "count"})).await;
    let first = usize::from(site.room(&room).await["view"]["seats"][0]["player"] != bots[0].player);
    bots[first].act(&room, play("add")).await;
    story.facts["contest"] = json!({"room": room, "to_move": 1 - first});
}

pub async fn finish_the_round_in_play(site: &Site, expected: &Value) {
    let (room, to_move) = (&expected["contest"]["room"], expected["contest"]["to_move"].as_u64().unwrap());
    let winner = &mut bots(site, &expected["bots"]).await[to_move as usize];
    winner.act(room.as_str().unwrap(), play("add")).await;
    let rounds = rated(site, "count").await;
    let own = rounds[0]["seats"].as_array().unwrap().iter().find(|seat| seat["player"] == winner.player).unwrap();
    assert!(rounds[0]["room"] == *room && own["change"].as_f64() > Some(0.0), "{rounds:?}");
}
