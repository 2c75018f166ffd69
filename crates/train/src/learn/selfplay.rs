//! The engine's games against itself.

use std::sync::Arc;

use ninefold_engine::training::{LOGIT, Network, Node, Searcher, StandIn, Table};
use ninefold_engine::{Engine, Limits, Score, Stop};
use ninefold_rules::{Game as _, Move, Position, RuleSet};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::games::{Game, LONGEST, PROVEN};

/// A main game opens with up to this many random moves.
const RANDOM_OPENING: usize = 10;
/// The games that leave each main game by a random move. A network that saw only good play would
/// misjudge the bad moves, which are most of what a search asks about.
const SIDE_GAMES: usize = 2;
/// A main game with its side games.
pub(super) const FAMILY: usize = 1 + SIDE_GAMES;

/// The solver is tried from this many playable cells down.
const SOLVABLE: u8 = 32;
/// A solved game goes on for this many moves, half of them random, for their exact values.
const SOLVED_MOVES: usize = 6;

/// Plays at least `games` games at about `nodes` a move. The seed decides them all. Under house
/// rules, a network that `is_new` lets the formula play, which teaches it far more than its own games.
pub(super) fn play(
    network: &Arc<Network>,
    is_new: bool,
    games: usize,
    nodes: u64,
    seed: u64,
    tally: impl Fn(usize),
) -> Vec<Game> {
    let table = Table::new((64 * nodes as usize).min(1 << 24));
    let mut searcher = Searcher::new(network, &table, &|_| false);
    let mut engine = Engine::default();
    engine.train_with(if is_new {
        StandIn::Formula
    } else {
        StandIn::Network(Arc::clone(network))
    });
    let mut player = SelfPlayer {
        judge: |position: &Position| match position.rules().fits_grid() {
            true => judge_tuned(&mut searcher, position, nodes),
            false => judge_house(&mut engine, position, nodes),
        },
        rng: Xoshiro256PlusPlus::seed_from_u64(seed),
    };
    let mut played = Vec::new();
    while played.len() < games {
        let is_codingame = network.rules().fits_grid() && player.rng.random_ratio(2, 3);
        let rules = if is_codingame { RuleSet::CODINGAME } else { network.rules() };
        let opening = player.rng.random_range(1..=RANDOM_OPENING);
        let main = player.finish(rules, &[], opening);
        for _ in 0..SIDE_GAMES {
            let branch =
                player.rng.random_range(0..main.moves.len().saturating_sub(SOLVED_MOVES).max(1));
            let random = player.rng.random_range(1..=2);
            played.push(player.finish(rules, &main.moves[..branch], random));
        }
        played.push(main);
        tally(FAMILY);
    }
    played
}

struct SelfPlayer<Judge> {
    /// Gives a position's best move and its score.
    judge: Judge,
    rng: Xoshiro256PlusPlus,
}

impl<Judge: FnMut(&Position) -> (Move, i16)> SelfPlayer<Judge> {
    /// The game that starts with `start` and then `random` random moves.
    fn finish(&mut self, rules: RuleSet, start: &[Move], random: usize) -> Game {
        let mut game = Game { rules, moves: start.to_vec(), scores: Vec::new() };
        let mut position = start.iter().fold(Position::start(rules), |it, &mv| it.after(mv));
        let mut solved = 0;
        while solved < SOLVED_MOVES
            && game.moves.len() < LONGEST
            && let Some(mut mv) = position.random_move(&mut self.rng)
        {
            if game.moves.len() >= start.len() + random {
                let (best, score) = (self.judge)(&position);
                let is_proven = PROVEN.contains(&score);
                if solved > 0 && !is_proven {
                    break;
                }
                solved += usize::from(is_proven);
                game.scores.push(score);
                if !is_proven || self.rng.random() {
                    mv = best;
                }
            }
            game.moves.push(mv);
            position.play_unchecked(mv);
        }
        game
    }
}

fn judge_tuned(searcher: &mut Searcher, position: &Position, nodes: u64) -> (Move, i16) {
    let node = Node::new(*position.grid(), position.rules() == RuleSet::CODINGAME);
    let proven = |value: i32| PROVEN[(value.signum() + 1) as usize];
    let (step, score) = if node.cells() <= SOLVABLE
        && let Some((value, step)) = searcher.solve_within(&node, nodes * 2)
    {
        (step, proven(value))
    } else {
        let (step, score) = searcher.quick_search(&node, nodes * 2 / 3, nodes * 4);
        (step, if Node::is_proof(score) { proven(score) } else { score as i16 })
    };
    (Move::new(step.board, step.cell), score)
}

fn judge_house(engine: &mut Engine, position: &Position, nodes: u64) -> (Move, i16) {
    let report = engine.search(position, &Limits::nodes(nodes), &Stop::new(), |_| {});
    let report = report.expect("the position has a move");
    let score = match report.best().score {
        Score::Estimate(hundredths) => (hundredths * LOGIT / 100) as i16,
        Score::Loss(_) => PROVEN[0],
        Score::Draw => PROVEN[1],
        Score::Win(_) => PROVEN[2],
    };
    (report.best_move(), score)
}
