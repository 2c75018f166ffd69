//! Removing the guests of whom nothing is left but a name.

use crate::db::{Sql, args};
use crate::error::Result;

/// Deletes `player`, with their session, if they are a guest who has no game and no class.
pub(crate) fn remove_if_unused(sql: &mut Sql, player: &str) -> Result<()> {
    sql.run(
        "DELETE FROM players WHERE id = $1 AND login IS NULL \
         AND NOT EXISTS (SELECT 1 FROM seats WHERE player = $1) \
         AND NOT EXISTS (SELECT 1 FROM pupils WHERE player = $1) \
         AND NOT EXISTS (SELECT 1 FROM rooms WHERE teacher = $1)",
        args![player],
    )?;
    Ok(())
}

/// Looks at `count` players in the order of their ids, from the one after `start`. Returns the
/// guests among them who have nothing and have not been seen since `time`, and where to go on.
pub(crate) fn idle(
    sql: &mut Sql,
    start: &str,
    count: u32,
    time: i64,
) -> Result<(Vec<String>, Option<String>)> {
    let players: Vec<(String, bool)> = sql.all(
        "SELECT id, login IS NULL \
         AND (SELECT 1 FROM sessions WHERE player = players.id AND seen_at > $3 LIMIT 1) IS NULL \
         AND (SELECT 1 FROM seats WHERE player = players.id LIMIT 1) IS NULL \
         AND (SELECT 1 FROM pupils WHERE player = players.id LIMIT 1) IS NULL \
         AND (SELECT 1 FROM rooms WHERE teacher = players.id LIMIT 1) IS NULL \
         FROM players WHERE id > $1 ORDER BY id LIMIT $2",
        args![start, count, time],
    )?;
    let last = players.last().map(|(id, _)| id.clone());
    Ok((players.into_iter().filter_map(|(id, idle)| idle.then_some(id)).collect(), last))
}

/// Notes that `player` has come to a room, under the name of a pupil or else under their own.
pub(crate) fn note_visit(
    sql: &mut Sql,
    room: &str,
    player: &str,
    name: Option<&str>,
) -> Result<()> {
    sql.run(
        "INSERT INTO visits (room, player, name) SELECT CAST($1 AS TEXT), id, COALESCE($3, name) \
         FROM players WHERE id = $2 ON CONFLICT DO NOTHING",
        args![room, player, name],
    )?;
    Ok(())
}

/// Takes the names of a room's pupils, past and present, out of `players`. Its games must be gone.
/// An account, or a guest who has played outside classes, keeps the name that they go by there.
pub(crate) fn forget_visits(sql: &mut Sql, room: &str) -> Result<()> {
    sql.run("DELETE FROM pupils WHERE room = $1", args![room])?;
    let delete = "DELETE FROM visits WHERE room = $1 RETURNING player";
    for (player,) in sql.all::<(String,)>(delete, args![room])? {
        remove_if_unused(sql, &player)?;
        // A school's tablet goes from class to class, under the name of its first pupil.
        sql.run(
            "UPDATE players \
             SET name = COALESCE((SELECT MIN(name) FROM visits WHERE player = $1), name) \
             WHERE id = $1 AND login IS NULL AND NOT EXISTS \
             (SELECT 1 FROM seats JOIN games ON games.id = game WHERE player = $1 AND room IS NULL)",
            args![player],
        )?;
    }
    Ok(())
}
