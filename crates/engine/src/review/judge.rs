//! Weighs a move against the best one.

use foldhash::HashMap;
use ninefold_rules::{Game, Move, Position, Roll};

use super::compare::{HORIZON, Walk};
use super::gain::winning_move;
use super::reason::{Case, turns_on_a_win_in_one};
use super::{Evaluation, Fault, Outlook, ReviewedMove, Severity};
use crate::{Engine, Limits, Options, Stop};

const HASH_MB: usize = 16;
/// The nodes of a search under the rules of the tuned search, and under the others.
const TUNED_NODES: u64 = 120_000;
const GENERIC_NODES: u64 = 50_000;
/// Before a roll, the search of each board that the dice can name gets one part in this many.
const PARTS_FOR_DICE: u64 = 10;
/// The most moves of a best line that are worth showing.
const LINE_LENGTH: usize = 8;
/// A search that only lengthens a line gets one part in this many, but at least so many nodes.
const PARTS_FOR_LINES: u64 = 40;
const LEAST_NODES: u64 = 100;
/// With fewer points than this the best move may lose too, so a proven loss is not blamed on a move.
const SOME_HOPE: f32 = 0.25;

/// How a position stands, and the play expected from it. Before a roll none is.
#[derive(Clone)]
pub(super) struct View {
    pub(super) outlook: Outlook,
    line: Vec<Move>,
}

/// An engine of its own, so that nothing but its searches so far bears on a judgement.
pub(super) struct Judge<'a> {
    engine: Engine,
    nodes: u64,
    stop: &'a Stop,
    seen: HashMap<Position, View>,
}

impl<'a> Judge<'a> {
    pub(super) fn usual_nodes(position: &Position) -> u64 {
        if position.rules().fits_grid() { TUNED_NODES } else { GENERIC_NODES }
    }

    pub(super) fn new(nodes: u64, stop: &'a Stop) -> Self {
        let engine = Engine::new(Options { hash_mb: HASH_MB, ..Options::default() });
        Self {
            engine: engine.expect("the options are in range"),
            nodes,
            stop,
            seen: HashMap::default(),
        }
    }

    /// Both moves are valued by a search of the position after them, so neither is seen deeper.
    pub(super) fn weigh(&mut self, position: Position, mv: Move) -> Option<ReviewedMove> {
        let mover = position.turn();
        let played = self.look(position.after(mv))?;
        let here = self.look(position)?;
        let choice = here.line[0];
        let other = self.look(position.after(choice))?;
        let with_choice = match (other.outlook.proof, here.outlook.proof) {
            (None, Some(_)) => here.outlook,
            _ => other.outlook.earlier(),
        };
        let loss = if choice == mv {
            0.0
        } else {
            with_choice.points(mover) - played.outlook.points(mover)
        };
        let (first, rest, mut before) = if loss > 0.0 || choice == mv {
            (choice, &other.line, with_choice)
        } else {
            (mv, &played.line, played.outlook.earlier())
        };
        // One move proves a win for its player. Any other result takes a proof of them all.
        if before.forced_win(mover).is_none() && position.count_moves() > 1 {
            before = here.outlook.proof.map_or(Outlook { proof: None, ..before }, |_| here.outlook);
        }
        // However the game stood, such a move is one that anybody can see is wrong.
        let is_plain = loss > 0.0 && turns_on_a_win_in_one(&position, mv, choice);
        let mut fault = None;
        if let Some(severity) = if is_plain { Some(Severity::Blunder) } else { Severity::of(loss) }
        {
            let had_hope = with_choice.points(mover) >= SOME_HOPE;
            let case = Case {
                played: self.follow(position, mv, &played.line)?,
                better: self.follow(position, choice, &other.line)?,
                had_win: before.forced_win(mover),
                faces_loss: played.outlook.forced_win(!mover).filter(|_| had_hope),
            };
            let explanation = case.explain();
            let sentences: Vec<_> = explanation.sentences.iter().map(ToString::to_string).collect();
            fault = Some(Fault { severity, reason: sentences.join(" "), explanation });
        }
        let best = std::iter::once(first).chain(rest.iter().copied()).take(LINE_LENGTH).collect();
        let loss = loss.max(0.0);
        Some(ReviewedMove { position, mv, before, after: played.outlook, loss, best, fault })
    }

    /// The line of `first` and `rest`, lengthened to the horizon, the end or the next roll.
    fn follow(&mut self, position: Position, first: Move, rest: &[Move]) -> Option<Walk> {
        let mut line = [&[first], rest].concat();
        loop {
            let end = line.iter().fold(position, |at, &mv| at.after(mv));
            if line.len() >= HORIZON || end.count_moves() == 0 {
                return Some(Walk::new(position, &line));
            }
            line.extend(self.search(&end, (self.nodes / PARTS_FOR_LINES).max(LEAST_NODES))?.line);
        }
    }

    /// Any position: one that is over, or that awaits a roll, too.
    pub(super) fn look(&mut self, position: Position) -> Option<View> {
        if let Some(view) = self.seen.get(&position) {
            return Some(view.clone());
        }
        let view = match Outlook::of_end(&position) {
            Some(outlook) => View { outlook, line: Vec::new() },
            None if position.awaits_roll() => self.look_before_roll(position)?,
            None => self.search(&position, self.nodes)?,
        };
        self.seen.insert(position, view.clone());
        Some(view)
    }

    /// The mean over all rolls, so that nobody is blamed for their luck.
    fn look_before_roll(&mut self, position: Position) -> Option<View> {
        let mut by_board = HashMap::default();
        let mut cases = Vec::new();
        for roll in Roll::all() {
            let mut rolled = position;
            rolled.roll_unchecked(roll);
            let outlook = match by_board.get(&rolled.required()) {
                Some(&known) => known,
                None => self.search(&rolled, self.nodes / PARTS_FOR_DICE)?.outlook,
            };
            by_board.insert(rolled.required(), outlook);
            cases.push((f32::from(roll.ways()) / 36.0, outlook));
        }
        Some(View { outlook: Outlook::of_chance(&cases), line: Vec::new() })
    }

    fn search(&mut self, position: &Position, nodes: u64) -> Option<View> {
        let found = Evaluation::of(position, &mut self.engine, &Limits::nodes(nodes), self.stop);
        let Evaluation { outlook, report } = found.expect("the position has a move");
        // A search may rest content with a slower win.
        let line =
            winning_move(position).map_or_else(|| report.best().moves.clone(), |mv| vec![mv]);
        (!self.stop.is_stopped()).then_some(View { outlook, line })
    }
}
