//! The engine's games against itself, and the file that holds them.

use ninefold_engine::training::{Network, Node, Searcher, Step, Table};
use ninefold_rules::Grid;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// A game from the empty board until it is solved. Its last moves, one for each score, were searched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Game {
    pub(super) boards_break_ties: bool,
    pub(super) steps: Vec<Step>,
    /// For the player to move, before each searched move: an estimate, or one of [`PROVEN`].
    pub(super) scores: Vec<i16>,
}

/// The scores of a proven loss, draw and win.
pub(super) const PROVEN: [i16; 3] = [-i16::MAX, i16::MIN, i16::MAX];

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

/// Plays at least `games` games at about `nodes` a move. The seed decides them all.
pub(super) fn play(
    network: &Network,
    games: usize,
    nodes: u64,
    seed: u64,
    tally: impl Fn(usize),
) -> Vec<Game> {
    let table = Table::new((64 * nodes as usize).min(1 << 24));
    let searcher = Searcher::new(network, &table, &|_| false);
    let mut player = SelfPlayer { searcher, nodes, rng: Xoshiro256PlusPlus::seed_from_u64(seed) };
    let mut played = Vec::new();
    while played.len() < games {
        let boards_break_ties = player.rng.random_ratio(2, 3);
        let opening = player.rng.random_range(1..=RANDOM_OPENING);
        let main = player.finish(boards_break_ties, &[], opening);
        for _ in 0..SIDE_GAMES {
            let branch =
                player.rng.random_range(0..main.steps.len().saturating_sub(SOLVED_MOVES).max(1));
            let random = player.rng.random_range(1..=2);
            played.push(player.finish(boards_break_ties, &main.steps[..branch], random));
        }
        played.push(main);
        tally(FAMILY);
    }
    played
}

struct SelfPlayer<'a> {
    searcher: Searcher<'a>,
    nodes: u64,
    rng: Xoshiro256PlusPlus,
}

impl SelfPlayer<'_> {
    /// The game that starts with `start` and then `random` random moves.
    fn finish(&mut self, boards_break_ties: bool, start: &[Step], random: usize) -> Game {
        let mut game = Game { boards_break_ties, steps: start.to_vec(), scores: Vec::new() };
        let empty = Node::new(Grid::START, boards_break_ties);
        let mut node = start.iter().fold(empty, |node, &step| node.after(step));
        let mut solved = 0;
        while !node.is_over() && solved < SOLVED_MOVES {
            let mut step =
                node.steps().choose(&mut self.rng).expect("a game that is not over has a move");
            if game.steps.len() >= start.len() + random {
                let (best, score) = self.judge(&node);
                let is_proven = PROVEN.contains(&score);
                if solved > 0 && !is_proven {
                    break;
                }
                solved += usize::from(is_proven);
                game.scores.push(score);
                if !is_proven || self.rng.random() {
                    step = best;
                }
            }
            game.steps.push(step);
            node = node.after(step);
        }
        game
    }

    fn judge(&mut self, node: &Node) -> (Step, i16) {
        let proven = |value: i32| PROVEN[(value.signum() + 1) as usize];
        if node.cells() <= SOLVABLE
            && let Some((value, step)) = self.searcher.solve_within(node, self.nodes * 2)
        {
            return (step, proven(value));
        }
        let (step, score) = self.searcher.quick_search(node, self.nodes * 2 / 3, self.nodes * 4);
        (step, if Node::is_proof(score) { proven(score) } else { score as i16 })
    }
}

/// Each game is three bytes (the tiebreak, the numbers of moves and of scores), a byte for each
/// move, and the scores as little-endian 16-bit numbers.
pub(super) fn encode(games: &[Game]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for game in games {
        bytes.extend([
            game.boards_break_ties.into(),
            game.steps.len() as u8,
            game.scores.len() as u8,
        ]);
        bytes.extend(game.steps.iter().map(|step| step.index() as u8));
        bytes.extend(game.scores.iter().flat_map(|score| score.to_le_bytes()));
    }
    bytes
}

/// The games that [`encode`] wrote, unless the bytes are damaged.
pub(super) fn decode(mut bytes: &[u8]) -> Option<Vec<Game>> {
    let mut games = Vec::new();
    while !bytes.is_empty() {
        let &[tiebreak @ 0..=1, steps, scores] = bytes.split_off(..3)? else { return None };
        let steps = bytes.split_off(..usize::from(steps))?;
        let scores = bytes.split_off(..2 * usize::from(scores))?.as_chunks().0;
        if scores.len() > steps.len() {
            return None;
        }
        games.push(Game {
            boards_break_ties: tiebreak == 1,
            steps: steps
                .iter()
                .map(|&step| Step::from_index(step.into()))
                .collect::<Option<_>>()?,
            scores: scores.iter().copied().map(i16::from_le_bytes).collect(),
        });
    }
    Some(games)
}
