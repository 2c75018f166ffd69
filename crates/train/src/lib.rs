//! Self-play, network training and matches for Ninefold's engine.

pub mod arena;
pub mod learn;
