//! A position as the tuned search holds it.

use ninefold_rules::{ByPlayer, Grid, Player, Square, Squares};

use super::score::WIN;
use crate::net::weights::head_index;
use crate::net::{Pattern, Patterns};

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
        Self {
            grid,
            patterns: ByPlayer::new(
                Pattern::of_grid(&grid, Player::X),
                Pattern::of_grid(&grid, Player::O),
            ),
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

    #[inline]
    pub(super) fn play(&self, Step { board, cell }: Step, tables: &Patterns) -> Self {
        let (mover, other) = (self.grid.turn(), !self.grid.turn());
        let mut next = *self;
        next.grid.play_unchecked(board, cell);
        let pattern = tables.after_their_move(self.patterns[other][board.index()])[cell.index()];
        next.patterns[other][board.index()] = pattern;
        next.patterns[mover][board.index()] = tables.swapped(pattern);
        let marks = self.grid.marks(mover, board).with(cell);
        let won = marks.has_line();
        let winnable = !won & (!marks).has_line();
        next.hopes[other] =
            if winnable { self.hopes[other] } else { self.hopes[other].without(board) };
        next.cells -= if won { self.grid.empty(board).len() as u8 } else { 1 };
        next
    }

    /// The same for positions that play alike.
    #[inline]
    pub(super) fn key(&self) -> u64 {
        let patterns = &self.patterns[self.grid.turn()];
        let word = |from: usize| {
            (0..4).fold(0, |word, i| word | (patterns[from + i].index() as u64) << (16 * i))
        };
        let fold = |a: u64, b: u64| {
            let product = u128::from(a) * u128::from(b);
            product as u64 ^ (product >> 64) as u64
        };
        let rest = (patterns[8].index() as u64) << 8
            | self.grid.required().map_or(9, |board| board.index() as u64) << 1
            | u64::from(self.boards_break_ties);
        let boards = fold(word(0) ^ 0xe703_7ed1_a0b4_28db, word(4) ^ 0xcebc_6af0_9c88_c6e3);
        fold(boards ^ rest, 0x9e37_79b9_7f4a_7c15)
    }

    /// The open boards in which `player` can complete a line of boards with one mark.
    #[inline]
    pub(super) fn decisive_boards(&self, player: Player) -> Squares {
        let boards = self.grid.owned(player).completions() & self.grid.open();
        boards
            .into_iter()
            .filter(|&board| !self.grid.winning_cells(player, board).is_empty())
            .collect()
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
