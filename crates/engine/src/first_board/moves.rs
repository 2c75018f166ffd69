//! The moves worth trying when the first board wins.
//!
//! Until a board is won, the standard move is the move of these rules, so a [`Grid`] plays them.
//! The only moves left out are those after which the opponent wins at once. Such a move achieves
//! neither a win nor a draw, so leaving it out changes no result.

use ninefold_rules::{Grid, Move, Player, Square, Squares};

/// A move that wins a board, and with it the game.
#[inline]
pub(super) fn winning_move(grid: &Grid) -> Option<Move> {
    grid.choices().into_iter().find_map(|board| {
        let cell = grid.winning_cells(grid.turn(), board).into_iter().next()?;
        Some(Move::new(board, cell))
    })
}

/// The boards in which `player` has two in a row and an empty third.
#[inline(always)]
pub(super) fn threats(grid: &Grid, player: Player) -> Squares {
    let mut threats = 0;
    for board in Square::ALL {
        threats |= u16::from(!grid.winning_cells(player, board).is_empty()) << board.index();
    }
    Squares::from_bits(threats)
}

/// The cells of `board` that leave the opponent, who has these `threats`, no [`winning_move`].
#[inline(always)]
pub(super) fn safe_cells(grid: &Grid, board: Square, threats: Squares) -> Squares {
    let empty = grid.empty(board);
    // A closed board gives the opponent a free choice, and so all of their threats.
    let mut safe = empty & grid.open() & !threats;
    // What a move does to its own board matters only if the opponent may play there next.
    for cell in empty & (!grid.open()).with(board) {
        let is_safe = winning_move(&after(grid, Move::new(board, cell))).is_none();
        safe = if is_safe { safe.with(cell) } else { safe.without(cell) };
    }
    safe
}

/// The moves that leave the opponent no win at once, for a player who has none either.
#[inline]
pub fn safe_moves(grid: &Grid) -> impl Iterator<Item = Move> {
    let threats = threats(grid, !grid.turn());
    grid.choices().into_iter().flat_map(move |board| {
        safe_cells(grid, board, threats).into_iter().map(move |cell| Move::new(board, cell))
    })
}

/// The grid after a legal move.
#[inline]
pub fn after(grid: &Grid, mv: Move) -> Grid {
    let mut next = *grid;
    if let Some(cell) = mv.cell {
        next.play_unchecked(mv.board, cell);
    }
    next
}
