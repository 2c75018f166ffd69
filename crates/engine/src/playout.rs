//! Random games, and what a result is worth to each seat.

use std::fmt::Debug;

use ninefold_rules::{Game, GameResult, Roll, Seat};

use crate::job::Random;

/// Each seat's expected part of the one point that a game is played for: an array of `f32`.
pub trait Shares: Copy + Debug + Default + AsRef<[f32]> + AsMut<[f32]> {
    /// All to the winner, or equal parts for a draw.
    fn of(result: GameResult, players: usize) -> Self {
        let mut shares = Self::default();
        for (seat, share) in Seat::all(players).zip(shares.as_mut()) {
            *share = points(result, seat, players);
        }
        shares
    }

    /// The share of `seat`.
    #[inline]
    fn get(&self, seat: Seat) -> f32 {
        self.as_ref()[seat.index()]
    }

    /// Adds `other`, times `weight`.
    #[inline]
    fn add(&mut self, other: &Self, weight: f32) {
        for (share, other) in self.as_mut().iter_mut().zip(other.as_ref()) {
            *share += other * weight;
        }
    }
}

impl<const SEATS: usize> Shares for [f32; SEATS] where Self: Default {}

/// What `result` gives to `seat`.
#[inline]
pub(crate) fn points(result: GameResult, seat: Seat, players: usize) -> f32 {
    result.winner().map_or(1.0 / players as f32, |winner| f32::from(winner == seat))
}

/// Plays on to the end, with every legal move equally likely.
pub(crate) fn playout<G: Game>(mut position: G, random: &mut Random) -> GameResult {
    loop {
        if let Some(result) = position.result() {
            return result;
        }
        match position.random_move(random) {
            Some(mv) => position.play_unchecked(mv),
            None => position.roll_unchecked(Roll::random(random)),
        }
    }
}

/// What leads from a position in a tree to the next.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Edge<M> {
    Root,
    Move(M),
    /// A roll, and how many of the 36 throws it stands for.
    Roll(Roll, u8),
}

impl<M: Copy> Edge<M> {
    #[inline]
    pub(crate) fn take<G: Game<Move = M>>(self, position: &mut G) {
        match self {
            Self::Root => {}
            Self::Move(mv) => position.play_unchecked(mv),
            Self::Roll(roll, _) => position.roll_unchecked(roll),
        }
    }

    pub(crate) fn as_move(self) -> Option<M> {
        if let Self::Move(mv) = self { Some(mv) } else { None }
    }
}
