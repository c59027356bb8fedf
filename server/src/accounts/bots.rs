//! Bot accounts: each has an owner, a name and one token, and no password.

use parlour_protocol::{
    PlayerId, Refusal,
    arena::{BotToken, TOO_MANY_BOTS},
    code,
};

use super::{Accounts, allowed_name, name_taken, tokens};
use crate::{
    limits::{Address, Rate},
    store::{Change, Conn},
};

const MOST_BOTS: usize = 10;
/// Stored in place of a bot's password hash. No password matches it.
const NO_PASSWORD: &str = "";

pub(crate) fn only_plays() -> Refusal {
    Refusal::forbidden("A bot's token is only for playing. Its owner manages it from their account.")
}

impl Accounts {
    pub async fn add_bot(&self, owner: PlayerId, name: &str, from: &Address) -> Result<BotToken, Refusal> {
        self.limits.spend(Rate::Accounts, from, "").await?;
        let (id, mut tx) = (PlayerId(self.chance.bytes()).for_bot(), self.store.write().await?);
        if !tx.lock_account(owner).await? {
            return Err(tokens::bad_token());
        }
        if tx.bots_of(owner).await?.len() >= MOST_BOTS {
            return Err(Refusal::new(TOO_MANY_BOTS, "An account may have ten bots. Remove one first."));
        }
        let name = allowed_name(&mut tx, &self.games, name).await?;
        if !tx.add_account(id, &name, NO_PASSWORD, self.clock.now()).await? {
            return Err(name_taken());
        }
        tx.add_bot(id, owner).await?;
        self.give_token(tx, id).await
    }

    /// The bot whose id is given as text, if it is the owner's.
    pub async fn bot_of(&self, owner: PlayerId, id: &str) -> Result<PlayerId, Refusal> {
        let bots = self.store.read().await?.bots_of(owner).await?;
        let bot = bots.into_iter().map(|bot| bot.id).find(|bot| bot.to_string() == id);
        bot.ok_or_else(|| Refusal::new(code::NO_SUCH_PLAYER, "You have no such bot."))
    }

    pub async fn replace_bots_token(&self, bot: PlayerId) -> Result<BotToken, Refusal> {
        let mut tx = self.store.write().await?;
        // So that of two replacements at once, the later ends the earlier's token.
        tx.lock_account(bot).await?;
        tx.end_tokens(bot, None).await?;
        self.give_token(tx, bot).await
    }

    async fn give_token(&self, mut tx: Conn, bot: PlayerId) -> Result<BotToken, Refusal> {
        let (token, hash) = tokens::for_account(&self.chance);
        if !tx.add_token(&hash, bot, NO_PASSWORD, self.clock.now()).await? {
            return Err(Refusal::forbidden("This bot has been banned."));
        }
        tx.record_change(Change::Player(bot)).await?;
        tx.commit().await?;
        Ok(BotToken::new(bot, token))
    }
}
