//! The state of the full-screen board, and how it follows the game and the computer.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use ninefold_engine::Level;
use ninefold_rules::{Game, Move, Position, Record, Square};

use super::computer::{Answer, Computer};
use super::setup::Setup;
use super::{Keyboard, Session};

/// How long the dice tumble, and the marks of a wiped board linger.
const FLOURISH: Duration = Duration::from_millis(600);
/// The computer waits this long at the least, so that each move is seen by itself.
const PACE: Duration = Duration::from_millis(350);
const FRAME: Duration = Duration::from_millis(100);

/// What has the keyboard.
pub(super) enum Mode {
    Board,
    Ask(Question),
    /// The keys and rules, scrolled down by this many lines.
    Help(u16),
    Setup(Setup),
    SaveAs(String),
    Open(String),
}

pub(super) enum Question {
    FreeMove(Move),
    Claim(Square),
    Resign,
    Overwrite(PathBuf),
    Paste(Box<Record<Position>>),
}

/// How far a move by block keys has got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pick {
    Nothing,
    /// A free move was asked for, so the next key picks a board.
    AnyBoard,
    Board(Square),
}

/// What the computer is doing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Thought {
    Idle,
    Moving,
    Ready(Move),
    Hinting,
    Hint(Move),
}

pub(super) enum Notice {
    News(String),
    Refusal(String),
}

pub(super) struct App {
    pub(super) session: Session,
    pub(super) keyboard: Keyboard,
    pub(super) mode: Mode,
    pub(super) pick: Pick,
    pub(super) thought: Thought,
    pub(super) notice: Option<Notice>,
    /// The cell under the arrows or the mouse. It is hidden until one of them is used.
    pub(super) cursor: Option<Move>,
    /// The file that the game was last saved to or opened from.
    pub(super) file: Option<PathBuf>,
    pub(super) last_click: Option<(Move, Instant)>,
    pub(super) quitting: bool,
    computer: Computer,
    changed_at: Instant,
    /// Whether the position came by a move, and not by undo or from a file.
    fresh: bool,
}

impl App {
    pub(super) fn new(
        session: Session,
        computer: Computer,
        keyboard: Keyboard,
        file: Option<PathBuf>,
    ) -> Self {
        let mut app = Self {
            session,
            keyboard,
            mode: Mode::Board,
            pick: Pick::Nothing,
            thought: Thought::Idle,
            notice: None,
            cursor: None,
            file,
            last_click: None,
            quitting: false,
            computer,
            changed_at: Instant::now(),
            fresh: false,
        };
        app.follow_game();
        app
    }

    /// Drops all that belonged to the position before, and sets the computer thinking if it is to move.
    pub(super) fn follow_game(&mut self) {
        (self.pick, self.thought, self.fresh) = (Pick::Nothing, Thought::Idle, false);
        self.changed_at = Instant::now();
        self.computer.withdraw();
        let position = self.session.position();
        if let Some(level) = self.session.level_to_move() {
            self.computer.ask(position, level, self.session.seed());
            self.thought = Thought::Moving;
        }
        if let (Some(cursor), Some(board)) = (&mut self.cursor, position.required()) {
            *cursor = Move::new(board, Square::Centre);
        }
    }

    pub(super) fn play(&mut self, mv: Move) {
        match self.session.play(mv) {
            Ok(_) => {
                self.notice = None;
                self.follow_game();
                self.fresh = true;
            }
            Err(reason) => self.refuse(reason),
        }
    }

    pub(super) fn refuse(&mut self, reason: impl std::fmt::Display) {
        let mut text = crate::output::printable(&format!("{reason:#}.")).replace('\n', " ");
        if let Some(first) = text.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        self.notice = Some(Notice::Refusal(text));
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.computer.ask(self.session.position(), Level::MAX, self.session.seed());
        self.thought = Thought::Hinting;
    }

    pub(super) fn receive(&mut self, answer: Answer) {
        match answer.if_wanted() {
            Some(Ok(mv)) if self.thought == Thought::Hinting => {
                self.thought = Thought::Hint(mv);
                self.cursor = Some(Move::new(mv.board, mv.cell.unwrap_or(Square::Centre)));
            }
            Some(Ok(mv)) => self.thought = Thought::Ready(mv),
            Some(Err(error)) => {
                self.thought = Thought::Idle;
                self.refuse(error);
            }
            None => {}
        }
    }

    /// Plays the computer's move once its time has come and nothing covers the board.
    pub(super) fn advance(&mut self) {
        let pace = if self.session.position().has_dice() { FLOURISH + PACE } else { PACE };
        if let (Thought::Ready(mv), Mode::Board) = (self.thought, &self.mode)
            && self.changed_at.elapsed() >= pace
        {
            self.play(mv);
        }
    }

    /// How long until the screen must be drawn again even if nothing happens.
    pub(super) fn next_frame(&self) -> Option<Duration> {
        let busy = matches!(self.thought, Thought::Moving | Thought::Ready(_) | Thought::Hinting);
        (busy || self.in_flourish()).then_some(FRAME)
    }

    pub(super) fn in_flourish(&self) -> bool {
        self.fresh && self.changed_at.elapsed() < FLOURISH
    }

    /// The number of frames since the position changed.
    pub(super) fn frame(&self) -> usize {
        (self.changed_at.elapsed().as_millis() / FRAME.as_millis()) as usize
    }

    /// The move that the cursor or a question stands on, if a person could play it now.
    pub(super) fn pointed_move(&self) -> Option<Move> {
        let mv = match self.mode {
            Mode::Ask(Question::FreeMove(mv)) => mv,
            _ => self.cursor?,
        };
        (self.session.person_to_move() && self.session.check(mv).is_ok()).then_some(mv)
    }
}
