//! Drawing the full screen, at whatever size the terminal has.

mod board;
mod dialogs;
mod footer;
mod geometry;
mod marks;
mod panel;
mod theme;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Clear, Paragraph, Wrap};

use self::board::BigBoard;
use self::geometry::Geometry;
pub(super) use self::theme::Theme;
use super::app::{App, Mode};
use super::controls::Targets;

const GUTTER: u16 = 3;
/// The footer is this wide where the terminal allows.
const FOOTER_WIDTH: u16 = 80;

/// Draws everything, and says which places answer the mouse.
pub(super) fn draw(frame: &mut Frame<'_>, app: &mut App, theme: Theme) -> Targets {
    let mut targets = Targets::new();
    let screen = frame.area();
    let height = screen.height.saturating_sub(footer::HEIGHT);
    let beside_panel = Size::new(screen.width.saturating_sub(GUTTER + panel::WIDTH), height);
    let with_panel = Geometry::fitting(beside_panel);
    let alone = Geometry::fitting(Size::new(screen.width, height));
    // The panel is worth a smaller board, but not one without frames.
    let with_panel = with_panel.filter(|it| it.is_framed() || with_panel == alone);
    let Some(geometry) = with_panel.or(alone) else {
        let Size { width, height } = Geometry::Tiny.size();
        let text = format!(
            "Make the window {width} by {} or more. Ctrl-Q quits.",
            height + footer::HEIGHT
        );
        frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), screen);
        return targets;
    };

    let board = geometry.size();
    let width = board.width + with_panel.map_or(0, |_| GUTTER + panel::WIDTH);
    // Spare rows go first to a second line of message, then to a gap above the footer.
    let spare = height - board.height;
    let rows = [board.height, u16::from(spare > 1), 1, 1 + u16::from(spare > 0), 1];
    let page = screen.centered(
        Constraint::Length(width.max(FOOTER_WIDTH)),
        Constraint::Length(rows.iter().sum()),
    );
    let [top, _, status, message, buttons] = page.layout(&Layout::vertical(rows));
    let top = top.centered_horizontally(Constraint::Length(width));

    BigBoard::new(app, theme, geometry).draw(frame.buffer_mut(), top, &mut targets);
    if with_panel.is_some() {
        let area = Rect { x: top.right() - panel::WIDTH, width: panel::WIDTH, ..top };
        panel::draw(frame.buffer_mut(), area, app, theme);
    }
    frame.render_widget(footer::status(app, theme, with_panel.is_none()), status);
    draw_message(frame, message, app, theme);
    footer::draw_buttons(frame, buttons, app, theme, &mut targets);

    let room = Rect { height: buttons.y - screen.y, ..screen };
    if !matches!(app.mode, Mode::Board | Mode::Ask(_)) {
        frame.render_widget(Clear, status.union(message));
        frame.buffer_mut().set_style(room, theme.backdrop());
    }
    match &app.mode {
        Mode::Board | Mode::Ask(_) => {}
        Mode::Help(scroll) => {
            app.mode = Mode::Help(dialogs::draw_help(frame, room, app, theme, *scroll))
        }
        Mode::Setup(setup) => dialogs::draw_setup(frame, room, setup, theme, &mut targets),
        Mode::SaveAs(name) => dialogs::draw_file_name(frame, room, "Save as", name),
        Mode::Open(name) => dialogs::draw_file_name(frame, room, "Open a file", name),
    }
    targets
}

/// A question or a refusal must be read whole, so it grows upward if it has to. Other words are
/// cut to their first sentences.
fn draw_message(frame: &mut Frame<'_>, mut area: Rect, app: &App, theme: Theme) {
    let (mut text, style) = footer::message(app, theme);
    let overflow = |text: &str| (wrap(text, area.width).len() as u16).saturating_sub(area.height);
    if app.notice.is_some() || matches!(app.mode, Mode::Ask(_)) {
        let more = overflow(&text).min(area.y);
        area = Rect { y: area.y - more, height: area.height + more, ..area };
    } else {
        while overflow(&text) > 0 {
            text.truncate(text.rfind(". ").map_or(0, |at| at + 1));
        }
    }
    let lines = wrap(&text, area.width).into_iter().map(|line| Line::styled(line, style));
    frame.render_widget(Clear, area);
    frame.render_widget(Paragraph::new(lines.collect::<Vec<_>>()), area);
}

/// `text` in lines of at most `width`, broken between words.
fn wrap(text: &str, width: u16) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if Line::raw(format!("{line} {word}")).width() <= width.into() => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
