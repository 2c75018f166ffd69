//! The clock that games are timed by. It stands still while no server can store a move.
//!
//! Servers advance one row of the database with a beat every second or so. A long gap between two
//! beats is downtime, and so is a server's failure or start while no other keeps time. Downtime is
//! not counted, and a little more is given back for pages to reconnect. So no game needs to be
//! touched after an outage.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::Live;
use crate::db::{Sql, args};
use crate::error::{Error, Result};

const BEAT_EVERY: Duration = Duration::from_secs(1);
/// How long a beat can be counted on from.
const GOOD_FOR: Duration = Duration::from_millis(2000);
const LONGEST_GAP_MS: i64 = 3000;
const RECONNECT_MS: i64 = 2000;
/// How long a failed beat answers for those who would try again.
const RETRY_AFTER: Duration = Duration::from_millis(200);

/// The uptime, for a write that is in progress.
pub(super) fn now(sql: &mut Sql) -> Result<i64> {
    beat(sql, false)
}

fn beat(sql: &mut Sql, after_outage: bool) -> Result<i64> {
    let row = sql.first::<(i64, i64)>("SELECT elapsed, beat_at FROM uptime", &[])?;
    let (elapsed, beat_at) = row.ok_or_else(|| Error::internal("the uptime table is empty"))?;
    let wall = sql.wall_clock()?;
    let covered = sql.shares_timekeeping()? || !after_outage;
    let steady = covered && (0..=LONGEST_GAP_MS).contains(&(wall - beat_at));
    let elapsed = elapsed + if steady { wall - beat_at } else { -RECONNECT_MS };
    sql.run("UPDATE uptime SET elapsed = $1, beat_at = $2", args![elapsed, wall])?;
    Ok(elapsed)
}

/// This server's reading of the uptime.
#[derive(Default)]
pub(super) struct Uptime {
    last_beat: Mutex<Option<(Instant, i64)>>,
    /// False until the first beat, and after a failure.
    running: AtomicBool,
    outages: AtomicU32,
    /// Held while beating. It remembers a failure.
    beating: tokio::sync::Mutex<Option<(Instant, Error)>>,
}

impl Uptime {
    pub(super) async fn now(&self, live: &Live) -> Result<i64> {
        self.within(live, GOOD_FOR).await
    }

    /// The same, keeping the beat ahead of those who ask [`now`](Self::now).
    pub(super) async fn keep(&self, live: &Live) -> Result<i64> {
        self.within(live, BEAT_EVERY).await
    }

    /// The uptime as far as it is known, without waiting: good enough to show.
    pub(super) fn estimate(&self) -> i64 {
        let beat = *self.last_beat.lock();
        beat.map_or(i64::MIN / 2, |(at, then)| then + at.elapsed().min(GOOD_FOR).as_millis() as i64)
    }

    /// Notes that the database cannot be used.
    pub(super) fn interrupt(&self) {
        self.running.store(false, Relaxed);
    }

    /// Grows whenever clocks that were sent earlier have been set back.
    pub(super) fn outages(&self) -> u32 {
        self.outages.load(Relaxed)
    }

    fn recent(&self, age: Duration) -> Option<i64> {
        let young = self.last_beat.lock().is_some_and(|(at, _)| at.elapsed() < age);
        (young && self.running.load(Relaxed)).then(|| self.estimate())
    }

    async fn within(&self, live: &Live, age: Duration) -> Result<i64> {
        if let Some(now) = self.recent(age) {
            return Ok(now);
        }
        let mut failure = self.beating.lock().await;
        if let Some(now) = self.recent(age) {
            return Ok(now);
        }
        if let Some((_, error)) = failure.as_ref().filter(|(at, _)| at.elapsed() < RETRY_AFTER) {
            return Err(error.clone());
        }
        let after_outage = !self.running.load(Relaxed);
        let beaten = live.db.write(move |tx| Ok((Instant::now(), beat(tx, after_outage)?))).await;
        let beaten = beaten.inspect_err(|error| {
            self.interrupt();
            *failure = Some((Instant::now(), error.clone()));
        })?;
        *self.last_beat.lock() = Some(beaten);
        self.running.store(true, Relaxed);
        if after_outage {
            self.outages.fetch_add(1, Relaxed);
            live.hub.publish_all();
        }
        Ok(self.estimate())
    }
}
