//! Throw-away databases for the benchmarks' servers.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};
use tempfile::TempDir;
use tokio::process::Command;
use url::Url;

use super::{Args, node::Node};

/// A file under `$TMPDIR`, removed when this is dropped.
pub struct Sqlite(TempDir);

impl Sqlite {
    pub fn new() -> Result<Self> {
        Ok(Self(TempDir::with_prefix("parlour-bench-")?))
    }

    pub fn url(&self) -> String {
        format!("sqlite://{}", self.0.path().join("parlour.db").display())
    }

    pub async fn serve(&self, args: &Args) -> Result<Node> {
        Node::start(args, &["--database", &self.url()]).await
    }

    pub async fn add_game(&self, args: &Args, folder: &Path) -> Result<()> {
        let added =
            Command::new(&args.parlour).args(["game", "add", "--database", &self.url()]).arg(folder).output().await?;
        ensure!(added.status.success(), "{}", String::from_utf8_lossy(&added.stderr));
        Ok(())
    }

    /// Runs SQL behind the server's back. Any transaction that it begins lasts as long as the connection.
    pub async fn run(&self, sql: String) -> Result<SqliteConnection> {
        let mut connection = SqliteConnection::connect(&self.url()).await?;
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await?;
        Ok(connection)
    }
}

/// A new database in the Postgres that was given, and the Redis beside it.
pub struct Postgres {
    admin: PgConnection,
    name: String,
    url: Url,
    redis: String,
}

impl Postgres {
    pub async fn create(args: &Args) -> Result<Self> {
        let (url, redis) =
            args.postgres.as_ref().zip(args.redis.clone()).context("This needs --postgres and --redis")?;
        let mut admin = PgConnection::connect(url).await.context("Cannot reach Postgres")?;
        let name = format!("parlour_bench_{:x}", rand::random::<u64>());
        sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&mut admin).await?;
        let mut url = Url::parse(url)?;
        url.set_path(&name);
        Ok(Self { admin, name, url, redis })
    }

    /// Whether a commit reaches the disk. Figures from a Postgres where it does not are not Parlour's.
    pub async fn is_durable(&mut self) -> Result<bool> {
        let sql = "SELECT current_setting('fsync') = 'on' AND current_setting('synchronous_commit') <> 'off'";
        Ok(sqlx::query_scalar(sql).fetch_one(&mut self.admin).await?)
    }

    pub async fn serve(&self, args: &Args) -> Result<Node> {
        Node::start(args, &["--database", self.url.as_str(), "--redis", &self.redis]).await
    }

    pub async fn remove(mut self) -> Result<()> {
        let sql = format!("DROP DATABASE {} WITH (FORCE)", self.name);
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.admin).await?;
        Ok(())
    }
}
