//! Work too heavy for the async threads: a few at a time, with a short queue.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ninefold_engine::{Engine, Options, Stop};
use parking_lot::Mutex;
use tokio::sync::Semaphore;

use crate::error::{Error, Result};

/// How long an engine is kept, with its tables, after its last search.
const KEPT_IDLE: Duration = Duration::from_secs(20);
const HASH_MB: usize = 8;

/// Runs blocking work on a bounded number of threads.
pub(crate) struct Pool {
    workers: Arc<Semaphore>,
    places: Semaphore,
}

impl Pool {
    pub(crate) fn new(workers: usize, queue: usize) -> Self {
        Self { workers: Arc::new(Semaphore::new(workers)), places: Semaphore::new(workers + queue) }
    }

    /// Runs `work` when its turn comes. A full queue is [`Error::Busy`].
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let _place = self.places.try_acquire().map_err(|_| Error::Busy)?;
        let worker = self.workers.clone().acquire_owned().await.map_err(Error::internal)?;
        let task = tokio::task::spawn_blocking(move || {
            let _worker = worker;
            work()
        });
        task.await.map_err(Error::internal)?
    }
}

/// Who waits for a search. Each has threads of its own, so that none holds up another.
#[derive(Clone, Copy)]
pub(crate) enum Lane {
    /// Somebody's request: a hint, or a move in a game on their own device.
    Request,
    /// A computer's seat in a live game.
    Seat,
    /// Somebody who studies: a review, or a deep evaluation.
    Study,
}

/// The engines, made when they are needed and dropped when they are not.
pub(crate) struct Engines {
    requests: Pool,
    seats: Pool,
    studies: Pool,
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
        Self {
            requests: Pool::new(workers, 64 * workers),
            seats: Pool::new(workers, 1024),
            studies: Pool::new(workers, 64 * workers),
            idle: Arc::default(),
        }
    }

    /// Lends an engine to `search`. Dropping the future leaves the queue, or stops the search.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        search: impl FnOnce(&mut Engine, &Stop) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let stop = Stop::new();
        let _guard = StopOnDrop(stop.clone());
        let idle = self.idle.clone();
        let pool = match lane {
            Lane::Request => &self.requests,
            Lane::Seat => &self.seats,
            Lane::Study => &self.studies,
        };
        pool.run(move || {
            let kept = idle.lock().pop();
            let mut engine = match kept {
                Some((engine, _)) => engine,
                None => Engine::new(Options { hash_mb: HASH_MB, threads: 1, ..Options::default() })
                    .map_err(Error::internal)?,
            };
            let found = search(&mut engine, &stop);
            idle.lock().push((engine, Instant::now()));
            found
        })
        .await
    }

    /// Drops the engines that have been idle for a while.
    pub(crate) fn sweep(&self) {
        self.idle.lock().retain(|(_, since)| since.elapsed() < KEPT_IDLE);
    }
}
