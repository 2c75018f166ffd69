//! Forcing sequences: each move makes three in a line and so dictates the reply, until one move
//! makes two threats at once.

use foldhash::HashSet;
use ninefold_rules::{Qubic, QubicCell};

use super::count;

/// How far a search for threats goes.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// The most positions in one attempt.
    effort: usize,
    /// Whether it passes over threats that make no other two in a line. That is quicker and may
    /// miss a win, but cannot invent one.
    narrow: bool,
}

/// Inside the best-first search, which plays worse with a narrow look.
pub(super) const WIDE: Look = Look { effort: 1500, narrow: false };
/// For the leaves of a proof.
pub const QUICK_LOOK: Look = Look { effort: 1500, narrow: true };
/// For the move to play. It must find every win that a quick look at any image would.
pub const LONG_LOOK: Look = Look { effort: 100_000, narrow: true };

/// The attacker's moves of the quickest win by threats that is found, up to the one that makes two
/// threats or, if that is the first, a line.
pub fn threats_to_win(position: &Qubic, look: Look, nodes: &mut u64) -> Option<Vec<QubicCell>> {
    let (attacker, defender) = (position.marks(position.turn()), position.marks(!position.turn()));
    if let Some(first) = QubicCell::all_in(gaps(attacker, defender, 3, &Qubic::LINES)).next() {
        return Some(vec![first]);
    }
    let must_block = gaps(defender, attacker, 3, &Qubic::LINES);
    let mut attempt = |threats| {
        let mut seen = HashSet::default();
        let win = attack(attacker, defender, must_block, threats, look, &mut seen);
        *nodes += seen.len() as u64;
        win
    };
    // Most positions have no win, and that is quickest shown without a limit on the length.
    let any = attempt(usize::MAX)?;
    let mut moves = (1..any.len()).find_map(attempt).unwrap_or(any);
    moves.reverse();
    Some(moves)
}

/// At most `threats` threatening moves that win, the last first, for an attacker who cannot win
/// at once.
fn attack(
    attacker: u64,
    defender: u64,
    must_block: u64,
    threats: usize,
    look: Look,
    seen: &mut HashSet<(u64, u64)>,
) -> Option<Vec<QubicCell>> {
    if count(must_block) > 1 || seen.len() >= look.effort || !seen.insert((attacker, defender)) {
        return None;
    }
    let allowed = if must_block == 0 { u64::MAX } else { must_block };
    let (cells, forks) = seconds(attacker, defender);
    if let Some(fork) = QubicCell::all_in(forks & allowed).next() {
        return Some(vec![fork]);
    }
    QubicCell::all_in(cells & allowed).filter(|_| threats > 1).find_map(|cell| {
        if look.narrow && must_block == 0 && gaps(attacker, defender, 1, cell.lines()) == 0 {
            return None;
        }
        let block = gaps(attacker | cell.bit(), defender, 3, cell.lines());
        let (attacker, defender) = (attacker | cell.bit(), defender | block);
        let counter = gaps(defender, attacker, 3, QubicCell::all_in(block).next()?.lines());
        let mut moves = attack(attacker, defender, counter, threats - 1, look, seen)?;
        moves.push(cell);
        Some(moves)
    })
}

/// The cells that would make three in a line, and those of them that would in two lines.
#[inline]
fn seconds(own: u64, other: u64) -> (u64, u64) {
    let (mut cells, mut forks) = (0, 0);
    for line in Qubic::LINES {
        let gap = if line & other == 0 && count(line & own) == 2 { line & !own } else { 0 };
        (cells, forks) = (cells | gap, forks | cells & gap);
    }
    (cells, forks)
}

/// The empty cells of those `lines` that hold `marks` of `own` and none of `other`.
#[inline]
pub fn gaps(own: u64, other: u64, marks: usize, lines: &[u64]) -> u64 {
    let fits = |&&line: &&u64| line & other == 0 && count(line & own) == marks;
    lines.iter().filter(fits).fold(0, |gaps, line| gaps | line) & !own
}

#[cfg(test)]
mod tests {
    use ninefold_rules::{Game, GameResult, NoRules, random_descent};
    use rand::SeedableRng;

    use super::*;
    use crate::games::Knowledge;
    use crate::job::Random;
    use crate::{Engine, Limits, Score, Stop};

    /// Whether following the search wins within `plies` against every defence.
    fn wins(position: Qubic, plies: u16) -> bool {
        let Some(win) = position.forced_win(&mut 0).filter(|win| win.plies <= plies) else {
            return false;
        };
        let next = position.after(win.first);
        next.result().map_or_else(
            || next.moves().all(|reply| wins(next.after(reply), win.plies - 2)),
            |result| result == GameResult::Win(position.seat()),
        )
    }

    #[test]
    fn every_win_that_is_found_beats_every_defence_and_the_search_reports_it() {
        let (mut random, mut longest) = (Random::seed_from_u64(7), 0);
        for _ in 0..40 {
            for (position, _) in random_descent(Qubic::start(NoRules), &mut random) {
                let found = position.result().is_none().then(|| position.forced_win(&mut 0));
                let Some(win) = found.flatten() else { continue };
                assert!(wins(position, win.plies), "{position}");
                let report =
                    Engine::default().search(&position, &Limits::nodes(1), &Stop::new(), |_| {});
                assert_eq!(report.unwrap().best().score, Score::Win(win.plies.into()));
                longest = longest.max(win.plies);
            }
        }
        assert!(longest >= 11, "the longest win has {longest} moves");
    }
}
