//! Ultimate Tic-Tac-Toe under every rule set.

mod catalogue;
mod effect;
mod foreign;
mod moves;
mod outcome;
mod position;
mod position_text;
mod reach;
mod rule_set;
mod transform;
mod words;

pub use catalogue::{Preset, RuleOption, RuleValue};
pub use effect::{BoardEvent, Effect, Next};
pub use moves::{BadMove, IllegalMove, Move};
pub use outcome::{Ending, Outcome};
pub use position::{BoardState, Position};
pub use position_text::BadPosition;
pub use rule_set::{BadRules, MoveRule, RuleSet, Tiebreak, TiedRule, WinRule, WonRule};
