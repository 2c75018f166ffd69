//! Self-play, network training, matches and puzzle mining for Ninefold's engine.

pub mod arena;
pub mod learn;
pub mod mine;
