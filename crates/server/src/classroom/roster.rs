//! Who is in a class, and under which name.

use std::collections::{BTreeMap, HashSet};

use ninefold_words::sentence;

use super::class::{Class, Pupil};
use super::store;
use crate::db::Transaction;
use crate::error::{Error, Result};
use crate::ids::PlayerId;
use crate::live;
use crate::players::clean_name;
use crate::spelling::fold;
use crate::wire::classes::Attendance;
use crate::wire::term::Entrance;

const MAX_PUPILS: usize = 100;
/// With those who were removed.
const MAX_ENTRIES: usize = 300;
const MAX_FORMER_NAMES: usize = 10;

const REMOVED: Error = Error::Forbidden(sentence!("server-you-were-removed"));
const FULL: Error = Error::Conflict(sentence!("server-class-full"));
const NAME_TAKEN: Error = Error::Conflict(sentence!("server-name-in-class"));

impl Class {
    /// The number of the pupil who asks.
    pub(super) fn require_pupil(&self, player: &PlayerId) -> Result<u32> {
        match self.pupil_of(player) {
            Some(pupil) if pupil.attendance == Attendance::Removed => Err(REMOVED),
            Some(pupil) => Ok(pupil.number),
            None => Err(Error::Forbidden(sentence!("server-not-in-class"))),
        }
    }

    pub(super) fn join(
        &mut self,
        tx: &mut Transaction,
        player: &PlayerId,
        typed: &str,
    ) -> Result<()> {
        if self.teacher == *player {
            return Err(Error::Conflict(sentence!("server-you-teach")));
        }
        if self.pupil_of(player).is_some() {
            return self.require_pupil(player).map(drop);
        }
        let name = clean_name(typed)?;
        let number = match self.known_as(&name) {
            Some(pupil) if pupil.attendance == Attendance::Away && pupil.picture.is_none() => {
                pupil.number
            }
            _ if self.locked => return Err(Error::Forbidden(sentence!("server-class-closed"))),
            Some(_) => return Err(NAME_TAKEN),
            None if self.pupils.iter().any(|pupil| pupil.was_named(&name)) => {
                return Err(Error::Conflict(sentence!("server-name-unwanted")));
            }
            None => self.admit(name)?,
        };
        self.give_device(tx, number, player, Entrance::Name)
    }

    /// Gives a place to each name that has none.
    pub(super) fn enrol(&mut self, typed: &[String]) -> Result<()> {
        let no_room = || Error::Conflict(sentence!("roster-no-room", most = MAX_PUPILS));
        if typed.len() > MAX_PUPILS {
            return Err(no_room());
        }
        let mut seen = HashSet::new();
        for name in typed {
            let name = clean_name(name)?;
            if !seen.insert(fold(&name)) {
                return Err(Error::Invalid(sentence!("roster-twice", name)));
            }
            let number = match self.known_as(&name) {
                Some(pupil) => pupil.number,
                None => self.admit(name).map_err(|_| no_room())?,
            };
            self.pupil_mut(number)?.is_kept = true;
        }
        Ok(())
    }

    fn admit(&mut self, name: String) -> Result<u32> {
        if self.members().count() >= MAX_PUPILS || self.pupils.len() >= MAX_ENTRIES {
            return Err(FULL);
        }
        self.admitted += 1;
        self.pupils.push(Pupil {
            number: self.admitted,
            player: None,
            name,
            former_names: Vec::new(),
            attendance: Attendance::Away,
            answer: None,
            puzzles: Vec::new(),
            solved_before: 0,
            news: None,
            work: BTreeMap::new(),
            is_kept: false,
            picture: None,
            wrong_pictures: 0,
            active_at: 0,
            last_player: None,
        });
        Ok(self.admitted)
    }

