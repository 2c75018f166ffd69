//! The switch that lets other devices in.

use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::{Extension, Json};
use ninefold_words::sentence;

use crate::app::{App, Parts};
use crate::error::{Error, Result};
use crate::http::{Body, Entrance, Site};
use crate::wire::network::{NetworkRequest, NetworkState};

fn state(site: &Site) -> NetworkState {
    let port = site.network.port();
    NetworkState { open: port.is_some(), port, addresses: site.shared_urls() }
}

pub(super) async fn look(
    State(site): State<Arc<Site>>,
    Extension(entrance): Extension<Entrance>,
    headers: HeaderMap,
) -> Json<Option<NetworkState>> {
    Json(site.may_switch_network(&entrance, &headers).then(|| state(&site)))
}

/// It takes the whole app, to serve it again. The guard has refused other sites' pages.
pub(super) async fn switch(
    State(app): State<App>,
    Extension(entrance): Extension<Entrance>,
    headers: HeaderMap,
    Body(NetworkRequest { open }): Body<NetworkRequest>,
) -> Result<Json<NetworkState>> {
    let Parts { site, tasks, hub, .. } = &*app.0;
    if !site.may_switch_network(&entrance, &headers) {
        return Err(Error::Forbidden(sentence!("server-own-computer-only")));
    }
    if open {
        let opened =
            site.network.open(site.bound.port().saturating_add(1), tasks, super::all(&app));
        opened.map_err(|cause| {
            Error::Conflict(sentence!("server-cannot-let-in", cause = cause.to_string()))
        })?;
    } else {
        site.network.close().await;
    }
    // The link of every invitation has changed.
    hub.publish_all();
    Ok(Json(state(site)))
}
