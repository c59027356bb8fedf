//! Where a site's data lives, as the operator names it.

use std::{
    fmt, fs, io,
    path::{Path, PathBuf},
    str::FromStr,
};

use super::{postgres, schema::Contents, sqlite};
use crate::{Error, error::without_password};

/// Where the data lives: `sqlite://PATH` or `postgres://…`. It prints without its password.
#[derive(Clone)]
pub struct Database(pub(super) Location);

#[derive(Clone)]
pub(super) enum Location {
    Sqlite(PathBuf),
    Postgres(String),
}

impl Database {
    /// A SQLite file, which is made with its folder if it is missing.
    pub fn sqlite(path: impl Into<PathBuf>) -> Self {
        Self(Location::Sqlite(path.into()))
    }

    /// False only for a SQLite file that is not there.
    pub fn exists(&self) -> bool {
        !matches!(&self.0, Location::Sqlite(path) if !path.exists())
    }

    /// Whether opening it would start a new site: the file is missing or empty, or Postgres has no tables yet. Asking
    /// changes nothing.
    pub async fn is_blank(&self) -> Result<bool, Error> {
        let blank = match &self.0 {
            Location::Sqlite(path) => match fs::metadata(path) {
                Ok(file) => Ok(file.is_file() && file.len() == 0),
                Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(true),
                Err(error) => Err(Error::from_cause(error)),
            },
            Location::Postgres(url) => postgres::contents(url).await.map(|found| found == Contents::Nothing),
        };
        blank.map_err(|cause| self.cannot_open(cause))
    }

    /// Whether opening it would migrate an earlier version's site. Asking changes nothing.
    pub(crate) async fn needs_upgrade(&self) -> Result<bool, Error> {
        let contents = match &self.0 {
            Location::Sqlite(path) if !path.exists() => Ok(Contents::Nothing),
            Location::Sqlite(path) => sqlite::contents(path),
            Location::Postgres(url) => postgres::contents(url).await,
        };
        Ok(contents.map_err(|cause| self.cannot_open(cause))? == Contents::OlderSite)
    }

    pub(crate) fn is_postgres(&self) -> bool {
        matches!(self.0, Location::Postgres(_))
    }

    pub(super) fn cannot_open(&self, cause: impl fmt::Display) -> Error {
        Error::new(format!("Cannot open {self}: {cause}"))
    }
}

impl FromStr for Database {
    type Err = Error;

    fn from_str(url: &str) -> Result<Self, Error> {
        match url.split_once("://") {
            Some(("sqlite", path)) if !path.is_empty() => sqlite_path(path).map(Self::sqlite),
            Some(("postgres" | "postgresql", _)) => Ok(Self(Location::Postgres(url.to_owned()))),
            _ => Err(Error::new("The database must be sqlite://PATH for SQLite or postgres://… for Postgres.")),
        }
    }
}

/// Refuses what other programs give a meaning to, and would here be part of a new file's name.
fn sqlite_path(text: &str) -> Result<&str, Error> {
    // Earlier versions did make such files.
    if Path::new(text).is_file() {
        return Ok(text);
    }
    // Read, write and create is the only mode that there is.
    let path = text.strip_suffix("?mode=rwc").unwrap_or(text);
    if path.contains('?') {
        Err(Error::new("A SQLite database takes no options. Give sqlite://PATH, without the ? and what follows it."))
    } else if path.is_empty() || path == ":memory:" {
        Err(Error::new("A SQLite database must be a file, since every move is stored. Give sqlite://PATH."))
    } else if path.starts_with("~/") {
        Err(Error::new("The shell does not expand ~ after sqlite://. Write $HOME in its place."))
    } else {
        Ok(path)
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Location::Sqlite(path) => write!(f, "the SQLite file {}", path.display()),
            Location::Postgres(url) => write!(f, "Postgres at {}", without_password(url)),
        }
    }
}
