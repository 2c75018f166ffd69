//! The text file that holds a collection.

use std::fmt;

use ninefold_rules::{Game, Move, Position};

use super::Puzzle;

/// One of the miner's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    /// The seed of the run.
    pub seed: u64,
    /// The game's place in the run, from 1.
    pub game: u32,
}

/// Why a puzzle file was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {why}")]
pub struct BadPuzzleFile {
    line: usize,
    why: String,
}

const SHAPE: &str = "a puzzle is written as `SEED GAME | the game's moves | the solution`";

/// The puzzles of a file, numbered in order. Each is a line, `SEED GAME | 55 53 … | 12 27 73`:
/// its source, the moves that lead to it, and its solution. A hold ends in `| holds 3`, with
/// its [threat](Puzzle::threat). `#` starts a comment.
///
/// Every move is legal and every win ends in one; the rest is for a
/// [`Prover`](super::Prover) to check.
pub fn read(text: &str) -> Result<Vec<Puzzle>, BadPuzzleFile> {
    let text = text.replace("\r\n", "\n");
    let lines =
        text.split(['\n', '\r']).map(|line| line.split('#').next().unwrap_or_default().trim());
    let filled = lines.zip(1..).filter(|(text, _)| !text.is_empty());
    let puzzle =
        |((text, line), number)| read_line(text, number).map_err(|why| BadPuzzleFile { line, why });
    filled.zip(1..).map(puzzle).collect()
}

fn read_line(text: &str, number: u32) -> Result<Puzzle, String> {
    let (source, game, solution, threat) = match text.split('|').collect::<Vec<_>>()[..] {
        [source, game, solution] => (source, game, solution, None),
        [source, game, solution, last] => (source, game, solution, Some(read_threat(last)?)),
        _ => return Err(SHAPE.into()),
    };
    let source = read_source(source).ok_or(SHAPE)?;
    let (game, position) = play(Position::default(), game)?;
    let (solution, end) = play(position, solution)?;
    if threat.is_some() && solution.len() % 2 == 0 {
        return Err(format!("the solution does not end with a move of {}'s", position.turn()));
    }
    if threat.is_none() && (solution.is_empty() || !end.grid().has_won(position.turn())) {
        return Err(format!("the solution does not end in a win for {}", position.turn()));
    }
    Ok(Puzzle { number, source, game, position, solution, threat })
}

fn read_threat(text: &str) -> Result<usize, &'static str> {
    let moves = text.trim().strip_prefix("holds").and_then(|it| it.trim().parse().ok());
    moves
        .filter(|it| (1..=40).contains(it))
        .ok_or("a hold ends in `| holds N`, with N from 1 to 40")
}

fn read_source(text: &str) -> Option<Source> {
    let (seed, game) = text.trim().split_once(char::is_whitespace)?;
    Some(Source { seed: seed.parse().ok()?, game: game.trim().parse().ok()? })
}

/// The moves of `text`, and where they lead.
fn play(mut position: Position, text: &str) -> Result<(Vec<Move>, Position), String> {
    let mut moves = Vec::new();
    for word in text.split_whitespace() {
        let mv = word.parse::<Move>().map_err(|why| why.to_string())?;
        position.try_play(mv).map_err(|why| format!("`{mv}` is illegal: {why}"))?;
        moves.push(mv);
    }
    Ok((moves, position))
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.source.seed, self.source.game)?;
        for moves in [&self.game, &self.solution] {
            f.write_str(" |")?;
            moves.iter().try_for_each(|mv| write!(f, " {mv}"))?;
        }
        self.threat.map_or(Ok(()), |moves| write!(f, " | holds {moves}"))
    }
}
