//! No route, page or stranger's socket gives away a code, a live seed or the paid list.

use super::*;

on_both_backends!(nothing_public_holds_a_code_or_the_live_seed_or_tells_who_has_paid);

/// Everything that someone with only the room's link can read.
async fn public(site: &Site, room: &str) -> Vec<String> {
    let seen = site.guest().await.watch(room).await;
    let mut texts = vec![seen.view.to_string(), seen.you.to_string(), site.room(room).await["view"].to_string()];
    for path in ["/api/rooms/R/history", "/api/rooms/R/export.csv", "/r/R", "/embed/R?screen=table"] {
        let response = site.get(&path.replace('R', room)).await;
        assert_eq!(response.status, 200, "{path}");
        // Nodes differ in their links.
        texts.push(site.nodes.iter().fold(response.text(), |text, node| text.replace(&node.address.to_string(), "")));
    }
    texts
}

async fn nothing_public_holds_a_code_or_the_live_seed_or_tells_who_has_paid(backend: Backend) {
    let site = Site::start(backend).await;
    let mut lobby = Lobby::open(&site, json!({"stake": 200})).await;
    let room = lobby.room.clone();
    let runner = lobby.pick(&site, "ada").await;
    let added = lobby.organise(json!({"type": "add_members", "names": ["Jo", "Al"]})).await;
    let you = lobby.organiser.catch_up(&room, &added).await.you;
    let mut secrets = vec![you["invite"].clone(), you["code"].clone()];
    let listed = lobby.organise(json!({"type": "list_members"})).await;
    secrets.extend(list(&listed["result"]["members"]).iter().map(|member| member["invite"].clone()));
    for action in [json!({"type": "reissue"}), json!({"type": "reissue", "member": 2})] {
        secrets.push(lobby.organise(action).await["result"]["invite"].take());
    }
    lobby.organise(json!({"type": "draw_all"})).await;
    lobby.organise(json!({"type": "withdraw", "runner": runner})).await;
    lobby.organise(json!({"type": "remove_member", "member": 3})).await;

    let before = public(&site, &room).await;
    lobby.organise(json!({"type": "set_paid", "member": 1, "paid": true})).await;
    assert_eq!(public(&site, &room).await, before);
    site.guest().await.refused(&room, json!({"type": "list_members"}), "forbidden").await;

    let closed = lobby.organise(json!({"type": "close"})).await;
    secrets.push(lobby.organiser.catch_up(&room, &closed).await.view["fair"]["revealed"][0]["seed"].take());
    assert_eq!(secrets.len(), 8);
    let logs = site.nodes.iter().map(|node| node.process.stderr());
    for text in before.into_iter().chain(logs) {
        assert!(!secrets.iter().any(|secret| text.contains(secret.as_str().unwrap())), "{text}");
    }
}
