//! When a game ends, who wins, and why.

use std::cmp::Ordering;

use crate::{ByPlayer, Player, Position, RuleSet, Squares, Tiebreak, TiedRule, WinRule};

/// Why a game ended as it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// The winner has three boards in a line.
    Line,
    /// Shared boards gave both players a line at once: a draw.
    LineForBoth,
    /// The winner took the first board.
    FirstBoard,
    /// The winner owns five boards.
    FiveBoards,
    /// Play ran out, and boards were counted. Equal counts are a draw.
    BoardCount,
    /// Play ran out, and small lines were counted. Equal counts are a draw.
    LineCount,
    /// Play ran out with equal counts of small lines, so boards were counted.
    LineCountThenBoards,
    /// Play ran out with no winner: a draw.
    NoWinner,
}

/// How a game ended. `Display` says it in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Player>,
    /// Why.
    pub ending: Ending,
    /// Whether play ran out at the [move limit](RuleSet::MOVE_LIMIT).
    pub at_move_limit: bool,
    /// The boards that each player owns, counted.
    pub boards: ByPlayer<usize>,
    /// The three-in-a-rows that each player has inside the small boards, counted.
    pub small_lines: ByPlayer<usize>,
    line_boards: ByPlayer<Squares>,
}

impl Outcome {
    /// The lines of boards that ended the game, each with the player it counts for.
    pub fn lines(&self) -> impl Iterator<Item = (Player, Squares)> + use<> {
        let by_line = matches!(self.ending, Ending::Line | Ending::LineForBoth);
        let boards = self.line_boards;
        let players = Player::ALL.into_iter().filter(move |_| by_line);
        players.flat_map(move |player| boards[player].lines().map(move |line| (player, line)))
    }
}

/// The part of an [`Outcome`] that a position remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Verdict {
    pub(super) winner: Option<Player>,
    pub(super) ending: Ending,
}

impl Position {
    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let Verdict { winner, ending } = self.verdict?;
        let outright = Player::ALL.into_iter().any(|player| self.outright_win(player).is_some());
        Some(Outcome {
            winner,
            ending,
            at_move_limit: !outright && !self.grid.open.is_empty(),
            boards: self.board_counts(),
            small_lines: self.line_counts(),
            line_boards: ByPlayer::from_fn(|player| self.line_boards(player)),
        })
    }

    /// Whether play has run out, be there a winner or not.
    #[inline]
    pub(super) fn is_exhausted(&self) -> bool {
        let claims_left = || self.rules.tied() == TiedRule::Claim && !self.tied_boards().is_empty();
        (self.grid.open.is_empty() && !claims_left()) || self.played >= RuleSet::MOVE_LIMIT
    }

    pub(super) fn judge(&self) -> Option<Verdict> {
        let (winner, ending) = match Player::ALL.map(|player| self.outright_win(player)) {
            [Some(_), Some(_)] => (None, Ending::LineForBoth),
            [Some(ending), None] => (Some(Player::X), ending),
            [None, Some(ending)] => (Some(Player::O), ending),
            [None, None] if self.is_exhausted() => self.count_up(),
            [None, None] => return None,
        };
        Some(Verdict { winner, ending })
    }

    /// How `player` has won without waiting for play to run out, if they have.
    pub(super) fn outright_win(&self, player: Player) -> Option<Ending> {
        let boards = self.grid.owned(player).len();
        match self.rules.win() {
            WinRule::Line | WinRule::Five if self.line_boards(player).has_line() => {
                Some(Ending::Line)
            }
            WinRule::Boards | WinRule::Five if boards >= 5 => Some(Ending::FiveBoards),
            WinRule::First if boards >= 1 => Some(Ending::FirstBoard),
            _ => None,
        }
    }

    fn count_up(&self) -> (Option<Player>, Ending) {
        let by_boards = leader(self.board_counts());
        match (self.rules.win(), self.rules.tiebreak()) {
            (WinRule::Lines, tiebreak) => match (leader(self.line_counts()), tiebreak) {
                (None, Tiebreak::Boards) => (by_boards, Ending::LineCountThenBoards),
                (by_lines, _) => (by_lines, Ending::LineCount),
            },
            (WinRule::Boards, _) | (_, Tiebreak::Boards) => (by_boards, Ending::BoardCount),
            (_, Tiebreak::Draw) => (None, Ending::NoWinner),
        }
    }
}

fn leader(counts: ByPlayer<usize>) -> Option<Player> {
    match counts[Player::X].cmp(&counts[Player::O]) {
        Ordering::Greater => Some(Player::X),
        Ordering::Less => Some(Player::O),
        Ordering::Equal => None,
    }
}
