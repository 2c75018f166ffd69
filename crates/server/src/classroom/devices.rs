//! Pupils' names going on to devices, and off them.

use ninefold_words::sentence;

use super::class::{Class, Pupil};
use crate::db::{Transaction, args};
use crate::error::{Error, Result};
use crate::ids::{GameId, PlayerId};
use crate::live::{self, roll};
use crate::time;
use crate::wire::classes::{Alert, AlertKind, Attendance};
use crate::wire::term::{Entrance, TermEntry};

/// After this long with nothing done, a tablet is likely to be in another child's hands.
const IDLE_MS: i64 = 3 * 3_600_000;

impl Pupil {
    /// Only a pupil with a picture can safely leave their name free.
    fn is_idle(&self, now: i64) -> bool {
        let is_here = matches!(self.attendance, Attendance::Present | Attendance::SittingOut);
        is_here && self.picture.is_some() && now - self.active_at > IDLE_MS
    }
}

impl Class {
    /// Puts a pupil on a player's device, and on no other.
    pub(super) fn give_device(
        &mut self,
        tx: &mut Transaction,
        number: u32,
        player: &PlayerId,
        by: Entrance,
    ) -> Result<()> {
        let (at, moved) = (time::now(), self.is_connected(tx, number)?);
        if moved && by != Entrance::Teacher {
            self.alert(number, AlertKind::Moved);
        }
        let mut after = None;
        for other in &mut self.pupils {
            let had_it = other.last_player.take_if(|it| it == player).is_some();
            if had_it && other.number != number && at - other.active_at < IDLE_MS {
                after = Some(other.number);
            }
        }
        self.take_device(tx, number)?;
        let pupil = self.pupil_mut(number)?;
        (pupil.player, pupil.attendance) = (Some(player.clone()), Attendance::Present);
        (pupil.active_at, pupil.last_player) = (at, None);
        let wrong_pictures = std::mem::take(&mut pupil.wrong_pictures);
        let arrival = TermEntry::Arrival { at, pupil: number, by, wrong_pictures, moved, after };
        self.file_arrival(tx, &arrival)?;
        self.update_seats(tx, number)?;
        self.bring_in(tx, number)
    }

    /// Takes a pupil off their device. A school's tablet keeps none of their finished games, whose
    /// names its next user would see.
    pub(super) fn take_device(&mut self, tx: &mut Transaction, number: u32) -> Result<()> {
        let pupil = self.pupil_mut(number)?;
        let Some(player) = pupil.player.take() else { return Ok(()) };
        pupil.last_player = Some(player.clone());
        if pupil.picture.is_none() {
            return Ok(());
        }
        let query = "SELECT game, seat FROM players JOIN seats ON player = players.id \
                     JOIN games ON games.id = game \
                     WHERE players.id = $1 AND login IS NULL AND seats.status = 'over' AND room = $2";
        for (game, seat) in tx.all::<(GameId, u8)>(query, args![&player, &self.id])? {
            live::store::amend(tx, &game, |game, _| game.seat_mut(seat).player = None)?;
        }
        Ok(())
    }

    pub(super) fn is_connected(&self, tx: &mut Transaction, number: u32) -> Result<bool> {
        let Some(player) = &self.pupil(number)?.player else { return Ok(false) };
        Ok(roll::connected(tx, &self.id)?.contains(player))
    }

    pub(super) fn alert(&mut self, pupil: u32, kind: AlertKind) {
        if !self.alerts.contains(&Alert { pupil, kind }) {
            self.alerts.push(Alert { pupil, kind });
        }
    }

    /// Frees a device, unless its game is running.
    pub(super) fn leave(&mut self, tx: &mut Transaction, player: &PlayerId) -> Result<()> {
        if self.pupil_of(player).is_some()
            && self.running_board_of(self.require_pupil(player)?).is_some()
        {
            return Err(Error::Conflict(sentence!("server-finish-first")));
        }
        self.hand_on(tx, player)
    }

    /// Frees a device. A pupil's place waits for them, unless there is nothing to keep in it.
    pub(super) fn hand_on(&mut self, tx: &mut Transaction, player: &PlayerId) -> Result<()> {
        self.withdraw_claim(player);
        if self.pupil_of(player).is_none() {
            return Ok(());
        }
        let number = self.require_pupil(player)?;
        let pupil = self.pupil(number)?;
        if pupil.is_kept || !pupil.former_names.is_empty() {
            return self.mark(tx, number, Attendance::Away);
        }
        self.pupils.retain(|pupil| pupil.number != number);
        Ok(())
    }

    /// Ends a lesson: every device asks for a name again.
    pub(super) fn dismiss(&mut self, tx: &mut Transaction) -> Result<()> {
        self.claims.clear();
        self.pupils.iter_mut().for_each(|pupil| pupil.is_kept = true);
        self.send_away(tx, |pupil| pupil.player.is_some())
    }

    pub(super) fn has_idle_pupils(&self) -> bool {
        let now = time::now();
        self.pupils.iter().any(|pupil| pupil.is_idle(now))
    }

    pub(super) fn free_idle_devices(&mut self, tx: &mut Transaction) -> Result<()> {
        let now = time::now();
        self.send_away(tx, |pupil| pupil.is_idle(now))
    }

    fn send_away(&mut self, tx: &mut Transaction, goes: impl Fn(&Pupil) -> bool) -> Result<()> {
        let numbers: Vec<_> = self.members().filter(|it| goes(it)).map(|it| it.number).collect();
        numbers.into_iter().try_for_each(|number| self.mark(tx, number, Attendance::Away))
    }
}
