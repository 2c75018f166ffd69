//! A pupil's way back to their place from any device: they pick their secret picture, or the teacher
//! agrees. One guess in twelve is right, so the teacher hears of each wrong one.

use ninefold_words::sentence;

use super::class::{Claim, Class, Pupil};
use crate::db::Transaction;
use crate::error::{Error, Result};
use crate::ids::PlayerId;
use crate::players::clean_name;
use crate::wire::classes::{AlertKind, Attendance, ClaimStage, Picture};
use crate::wire::term::Entrance;

/// Past this many, the oldest is forgotten.
const MAX_CLAIMS: usize = 100;
/// For one name, from whichever devices. After that only the teacher gives it out.
const MAX_WRONG_PICTURES: u32 = 2;

impl Class {
    /// Joins, unless the name has a picture or is on another device. Then it begins a claim to that place.
    pub(super) fn knock(
        &mut self,
        tx: &mut Transaction,
        player: &PlayerId,
        typed: &str,
    ) -> Result<()> {
        let in_use = self
            .known_as(&clean_name(typed)?)
            .filter(|it| it.player.is_some() || it.picture.is_some());
        let is_stranger = self.teacher != *player && self.pupil_of(player).is_none();
        let Some(pupil) = in_use.filter(|_| is_stranger).map(|it| it.number) else {
            return self.join(tx, player, typed);
        };
        let is_made = |it: &Claim| it.pupil == pupil && it.stage != ClaimStage::Refused;
        if self.claim_of(player).is_some_and(is_made) {
            return Ok(());
        }
        self.withdraw_claim(player);
        if self.claims.len() >= MAX_CLAIMS {
            self.claims.remove(0);
        }
        let Pupil { picture, wrong_pictures, .. } = *self.pupil(pupil)?;
        let stage = if picture.is_some() { ClaimStage::Picture } else { ClaimStage::Unsure };
        let is_barred = wrong_pictures >= MAX_WRONG_PICTURES;
        self.claimed += 1;
        let (number, player) = (self.claimed, player.clone());
        self.claims.push(Claim { number, player: player.clone(), pupil, stage, tried: None });
        if is_barred { self.confirm_claim(&player) } else { Ok(()) }
    }

    pub(super) fn guess(
        &mut self,
        tx: &mut Transaction,
        player: &PlayerId,
        picture: Picture,
    ) -> Result<()> {
        let Some(index) = self.claims.iter().position(|claim| claim.player == *player) else {
            return self.require_pupil(player).map(drop);
        };
        let Claim { pupil: number, stage, tried, .. } = self.claims[index];
        if stage != ClaimStage::Picture || tried == Some(picture) {
            return Ok(());
        }
        let pupil = self.pupil_mut(number)?;
        match pupil.picture.filter(|_| pupil.wrong_pictures < MAX_WRONG_PICTURES) {
            Some(right) if right == picture => {
                // A game is not taken from under the hands of whoever is playing it.
                let is_playing =
                    self.running_board_of(number).is_some() && self.is_connected(tx, number)?;
                if !is_playing {
                    return self.give_device(tx, number, player, Entrance::Picture);
                }
            }
            Some(_) => {
                pupil.wrong_pictures += 1;
                let may_retry = pupil.wrong_pictures < MAX_WRONG_PICTURES;
                self.claims[index].tried = Some(picture);
                self.alert(number, AlertKind::WrongPicture);
                if may_retry {
                    return Ok(());
                }
            }
            None => {}
        }
        self.confirm_claim(player)
    }

    pub(super) fn choose_picture(&mut self, number: u32, picture: Picture) -> Result<()> {
        let pupil = self.pupil_mut(number)?;
        pupil.picture.get_or_insert(picture);
        pupil.is_kept = true;
        Ok(())
    }

    pub(super) fn forget_picture(&mut self, number: u32) -> Result<()> {
        let pupil = self.pupil_mut(number)?;
        (pupil.picture, pupil.wrong_pictures) = (None, 0);
        self.alerts.retain(|alert| alert.pupil != number);
        Ok(())
    }

    /// Puts a claim to the teacher, in place of any other to the same pupil.
    pub(super) fn confirm_claim(&mut self, player: &PlayerId) -> Result<()> {
        let (number, pupil) = match self.claim_of(player) {
            Some(claim) if matches!(claim.stage, ClaimStage::Picture | ClaimStage::Unsure) => {
                (claim.number, claim.pupil)
            }
            None if self.pupil_of(player).is_none() => {
                return Err(Error::Conflict(sentence!("server-name-first")));
            }
            _ => return Ok(()),
        };
        for claim in &mut self.claims {
            if claim.number == number {
                claim.stage = ClaimStage::Waiting;
            } else if claim.pupil == pupil && claim.stage == ClaimStage::Waiting {
                claim.stage = ClaimStage::Refused;
            }
        }
        Ok(())
    }

    /// Answers a claim, if it still waits.
    pub(super) fn answer_claim(
        &mut self,
        tx: &mut Transaction,
        number: u32,
        granted: bool,
    ) -> Result<()> {
        let mut waiting = self.claims.iter_mut().filter(|it| it.stage == ClaimStage::Waiting);
        match waiting.find(|claim| claim.number == number) {
            Some(claim) if granted => {
                let Claim { player, pupil, .. } = claim.clone();
                self.give_device(tx, pupil, &player, Entrance::Teacher)?;
                // They have forgotten it, or somebody else knows it.
                return self.forget_picture(pupil);
            }
            Some(claim) => claim.stage = ClaimStage::Refused,
            None => {}
        }
        Ok(())
    }

    pub(super) fn claim_of(&self, player: &PlayerId) -> Option<&Claim> {
        self.claims.iter().find(|claim| claim.player == *player)
    }

    pub(super) fn withdraw_claim(&mut self, player: &PlayerId) {
        self.claims.retain(|claim| claim.player != *player);
    }

    /// Forgets the claims of those who have a place, and claims and alerts about a place that is gone.
    pub(super) fn drop_idle_claims(&mut self) {
        let mut claims = std::mem::take(&mut self.claims);
        claims.retain(|Claim { player, pupil, .. }| {
            self.attendance(*pupil) != Attendance::Removed
                && self.pupil_of(player).is_none()
                && self.teacher != *player
        });
        self.claims = claims;
        let mut alerts = std::mem::take(&mut self.alerts);
        alerts.retain(|alert| self.attendance(alert.pupil) != Attendance::Removed);
        self.alerts = alerts;
    }
}
