//! The computer's time, shared out: cheap work goes first, and thinking shortens while others wait.

use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ninefold_api::{Cost, Replay, Search, Turn};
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

/// Hears of the progress of a review.
type Progress = Box<dyn Fn(usize) + Send>;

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

/// Stops work when its asker leaves.
#[derive(Default)]
pub(crate) struct StopOnDrop(pub Stop);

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

    fn terms(&self, cost: Cost) -> Terms<'_> {
        let (pool, patience_ms, may_cut) = match cost {
            Cost::Nothing => (&self.quick, 0, false),
            Cost::Move(level) if level.number() <= INSTANT_LEVEL => (&self.quick, 200, false),
            Cost::Move(Level::MAX) | Cost::Brief => (&self.thought, 1500, true),
            Cost::Move(_) => (&self.quick, 1500, true),
            Cost::Verdict => (&self.thought, 2000, false),
            Cost::Series => (&self.study, 1000, false),
            Cost::Deep => (&self.study, 6000, true),
        };
        Terms { pool, patience: Duration::from_millis(patience_ms), may_cut }
    }

    /// Lends an engine to `search`. Dropping the future leaves the queue, or stops the search.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        search: Search<T>,
        progress: Progress,
    ) -> Result<T> {
        self.terms(search.cost()).pool.require_place()?;
        self.lend(search, progress).await
    }

    /// The move of a computer's seat in a live game. It is never turned away.
    pub(crate) async fn move_seat(&self, game: Box<dyn Replay>, level: Level) -> Result<String> {
        let search = Search::new(Cost::Move(level), game, move |it, turn| it.choose(turn, level));
        self.lend(search, Box::new(drop)).await
    }

    async fn lend<T: Send + 'static>(&self, search: Search<T>, progress: Progress) -> Result<T> {
        let Terms { pool, patience, may_cut } = self.terms(search.cost());
        let worker = pool.hire(patience).await?;
        let share = pool.share(Instant::now(), patience);

        let (guard, began) = (StopOnDrop::default(), Arc::new(Mutex::new(None)));
        let (stop, begin, idle) = (guard.0.clone(), began.clone(), self.idle.clone());
        let mut found = pin!(worker.run(move || {
            let kept = idle.lock().pop();
            let mut engine = kept.map_or_else(new_engine, |(engine, _)| Ok(engine))?;
            // The set-up may take longer than the share, so it does not count. A search that is
            // never cut short is left to set up just what it uses.
            if may_cut {
                search.game().prepare(&mut engine);
                *begin.lock() = Some(Instant::now());
            }
            let turn = Turn::new(&mut engine, &stop, rand::random());
            let found = search.run(Turn { share, progress: &*progress, ..turn });
            idle.lock().push((engine, Instant::now()));
            Ok(found?)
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

    fn game() -> Box<dyn Replay> {
        ninefold_api::replay(&Default::default()).unwrap()
    }

    /// Runs a search that ends at once or, if it is `endless`, only by its `Stop`.
    async fn ask(engines: &Engines, cost: Cost, endless: bool) -> Result<()> {
        let search = Search::new(cost, game(), move |_, turn| {
            while endless && !turn.stop.is_stopped() {
                std::thread::sleep(SLICE);
            }
            Ok(())
        });
        engines.run(search, Box::new(drop)).await
    }

    async fn in_time<T>(future: impl Future<Output = T>) -> T {
        timeout(Duration::from_secs(60), future).await.expect("nothing holds it up")
    }

    #[tokio::test]
    async fn thinking_makes_way_for_those_who_wait() {
        let engines = engines();
        for (long, next) in [(Cost::Move(Level::MAX), Cost::Brief), (Cost::Deep, Cost::Series)] {
            let both = async {
                tokio::join!(biased; ask(&engines, long, true), ask(&engines, next, false))
            };
            assert!(matches!(in_time(both).await, (Ok(()), Ok(()))));
        }
    }

    #[tokio::test]
    async fn a_full_queue_holds_up_no_cheap_move_and_turns_no_seat_away() {
        let engines = engines();
        let mut crowd = [(); 2].map(|()| Box::pin(ask(&engines, Cost::Verdict, true)));
        assert!(crowd.iter_mut().all(|asker| asker.now_or_never().is_none()));
        let ask = |cost| ask(&engines, cost, false);
        assert!(matches!(ask(Cost::Move(Level::MAX)).await, Err(Error::Busy)));
        in_time(ask(Cost::Move(Level::MIN))).await.unwrap();

        let mut seat = Box::pin(engines.move_seat(game(), Level::MAX));
        assert!(seat.as_mut().now_or_never().is_none());
        drop(crowd);
        in_time(seat).await.unwrap();
    }
}
