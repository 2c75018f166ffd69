//! What the cost model is told about a position.
//!
//! A player with two in a row in a board *threatens* it, and the opponent can no longer send them
//! there. So the game is a fight for room: each input counts moves of some kind in one board, and
//! is the same for all boards and all eight symmetries. Nothing here has to be exact.

use std::array::from_fn;
use std::sync::LazyLock;

use ninefold_rules::{Grid, Square, Squares, Symmetry};

/// The number of rows of each kind of input.
const SIZES: [u16; 11] = [1600, 1620, 2352, 768, 675, 1620, 768, 2016, 48, 343, 6];
/// The first row of each kind, and the end.
const FIRST: [u16; 12] = {
    let (mut first, mut kind) = ([0; 12], 0);
    while kind < SIZES.len() {
        first[kind + 1] = first[kind] + SIZES[kind];
        kind += 1;
    }
    first
};
/// The number of different inputs.
pub(super) const INPUTS: usize = FIRST[SIZES.len()] as usize;
/// The most inputs that a position has.
pub const MOST_INPUTS: usize = 66;

/// A number for each board, and padding, so that the compiler works on all boards at once.
type Boards = [u16; 16];
/// Each board as a set.
const BIT: Boards = [1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0, 0];
/// 0 for a corner, 1 for a side and 2 for the centre.
const PLACE: Boards = [0, 1, 0, 1, 2, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0];

/// `[u16; 16]` from an expression for each board. The compiler must see through it all.
macro_rules! each {
    ($at:ident => $value:expr) => {{
        let mut values: Boards = [0; 16];
        for $at in 0..16 {
            values[$at] = $value;
        }
        values
    }};
}

/// The set of the boards that pass a test.
macro_rules! boards {
    ($at:ident => $test:expr) => {
        each!($at => if $test { BIT[$at] } else { 0 }).iter().fold(0, |set, bit| set | bit)
    };
}

/// A value for the player to move, and one for the other.
macro_rules! both {
    (|$me:pat_param, $you:pat_param| $value:expr) => {
        [
            {
                let ($me, $you) = (0, 1);
                $value
            },
            {
                let ($me, $you) = (1, 0);
                $value
            },
        ]
    };
}

/// The marks of a set as digits in base 3, and a number for each such pattern of both players'
/// marks that is the same for its images.
static CLASSES: LazyLock<([u16; 512], Vec<u16>)> = LazyLock::new(|| {
    let ternary = from_fn(|set| (0..9).map(|at| (set as u16 >> at & 1) * 3u16.pow(at)).sum());
    let index = |[a, b]: [Squares; 2]| {
        usize::from(ternary[usize::from(a.bits())] + 2 * ternary[usize::from(b.bits())])
    };
    let (mut classes, mut count) = (vec![0; 3usize.pow(9)], 0);
    let sets = || (0..512).map(Squares::from_bits).filter(|set| !set.has_line());
    for marks in sets().flat_map(|a| sets().map(move |b| [a, b])) {
        if (marks[0] & marks[1]).is_empty() && classes[index(marks)] == 0 {
            count += 1;
            for symmetry in Symmetry::ALL {
                classes[index(marks.map(|set| symmetry.squares(set)))] = count;
            }
        }
    }
    (ternary, classes)
});

#[inline(always)]
fn count(set: u16, most: u16) -> u16 {
    (set.count_ones() as u16).min(most)
}

#[inline(always)]
fn has(set: u16, board: usize) -> u16 {
    u16::from(set & BIT[board] != 0)
}

/// The empty cells of the lines that hold so many `own` marks and no `other`.
#[inline(always)]
fn gaps(own: &Boards, other: &Boards, marks: u32) -> Boards {
    let mut gaps = [0; 16];
    for line in Squares::LINES.map(Squares::bits) {
        gaps = each!(at => {
            let fits = (other[at] & line == 0) & ((own[at] & line).count_ones() == marks);
            gaps[at] | if fits { line & !own[at] } else { 0 }
        });
    }
    gaps
}

