//! Everybody who has ever been a pupil of a class, so that deleting it leaves none of their names.

use crate::db::{Sql, args};
use crate::error::Result;
use crate::ids::{ClassId, PlayerId};
use crate::players::guests::remove_if_unused;

/// Notes that `player` has come to a class, under the name of a pupil or else under their own.
pub(super) fn note(
    sql: &mut Sql,
    class: &ClassId,
    player: &PlayerId,
    name: Option<&str>,
) -> Result<()> {
    sql.run(
        "INSERT INTO visits (room, player, name) SELECT CAST($1 AS TEXT), id, COALESCE($3, name) \
         FROM players WHERE id = $2 ON CONFLICT DO NOTHING",
        args![class, player, name],
    )?;
    Ok(())
}

/// Takes the names of a class's pupils, past and present, out of `players`. Its games must be gone.
/// An account, or a guest who has played outside classes, keeps the name that they go by there.
pub(super) fn forget(sql: &mut Sql, class: &ClassId) -> Result<()> {
    sql.run("DELETE FROM pupils WHERE room = $1", args![class])?;
    let delete = "DELETE FROM visits WHERE room = $1 RETURNING player, name";
    for (player, name) in sql.all::<(PlayerId, String)>(delete, args![class])? {
        remove_if_unused(sql, &player)?;
        // A school's tablet goes from class to class, under the name of its first pupil.
        sql.run(
            "UPDATE players \
             SET name = COALESCE((SELECT MIN(name) FROM visits WHERE player = $1), name) \
             WHERE id = $1 AND name = $2 AND login IS NULL AND NOT EXISTS \
             (SELECT 1 FROM seats JOIN games ON games.id = game WHERE player = $1 AND room IS NULL)",
            args![&player, name],
        )?;
    }
    Ok(())
}
