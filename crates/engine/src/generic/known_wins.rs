//! Proofs that outlive their search, so that a win once found is never lost again.

use foldhash::HashMap;
use ninefold_rules::{Game, Seat};

use super::key;
use crate::games::Knowledge;

/// The most positions that are kept: a few megabytes.
const ROOM: usize = 200_000;

/// A seat can force a win within so many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Win {
    pub(super) seat: Seat,
    pub(super) plies: u16,
}

/// Positions that are proven to be won.
#[derive(Debug, Default)]
pub(crate) struct KnownWins(HashMap<u64, Win>);

impl KnownWins {
    /// Who wins, if the game is won already or a proof is kept.
    pub(super) fn get(&self, position: &impl Game) -> Option<Win> {
        match position.result() {
            Some(result) => result.winner().map(|seat| Win { seat, plies: 0 }),
            None => self.0.get(&key(position)).copied(),
        }
    }

    /// Keeps `win` unless a shorter one is known. False means that there is no room.
    pub(super) fn insert(&mut self, position: &impl Game, win: Win) -> bool {
        let has_room = self.0.len() < ROOM;
        if has_room {
            let kept = self.0.entry(key(position)).or_insert(win);
            kept.plies = kept.plies.min(win.plies);
        }
        has_room
    }

    /// Makes room for new proofs, unless the old ones bear on `position`.
    pub(super) fn tidy(&mut self, position: &impl Game) {
        if self.0.len() > ROOM / 2 && self.get(position).is_none() {
            self.0.clear();
        }
    }

    /// The next move of a known win: the winner's quickest, or the loser's slowest.
    pub(super) fn next_move<G: Game>(&self, position: &G) -> Option<G::Move> {
        let winner = self.get(position)?.seat;
        let known = position.moves().filter_map(|mv| {
            let win = self.get(&position.after(mv)).filter(|win| win.seat == winner)?;
            Some((mv, i32::from(win.plies)))
        });
        let haste = if position.seat() == winner { 1 } else { -1 };
        known.min_by_key(|&(_, plies)| haste * plies).map(|(mv, _)| mv)
    }

    /// Plays the game's [strategy](Knowledge::strategy) against every defence, and keeps what it
    /// wins. Gives the length of the longest game, or `None` as soon as one is not won.
    pub(super) fn try_strategy<G: Knowledge>(&mut self, position: &G) -> Option<u16> {
        if let Some(win) = self.get(position) {
            return (win.seat == Seat::FIRST).then_some(win.plies);
        }
        if position.result().is_some() || position.has_dice() {
            return None;
        }
        let mut longest = 0;
        if position.seat() == Seat::FIRST {
            let mv = position.strategy().filter(|&mv| position.check(mv).is_ok())?;
            longest = self.try_strategy(&position.after(mv))?;
        } else {
            for mv in position.moves() {
                longest = longest.max(self.try_strategy(&position.after(mv))?);
            }
        }
        let plies = longest + 1;
        self.insert(position, Win { seat: Seat::FIRST, plies }).then_some(plies)
    }
}
