//! A position as the tuned search holds it.

use ninefold_rules::{ByPlayer, Grid, Player, Square, Squares};

use super::score::WIN;
use crate::net::weights::head_index;
use crate::net::{Inputs, Pattern, Patterns};

const TURN_KEY: u64 = 0x8ebc_6af0_9c88_c6e3;
const TIEBREAK_KEY: u64 = 0x5899_65cc_7537_4cc3;

/// A move: a board and a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The board played in.
    pub board: Square,
    /// The cell marked.
    pub cell: Square,
}

impl Step {
    /// Its number, from 0 to 80.
    #[inline]
    pub fn index(self) -> usize {
        9 * self.board.index() + self.cell.index()
    }

    /// The move with this number.
    #[inline]
    pub fn from_index(index: usize) -> Option<Self> {
        Some(Self { board: Square::from_index(index / 9)?, cell: Square::from_index(index % 9)? })
    }
}

/// A position under the standard or CodinGame rules, with what the search keeps up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    grid: Grid,
    patterns: ByPlayer<[Pattern; 9]>,
    /// The boards that each player owns or could still win.
    hopes: ByPlayer<Squares>,
    /// The open boards that each player can win with one mark.
    ready: ByPlayer<Squares>,
    /// A hash of the nine patterns, the player to move and the tiebreak.
    marks_key: u64,
    cells: u8,
    boards_break_ties: bool,
}

impl Node {
    /// `grid` under the standard rules, or under CodinGame's if `boards_break_ties`.
    pub fn new(grid: Grid, boards_break_ties: bool) -> Self {
        let hopes = |player: Player| {
            let winnable = |&board: &Square| (!grid.marks(!player, board)).has_line();
            grid.owned(player) | grid.open().into_iter().filter(winnable).collect()
        };
        let ready = |player: Player| {
            let is_ready = |&board: &Square| !grid.winning_cells(player, board).is_empty();
            grid.open().into_iter().filter(is_ready).collect()
        };
        let turn = if grid.turn() == Player::O { TURN_KEY } else { 0 };
        let tiebreak = if boards_break_ties { TIEBREAK_KEY } else { 0 };
        let patterns = ByPlayer::from_fn(|player| Pattern::of_grid(&grid, player));
        let keys = Square::ALL.map(|board| board_key(board, patterns[Player::X][board.index()]));
        Self {
            grid,
            patterns,
            marks_key: keys.into_iter().fold(turn ^ tiebreak, |all, key| all ^ key),
            ready: ByPlayer::from_fn(ready),
            hopes: ByPlayer::new(hopes(Player::X), hopes(Player::O)),
            cells: grid.playable_cells() as u8,
            boards_break_ties,
        }
    }

    /// The marks and whose turn it is.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The nine boards from `player`'s side.
    #[inline]
    pub fn patterns(&self, player: Player) -> &[Pattern; 9] {
        &self.patterns[player]
    }

    /// The number of empty cells in open boards. The game lasts no longer than this.
    #[inline]
    pub fn cells(&self) -> u8 {
        self.cells
    }

    /// Whether a game that ends with no line goes to the player with more boards.
    #[inline]
    pub(super) fn boards_break_ties(&self) -> bool {
        self.boards_break_ties
    }

    /// What the network is told about it.
    pub fn inputs(&self) -> Inputs {
        let (boards, required) = (self.patterns[self.grid.turn()], self.grid.required());
        Inputs { boards, required, tally: None, head: self.head() as u8 }
    }

    /// The network's head for it.
    #[inline]
    pub fn head(&self) -> usize {
        self.head_with(self.cells)
    }

    #[inline]
    pub(super) fn head_with(&self, cells: u8) -> usize {
        head_index(self.boards_break_ties, cells)
    }

