//! Exact counts of small trees: a move at a time, with equal positions merged.

use foldhash::HashMap;
use ninefold_rules::{Game, GameResult, Roll, Seat};

/// Games by how they end: a win for each seat, and last a draw.
pub(crate) type Endings<T> = [T; Seat::MAX + 1];

/// The place of `result` among [`Endings`].
#[inline]
pub(crate) fn place(result: GameResult) -> usize {
    result.winner().map_or(Seat::MAX, Seat::index)
}

/// Calls `visit` for every way to go on: a move, with the position in which the dice lie for it.
#[inline]
pub(crate) fn for_each_move<G: Game>(position: G, mut visit: impl FnMut(G, G::Move)) {
    if !position.awaits_roll() {
        return position.moves().for_each(|mv| visit(position, mv));
    }
    for roll in Roll::all() {
        let mut rolled = position;
        rolled.roll_unchecked(roll);
        rolled.moves().for_each(|mv| visit(rolled, mv));
    }
}

/// The games of 1 move, of 2 and so on that have only `allowed` moves.
pub(crate) fn endings<G: Game>(
    start: G,
    allowed: impl Fn(&G, G::Move) -> bool,
) -> Vec<Endings<u128>> {
    let mut layer: HashMap<G, u128> = [(start, 1)].into_iter().collect();
    let mut lengths = Vec::new();
    while !layer.is_empty() {
        let mut ended = Endings::default();
        for (position, ways) in std::mem::take(&mut layer) {
            for_each_move(position, |position, mv| {
                let next = position.after(mv);
                match next.result() {
                    _ if !allowed(&position, mv) => {}
                    Some(result) => ended[place(result)] += ways,
                    None => *layer.entry(next).or_default() += ways,
                }
            });
        }
        lengths.push(ended);
    }
    lengths
}
