//! One connection, made again after any failure.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::{Database, Sql, StorageError, migrate};
use crate::error::{Error, Result};
use crate::metrics::Metrics;

/// What a transaction will do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Read,
    /// Write single rows, in the order of their keys, beside other servers that do the same.
    Rows,
    /// Write anything, alone.
    Alone,
}

pub(super) struct Link {
    database: Database,
    /// Tells this server's notices from those of others.
    pub server: String,
    metrics: Arc<Metrics>,
    sql: Option<Sql>,
    failing: bool,
}

impl Link {
    pub(super) fn new(database: Database, server: String, metrics: Arc<Metrics>) -> Self {
        Self { database, server, metrics, sql: None, failing: false }
    }

    /// Runs `work` in a transaction, and commits unless it fails.
    pub(super) fn transact<T>(
        &mut self,
        access: Access,
        work: impl FnOnce(&mut Sql) -> Result<T>,
    ) -> Result<T> {
        let result = self.begin(access).map_err(Error::from).and_then(|mut sql| {
            let result = without_panic(|| work(&mut sql));
            // Dropping a connection that is in doubt rolls it back.
            if !matches!(result, Err(Error::Storage(_))) {
                sql.driver.script(if result.is_ok() { "COMMIT" } else { "ROLLBACK" })?;
                self.sql = Some(sql);
            }
            result
        });
        self.note(result.as_ref().err());
        result
    }

    pub(super) fn changed_unannounced(&mut self) -> bool {
        self.sql.as_mut().is_some_and(|sql| sql.driver.changed_unannounced())
    }

    fn begin(&mut self, access: Access) -> Result<Sql, StorageError> {
        if let Some(mut sql) = self.sql.take()
            && sql.driver.begin(access).is_ok()
        {
            return Ok(sql);
        }
        let mut sql = self.database.connect()?;
        migrate::migrate(&mut sql)?;
        sql.driver.begin(access)?;
        Ok(sql)
    }

    /// Logs the start and the end of a run of failures.
    fn note(&mut self, error: Option<&Error>) {
        let was_failing = self.failing;
        self.failing = matches!(error, Some(Error::Storage(_)));
        self.metrics.storage_errors.add(self.failing.into());
        match error {
            Some(Error::Storage(cause)) if !was_failing => {
                tracing::error!(%cause, "cannot use the database");
            }
            _ if was_failing && !self.failing => tracing::info!("the database is back"),
            _ => {}
        }
    }
}

/// A fault in one request must not end a thread that all requests need.
pub(super) fn without_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Error::internal("a panic")))
}
