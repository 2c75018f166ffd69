//! Principal variation search.
//!
//! Every node scores all its children with the network before it searches any. Those scores order
//! the moves, and how far one falls behind the best, or behind alpha, decides how much it is
//! reduced. No position is cut off by its estimate while a loss could be claimed, so the wins and
//! losses that come back are proofs.

use super::expand::Child;
use super::margins::Margins;
use super::node::{Node, Step};
use super::score::{INFINITE, MAX_ESTIMATE, WIN, delayed, is_loss, is_win};
use super::searcher::{Halted, Searcher};
use super::table::{Bound, Entry, MAX_DEPTH};

/// From this depth, a thread leaves for last the moves that another is searching.
const SHARED_DEPTH: i32 = 4;

impl Margins {
    /// How far a score may be expected to move in a search: more late in the game, and more where
    /// one side is ahead.
    #[inline]
    fn swing_at(&self, node: &Node, alpha: i32) -> i32 {
        let late = self.swing_per_cell * (81 - i32::from(node.cells())) / 64;
        (self.swing + late + self.swing_per_lead * alpha.abs().min(1500) / 1024).max(1)
    }

    /// The reduction of a move that lies this far behind the best move, and behind alpha.
    #[inline]
    fn for_lagging(&self, swing: i32, behind_best: i32, behind_alpha: i32) -> i32 {
        let best = self.behind_best * behind_best.min(2000);
        (best + self.behind_alpha * behind_alpha.clamp(-2 * swing, 2000)) / swing
    }
}

/// Where in the tree a node is, and what is asked of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
    pub(super) depth: i32,
    pub(super) ply: i32,
}

/// Four times the base-two logarithm, in steps.
#[inline]
fn log(value: i32) -> i32 {
    (((value as f32).to_bits() >> 21) as i32 - 127 * 4).max(0)
}

