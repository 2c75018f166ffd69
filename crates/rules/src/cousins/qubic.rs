//! Four in a line in a 4×4×4 cube.

use std::fmt;
use std::str::FromStr;

use ninefold_words::{Sentence, sentence};

use super::lines::{self, bits, cube_lines};
use super::text::{self, Layout};
use super::{BadCousinText, IllegalCousinMove, NoRules};
use crate::{ByPlayer, Game, GameResult, Player, Seat};

const LAYOUT: Layout = Layout { part: "layer", parts: 4, cells: 16, marks: "XO" };

/// The lines through each cell, and how many they are: 7 at a corner or in the core, else 4.
static THROUGH: [([u64; 7], usize); 64] = {
    let mut through = [([0; 7], 0); 64];
    let mut at = 0;
    while at < 64 * Qubic::LINES.len() {
        let (cell, line) = (at % 64, Qubic::LINES[at / 64]);
        if line >> cell & 1 == 1 {
            through[cell].0[through[cell].1] = line;
            through[cell].1 += 1;
        }
        at += 1;
    }
    through
};

/// Where each cell goes under each symmetry: the 48 of a cube, each also with the inner layers
/// swapped with each other, with the outer ones, or both.
static SYMMETRIES: [[u8; 64]; 192] = {
    const AXES: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    const LAYERS: [[u8; 4]; 4] = [[0, 1, 2, 3], [0, 2, 1, 3], [1, 0, 3, 2], [1, 3, 0, 2]];
    let mut symmetries = [[0; 64]; 192];
    let mut at = 0;
    while at < 192 * 64 * 3 {
        let (symmetry, cell, axis) = (at / 192, at / 3 % 64, at % 3);
        let layer = LAYERS[symmetry / 48][cell >> (2 * AXES[symmetry % 6][axis]) & 3];
        let is_mirrored = (symmetry / 6 % 8) >> axis & 1 == 1;
        symmetries[symmetry][cell] |= (if is_mirrored { 3 - layer } else { layer }) << (2 * axis);
        at += 1;
    }
    symmetries
};

fn moved(cells: u64, symmetry: &[u8; 64]) -> u64 {
    bits(cells).fold(0, |moved, cell| moved | 1 << symmetry[usize::from(cell)])
}

/// A cell of [`Qubic`], written as layer, row and column: `214`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct QubicCell(u8);

impl QubicCell {
    /// The members of a set of cells.
    #[inline]
    pub fn all_in(set: u64) -> impl Iterator<Item = Self> {
        bits(set).map(Self)
    }

    /// The set that holds this cell alone.
    #[inline]
    pub const fn bit(self) -> u64 {
        1 << self.0
    }

    /// The lines through it.
    #[inline]
    pub fn lines(self) -> &'static [u64] {
        let (lines, count) = &THROUGH[usize::from(self.0)];
        &lines[..*count]
    }
}

impl fmt::Display for QubicCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}{}", self.0 / 16 + 1, self.0 / 4 % 4 + 1, self.0 % 4 + 1))
    }
}

impl FromStr for QubicCell {
    type Err = BadCousinText;

    fn from_str(text: &str) -> Result<Self, BadCousinText> {
        let cell = text::signs::<3>(text).and_then(|signs| {
            signs.into_iter().try_fold(0, |cell, it| Some(cell * 4 + text::offset(it, b'1', 4)?))
        });
        cell.map(Self).ok_or_else(|| BadCousinText::not(text, "qubic-cell"))
    }
}

/// A position of Qubic. A set of cells is 64 bits, by layer, then row, then column.
///
/// ```
/// # use ninefold_rules::{Game, NoRules, Qubic};
/// assert_eq!(Qubic::start(NoRules).perft(2), 64 * 63);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Qubic {
    marks: ByPlayer<u64>,
    turn: Player,
    winner: Option<Player>,
}

impl Qubic {
    /// The lines that win.
    pub const LINES: [u64; 76] = cube_lines(4);

    /// The player to move.
    #[inline]
    pub fn turn(&self) -> Player {
        self.turn
    }

    /// The cells that `player` has marked.
    #[inline]
    pub fn marks(&self, player: Player) -> u64 {
        self.marks[player]
    }

