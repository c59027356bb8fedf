//! Members for whom another site vouches.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use hmac::{Hmac, KeyInit, Mac};

use super::*;

on_both_backends!(a_vouched_user_is_one_member_and_a_forged_or_expired_token_is_refused);

const SECRET: &str = "shared with the other site";

/// A `join` whose token expires `seconds` from now.
fn vouched(room: &str, secret: &str, seconds: i64) -> Value {
    let claims = json!({"sub": "17", "name": "Jo", "room": room, "exp": now() / 1000 + seconds});
    let signed =
        [json!({"alg": "HS256", "typ": "JWT"}), claims].map(|part| URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
    let mac = Hmac::<sha2::Sha256>::new_from_slice(secret.as_bytes()).unwrap().chain_update(&signed).finalize();
    json!({"type": "join", "vouch": format!("{signed}.{}", URL_SAFE_NO_PAD.encode(mac.into_bytes()))})
}

async fn a_vouched_user_is_one_member_and_a_forged_or_expired_token_is_refused(backend: Backend) {
    let site = Site::start(backend).await;
    let (room, elsewhere) =
        (Lobby::open(&site, json!({"members": "vouched"})).await.room, Lobby::open(&site, json!({})).await.room);
    let (mut phone, mut laptop) = (site.guest().await, site.guest().await);
    phone.refused(&room, vouched(&room, "", 300), "bad_invite").await;
    let operator = site.administrator("operator").await;
    let setting = site.call("PUT", "/api/settings/vouch/secret").token(&operator.token);
    setting.json(json!({"type": "text", "value": SECRET})).send().await.ok();
    eventually("the secret to reach the room", async || {
        phone.try_act(&room, vouched(&room, SECRET, 300)).await["type"] == "ok"
    })
    .await;

    for (join, cause) in [
        (vouched(&room, "guessed", 300), "not properly signed"),
        (vouched(&room, SECRET, -1), "expired"),
        (vouched(&room, SECRET, 3_600), "more than 5 minutes"),
        (vouched(&elsewhere, SECRET, 300), "another room"),
        (json!({"type": "join"}), "logged in"),
    ] {
        let message = laptop.refused(&room, join, "bad_invite").await;
        assert!(message.contains(cause), "{message}");
    }
    laptop.refused(&room, json!({"type": "spin"}), "not_member").await;

    phone.act(&room, json!({"type": "spin"})).await;
    let runner = phone.act(&room, json!({"type": "stop"})).await["result"]["runner"].take();
    laptop.act(&room, vouched(&room, SECRET, 300)).await;
    let you = laptop.watch(&room).await.you;
    assert_eq!((&you["name"], &you["runners"], &you["picks_left"]), (&json!("Jo"), &json!([runner]), &json!(0)));
}
