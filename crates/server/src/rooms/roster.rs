//! Who is in a class, under which name and on which device.

use super::room::{Pupil, Room};
use super::{store, tasks};
use crate::api::rooms::Attendance;
use crate::db::Transaction;
use crate::error::{Error, Result};
use crate::live;
use crate::players::{DELETED_NAME, clean_name};
use crate::spelling::fold;

const MAX_PUPILS: usize = 100;
/// With those who were removed.
const MAX_ENTRIES: usize = 300;

const REMOVED: Error = Error::Forbidden("The teacher has removed you from this class.");
const NAME_TAKEN: Error =
    Error::Conflict("Somebody in this class has that name. Add a letter to tell you apart.");

impl Room {
    /// The number of the pupil who asks.
    pub(super) fn require_pupil(&self, player: &str) -> Result<u32> {
        match self.pupil_of(player) {
            Some(pupil) if pupil.attendance == Attendance::Removed => Err(REMOVED),
            Some(pupil) => Ok(pupil.number),
            None => Err(Error::Forbidden("You are not in this class.")),
        }
    }

    pub(super) fn join(&mut self, tx: &mut Transaction, player: &str, typed: &str) -> Result<()> {
        if self.teacher == player {
            return Err(Error::Conflict("You teach this class. Join it from another device."));
        }
        if self.pupil_of(player).is_some() {
            return self.require_pupil(player).map(drop);
        }
        let name = clean_name(typed)?;
        let number = match self.named(&name) {
            Some(pupil) if pupil.attendance == Attendance::Away => pupil.number,
            _ if self.locked => return Err(Error::Forbidden("The teacher has closed this class.")),
            Some(_) => return Err(NAME_TAKEN),
            None => self.admit(name)?,
        };
        let pupil = self.pupil_mut(number)?;
        (pupil.player, pupil.attendance) = (Some(player.to_owned()), Attendance::Present);
        self.update_seats(tx, number)?;
        self.seat_latecomer(tx, number)
    }

    fn admit(&mut self, name: String) -> Result<u32> {
        if self.class().count() >= MAX_PUPILS || self.pupils.len() >= MAX_ENTRIES {
            return Err(Error::Conflict("This class is full."));
        }
        self.admitted += 1;
        self.pupils.push(Pupil {
            number: self.admitted,
            player: None,
            name,
            attendance: Attendance::Away,
            answer: None,
            puzzles: tasks::untried(&self.lesson.puzzles),
            solved_before: 0,
        });
        Ok(self.admitted)
    }

    /// Frees a pupil's device. Their results wait for them, if they have any.
    pub(super) fn leave(&mut self, tx: &mut Transaction, player: &str) -> Result<()> {
        if self.pupil_of(player).is_none() {
            return Ok(());
        }
        let number = self.require_pupil(player)?;
        if self.running().any(|board| board.seat_of(number).is_some()) {
            return Err(Error::Conflict("Finish your game first."));
        }
        let has_played = self.boards().any(|board| board.seat_of(number).is_some());
        if has_played || self.pupil(number)?.puzzles_solved() > 0 {
            return self.mark(tx, number, Attendance::Away);
        }
        self.pupils.retain(|pupil| pupil.number != number);
        Ok(())
    }

    pub(super) fn rename(&mut self, tx: &mut Transaction, number: u32, typed: &str) -> Result<()> {
        let name = clean_name(typed)?;
        if self.named(&name).is_some_and(|other| other.number != number) {
            return Err(NAME_TAKEN);
        }
        self.pupil_mut(number)?.name = name;
        self.update_seats(tx, number)
    }

    pub(super) fn mark(
        &mut self,
        tx: &mut Transaction,
        number: u32,
        wanted: Attendance,
    ) -> Result<()> {
        let pupil = self.pupil(number)?;
        if pupil.attendance == Attendance::Removed && wanted != Attendance::Removed {
            if self.named(&pupil.name).is_some() {
                return Err(NAME_TAKEN);
            } else if self.class().count() >= MAX_PUPILS {
                return Err(Error::Conflict("This class is full."));
            }
        }
        let pupil = self.pupil_mut(number)?;
        pupil.player.take_if(|_| wanted == Attendance::Away);
        let stays_away = pupil.player.is_none() && wanted != Attendance::Removed;
        pupil.attendance = if stays_away { Attendance::Away } else { wanted };
        self.update_seats(tx, number)?;
        match wanted {
            Attendance::Removed => self.unseat(tx, number),
            _ => self.seat_latecomer(tx, number),
        }
    }

    fn named(&self, name: &str) -> Option<&Pupil> {
        let name = fold(name);
        self.class().find(|pupil| fold(&pupil.name) == name)
    }

    /// Puts a pupil's name into all their games, and their device into the one that is running.
    fn update_seats(&self, tx: &mut Transaction, number: u32) -> Result<()> {
        let pupil = self.pupil(number)?;
        for board in self.boards() {
            let Some(seat) = board.seat_of(number) else { continue };
            live::store::amend(tx, &board.game, |game, now| {
                game.rename(seat, pupil.shown_name());
                if game.end.is_none() {
                    game.reseat(seat, pupil.player.as_deref(), now);
                }
            })?;
        }
        Ok(())
    }
}

/// Deletes the rooms that a player teaches, and their name from those that they joined.
pub(crate) fn forget(tx: &mut Transaction, player: &str) -> Result<()> {
    for id in store::rooms_of(tx, player)? {
        let room = store::change(tx, &id, |room, tx| {
            let Some(number) = room.pupil_of(player).map(|it| it.number) else { return Ok(()) };
            let pupil = room.pupil_mut(number)?;
            (pupil.player, pupil.name) = (None, DELETED_NAME.to_owned());
            room.mark(tx, number, Attendance::Removed)
        })?;
        if room.teacher == player {
            store::delete(tx, &room)?;
        }
    }
    Ok(())
}

/// Gives a guest's place in each room to the account that they have signed in to, unless the
/// account is a pupil there already.
pub(crate) fn hand_over(tx: &mut Transaction, guest: &str, account: &str) -> Result<()> {
    for id in store::rooms_of(tx, guest)? {
        store::change(tx, &id, |room, tx| {
            if room.teacher == guest {
                room.teacher = account.to_owned();
            }
            let Some(pupil) = room.pupil_of(guest) else { return Ok(()) };
            let (number, is_removed) = (pupil.number, pupil.attendance == Attendance::Removed);
            if room.teacher != account && room.pupil_of(account).is_none() {
                room.pupil_mut(number)?.player = Some(account.to_owned());
                room.update_seats(tx, number)
            } else if is_removed {
                Ok(())
            } else {
                room.mark(tx, number, Attendance::Away)
            }
        })?;
    }
    Ok(())
}
