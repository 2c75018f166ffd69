//! Bringing a database up to this version's schema.

use super::link::Access;
use super::{Sql, StorageError, args};

/// The schema's version is the number of these that have run. A released one never changes.
const MIGRATIONS: &[&str] = &[
    // Players, sessions and games.
    include_str!("../../migrations/1-games.sql"),
    // Classrooms.
    include_str!("../../migrations/2-rooms.sql"),
];

pub(super) fn migrate(sql: &mut Sql) -> Result<(), StorageError> {
    let current = version(sql)? == MIGRATIONS.len();
    sql.driver.configure()?;
    if current {
        return Ok(());
    }
    sql.driver.begin(Access::Alone)?;
    sql.driver.script("CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY)")?;
    // Another server may have got here first.
    for (version, migration) in (1..).zip(MIGRATIONS).skip(version(sql)?) {
        sql.driver.script(migration)?;
        sql.run("INSERT INTO migrations (version) VALUES ($1)", args![version])?;
    }
    sql.driver.script("COMMIT")
}

fn version(sql: &mut Sql) -> Result<usize, StorageError> {
    if !sql.driver.has_table("migrations")? {
        return Ok(0);
    }
    let found: i64 = sql.value("SELECT MAX(version) FROM migrations", &[])?.flatten().unwrap_or(0);
    let known = MIGRATIONS.len() as i64;
    if found > known { Err(StorageError::Newer { found, known }) } else { Ok(found as usize) }
}
