//! Under the board: whose turn it is, what just happened, and the buttons.

use ninefold_rules::Player;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::theme::Theme;
use crate::terminal::app::{App, Mode, Notice, Pick, Question, Thought};
use crate::terminal::controls::{Target, Targets};
use crate::terminal::keys::Action;

pub(super) const HEIGHT: u16 = 3;

/// Whose turn it is and where, or how the game ended. `with_tallies` stands in for the panel.
pub(super) fn status(app: &App, theme: Theme, with_tallies: bool) -> Line<'static> {
    const SPINNER: [char; 10] = ['⠋', '⠙', '⠹', '⠸', '⠼', '⠴', '⠦', '⠧', '⠇', '⠏'];
    let (record, turn) = (app.session.record(), app.session.position().turn());
    let style = match record.result().map(|result| result.winner().and_then(|it| it.player())) {
        None => theme.player(turn),
        Some(Some(winner)) => theme.player(winner),
        Some(None) => Style::new(),
    };
    let spinner = SPINNER[app.frame() % SPINNER.len()];
    let text = match (app.thought, app.pick) {
        (Thought::Moving | Thought::Ready(_), _) => format!("{turn} is thinking {spinner}"),
        (Thought::Hinting, _) => format!("Looking for a hint {spinner}"),
        (_, Pick::AnyBoard) => format!("{turn} to pick a board for a free move."),
        (_, Pick::Board(board)) => {
            format!("{turn} to pick a cell in board {board} ({}).", board.name())
        }
        _ => record.status(),
    };
    let mut line = Line::from(Span::styled(text, style.bold()));
    for (name, [x, o]) in app.session.tallies().into_iter().filter(|_| with_tallies) {
        line.push_span(Span::styled(format!(" {name} {x}-{o}."), theme.faint()));
    }
    line
}

/// A question, a refusal, a hint, or else the last move in words.
pub(super) fn message(app: &App, theme: Theme) -> (String, Style) {
    let position = app.session.position();
    let question = |text: String| (text, Style::new().bold());
    match (&app.mode, &app.notice, app.thought) {
        (Mode::Ask(Question::FreeMove(mv)), ..) => {
            let left = position.free_moves_left()[position.turn()];
            question(format!("Spend a free move on {mv}? You have {left}."))
        }
        (Mode::Ask(Question::Claim(board)), ..) => question(format!("Claim board {board}?")),
        (Mode::Ask(Question::Resign), ..) => {
            question(format!("Resign for {}?", app.session.resigner().unwrap_or(Player::X)))
        }
        (Mode::Ask(Question::Overwrite(path)), ..) => {
            question(format!("Replace {}?", path.display()))
        }
        (Mode::Ask(Question::Paste(record)), ..) => {
            question(format!("Open the pasted game? It has {} moves.", record.moves().count()))
        }
        (_, Some(Notice::Refusal(text)), _) => (text.clone(), theme.alert()),
        (_, Some(Notice::News(text)), _) => (text.clone(), Style::new()),
        (_, _, Thought::Hint(mv)) => (format!("Hint: {mv}. Enter plays it."), theme.hint()),
        _ => (
            app.session.last_move().map(|(_, it)| it.to_string()).unwrap_or_default(),
            theme.faint(),
        ),
    }
}

/// The buttons that make sense now, the most needed first. Those that do not fit are left out.
pub(super) fn draw_buttons(
    frame: &mut Frame<'_>,
    area: Rect,
    app: &App,
    theme: Theme,
    targets: &mut Targets,
) {
    let mut room = area;
    for (key, label, action) in buttons(app) {
        let button =
            Line::from_iter([key.bold(), Span::styled(format!(" {label}"), theme.faint())]);
        let width = button.width() as u16;
        if width <= room.width {
            let place = Rect { width, ..room };
            frame.render_widget(button, place);
            targets.push((place, Target::Button(action)));
            room =
                Rect { x: room.x + width + 2, width: room.width.saturating_sub(width + 2), ..room };
        }
    }
}

fn buttons(app: &App) -> Vec<(String, &'static str, Action)> {
    let named = |key: &str, label, action| (key.to_owned(), label, action);
    let letter = |key, label, action| (app.keyboard.cap(key).to_string(), label, action);
    let pair =
        |yes, no| vec![named("Enter", yes, Action::Accept), named("Esc", no, Action::Cancel)];
    match app.mode {
        Mode::Ask(_) => return pair("Yes", "No"),
        Mode::Setup(_) => return pair("Start", "Cancel"),
        Mode::SaveAs(_) => return pair("Save", "Cancel"),
        Mode::Open(_) => return pair("Open", "Cancel"),
        Mode::Help(_) => {
            return vec![
                named("Esc", "Close", Action::Cancel),
                named("↑↓", "Scroll", Action::Step(1, 0)),
            ];
        }
        Mode::Board => {}
    }
    let (position, result) = (app.session.position(), app.session.record().result());
    let has_free = position.free_moves_left()[position.turn()] > 0 && position.required().is_some();
    let all = [
        Some(named("?", "Help", Action::Help)),
        Some(named("^Q", "Quit", Action::Quit)),
        (app.pick != Pick::Nothing).then(|| named("Esc", "Back", Action::Cancel)),
        result.map(|_| letter('r', "Rematch", Action::Rematch)),
        (has_free && app.session.person_to_move())
            .then(|| letter('f', "Free move", Action::FreeMove)),
        Some(letter('n', "New", Action::NewGame)),
        Some(named("^Z", "Undo", Action::Undo)),
        Some(named("^Y", "Redo", Action::Redo)),
        result.is_none().then(|| letter('h', "Hint", Action::Hint)),
        Some(named("^S", "Save", Action::Save)),
        Some(named("^O", "Open", Action::Open)),
        result.is_none().then(|| letter('g', "Resign", Action::Resign)),
    ];
    all.into_iter().flatten().collect()
}
