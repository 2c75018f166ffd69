//! The analysis board and review, for Ultimate Tic-Tac-Toe.

mod evaluate;
mod likeness;
mod review;
mod show;
mod study;

use ninefold_rules::{GameKind, Position};
use ninefold_words::sentence;

pub use self::evaluate::evaluate;
pub use self::likeness::gives_away;
pub use self::review::{judge, review};
pub use self::study::{read_study, write_study};
use crate::error::{Error, Result};
use crate::play::replay::Typed;
use crate::wire::play::GameSpec;

fn replay_ultimate(game: &GameSpec) -> Result<Box<Typed<Position>>> {
    require_ultimate(game.game.0)?;
    Typed::new(game).map(Box::new)
}

fn require_ultimate(kind: GameKind) -> Result<()> {
    if kind == GameKind::Ultimate {
        return Ok(());
    }
    Err(Error::Invalid(sentence!("call-cannot-analyse", game = kind.name())))
}
