//! What covers the board: help, the new game form, and the name of a file.

use ninefold_rules::{Game, Player};
use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph};

use super::theme::Theme;
use super::wrap;
use crate::terminal::app::App;
use crate::terminal::controls::{Target, Targets};
use crate::terminal::keys::block;
use crate::terminal::setup::Setup;

/// Clears a box in the middle of `room`, and gives its inside.
fn open_box(frame: &mut Frame<'_>, room: Rect, title: &str, width: u16, height: usize) -> Rect {
    let area = room.centered(Constraint::Length(width + 4), Constraint::Length(height as u16 + 2));
    let block = Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1));
    let inside = block.inner(area);
    frame.render_widget(Clear, area);
    frame.render_widget(block.title(format!(" {title} ").bold()), area);
    inside
}

fn inner_width(room: Rect, wanted: u16) -> u16 {
    wanted.min(room.width.saturating_sub(4))
}

/// Gives the scroll back, limited to what there is to see.
pub(super) fn draw_help(
    frame: &mut Frame<'_>,
    room: Rect,
    app: &App,
    theme: Theme,
    scroll: u16,
) -> u16 {
    let width = inner_width(room, 74);
    let cap = |letter| app.keyboard.cap(letter);
    let mut lines = Vec::new();
    for (row, pad) in ["7 8 9", "4 5 6", "1 2 3"].into_iter().enumerate() {
        let keys = |player| {
            String::from_iter(block(player)[row * 3..][..3].chars().flat_map(|it| [cap(it), ' ']))
        };
        let [x, o, or] = if row == 1 { ["X: ", "O: ", "or "] } else { ["   "; 3] };
        lines.push(Line::from_iter([
            Span::styled(format!("{x}{}   ", keys(Player::X)), theme.player(Player::X).bold()),
            Span::styled(
                format!("{o}{}{or}{pad}", keys(Player::O)),
                theme.player(Player::O).bold(),
            ),
        ]));
    }
    let paragraph = |text: &str| wrap(text, width).into_iter().map(Line::from);
    lines.extend(paragraph(
        "One key plays a cell. With a free choice, the first key picks the board.",
    ));
    lines.push(Line::default());
    let keys = [
        ("Arrows".to_owned(), "point at a cell"),
        ("Enter".to_owned(), "play it"),
        ("Esc".to_owned(), "pick another board"),
        (format!("{} or 0", cap('f')), "spend a free move"),
        ("^Z or Bksp".to_owned(), "undo"),
        ("^Y".to_owned(), "redo"),
        (cap('h').to_string(), "hint"),
        (cap('g').to_string(), "resign"),
        (cap('n').to_string(), "new game"),
        (cap('r').to_string(), "rematch, after a game"),
        ("^S and ^O".to_owned(), "save and open"),
        ("^Q or ^C".to_owned(), "quit (^ is Ctrl)"),
    ];
    for row in keys.chunks(if width >= 68 { 2 } else { 1 }) {
        let spans = row
            .iter()
            .flat_map(|(key, does)| [format!("{key:11}").bold(), format!("{does:23}").into()]);
        lines.push(spans.collect());
    }
    let rules = app.session.position().rules();
    lines.extend([Line::default(), Line::from(format!("Rules: {}", rules.title()).bold())]);
    lines.extend(paragraph(&format!(
        "Three in a row win a small board. {}",
        rules.describe().join(" ")
    )));
    let inside = open_box(frame, room, "Keys and rules", width, lines.len());
    let scroll = scroll.min((lines.len() as u16).saturating_sub(inside.height));
    frame.render_widget(Paragraph::new(lines).scroll((scroll, 0)), inside);
    scroll
}

pub(super) fn draw_setup(
    frame: &mut Frame<'_>,
    room: Rect,
    setup: &Setup,
    theme: Theme,
    targets: &mut Targets,
) {
    const TITLES: u16 = 16;
    let width = inner_width(room, 48);
    let rows = setup.rows();
    let (note, style) = match setup.rules() {
        Ok(_) => (rows[setup.row].meaning.to_owned(), theme.faint()),
        Err(conflict) => (format!("{conflict}."), theme.alert()),
    };
    let inside = open_box(frame, room, "New game", width, rows.len() + 4);
    let mut places = inside.rows();
    for ((index, row), place) in rows.iter().enumerate().zip(&mut places) {
        let chosen = index == setup.row;
        let value = Span::styled(
            format!("‹ {} ›", row.value),
            if chosen { Style::new().bold().reversed() } else { Style::new() },
        );
        frame.render_widget(
            Line::from_iter([format!("{:1$}", row.title, TITLES.into()).into(), value]),
            place,
        );
        targets.push((place, Target::Setting(index, 1)));
        targets.push((Rect { width: TITLES + 2, ..place }, Target::Setting(index, -1)));
        targets.push((Rect { width: TITLES, ..place }, Target::Setting(index, 0)));
    }
    for (line, place) in wrap(&note, width).into_iter().zip(places.skip(1)) {
        frame.render_widget(Line::styled(line, style), place);
    }
}

pub(super) fn draw_file_name(frame: &mut Frame<'_>, room: Rect, title: &str, name: &str) {
    let inside = open_box(frame, room, title, inner_width(room, 56), 1);
    let typed = Line::raw(name).width() as u16;
    let hidden = (typed + 1).saturating_sub(inside.width);
    frame.render_widget(Paragraph::new(name).scroll((0, hidden)), inside);
    frame.set_cursor_position((inside.x + typed.saturating_sub(hidden), inside.y));
}
