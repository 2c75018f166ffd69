//! Forcing sequences: each move makes three in a line and so dictates the reply, until one move
//! makes two threats at once.

use foldhash::HashSet;
use ninefold_rules::{Qubic, QubicCell};

use super::count;
use crate::games::Forced;

/// The most positions that one attempt looks at.
const EFFORT: usize = 1500;

/// The quickest win by threats that is found for the `attacker`, who is to move.
pub(super) fn shortest_win(
    attacker: u64,
    defender: u64,
    nodes: &mut u64,
) -> Option<Forced<QubicCell>> {
    if let Some(first) = QubicCell::all_in(gaps(attacker, defender, 3, &Qubic::LINES)).next() {
        return Some(Forced { first, plies: 1 });
    }
    let must_block = gaps(defender, attacker, 3, &Qubic::LINES);
    let mut attempt = |threats| {
        let mut seen = HashSet::default();
        let win = attack(attacker, defender, must_block, threats, &mut seen);
        *nodes += seen.len() as u64;
        win
    };
    // Most positions have no win, and that is quickest shown without a limit on the length.
    let any = attempt(u16::MAX)?;
    (1..any.plies / 2).find_map(attempt).or(Some(any))
}

/// A win with at most `threats` threatening moves, for an attacker who cannot win at once.
fn attack(
    attacker: u64,
    defender: u64,
    must_block: u64,
    threats: u16,
    seen: &mut HashSet<(u64, u64)>,
) -> Option<Forced<QubicCell>> {
    if count(must_block) > 1 || seen.len() >= EFFORT || !seen.insert((attacker, defender)) {
        return None;
    }
    let allowed = if must_block == 0 { u64::MAX } else { must_block };
    let tries = || {
        let cells = QubicCell::all_in(gaps(attacker, defender, 2, &Qubic::LINES) & allowed);
        cells.map(|cell| (cell, gaps(attacker | cell.bit(), defender, 3, cell.lines())))
    };
    if let Some((first, _)) = tries().find(|&(_, wins)| count(wins) > 1) {
        return Some(Forced { first, plies: 3 });
    }
    tries().filter(|_| threats > 1).find_map(|(first, block)| {
        let (attacker, defender) = (attacker | first.bit(), defender | block);
        let counter = gaps(defender, attacker, 3, QubicCell::all_in(block).next()?.lines());
        let rest = attack(attacker, defender, counter, threats - 1, seen)?;
        Some(Forced { first, plies: rest.plies + 2 })
    })
}

/// The empty cells of those `lines` that hold `marks` of `own` and none of `other`.
#[inline]
fn gaps(own: u64, other: u64, marks: usize, lines: &[u64]) -> u64 {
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
