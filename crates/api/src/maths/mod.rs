//! The mathematics.

mod count;
mod fairness;
mod map;

pub use count::count;
pub use fairness::fairness;
pub use map::classic_maps;
