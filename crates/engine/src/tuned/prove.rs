//! The solver: a search to the end of the game that answers one question, yes or no.
//!
//! The network and the other guesses only order the moves, so they can make a proof slow but
//! never wrong.

use ninefold_rules::{Square, Squares};

use super::expand::Child;
use super::node::{Node, Step};
use super::promise::{ALONE, Outlook, WITH_NETWORK};
use super::pvs::History;
use super::root::Root;
use super::score::INFINITE;
use super::searcher::{Halted, Searcher};
use super::table::{MAX_DEPTH, Proof, Table};

/// A result for the player to move: -1, 0 or 1.
pub(super) type Value = i32;

/// With more cells than this, the network's opinion of the moves is worth its time.
const NETWORK_CELLS: u8 = 23;
/// Proofs with at most this many cells are many and cheap, and get a table that fits the cache.
const NEAR_CELLS: u8 = 19;
/// From this many cells, threads share out the moves of a position.
const SHARED_CELLS: u8 = 24;

/// Keep the two questions apart, and both from the search's entries.
const SALTS: [u64; 2] = [0x5851_f42d_4c95_7f2d, 0xa076_1d64_78bd_642f];

/// A position in the solver's tables, with the question asked of it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Question {
    key: u64,
    choices: Squares,
    cells: u8,
}

impl Question {
    /// The answer, if `proof` holds it.
    #[inline(always)]
    fn answer(&self, proof: Proof) -> Option<bool> {
        let succeeds = proof.succeeds.is_some_and(|board| self.choices.contains(board));
        (succeeds || (self.choices & !proof.fails).is_empty()).then_some(succeeds)
    }
}

impl Searcher<'_> {
    /// The result of `node` with best play and a move that keeps it, unless `nodes` more run out.
    /// Its game must not be over.
    pub fn solve_within(&mut self, node: &Node, nodes: u64) -> Option<(Value, Step)> {
        let mut root = self.root(node);
        self.within(nodes, |searcher| searcher.solve_root(&mut root))?;
        Some((root.moves[0].least(), root.moves[0].child.step))
    }

    /// Settles the best move of `root`. A short search first finds the move and the result to try.
    pub(super) fn solve_root(&mut self, root: &mut Root) -> Result<(), Halted> {
        let scouting = 1 << (root.node.cells() / 2).saturating_sub(5).min(22);
        self.within(scouting, |searcher| {
            while !root.is_settled(1) && root.depth < MAX_DEPTH {
                searcher.deepen(root, 1)?;
            }
            Ok(())
        });
        root.sort_by_proofs();
        self.settle(root, 1)
    }

    /// Whether the player to move can force `goal` or better: 1 is a win and 0 a draw.
    ///
    /// Answers are kept by board, under a key that leaves out the send. So what is proven for one
    /// send serves a free choice among the same marks, and the other way round.
    pub(super) fn reaches(&mut self, node: &Node, goal: Value, ply: i32) -> Result<bool, Halted> {
        let (floor, ceiling) = node.bounds();
        if floor.signum() >= goal || ceiling.signum() < goal {
            return Ok(floor.signum() >= goal);
        }
        let question = Question {
            key: node.marks_key() ^ SALTS[goal as usize],
            choices: node.grid().choices(),
            cells: node.cells(),
        };
        let mut proof = self.table_for(&question).proof(question.key);
        self.nodes += 1;
        if let Some(answer) = question.answer(proof) {
            return Ok(answer);
        }
        let (before, boards) = (self.nodes, question.choices & !proof.fails);
        let found = self.board_reaching(node, boards, goal, ply)?;
        match found {
            Some(_) => proof.succeeds = found,
            None => proof.fails |= boards,
        }
        self.table_for(&question).put_proof(question.key, proof, self.nodes - before);
        Ok(found.is_some())
    }

    #[inline(always)]
    fn table_for(&self, question: &Question) -> &Table {
        if question.cells <= NEAR_CELLS { &self.near } else { self.table }
    }

    /// One of `boards` with a move that forces `goal` or better.
    #[inline(always)]
    fn board_reaching(
        &mut self,
        node: &Node,
        boards: Squares,
        goal: Value,
        ply: i32,
    ) -> Result<Option<Square>, Halted> {
        if let Some(board) = self.list_by_promise(node, boards, goal, ply)? {
            return Ok(Some(board));
        }
        let is_shared = self.is_in_team && node.cells() >= SHARED_CELLS;
        let mut first = None;
        while let Some(child) = self.stack[ply as usize].pop_best() {
            let next = node.play(child.step, self.expander.tables);
            // The first move is likely to settle it. If not, all must be refuted, in any order.
            let claim = is_shared.then(|| self.table.claim(next.key()));
            if first.is_some()
                && matches!(claim, Some(None))
                && self.stack[ply as usize].put_off(child)
            {
                continue;
            }
            if !self.reaches(&next, 1 - goal, ply + 1)? {
                self.history.reward(ply, child.step, 32);
                first.into_iter().for_each(|step| self.history.reward(ply, step, -128));
                return Ok(Some(child.step.board));
            }
            first = first.or(Some(child.step));
        }
        Ok(None)
    }

    /// Puts the moves in `boards` that are worth a try on the stack, unless one is already known
    /// to force `goal`: then gives its board.
    #[inline(always)]
    fn list_by_promise(
        &mut self,
        node: &Node,
        boards: Squares,
        goal: Value,
        ply: i32,
    ) -> Result<Option<Square>, Halted> {
        self.poll()?;
        let (at, by_network) = (ply as usize, node.cells() > NETWORK_CELLS);
        if by_network {
            self.expand_boards(node, boards, ply, INFINITE)?;
            self.stack[at].all().iter().for_each(|it| self.scores[it.step.index()] = it.score);
        }
        let weights = &if by_network { &WITH_NETWORK } else { &ALONE }[goal as usize];
        let (outlook, mut listed) = (Outlook::new(node), 0);
        self.stack[at].clear();
        for board in boards {
            let survey = outlook.survey(board);
            for cell in node.grid().empty(board) {
                let Some(glance) = outlook.glance(&survey, cell, weights) else { continue };
                let step = Step { board, cell };
                let key =
                    node.marks_key_after(step, self.expander.tables) ^ SALTS[1 - goal as usize];
                let question = Question { key, choices: glance.choices, cells: glance.cells };
                self.table_for(&question).prefetch(key);
                self.questions[listed] = question;
                listed += 1;
                let score = if by_network { self.scores[step.index()] } else { 0 };
                let history = self.history.get(ply, step) * weights.history / History::LIMIT;
                let order = (i32::from(score) + glance.promise + history) as i16;
                self.stack[at].push(Child { step, score, settled: false, order });
            }
        }
        self.nodes += listed as u64 / 6;
        let refuted = self.questions[..listed].iter().position(|question| {
            // With no move left there is no entry, and the bounds will tell.
            question.cells > 0
                && question.answer(self.table_for(question).proof(question.key)) == Some(false)
        });
        Ok(refuted.map(|index| self.stack[at].all()[index].step.board))
    }
}
