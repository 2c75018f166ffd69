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
        // Most moves close no board. Those only mark a cell, and keep these up to date.
        let mut cells = Square::ALL.map(|board| self.empty(board));
        let count =
            |board| if self.open.contains(board) { self.empty(board).len() as u32 } else { 0 };
        let mut counts = Square::ALL.map(count);
        let mut sent = self.required;
        loop {
            // Scaling 32 bits to 81 choices is fair to 1 part in 50 million.
            let random = u64::from(rng.next_u32());
            let below = |count: u32| ((random * u64::from(count)) >> 32) as u32;
            let (board, rank) = match sent {
                Some(board) if counts[board.index()] > 0 => (board, below(counts[board.index()])),
                _ => locate(&counts, below(counts.iter().sum())),
            };
            let at = board.index();
            let cell = cells[at].nth(rank as usize);
            (cells[at], counts[at], sent) = (cells[at].without(cell), counts[at] - 1, Some(cell));
            if self.mark(board, cell) || counts[at] == 0 {
                counts[at] = 0;
                self.play_unchecked(board, cell);
                if self.just_ended() {
                    return self;
                }
            } else {
                self.turn = !self.turn;
            }
        }
    }
}

/// The board that holds the move with `rank` moves before it, and the move's rank in that board.
#[inline]
fn locate(counts: &[u32; 9], rank: u32) -> (Square, u32) {
    let (mut board, mut before, mut total) = (0, 0, 0);
    for count in &counts[..8] {
        total += count;
        let is_past = u32::from(total <= rank);
        (board, before) = (board + is_past, before + is_past * count);
    }
    (Square::ALL[board as usize], rank - before)
}
