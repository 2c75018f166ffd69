//! The other games: Classic, Qubic, Cube and Party Four.

mod classic;
mod cube;
mod disc;
mod errors;
mod lines;
mod party_four;
mod qubic;
mod spot;
mod text;

pub use classic::Classic;
pub use cube::{Cube, CubeMove};
pub use disc::{Disc, Players};
pub use errors::{BadCousinText, IllegalCousinMove};
pub use party_four::{Half, PartyFour};
pub use qubic::{Qubic, QubicCell};
pub use spot::Spot;
pub use text::NoRules;