    /// The legal moves, unless the game is over.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let boards = self.grid.choices().into_iter();
        boards.flat_map(|board| {
            self.grid.empty(board).into_iter().map(move |cell| Step { board, cell })
        })
    }

    /// Whether `step` is one of the [`steps`](Self::steps).
    #[inline]
    pub fn allows(&self, step: Step) -> bool {
        self.grid.choices().contains(step.board) && self.grid.empty(step.board).contains(step.cell)
    }

    /// The position after a legal move.
    #[must_use]
    pub fn after(&self, step: Step) -> Self {
        self.play(step, Patterns::get())
    }

    #[inline(always)]
    pub(super) fn play(&self, step: Step, tables: &Patterns) -> Self {
        let Step { board, cell } = step;
        let (mover, other) = (self.grid.turn(), !self.grid.turn());
        let mut next = *self;
        next.grid.play_unchecked(board, cell);
        let [for_mover, for_other] = self.patterns_after(step, tables);
        next.patterns[mover][board.index()] = for_mover;
        next.patterns[other][board.index()] = for_other;
        next.marks_key = self.marks_key_with(board, [for_mover, for_other]);
        let marks = self.grid.marks(mover, board).with(cell);
        let won = marks.has_line();
        let winnable = !won & (!marks).has_line();
        next.hopes[other] =
            if winnable { self.hopes[other] } else { self.hopes[other].without(board) };
        let empty = if won { Squares::NONE } else { self.grid.empty(board).without(cell) };
        for (player, marks) in [(mover, marks), (other, self.grid.marks(other, board))] {
            let others = self.ready[player].without(board);
            let is_ready = !(marks.completions() & empty).is_empty();
            next.ready[player] = if is_ready { others.with(board) } else { others };
        }
        next.cells -= if won { self.grid.empty(board).len() as u8 } else { 1 };
        next
    }

    /// The board that `step` is played in, afterwards: from the mover's side, and from the other.
    #[inline(always)]
    fn patterns_after(&self, Step { board, cell }: Step, tables: &Patterns) -> [Pattern; 2] {
        let before = self.patterns[!self.grid.turn()][board.index()];
        let after = tables.after_their_move(before)[cell.index()];
        [tables.swapped(after), after]
    }

    #[inline(always)]
    fn marks_key_with(&self, board: Square, [for_mover, for_other]: [Pattern; 2]) -> u64 {
        let for_x = if self.grid.turn() == Player::X { for_mover } else { for_other };
        self.marks_key
            ^ TURN_KEY
            ^ board_key(board, self.patterns[Player::X][board.index()])
            ^ board_key(board, for_x)
    }

    /// The same for positions that play alike.
    #[inline(always)]
    pub(super) fn key(&self) -> u64 {
        let send = self.grid.required().map_or(9, |board| board.index() as u64);
        self.marks_key ^ (send + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    /// The boards that `player` owns or could still win.
    #[inline]
    pub(super) fn hopes(&self, player: Player) -> Squares {
        self.hopes[player]
    }

    /// The open boards in which `player` can complete a line of boards with one mark.
    #[inline]
    pub(super) fn decisive_boards(&self, player: Player) -> Squares {
        self.grid.owned(player).completions() & self.ready[player]
    }

    /// The least and the most that the player to move can score, as far as shows without a search,
    /// counting plies from here. They are equal when the game is over.
    #[inline]
    pub(super) fn bounds(&self) -> (i32, i32) {
        let (mover, other) = (self.grid.turn(), !self.grid.turn());
        if self.grid.has_won(other) {
            return (-WIN, -WIN);
        }
        if !(self.decisive_boards(mover) & self.grid.choices()).is_empty() {
            return (WIN - 1, WIN - 1);
        }
        (-self.ceiling(other), self.ceiling(mover))
    }

    /// What `player` would score by winning every board that they still can.
    #[inline]
    fn ceiling(&self, player: Player) -> i32 {
        let hopes = self.hopes[player];
        if hopes.has_line() {
            return WIN;
        }
        if !self.boards_break_ties {
            return 0;
        }
        match hopes.len().cmp(&self.grid.owned(!player).len()) {
            std::cmp::Ordering::Greater => WIN,
            std::cmp::Ordering::Equal => 0,
            std::cmp::Ordering::Less => -WIN + i32::from(self.cells),
        }
    }

    /// Whether a search's `score` is a proven win or loss.
    pub fn is_proof(score: i32) -> bool {
        score.abs() > super::score::MAX_ESTIMATE
    }

    /// Whether no move is left or a player has a line of boards.
    pub fn is_over(&self) -> bool {
        self.cells == 0 || self.grid.has_won(!self.grid.turn())
    }
}

#[inline(always)]
fn board_key(board: Square, pattern: Pattern) -> u64 {
    // Two rounds, because the keys of nine boards are joined by exclusive or.
    let seed =
        ((pattern.index() << 4 | board.index()) as u64 + 1).wrapping_mul(0xe703_7ed1_a0b4_28db);
    let product = u128::from(seed) * u128::from(seed ^ 0xcebc_6af0_9c88_c6e3);
    product as u64 ^ (product >> 64) as u64
}
