//! Queries on the games in JavaScript: their versions, their files and their errors.

use std::collections::BTreeMap;

use base64::{Engine, prelude::BASE64_STANDARD};
use parlour_games::table::engine::{About, Rulebook};
use parlour_protocol::{
    Timestamp,
    library::{GameError, StoredGame},
};
use parlour_script::{Folder, Script};

use super::{Conn, StoreError, Stored, args};
use crate::json;

/// How many of each game's different errors are kept.
const ERRORS_KEPT: i64 = 20;

fn read_about(stored: &str) -> Stored<About> {
    json::stored(stored).ok_or(StoreError::Unreadable("description of a game"))
}

impl Conn {
    /// Every game at its newest version, without its errors.
    pub async fn games(&mut self) -> Stored<Vec<StoredGame>> {
        let sql = "SELECT about, added_at, shipped, removed FROM games JOIN game_versions USING (kind, version) ORDER BY kind";
        let rows: Vec<(String, i64, i64, i64)> = self.all(sql, args![]).await?;
        let game = |(about, at, shipped, removed): (String, i64, i64, i64)| {
            Ok(StoredGame::new(read_about(&about)?.listed, Timestamp(at), shipped == 1, removed == 1))
        };
        rows.into_iter().map(game).collect()
    }

    pub async fn has_game(&mut self, kind: &str) -> Stored<bool> {
        Ok(self.first::<(String,)>("SELECT kind FROM games WHERE kind = $1", args![kind]).await?.is_some())
    }

    pub async fn game_version(&mut self, kind: &str, version: &str) -> Stored<Option<Script>> {
        let sql = "SELECT about, files FROM game_versions WHERE kind = $1 AND version = $2";
        let Some((about, files)): Option<(String, String)> = self.first(sql, args![kind, version]).await? else {
            return Ok(None);
        };
        let (unreadable, mut folder) = (|| StoreError::Unreadable("file of a game"), Folder::default());
        for (path, hash) in json::stored::<BTreeMap<String, String>>(&files).ok_or_else(unreadable)? {
            let (contents,): (String,) =
                self.only("SELECT contents FROM game_files WHERE hash = $1", args![hash]).await?;
            folder.0.insert(path, BASE64_STANDARD.decode(contents).map_err(|_| unreadable())?.into());
        }
        Ok(Some(Script::new(read_about(&about)?, folder)))
    }

    /// Makes this the version that new rounds take. A `shipped` one never replaces an author's, or undoes a removal.
    pub async fn put_game(&mut self, script: &Script, shipped: bool, at: Timestamp) -> Stored<()> {
        let (about, hashes) = (script.about(), script.folder().hashes());
        for (hash, contents) in hashes.values().zip(script.folder().0.values()) {
            let sql = "INSERT INTO game_files VALUES ($1, $2) ON CONFLICT DO NOTHING";
            self.run(sql, args![hash.as_str(), BASE64_STANDARD.encode(contents)]).await?;
        }
        let (kind, version) = (about.listed.kind.as_str(), about.listed.version.as_str());
        let sql = "INSERT INTO game_versions VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
        self.run(sql, args![kind, version, json::text(about), json::text(&hashes)]).await?;
        let sql = "INSERT INTO games VALUES ($1, $2, $3, $4, 0)
                   ON CONFLICT (kind) DO UPDATE SET version = excluded.version, added_at = excluded.added_at,
                       shipped = excluded.shipped, removed = games.removed * excluded.shipped
                   WHERE games.shipped >= excluded.shipped";
        self.run(sql, args![kind, version, at, shipped]).await.map(drop)
    }

    /// Returns false if there is no such game.
    pub async fn remove_game(&mut self, kind: &str) -> Stored<bool> {
        self.run("UPDATE games SET removed = 1 WHERE kind = $1", args![kind]).await
    }

    /// Newest first.
    pub async fn game_errors(&mut self, kind: &str) -> Stored<Vec<GameError>> {
        let sql = "SELECT version, message, count, last_at FROM game_errors WHERE kind = $1 ORDER BY last_at DESC";
        let rows: Vec<(String, String, i64, i64)> = self.all(sql, args![kind]).await?;
        let error = |(version, message, count, at): (_, _, i64, _)| {
            GameError::new(version, message, count.unsigned_abs(), Timestamp(at))
        };
        Ok(rows.into_iter().map(error).collect())
    }

    pub async fn count_game_error(&mut self, kind: &str, error: &GameError) -> Stored<()> {
        let sql = "INSERT INTO game_errors VALUES ($1, $2, $3, $4, $5) ON CONFLICT (kind, version, message)
                   DO UPDATE SET count = game_errors.count + excluded.count, last_at = excluded.last_at";
        let GameError { version, message, count, last_at, .. } = error;
        self.run(sql, args![kind, version.as_str(), message.as_str(), *count as i64, *last_at]).await?;
        let sql = "DELETE FROM game_errors WHERE kind = $1 AND (version, message) NOT IN
                       (SELECT version, message FROM game_errors WHERE kind = $1 ORDER BY last_at DESC LIMIT $2)";
        self.run(sql, args![kind, ERRORS_KEPT]).await.map(drop)
    }
}
