//! Tells whose a database is from its tables, before anything is written to it.

use super::{TOO_NEW, migrator};
use crate::Error;

/// Any program that uses sqlx has this table, so its rows must say whose it is.
pub(super) const MIGRATIONS_TABLE: &str = "_sqlx_migrations";
pub(super) const APPLIED_MIGRATIONS: &str = "SELECT version, checksum FROM _sqlx_migrations ORDER BY version";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Contents {
    Nothing,
    Site,
    /// A site that lacks some of our migrations.
    OlderSite,
    /// Another program's tables.
    Foreign,
}

impl Contents {
    pub fn is_a_site(self) -> bool {
        matches!(self, Self::Site | Self::OlderSite)
    }
}

/// `applied` is the rows of [`APPLIED_MIGRATIONS`]. A site that `known` does not reach is an error.
pub(super) fn recognise(
    tables: &[String],
    applied: &[(i64, Vec<u8>)],
    known: &[(&'static str, &'static str)],
) -> Result<Contents, Error> {
    let Some((_, first)) = applied.first() else {
        let empty = tables.iter().all(|table| table == MIGRATIONS_TABLE);
        return Ok(if empty { Contents::Nothing } else { Contents::Foreign });
    };
    if migrator(known).iter().next().is_none_or(|ours| *ours.checksum != **first) {
        Ok(Contents::Foreign)
    } else if applied.iter().any(|(version, _)| *version > known.len() as i64) {
        Err(Error::new(TOO_NEW))
    } else if applied.len() < known.len() {
        Ok(Contents::OlderSite)
    } else {
        Ok(Contents::Site)
    }
}

pub(super) fn no_site() -> Error {
    Error::new("it holds no site. Give the --database that the server uses.")
}