    pub(super) fn rename(&mut self, tx: &mut Transaction, number: u32, typed: &str) -> Result<()> {
        let name = clean_name(typed)?;
        if self.named(&name).is_some_and(|other| other.number != number) {
            return Err(NAME_TAKEN);
        }
        let pupil = self.pupil_mut(number)?;
        let former = std::mem::replace(&mut pupil.name, name);
        if !former.is_empty() && former != pupil.name && !pupil.was_named(&former) {
            // The first is the one that the pupil chose.
            pupil.former_names.truncate(MAX_FORMER_NAMES - 1);
            pupil.former_names.push(former);
        }
        self.recall_rounds(tx)?;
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
            } else if self.members().count() >= MAX_PUPILS {
                return Err(FULL);
            }
        }
        if [pupil.attendance, wanted].contains(&Attendance::Removed) {
            self.recall_rounds(tx)?;
        }
        if wanted == Attendance::Away {
            self.take_device(tx, number)?;
        }
        let pupil = self.pupil_mut(number)?;
        let stays_away = pupil.player.is_none() && wanted != Attendance::Removed;
        pupil.attendance = if stays_away { Attendance::Away } else { wanted };
        self.update_seats(tx, number)?;
        match wanted {
            Attendance::Present => self.bring_in(tx, number),
            Attendance::SittingOut => self.sit_out(tx, number),
            Attendance::Away => Ok(()),
            Attendance::Removed => self.send_out(tx, number),
        }
    }

    /// The pupil who has this name, or else one who had it.
    pub(super) fn known_as(&self, name: &str) -> Option<&Pupil> {
        self.named(name).or_else(|| self.members().find(|pupil| pupil.was_named(name)))
    }

    fn named(&self, name: &str) -> Option<&Pupil> {
        let name = fold(name);
        self.members().find(|pupil| fold(&pupil.name) == name)
    }

    /// Puts a pupil's name into their games of [`Class::rounds`], and their device into the one that is running.
    pub(super) fn update_seats(&self, tx: &mut Transaction, number: u32) -> Result<()> {
        let pupil = self.pupil(number)?;
        for (board, seat) in self.seats_of(number) {
            live::store::amend(tx, &board.game, |game, now| {
                game.seat_mut(seat).rename(pupil.shown_name());
                if game.end.is_none() {
                    game.reseat(seat, pupil.player.as_ref(), now);
                }
            })?;
        }
        Ok(())
    }
}

impl Pupil {
    fn was_named(&self, name: &str) -> bool {
        self.former_names.iter().any(|former| fold(former) == fold(name))
    }
}

/// Deletes the classes that a player teaches, and their name from those that they joined.
pub(crate) fn forget(tx: &mut Transaction, player: &PlayerId) -> Result<()> {
    for id in store::classes_of(tx, player)? {
        let class = store::change(tx, &id, |class, tx| {
            class.withdraw_claim(player);
            let Some(number) = class.pupil_of(player).map(|it| it.number) else { return Ok(()) };
            let pupil = class.pupil_mut(number)?;
            (pupil.player, pupil.name) = (None, String::new());
            pupil.former_names.clear();
            class.mark(tx, number, Attendance::Removed)
        })?;
        if class.teacher == *player {
            store::delete(tx, &class)?;
        }
    }
    Ok(())
}

/// Gives a guest's place in each class to the account that they have signed in to, unless the
/// account is a pupil there already.
pub(crate) fn hand_over(tx: &mut Transaction, guest: &PlayerId, account: &PlayerId) -> Result<()> {
    for id in store::classes_of(tx, guest)? {
        store::change(tx, &id, |class, tx| {
            if class.teacher == *guest {
                class.teacher = account.clone();
            }
            class.withdraw_claim(guest);
            let Some(pupil) = class.pupil_of(guest) else { return Ok(()) };
            let (number, is_removed) = (pupil.number, pupil.attendance == Attendance::Removed);
            if class.teacher != *account && class.pupil_of(account).is_none() {
                class.pupil_mut(number)?.player = Some(account.clone());
                class.update_seats(tx, number)
            } else if is_removed {
                Ok(())
            } else {
                class.mark(tx, number, Attendance::Away)
            }
        })?;
    }
    Ok(())
}
