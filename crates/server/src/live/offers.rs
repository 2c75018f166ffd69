//! Draws, takebacks and rematches: what every person at the table must agree to.

use ninefold_words::sentence;

use super::{Game, Seat};
use crate::error::{Error, Result};
use crate::ids::GameId;
use crate::random;
use crate::wire::live::{Ability, Ending, Offer, OfferEnd, OfferKind};

impl Game {
    /// The seats that must agree. Computers go along with the people.
    pub(super) fn voters(&self, kind: OfferKind) -> Vec<u8> {
        let votes = |it: &Seat| it.player.is_some() && (kind == OfferKind::Rematch || !it.left);
        self.seats_where(votes).collect()
    }

    /// Nobody can be pestered with the same offer again and again.
    pub(super) fn may_offer_again(&self, seat: u8, kind: OfferKind) -> Result<()> {
        if self.refused.contains(&(seat, kind)) {
            Err(Error::Conflict(sentence!("server-offered-already")))
        } else if self.offer.is_some() {
            Err(Error::Conflict(sentence!("server-offer-waiting")))
        } else {
            Ok(())
        }
    }

    pub(super) fn make_offer(
        &mut self,
        seat: u8,
        kind: OfferKind,
        step: u32,
        now: i64,
    ) -> Result<()> {
        // A draw may cross the opponent's move, but not a move of one's own.
        let crossed = kind == OfferKind::Draw
            && step.checked_add(1) == Some(self.step)
            && self.movers.last() != Some(&seat);
        if step != self.step && !crossed {
            return Err(Error::Conflict(sentence!("server-late-offer")));
        }
        // Two who ask to take back their own moves do not want the same thing.
        let agrees = |it: &Offer| it.kind == kind && (kind != OfferKind::Takeback || it.by == seat);
        if !self.offer.as_ref().is_some_and(agrees) {
            let ability = match kind {
                OfferKind::Draw => Ability::Draw,
                OfferKind::Takeback => Ability::Takeback,
                OfferKind::Rematch => Ability::Rematch,
            };
            self.may(seat, ability)?;
            self.offer = Some(Offer { kind, by: seat, awaiting: self.voters(kind) });
            self.offer_end = None;
        }
        self.accept(seat, kind, step, now)
    }

    pub(super) fn accept(&mut self, seat: u8, kind: OfferKind, step: u32, now: i64) -> Result<()> {
        // An answer that comes late, or twice, must not take back another move.
        let is_current = kind != OfferKind::Takeback || step == self.step;
        let offer = self.offer.as_mut().filter(|offer| offer.kind == kind && is_current);
        let offer = offer.ok_or(Error::Conflict(sentence!("server-offer-gone")))?;
        offer.awaiting.retain(|&it| it != seat);
        let Some(Offer { by, .. }) = self.offer.take_if(|offer| offer.awaiting.is_empty()) else {
            return Ok(());
        };
        match kind {
            OfferKind::Draw => self.finish(Ending::Agreement, None, now),
            OfferKind::Takeback => self.take_back(by, now),
            // Storing this makes the game.
            OfferKind::Rematch => self.rematch = Some(GameId(random::id())),
        }
        Ok(())
    }

    pub(super) fn decline(&mut self, seat: u8, kind: OfferKind) {
        if self.voters(kind).contains(&seat)
            && let Some(offer) = self.offer.take_if(|offer| offer.kind == kind)
        {
            if offer.by == seat {
                self.offer_end = Some(OfferEnd::Withdrawn);
            } else {
                self.offer_end = Some(OfferEnd::Declined);
                self.refused.push((offer.by, kind));
            }
        }
    }

    /// Lets every offer be made afresh.
    pub(super) fn forget_offers(&mut self) {
        self.refused.clear();
        self.offer_end = None;
    }

    fn take_back(&mut self, seat: u8, now: i64) {
        let Some(ply) = self.movers.iter().rposition(|&mover| mover == seat) else { return };
        self.charge(now);
        self.return_increments(ply);
        self.spec.moves.truncate(ply);
        self.movers.truncate(ply);
        self.advance(Some(seat), now);
        self.rewound_at = self.step;
    }
}
