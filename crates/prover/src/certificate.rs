//! Writes what the [checker](crate::check) reads.

use foldhash::HashMap;
use ninefold_engine::Verdict;
use ninefold_rules::Game;

use crate::check::{Checkable, Goal, TITLE};

/// Stands for the proof of a position that has been proven already.
const PROVEN: u8 = 0;
/// Set in the first byte of a move whose position is referred to later.
const KEEP: u8 = 1;

/// The lines that name a position.
pub(crate) fn position_lines<G: Game>(position: &G) -> String {
    format!("game {}\nrules {}\nposition {position}\n", G::NAME, position.rules())
}

pub(crate) fn heading(position: &impl Game, verdict: Verdict) -> String {
    format!("{TITLE}\n{}result {verdict}\n", position_lines(position))
}

pub(crate) fn part_line(goal: Goal, position: &impl Game) -> String {
    format!("{} {position}\n", goal.name())
}

/// Adds the move that has `rank` legal moves before it.
#[inline]
pub(crate) fn push_move(bytes: &mut Vec<u8>, rank: usize) {
    match 2 + rank * 2 {
        code @ ..128 => bytes.push(code as u8),
        code => bytes.extend([(code % 128 + 128) as u8, (code / 128) as u8]),
    }
}

/// What a strategy says of a position.
pub(crate) enum Choice<M> {
    Play(M),
    /// An earlier part has proven it.
    Proven,
    /// The strategy has no answer.
    None,
}

/// The moves of a part, unless the `strategy` fails against some defence.
pub(crate) fn write_strategy<G: Checkable>(
    goal: Goal,
    position: &G,
    mut strategy: impl FnMut(&G) -> Choice<G::Move>,
) -> Option<Vec<u8>> {
    let mut writer =
        Writer { goal, strategy: &mut strategy, bytes: Vec::new(), written: HashMap::default() };
    writer.write(position).map(|()| writer.bytes)
}

struct Writer<'a, G: Game> {
    goal: Goal,
    strategy: &'a mut dyn FnMut(&G) -> Choice<G::Move>,
    bytes: Vec<u8>,
    /// Where the move of each position stands.
    written: HashMap<G, usize>,
}

impl<G: Checkable> Writer<'_, G> {
    fn write(&mut self, position: &G) -> Option<()> {
        if let Some(result) = position.result() {
            return self.goal.is_met_by(result).then_some(());
        }
        if position.seat() != self.goal.seat {
            return position.moves().try_for_each(|reply| self.write(&position.after(reply)));
        }
        if position.wins_at_once() {
            return Some(());
        }
        let choice = match self.written.get(position) {
            Some(&at) => {
                self.bytes[at] |= KEEP;
                Choice::Proven
            }
            None => (self.strategy)(position),
        };
        match choice {
            Choice::Play(mv) => {
                self.written.insert(*position, self.bytes.len());
                push_move(&mut self.bytes, position.moves().position(|legal| legal == mv)?);
                self.write(&position.after(mv))
            }
            Choice::Proven => {
                self.bytes.push(PROVEN);
                Some(())
            }
            Choice::None => None,
        }
    }
}
