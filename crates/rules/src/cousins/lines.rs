//! The straight lines through a cube of cells, and sets of cells as bits.

use crate::{GameResult, Player};

/// Every line of `side` cells in a cube of that side. Bits go by layer, then row, then column.
pub(super) const fn cube_lines<const COUNT: usize>(side: i32) -> [u64; COUNT] {
    let (mut lines, mut count) = ([0; COUNT], 0);
    // Each axis stays at one of its values, counts up or counts down.
    let ways = side + 2;
    let mut choice = 0;
    while choice < ways.pow(3) {
        let axes = [choice / ways / ways, choice / ways % ways, choice % ways];
        let (mut line, mut step, mut ends) = (0u64, 0, [0; 2]);
        while step < side {
            let (mut cell, mut axis) = (0, 0);
            while axis < axes.len() {
                let along = [step, side - 1 - step];
                let way = axes[axis];
                cell = cell * side + if way < side { way } else { along[(way - side) as usize] };
                axis += 1;
            }
            line |= 1 << cell;
            ends[(step > 0) as usize] = cell;
            step += 1;
        }
        // This leaves out single cells, and one of the two directions of each line.
        if ends[0] < ends[1] {
            lines[count] = line;
            count += 1;
        }
        choice += 1;
    }
    assert!(count == COUNT);
    lines
}

/// The places of the bits that are set, the lowest first.
#[inline]
pub(super) fn bits(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// The result of a game for two that `winner` has won, or else that is drawn if it is `full`.
#[inline]
pub(super) fn result(winner: Option<Player>, full: bool) -> Option<GameResult> {
    winner.map(|winner| GameResult::Win(winner.into())).or(full.then_some(GameResult::Draw))
}

/// Whether a player who has `marks` gets enough turns at the `empty` cells to fill one of `lines`.
pub(super) fn can_fill(
    mut lines: impl Iterator<Item = u64>,
    marks: u64,
    empty: u64,
    moves_next: bool,
) -> bool {
    let turns = (empty.count_ones() + u32::from(moves_next)) / 2;
    lines.any(|line| line & !(marks | empty) == 0 && (line & empty).count_ones() <= turns)
}
