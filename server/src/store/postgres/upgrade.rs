//! Migrates, but never under a node of an earlier version, which could not read what this one stores.
//!
//! Beside the database's lock, each node holds a second whose key is the number of its migrations. The first release
//! holds none. Every version takes the database's lock and then waits for the migrator's, so an earlier node that
//! starts during an upgrade is either seen here or finds the database too new.

use sqlx::{PgConnection, migrate::Migrate};

use super::inspection;
use crate::{
    Error,
    store::{
        Stored,
        driver::in_time,
        explain_migration,
        lock::{LOCK_KEY, PAUSE, TRIES, too_early_to_upgrade},
        migrator,
        schema::Contents,
    },
};

/// "parl" in ASCII, as the first half of the second lock's key.
const VERSION_KEY: i32 = 0x70_61_72_6c;
const VERSION: i32 = parlour_migrations::POSTGRES.len() as i32;

/// Call it before taking the database's lock on the same connection, so that this node is never taken for an earlier one.
pub(in crate::store) async fn declare_version(db: &mut PgConnection) -> Stored<()> {
    let lock = sqlx::query("SELECT pg_advisory_lock_shared($1, $2)").bind(VERSION_KEY).bind(VERSION);
    in_time(lock.execute(db)).await.map(drop)
}

/// Nodes that start together take turns. After an error the connection must be closed, which ends its turn.
pub(super) async fn migrate(db: &mut PgConnection) -> Result<(), Error> {
    db.lock().await.map_err(explain_migration)?;
    let contents = inspection::contents(db).await?;
    inspection::require_unicode(db).await?;
    if contents == Contents::OlderSite {
        require_no_earlier_node(db).await?;
    }
    // Its plain `run` is not `Send`.
    migrator(parlour_migrations::POSTGRES).run_direct(None, &mut *db, false).await.map_err(explain_migration)?;
    db.unlock().await.map_err(explain_migration)
}

async fn require_no_earlier_node(db: &mut PgConnection) -> Result<(), Error> {
    const EARLIER: &str = "
        WITH held AS MATERIALIZED (
            SELECT pid, objsubid, classid::bigint, objid::bigint FROM pg_locks
            WHERE locktype = 'advisory' AND database = (SELECT oid FROM pg_database WHERE datname = current_database()))
        SELECT coalesce(application_name, '') FROM held LEFT JOIN pg_stat_activity USING (pid)
        WHERE objsubid = 1 AND (classid << 32) + objid = $1
            AND pid NOT IN (SELECT pid FROM held WHERE objsubid = 2 AND classid = $2 AND objid >= $3)";
    let mut tries = 1;
    loop {
        let earlier = sqlx::query_scalar::<_, String>(EARLIER).bind(LOCK_KEY).bind(VERSION_KEY).bind(VERSION);
        match in_time(earlier.fetch_optional(&mut *db)).await? {
            None => return Ok(()),
            Some(_) if tries < TRIES => tries += 1,
            Some(holder) => return Err(too_early_to_upgrade(&holder)),
        }
        tokio::time::sleep(PAUSE).await;
    }
}
