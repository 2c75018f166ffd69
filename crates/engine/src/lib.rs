//! Ninefold's search, evaluation, solver and levels, for every game and rule set.
//!
//! ```
//! use ninefold_engine::{Engine, Level, Limits, Stop};
//! use ninefold_rules::{Game, Position};
//!
//! let mut position = Position::start("majority".parse()?);
//! let mut engine = Engine::default();
//!
//! let seed = 7;
//! position.try_play(engine.choose(&position, Level::new(3)?, seed, &Stop::new())?)?;
//!
//! let limits = Limits { lines: 3, ..Limits::nodes(10_000) };
//! let report = engine.search(&position, &limits, &Stop::new(), |_| {})?;
//! assert_eq!(report.lines.len(), 3);
//! position.try_play(report.best_move())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod baseline;
mod budget;
mod cache;
mod engine;
mod error;
mod first_board;
mod games;
mod generic;
#[doc(hidden)]
pub mod host;
mod job;
mod level;
mod limits;
mod options;
mod playout;
#[doc(hidden)]
pub mod proving;
pub mod puzzles;
mod report;
pub mod review;
mod self_play;

pub use engine::Engine;
pub use error::EngineError;
pub use games::Playable;
pub use level::Level;
pub use limits::{Clock, Limits, Stop};
pub use options::{Algorithm, Options};
pub use report::{Chances, Line, Report, Score, Solution, Verdict};

mod net;
#[doc(hidden)]
pub mod training;
mod tuned;
