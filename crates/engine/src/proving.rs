//! The inner parts of the engine that the prover works with.
//!
//! They are no part of the engine's stable interface.

/// The solver of the rules under which the first board wins.
pub mod first_board {
    pub use crate::first_board::inputs::{MOST_INPUTS, inputs};
    pub use crate::first_board::moves::{after, safe_moves};
    pub use crate::first_board::search::{Node, Search};
    pub use crate::first_board::{MODEL, fits, model};
}

/// Wins by threat after threat.
pub mod qubic {
    pub use crate::games::qubic::forcing::{LONG_LOOK, Look, QUICK_LOOK, gaps, threats_to_win};
    pub use crate::games::qubic::log_odds;
    pub use crate::games::qubic::strategy::strategy_file;
}
