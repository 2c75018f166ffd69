//! Clocks. All times here are milliseconds of [uptime](super::uptime).

use std::time::Duration;

use super::Game;
use crate::api::live::{Ending, Origin, TimeControl};
use crate::error::{Error, Result};

/// The most network lag that one move is spared.
pub(super) const MAX_REFUND_MS: i64 = 500;
/// A stranger who does not make a first move in this time has gone.
const FIRST_MOVE_MS: i64 = 30_000;
/// A computer that has not moved in this time may have died with its server.
const COMPUTER_MS: i64 = 3000;

pub(crate) fn check(clock: TimeControl) -> Result<()> {
    if !(1..=10_800).contains(&clock.initial) {
        Err(Error::invalid("A clock starts with 1 second to 3 hours."))
    } else if clock.increment > 180 {
        Err(Error::invalid("An increment is at most 3 minutes."))
    } else {
        Ok(())
    }
}

pub(super) fn refund(round_trip: Duration) -> i64 {
    round_trip.as_millis().min(MAX_REFUND_MS as u128) as i64
}

impl Game {
    /// The seat whose clock runs. A computer's never does: it may be waiting in a queue.
    pub(super) fn ticking(&self) -> Option<u8> {
        let timed = |&turn: &u8| self.seat(turn).has_moved && self.seat(turn).is_person();
        self.clock.filter(|_| !self.paused).and(self.turn).filter(timed)
    }

    pub(super) fn time_left(&self, seat: u8, now: i64) -> i64 {
        let thought = if self.ticking() == Some(seat) { now - self.turn_since } else { 0 };
        (self.seat(seat).time_ms - thought.max(0)).max(0)
    }

    /// Takes the time thought so far off the running clock.
    pub(super) fn charge(&mut self, now: i64) {
        if let Some(seat) = self.ticking() {
            self.seat_mut(seat).time_ms = self.time_left(seat, now);
        }
        self.turn_since = now;
    }

    /// When the person to move must have moved.
    fn deadline(&self) -> Option<i64> {
        let seat = self.seat(self.turn?);
        let allowed = match self.ticking() {
            Some(_) => seat.time_ms,
            None if self.origin == Origin::Pairing => FIRST_MOVE_MS,
            None => return None,
        };
        Some(self.turn_since + allowed)
    }

    /// When some server must look at the game, though nobody has acted.
    pub(super) fn due(&self) -> Option<i64> {
        match self.computer_to_move() {
            // Nobody has been told to make a game's first move.
            Some(_) if self.version == 0 => Some(i64::MIN),
            Some(_) => Some(self.turn_since + COMPUTER_MS),
            None => Some(self.deadline()? + MAX_REFUND_MS),
        }
    }

    /// Lets the flag fall if the deadline has passed by `lag` or more, and says whether it did.
    pub(super) fn expire(&mut self, now: i64, lag: i64) -> bool {
        let late = self.deadline().is_some_and(|deadline| now - lag >= deadline);
        match self.ticking() {
            Some(seat) if late => self.give_up(seat, Ending::Time, now),
            None if late => self.finish(Ending::Aborted, None, now),
            _ => {}
        }
        late
    }
}
