//! A pupil's way back to their place from another device: they say so, and the teacher agrees.

use ninefold_words::sentence;

use super::class::{Claim, Class};
use crate::db::Transaction;
use crate::error::{Error, Result};
use crate::ids::PlayerId;
use crate::players::clean_name;
use crate::wire::classes::{Attendance, ClaimStage};

/// Past this many, the oldest is forgotten.
const MAX_CLAIMS: usize = 100;

impl Class {
    /// Joins, unless the name is in use on another device. Then it begins a claim to that place.
    pub(super) fn knock(
        &mut self,
        tx: &mut Transaction,
        player: &PlayerId,
        typed: &str,
    ) -> Result<()> {
        let in_use = self.known_as(&clean_name(typed)?).filter(|it| it.player.is_some());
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
        self.claimed += 1;
        let (number, player) = (self.claimed, player.clone());
        self.claims.push(Claim { number, player, pupil, stage: ClaimStage::Unsure });
        Ok(())
    }

    /// Puts a claim to the teacher, in place of any other to the same pupil.
    pub(super) fn confirm_claim(&mut self, player: &PlayerId) -> Result<()> {
        let (number, pupil) = match self.claim_of(player) {
            Some(claim) if claim.stage == ClaimStage::Unsure => (claim.number, claim.pupil),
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
                return self.give_device(tx, pupil, &player);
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

    /// Forgets the claims of those who have a place, and those to a place that is gone.
    pub(super) fn drop_idle_claims(&mut self) {
        let mut claims = std::mem::take(&mut self.claims);
        claims.retain(|Claim { player, pupil, .. }| {
            self.attendance(*pupil) != Attendance::Removed
                && self.pupil_of(player).is_none()
                && self.teacher != *player
        });
        self.claims = claims;
    }
}
