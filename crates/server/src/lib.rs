//! Ninefold's web server.
