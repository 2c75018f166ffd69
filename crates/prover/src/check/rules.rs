//! What the checker asks of a game's rules besides playing them.

use ninefold_rules::{
    Classic, Cube, Game, GameResult, Move, PartyFour, Position, Qubic, QubicCell, Symmetry,
};

pub(crate) trait Checkable: Game {
    /// The one position that stands for all that play alike by a symmetry of the board.
    fn standard_image(&self) -> Self {
        *self
    }

    /// The moves among which a win is looked for. A win that is missed here must be spelled out
    /// by the certificate, so a short list saves time and risks nothing.
    fn likely_wins(&self) -> impl Iterator<Item = Self::Move> {
        self.moves()
    }

    /// Whether the player to move wins with one legal move.
    #[inline]
    fn wins_at_once(&self) -> bool {
        let won = Some(GameResult::Win(self.seat()));
        self.likely_wins().any(|mv| self.check(mv).is_ok() && self.after(mv).result() == won)
    }
}

impl Checkable for Position {
    fn standard_image(&self) -> Self {
        self.canonical().0
    }

    #[inline]
    fn likely_wins(&self) -> impl Iterator<Item = Move> {
        self.playable_boards().into_iter().flat_map(|board| {
            let cells = self.grid().winning_cells(self.turn(), board);
            cells.into_iter().map(move |cell| Move::new(board, cell))
        })
    }
}

impl Checkable for Qubic {
    fn standard_image(&self) -> Self {
        self.canonical()
    }

    #[inline]
    fn likely_wins(&self) -> impl Iterator<Item = QubicCell> {
        let gaps = Self::LINES.iter().map(|line| line & !self.marks(self.turn()));
        let single = gaps.map(|gap| if gap & gap.wrapping_sub(1) == 0 { gap } else { 0 });
        QubicCell::all_in(single.fold(0, |cells, gap| cells | gap) & !self.marks(!self.turn()))
    }
}

impl Checkable for Classic {
    fn standard_image(&self) -> Self {
        let images = Symmetry::ALL.map(|symmetry| self.transformed(symmetry));
        images.into_iter().min_by_key(Self::to_string).unwrap_or(*self)
    }
}

impl Checkable for Cube {}

impl Checkable for PartyFour {}
