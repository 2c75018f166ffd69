//! Which move the solver tries first: not the best one, but the one with the smallest proof.

use ninefold_rules::{Square, Squares};

use super::node::Node;
use super::pvs::log;

/// What each trait of a move adds to its promise, in the units of a score.
#[derive(Clone, Copy)]
pub(super) struct Weights {
    /// For each cell that it takes out of play.
    pub(super) cell: i32,
    /// For each step of [`log`] in the number of replies that do not lose at once.
    pub(super) reply: i32,
    /// If it leaves no such reply.
    pub(super) trap: i32,
    /// If it gives a free choice.
    pub(super) free: i32,
    /// If it sends the opponent to a board that they can win.
    pub(super) gift: i32,
    /// If it wins its board.
    pub(super) win: i32,
    /// The same, for each of the mover's possible lines through the board.
    pub(super) line_won: i32,
    /// For each such line, if it makes the board winnable in one.
    pub(super) line_threatened: i32,
    /// For each possible line that it takes from the opponent.
    pub(super) line_spoiled: i32,
    /// For each board in which the mover could then win the game with one mark.
    pub(super) decisive: i32,
    /// For the most that a move's history can be.
    pub(super) history: i32,
}

/// For a draw and for a win, beside the network's score. Both tables were tuned by simultaneous
/// perturbation, for the fewest nodes on positions from random games.
pub(super) const WITH_NETWORK: [Weights; 2] = [
    Weights {
        cell: 105,
        reply: -95,
        trap: 235,
        free: 120,
        gift: 150,
        win: 450,
        line_won: 10,
        line_threatened: 100,
        line_spoiled: 100,
        decisive: 305,
        history: 200,
    },
    Weights {
        cell: 80,
        reply: -70,
        trap: 40,
        free: -185,
        gift: 170,
        win: 335,
        line_won: 45,
        line_threatened: 60,
        line_spoiled: -15,
        decisive: 225,
        history: 370,
    },
];

/// For a draw and for a win, with no score.
pub(super) const ALONE: [Weights; 2] = [
    Weights {
        cell: 125,
        reply: -135,
        trap: 845,
        free: -125,
        gift: 150,
        win: 115,
        line_won: 65,
        line_threatened: 150,
        line_spoiled: 390,
        decisive: 110,
        history: 465,
    },
    Weights {
        cell: -5,
        reply: -105,
        trap: 280,
        free: -175,
        gift: 225,
        win: 480,
        line_won: 220,
        line_threatened: 180,
        line_spoiled: 15,
        decisive: 5,
        history: 490,
    },
];

/// What is the same for all moves in one board.
#[derive(Clone, Copy)]
pub(super) struct Survey {
    board: Square,
    /// The cells that win the board.
    winning: Squares,
    /// The cells after which one more mark would.
    threatening: Squares,
    /// The cells after which the opponent never can.
    spoiling: Squares,
    /// The opponent's winning cells.
    threats: Squares,
    our_lines: i32,
    their_lines: i32,
}

/// What is the same for all moves of a position.
pub(super) struct Outlook<'a> {
    node: &'a Node,
    /// The boards that the mover can win with one mark.
    our_ready: Squares,
    /// The same for the opponent.
    their_ready: Squares,
    /// The boards that would give the mover a line of boards.
    our_keys: Squares,
    /// The boards in which the opponent can win the game with one mark.
    danger: Squares,
}

/// What shows of a move without playing it.
pub(super) struct Glance {
    pub(super) promise: i32,
    /// The opponent's choice of boards.
    pub(super) choices: Squares,
    /// The playable cells that are left.
    pub(super) cells: u8,
}

impl<'a> Outlook<'a> {
    #[inline(always)]
    pub(super) fn new(node: &'a Node) -> Self {
        let grid = node.grid();
        let (us, them) = (grid.turn(), !grid.turn());
        Self {
            node,
            our_ready: node.ready(us),
            their_ready: node.ready(them),
            our_keys: grid.owned(us).completions(),
            danger: node.decisive_boards(them),
        }
    }

