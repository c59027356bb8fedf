//! Checks the token by which another site vouches for one of its users: an HS256 JWT, and no other kind.

use std::time::Duration;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use hmac::{Hmac, KeyInit, Mac};
use parlour_protocol::{Refusal, Timestamp, text};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use sha2::Sha256;

use super::joining::bad_invite;
use crate::Context;

const LONGEST_LIFE: Duration = Duration::from_secs(300);
/// How far the other site's clock may be ahead of ours.
const CLOCK_SKEW: Duration = Duration::from_secs(20);
const SUB_BYTES: usize = 256;

/// Whom a good token names.
pub struct User {
    pub sub: String,
    /// Safe to show, and not empty.
    pub name: String,
}

#[derive(Deserialize)]
struct Header {
    alg: String,
}

#[derive(Deserialize)]
struct Claims {
    sub: Value,
    name: String,
    room: String,
    /// Seconds since 1970.
    exp: f64,
}

pub fn check(token: &str, cx: &Context) -> Result<User, Refusal> {
    let secret = cx.settings.text("vouch", "secret").filter(|secret| !secret.is_empty());
    let secret = secret.ok_or_else(|| bad_invite("This server has no secret with which to check the site's token."))?;
    let payload =
        signed_payload(token, secret).ok_or_else(|| bad_invite("The site's token is not properly signed."))?;
    let claims: Claims =
        decode(payload).ok_or_else(|| bad_invite("The site's token needs `sub`, `name`, `room` and `exp`."))?;
    let expires = Timestamp((claims.exp * 1000.0) as i64);
    if claims.room != cx.room.to_string() {
        return Err(bad_invite("The site's token is for another room."));
    }
    if expires <= cx.now {
        return Err(bad_invite("The site's token has expired. Reload the page."));
    }
    if expires > cx.now + LONGEST_LIFE + CLOCK_SKEW {
        return Err(bad_invite("The site's token is good for more than 5 minutes. Check that site's clock."));
    }
    let sub = match claims.sub {
        Value::String(sub) if (1..=SUB_BYTES).contains(&sub.len()) && !sub.contains(text::is_control) => sub,
        Value::Number(sub) => sub.to_string(),
        _ => return Err(bad_invite("The `sub` of the site's token must be a number or a short line of text.")),
    };
    // The user cannot retype a name that comes from elsewhere, so it is mended instead of refused.
    let name = claims.name.replace(text::is_control, " ");
    let name = if text::fold(&name).is_empty() { "Member" } else { name.trim() };
    Ok(User { sub, name: name.to_owned() })
}

fn signed_payload<'a>(token: &'a str, secret: &str) -> Option<&'a str> {
    let (signed, signature) = token.rsplit_once('.')?;
    let (header, payload) = signed.split_once('.')?;
    let mut mac = Hmac::<Sha256>::new_from_slice(secret.as_bytes()).ok()?;
    mac.update(signed.as_bytes());
    mac.verify_slice(&URL_SAFE_NO_PAD.decode(signature).ok()?).ok()?;
    (decode::<Header>(header)?.alg == "HS256").then_some(payload)
}

fn decode<T: DeserializeOwned>(part: &str) -> Option<T> {
    serde_json::from_slice(&URL_SAFE_NO_PAD.decode(part).ok()?).ok()
}
