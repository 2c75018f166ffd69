//! Writes the opening values that the server embeds. The same nodes give the same file:
//!
//!     cargo run --release -p ninefold-engine --example openings -- NODES FILE

use std::collections::HashSet;
use std::error::Error;
use std::fmt::Write;

use ninefold_engine::review::Outlook;
use ninefold_engine::{Engine, Limits, Options, Stop};
use ninefold_rules::{Game, Move, Position, RuleSet};

/// How many third moves are kept after each reply, and how many moves of each line.
const THIRD_MOVES: usize = 3;
const LINE_LENGTH: usize = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, nodes, file] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("give the nodes for each position, and the file to write".into());
    };
    let limits = Limits { lines: THIRD_MOVES, ..Limits::nodes(nodes.parse()?) };
    let mut engine = Engine::new(Options { hash_mb: 64, ..Options::default() })?;
    let mut text = format!(
        "# Written by the `openings` example of ninefold-engine.\n\
         # rules, depth, X's chance of a win, the chance of a draw, the line from the start\n\
         nodes {nodes}\n"
    );
    for rules in [RuleSet::STANDARD, RuleSet::CODINGAME] {
        let start = Position::start(rules);
        for first in distinct_moves(&start) {
            eprintln!("{rules} {first}");
            for reply in distinct_moves(&start.after(first)) {
                let position = start.after(first).after(reply);
                engine.clear();
                let report = engine.search(&position, &limits, &Stop::new(), |_| {})?;
                for line in &report.lines {
                    let chances = Outlook::of_line(line, &position).chances;
                    write!(
                        text,
                        "{rules} {} {:.3} {:.3}",
                        report.depth, chances.win, chances.draw
                    )?;
                    for mv in [first, reply].iter().chain(&line.moves).take(LINE_LENGTH) {
                        write!(text, " {mv}")?;
                    }
                    text.push('\n');
                }
            }
        }
    }
    Ok(std::fs::write(file, text)?)
}

/// One of each set of moves that are mirror images of each other.
fn distinct_moves(position: &Position) -> Vec<Move> {
    let mut seen = HashSet::new();
    position.moves().filter(|&mv| seen.insert(position.after(mv).canonical().0)).collect()
}
