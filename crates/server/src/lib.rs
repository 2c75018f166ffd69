//! Ninefold's web server.

#[allow(dead_code)]
mod api;
