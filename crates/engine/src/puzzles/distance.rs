//! Exactly how many moves a win takes, by a full search that uses the rules alone.
//!
//! The engine's `Score::Win` is only an upper bound, and a puzzle promises the exact number.

use foldhash::HashMap;
use ninefold_rules::{Game, Grid, Player, Position, Square, Squares};

/// More moves than any game has.
const NEVER: usize = 99;

/// The search used up its nodes.
pub(super) struct OutOfNodes;

/// What has been found out about positions with the winner to move.
#[derive(Debug, Default)]
pub(super) struct Distances {
    /// The fewest and the most moves that the win may take.
    known: HashMap<Grid, (usize, usize)>,
    nodes_left: u64,
}

impl Distances {
    /// Forgets everything, and allows `nodes` more.
    pub(super) fn restart(&mut self, nodes: u64) {
        self.known.clear();
        self.nodes_left = nodes;
    }

    /// Whether the player to move can force a win with at most `moves` moves of their own.
    pub(super) fn wins_within(&mut self, at: &Position, moves: usize) -> Result<bool, OutOfNodes> {
        let (grid, winner) = (at.grid(), at.turn());
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(OutOfNodes)?;
        if at.result().is_some() || moves == 0 {
            return Ok(false);
        }
        let last_boards = grid.owned(winner).completions() & grid.choices();
        if last_boards.into_iter().any(|board| !grid.winning_cells(winner, board).is_empty()) {
            return Ok(true);
        }
        if moves == 1 {
            return Ok(false);
        }
        let (fewest, most) = self.known.get(grid).copied().unwrap_or((2, NEVER));
        if moves < fewest || moves >= most {
            return Ok(moves >= most);
        }
        let tries = at.moves().map(|mv| at.after(mv));
        let tries = tries.map(|next| (marks_needed(next.grid(), winner), next));
        let mut tries: Vec<_> = tries.filter(|&(needed, _)| needed < moves).collect();
        tries.sort_by_key(|(needed, next)| (*needed, next.count_moves()));
        for (_, next) in tries {
            if self.loses_within(&next, moves - 1)? {
                self.known.insert(*grid, (fewest, moves));
                return Ok(true);
            }
        }
        self.known.insert(*grid, (moves + 1, most));
        Ok(false)
    }

    /// Whether the opponent wins with at most `moves` moves, whatever the player to move does.
    pub(super) fn loses_within(&mut self, at: &Position, moves: usize) -> Result<bool, OutOfNodes> {
        let mut replies: Vec<_> = at.moves().map(|mv| at.after(mv)).collect();
        replies.sort_by_key(Position::count_moves);
        for next in &replies {
            if !self.wins_within(next, moves)? {
                return Ok(false);
            }
        }
        Ok(!replies.is_empty())
    }
}

/// The fewest marks that would give `player` a line of boards, if the opponent never moved.
fn marks_needed(grid: &Grid, player: Player) -> usize {
    let for_board = Square::ALL.map(|board| {
        if !grid.open().contains(board) {
            return if grid.owned(player).contains(board) { 0 } else { NEVER };
        }
        let free = |line: &Squares| (*line & grid.marks(!player, board)).is_empty();
        let lines = Squares::LINES.into_iter().filter(free);
        lines.map(|line| (line & grid.empty(board)).len()).min().unwrap_or(NEVER)
    });
    let for_line = |line: Squares| line.into_iter().map(|board| for_board[board.index()]).sum();
    Squares::LINES.into_iter().map(for_line).min().unwrap_or(NEVER)
}
