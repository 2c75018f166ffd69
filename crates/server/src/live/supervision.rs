//! What a teacher can do to a game.

use super::Game;
use super::game::End;
use crate::ids::PlayerId;
use crate::wire::live::Ending;

impl Game {
    /// Stops the moves and the clocks, or lets them go on.
    pub(crate) fn pause(&mut self, paused: bool, now: i64) {
        if self.end.is_none() && self.paused != paused {
            self.charge(now);
            self.paused = paused;
        }
    }

    /// Gives `seat` to another player or, for now, to nobody. An empty seat's clock stands still.
    pub(crate) fn reseat(&mut self, seat: u8, player: Option<&PlayerId>, now: i64) {
        if self.seat(seat).player.as_ref() != player {
            self.charge(now);
            self.offer = None;
            self.seat_mut(seat).player = player.cloned();
        }
    }

    /// Ends the game, or gives one that is over another end.
    pub(crate) fn overrule(&mut self, how: Ending, winner: Option<u8>, now: i64) {
        self.finish(how, winner, now);
        self.end = Some(End { how, winner });
    }

    /// Takes back an end off the board. The game is then paused, with the seat `turn` to move.
    pub(crate) fn reopen(&mut self, turn: Option<u8>, now: i64) {
        (self.end, self.turn, self.turn_since, self.paused) = (None, turn, now, true);
    }
}
