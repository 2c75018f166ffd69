//! Follows the lines of two moves until one brings a gain that the other does not.

use ninefold_rules::{Game, Move, Player, Ply, Position, Roll, Squares};

use super::gain::Gain;
use super::gain::Gain::{
    Block, Board, BoardPair, DeadLine, FreeChoice, FreeMove, Pair, SmallLine, Squeeze,
};

/// The moves that each line needs, unless the game ends first or dice hide the rest.
pub(super) const HORIZON: usize = 16;

const GREAT: &[Gain] =
    &[Gain::Game, BoardPair, Board, SmallLine, DeadLine, Squeeze, FreeChoice, FreeMove];
const PRIZES: &[Gain] = &[Board, SmallLine];
const SMALL: &[Gain] = &[Block, Pair];

/// What the other line must lack.
#[derive(Clone, Copy, PartialEq)]
enum Lacks {
    /// Any gain of that kind.
    Any,
    /// One in the same board.
    There,
}

/// What to look for, and within how many moves. The first pass that finds something is told.
const PASSES: [(&[Gain], Lacks, usize); 9] = [
    (&[Gain::Game], Lacks::Any, 2),
    (GREAT, Lacks::Any, 8),
    (&[Gain::Game, Board, SmallLine], Lacks::There, 2),
    (PRIZES, Lacks::There, 6),
    (SMALL, Lacks::Any, 2),
    (GREAT, Lacks::Any, 12),
    (PRIZES, Lacks::There, 12),
    (SMALL, Lacks::Any, 8),
    (SMALL, Lacks::There, 8),
];

/// Legal moves, each with the position in which it is made.
#[derive(Clone)]
pub(super) struct Walk {
    pub(super) steps: Vec<(Position, Move)>,
    end: Position,
}

impl Walk {
    pub(super) fn new(mut end: Position, moves: &[Move]) -> Self {
        let steps = moves.iter().map(|&mv| {
            let at = end;
            end.play_unchecked(mv);
            (at, mv)
        });
        Self { steps: steps.collect(), end }
    }

    pub(super) fn plies(&self, most: usize) -> Vec<Ply<Move>> {
        self.steps.iter().take(most).map(|(at, mv)| Ply { roll: at.rolled(), mv: *mv }).collect()
    }

    /// The moves that some roll allows at the end, each with a roll that does.
    fn rolls(&self) -> impl Iterator<Item = (Position, Move)> {
        let boards = if self.end.awaits_roll() { self.end.grid().open() } else { Squares::NONE };
        boards.into_iter().flat_map(|board| {
            let mut rolled = self.end;
            rolled.roll_unchecked(Roll::naming(board));
            rolled.moves().map(|mv| (rolled, mv)).collect::<Vec<_>>()
        })
    }

    /// Its first `moves`, and all that the opponent of its first player could play instead.
    fn choices(&self, moves: usize) -> Vec<(Position, Move)> {
        let me = self.steps[0].0.turn();
        let mut choices = Vec::new();
        for &(at, mv) in self.steps.iter().take(moves) {
            choices.extend(at.moves().filter(|&it| it == mv || at.turn() != me).map(|it| (at, it)));
        }
        choices.extend(self.rolls());
        choices
    }
}

/// A gain of the opponent's in the played line, or of the mover's in the better one.
pub(super) struct Difference {
    pub(super) gain: Gain,
    pub(super) player: Player,
    pub(super) boards: Squares,
    /// Its line, up to the move that brings it.
    pub(super) walk: Walk,
}

/// The plainest difference that speaks for `better`.
pub(super) fn difference(played: &Walk, better: &Walk) -> Option<Difference> {
    let me = played.steps[0].0.turn();
    PASSES.into_iter().find_map(|(gains, lacks, within)| {
        // Each event has its place in its line. With dice, any answer may be the second move.
        let allowed = played.steps.iter().copied().enumerate().take(within);
        let allowed = allowed.chain(played.rolls().map(|step| (1, step))).map(|it| (!me, it));
        // Only a gain that the player can be told of without its place may be called missed.
        let missed = better.steps.iter().copied().enumerate().take(within);
        let missed = missed.filter(|_| lacks == Lacks::Any).map(|it| (me, it));
        let mut events = Vec::new();
        for (player, (index, (at, mv))) in allowed.chain(missed) {
            // Nobody foresees a roll, so what it allows must be worth the warning.
            let is_told = |gain: &&Gain| index == 0 || !at.has_dice() || **gain <= SmallLine;
            for &gain in gains.iter().filter(is_told) {
                let seen = gain.seen(&at, mv, player);
                events.extend(seen.map(|boards| (index, gain, player, boards, at, mv)));
            }
        }
        // A win in one comes before all else. A fault of the move's own spoils less of the answer.
        events.sort_by_key(|&(index, gain, player, ..)| {
            (index / 2, gain, (player == me) != (gain == Gain::Game))
        });
        events.into_iter().find_map(|(index, gain, player, boards, at, mv)| {
            let moves = span(gain, index);
            let (own, others) = if player == me {
                (better, played.steps.iter().copied().take(moves).collect())
            } else {
                (played, better.choices(moves))
            };
            let is_shared = others.iter().any(|(at, other)| {
                (lacks == Lacks::Any || other.board == mv.board)
                    && gain.seen(at, *other, player).is_some()
            });
            let steps = own.steps[..index].iter().copied().chain([(at, mv)]);
            (!is_shared).then(|| {
                let walk = Walk { steps: steps.collect(), end: at.after(mv) };
                Difference { gain, player, boards, walk }
            })
        })
    })
}

/// For how many moves the other line must lack a gain that comes with the move at `index`. What
/// only comes a little later there is no difference, and the further off, the less sure its time.
fn span(gain: Gain, index: usize) -> usize {
    match (gain, index) {
        (Gain::Game, 0 | 1) => index + 1,
        (_, 0 | 1) => index + 3,
        _ => index + 5,
    }
}