/// The rows of the first layer that an unfinished game switches on.
pub fn inputs<'a>(grid: &Grid, list: &'a mut [u16; MOST_INPUTS]) -> &'a [u16] {
    let mut length = 0;
    let mut input = |row| (list[length], length) = (row, length + 1);
    let players = [grid.turn(), !grid.turn()];
    let marks = both!(|me, _| {
        let mut marks = [0; 16];
        for board in Square::ALL {
            marks[board.index()] = grid.marks(players[me], board).bits();
        }
        marks
    });
    let wins = both!(|me, you| gaps(&marks[me], &marks[you], 2));
    let threats = both!(|me, _| boards!(at => wins[me][at] != 0));
    let (shut, full) = (threats[0] & threats[1], (!grid.open()).bits());
    let safe = both!(|_, you| {
        let allowed = 511 & !(threats[you] | if threats[you] == 0 { 0 } else { full });
        let blocks_and_stays = each!(at => if wins[you][at] == BIT[at] { BIT[at] } else { 0 });
        each!(at => allowed & !(marks[0][at] | marks[1][at]) | blocks_and_stays[at])
    });
    let seconds = both!(|me, you| gaps(&marks[me], &marks[you], 1));
    let builds = both!(|me, _| each!(at => safe[me][at] & seconds[me][at]));
    // Where a player may be sent; and there: makes a new threat, has little choice, has none.
    let visits = both!(|me, _| !(threats[me] | full));
    let gains = both!(|me, _| visits[me] & boards!(at => builds[me][at] != 0));
    let cramped = both!(|me, _| visits[me] & boards!(at => safe[me][at].count_ones() <= 2));
    let stuck = both!(|me, _| visits[me] & boards!(at => safe[me][at] == 0));
    let traps = both!(|me, you| boards!(at => safe[you][at] & stuck[me] != 0));
    let blockable = both!(|me, you| {
        each!(at => u16::from((wins[me][at].count_ones() == 1) & (wins[me][at] & safe[you][at] != 0)))
    });
    let owner = each!(at => has(threats[0], at) + 2 * has(threats[1], at));

    let [a, b] = both!(|me, _| each!(at => count(safe[me][at], 5) * 3 + count(builds[me][at], 2)));
    let hold = each!(at => owner[at] + 2 * (blockable[0][at] | blockable[1][at]));
    let room = each!(at => (hold[at] * 18 + a[at]) * 18 + b[at]);

    // The ways into each board, and how soon the player could threaten it.
    let [a, b] = both!(|me, you| {
        let (mut ways, mut later) = ([0; 16], [0; 16]);
        for exits in &each!(at => safe[me][at] * has(visits[me], at))[..9] {
            ways = each!(at => ways[at] + has(*exits, at));
        }
        for line in Squares::LINES.map(Squares::bits) {
            later = each!(at => {
                let usable = (safe[me][at] & line).count_ones() >= 2;
                later[at] + u16::from((marks[you][at] & line == 0) & usable)
            });
        }
        each!(at => ways[at].min(6) * 4 + if gains[me] & BIT[at] != 0 { 3 } else { later[at].min(2) })
    });
    let traffic = each!(at => (owner[at] * 28 + a[at]) * 28 + b[at]);

    let [a, b] = both!(|me, you| each!(at => {
        let building = count(builds[me][at] & !gains[you], 1);
        count(safe[me][at] & !gains[you], 3) * 4 + building * 2 + has(gains[me], at)
    }));
    let quiet = each!(at => (owner[at] * 16 + a[at]) * 16 + b[at]);

    let [a, b] = both!(|me, you| {
        each!(at => count(safe[me][at] & !traps[me], 4) * 3 + count(safe[me][at] & cramped[you], 2))
    });
    let pressure = each!(at => (owner[at] * 15 + a[at]) * 15 + b[at]);

    let (ternary, classes) = &*CLASSES;
    for at in Squares::from_bits(!(shut | full)).into_iter().map(Square::index) {
        let [a, b] = both!(|me, _| ternary[usize::from(marks[me][at] & 511)]);
        input(classes[usize::from(a + 2 * b)]);
        input(FIRST[1] + room[at]);
        input(FIRST[2] + traffic[at]);
        input(FIRST[3] + quiet[at]);
        input(FIRST[4] + pressure[at]);
    }
    for at in Squares::from_bits(shut | full).into_iter().map(Square::index) {
        input(FIRST[10] + PLACE[at] * 2 + has(full, at));
    }
    let [a, b] = both!(|me, _| count(threats[me] & !shut, 6));
    input(FIRST[9] + (a * 7 + b) * 7 + count(shut, 6));

    let Some(here) = grid.required().map(Square::index).filter(|&at| has(shut, at) == 0) else {
        return &list[..length];
    };
    input(FIRST[5] + room[here]);
    input(FIRST[6] + quiet[here]);
    // What each move does here, and what awaits the opponent in the board that it sends to.
    let deed = each!(to => has(builds[0][here], to) + 2 * has(wins[1][here], to));
    let welcome = each!(to => {
        let held = deed[to] * 3 + has(threats[0], to) + blockable[0][to];
        let reply = count(builds[1][to], 1) + count(builds[1][to] & !gains[0], 1);
        let rest = count(safe[1][to] & !gains[0], 1) * 4 + has(traps[0], to) * 2 + has(gains[0], to);
        ((held * 7 + count(safe[1][to], 6)) * 3 + reply) * 8 + rest
    });
    let shape = each!(to => {
        (deed[to] * 3 + PLACE[to]) * 4 + has(BIT[here], to) * 2 + has(seconds[1][here], to)
    });
    for to in Squares::from_bits(safe[0][here]).into_iter().map(Square::index) {
        input(FIRST[7] + welcome[to]);
        input(FIRST[8] + shape[to]);
    }
    &list[..length]
}
