//! Self-play, network training and puzzle mining for Ninefold's engine.

pub mod learn;
pub mod mine;

/// Matches, under the path that programs know them by.
pub use ninefold_arena as arena;
