//! Removing the guests of whom nothing is left but a name.

use crate::db::{Sql, args};
use crate::error::Result;
use crate::ids::PlayerId;

/// Deletes `player`, with their session, if they are a guest who has no game and no class.
pub(crate) fn remove_if_unused(sql: &mut Sql, player: &PlayerId) -> Result<()> {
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
    start: &PlayerId,
    count: u32,
    time: i64,
) -> Result<(Vec<PlayerId>, Option<PlayerId>)> {
    let players: Vec<(PlayerId, bool)> = sql.all(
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