impl Searcher<'_> {
    /// The score of `node`, whose own estimate is `estimate`; a bound if it is outside the window.
    pub(super) fn search(
        &mut self,
        node: &Node,
        estimate: i32,
        window: Window,
    ) -> Result<i32, Halted> {
        let Window { mut alpha, mut beta, depth, ply } = window;
        let is_pv = beta - alpha > 1;
        let key = node.key();
        self.table.prefetch(key);
        let (floor, ceiling) = node.bounds();
        let (mut floor, mut ceiling) = (delayed(floor, ply), delayed(ceiling, ply));
        let mut estimate = estimate;

        let entry = self.table.get(key);
        if let Some(entry) = entry {
            let score = delayed(entry.score, ply);
            if entry.is_proof() {
                if is_win(score) { floor = floor.max(score) } else { ceiling = ceiling.min(score) }
            }
            let decides = if score >= beta { entry.is_floor() } else { entry.is_ceiling() };
            if decides && !is_pv && entry.depth >= depth {
                self.nodes += 1;
                return Ok(score);
            }
            if if score > estimate { entry.is_floor() } else { entry.is_ceiling() } {
                estimate = score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE);
            }
        }
        if floor >= beta || floor >= ceiling {
            return Ok(floor);
        }
        if ceiling <= alpha {
            return Ok(ceiling);
        }
        (alpha, beta) = (alpha.max(floor), beta.min(ceiling));

        let swing = self.margins.swing_at(node, alpha);
        if !is_pv && !is_loss(beta) && estimate - swing * self.margins.standing * depth / 64 >= beta
        {
            return Ok(((estimate + beta) / 2).min(ceiling));
        }

        let hint = entry.and_then(|entry| entry.step).filter(|&step| node.allows(step));
        let (score, step) =
            self.search_moves(node, hint, swing, is_pv, Window { alpha, beta, depth, ply })?;
        let score = score.clamp(floor, ceiling);
        let bound = match (score > window.alpha, score < window.beta) {
            (true, true) => Bound::Exactly,
            (true, false) => Bound::AtLeast,
            (false, _) => Bound::AtMost,
        };
        let found = Entry { score: delayed(score, -ply), bound, depth, step: step.or(hint) };
        if entry.is_none_or(|old| found.is_proof() || (!old.is_proof() && depth + 3 > old.depth)) {
            self.table.put(key, found);
        }
        Ok(score)
    }

    /// The best score among the moves of `node`, and the move if it beat alpha.
    #[inline(always)]
    fn search_moves(
        &mut self,
        node: &Node,
        hint: Option<Step>,
        swing: i32,
        is_pv: bool,
        window: Window,
    ) -> Result<(i32, Option<Step>), Halted> {
        let Window { mut alpha, beta, depth, ply } = window;
        let (mut best, mut best_step) = (-INFINITE, None);
        self.expand(node, ply, if depth <= 1 { beta } else { INFINITE })?;

        let (mut top, mut second) = (-WIN, -WIN);
        for child in self.stack[ply as usize].all() {
            let score = i32::from(child.score);
            second = second.max(score.min(top));
            top = top.max(score);
            if hint == Some(child.step) {
                child.order = i16::MAX;
            }
        }
        // Where the list may have been cut short, a closer look could take it for a lost position.
        let is_whole = depth > 1 || top < beta;
        let is_forced = is_whole && top - second > swing * self.margins.forced / 64;

        let is_shared = self.is_in_team && depth >= SHARED_DEPTH;
        let mut tried = 0;
        while let Some(child) = self.stack[ply as usize].pop_best() {
            let claim =
                (is_shared && tried > 0).then(|| self.table.claim(node.after(child.step).key()));
            if matches!(claim, Some(None)) && self.stack[ply as usize].put_off(child) {
                continue;
            }
            let estimate = i32::from(child.score);
            let mut next = Window { alpha, beta, depth: depth - 1, ply: ply + 1 };
            let score = if child.settled {
                delayed(estimate, ply)
            } else if tried == 0 {
                next.depth += i32::from(is_forced && estimate == top && depth < MAX_DEPTH);
                self.search_child(node, child, next)?
            } else {
                let reduction = self.margins.reduction
                    + self.margins.for_lagging(swing, top - estimate, alpha - estimate)
                    + self.margins.lateness * log(depth) * log(tried + 1) / 32
                    - self.margins.principal * i32::from(is_pv);
                self.search_later_child(node, child, next, (reduction / 256).max(0))?
            };
            tried += 1;
            best = best.max(score);
            if score > alpha {
                (alpha, best_step) = (score, Some(child.step));
                if score >= beta {
                    break;
                }
            }
        }
        Ok((best, best_step))
    }

    /// Tests with a null window, reduced at first, whether a move beats alpha, and if so by how much.
    #[inline(always)]
    pub(super) fn search_later_child(
        &mut self,
        node: &Node,
        child: Child,
        window: Window,
        reduction: i32,
    ) -> Result<i32, Halted> {
        let null = Window { beta: window.alpha + 1, ..window };
        let mut score =
            self.search_child(node, child, Window { depth: null.depth - reduction, ..null })?;
        if score > window.alpha && reduction > 0 {
            score = self.search_child(node, child, null)?;
        }
        if score > window.alpha && score < window.beta {
            score = self.search_child(node, child, window)?;
        }
        Ok(score)
    }

    /// The score of a move for its player. The window has the child's depth and ply.
    #[inline(always)]
    pub(super) fn search_child(
        &mut self,
        node: &Node,
        child: Child,
        window: Window,
    ) -> Result<i32, Halted> {
        if window.depth <= 0 {
            return Ok(child.score.into());
        }
        let next = node.play(child.step, self.expander.tables);
        let window = Window { alpha: -window.beta, beta: -window.alpha, ..window };
        Ok(-self.search(&next, -i32::from(child.score), window)?)
    }
}
