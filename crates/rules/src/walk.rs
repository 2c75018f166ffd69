//! Fast walks over a [`Grid`] by the standard rules: every game, or a random one.

use rand::RngCore;

use crate::{Grid, Square};

impl Grid {
    /// Whether the standard game has ended, given that it had not before the last move.
    #[inline]
    fn just_ended(&self) -> bool {
        self.has_won(!self.turn) || self.open.is_empty()
    }

    /// The number of sequences of `depth` moves from an unfinished game.
    /// The last move is counted, not played, and nothing is remembered between branches.
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves() as u64,
            2 => self.sum_over_moves(|next| next.count_moves() as u64),
            _ => self.sum_over_moves(|next| next.perft(depth - 1)),
        }
    }

    #[inline(always)]
    fn sum_over_moves(&self, count: impl Fn(&Self) -> u64) -> u64 {
        let mut total = 0;
        for board in self.choices() {
            for cell in self.empty(board) {
                let mut next = *self;
                next.play_unchecked(board, cell);
                if !next.has_won(self.turn) {
                    total += count(&next);
                }
            }
        }
        total
    }

    /// The end of an unfinished game that goes on with every legal move equally likely.
    #[must_use]
    pub fn random_game(mut self, rng: &mut impl RngCore) -> Self {
        while !self.just_ended() {
            let (board, cell) = self.random_move(rng.next_u32());
            self.play_unchecked(board, cell);
        }
        self
    }

    /// The move that `random` picks. Scaling 32 bits to 81 choices is fair to 1 part in 50 million.
    #[inline]
    fn random_move(&self, random: u32) -> (Square, Square) {
        let below = |count: usize| ((u64::from(random) * count as u64) >> 32) as usize;
        if let Some(board) = self.required {
            let empty = self.empty(board);
            return (board, empty.nth(below(empty.len())));
        }
        let mut rank = below(self.playable_cells());
        for board in self.open {
            let empty = self.empty(board);
            match rank.checked_sub(empty.len()) {
                Some(rest) => rank = rest,
                None => return (board, empty.nth(rank)),
            }
        }
        unreachable!("an unfinished game has a playable cell")
    }
}
