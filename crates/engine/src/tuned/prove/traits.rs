//! What the cost network is told of a move: a few dozen traits, each the number of a row.
//!
//! No trait names a place. A board is known by its distance, the marks that a player needs to win
//! it, and by its role, the marks that they would then need to complete a line of boards.

use ninefold_rules::{Square, Squares};

use super::Attempt;
use super::duel::{Boards, Duel};
use super::small::{Lines, NEVER, Small};

/// Gives each kind of trait its first row, from the number of rows of each.
macro_rules! kinds {
    ($at:expr;) => { pub(super) const TRAITS: usize = $at; };
    ($at:expr; $name:ident: $rows:expr, $($rest:tt)*) => {
        const $name: usize = $at;
        kinds!($name + $rows; $($rest)*);
    };
}

const ROLES: usize = 7;
/// Won, three distances, and never.
const DISTANCES: usize = 5;
const STANDINGS: usize = DISTANCES * ROLES;
const SHAPES: usize = DISTANCES * DISTANCES * 7;
/// The rows that describe one board.
const BOARD: usize = 2 * STANDINGS + SHAPES;

kinds! { 0;
    CELLS: 56,
    RACE: 2 * 9 * 5,
    SHORTFALL: 2 * 12,
    OPEN: BOARD,
    EXITS: 4 * 4 * 4,
    SOURCE: BOARD,
    CROSSING: 2 * 6,
    GAIN: 3 * STANDINGS,
    HARM: 3 * STANDINGS,
    LEFT: SHAPES,
    TAKEN: 10,
    HOPES: 6 * 8,
    TARGET: BOARD,
    FREE: 5 * 5 + 5 * 3,
    THREATS: 3 * 3 * 3,
    REPLIES: 2 * 24,
    RETURNS: 5 * 5 * 4,
    TAKING: 4 * 4 * ROLES,
    BLOCKING: 3 * 3 * ROLES,
    THROUGH: 5 * 5,
    PRESSED: 5 * 4 * 2,
    POINTS: 2 * 41,
    DRAW: 2 * 41,
}

/// The most traits of a position.
const OF_POSITION: usize = 5 + 9 * 4;
/// The most traits of a move, with those of its position.
pub(super) const MOST: usize = OF_POSITION + 5 + 7 + 8 + 2;

/// What is the same for all moves of a duel.
pub(super) struct Survey<'a> {
    duel: &'a Duel,
    boards: &'a Boards,
    /// For the mover and the opponent, by board.
    roles: [[u8; 9]; 2],
    /// The boards where the mover's mark would leave them one or two short of a line.
    pressing: Squares,
    /// The boards in which all the mover's marks lose at once.
    cornered: Squares,
    traits: [u16; OF_POSITION],
    len: usize,
}

impl<'a> Survey<'a> {
    #[inline(always)]
    pub(super) fn new(duel: &'a Duel, boards: &'a Boards) -> Self {
        let mut distances = [[0; 9]; 2];
        for board in Square::ALL {
            [distances[0][board.index()], distances[1][board.index()]] =
                boards.get(duel, board).distance;
        }
        let (ours, theirs) = (roles(&distances[0]), roles(&distances[1]));
        let [us, them] = duel.sides;
        let race = |marks: u8, hopes| {
            usize::from(marks.min(9) - 1) * 5 + usize::from(Lines::within(hopes).count.min(4))
        };
        let shortfall = |shortfall: i8| (shortfall.clamp(-1, 10) + 1) as usize;
        let mut traits = [0; OF_POSITION];
        traits[..5].copy_from_slice(&rows([
            CELLS + usize::from(duel.cells).min(55),
            RACE + race(ours.1, us.hopes),
            RACE + 45 + race(theirs.1, them.hopes),
            SHORTFALL + shortfall(us.shortfall),
            SHORTFALL + 12 + shortfall(them.shortfall),
        ]));
        let (roles, none) = ([ours.0, theirs.0], Squares::NONE);
        let mut this = Self { duel, boards, roles, pressing: none, cornered: none, traits, len: 5 };
        for board in duel.open {
            let small = boards.get(duel, board);
            let [a, b, c] = this.board(OPEN, board, small);
            let exits = count(small.empty & !duel.open, 3) * 16
                + count(small.empty & duel.chances.winning(0), 3) * 4
                + count(small.empty & duel.chances.winning(1), 3);
            this.traits[this.len..][..4].copy_from_slice(&rows([a, b, c, EXITS + exits]));
            this.len += 4;
            let only_if = |holds: bool| Squares::from_bits(u16::from(holds) << board.index());
            this.pressing |= only_if(small.distance[0] + roles[0][board.index()] <= 3);
            this.cornered |= only_if((small.empty & duel.sends(board)).is_empty());
        }
        this
    }

