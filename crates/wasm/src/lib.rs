//! Answers the routes of `ninefold-api` in a page's worker. `worker.js` is the other half, and
//! `build` makes the files that a page loads.

#[cfg(target_arch = "wasm32")]
mod exports;
mod routes;

pub use routes::{Call, Reply};
