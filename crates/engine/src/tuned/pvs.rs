//! Principal variation search.
//!
//! Every node scores all its children with the network before it searches any. Those scores order
//! the moves, and how far one falls behind the best, or behind alpha, decides how much it is
//! reduced or whether it is pruned. No move is pruned while a loss could be claimed, so the wins
//! and losses that come back are proofs.

use super::expand::Child;
use super::node::{Node, Step};
use super::score::{INFINITE, MAX_ESTIMATE, WIN, delayed, is_loss, is_win};
use super::searcher::{Halted, Searcher};
use super::table::{Bound, Entry, MAX_DEPTH};

/// Scratch.
pub const DEFAULTS: [i32; 32] = [
    24, 13, 8, 8, 3, 5, 6, 260, 125, 78, 100, 110, 120, 210, 40, 64, 42, 128, 30, 8, 5, 40, 20, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
];

/// How often each move has refuted a line lately, by player.
pub(super) struct History([[i16; 81]; 2]);

impl History {
    pub(super) const NEW: Self = Self([[0; 81]; 2]);
    const LIMIT: i32 = 1024;

    #[inline]
    fn get(&self, ply: i32, step: Step) -> i32 {
        self.0[ply as usize & 1][step.index()].into()
    }

    #[inline]
    fn reward(&mut self, ply: i32, step: Step, bonus: i32) {
        let old = self.get(ply, step);
        self.0[ply as usize & 1][step.index()] =
            (old + bonus - old * bonus.abs() / Self::LIMIT) as i16;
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
pub(super) fn log(value: i32) -> i32 {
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

        let p = self.p;
        let unit =
            p[0] + p[1] * (81 - i32::from(node.cells())) / 16 + p[2] * alpha.abs().min(1500) / 128;
        if !is_pv && !is_loss(beta) && estimate - unit * (p[3] + p[4] * depth) / 16 >= beta {
            return Ok(((estimate + beta) / 2).min(ceiling));
        }

        let hint = entry.and_then(|entry| entry.step).filter(|&step| node.allows(step));
        let (score, step) =
            self.search_moves(node, hint, unit, is_pv, Window { alpha, beta, depth, ply })?;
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
        unit: i32,
        is_pv: bool,
        window: Window,
    ) -> Result<(i32, Option<Step>), Halted> {
        let Window { mut alpha, beta, depth, ply } = window;
        let (mut best, mut best_step) = (-INFINITE, None);
        let p = self.p;
        self.expand(node, ply, if depth <= 1 { beta } else { INFINITE })?;

        let (mut top, mut second) = (-WIN, -WIN);
        for child in self.stack[ply as usize].all() {
            let score = i32::from(child.score);
            second = second.max(score.min(top));
            top = top.max(score);
            let history = self.history.get(ply, child.step) * p[12] / 1024;
            child.order =
                if hint == Some(child.step) { i16::MAX } else { (score + history) as i16 };
        }
        if !is_pv
            && !is_loss(beta)
            && !is_win(top)
            && top - unit * (p[18] + p[19] * depth) / 16 >= beta
        {
            return Ok(((top + beta) / 2, None));
        }
        let is_forced = top - second > unit * p[14] / 16;

        let mut tried = 0;
        let mut first = None;
        while let Some(child) = self.stack[ply as usize].pop_best() {
            let estimate = i32::from(child.score);
            let mut next = Window { alpha, beta, depth: depth - 1, ply: ply + 1 };
            let score = if child.settled {
                delayed(estimate, ply)
            } else if tried == 0 {
                next.depth += i32::from(is_forced && estimate == top && depth < MAX_DEPTH);
                self.search_child(node, child, next)?
            } else if !is_win(alpha)
                && !is_loss(alpha)
                && estimate + unit * (p[5] + p[6] * next.depth) / 16 <= alpha
            {
                estimate
            } else {
                let reduction = p[7]
                    + (p[8] * (top - estimate).min(2000)
                        + p[11] * (alpha - estimate).clamp(-unit * 2, 2000))
                        / unit
                    + p[9] * log(depth) * log(tried + 1) / 32
                    - p[10] * i32::from(is_pv)
                    - p[13] * self.history.get(ply, child.step) / 1024;
                self.search_later_child(node, child, next, (reduction / 256).max(0))?
            };
            tried += 1;
            best = best.max(score);
            if score > alpha {
                (alpha, best_step) = (score, Some(child.step));
                if score >= beta {
                    if let Some(first) = first {
                        let bonus = (16 * depth).min(256);
                        self.history.reward(ply, child.step, bonus);
                        self.history.reward(ply, first, -bonus);
                    }
                    break;
                }
            }
            first = first.or(Some(child.step));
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
