//! The search and the solver for the standard and CodinGame rules.

mod distance;
mod expand;
mod margins;
mod node;
mod prove;
mod pvs;
mod root;
mod score;
mod searcher;
mod session;
mod settle;
mod table;
#[cfg(test)]
mod tests;
mod think;

pub use margins::Margins;
pub use node::{Node, Step};
pub use prove::{Costs, Lesson};
pub use searcher::Searcher;
pub(crate) use session::{Memory, search, solve};
pub use table::Table;
