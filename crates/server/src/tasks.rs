//! The work that the server waits for before it stops.

use std::pin::Pin;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

#[derive(Default)]
pub(crate) struct Tasks {
    /// Cancelled when the server is asked to stop.
    pub closing: CancellationToken,
    pub running: TaskTracker,
}

impl Tasks {
    /// Runs `task` in the background until it ends or the server stops.
    pub(crate) fn background(&self, task: impl Future<Output = ()> + Send + 'static) {
        // Each type of task would get its own copy of the scheduler's code.
        let task: Pin<Box<dyn Future<Output = ()> + Send>> = Box::pin(task);
        self.running.spawn(self.closing.clone().run_until_cancelled_owned(task));
    }
}
