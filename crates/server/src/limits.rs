//! Rate limits.
//!
//! A school is one address, so limits by address leave room for several classes at once. The tight
//! limits go by player or by account.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::time::{Duration, Instant};

use ninefold_words::Sentence;
use parking_lot::Mutex;

use crate::error::{Error, Result};

/// How often something may be done.
pub(crate) struct Limit {
    /// What somebody past it is told. Its code also tells limits apart.
    refusal: Sentence,
    /// How many may come at once.
    burst: u32,
    /// How long it takes to earn one more.
    every: Duration,
}

impl Limit {
    pub(crate) const fn new(refusal: Sentence, burst: u32, every_ms: u64) -> Self {
        Self { refusal, burst, every: Duration::from_millis(every_ms) }
    }

    /// Takes one from an allowance that will be whole again at `whole_at`.
    pub(crate) fn spend(self, whole_at: &mut Instant) -> Result<()> {
        let now = Instant::now();
        let next = now.max(*whole_at) + self.every;
        if next - now > self.every * self.burst {
            return Err(Error::TooMany(self.refusal));
        }
        *whole_at = next;
        Ok(())
    }
}

/// What everybody has spent of each limit, on this server.
#[derive(Default)]
pub(crate) struct Limits {
    hasher: RandomState,
    whole_at: Mutex<HashMap<u64, Instant>>,
}

impl Limits {
    /// Counts one against `who`, or refuses.
    pub(crate) fn spend(&self, limit: Limit, who: impl Hash) -> Result<()> {
        let key = self.hasher.hash_one((&limit.refusal.code, who));
        limit.spend(self.whole_at.lock().entry(key).or_insert_with(Instant::now))
    }

    /// Gives one back, for limits that count only failed attempts.
    pub(crate) fn refund(&self, limit: Limit, who: impl Hash) {
        let key = self.hasher.hash_one((&limit.refusal.code, who));
        if let Some(whole_at) = self.whole_at.lock().get_mut(&key) {
            *whole_at = whole_at.checked_sub(limit.every).unwrap_or(*whole_at);
        }
    }

    /// Forgets the allowances that are whole again.
    pub(crate) fn sweep(&self) {
        let now = Instant::now();
        self.whole_at.lock().retain(|_, whole_at| *whole_at > now);
    }
}
