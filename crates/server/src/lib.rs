//! Ninefold's web server: the browser app, its API, live games and their storage.
//!
//! ```no_run
//! use ninefold_server::{Options, Server};
//!
//! let server = Server::bind(Options::default())?;
//! server.open_database()?;
//! println!("{}", server.url());
//! server.run();
//! # Ok::<(), ninefold_server::ServeError>(())
//! ```

mod api;
mod app;
mod calls;
mod codes;
mod db;
mod engines;
mod error;
mod http;
mod hub;
mod limits;
mod live;
mod metrics;
mod players;
mod pool;
mod random;
mod retention;
mod rooms;
mod server;
mod spelling;
mod time;

pub use db::{Database, DatabaseError};
pub use http::{PublicUrl, PublicUrlError};
pub use server::{Options, ServeError, Server};
