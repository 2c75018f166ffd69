//! Scores inside the tuned search: estimates in units of [`LOGIT`](crate::net::LOGIT), and proofs.

/// No estimate goes beyond this.
pub(super) const MAX_ESTIMATE: i32 = 4000;
/// A win on the board. A proven win is this less the plies from the root that it takes at most.
pub(super) const WIN: i32 = 8000;
/// Beyond every score.
pub(super) const INFINITE: i32 = WIN + 1;

#[inline]
pub(super) fn is_win(score: i32) -> bool {
    score > MAX_ESTIMATE
}

#[inline]
pub(super) fn is_loss(score: i32) -> bool {
    score < -MAX_ESTIMATE
}

/// The same score with a proof's end put `plies` further away.
#[inline]
pub(super) fn delayed(score: i32, plies: i32) -> i32 {
    score - plies * (i32::from(is_win(score)) - i32::from(is_loss(score)))
}
