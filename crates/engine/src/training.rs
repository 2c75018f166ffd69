//! The inner parts of the engine that the training crate works with.
//!
//! They follow the network's design, and are no part of the engine's stable interface.

pub use crate::net::{
    BadWeights, Embedded, Inputs, LOGIT, Network, PATTERNS, Pattern, Patterns, Precision, StandIn,
    weights,
};
pub use crate::tuned::{Costs, Lesson, Margins, Node, Searcher, Step, Table};
