//! Who is connected to a class. Each socket keeps a row of its own, so that any server can tell.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use crate::db::{Db, Sql, args};
use crate::error::Result;
use crate::hub::Topic;
use crate::ids::{ClassId, PlayerId};
use crate::{random, time};

const RENEW_EVERY: Duration = Duration::from_secs(20);
const RETRY_AFTER: Duration = Duration::from_secs(3);
const GOOD_FOR_MS: i64 = 45_000;

/// The players who have a class's page open.
pub(crate) fn connected(sql: &mut Sql, class: &ClassId) -> Result<HashSet<PlayerId>> {
    let query = "SELECT player FROM connections WHERE room = $1 AND expires_at > $2";
    Ok(sql.all(query, args![class, time::now()])?.into_iter().map(|(player,)| player).collect())
}

/// One socket's place on the roll.
pub(super) struct Entry {
    pub class: ClassId,
    player: PlayerId,
    socket: String,
    is_stored: bool,
    due: Instant,
}

impl Entry {
    pub(super) fn new(class: ClassId, player: PlayerId) -> Self {
        Self { class, player, socket: random::id(), is_stored: false, due: Instant::now() }
    }

    /// Stores or renews the row when that is due, if the player belongs to the class.
    pub(super) async fn keep(&mut self, db: &Db) {
        if Instant::now() < self.due {
            return;
        }
        let (class, socket, player) =
            (self.class.clone(), self.socket.clone(), self.player.clone());
        let is_new = !self.is_stored;
        let write = db.write(move |tx| {
            let now = time::now();
            let purge = "DELETE FROM connections WHERE room = $1 AND expires_at <= $2";
            let expired = tx.run(purge, args![&class, now])?;
            let stored = tx.run(
                "INSERT INTO connections (room, socket, player, expires_at) \
                 SELECT id, CAST($2 AS TEXT), CAST($3 AS TEXT), CAST($4 AS BIGINT) FROM rooms \
                 WHERE id = $1 AND (teacher = $3 \
                     OR EXISTS (SELECT 1 FROM pupils WHERE room = $1 AND player = $3)) \
                 ON CONFLICT (room, socket) DO UPDATE SET expires_at = $4",
                args![&class, socket, &player, now + GOOD_FOR_MS],
            )? > 0;
            if expired > 0 || (is_new && stored) {
                tx.notify(Topic::Class(class));
            }
            Ok(stored)
        });
        let written = write.await;
        self.due = Instant::now() + if written.is_ok() { RENEW_EVERY } else { RETRY_AFTER };
        self.is_stored = written.unwrap_or(self.is_stored);
    }

    /// Removes the row. If that fails, it expires.
    pub(super) async fn leave(&mut self, db: &Db) {
        if !std::mem::take(&mut self.is_stored) {
            return;
        }
        self.due = Instant::now();
        let (class, socket) = (self.class.clone(), self.socket.clone());
        let write = db.write(move |tx| {
            tx.run(
                "DELETE FROM connections WHERE room = $1 AND socket = $2",
                args![&class, socket],
            )?;
            tx.notify(Topic::Class(class));
            Ok(())
        });
        _ = write.await;
    }
}
