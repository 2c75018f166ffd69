//! The inner parts of the tuned engine that the training crate works with.
//!
//! They follow the network's design, and are no part of the engine's stable interface.

pub use crate::net::{FEATURES, LOGIT, Network, PATTERNS, Pattern, weights};
pub use crate::tuned::{Node, Searcher, Step, Table};
