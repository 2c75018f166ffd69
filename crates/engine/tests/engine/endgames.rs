//! Endings whose results, and all moves that keep them, come from an independent solver.

use ninefold_engine::{Engine, Limits, Options, Stop, Verdict};
use ninefold_rules::{Game, Position};

use crate::after;

fn endgames() -> impl Iterator<Item = (Position, &'static str, Vec<&'static str>)> {
    let lines = include_str!("../vectors/endgames.txt").lines().skip(1);
    lines.map(|line| {
        let row: Vec<_> = line.split('|').map(str::trim).collect();
        (after(row[0], row[1]), row[3], row[4].split(' ').collect())
    })
}

#[test]
fn the_solver_gives_the_result_and_a_move_that_keeps_it() {
    assert_eq!(endgames().count(), 64);
    for threads in [1, 3] {
        let mut engine = Engine::new(Options { threads, ..Options::default() }).unwrap();
        for (position, result, keeping) in endgames() {
            let found = engine.solve(&position, &Limits::default(), &Stop::new()).unwrap();
            assert_eq!(found.verdict.to_string(), result, "{position}");
            assert!(keeping.contains(&found.best.to_string().as_str()), "{position}");
        }
    }
}

#[test]
fn the_search_proves_every_move_rightly() {
    let mut engine = Engine::default();
    for (position, result, keeping) in endgames().filter(|it| it.0.grid().playable_cells() <= 30) {
        let limits = Limits { lines: position.count_moves(), ..Limits::default() };
        for line in engine.search(&position, &limits, &Stop::new(), |_| {}).unwrap().lines {
            let (mv, verdict) = (line.moves[0].to_string(), Verdict::from(line.score));
            assert_ne!(verdict, Verdict::Unknown);
            assert_eq!(verdict.to_string() == result, keeping.contains(&&*mv), "{position} {mv}");
        }
    }
}
