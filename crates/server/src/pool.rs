//! Work too heavy for the async threads: a few at a time, and whatever is due soonest first.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::error::{Error, Result};

/// Runs blocking work on a bounded number of threads. Clones share them.
#[derive(Clone)]
pub(crate) struct Pool {
    workers: u32,
    places: usize,
    queue: Arc<Mutex<Queue>>,
}

#[derive(Default)]
struct Queue {
    busy: u32,
    arrivals: u64,
    waiting: BTreeMap<Ticket, Waiter>,
}

/// When somebody's turn is due, and the number of their arrival.
type Ticket = (Instant, u64);

struct Waiter {
    patience: Duration,
    call: oneshot::Sender<Worker>,
}

/// The right to one thread. Dropping it calls whoever is next.
pub(crate) struct Worker(Pool);

/// A place in the queue. Dropping it leaves.
struct Place<'a>(&'a Pool, Ticket);

impl Pool {
    /// A pool in which `places` may wait.
    pub(crate) fn new(workers: u32, places: usize) -> Self {
        Self { workers, places, queue: Arc::default() }
    }

    /// Runs `work` in the order of arrival. A full queue is [`Error::Busy`].
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.require_place()?;
        self.hire(Duration::ZERO).await?.run(work).await
    }

    /// Refuses if the queue is full.
    pub(crate) fn require_place(&self) -> Result<()> {
        if self.queue.lock().waiting.len() < self.places { Ok(()) } else { Err(Error::Busy) }
    }

    /// Waits for a worker, whom the asker would like to have within `patience`.
    pub(crate) async fn hire(&self, patience: Duration) -> Result<Worker> {
        let (call, called) = oneshot::channel();
        let _place = {
            let mut queue = self.queue.lock();
            if queue.busy < self.workers {
                queue.busy += 1;
                return Ok(Worker(self.clone()));
            }
            queue.arrivals += 1;
            let ticket = (Instant::now() + patience, queue.arrivals);
            queue.waiting.insert(ticket, Waiter { patience, call });
            Place(self, ticket)
        };
        called.await.map_err(Error::internal)
    }

    /// How long work that began at `start` may take, if all who wait are to get as long and still
    /// begin when they are due. Nobody makes way for those who have more `patience`, so it is `None`
    /// if only such wait.
    pub(crate) fn share(&self, start: Instant, patience: Duration) -> Option<Duration> {
        let queue = self.queue.lock();
        let places = queue.waiting.iter().zip(0..);
        let urgent = places.filter(|((_, waiter), _)| waiter.patience <= patience);
        let rounds_before = |ahead: u32| 1 + ahead / self.workers;
        urgent
            .map(|(((due, _), _), ahead)| {
                due.saturating_duration_since(start) / rounds_before(ahead)
            })
            .min()
    }
}

impl Worker {
    pub(crate) async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        // Each type of work would get its own copy of the scheduler's code.
        tokio::task::spawn_blocking(Box::new(move || {
            let done = work();
            drop(self);
            _ = reply.send(done);
        }) as Box<dyn FnOnce() + Send>);
        answer.await.map_err(Error::internal)?
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        let mut queue = self.0.queue.lock();
        let Some((_, next)) = queue.waiting.pop_first() else { return queue.busy -= 1 };
        drop(queue);
        // If they have just left, this worker is dropped in turn.
        _ = next.call.send(Self(self.0.clone()));
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.0.queue.lock().waiting.remove(&self.1);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    const HOUR: Duration = Duration::from_secs(3600);

    #[test]
    fn the_least_patient_go_first_and_those_who_leave_free_their_place() {
        let pool = Pool::new(1, 3);
        let worker = pool.hire(HOUR).now_or_never().unwrap().unwrap();
        let mut askers = [3, 2, 1].map(|hours| Box::pin(pool.hire(hours * HOUR)));
        assert!(askers.iter_mut().all(|asker| asker.now_or_never().is_none()));
        assert!(pool.require_place().is_err());

        let [mut slow, mut quick, quickest] = askers;
        drop(quickest);
        assert!(pool.require_place().is_ok());
        drop(worker);
        assert!(slow.as_mut().now_or_never().is_none());
        assert!(quick.as_mut().now_or_never().is_some());
        // Called, but gone before it hears so.
        drop(slow);
        assert!(pool.hire(HOUR).now_or_never().is_some());
    }

    #[test]
    fn the_time_is_shared_among_those_who_wait() {
        let pool = Pool::new(2, 100);
        let start = Instant::now();
        let mut askers: Vec<_> = (0..62).map(|_| Box::pin(pool.hire(30 * HOUR))).collect();
        assert_eq!(pool.share(start, 30 * HOUR), None);
        let _workers: Vec<_> = askers.iter_mut().filter_map(|it| it.now_or_never()).collect();
        assert!((HOUR..HOUR * 21 / 20).contains(&pool.share(start, 30 * HOUR).unwrap()));
        assert_eq!(pool.share(start, HOUR), None);
    }
}
