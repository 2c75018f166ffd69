//! Accepting connections.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio_util::sync::CancellationToken;

use crate::tasks::Tasks;

/// How long a connection may stay open without sending a request's headers.
const HEADERS_WITHIN: Duration = Duration::from_secs(75);
const MAX_HEADERS: usize = 64 << 10;
/// How many ports to try before taking any.
const PORTS_TRIED: usize = 20;

/// The listener that a request came by. Each request has it as an extension.
#[derive(Clone)]
pub(crate) struct Entrance {
    /// Whether it is the one that the server was started with.
    pub is_first: bool,
    /// Cancelled when its connections are to end.
    pub closing: CancellationToken,
}

/// Listens at the first free port from `first` up.
pub(crate) fn bind_from(host: &str, first: u16) -> io::Result<std::net::TcpListener> {
    let bind = |port| std::net::TcpListener::bind((host, port));
    let is_taken = |cause: &io::Error| cause.kind() == io::ErrorKind::AddrInUse;
    let mut tries = (first..=u16::MAX).take(PORTS_TRIED).map(bind);
    tries.find(|bound| !bound.as_ref().is_err_and(is_taken)).unwrap_or_else(|| bind(0))
}

/// Serves `routes` until `entrance` is closing.
pub(crate) async fn accept(
    tasks: Arc<Tasks>,
    listener: TcpListener,
    entrance: Entrance,
    routes: Router,
) {
    while let Some(accepted) = entrance.closing.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                tasks.running.spawn(converse(entrance.clone(), stream, peer, routes.clone()));
            }
            Err(cause) => {
                // Most likely no file descriptor is left, until some connection closes.
                tracing::warn!(%cause, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn converse(entrance: Entrance, stream: TcpStream, peer: SocketAddr, routes: Router) {
    _ = stream.set_nodelay(true);
    let closing = entrance.closing.clone();
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(peer);
        request.extensions_mut().insert(entrance.clone());
        routes.call(request)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADERS_WITHIN)
            .max_buf_size(MAX_HEADERS)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    if closing.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        _ = connection.await;
    }
}
