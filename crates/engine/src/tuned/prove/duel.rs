//! A position as the solver holds it, with a question that has two answers.
//!
//! One player, the attacker, must win. The other, the defender, needs only a draw. A player is
//! *safe* once the other would miss their goal even with every board that they could still win.
//! Hopes never come back and boards are never lost, so a safe player stays safe to the end. When
//! the last board closes with no line made, one of the two is safe.

use ninefold_rules::{Square, Squares};

use super::Value;
use super::small::{Chances, Lines, NEVER, Small, Smalls};
use crate::net::Pattern;
use crate::tuned::node::{Node, Step};

/// A shortfall that no game makes up: the attacker's, where boards do not break ties.
const ENDLESS: i8 = 64;

/// How one player stands on the big board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Side {
    pub(super) owned: Squares,
    /// The boards that they own or could still win.
    pub(super) hopes: Squares,
    /// The boards that they must yet win, plus the other's hopes that they must yet end, to be sure
    /// of their goal in a game that ends with no line.
    pub(super) shortfall: i8,
}

impl Side {
    /// The boards where a mark that wins the board, and one that ends the other's hope of it, would
    /// make a line or make this player safe. Each of the two takes one off the shortfall, and the
    /// board must lie on every line that the other has left.
    #[inline(always)]
    fn aims(self, other: Self) -> [Squares; 2] {
        let critical = Lines::within(other.hopes).every;
        let only_if = |holds: bool| Squares::from_bits(critical.bits() * u16::from(holds));
        let (one_does, both_do) = (only_if(self.shortfall <= 1), only_if(self.shortfall <= 2));
        [self.owned.completions() | one_does | both_do & other.hopes, one_does]
    }
}

/// The big board, and whether its mover is the attacker. The small boards are kept in [`Boards`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Duel {
    /// What each player can do with one mark.
    pub(super) chances: Chances,
    /// What would decide the duel.
    aims: Chances,
    /// The mover, then the opponent.
    pub(super) sides: [Side; 2],
    pub(super) open: Squares,
    pub(super) choices: Squares,
    pub(super) cells: u8,
    pub(super) attacks: bool,
    pub(super) boards_break_ties: bool,
}

/// The patterns of the nine boards, from the attacker's side.
#[derive(Clone, Copy)]
pub(super) struct Boards {
    smalls: &'static Smalls,
    patterns: [Pattern; 9],
    /// A hash of the open ones.
    open_key: u64,
}

impl Boards {
    /// For the question whether the mover of `node` can force `goal`.
    pub(super) fn new(node: &Node, goal: Value) -> Self {
        let mover = node.grid().turn();
        let patterns = *node.patterns(if goal == 1 { mover } else { !mover });
        let keys = node.grid().open().into_iter().map(|it| board_key(it, patterns[it.index()]));
        Self { smalls: Smalls::get(), patterns, open_key: keys.fold(0, |all, key| all ^ key) }
    }

    #[inline(always)]
    pub(super) fn get(&self, duel: &Duel, board: Square) -> &'static Small {
        self.smalls.of(self.patterns[board.index()], duel.attacks)
    }

    /// The board of `step` afterwards, still from the side of the player who made it.
    #[inline(always)]
    pub(super) fn marked(&self, duel: &Duel, step: Step) -> &'static Small {
        self.smalls.of(self.get(duel, step.board).after[step.cell.index()], duel.attacks)
    }

    #[inline(always)]
    pub(super) fn after(mut self, duel: &Duel, step: Step) -> Self {
        let pattern = self.get(duel, step.board).after[step.cell.index()];
        let is_open = self.marked(duel, step).cells > 0;
        let old = std::mem::replace(&mut self.patterns[step.board.index()], pattern);
        self.open_key ^=
            board_key(step.board, old) ^ (board_key(step.board, pattern) * u64::from(is_open));
        self
    }

    /// The same for duels that play alike, wherever the mover was sent.
    ///
    /// It is a hash of the question, the open boards and all that matters in the closed ones. An
    /// owned board matters only on a line that its owner may yet complete, and through the shortfall
    /// if boards break ties.
    #[inline(always)]
    pub(super) fn key(&self, duel: &Duel) -> u64 {
        let useful = |side: Side| u64::from((side.owned & Lines::within(side.hopes).any).bits());
        let [us, them] = duel.sides;
        let tiebreak = if duel.boards_break_ties { (us.shortfall + 32) as u64 } else { 0 };
        let closed = tiebreak << 19 | useful(us) << 10 | useful(them) << 1;
        self.open_key ^ mix(1 << 40 | closed | u64::from(duel.attacks))
    }
}

