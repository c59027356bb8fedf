//! Changes to accounts, rooms and settings. Each commits together with its line in the administrators' log and its
//! entry in the change feed, so none goes unrecorded or unnoticed.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use parlour_games::table::engine::Rulebook;
use parlour_protocol::{
    PlayerId, Refusal, RoomId, code,
    http::{AccountChange, AccountChanged, AdminAct, Setting},
    library::StoredGame,
};
use parlour_script::Script;

use crate::{
    Games,
    accounts::{allowed_name, name_taken, passwords::Passwords},
    alerts,
    boards::house,
    json, pruning,
    rooms::{delete_room, no_such_room, open::own_room_id},
    store::{Change, Conn, Store, Stored},
    world::{Chance, Clock},
};

const SETTING_BYTES: usize = 64 << 10;
const MOST_SETTINGS: i64 = 1_000;

pub(crate) struct Admin {
    pub store: Store,
    pub games: Games,
    pub passwords: Passwords,
    pub clock: Clock,
    pub chance: Chance,
}

pub(crate) fn parse_player(id: &str) -> Result<PlayerId, Refusal> {
    id.parse().map_err(|_| no_such_player())
}

fn no_such_player() -> Refusal {
    Refusal::new(code::NO_SUCH_PLAYER, "There is no such player.")
}

/// In each method, `by` says who is acting, for the log.
impl Admin {
    pub async fn change_account(
        &self,
        by: &str,
        id: PlayerId,
        change: AccountChange,
    ) -> Result<AccountChanged, Refusal> {
        if id.is_bot() && matches!(change, AccountChange::Promote {} | AccountChange::ResetPassword {}) {
            return Err(Refusal::forbidden("A bot account has no password, and cannot be an administrator."));
        }
        let password =
            (change == AccountChange::ResetPassword {}).then(|| URL_SAFE_NO_PAD.encode(self.chance.bytes::<12>()));
        let hash = match &password {
            Some(password) => self.passwords.hash(password.clone()).await?,
            None => String::new(),
        };
        let mut tx = self.store.write().await?;
        // So that no bot is added after the owner's have been listed.
        tx.lock_account(id).await?;
        let account = tx.account(id).await?.filter(|account| !account.is_deleted()).ok_or_else(no_such_player)?;
        let mut subject = format!("{} ({id})", account.public.name);
        let act = match &change {
            AccountChange::Promote {} => tx.set_admin(id, true).await.map(|()| "promote")?,
            AccountChange::Demote {} => tx.set_admin(id, false).await.map(|()| "demote")?,
            AccountChange::Ban {} => tx.set_banned(id, true).await.map(|()| "ban")?,
            AccountChange::Unban {} => tx.set_banned(id, false).await.map(|()| "unban")?,
            AccountChange::ResetPassword {} => tx.set_password(id, &hash).await.map(|()| "reset_password")?,
            AccountChange::Rename { name } => {
                let name = allowed_name(&mut tx, &self.games, name).await?;
                tx.rename_account(id, &name).await?.then_some(()).ok_or_else(name_taken)?;
                subject = format!("{subject} to {}", name.as_str());
                tx.mark_seats_stale(id).await.map(|()| "rename")?
            }
            AccountChange::Delete {} => {
                // The name is what the player asked us to forget.
                subject = id.to_string();
                self.erase(&mut tx, id).await.map(|()| "delete")?
            }
        };
        if matches!(change, AccountChange::Ban {} | AccountChange::ResetPassword {} | AccountChange::Delete {}) {
            tx.end_tokens(id, None).await?;
        }
        let bots: Vec<_> = tx.bots_of(id).await?.into_iter().map(|bot| bot.id).collect();
        for &bot in bots.iter().filter(|_| change == AccountChange::Delete {}) {
            self.erase(&mut tx, bot).await?;
            tx.end_tokens(bot, None).await?;
        }
        for &player in [id].iter().chain(&bots) {
            for kind in self.games.ranked() {
                tx.touch_score(kind.name, player).await?;
            }
            tx.touch_ratings(player).await?;
        }
        for bot in bots {
            tx.record_change(Change::Player(bot)).await?;
        }
        self.finish(tx, by, act, subject, Change::Player(id)).await?;
        Ok(AccountChanged { password })
    }

