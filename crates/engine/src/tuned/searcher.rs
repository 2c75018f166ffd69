//! What one thread holds while it searches or proves.

use ninefold_rules::Squares;

use super::expand::{Children, Expander};
use super::margins::Margins;
use super::node::Node;
use super::prove::{Attempt, Costs};
use super::table::Table;
use crate::net::Network;

/// The search was told to stop.
#[derive(Clone, Copy, Debug)]
pub(super) struct Halted;

/// The nodes between two questions to `should_stop`: some tens of microseconds.
const POLL: u64 = 1024;

/// The size of the solver's own table: about that of a core's cache.
const NEAR_BYTES: usize = 256 << 10;

/// One thread's search. It allocates only when it is made.
pub struct Searcher<'a> {
    /// What it prunes, reduces and extends by.
    pub margins: Margins,
    pub(super) table: &'a Table,
    pub(super) expander: Expander<'a>,
    /// The children of the node at each ply.
    pub(super) stack: Box<[Children; 82]>,
    /// The solver's table for the ends of games.
    pub(super) near: Table,
    /// The moves that the solver has yet to try, for each position on its path in turn.
    pub(super) attempts: Vec<Attempt>,
    pub(super) costs: &'a Costs,
    pub(super) nodes: u64,
    /// The search halts when `nodes` reaches this.
    pub(super) node_limit: u64,
    next_poll: u64,
    should_stop: &'a dyn Fn(u64) -> bool,
    /// Whether other threads work on the same table.
    pub(super) is_in_team: bool,
}

impl<'a> Searcher<'a> {
    /// `should_stop` is asked now and then, with the nodes so far.
    pub fn new(
        network: &'a Network,
        table: &'a Table,
        should_stop: &'a dyn Fn(u64) -> bool,
    ) -> Self {
        Self {
            margins: Margins::TUNED,
            table,
            expander: Expander::new(network),
            stack: Box::new([Children::NONE; 82]),
            attempts: Vec::with_capacity((1..=81).sum()),
            costs: Costs::embedded(),
            near: Table::new(NEAR_BYTES),
            nodes: 0,
            node_limit: u64::MAX,
            next_poll: POLL,
            should_stop,
            is_in_team: false,
        }
    }

    /// The positions scored or looked up so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Does `work` unless it takes more than `nodes`, or the search is halted.
    pub(super) fn within(
        &mut self,
        nodes: u64,
        work: impl FnOnce(&mut Self) -> Result<(), Halted>,
    ) -> Option<()> {
        let limit = self.node_limit;
        self.node_limit = limit.min(self.nodes.saturating_add(nodes));
        let done = work(self);
        self.node_limit = limit;
        done.ok()
    }

    /// Scores the moves of `node` into the stack at `ply`.
    #[inline]
    pub(super) fn expand(&mut self, node: &Node, ply: i32, enough: i32) -> Result<(), Halted> {
        self.expand_boards(node, node.grid().choices(), ply, enough)
    }

    /// The same for the moves in some of its boards.
    #[inline]
    pub(super) fn expand_boards(
        &mut self,
        node: &Node,
        boards: Squares,
        ply: i32,
        enough: i32,
    ) -> Result<(), Halted> {
        self.poll()?;
        let children = &mut self.stack[ply as usize];
        self.expander.expand(node, boards, enough, children);
        self.nodes += children.all().len() as u64;
        Ok(())
    }

    /// Halts the search if it is time to.
    #[inline]
    pub(super) fn poll(&mut self) -> Result<(), Halted> {
        if self.nodes >= self.node_limit {
            return Err(Halted);
        }
        if self.nodes >= self.next_poll {
            if (self.should_stop)(self.nodes) {
                return Err(Halted);
            }
            self.next_poll = self.nodes + POLL;
        }
        Ok(())
    }
}
