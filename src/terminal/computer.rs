//! The engine on a thread of its own, so that the screen never waits for it.

use std::sync::mpsc::{self, Sender};
use std::thread;

use ninefold_engine::{Engine, EngineError, Level, Stop};
use ninefold_rules::{Move, Position};

struct Question {
    position: Position,
    level: Level,
    seed: u64,
    stop: Stop,
}

/// The engine's move. It may have been on its way when the question was withdrawn.
pub(super) struct Answer {
    mv: Result<Move, EngineError>,
    stop: Stop,
}

impl Answer {
    /// The move, unless nobody wants it any more.
    pub(super) fn if_wanted(self) -> Option<Result<Move, EngineError>> {
        (!self.stop.is_stopped()).then_some(self.mv)
    }
}

pub(super) struct Computer {
    questions: Sender<Question>,
    stop: Stop,
}

impl Computer {
    pub(super) fn spawn(deliver: impl Fn(Answer) + Send + 'static) -> Self {
        let (questions, inbox) = mpsc::channel();
        thread::spawn(move || {
            let mut engine = Engine::default();
            for Question { position, level, seed, stop } in inbox {
                if !stop.is_stopped() {
                    deliver(Answer { mv: engine.choose(&position, level, seed, &stop), stop });
                }
            }
        });
        Self { questions, stop: Stop::new() }
    }

    /// Asks for a move, and withdraws the question before it.
    pub(super) fn ask(&mut self, position: Position, level: Level, seed: u64) {
        self.withdraw();
        self.stop = Stop::new();
        self.questions.send(Question { position, level, seed, stop: self.stop.clone() }).ok();
    }

    pub(super) fn withdraw(&self) {
        self.stop.stop();
    }
}
