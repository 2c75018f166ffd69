//! Colours. Whatever they tell is also told by a shape, a weight or a word.

use ninefold_rules::Player;
use ratatui::style::{Color, Style};

/// Mid-tones on the terminal's own background, so that they suit light and dark alike.
#[derive(Clone, Copy)]
pub(in crate::terminal) struct Theme {
    coloured: bool,
}

impl Theme {
    pub(in crate::terminal) fn from_environment() -> Self {
        Self { coloured: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) }
    }

    /// Blue and orange, which colour-blind people tell apart.
    pub(super) fn player(self, player: Player) -> Style {
        self.colour(if player == Player::X { 32 } else { 166 })
    }

    /// Grid lines, and words of second rank.
    pub(super) fn faint(self) -> Style {
        if self.coloured { self.colour(244) } else { Style::new().dim() }
    }

    /// Laid over all that lies behind a dialog.
    pub(super) fn backdrop(self) -> Style {
        self.faint().dim().not_bold().not_reversed()
    }

    pub(super) fn alert(self) -> Style {
        self.colour(161).bold()
    }

    pub(super) fn hint(self) -> Style {
        self.colour(35).bold()
    }

    fn colour(self, index: u8) -> Style {
        if self.coloured { Style::new().fg(Color::Indexed(index)) } else { Style::new() }
    }
}
