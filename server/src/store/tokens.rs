//! Queries on what proves who a player is: accounts' tokens, guests whose tokens have ended, and hand-over codes.

use parlour_protocol::{PlayerId, Timestamp};

use super::{Conn, Stored, StoredAccount, accounts::account, args, parse};

/// An account's logins beyond this many end, least recently used first.
const TOKENS_PER_ACCOUNT: i64 = 200;

impl Conn {
    /// Returns false if the account's password is no longer the one that was checked, or it has been banned since.
    pub async fn add_token(&mut self, hash: &str, player: PlayerId, password: &str, now: Timestamp) -> Stored<bool> {
        // An update, so that on Postgres it waits for a change of password that is under way.
        let unchanged = "UPDATE accounts SET password = password WHERE id = $1 AND password = $2 AND banned = 0";
        if !self.run(unchanged, args![player, password]).await? {
            return Ok(false);
        }
        let trim = "DELETE FROM tokens WHERE player = $1
                    AND hash NOT IN (SELECT hash FROM tokens WHERE player = $1 ORDER BY used_at DESC LIMIT $2)";
        self.run(trim, args![player, TOKENS_PER_ACCOUNT - 1]).await?;
        self.run("INSERT INTO tokens VALUES ($1, $2, $3)", args![hash, player, now]).await
    }

    /// The token's account, and when the token was last used.
    pub async fn token(&mut self, hash: &str) -> Stored<Option<(StoredAccount, Timestamp)>> {
        let sql =
            "SELECT id, name, password, admin, banned, created_at, used_at FROM tokens JOIN accounts ON id = player
                   WHERE hash = $1 AND banned = 0 AND password IS NOT NULL AND NOT EXISTS
                       (SELECT 1 FROM bots JOIN accounts o ON o.id = owner WHERE bots.id = player AND o.banned = 1)";
        let Some((id, name, password, admin, banned, at, used_at)) = self.first(sql, args![hash]).await? else {
            return Ok(None);
        };
        Ok(Some((account((id, name, password, admin, banned, at))?, Timestamp(used_at))))
    }

    pub async fn touch_token(&mut self, hash: &str, now: Timestamp) -> Stored<()> {
        self.run("UPDATE tokens SET used_at = $1 WHERE hash = $2", args![now, hash]).await.map(drop)
    }

    pub async fn end_token(&mut self, hash: &str) -> Stored<()> {
        self.run("DELETE FROM tokens WHERE hash = $1", args![hash]).await.map(drop)
    }

    pub async fn end_tokens(&mut self, player: PlayerId, but: Option<&str>) -> Stored<()> {
        self.run("DELETE FROM tokens WHERE player = $1 AND hash <> $2", args![player, but.unwrap_or("")])
            .await
            .map(drop)
    }

    pub async fn end_guest(&mut self, player: PlayerId, now: Timestamp) -> Stored<()> {
        self.run("INSERT INTO ended_guests VALUES ($1, $2) ON CONFLICT DO NOTHING", args![player, now]).await.map(drop)
    }

    /// Whether the guest has signed up or logged out.
    pub async fn guest_has_ended(&mut self, player: PlayerId) -> Stored<bool> {
        let sql = "SELECT id FROM accounts WHERE id = $1 UNION ALL SELECT player FROM ended_guests WHERE player = $1";
        Ok(self.first::<(String,)>(sql, args![player]).await?.is_some())
    }

    /// Forgets tokens last used before `tokens`, and guests who logged out before `guests`.
    pub async fn forget_expired(&mut self, tokens: Timestamp, guests: Timestamp) -> Stored<()> {
        self.run("DELETE FROM tokens WHERE used_at < $1", args![tokens]).await?;
        self.run("DELETE FROM ended_guests WHERE ended_at < $1", args![guests]).await.map(drop)
    }

    /// `token` is the hash of the token that asks, for an account.
    pub async fn add_handover(
        &mut self,
        hash: &str,
        player: PlayerId,
        token: Option<&str>,
        until: Timestamp,
    ) -> Stored<()> {
        self.run("INSERT INTO handovers VALUES ($1, $2, $3, $4)", args![hash, player, token, until]).await.map(drop)
    }

    /// Gives what [`Conn::add_handover`] stored, once.
    pub async fn take_handover(&mut self, hash: &str, now: Timestamp) -> Stored<Option<(PlayerId, Option<String>)>> {
        let sql = "DELETE FROM handovers WHERE hash = $1 AND expires_at > $2 RETURNING player, token";
        let row: Option<(String, Option<String>)> = self.first(sql, args![hash, now]).await?;
        row.map(|(player, token)| Ok((parse(&player, "player id")?, token))).transpose()
    }

    pub async fn forget_handovers(&mut self, now: Timestamp) -> Stored<()> {
        self.run("DELETE FROM handovers WHERE expires_at <= $1", args![now]).await.map(drop)
    }
}
