//! Beside the board: the players, the dice, the rules and the moves.

use ninefold_rules::{Game, Player, Roll};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::theme::Theme;
use super::wrap;
use crate::terminal::app::App;
use crate::terminal::keys::block;

pub(super) const WIDTH: u16 = 34;

pub(super) fn draw(buffer: &mut Buffer, area: Rect, app: &App, theme: Theme) {
    let position = app.session.position();
    let rules = position.rules();
    let title = Line::from_iter([
        "Ninefold".bold(),
        Span::styled(format!("  {}", rules.title()), theme.faint()),
    ]);
    let mut lines = vec![title, Line::default()];
    lines.extend(players(app, theme));
    lines.push(Line::default());
    if let Some(roll) = position.rolled() {
        lines.extend(dice(app, roll, theme));
    }
    let spare = |lines: &[Line<'_>]| usize::from(area.height).saturating_sub(lines.len());

    // The standard rules are told in full where there is room. The moves always keep three lines.
    let tell = |sentences: Vec<&str>| wrap(&sentences.join(" "), area.width);
    let summary = rules.preset().map(|preset| vec![preset.summary]).unwrap_or_default();
    let tellings = [tell(rules.describe()), tell(rules.differences()), tell(summary)];
    let told = tellings
        .into_iter()
        .zip([9, 4, 4])
        .find(|(it, keep)| !it.is_empty() && it.len() + keep <= spare(&lines));
    let told = told.map_or_else(|| vec!["Press ? for the rules.".to_owned()], |(told, _)| told);
    lines.extend(told.into_iter().map(|line| Line::styled(line, theme.faint())));
    lines.push(Line::default());

    let moves = move_list(app, area.width, theme);
    let hidden = moves.len().saturating_sub(spare(&lines));
    lines.extend(moves.into_iter().skip(hidden));
    Paragraph::new(lines).render(area, buffer);
}

/// A table with a column for each player.
fn players(app: &App, theme: Theme) -> Vec<Line<'static>> {
    const COLUMN: usize = 11;
    let session = &app.session;
    let row = |name: &str, cells: [Span<'static>; 2]| {
        let mut line = Line::from(Span::styled(format!("{name:COLUMN$}"), theme.faint()));
        for cell in cells {
            let padding = " ".repeat((COLUMN + 1).saturating_sub(cell.width()));
            line.extend([cell, padding.into()]);
        }
        line
    };
    let heads = Player::ALL.map(|player| {
        let style = theme.player(player).bold();
        let to_move = !session.is_over() && session.position().turn() == player;
        Span::styled(format!(" {player} "), if to_move { style.reversed() } else { style })
    });
    let mut lines = vec![row("", heads)];
    let labels = Player::ALL.map(|player| session.side(player).label());
    if labels.iter().any(Option::is_some) {
        let short = |label: Option<String>| {
            let mut span =
                Span::raw(String::from_iter(label.unwrap_or_default().chars().take(COLUMN)));
            while span.width() > COLUMN {
                span.content.to_mut().pop();
            }
            span
        };
        lines.push(row("Name", labels.map(short)));
    }
    let keys = Player::ALL.map(|player| match session.side(player).level {
        Some(_) => Span::raw(""),
        None => Span::raw(
            String::from_iter(block(player).chars().take(3).map(|it| app.keyboard.cap(it))) + "…",
        ),
    });
    lines.push(row("Keys", keys));
    let wins = Player::ALL.map(|player| session.wins()[player] as usize);
    let score = (wins != [0, 0]).then_some(("Games won", wins));
    for (name, counts) in session.tallies().into_iter().chain(score) {
        lines.push(row(name, counts.map(|count| count.to_string().bold())));
    }
    lines
}

/// Two dice that tumble, then show a throw with this sum.
fn dice(app: &App, roll: Roll, theme: Theme) -> Vec<Line<'static>> {
    const FACES: [[&str; 3]; 6] = [
        ["     ", "  ●  ", "     "],
        ["    ●", "     ", "●    "],
        ["    ●", "  ●  ", "●    "],
        ["●   ●", "     ", "●   ●"],
        ["●   ●", "  ●  ", "●   ●"],
        ["●   ●", "●   ●", "●   ●"],
    ];
    let (sum, played) = (usize::from(roll.sum()), app.session.record().moves().count());
    // A record keeps only the sum, so the move number picks one of the throws that give it.
    let first = sum.saturating_sub(6).max(1) + played % usize::from(roll.ways());
    let (throw, caption) = match app.session.position().required() {
        _ if app.in_flourish() => {
            ([app.frame() * 5 % 6 + 1, (app.frame() + played) % 6 + 1], String::new())
        }
        Some(board) => ([first, sum - first], format!("{sum}: board {board}")),
        None => ([first, sum - first], format!("{sum}: any board")),
    };
    let style = theme.player(app.session.position().turn());
    let mut lines = vec![Line::styled("╭───────╮╭───────╮", style)];
    for (row, caption) in ["", &caption, ""].into_iter().enumerate() {
        let faces = throw.map(|pips| format!("│ {} │", FACES[pips - 1][row])).concat();
        lines.push(Line::from_iter([Span::styled(faces, style), format!(" {caption}").bold()]));
    }
    lines.push(Line::styled("╰───────╯╰───────╯", style));
    lines
}

/// The moves in their players' colours, each line led by the number of its first move.
fn move_list(app: &App, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let record = app.session.record();
    let each = if record.start().has_dice() { 6 } else { 3 };
    let per_line = (usize::from(width - 4) / each / 2 * 2).max(2);
    let moves = record.positions().zip(record.moves());
    let moves: Vec<_> = moves
        .map(|(at, ply)| Span::styled(format!("{ply:>each$}"), theme.player(at.turn())))
        .collect();
    let line = |(index, moves): (usize, &[Span<'static>])| {
        let number = Span::styled(format!("{:>3}.", index * per_line + 1), theme.faint());
        Line::from_iter([number].into_iter().chain(moves.iter().cloned()))
    };
    moves.chunks(per_line).enumerate().map(line).collect()
}
