//! What a move can bring a player that anybody can see on the board.

use ninefold_rules::{
    BoardState, Game, GameResult, Move, MoveRule, Player, Position, Square, Squares, WinRule,
};

/// Something good for a player, whoever's move brings it about. The greatest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gain {
    Game,
    /// A board that makes two in a line which can still be completed.
    BoardPair,
    Board,
    /// Three in a row, where those are what is counted.
    SmallLine,
    /// A line in which the opponent has a board can no longer become theirs.
    DeadLine,
    /// The opponent has no safe move, and nothing to win with an unsafe one.
    Squeeze,
    FreeChoice,
    /// The opponent spends a free move.
    FreeMove,
    Block,
    /// Two in a row in a small board.
    Pair,
}

impl Gain {
    /// Its name in the catalogue.
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::BoardPair => "board-pair",
            Self::Board => "board",
            Self::SmallLine => "small-line",
            Self::DeadLine => "dead-line",
            Self::Squeeze => "squeeze",
            Self::FreeChoice => "free-choice",
            Self::FreeMove => "free-move",
            Self::Block => "block",
            Self::Pair => "pair",
        }
    }

    /// The boards in which to see it, if the legal move `mv` brings it to `player`.
    pub(super) fn seen(self, at: &Position, mv: Move, player: Player) -> Option<Squares> {
        let (after, is_own) = (at.after(mv), at.turn() == player);
        let here = |holds: bool| holds.then(|| Squares::from(mv.board));
        let takes = at.owner(mv.board).is_none() && after.owner(mv.board) == Some(player);
        let counts_lines = at.rules().win() == WinRule::Lines;
        match self {
            Self::Game => here(after.result() == Some(GameResult::Win(player.into()))),
            Self::Board => here(takes && !counts_lines),
            Self::BoardPair if takes => live_lines(&after, player).find(|&line| {
                line.contains(mv.board) && (line & after.grid().owned(player)).len() == 2
            }),
            Self::SmallLine => {
                here(counts_lines && after.line_counts()[player] > at.line_counts()[player])
            }
            Self::DeadLine => {
                let held = |line: Squares| (line & at.grid().owned(!player)).len();
                let is_lost = !after.line_boards_in_reach(!player).contains(mv.board);
                let killed = live_lines(at, !player).filter(|it| is_lost && it.contains(mv.board));
                killed.max_by_key(|&line| held(line)).filter(|&line| held(line) > 0)
            }
            Self::Squeeze if is_own && sends(&after) && !can_score(&after) => {
                let is_stuck = !after.moves().any(|mv| is_safe(&after, mv));
                is_stuck.then(|| after.playable_boards())
            }
            Self::FreeChoice if !is_own && has_free_choice(&after) => mv.cell.map(Squares::from),
            Self::FreeMove => here(!is_own && at.costs_free_move(mv)),
            Self::Block => here(is_own && threats(at, !player, mv.board).contains(mv.cell?)),
            Self::Pair if is_own => {
                let (cell, marks) = (mv.cell?, after.grid().marks(player, mv.board));
                let open = threats(&after, player, mv.board);
                here(lines_through(cell).any(|it| (it & marks).len() == 2 && meets(it, open)))
            }
            Self::BoardPair | Self::Squeeze | Self::FreeChoice | Self::Pair => None,
        }
    }
}

pub(super) fn lines_through(square: Square) -> impl Iterator<Item = Squares> {
    Squares::LINES.into_iter().filter(move |line| line.contains(square))
}

pub(super) fn meets(one: Squares, other: Squares) -> bool {
    !(one & other).is_empty()
}

/// The lines of boards with which `player` could still win the game.
pub(super) fn live_lines(at: &Position, player: Player) -> impl Iterator<Item = Squares> + use<> {
    let by_line = matches!(at.rules().win(), WinRule::Line | WinRule::Five);
    (if by_line { at.line_boards_in_reach(player) } else { Squares::NONE }).lines()
}

/// Whether three in a row in `board` would still count.
pub(super) fn is_contested(at: &Position, board: Square) -> bool {
    at.rules().win() == WinRule::Lines || at.board(board) == BoardState::Undecided
}

/// The cells that would give `player` three in a row, in a board where that still counts.
pub(super) fn threats(at: &Position, player: Player, board: Square) -> Squares {
    if is_contested(at, board) { at.grid().winning_cells(player, board) } else { Squares::NONE }
}

/// Whether the game goes on, and its moves send.
pub(super) fn sends(at: &Position) -> bool {
    at.result().is_none() && at.rules().move_rule() == MoveRule::Sent
}

fn has_free_choice(at: &Position) -> bool {
    sends(at) && at.required().is_none() && at.grid().open().len() > 1
}

/// Whether the player to move can win a board or a small line without spending a free move.
fn can_score(at: &Position) -> bool {
    let scores = |mv| [Gain::Board, Gain::SmallLine].map(|gain| gain.seen(at, mv, at.turn()));
    at.moves().any(|mv| !at.costs_free_move(mv) && scores(mv) != [None; 2])
}

/// Whether `mv` gives away neither the game, nor a board or a small line, nor a free choice.
pub(super) fn is_safe(at: &Position, mv: Move) -> bool {
    let after = at.after(mv);
    let gives = |gain: Gain| gain.seen(at, mv, !at.turn()).is_some();
    !(gives(Gain::Game) || gives(Gain::Board) || has_free_choice(&after) || can_score(&after))
}

/// A move with which the player to move wins at once.
pub(super) fn winning_move(at: &Position) -> Option<Move> {
    at.moves().find(|&mv| Gain::Game.seen(at, mv, at.turn()).is_some())
}
