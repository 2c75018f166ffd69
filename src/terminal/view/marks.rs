//! X and O drawn large, in half blocks.

use ninefold_rules::Player;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

/// A mark for a cell of seven by three.
pub(super) fn cell_mark(player: Player) -> [&'static str; 3] {
    match player {
        Player::X => [" ▀▄ ▄▀ ", "  ▄▀▄  ", " ▀   ▀ "],
        Player::O => [" ▄▀▀▀▄ ", " █   █ ", "  ▀▀▀  "],
    }
}

/// Draws `player`'s mark as large as `area`. Each character is two square dots, one above the other.
pub(super) fn draw_board_mark(buffer: &mut Buffer, area: Rect, player: Player, style: Style) {
    let (width, height) = (f32::from(area.width), f32::from(area.height) * 2.0);
    let inked = |column: u16, row: u16| {
        // From -1 to 1 across the area.
        let x = (f32::from(column) + 0.5) / width * 2.0 - 1.0;
        let y = (f32::from(row) + 0.5) / height * 2.0 - 1.0;
        match player {
            Player::X => (x.abs() - y.abs()).abs() < 0.2 && x.abs() + y.abs() < 1.65,
            Player::O => (0.62..0.96).contains(&x.hypot(y)),
        }
    };
    for Position { x, y } in area.positions() {
        let (column, row) = (x - area.x, (y - area.y) * 2);
        let symbol = match (inked(column, row), inked(column, row + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => continue,
        };
        buffer[(x, y)].set_char(symbol).set_style(style);
    }
}
