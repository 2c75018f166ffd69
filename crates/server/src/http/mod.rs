//! HTTP itself: connections, guards, request bodies and the browser app's files.

pub(crate) mod assets;
mod extract;
pub(crate) mod guard;
pub(crate) mod listen;
mod site;

pub(crate) use extract::{Address, Body, Path, Query, Upload};
pub(crate) use site::Site;
pub use site::{PublicUrl, PublicUrlError};

/// The header that makes a browser save a response. `name` must be ours, not a user's.
pub(crate) fn attachment(name: &str) -> [(axum::http::HeaderName, String); 1] {
    [(axum::http::header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))]
}
