//! Matches between two engines, with the statistics that say which is stronger.
//!
//! A [`Match`] is the plan. Its games are shared among stations, each with its own pair of engine
//! processes and a referee; finished games go to the [`Standings`] and to the archive.

mod archive;
mod bot;
mod codingame;
mod entrant;
mod error;
mod fault;
mod limit;
mod openings;
mod plan;
mod process;
mod referee;
mod score;
mod sprt;
mod standings;
mod station;
mod ugi;

pub use entrant::{Entrant, Protocol, Setting};
pub use error::MatchError;
pub use fault::{Fault, FaultKind};
pub use limit::{Clock, Limit};
pub use openings::Openings;
pub use plan::Match;
pub use score::{Elo, Pairs};
pub use sprt::{Conclusion, Evidence, Sprt};
pub use standings::{Forfeit, Performance, Standings};
