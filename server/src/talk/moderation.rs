//! What a room's managers can do about its chat. Each method takes a standing that has been checked to be a manager's.

use parlour_protocol::{
    Player, PlayerId, Refusal, code,
    talk::{ChatMode, Muted},
};

use super::{PeerTalk, Talk, speaker};
use crate::rooms::Standing;

impl Talk {
    pub async fn remove_message(&self, by: &Standing, id: i64) -> Result<(), Refusal> {
        let mut tx = self.store.write().await?;
        tx.remove_message(by.room, id).await?;
        tx.commit().await?;
        self.announce(by.id, PeerTalk::ChatChanged);
        Ok(())
    }

    pub async fn turn_chat(&self, by: &Standing, on: bool) -> Result<(), Refusal> {
        let mut tx = self.store.write().await?;
        tx.set_chat_mode(by.room, if on { ChatMode::On } else { ChatMode::Off }).await?;
        tx.commit().await?;
        self.announce(by.id, PeerTalk::ChatChanged);
        Ok(())
    }

    pub async fn set_muted(&self, by: &Standing, player: PlayerId, muted: bool) -> Result<(), Refusal> {
        let account = self.store.read().await?.account(player).await?;
        let who = account.map_or_else(|| Player::guest(player), |account| account.player());
        let theirs = self.rooms.standing(by.id, Some(&who)).await?;
        let (speaker, mut tx) = (speaker(&theirs, player), self.store.write().await?);
        match theirs.name {
            _ if !muted => tx.unmute(by.room, &speaker, player).await?,
            _ if theirs.manages => return Err(Refusal::forbidden("Someone who manages the room cannot be muted.")),
            Some(name) => tx.mute(by.room, &speaker, Muted::new(player, name)).await?,
            None => return Err(Refusal::new(code::NO_SUCH_PLAYER, "That player is not in this room.")),
        }
        tx.commit().await?;
        self.announce(by.id, PeerTalk::MutesChanged);
        Ok(())
    }
}
