//! The computer's time, shared out: cheap work goes first, and thinking shortens while others wait.

use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ninefold_engine::{Engine, Level, Options, Stop};
use parking_lot::Mutex;
use tokio::time::timeout;

use crate::error::{Error, Result};
use crate::pool::Pool;

/// How long an engine is kept, with its tables, after its last search.
const KEPT_IDLE: Duration = Duration::from_secs(20);
const HASH_MB: usize = 8;
/// How many may wait for each pool: two full classes, and more where there are many cores.
const PLACES: usize = 256;
const PLACES_PER_WORKER: usize = 64;
/// The least that a search is cut to, and how often it looks at the queue.
const SLICE: Duration = Duration::from_millis(10);
/// The levels up to this one take about a millisecond.
const INSTANT_LEVEL: u8 = 4;

/// What an engine is wanted for.
#[derive(Clone, Copy)]
pub(crate) enum Work {
    /// A move in a game on somebody's own device.
    Move(Level),
    /// The move of a computer's seat in a live game. It is never turned away.
    Seat(Level),
    /// A hint, or a first evaluation.
    Glance,
    /// A short search that is of no use unless it is finished.
    Verdict,
    /// A review, which fits its effort to [`Turn::share`].
    Review,
    /// A deep evaluation.
    Deep,
}

/// What a search is lent.
pub(crate) struct Turn<'a> {
    pub engine: &'a mut Engine,
    /// Given when the asker has left, or when others have waited long enough.
    pub stop: &'a Stop,
    /// Its share of the time as it begins, if others are waiting.
    pub share: Option<Duration>,
    /// When its share began, if it may be cut short.
    began: &'a Mutex<Option<Instant>>,
}

impl Turn<'_> {
    /// Sets the engine up outside its share, which may be shorter than that takes. A search that is
    /// never cut short is left to set up just what it uses.
    pub(crate) fn set_up(&mut self, prepare: impl FnOnce(&mut Engine)) {
        if self.began.lock().take().is_some() {
            prepare(self.engine);
            *self.began.lock() = Some(Instant::now());
        }
    }
}

/// How one kind of work queues.
struct Terms<'a> {
    pool: &'a Pool,
    /// How long it should have to wait at most.
    patience: Duration,
    /// Whether it has a good answer whenever it is stopped.
    may_cut: bool,
}

/// The engines, made when they are needed and dropped when they are not. Work that takes
/// milliseconds, a second, or longer has threads of its own, so that none holds up a shorter one.
pub(crate) struct Engines {
    quick: Pool,
    thought: Pool,
    study: Pool,
    idle: Arc<Mutex<Vec<(Engine, Instant)>>>,
}

struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Engines {
    pub(crate) fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let workers = (cores / 2).clamp(1, 8);
        let pool = || Pool::new(workers as u32, PLACES.max(PLACES_PER_WORKER * workers));
        Self { quick: pool(), thought: pool(), study: pool(), idle: Arc::default() }
    }

    fn terms(&self, work: Work) -> Terms<'_> {
        let (pool, patience_ms, may_cut) = match work {
            Work::Move(level) | Work::Seat(level) => match level {
                _ if level.number() <= INSTANT_LEVEL => (&self.quick, 200, false),
                Level::MAX => (&self.thought, 1500, true),
                _ => (&self.quick, 1500, true),
            },
            Work::Glance => (&self.thought, 1500, true),
            Work::Verdict => (&self.thought, 2000, false),
            Work::Review => (&self.study, 1000, false),
            Work::Deep => (&self.study, 6000, true),
        };
        Terms { pool, patience: Duration::from_millis(patience_ms), may_cut }
    }

    /// Lends an engine to `search`. Dropping the future leaves the queue, or stops the search.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: Work,
        search: impl FnOnce(Turn) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let Terms { pool, patience, may_cut } = self.terms(work);
        if !matches!(work, Work::Seat(_)) {
            pool.require_place()?;
        }
        let worker = pool.hire(patience).await?;
        let share = pool.share(Instant::now(), patience);

        let (guard, began) = (StopOnDrop(Stop::new()), Arc::new(Mutex::new(None)));
        let (stop, begin, idle) = (guard.0.clone(), began.clone(), self.idle.clone());
        let mut found = pin!(worker.run(move || {
            let kept = idle.lock().pop();
            let mut engine = kept.map_or_else(new_engine, |(engine, _)| Ok(engine))?;
            *begin.lock() = may_cut.then(Instant::now);
            let found = search(Turn { engine: &mut engine, stop: &stop, share, began: &begin });
            idle.lock().push((engine, Instant::now()));
            found
        }));
        loop {
            if let Ok(found) = timeout(SLICE, &mut found).await {
                return found;
            }
            let start = *began.lock();
            if let Some(start) = start
                && pool.share(start, patience).is_some_and(|it| start.elapsed() >= it.max(SLICE))
            {
                guard.0.stop();
            }
        }
    }

    /// Drops the engines that have been idle for a while.
    pub(crate) fn sweep(&self) {
        self.idle.lock().retain(|(_, since)| since.elapsed() < KEPT_IDLE);
    }
}

fn new_engine() -> Result<Engine> {
    Engine::new(Options { hash_mb: HASH_MB, threads: 1, ..Options::default() })
        .map_err(Error::internal)
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn engines() -> Engines {
        let pool = || Pool::new(1, 1);
        Engines { quick: pool(), thought: pool(), study: pool(), idle: Arc::default() }
    }

    /// A search that only its `Stop` ends.
    fn endless(turn: Turn) -> Result<()> {
        while !turn.stop.is_stopped() {
            std::thread::sleep(SLICE);
        }
        Ok(())
    }

    async fn in_time<T>(future: impl Future<Output = T>) -> T {
        timeout(Duration::from_secs(60), future).await.expect("nothing holds it up")
    }

    #[tokio::test]
    async fn thinking_makes_way_for_those_who_wait() {
        let engines = engines();
        for (long, next) in [(Work::Move(Level::MAX), Work::Glance), (Work::Deep, Work::Review)] {
            let both = async {
                tokio::join!(biased; engines.run(long, endless), engines.run(next, |_| Ok(())))
            };
            assert!(matches!(in_time(both).await, (Ok(()), Ok(()))));
        }
    }

    #[tokio::test]
    async fn a_full_queue_holds_up_no_cheap_move_and_turns_no_seat_away() {
        let engines = engines();
        let mut crowd = [(); 2].map(|()| Box::pin(engines.run(Work::Verdict, endless)));
        assert!(crowd.iter_mut().all(|asker| asker.now_or_never().is_none()));
        let ask = |work| Box::pin(engines.run(work, |_| Ok(())));
        assert!(matches!(ask(Work::Move(Level::MAX)).await, Err(Error::Busy)));
        in_time(ask(Work::Move(Level::MIN))).await.unwrap();

        let mut seat = ask(Work::Seat(Level::MAX));
        assert!(seat.as_mut().now_or_never().is_none());
        drop(crowd);
        in_time(seat).await.unwrap();
    }
}
