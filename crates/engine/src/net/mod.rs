//! The neural networks that evaluate positions of Ultimate Tic-Tac-Toe.

mod embedded;
mod features;
mod file;
mod forward;
mod house;
mod inputs;
mod network;
mod pattern;
mod quantise;
mod simd;
#[cfg(test)]
mod tests;
pub mod weights;

pub use embedded::Embedded;
pub use file::{BadWeights, Precision};
pub(crate) use forward::{Accumulator, BATCH, Query, Scratch};
pub(crate) use house::HouseNetworks;
pub use house::StandIn;
pub use inputs::Inputs;
pub use network::{LOGIT, Network};
pub use pattern::{PATTERNS, Pattern, Patterns};
pub(crate) use simd::{Block, Instructions, Kernel, Simd};