    /// Rooms that only the player could see go with them. The others stay whole, and are told to use a neutral name.
    async fn erase(&self, tx: &mut Conn, player: PlayerId) -> Stored<()> {
        for kind in self.games.built_in().filter(|kind| kind.personal) {
            if let Some(room) = tx.room(own_room_id(&self.store.secret, kind, player)).await? {
                delete_room(tx, &self.games, &room).await?;
            }
        }
        tx.erase_account(player).await?;
        tx.mark_seats_stale(player).await
    }

    pub async fn remove_room(&self, by: &str, id: RoomId) -> Result<(), Refusal> {
        let mut tx = self.store.write().await?;
        let room = tx.room(id).await?.ok_or_else(no_such_room)?;
        delete_room(&mut tx, &self.games, &room).await?;
        Ok(self.finish(tx, by, "remove_room", format!("{} ({id})", room.title), Change::RoomRemoved(id)).await?)
    }

    /// None removes the setting.
    pub async fn put_setting(
        &self,
        by: &str,
        scope: &str,
        name: &str,
        setting: Option<&Setting>,
    ) -> Result<(), Refusal> {
        let is_word = |word: &str| {
            (1..=64).contains(&word.len()) && word.bytes().all(|b| b.is_ascii_alphanumeric() || b"_-.".contains(&b))
        };
        if !is_word(scope) || !is_word(name) {
            return Err(Refusal::bad_request(
                "A setting's scope and name are each 1 to 64 letters, digits, `_`, `-` or `.`.",
            ));
        }
        if json::text(&setting).len() > SETTING_BYTES {
            return Err(Refusal::too_large("A setting may have at most 64 KiB."));
        }
        if let (pruning::SCOPE, Some(setting)) = (scope, setting) {
            pruning::check(name, setting)?;
        }
        if let (alerts::MAIL_SCOPE, Some(setting)) = (scope, setting) {
            alerts::check_mail_setting(name, setting)?;
        }
        let house_of = self.games.ranked().find(|kind| kind.name == scope && name == house::SETTING);
        if let (Some(_), Some(setting)) = (house_of, setting) {
            house::check(setting)?;
        }
        let mut tx = self.store.write().await?;
        tx.put_setting(scope, name, setting).await?;
        if tx.count_settings().await? > MOST_SETTINGS {
            return Err(Refusal::too_large("There may be at most 1,000 settings. Remove some first."));
        }
        if let Some(kind) = house_of {
            house::check_names(&mut tx, kind).await?;
            house::seat(&mut tx, kind).await?;
        }
        // The value may be a secret, so it is not logged.
        let act = if setting.is_some() { "set_setting" } else { "remove_setting" };
        Ok(self.finish(tx, by, act, format!("{scope}/{name}"), Change::Settings).await?)
    }

    /// Returns false if the site offered this very version already.
    pub async fn add_game(&self, by: &str, script: &Script) -> Result<bool, Refusal> {
        let game = &script.about().listed;
        self.games.check_name(&game.kind)?;
        let mut tx = self.store.write().await?;
        let is_same = |known: &StoredGame| known.game == *game && !known.removed;
        if tx.games().await?.iter().any(is_same) {
            return Ok(false);
        }
        tx.put_game(script, false, self.clock.now()).await?;
        self.finish(tx, by, "add_game", format!("{} ({})", game.kind, game.version), Change::Games).await?;
        Ok(true)
    }

    pub async fn remove_game(&self, by: &str, kind: &str) -> Result<(), Refusal> {
        let mut tx = self.store.write().await?;
        if !tx.remove_game(kind).await? {
            return Err(Refusal::new(
                code::NO_SUCH_GAME,
                format!("There is no game in JavaScript of the kind {kind:?}. `game list` shows them."),
            ));
        }
        Ok(self.finish(tx, by, "remove_game", kind.to_owned(), Change::Games).await?)
    }

    async fn finish(&self, mut tx: Conn, by: &str, act: &str, subject: String, change: Change) -> Stored<()> {
        tx.log_admin_act(AdminAct {
            at: self.clock.now(),
            by: by.to_owned(),
            act: act.to_owned(),
            subject: subject.clone(),
        })
        .await?;
        tx.record_change(change).await?;
        tx.commit().await?;
        tracing::info!(by, act, subject, "administration");
        Ok(())
    }
}
