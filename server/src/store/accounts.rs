//! Queries on accounts, and the record of what administrators have done.

use parlour_protocol::{
    AccountName, Player, PlayerId, Timestamp,
    http::{Account, AdminAct},
    text::fold,
};

use super::{Conn, StoreError, Stored, args, parse, rooms::containing};

/// What a deleted account is called wherever it has played.
pub(crate) const NEUTRAL_NAME: &str = "Former player";

pub(crate) struct StoredAccount {
    pub public: Account,
    /// The password's hash; empty for a bot, and None once the account is deleted.
    pub password: Option<String>,
}

impl StoredAccount {
    pub fn player(&self) -> Player {
        Player::account(self.public.id, &self.public.name)
    }

    pub fn is_deleted(&self) -> bool {
        self.password.is_none()
    }
}

pub(super) fn account(
    (id, name, password, admin, banned, at): (String, String, Option<String>, i64, i64, i64),
) -> Stored<StoredAccount> {
    let id = parse(&id, "player id")?;
    Ok(StoredAccount {
        public: Account { id, name, admin: admin != 0, banned: banned != 0, created_at: Timestamp(at) },
        password,
    })
}

macro_rules! select_accounts {
    ($rest:literal) => {
        concat!("SELECT id, name, password, admin, banned, created_at FROM accounts ", $rest)
    };
}

impl Conn {
    /// Also finds a deleted account.
    pub async fn account(&mut self, id: PlayerId) -> Stored<Option<StoredAccount>> {
        self.first(select_accounts!("WHERE id = $1"), args![id]).await?.map(account).transpose()
    }

    pub async fn account_named(&mut self, name: &str) -> Stored<Option<StoredAccount>> {
        self.first(select_accounts!("WHERE folded = $1"), args![fold(name)]).await?.map(account).transpose()
    }

    /// The first 100 accounts after the name `after` whose id is `query`, or whose name contains it.
    pub async fn find_accounts(&mut self, query: &str, after: &str, only_admins: bool) -> Stored<Vec<Account>> {
        let sql = select_accounts!(
            r"WHERE (id = $1 OR folded LIKE $2 ESCAPE '\') AND folded > $3 AND admin >= $4 ORDER BY folded LIMIT 100"
        );
        let rows = self.all(sql, args![query, containing(&fold(query)), fold(after), only_admins]).await?;
        rows.into_iter().map(|row| Ok(account(row)?.public)).collect()
    }

    /// Returns false if the id or the name is taken.
    pub async fn add_account(&mut self, id: PlayerId, name: &AccountName, hash: &str, now: Timestamp) -> Stored<bool> {
        let sql = "INSERT INTO accounts (id, name, folded, password, created_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
        self.run(sql, args![id, name.as_str(), fold(name.as_str()), hash, now]).await
    }

    /// Returns false if the name is taken.
    pub async fn rename_account(&mut self, id: PlayerId, name: &AccountName) -> Stored<bool> {
        let sql = "UPDATE accounts SET name = $1, folded = $2 WHERE id = $3";
        match self.run(sql, args![name.as_str(), fold(name.as_str()), id]).await {
            Err(StoreError::Sql(sqlx::Error::Database(error))) if error.is_unique_violation() => Ok(false),
            renamed => renamed,
        }
    }

    pub async fn set_password(&mut self, id: PlayerId, hash: &str) -> Stored<()> {
        self.run("UPDATE accounts SET password = $1 WHERE id = $2 AND password IS NOT NULL", args![hash, id])
            .await
            .map(drop)
    }

    /// Returns false if the password is no longer `old`. Changes to the account wait until the transaction ends.
    pub async fn replace_password(&mut self, id: PlayerId, old: &str, new: &str) -> Stored<bool> {
        self.run("UPDATE accounts SET password = $3 WHERE id = $1 AND password = $2", args![id, old, new]).await
    }

    /// Returns false if it has been deleted. Changes to the account wait until the transaction ends.
    pub async fn lock_account(&mut self, id: PlayerId) -> Stored<bool> {
        self.run("UPDATE accounts SET password = password WHERE id = $1 AND password IS NOT NULL", args![id]).await
    }

    pub async fn set_admin(&mut self, id: PlayerId, admin: bool) -> Stored<()> {
        self.run("UPDATE accounts SET admin = $1 WHERE id = $2", args![admin, id]).await.map(drop)
    }

    pub async fn set_banned(&mut self, id: PlayerId, banned: bool) -> Stored<()> {
        self.run("UPDATE accounts SET banned = $1 WHERE id = $2", args![banned, id]).await.map(drop)
    }

    /// Frees the name, and forgets the password, the lifetime counts, and the receivers and messages that the player gave.
    pub async fn erase_account(&mut self, id: PlayerId) -> Stored<()> {
        let sql = "UPDATE accounts SET name = $1, folded = NULL, password = NULL, admin = 0 WHERE id = $2";
        self.run(sql, args![NEUTRAL_NAME, id]).await?;
        self.run("DELETE FROM tallies WHERE player = $1", args![id]).await?;
        self.run("DELETE FROM bots WHERE id = $1", args![id]).await?;
        self.erase_messages_of(id).await?;
        self.abandon_feeds_of(id).await?;
        self.run("DELETE FROM receivers WHERE player = $1", args![id]).await.map(drop)
    }

    pub async fn log_admin_act(&mut self, AdminAct { at, by, act, subject }: AdminAct) -> Stored<()> {
        self.run("INSERT INTO admin_log VALUES ($1, $2, $3, $4)", args![at, by, act, subject]).await.map(drop)
    }

    pub async fn admin_log(&mut self) -> Stored<Vec<AdminAct>> {
        let rows =
            self.all("SELECT at, actor, act, subject FROM admin_log ORDER BY at DESC LIMIT 200", args![]).await?;
        Ok(rows.into_iter().map(|(at, by, act, subject)| AdminAct { at: Timestamp(at), by, act, subject }).collect())
    }
}
