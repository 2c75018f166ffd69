//! X's forced win where won boards stay open: the Orlin gambit, and the finish that Bertholon,
//! Géraud-Stewart, Kugelmann, Lenoir and Naccache found for it (arXiv 2006.02353).

use ninefold_rules::{Game, Move, MoveRule, Player, Position, Square, WonRule};

/// X's move by the strategy, if the position looks like one of its own.
pub(super) fn next_move(position: &Position) -> Option<Move> {
    let (rules, grid) = (position.rules(), position.grid());
    if rules.won() != WonRule::Stay || rules.move_rule() != MoveRule::Sent || rules.free_moves() > 0
    {
        return None;
    }
    // Give up the centre board: take the centre cell, and so send O back, until that board is full.
    if !grid.empty(Square::Centre).is_empty() {
        return Some(Move::new(position.required().unwrap_or(Square::Centre), Square::Centre));
    }
    // One board's centre was left over. Shut O into that board, and then into the one opposite.
    let lacks_centre = |&board: &Square| !grid.marks(Player::X, board).contains(Square::Centre);
    let pen = Square::ALL.into_iter().find(lacks_centre)?;
    let opposite = Square::ALL[8 - pen.index()];
    let board = position.required().unwrap_or(opposite);
    Some(Move::new(board, if grid.empty(board).contains(pen) { pen } else { opposite }))
}
