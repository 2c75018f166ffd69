//! Draws a position of Ultimate Tic-Tac-Toe for the page.

use ninefold_rules::{
    BoardEvent, BoardState, ByPlayer, Game, GameResult, Move, Next, Player, Position, RuleSet,
    Square, Squares, WinRule,
};
use ninefold_words::{Sentence, sentence};

use super::dice::Dice;
use super::replay::Shown;
use crate::wire::play::Board;
use crate::wire::ultimate::{
    Count, Counted, Gift, LastMove, Line, Mark, Owner, Refusal, Sends, SmallBoard, UltimateBoard,
    UltimateMove,
};

impl Shown for Position {
    fn picture(&self, last: Option<(Self, Move)>, dice: Dice) -> Board {
        let free = self.free_moves_left();
        let lines = self.outcome().into_iter().flat_map(|outcome| outcome.lines());
        Board::Ultimate(UltimateBoard {
            boards: Square::ALL.map(|board| small_board(self, board)).into(),
            required: self.required().map(Square::number),
            moves: self.moves().map(|mv| legal_move(self, mv)).collect(),
            last: last.map(|(before, mv)| last_move(&before, mv)),
            dice: self.rolled().map(|roll| dice.faces(roll)),
            free_moves: (self.rules().free_moves() > 0).then(|| Player::ALL.map(|p| free[p])),
            count: count(self),
            lines: lines.map(|(player, squares)| line(player, squares)).collect(),
        })
    }

    fn title(&self) -> Sentence {
        self.rules().title_sentence()
    }

    fn explain(&self) -> [Vec<Sentence>; 2] {
        let mut told = [self.rules().sentences(), self.rules().different_sentences()];
        let [x, o] = Player::ALL.map(|player| self.free_moves_left()[player]);
        if x != o {
            let free = format!("free={}", self.rules().free_moves()).parse::<RuleSet>();
            let even = free.expect("free moves go with the standard rules").different_sentences();
            for sentence in told.iter_mut().flatten().filter(|it| even.contains(it)) {
                *sentence = sentence!("handicap-uneven-free", x, o);
            }
        }
        told
    }
}

fn small_board(position: &Position, board: Square) -> SmallBoard {
    let grid = position.grid();
    let lines = |player| grid.marks(player, board).lines().map(move |cells| line(player, cells));
    SmallBoard {
        cells: cells(|cell| position.mark(board, cell)),
        owner: match position.board(board) {
            BoardState::Undecided => None,
            BoardState::Owned(player) => Some(player.into()),
            BoardState::Shared => Some(Owner::Both),
            BoardState::Tied | BoardState::Claimable => Some(Owner::Neither),
        },
        lines: Player::ALL.into_iter().flat_map(lines).collect(),
        refusal: match () {
            () if position.playable_boards().contains(board) => None,
            () if position.result().is_some() => Some(Refusal::GameOver),
            () if grid.empty(board).is_empty() => Some(Refusal::Full),
            () if !grid.open().contains(board) => Some(Refusal::Won),
            () if position.has_dice() => Some(Refusal::Dice),
            () => Some(Refusal::Sent),
        },
    }
}

fn cells(mark: impl Fn(Square) -> Option<Player>) -> String {
    let sign = |cell| match mark(cell) {
        Some(Player::X) => 'X',
        Some(Player::O) => 'O',
        None => '.',
    };
    Square::ALL.into_iter().map(sign).collect()
}

fn line(player: Player, squares: Squares) -> Line {
    let mut numbers = squares.into_iter().map(Square::number);
    Line { mark: player.into(), squares: std::array::from_fn(|_| numbers.next().unwrap_or(0)) }
}

fn legal_move(position: &Position, mv: Move) -> UltimateMove {
    let effect = position.effect(mv);
    UltimateMove {
        board: mv.board.number(),
        cell: mv.cell.map_or(0, Square::number),
        sends: effect.next.into(),
        spends_free: effect.costs_free_move,
        gives: gift(position, mv),
    }
}

/// The worst that the opponent gets from `mv` itself, or from their answer to it.
fn gift(position: &Position, mv: Move) -> Option<Gift> {
    let opponent = !position.turn();
    let taken = |before: &Position, mv: Move| {
        let mut after = *before;
        after.play_unchecked(mv);
        let game = after.result().and_then(GameResult::winner) == Some(opponent.into());
        let board = after.board_counts()[opponent] > before.board_counts()[opponent];
        (after, (game || board).then(|| Gift { board: mv.board.number(), game }))
    };
    let (after, at_once) = taken(position, mv);
    let answers = after.moves().filter(|_| after.turn() == opponent);
    answers.filter_map(|answer| taken(&after, answer).1).chain(at_once).max_by_key(|it| it.game)
}

fn last_move(before: &Position, mv: Move) -> LastMove {
    let UltimateMove { board, cell, sends, spends_free, .. } = legal_move(before, mv);
    let (player, event) = (before.turn(), before.effect(mv).event);
    // A board is wiped when it is full, so its one empty cell was the one just marked.
    let full_board = || cells(|cell| before.mark(mv.board, cell).or(Some(player)));
    LastMove {
        mark: player.into(),
        board,
        cell,
        decided: event.and_then(|event| match event {
            BoardEvent::Tied => Some(Owner::Neither),
            BoardEvent::Shared => Some(Owner::Both),
            _ => event.owner().map(Owner::from),
        }),
        wiped: (event == Some(BoardEvent::Wiped)).then(full_board),
        spent_free: spends_free,
        sends,
    }
}

fn count(position: &Position) -> Option<Count> {
    let of = |of, counts: ByPlayer<usize>| Count {
        of,
        x: counts[Player::X] as u8,
        o: counts[Player::O] as u8,
    };
    match position.rules() {
        rules if rules.win() == WinRule::Lines => Some(of(Counted::Lines, position.line_counts())),
        rules => rules.counts_boards().then(|| of(Counted::Boards, position.board_counts())),
    }
}

impl From<Player> for Mark {
    fn from(player: Player) -> Self {
        if player == Player::X { Self::X } else { Self::O }
    }
}

impl From<Player> for Owner {
    fn from(player: Player) -> Self {
        if player == Player::X { Self::X } else { Self::O }
    }
}

impl From<Next> for Sends {
    fn from(next: Next) -> Self {
        match next {
            Next::Board(board) => Self::Board(board.number()),
            Next::Anywhere => Self::Anywhere,
            Next::Again => Self::Again,
            Next::Roll => Self::Dice,
            Next::End => Self::End,
        }
    }
}
