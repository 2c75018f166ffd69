//! What keys, clicks and pastes do to the full-screen board.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use ninefold_rules::{Game, Move, Player, Position, Record, Square};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;

use super::app::{App, Mode, Notice, Pick, Question};
use super::files;
use super::keys::Action;
use super::setup::Setup;

const DOUBLE_CLICK: Duration = Duration::from_millis(400);
const LONGEST_PATH: usize = 4096;

/// What a part of the screen stands for.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Cell(Move),
    Button(Action),
    /// A row of the new game form, and the way that a click turns its value.
    Setting(usize, isize),
}

/// The places that answer the mouse, those on top last.
pub(super) type Targets = Vec<(Rect, Target)>;

impl App {
    pub(super) fn handle(&mut self, event: Event, targets: &Targets) {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Press => self.key(key),
            Event::Mouse(mouse) => self.mouse(mouse, targets),
            Event::Paste(text) => self.paste(&text),
            _ => {}
        }
    }

    fn key(&mut self, key: KeyEvent) {
        let control = key.modifiers == KeyModifiers::CONTROL;
        match (&mut self.mode, key.code) {
            (Mode::SaveAs(path) | Mode::Open(path), KeyCode::Backspace) => drop(path.pop()),
            (Mode::SaveAs(path) | Mode::Open(path), KeyCode::Char('u')) if control => path.clear(),
            (Mode::SaveAs(_) | Mode::Open(_), KeyCode::Char(letter)) if !control => {
                self.paste(&letter.to_string());
            }
            (Mode::Ask(_), KeyCode::Char('y' | 'Y')) if !control => self.act(Action::Accept),
            (Mode::Ask(_), KeyCode::Char('n' | 'N')) => self.act(Action::Cancel),
            _ => self.keyboard.action(key).into_iter().for_each(|action| self.act(action)),
        }
    }

    /// Text goes into a file name that is being typed; on the board it is a game to open.
    fn paste(&mut self, text: &str) {
        match &mut self.mode {
            Mode::SaveAs(path) | Mode::Open(path) if path.len() + text.len() <= LONGEST_PATH => {
                path.extend(text.chars().filter(|letter| !letter.is_control()));
            }
            Mode::Board if !text.trim().is_empty() => match text.parse() {
                Ok(record) => self.mode = Mode::Ask(Question::Paste(Box::new(record))),
                Err(error) => self.refuse(error),
            },
            _ => {}
        }
    }

    fn mouse(&mut self, mouse: MouseEvent, targets: &Targets) {
        let under =
            targets.iter().rfind(|(area, _)| area.contains((mouse.column, mouse.row).into()));
        let click = mouse.kind == MouseEventKind::Down(MouseButton::Left);
        match (under.map(|&(_, target)| target), &mut self.mode) {
            (_, Mode::Help(_)) if mouse.kind == MouseEventKind::ScrollDown => {
                self.act(Action::Step(1, 0))
            }
            (_, Mode::Help(_)) if mouse.kind == MouseEventKind::ScrollUp => {
                self.act(Action::Step(-1, 0))
            }
            (Some(Target::Button(action)), _) if click => self.act(action),
            (Some(Target::Setting(row, along)), Mode::Setup(setup)) if click => {
                setup.row = row;
                setup.step(0, along);
            }
            (Some(Target::Cell(mv)), Mode::Board | Mode::Ask(_)) if click => self.click(mv),
            (Some(Target::Cell(mv)), Mode::Board) if mouse.kind == MouseEventKind::Moved => {
                self.cursor = Some(mv);
            }
            _ => {}
        }
    }

    fn click(&mut self, mv: Move) {
        let earlier = self.last_click.replace((mv, Instant::now()));
        if earlier.is_some_and(|(cell, at)| cell == mv && at.elapsed() < DOUBLE_CLICK) {
            return;
        }
        (self.mode, self.cursor) = (Mode::Board, None);
        self.choose(mv);
    }

    fn act(&mut self, action: Action) {
        self.notice = None;
        match (std::mem::replace(&mut self.mode, Mode::Board), action) {
            (_, Action::Quit) => self.quitting = true,
            (Mode::Board, _) => self.act_on_board(action),
            (_, Action::Cancel) => self.pick = Pick::Nothing,
            (Mode::Ask(question), Action::Accept) => self.agree(question),
            (Mode::Ask(Question::Claim(board)), Action::Block(player, square))
                if square == board && self.may_use_block(player) =>
            {
                self.play(Move::claim(board));
            }
            (Mode::Help(line), Action::Step(down, _)) => {
                self.mode = Mode::Help(line.saturating_add_signed(down as i16));
            }
            (Mode::Help(_), _) => {}
            (Mode::Setup(mut setup), Action::Step(down, along)) => {
                setup.step(down, along);
                self.mode = Mode::Setup(setup);
            }
            (Mode::Setup(setup), Action::Accept) => match setup.rules() {
                Ok(rules) => {
                    self.session.restart(Position::start(rules), setup.levels);
                    self.file = None;
                    self.follow_game();
                }
                Err(_) => self.mode = Mode::Setup(setup),
            },
            (Mode::SaveAs(text), Action::Accept) => match files::typed_path(&text) {
                Ok(path) if path.exists() && self.file.as_ref() != Some(&path) => {
                    self.mode = Mode::Ask(Question::Overwrite(path));
                }
                Ok(path) => self.save(path),
                Err(error) => self.refuse(error),
            },
            (Mode::Open(text), Action::Accept) => {
                match files::typed_path(&text).and_then(|path| Ok((files::open(&path)?, path))) {
                    Ok((record, path)) => self.open(record, Some(path)),
                    Err(error) => self.refuse(error),
                }
            }
            (mode, _) => self.mode = mode,
        }
    }

    fn act_on_board(&mut self, action: Action) {
        let position = self.session.position();
        let file_name = self.file.as_ref().map(|path| path.display().to_string());
        match action {
            Action::Undo if self.session.undo() => self.follow_game(),
            Action::Undo => self.refuse("there is nothing to undo"),
            Action::Redo if self.session.redo() => self.follow_game(),
            Action::Redo => self.refuse("there is nothing to redo"),
            Action::Rematch if self.session.is_over() => {
                self.session.rematch();
                self.file = None;
                self.follow_game();
            }
            Action::Resign if self.session.resigner().is_some() => {
                self.mode = Mode::Ask(Question::Resign)
            }
            Action::NewGame => self.mode = Mode::Setup(Setup::new(&self.session)),
            Action::Save => {
                self.mode = Mode::SaveAs(file_name.unwrap_or_else(|| "game.txt".into()))
            }
            Action::Open => self.mode = Mode::Open(String::new()),
            Action::Help => self.mode = Mode::Help(0),
            Action::Cancel => (self.pick, self.cursor) = (Pick::Nothing, None),
            Action::Step(down, right) => self.step_cursor(down, right),
            Action::Rematch | Action::Resign | Action::Quit => {}
            _ if !self.require_person() => {}
            Action::Hint => self.ask_for_hint(),
            Action::FreeMove if position.required().is_none() => self.pick = Pick::Nothing,
            Action::FreeMove if position.free_moves_left()[position.turn()] > 0 => {
                self.pick = Pick::AnyBoard
            }
            Action::FreeMove => self.refuse(format_args!("{} has no free move", position.turn())),
            Action::Block(player, square) => self.press_block(player, square),
            Action::Accept => match self.cursor {
                Some(mv) => self.choose(mv),
                None => self.step_cursor(0, 0),
            },
        }
    }

    /// Whether a person may move now. If not, it says why.
    fn require_person(&mut self) -> bool {
        if self.session.is_over() {
            self.refuse("the game is over");
        } else if !self.session.person_to_move() {
            self.refuse("it is the computer's turn");
        }
        self.session.person_to_move()
    }

    fn may_use_block(&self, owner: Player) -> bool {
        owner == self.session.position().turn() || !self.session.is_between_people()
    }

    fn press_block(&mut self, owner: Player, square: Square) {
        let position = self.session.position();
        if !self.may_use_block(owner) {
            return self
                .refuse(format_args!("those are {owner}'s keys, and it is {}'s turn", !owner));
        }
        self.cursor = None;
        match (self.pick, position.required()) {
            (Pick::Board(board), _) | (Pick::Nothing, Some(board)) => {
                self.choose(Move::new(board, square))
            }
            _ if position.playable_boards().contains(square) => self.pick = Pick::Board(square),
            // Any cell will do to claim the board, or to learn why it is closed.
            _ => self.choose(Move::new(square, Square::Centre)),
        }
    }

    /// The first press shows the cursor where one can play; the next ones move it.
    fn step_cursor(&mut self, down: isize, right: isize) {
        let position = self.session.position();
        let step = |place: usize, by: isize| (place as isize + by).rem_euclid(9) as usize;
        self.cursor = match (self.cursor.and_then(Move::row_column), self.pick) {
            (Some((row, column)), _) => Move::from_row_column(step(row, down), step(column, right)),
            (None, Pick::Board(board)) => Some(Move::new(board, Square::Centre)),
            (None, _) => {
                Some(Move::new(position.required().unwrap_or(Square::Centre), Square::Centre))
            }
        };
    }

    /// A person chose this cell: plays it, asks first, or says why not.
    fn choose(&mut self, mv: Move) {
        let position = self.session.position();
        if !self.require_person() {
            return;
        }
        if position.claimable_boards().contains(mv.board) {
            self.mode = Mode::Ask(Question::Claim(mv.board));
        } else if position.check(mv).is_ok() && position.costs_free_move(mv) {
            self.mode = Mode::Ask(Question::FreeMove(mv));
        } else {
            self.play(mv);
        }
    }

    fn agree(&mut self, question: Question) {
        match question {
            Question::FreeMove(mv) => self.play(mv),
            Question::Claim(board) => self.play(Move::claim(board)),
            Question::Resign => {
                self.session.resign();
                self.follow_game();
            }
            Question::Overwrite(path) => self.save(path),
            Question::Paste(record) => self.open(*record, None),
        }
    }

    fn save(&mut self, path: PathBuf) {
        match files::save(&path, &self.session.named_record()) {
            Ok(()) => {
                self.notice = Some(Notice::News(format!("Saved to {}.", path.display())));
                self.file = Some(path);
            }
            Err(error) => self.refuse(error),
        }
    }

    fn open(&mut self, record: Record<Position>, file: Option<PathBuf>) {
        self.session.open(record);
        self.file = file;
        self.follow_game();
    }
}
