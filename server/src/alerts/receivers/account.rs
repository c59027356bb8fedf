//! An account's own address, and the links that confirm an address or reset a password.

use parlour_protocol::{PlayerId, Refusal, RoomId, code, reach::MailAddress};

use super::{Receivers, addresses::entry};
use crate::{
    alerts::codes::{Purpose, bad_code, claimed_receiver},
    mail::parse_address,
    store::{Stored, StoredAccount},
};

impl Receivers {
    pub async fn account_address(&self, player: PlayerId) -> Stored<Option<MailAddress>> {
        let address = self.store.read().await?.addresses_of_account(player).await?.pop();
        Ok(address.map(|address| entry(address, &self.couriers.allowance())))
    }

    pub async fn set_account_address(&self, player: PlayerId, typed: &str) -> Result<MailAddress, Refusal> {
        self.check_mail()?;
        let (to, mut tx) = (self.mailbox(parse_address(typed)?, None, Some(player)), self.store.write().await?);
        if !tx.lock_account(player).await? {
            return Err(Refusal::new(code::ACCOUNT_REQUIRED, "This account has been deleted."));
        }
        let before = tx.addresses_of_account(player).await?;
        let saved = self.save_to_confirm(&mut tx, before, &to).await?;
        tx.commit().await?;
        self.queued.notify_one();
        Ok(saved)
    }

    pub async fn remove_account_address(&self, player: PlayerId) -> Stored<()> {
        let mut tx = self.store.write().await?;
        for address in tx.addresses_of_account(player).await? {
            tx.remove_receiver(&address.id).await?;
        }
        tx.commit().await
    }

    /// Returns the address's room, if it has one.
    pub async fn confirm(&self, code: &str) -> Result<Option<RoomId>, Refusal> {
        if !Purpose::Confirm.accepts(&self.store.secret, code, self.clock.now()) {
            return Err(bad_code());
        }
        let mut tx = self.store.write().await?;
        let address = tx.receiver(claimed_receiver(code)).await?.ok_or_else(bad_code)?;
        // An old link that is opened again must not undo a later unsubscription.
        if !address.confirmed {
            tx.confirm_address(&address.id).await?;
        }
        tx.commit().await?;
        Ok(address.to.room.map(|(_, room)| room))
    }

    /// The account whose password the code may replace.
    pub async fn account_to_reset(&self, code: &str) -> Result<StoredAccount, Refusal> {
        let mut db = self.store.read().await?;
        let address = db.receiver(claimed_receiver(code)).await?.filter(|it| it.confirmed && it.to.room.is_none());
        let account = db.account(address.and_then(|address| address.to.player).ok_or_else(bad_code)?).await?;
        let is_good = |hash| Purpose::Reset(hash).accepts(&self.store.secret, code, self.clock.now());
        let is_good = account.as_ref().and_then(|account| account.password.as_deref()).is_some_and(is_good);
        account.filter(|_| is_good).ok_or_else(bad_code)
    }
}
