//! The thread that writes. Whatever queues up during one commit goes into the next, together.

use std::ops::{Deref, DerefMut};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::link::{Access, Link, without_panic};
use super::{Answer, Sql};
use crate::error::{Error, Result};
use crate::hub::{Hub, ListenerId, Topic};
use crate::metrics::Metrics;

const MAX_GROUP: usize = 512;
/// How often to look for the writes of another program that has the same SQLite file open.
const LOOK_EVERY: Duration = Duration::from_millis(250);

/// A write in progress. It derefs to [`Sql`].
pub(crate) struct Transaction<'a> {
    sql: &'a mut Sql,
    notices: Vec<(Topic, Option<ListenerId>)>,
}

impl Transaction<'_> {
    /// Tells the listeners to `topic` on every server, once this write is stored.
    pub(crate) fn notify(&mut self, topic: Topic) {
        self.notify_others(topic, None);
    }

    /// The same, but for one listener that already knows.
    pub(crate) fn notify_others(&mut self, topic: Topic, except: Option<ListenerId>) {
        self.notices.push((topic, except));
    }
}

impl Deref for Transaction<'_> {
    type Target = Sql;

    fn deref(&self) -> &Sql {
        self.sql
    }
}

impl DerefMut for Transaction<'_> {
    fn deref_mut(&mut self) -> &mut Sql {
        self.sql
    }
}

pub(super) type Change = Box<dyn FnOnce(&mut Transaction) -> Result<Answer> + Send>;

/// A queued write.
pub(super) struct Write {
    /// The one row that it changes, if that is all it does.
    row: Option<String>,
    change: Option<Change>,
    result: Result<Answer>,
    reply: oneshot::Sender<Result<Answer>>,
}

impl Write {
    pub(super) fn new(
        row: Option<String>,
        change: Change,
        reply: oneshot::Sender<Result<Answer>>,
    ) -> Self {
        Self { row, change: Some(change), result: Err(Error::Busy), reply }
    }

    fn apply(&mut self, transaction: &mut Transaction) -> Result<()> {
        // An asker that has given up waiting must not be surprised later.
        let Some(change) = self.change.take().filter(|_| !self.reply.is_closed()) else {
            return Ok(());
        };
        self.result = without_panic(|| change(transaction));
        self.result.as_ref().map(|_| ()).map_err(Error::clone)
    }

    /// Runs it. Only an error that spoils the whole group is returned.
    fn run(&mut self, transaction: &mut Transaction) -> Result<()> {
        if self.row.is_some() {
            return self.apply(transaction);
        }
        let notices = transaction.notices.len();
        transaction.driver.script("SAVEPOINT job")?;
        let Err(error) = self.apply(transaction) else {
            return Ok(transaction.driver.script("RELEASE job")?);
        };
        transaction.notices.truncate(notices);
        match (transaction.driver.script("ROLLBACK TO job; RELEASE job"), error) {
            (Err(_), error @ Error::Storage(_)) => Err(error),
            (Ok(()), Error::Storage(cause)) => {
                tracing::error!(%cause, "a write failed");
                Ok(())
            }
            (undone, _) => Ok(undone?),
        }
    }
}

pub(super) fn serve(mut link: Link, queue: &Receiver<Option<Write>>, hub: &Hub, metrics: &Metrics) {
    let mut looked = Instant::now();
    loop {
        let mut group = match queue.recv_timeout(LOOK_EVERY) {
            Ok(first) => vec![first],
            Err(RecvTimeoutError::Timeout) => Vec::new(),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        group.extend(queue.try_iter().take(MAX_GROUP));
        let last = group.iter().any(Option::is_none);
        commit(&mut link, group.into_iter().flatten().collect(), hub, metrics);
        if last {
            return;
        }
        if looked.elapsed() >= LOOK_EVERY {
            looked = Instant::now();
            if link.changed_unannounced() {
                hub.publish_all();
            }
        }
    }
}

fn commit(link: &mut Link, mut group: Vec<Write>, hub: &Hub, metrics: &Metrics) {
    if group.is_empty() {
        return;
    }
    let started = Instant::now();
    // Servers that all take rows in the same order cannot deadlock.
    group.sort_by(|a, b| a.row.cmp(&b.row));
    let access = if group[0].row.is_some() { Access::Rows } else { Access::Alone };
    let server = link.server.clone();
    let mut notices = Vec::new();
    let committed = link.transact(access, |sql| {
        let mut transaction = Transaction { sql, notices: Vec::new() };
        group.iter_mut().try_for_each(|write| write.run(&mut transaction))?;
        notices = transaction.notices;
        Ok(sql.driver.announce(&server, &mut notices.iter().map(|(topic, _)| topic))?)
    });

    if committed.is_ok() {
        metrics.committed(started.elapsed());
        metrics.writes.add(group.len() as u64);
    }
    // Also after a failure: a commit whose answer was lost may have been stored.
    for (topic, except) in notices {
        hub.publish(&topic, except);
    }
    group.into_iter().for_each(|write| _ = write.reply.send(committed.clone().and(write.result)));
}