    /// Whose mark is in `cell`.
    pub fn mark(&self, cell: QubicCell) -> Option<Player> {
        Player::ALL.into_iter().find(|&player| self.marks[player] & cell.bit() != 0)
    }

    /// The one position that stands for all 192 images of this one.
    #[must_use]
    pub fn canonical(&self) -> Self {
        let images =
            SYMMETRIES.iter().map(|it| Player::ALL.map(|side| moved(self.marks[side], it)));
        images.min().map_or(*self, |[x, o]| Self { marks: ByPlayer::new(x, o), ..*self })
    }

    #[inline]
    fn empty(&self) -> u64 {
        !(self.marks[Player::X] | self.marks[Player::O])
    }

    fn layers(&self) -> String {
        LAYOUT.write(|layer, cell| Some(self.mark(QubicCell((layer * 16 + cell) as u8))? as usize))
    }
}

#[inline]
fn holds_any(marks: u64, lines: &[u64]) -> bool {
    lines.iter().any(|line| line & !marks == 0)
}

impl Game for Qubic {
    type Move = QubicCell;
    type Rules = NoRules;
    type IllegalMove = IllegalCousinMove;
    type BadPosition = BadCousinText;

    const NAME: &'static str = "qubic";
    const TITLE: &'static str = "Qubic";
    const MOVES: usize = 64;

    fn start(_: NoRules) -> Self {
        Self { marks: ByPlayer::default(), turn: Player::X, winner: None }
    }

    fn from_text(_: NoRules, text: &str) -> Result<Self, BadCousinText> {
        let [layers, turn] = text::fields(text, Self::NAME)?;
        let mut marks = ByPlayer::<u64>::default();
        LAYOUT.read(&layers, |layer, cell, seat| {
            marks[Player::ALL[seat]] |= 1 << (layer * 16 + cell);
        })?;
        let winner = text::sole_winner(ByPlayer::from_fn(|it| holds_any(marks[it], &Self::LINES)))?;
        Ok(Self { marks, turn: text::read_turn(&turn)?, winner })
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
        lines::result(self.winner, self.empty() == 0)
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = QubicCell> {
        QubicCell::all_in(if self.winner.is_some() { 0 } else { self.empty() })
    }

    fn check(&self, cell: QubicCell) -> Result<(), IllegalCousinMove> {
        IllegalCousinMove::unless_over(self)?;
        IllegalCousinMove::unless_taken(self.mark(cell))
    }

    #[inline]
    fn play_unchecked(&mut self, cell: QubicCell) {
        self.marks[self.turn] |= cell.bit();
        self.winner = holds_any(self.marks[self.turn], cell.lines()).then_some(self.turn);
        self.turn = !self.turn;
    }

    #[inline]
    fn move_index(cell: QubicCell) -> usize {
        cell.0.into()
    }

    #[inline]
    fn count_moves(&self) -> usize {
        if self.winner.is_some() { 0 } else { self.empty().count_ones() as usize }
    }

    fn has_room_to_win(&self, seat: Seat) -> bool {
        Player::ALL.get(seat.index()).is_some_and(|&player| {
            let lines = Self::LINES.into_iter();
            lines::can_fill(lines, self.marks[player], self.empty(), player == self.turn)
        })
    }

    fn diagram(&self) -> String {
        let titles = (1..).map(|layer| format!("Layer {layer}"));
        text::side_by_side(titles.zip(self.layers().split('/')), 4)
    }

    fn status_sentence(&self) -> Sentence {
        text::status(self, |seat| sentence!("status-to-play", seat))
    }
}

impl fmt::Display for Qubic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.layers(), self.turn)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_symmetries_are_all_different_and_take_the_lines_to_the_lines() {
        assert_eq!(BTreeSet::from(SYMMETRIES).len(), 192);
        for symmetry in &SYMMETRIES {
            assert_eq!(moved(u64::MAX, symmetry), u64::MAX);
            let lines = Qubic::LINES.map(|line| moved(line, symmetry));
            assert_eq!(BTreeSet::from(lines), BTreeSet::from(Qubic::LINES));
        }
    }
}
