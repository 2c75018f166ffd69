//! Accepting connections.

use std::net::SocketAddr;
use std::pin::pin;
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

/// Serves `routes` until the server is closing.
pub(crate) async fn accept(tasks: &Tasks, listener: TcpListener, routes: Router) {
    while let Some(accepted) = tasks.closing.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                tasks.running.spawn(converse(tasks.closing.clone(), stream, peer, routes.clone()));
            }
            Err(cause) => {
                // Most likely no file descriptor is left, until some connection closes.
                tracing::warn!(%cause, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn converse(closing: CancellationToken, stream: TcpStream, peer: SocketAddr, routes: Router) {
    _ = stream.set_nodelay(true);
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(peer);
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