    #[inline(always)]
    pub(super) fn of_position(&self) -> &[u16] {
        &self.traits[..self.len]
    }

    #[inline(always)]
    pub(super) fn of_source(&self, board: Square) -> [u16; 5] {
        let [a, b, c] = self.board(SOURCE, board, self.boards.get(self.duel, board));
        let crossing = |seat: usize| {
            let lines = Lines::within(self.duel.sides[seat].hopes);
            let through = lines.through[board.index()];
            usize::from(through.min(3) + 2 * u8::from(through > 0 && through == lines.count)).min(5)
        };
        rows([a, b, c, CROSSING + crossing(0), CROSSING + 6 + crossing(1)])
    }

    /// What the move does in its own board, and how many replies it leaves.
    #[inline(always)]
    pub(super) fn of_move(&self, Attempt { next, step, count: replies, .. }: &Attempt) -> [u16; 7] {
        let before = self.boards.get(self.duel, step.board);
        let after = self.boards.marked(self.duel, *step);
        let change = |seat: usize| {
            let is_far = after.distance[seat] != before.distance[seat];
            let is_near = after.winning[seat] != before.winning[seat];
            (2 * usize::from(is_far)).max(is_near.into()) * STANDINGS
                + self.standing(seat, step.board, after)
        };
        let is_free = usize::from(!next.open.contains(step.cell));
        let send = (2 * is_free).max((step.cell == step.board).into());
        rows([
            GAIN + change(0),
            HARM + change(1),
            LEFT + usize::from(after.shape),
            TAKEN + usize::from(before.cells - after.cells),
            HOPES
                + usize::from(Lines::within(next.sides[0].hopes).count.min(5)) * 8
                + next.sides[1].shortfall.clamp(0, 7) as usize,
            THREATS + count(next.decisive(1), 2) * 9 + count(next.decisive(0), 2) * 3 + send,
            REPLIES + 24 * is_free + ((usize::from(*replies) + is_free) >> is_free).min(23),
        ])
    }

    /// The board that the move sends to and where the replies lead, unless the choice is free.
    #[inline(always)]
    pub(super) fn of_target(&self, attempt: &Attempt) -> Option<[u16; 8]> {
        let Attempt { ref next, step, replies, .. } = *attempt;
        if !next.open.contains(step.cell) {
            return None;
        }
        let (marked, other) =
            (self.boards.marked(self.duel, step), self.boards.get(self.duel, step.cell));
        let target = if step.cell == step.board { marked } else { other };
        let [a, b, c] = self.board(TARGET, step.cell, target);
        let (ours, theirs) = (next.chances.winning(1), next.chances.winning(0));
        let (freeing, feeding) = (replies & !next.open, replies & ours);
        let quiet = replies & next.open & !ours;
        let [blocking, taking] = target.winning;
        let role = |seat: usize| usize::from(self.roles[seat][step.cell.index()]);
        let takes = count(taking & quiet, 3) * 4
            + count(taking & feeding, 1) * 2
            + count(taking & freeing, 1);
        let blocks = count(blocking & quiet, 2) * 3 + count(blocking & (freeing | feeding), 2);
        let through = |seat: usize| {
            usize::from(Lines::within(next.sides[seat].hopes).through[step.cell.index()])
        };
        let calm = count(replies & next.open & !self.pressing, 4);
        Some(rows([
            a,
            b,
            c,
            RETURNS + count(quiet, 4) * 20 + count(freeing, 4) * 4 + count(feeding, 3),
            TAKING + takes * ROLES + role(1),
            BLOCKING + blocks * ROLES + role(0),
            THROUGH + through(0) * 5 + through(1),
            PRESSED + calm * 8 + count(replies & theirs, 3) * 2 + count(replies & self.cornered, 1),
        ]))
    }

