//! Boards, rule sets, notation and records of Ninefold's games.

#![forbid(unsafe_code)]

mod cousins;
mod excerpt;
mod game;
mod grid;
mod player;
mod record;
mod registry;
mod roll;
mod seat;
mod square;
mod squares;
mod symmetry;
mod ultimate;
mod walk;
mod words;

pub use cousins::{
    BadCousinText, Classic, Cube, CubeMove, Disc, Half, IllegalCousinMove, NoRules, PartyFour,
    Players, Qubic, QubicCell, Spot,
};
pub use excerpt::excerpt;
pub use game::{Game, random_descent};
pub use grid::Grid;
pub use player::{ByPlayer, Player};
pub use record::{
    BadRecord, MAX_NESTING, MAX_RECORD_BYTES, NodeId, Notation, Ply, ReadOptions, Reading, Record,
    RecordError, Termination, decode,
};
pub use registry::{GameKind, UnknownGame};
pub use roll::{BadRoll, Roll};
pub use seat::{GameResult, Seat};
pub use square::Square;
pub use squares::{Squares, SquaresIter};
pub use symmetry::Symmetry;
pub use ultimate::{
    BadMove, BadPosition, BadRules, BoardEvent, BoardState, Effect, Ending, IllegalMove, Move,
    MoveRule, Next, Outcome, Position, Preset, RuleOption, RuleSet, RuleValue, Tiebreak, TiedRule,
    WinRule, WonRule,
};
pub use words::word_error;
