//! What a player could still get, if both sides played for it.

use crate::{BoardState, Game, Player, Position, Square, Squares, Tiebreak, TiedRule, WinRule};

impl Position {
    /// The boards that count in `player`'s lines, or still could. A line with any other is dead.
    pub fn line_boards_in_reach(&self, player: Player) -> Squares {
        let shares = self.rules().tied() == TiedRule::Both;
        let in_reach = Square::ALL.into_iter().filter(|&board| {
            self.could_take(player, board) || (shares && self.board(board) == BoardState::Undecided)
        });
        in_reach.fold(self.line_boards(player), Squares::with)
    }

    /// Whether a win is within `player`'s reach. Each board is taken alone, and the sends are
    /// ignored, so it may be true in vain but is never false in error.
    pub(super) fn reaches_win(&self, player: Player) -> bool {
        let rules = self.rules();
        let takeable = Square::ALL.into_iter().filter(|&board| self.could_take(player, board));
        let boards = takeable.fold(self.grid.owned(player), Squares::with);
        let line_boards = self.line_boards_in_reach(player);
        let outnumbers = boards.len() > self.grid.owned(!player).len();
        let wins_tiebreak = outnumbers && rules.tiebreak() == Tiebreak::Boards;
        match rules.win() {
            WinRule::Line => line_boards.has_line() || wins_tiebreak,
            WinRule::Five => line_boards.has_line() || boards.len() >= 5 || wins_tiebreak,
            WinRule::First | WinRule::Boards => outnumbers,
            WinRule::Lines => {
                let lines = Square::ALL.into_iter().flat_map(|it| self.room(player, it).lines());
                let (most, to_beat) = (lines.count(), self.line_counts()[!player]);
                most > to_beat || (most == to_beat && wins_tiebreak)
            }
        }
    }

    /// The cells of `board` that are `player`'s or empty.
    fn room(&self, player: Player, board: Square) -> Squares {
        !self.grid.marks(!player, board)
    }

    /// Whether `board`, if nobody owns it yet, could become `player`'s.
    fn could_take(&self, player: Player, board: Square) -> bool {
        let room = self.room(player, board);
        match (self.board(board), self.rules().tied()) {
            (BoardState::Owned(_) | BoardState::Tied | BoardState::Shared, _) => false,
            (_, TiedRule::Clear | TiedRule::Claim) => true,
            (_, TiedRule::Majority) => room.has_line() || room.len() > 4,
            (_, TiedRule::Neither | TiedRule::Both) => room.has_line(),
        }
    }
}
