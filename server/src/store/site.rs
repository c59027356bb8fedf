//! Queries on the database as a whole: its own random values, and what a backup or a restore needs of it.

use super::{Conn, Store, Stored, args};
use crate::world::Chance;

const READ: &str = "SELECT value FROM site WHERE name = $1";

impl Store {
    pub(super) async fn stored_site_value(&self, name: &str) -> Stored<Option<String>> {
        Ok(self.read().await?.first(READ, args![name]).await?.map(|(value,)| value))
    }

    /// A random value that is made once for the life of the database.
    pub(super) async fn site_value(&self, name: &str, chance: &Chance) -> Stored<String> {
        if let Some(value) = self.stored_site_value(name).await? {
            return Ok(value);
        }
        let mut tx = self.write().await?;
        let fresh = hex::encode(chance.bytes::<32>());
        tx.run("INSERT INTO site VALUES ($1, $2) ON CONFLICT DO NOTHING", args![name, fresh]).await?;
        let (value,) = tx.only(READ, args![name]).await?;
        tx.commit().await?;
        Ok(value)
    }
}

impl Conn {
    pub async fn set_secret(&mut self, secret: &str) -> Stored<()> {
        self.run("UPDATE site SET value = $1 WHERE name = 'secret'", args![secret]).await.map(drop)
    }

    /// The number of the latest migration that has been applied.
    pub async fn schema_version(&mut self) -> Stored<i64> {
        Ok(self.only::<(i64,)>("SELECT max(version) FROM _sqlx_migrations", args![]).await?.0)
    }

    /// Lets this transaction wait on a file without being taken for a frozen node's.
    pub async fn allow_pauses(&mut self) -> Stored<()> {
        if self.is_postgres() {
            self.run("SET LOCAL idle_in_transaction_session_timeout = '10min'", args![]).await?;
        }
        Ok(())
    }

    /// Whether anyone has stored anything. The database may be of any version.
    pub async fn is_used(&mut self) -> Stored<bool> {
        let used = "SELECT id FROM rooms UNION ALL SELECT id FROM accounts UNION ALL SELECT name FROM settings LIMIT 1";
        let added = "SELECT kind FROM games WHERE shipped = 0 LIMIT 1";
        // The fifth migration made the table of games.
        let has_games = self.schema_version().await? >= 5;
        Ok(self.first::<(String,)>(used, args![]).await?.is_some()
            || has_games && self.first::<(String,)>(added, args![]).await?.is_some())
    }

    /// Removes the little that a server stores just by starting, and takes a new `instance`, so that nothing in Redis is
    /// taken to be about what comes next.
    pub async fn clear_unused(&mut self) -> Stored<()> {
        for sql in [
            "DELETE FROM scores",
            "DELETE FROM boards",
            "DELETE FROM tallies",
            "DELETE FROM ended_guests",
            "DELETE FROM games",
            "DELETE FROM game_versions",
            "DELETE FROM game_files",
            "DELETE FROM site WHERE name = 'instance'",
        ] {
            self.run(sql, args![]).await?;
        }
        Ok(())
    }
}
