//! Ordinary tic-tac-toe.

use std::fmt;
use std::str::FromStr;

use ninefold_words::{Sentence, sentence};

use super::text::{self, Layout};
use super::{BadCousinText, IllegalCousinMove, NoRules, lines};
use crate::{ByPlayer, Game, GameResult, Player, Seat, Square, Squares, Symmetry};

const LAYOUT: Layout = Layout { part: "board", parts: 1, cells: 9, marks: "XO" };

/// One 3×3 board. A move is a [`Square`], written as its digit.
///
/// ```
/// # use ninefold_rules::{Classic, Game, Square};
/// let position = Classic::default().after(Square::Centre);
/// assert_eq!(position.to_string(), "....X.... O");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Classic {
    marks: ByPlayer<Squares>,
    turn: Player,
}

impl Classic {
    /// The player to move.
    #[inline]
    pub fn turn(&self) -> Player {
        self.turn
    }

    /// The cells that `player` has marked.
    #[inline]
    pub fn marks(&self, player: Player) -> Squares {
        self.marks[player]
    }

    /// Whose mark is in `cell`.
    pub fn mark(&self, cell: Square) -> Option<Player> {
        Player::ALL.into_iter().find(|&player| self.marks[player].contains(cell))
    }

    /// The empty cells.
    #[inline]
    pub fn empty(&self) -> Squares {
        !(self.marks[Player::X] | self.marks[Player::O])
    }

    /// The position turned or mirrored.
    #[must_use]
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        Self { marks: ByPlayer::from_fn(|player| symmetry.squares(self.marks[player])), ..self }
    }

    fn cells(&self) -> String {
        LAYOUT.write(|_, cell| self.mark(Square::ALL[cell]).map(|player| player as usize))
    }
}

impl Default for Classic {
    fn default() -> Self {
        Self { marks: ByPlayer::default(), turn: Player::X }
    }
}

impl Game for Classic {
    type Move = Square;
    type Rules = NoRules;
    type IllegalMove = IllegalCousinMove;
    type BadPosition = BadCousinText;

    const NAME: &'static str = "classic";
    const TITLE: &'static str = "Classic Tic-Tac-Toe";
    const MOVES: usize = 9;

    fn start(_: NoRules) -> Self {
        Self::default()
    }

    fn from_text(_: NoRules, text: &str) -> Result<Self, BadCousinText> {
        let [cells, turn] = text::fields(text, Self::NAME)?;
        let mut marks = ByPlayer::<Squares>::default();
        // People also write the board in rows.
        LAYOUT.read(&cells.replace('/', ""), |_, cell, seat| {
            marks[Player::ALL[seat]] |= Square::ALL[cell].into();
        })?;
        text::sole_winner(ByPlayer::from_fn(|player| marks[player].has_line()))?;
        Ok(Self { marks, turn: text::read_turn(&turn)? })
    }

    fn rules(&self) -> NoRules {
        NoRules
    }

    #[inline]
    fn seat(&self) -> Seat {
        self.turn.into()
    }

    #[inline]
    fn result(&self) -> Option<GameResult> {
        let winner = Player::ALL.into_iter().find(|&player| self.marks[player].has_line());
        lines::result(winner, self.empty().is_empty())
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = Square> {
        if self.result().is_some() { Squares::NONE } else { self.empty() }.into_iter()
    }

    fn check(&self, cell: Square) -> Result<(), IllegalCousinMove> {
        IllegalCousinMove::unless_over(self)?;
        IllegalCousinMove::unless_taken(self.mark(cell))
    }

    #[inline]
    fn play_unchecked(&mut self, cell: Square) {
        self.marks[self.turn] |= cell.into();
        self.turn = !self.turn;
    }

    #[inline]
    fn move_index(cell: Square) -> usize {
        cell.index()
    }

    fn has_room_to_win(&self, seat: Seat) -> bool {
        let wide = |cells: Squares| u64::from(cells.bits());
        Player::ALL.get(seat.index()).is_some_and(|&player| {
            let lines = Squares::LINES.into_iter().map(wide);
            lines::can_fill(
                lines,
                wide(self.marks[player]),
                wide(self.empty()),
                player == self.turn,
            )
        })
    }

    fn diagram(&self) -> String {
        let drawn = text::side_by_side([(String::new(), &*self.cells())].into_iter(), 3);
        drawn.trim_start_matches('\n').to_owned()
    }

    fn status_sentence(&self) -> Sentence {
        text::status(self, |seat| sentence!("status-to-play", seat))
    }
}

impl fmt::Display for Classic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.cells(), self.turn)
    }
}

impl FromStr for Square {
    type Err = BadCousinText;

    fn from_str(text: &str) -> Result<Self, BadCousinText> {
        let square = text.trim().parse().ok().and_then(Self::from_digit);
        square.ok_or_else(|| BadCousinText::not(text, "cell"))
    }
}
