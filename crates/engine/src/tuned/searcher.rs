//! What one thread holds while it searches or proves.

use super::expand::{Children, Expander};
use super::node::Node;
use super::pvs::History;
use super::table::Table;
use crate::net::Network;

/// The search was told to stop.
#[derive(Clone, Copy, Debug)]
pub(super) struct Halted;

/// The nodes between two questions to `should_stop`: some tens of microseconds.
const POLL: u64 = 1024;

/// One thread's search. It allocates only when it is made.
pub struct Searcher<'a> {
    pub(super) table: &'a Table,
    pub(super) expander: Expander<'a>,
    /// The children of the node at each ply.
    pub(super) stack: Box<[Children; 82]>,
    pub(super) history: History,
    pub(super) nodes: u64,
    /// The search halts when `nodes` reaches this.
    pub(super) node_limit: u64,
    next_poll: u64,
    should_stop: &'a dyn Fn(u64) -> bool,
    /// 0 for the thread whose answer counts; the others vary their work by it.
    pub(super) thread: usize,
    /// Scratch tuning.
    pub p: [i32; 32],
}

impl<'a> Searcher<'a> {
    /// `should_stop` is asked now and then, with the nodes so far.
    pub fn new(
        network: &'a Network,
        table: &'a Table,
        should_stop: &'a dyn Fn(u64) -> bool,
    ) -> Self {
        Self {
            table,
            expander: Expander::new(network),
            stack: Box::new([Children::NONE; 82]),
            history: History::NEW,
            nodes: 0,
            node_limit: u64::MAX,
            next_poll: POLL,
            should_stop,
            thread: 0,
            p: super::pvs::DEFAULTS,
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
        if self.nodes >= self.node_limit {
            return Err(Halted);
        }
        if self.nodes >= self.next_poll {
            if (self.should_stop)(self.nodes) {
                return Err(Halted);
            }
            self.next_poll = self.nodes + POLL;
        }
        let children = &mut self.stack[ply as usize];
        self.expander.expand(node, enough, children);
        self.nodes += children.all().len() as u64;
        Ok(())
    }
}
