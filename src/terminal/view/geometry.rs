//! The sizes that the board comes in, and where its parts lie.

use ninefold_rules::Square;
use ratatui::layout::{Margin, Rect, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Geometry {
    /// Cells big enough to draw marks in.
    Large,
    /// Ruled cells; it fits 80 by 24.
    Medium,
    /// Framed boards without rules.
    Small,
    /// Bare cells.
    Tiny,
}

impl Geometry {
    /// The largest that fits in `room`.
    pub(super) fn fitting(room: Size) -> Option<Self> {
        let fits = |it: &Self| it.size().width <= room.width && it.size().height <= room.height;
        [Self::Large, Self::Medium, Self::Small, Self::Tiny].into_iter().find(fits)
    }

    pub(super) fn size(self) -> Size {
        let Rect { x, y, width, height } = self.board(Rect::ZERO, Square::BottomRight);
        Size::new(x + width, y + height)
    }

    pub(super) fn is_ruled(self) -> bool {
        matches!(self, Self::Large | Self::Medium)
    }

    pub(super) fn is_framed(self) -> bool {
        self != Self::Tiny
    }

    /// A small board with its frame, in a big board at `whole`.
    pub(super) fn board(self, whole: Rect, board: Square) -> Rect {
        match self {
            Self::Large => tile(whole, board, Size::new(25, 13), Size::new(1, 0)),
            Self::Medium => tile(whole, board, Size::new(13, 7), Size::new(1, 0)),
            Self::Small => tile(whole, board, Size::new(11, 5), Size::new(0, 0)),
            Self::Tiny => tile(whole, board, Size::new(6, 3), Size::new(2, 1)),
        }
    }

    /// What lies inside the frame of a small board at `board`.
    pub(super) fn inside(self, board: Rect) -> Rect {
        if self.is_framed() { board.inner(Margin::new(1, 1)) } else { board }
    }

    /// A cell of a small board at `board`.
    pub(super) fn cell(self, board: Rect, cell: Square) -> Rect {
        let (size, gap) = match self {
            Self::Large => (Size::new(7, 3), 1),
            Self::Medium => (Size::new(3, 1), 1),
            Self::Small => (Size::new(3, 1), 0),
            Self::Tiny => (Size::new(2, 1), 0),
        };
        tile(self.inside(board), cell, size, Size::new(gap, gap))
    }
}

fn tile(area: Rect, square: Square, size: Size, gap: Size) -> Rect {
    let (row, column) = (square.index() as u16 / 3, square.index() as u16 % 3);
    let x = area.x + column * (size.width + gap.width);
    Rect::new(x, area.y + row * (size.height + gap.height), size.width, size.height)
}
