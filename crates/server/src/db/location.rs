//! Where the database is.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Weak;

use ::postgres::config::{Config, Host, SslMode};

use super::sql::Sql;
use super::{StorageError, postgres, sqlite};
use crate::hub::Hub;

/// A SQLite file, written as a path or `sqlite://PATH`, or a PostgreSQL database, written as
/// `postgres://USER:PASSWORD@HOST/NAME`. It is displayed without the password.
#[derive(Clone, Debug)]
pub struct Database(Kind);

#[derive(Clone, Debug)]
enum Kind {
    Sqlite(PathBuf),
    Postgres(Box<Config>),
}

/// Why a text names no [`Database`].
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct DatabaseError(String);

impl FromStr for Database {
    type Err = DatabaseError;

    fn from_str(text: &str) -> Result<Self, DatabaseError> {
        let refuse = |why: &str| DatabaseError(why.to_owned());
        let path = match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => {
                let config: Config = text.parse().map_err(|e| refuse(&postgres::describe(&e)))?;
                if config.get_ssl_mode() == SslMode::Require {
                    return Err(refuse("TLS to PostgreSQL is not built in: use a local tunnel"));
                }
                return Ok(Self(Kind::Postgres(Box::new(config))));
            }
            Some(("sqlite", path)) => path,
            Some(_) => return Err(refuse("expected a file, sqlite://FILE or postgres://…")),
            None => text.strip_prefix("sqlite:").unwrap_or(text),
        };
        if path.is_empty() || path == ":memory:" {
            return Err(refuse("a SQLite database needs the name of a file"));
        }
        Ok(Self(Kind::Sqlite(path.into())))
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Sqlite(path) => path.display().fmt(f),
            Kind::Postgres(config) => {
                let host = match config.get_hosts().first() {
                    Some(Host::Tcp(host)) => host,
                    _ => "",
                };
                write!(f, "postgres://{host}/{}", config.get_dbname().unwrap_or_default())
            }
        }
    }
}

impl Default for Database {
    /// `ninefold/ninefold.db` in the user's data directory.
    fn default() -> Self {
        let folder = dirs::data_local_dir().map(|folder| folder.join("ninefold"));
        Self(Kind::Sqlite(folder.unwrap_or_default().join("ninefold.db")))
    }
}

impl Database {
    pub(super) fn connect(&self) -> Result<Sql, StorageError> {
        Ok(match &self.0 {
            Kind::Sqlite(path) => Sql::new(sqlite::Sqlite::open(path)?),
            Kind::Postgres(config) => Sql::new(postgres::Postgres::open(config)?),
        })
    }

    /// Passes other servers' notices to `hub` for as long as it lives.
    pub(super) fn relay_notices(&self, server: String, hub: Weak<Hub>) {
        if let Kind::Postgres(config) = self.0.clone() {
            std::thread::spawn(move || postgres::relay(&config, &server, &hub));
        }
    }
}
