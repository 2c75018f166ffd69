//! Play on one device.

mod catalogue;
mod cousins;
mod dice;
pub(crate) mod records;
pub(crate) mod replay;
mod ultimate;

use std::time::Duration;

use ninefold_engine::{Level, Limits};

pub use self::catalogue::{catalogue, rules_form};
pub use self::records::{read_record, write_record};
use crate::error::{Error, Result};
use crate::wire::play::{ComputerRequest, GameSpec, Suggestion, View};
use crate::{Cost, Search, replay};

const HINT_TIME: Duration = Duration::from_millis(300);

/// All that a page draws of a game.
pub fn view(game: &GameSpec) -> Result<View> {
    Ok(replay(game)?.view())
}

/// The computer's move.
pub fn computer(request: &ComputerRequest) -> Result<Search<Suggestion>> {
    let level = Level::new(request.level).map_err(Error::invalid)?;
    Ok(Search::new(Cost::Move(level), replay(&request.game)?, move |game, turn| {
        Ok(Suggestion { choice: game.choose(turn, level)? })
    }))
}

/// A good move, found quickly.
pub fn hint(game: &GameSpec) -> Result<Search<Suggestion>> {
    Ok(Search::new(Cost::Brief, replay(game)?, |game, turn| {
        Ok(Suggestion { choice: game.best(turn, &Limits::time(HINT_TIME))? })
    }))
}
