//! Whole games and counts from an independent implementation.

use ninefold_rules::{Game, GameResult, Position};

use crate::{after, record};

fn rows(text: &str) -> impl Iterator<Item = Vec<&str>> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split('|').map(str::trim).collect())
}

fn numbers(text: &str) -> Vec<u64> {
    text.split(' ').map(|number| number.parse().unwrap()).collect()
}

#[test]
fn games_have_the_known_move_counts_and_results() {
    let games: Vec<_> = rows(include_str!("../vectors/games.txt")).collect();
    assert_eq!(games.len(), 192);
    for row in games {
        let record = record(row[0], row[1]);
        let counts: Vec<_> = record.positions().map(|it| it.moves().count() as u64).collect();
        assert_eq!(counts, [numbers(row[2]), vec![0]].concat(), "{row:?}");
        assert_eq!(GameResult::text::<Position>(record.result()), row[3], "{row:?}");
        assert_eq!(record.move_list(), row[1]);
    }
}

#[test]
fn perft_gives_the_known_counts() {
    let cases: Vec<_> = rows(include_str!("../vectors/perft.txt")).collect();
    assert_eq!(cases.len(), 46);
    for row in cases {
        let position = after(row[0], row[1]);
        for (depth, count) in (1..).zip(numbers(row[2])).filter(|&(_, count)| count < 50_000_000) {
            assert_eq!(position.perft(depth), count, "depth {depth} of {row:?}");
        }
    }
}
