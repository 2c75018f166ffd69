//! Letting other devices into a server that listens on this computer alone, and shutting them out.
//!
//! They get a listener of their own. The first is never touched, so the teacher's page stays
//! connected, and the listener that a request came by says whether it is from this computer.

use std::io;
use std::sync::Arc;

use axum::Router;
use parking_lot::Mutex;
use tokio::net::TcpListener;
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

use super::listen::{self, Entrance};
use crate::tasks::Tasks;

/// The listener for other devices, while they are let in.
#[derive(Default)]
pub(crate) struct Network(Mutex<Option<Open>>);

struct Open {
    port: u16,
    closing: CancellationToken,
    accepting: JoinHandle<()>,
}

impl Network {
    pub(crate) fn port(&self) -> Option<u16> {
        self.0.lock().as_ref().map(|open| open.port)
    }

    /// Serves `routes` on every network, at the first free port from `first` up.
    pub(crate) fn open(&self, first: u16, tasks: &Arc<Tasks>, routes: Router) -> io::Result<()> {
        let mut open = self.0.lock();
        if open.is_none() {
            let listener = listen::bind_from("0.0.0.0", first)?;
            listener.set_nonblocking(true)?;
            let (port, closing) = (listener.local_addr()?.port(), tasks.closing.child_token());
            let entrance = Entrance { is_first: false, closing: closing.clone() };
            let listener = TcpListener::from_std(listener)?;
            let accepting = tokio::spawn(listen::accept(tasks.clone(), listener, entrance, routes));
            *open = Some(Open { port, closing, accepting });
            tracing::info!(port, "other devices are let in");
        }
        Ok(())
    }

    /// Stops listening, and hangs up on all who came in this way.
    pub(crate) async fn close(&self) {
        let Some(Open { closing, accepting, .. }) = self.0.lock().take() else { return };
        closing.cancel();
        _ = accepting.await;
        tracing::info!("other devices are shut out");
    }
}