impl Duel {
    /// Asks whether the mover of `node` can force `goal` or better: 1 is a win and 0 a draw.
    pub(super) fn new(node: &Node, goal: Value) -> Self {
        let (grid, attacks) = (node.grid(), goal == 1);
        let boards_break_ties = node.boards_break_ties();
        let [us, them] =
            [(grid.turn(), attacks), (!grid.turn(), !attacks)].map(|(player, must_win)| {
                let owned = grid.owned(player);
                let behind =
                    node.hopes(!player).len() as i8 - owned.len() as i8 + i8::from(must_win);
                let shortfall =
                    if boards_break_ties { behind } else { ENDLESS * i8::from(must_win) };
                Side { owned, hopes: node.hopes(player), shortfall }
            });
        let mut duel = Self {
            chances: Chances::new([[Squares::NONE; 2]; 2]),
            aims: Chances::new([us.aims(them), them.aims(us)]),
            sides: [us, them],
            open: grid.open(),
            choices: grid.choices(),
            cells: node.cells(),
            attacks,
            boards_break_ties,
        };
        let boards = Boards::new(node, goal);
        for board in duel.open {
            duel.chances = duel.chances.with(board, boards.get(&duel, board).chances);
        }
        duel
    }

    /// What the mover must reach.
    pub(super) fn goal(&self) -> Value {
        self.attacks.into()
    }

    /// The boards where one mark of the mover (`seat` 0) or the opponent decides the duel for them.
    #[inline(always)]
    pub(super) fn decisive(&self, seat: usize) -> Squares {
        self.chances.shared(self.aims, seat)
    }

    /// Whether the mover reaches the goal, if the game is over, a player is safe or one mark does it.
    pub(super) fn plain_answer(&self) -> Option<bool> {
        let [us, them] = self.sides;
        if them.owned.has_line() || self.is_safe(1, us.hopes) {
            return Some(false);
        }
        (self.is_safe(0, them.hopes) || self.is_decided_in_one()).then_some(true)
    }

    /// Whether the player at `seat` is safe if the other, of all their hopes, gets only `exposed`.
    #[inline(always)]
    pub(super) fn is_safe(&self, seat: usize, exposed: Squares) -> bool {
        let denied = (self.sides[1 - seat].hopes & !exposed).len() as i8;
        (self.sides[seat].shortfall <= denied) & !exposed.has_line()
    }

    /// Whether the mover, by the `step` that leads to `next`, is safe once they
    /// [guard](super::guard) every board that they can.
    #[inline(always)]
    pub(super) fn is_guarded_after(&self, boards: &Boards, step: Step, next: &Self) -> bool {
        let them = next.sides[0];
        // A board that is one mark from won cannot be guarded.
        let mut exposed = them.owned | next.chances.winning(0);
        if !next.is_safe(1, exposed) {
            return false;
        }
        for board in them.hopes & !exposed {
            let marked = if board == step.board {
                boards.marked(self, step)
            } else {
                boards.get(self, board)
            };
            let holds = boards.smalls.guard(marked).holds(board, next.open);
            exposed |= Squares::from_bits(u16::from(!holds) << board.index());
        }
        next.is_safe(1, exposed)
    }

    /// Whether the mover may play in a decisive board.
    #[inline(always)]
    pub(super) fn is_decided_in_one(&self) -> bool {
        !(self.decisive(0) & self.choices).is_empty()
    }

    /// The cells, if empty, that the mover can mark in `board` and perhaps not lose at once.
    ///
    /// The others send the opponent to, or let them choose, another board that is decisive. It stays
    /// so: the opponent's aims depend on their boards and the mover's hopes, and no mark of the
    /// mover changes either.
    #[inline(always)]
    pub(super) fn sends(&self, board: Square) -> Squares {
        let danger = self.decisive(1).without(board);
        if danger.is_empty() { Squares::ALL } else { self.open & !danger }
    }

    /// The opponent's duel after a legal move.
    #[inline(always)]
    pub(super) fn after(&self, boards: &Boards, step: Step) -> Self {
        let Step { board, cell } = step;
        let (before, after) = (boards.get(self, board), boards.marked(self, step));
        let only_if = |holds: bool| Squares::from_bits(u16::from(holds) << board.index());
        let wins = after.distance[0] == 0;
        let spoils = (after.distance[1] == NEVER) & (before.distance[1] != NEVER);
        let [mut us, mut them] = self.sides;
        us.owned |= only_if(wins);
        us.shortfall -= i8::from(wins) + i8::from(spoils);
        them.hopes = them.hopes & !only_if(spoils);

        let open = self.open & !only_if(after.cells == 0);
        Self {
            chances: self.chances.with(board, after.chances).turned(),
            aims: self.aims.with_movers(us.aims(them)).turned(),
            sides: [them, us],
            open,
            choices: if open.contains(cell) { cell.into() } else { open },
            cells: self.cells - before.cells + after.cells,
            attacks: !self.attacks,
            boards_break_ties: self.boards_break_ties,
        }
    }
}

#[inline(always)]
fn board_key(board: Square, pattern: Pattern) -> u64 {
    mix(1 << 41 | (pattern.index() << 4 | board.index()) as u64)
}

/// A hash that is fit to be joined with others by exclusive or.
#[inline(always)]
pub(super) fn mix(value: u64) -> u64 {
    let seed = value.wrapping_mul(0xe703_7ed1_a0b4_28db);
    let product = u128::from(seed) * u128::from(seed ^ 0xcebc_6af0_9c88_c6e3);
    product as u64 ^ (product >> 64) as u64
}