    #[inline(always)]
    pub(super) fn of_free_choice(&self, Attempt { next, .. }: &Attempt) -> [u16; 2] {
        let (ours, theirs) = (next.chances.winning(1), next.chances.winning(0));
        rows([
            FREE + count(theirs, 4) * 5 + count(ours, 4),
            FREE + 25 + count(next.open & !ours & !self.pressing, 4) * 3 + count(ours & theirs, 2),
        ])
    }

    #[inline(always)]
    fn board(&self, first: usize, board: Square, small: &Small) -> [usize; 3] {
        [
            first + self.standing(0, board, small),
            first + STANDINGS + self.standing(1, board, small),
            first + 2 * STANDINGS + usize::from(small.shape),
        ]
    }

    #[inline(always)]
    fn standing(&self, seat: usize, board: Square, small: &Small) -> usize {
        usize::from(small.distance[seat].min(4)) * ROLES
            + usize::from(self.roles[seat][board.index()])
    }
}

/// What the main network makes of the position after a move of `duel`.
#[inline(always)]
pub(super) fn of_opinion(duel: &Duel, [points, draw]: [i16; 2]) -> [u16; 2] {
    // Steps of a quarter of a logit up to two, and of half a logit from there.
    let row = |logit: i16| {
        let size = usize::from(logit.unsigned_abs());
        let steps = ((size + 32) / 64).min(size / 128 + 4).min(20);
        41 * usize::from(duel.attacks) + if logit < 0 { 20 - steps } else { 20 + steps }
    };
    rows([POINTS + row(points), DRAW + row(draw)])
}

/// Each board's role for a player with these distances, and the marks that they need for a line.
#[inline(always)]
fn roles(distances: &[u8; 9]) -> ([u8; 9], u8) {
    const LINES: [[usize; 3]; 8] =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    let (mut least, mut best) = ([u8::MAX; 9], u8::MAX);
    for line in LINES {
        let marks = distances[line[0]] + distances[line[1]] + distances[line[2]];
        best = best.min(marks);
        for board in line {
            least[board] = least[board].min(marks);
        }
    }
    for (role, distance) in least.iter_mut().zip(distances) {
        *role = if *role >= NEVER { 6 } else { (*role - distance).min(5) };
    }
    (least, best)
}

/// A number for a small board's two distances and its empty cells.
pub(super) fn shape([ours, theirs]: [u8; 2], cells: u8) -> u8 {
    (ours.min(4) * 5 + theirs.min(4)) * 7 + cells.clamp(1, 7) - 1
}

#[inline(always)]
fn count(squares: Squares, most: usize) -> usize {
    static COUNTS: [[u8; 512]; 4] = {
        let mut counts = [[0; 512]; 4];
        let mut at = 0;
        while at < 4 * 512 {
            let (count, most) = ((at as u32 % 512).count_ones() as u8, (at / 512) as u8 + 1);
            counts[at / 512][at % 512] = if count < most { count } else { most };
            at += 1;
        }
        counts
    };
    COUNTS[most - 1][usize::from(squares.bits())].into()
}

#[inline(always)]
fn rows<const N: usize>(numbers: [usize; N]) -> [u16; N] {
    let mut rows = [0; N];
    for (row, number) in rows.iter_mut().zip(numbers) {
        *row = number as u16;
    }
    rows
}