    #[inline(always)]
    pub(super) fn survey(&self, board: Square) -> Survey {
        let (node, grid) = (self.node, self.node.grid());
        let (us, them) = (grid.turn(), !grid.turn());
        let winning = grid.winning_cells(us, board);
        let (mut threatening, mut spoiling) = (Squares::NONE, Squares::ALL);
        let (ours, theirs) = (grid.marks(us, board), grid.marks(them, board));
        for line in Squares::LINES {
            let held = line & ours;
            if held.is_empty() {
                spoiling = spoiling & line;
            } else if (line & theirs).is_empty() {
                threatening |= line;
            }
        }
        Survey {
            board,
            winning,
            threatening: if winning.is_empty() { threatening } else { Squares::NONE },
            spoiling: spoiling | winning,
            threats: grid.winning_cells(them, board),
            our_lines: lines_through(node.hopes(us), board),
            their_lines: lines_through(node.hopes(them), board),
        }
    }

    /// Weighs the move to `cell`, which does not win the game. `None` means that the opponent
    /// could then win it with one mark.
    #[inline(always)]
    pub(super) fn glance(
        &self,
        survey: &Survey,
        cell: Square,
        weights: &Weights,
    ) -> Option<Glance> {
        let (board, grid) = (survey.board, self.node.grid());
        let empty = grid.empty(board).without(cell);
        let (wins, threatens) = (survey.winning.contains(cell), survey.threatening.contains(cell));
        let open = if wins || empty.is_empty() { grid.open().without(board) } else { grid.open() };
        let is_free = !open.contains(cell);
        let choices = if is_free { open } else { cell.into() };
        let blocks = wins || survey.threats.without(cell).is_empty();
        let reachable = if blocks { choices.without(board) } else { choices };
        if !(self.danger & reachable).is_empty() {
            return None;
        }

        let taken = 1 + if wins { empty.len() } else { 0 };
        let cells = usize::from(self.node.cells()) - taken;
        let keys =
            if wins { grid.owned(grid.turn()).with(board).completions() } else { self.our_keys };
        let ready = if threatens { self.our_ready.with(board) } else { self.our_ready };
        let decisive = keys & ready & open;
        let safe = if decisive.is_empty() { Squares::ALL } else { open & !decisive };
        let target = if cell == board { empty } else { grid.empty(cell) };
        let replies = if is_free { cells * safe.len() / 9 } else { (target & safe).len() };
        let count = |number: usize| number as i32;
        let flag = i32::from;
        let promise = weights.cell * count(taken)
            + weights.reply * log(count(replies) + 1)
            + weights.trap * flag(replies == 0)
            + weights.free * flag(is_free)
            + weights.gift * flag(!is_free & !(self.their_ready & reachable).is_empty())
            + flag(wins) * (weights.win + weights.line_won * survey.our_lines)
            + flag(threatens) * weights.line_threatened * survey.our_lines
            + flag(survey.spoiling.contains(cell)) * weights.line_spoiled * survey.their_lines
            + weights.decisive * count(decisive.len());
        Some(Glance { promise, choices, cells: cells as u8 })
    }
}

/// The number of lines of `boards` that pass through `board`.
#[inline(always)]
fn lines_through(boards: Squares, board: Square) -> i32 {
    static COUNTS: [[u8; 9]; 512] = {
        let mut counts = [[0; 9]; 512];
        let mut at = 0;
        while at < 512 * 9 * 8 {
            let (set, square, line) = (at / 72, at / 8 % 9, Squares::LINES[at % 8].bits());
            counts[set][square] += (set as u16 & line == line && line >> square & 1 == 1) as u8;
            at += 1;
        }
        counts
    };
    COUNTS[usize::from(boards.bits())][board.index()].into()
}
