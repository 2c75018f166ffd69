//! The neural network that evaluates positions under the standard and CodinGame rules.

mod forward;
mod network;
mod pattern;
mod quantise;
mod simd;
#[cfg(test)]
mod tests;
pub mod weights;

pub(crate) use forward::{Accumulator, BATCH, Query, Scratch};
pub use network::{LOGIT, Network};
pub(crate) use pattern::Patterns;
pub use pattern::{FEATURES, PATTERNS, Pattern};
