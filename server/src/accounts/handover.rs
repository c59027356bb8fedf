//! Carries a player from a browser into the installed app, which on an iPhone has storage of its own.

use std::time::Duration;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use parlour_protocol::{Refusal, code};

use super::{Accounts, Identity, tokens};

const CLAIM_WITHIN: Duration = Duration::from_hours(24);

fn bad_code() -> Refusal {
    Refusal::new(code::BAD_CODE, "This code has been used or has expired.")
}

impl Accounts {
    /// Gives a code that works once. It stays in the app's start address for good, which is why it is not a token.
    pub async fn offer_handover(&self, Identity { player, proof }: &Identity) -> Result<String, Refusal> {
        let (code, mut tx) = (URL_SAFE_NO_PAD.encode(self.chance.bytes::<24>()), self.store.write().await?);
        tx.add_handover(&tokens::hash(&code), player.id, proof.hash(), self.clock.now() + CLAIM_WITHIN).await?;
        tx.commit().await?;
        Ok(code)
    }

    /// Gives a new token for the code's player, if the one that asked for the code is still good.
    pub async fn claim_handover(&self, code: &str) -> Result<String, Refusal> {
        let (mut tx, now) = (self.store.write().await?, self.clock.now());
        let (player, asked_with) = tx.take_handover(&tokens::hash(code), now).await?.ok_or_else(bad_code)?;
        let token = match asked_with {
            None if tx.guest_has_ended(player).await? => return Err(bad_code()),
            None => tokens::for_guest(&self.store.secret, player, now),
            Some(hash) => {
                let password = tx.token(&hash).await?.and_then(|(account, _)| account.password).ok_or_else(bad_code)?;
                let (token, hash) = tokens::for_account(&self.chance);
                tx.add_token(&hash, player, &password, now).await?.then_some(token).ok_or_else(bad_code)?
            }
        };
        tx.commit().await?;
        Ok(token)
    }
}
