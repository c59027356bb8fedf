//! What the operator's commands and the administrator's page can do.
//!
//! Commands write to the database themselves, with an entry in the change feed that running servers act on. So they work
//! the same with no server, one or many.

mod admin;
pub(crate) mod backup;
mod format;
pub(crate) mod restore;

pub(crate) use admin::{Admin, parse_player};
use parlour_protocol::{
    http::{Account, AccountChange, AccountChanged, NamedSetting, Setting},
    library::StoredGame,
};
use parlour_script::Script;

use crate::{
    Database, Error, Games,
    accounts::{COMMAND_LINE, passwords::Passwords},
    change_feed,
    library::Library,
    store::Store,
    world::{Chance, Clock},
};

/// The operator's access to a site's database, whether or not it is being served.
pub struct Operator {
    admin: Admin,
}

impl Operator {
    pub async fn open(database: &Database, games: Games) -> Result<Self, Error> {
        let store = Store::open_beside_servers(database).await?;
        let passwords = Passwords::start().map_err(Error::from_cause)?;
        Ok(Self { admin: Admin { store, games, passwords, clock: Clock::system(), chance: Chance::system() } })
    }

    /// Up to 100 accounts whose names contain `query`, in order, from just after the name `after`.
    pub async fn accounts(&self, query: &str, after: &str) -> Result<Vec<Account>, Error> {
        Ok(self.admin.store.read().await?.find_accounts(query, after, false).await?)
    }

    /// On return, running servers have had time to act on the change.
    pub async fn change_account(&self, name: &str, change: AccountChange) -> Result<AccountChanged, Error> {
        let account = self.admin.store.read().await?.account_named(name).await?;
        let account = account.ok_or_else(|| Error::new(format!("There is no account named {name:?}.")))?;
        let changed = self.admin.change_account(COMMAND_LINE, account.public.id, change).await?;
        let_servers_hear().await;
        Ok(changed)
    }

    /// Every setting, or those of one scope.
    pub async fn settings(&self, scope: Option<&str>) -> Result<Vec<NamedSetting>, Error> {
        Ok(self.admin.store.read().await?.settings(scope).await?)
    }

    /// None removes the setting. On return, running servers have had time to act on the change.
    pub async fn put_setting(&self, scope: &str, name: &str, setting: Option<&Setting>) -> Result<(), Error> {
        self.admin.put_setting(COMMAND_LINE, scope, name, setting).await?;
        let_servers_hear().await;
        Ok(())
    }

    /// The site's games in JavaScript, with their latest errors.
    pub async fn games(&self) -> Result<Vec<StoredGame>, Error> {
        Ok(self.library().await?.list().await?)
    }

    /// Returns false if the site offered this very version already. On return, running servers have had time to load it.
    #[doc(hidden)]
    pub async fn add_game(&self, script: &Script) -> Result<bool, Error> {
        let is_new = self.admin.add_game(COMMAND_LINE, script).await?;
        let_servers_hear().await;
        Ok(is_new)
    }

    /// Stops new tables of a game in JavaScript. Those that are open play on.
    pub async fn remove_game(&self, kind: &str) -> Result<(), Error> {
        self.library().await?;
        self.admin.remove_game(COMMAND_LINE, kind).await?;
        let_servers_hear().await;
        Ok(())
    }

    /// With the shipped games in it, though no server may have started yet.
    async fn library(&self) -> Result<Library, Error> {
        let Admin { store, games, clock, .. } = &self.admin;
        let library = Library::new(store.clone(), games.clone(), clock.clone());
        library.store_shipped().await.map(|()| library)
    }
}

async fn let_servers_hear() {
    tokio::time::sleep(2 * change_feed::POLL_EVERY).await;
}
