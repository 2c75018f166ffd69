//! The collection keeps its promises, and the prover notices a puzzle that does not.

use std::collections::HashSet;

use ninefold_rules::{Game, Move, Position, Symmetry};

use super::puzzle::wins_at_once;
use super::{Flaw, Grade, Prover, Puzzle, Theme, read};

fn of_grade(grade: Grade) -> Vec<&'static Puzzle> {
    Puzzle::all().iter().filter(|puzzle| puzzle.grade() == grade).collect()
}

fn of_any_theme() -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::all().iter().chain(Theme::Hold.puzzles())
}

/// Whether the player to move can force a win, by the rules and nothing else.
fn can_win(position: &Position) -> bool {
    position.moves().any(|mv| wins(position, mv))
}

fn wins(position: &Position, mv: Move) -> bool {
    let next = position.after(mv);
    wins_at_once(position, mv)
        || (next.result().is_none() && next.moves().all(|reply| can_win(&next.after(reply))))
}

#[test]
fn the_grades_are_well_filled_and_get_harder() {
    let grades = Grade::ALL.map(of_grade);
    assert!(grades.iter().all(|puzzles| puzzles.len() >= 250));
    let mean = |puzzles: Vec<&Puzzle>| {
        puzzles.iter().map(|puzzle| usize::from(puzzle.rating())).sum::<usize>() / puzzles.len()
    };
    assert!(grades.map(mean).is_sorted());
}

#[test]
fn no_two_puzzles_are_alike() {
    let mut seen = HashSet::new();
    for (position, _) in of_any_theme().flat_map(Puzzle::steps) {
        let images = Symmetry::ALL.map(|symmetry| position.transformed(symmetry));
        assert!(images.iter().all(|image| !seen.contains(image)), "{position}");
        seen.insert(position);
    }
}

#[test]
fn every_puzzle_is_proven_again() {
    let mut prover = Prover::new(u64::MAX);
    for puzzle in of_any_theme() {
        assert_eq!(prover.check(puzzle), Ok(()), "puzzle {}", puzzle.number());
    }
}

#[test]
fn plain_minimax_agrees_wherever_it_can_finish() {
    let before_the_last = |puzzle: &'static Puzzle| puzzle.steps().take(puzzle.win_in() - 1);
    let steps = Puzzle::all().iter().flat_map(before_the_last);
    let small: Vec<_> = steps.filter(|(at, _)| at.grid().playable_cells() <= 13).collect();
    assert!(small.len() > 500, "{}", small.len());
    for (position, mv) in small {
        let winning: Vec<_> = position.moves().filter(|&it| wins(&position, it)).collect();
        assert_eq!(winning, [mv], "{position}");
    }
}

#[test]
fn the_prover_names_each_kind_of_flaw() {
    let mut prover = Prover::new(u64::MAX);
    let (mut second_win, mut no_win, mut quicker_win) = (false, false, false);
    // Any other line of three moves that ends in a win breaks some promise.
    for puzzle in [Grade::WinIn1, Grade::WinIn2].into_iter().flat_map(of_grade) {
        let start = puzzle.position();
        let others = start.moves().filter(|&mv| mv != puzzle.solution()[0]);
        let mut lines = others.flat_map(|mv| {
            start.after(mv).moves().collect::<Vec<_>>().into_iter().filter_map(move |reply| {
                let end = start.after(mv).after(reply);
                let last = end.moves().find(|&last| wins_at_once(&end, last))?;
                Some(vec![mv, reply, last])
            })
        });
        let Some(solution) = lines.next() else { continue };
        match prover.check(&Puzzle { solution, ..puzzle.clone() }) {
            Err(Flaw::QuickerWin { moves: 2 }) if puzzle.win_in() == 1 => quicker_win = true,
            Err(Flaw::NoWin { moves: 2, .. }) if puzzle.win_in() == 2 => no_win = true,
            other => panic!("puzzle {}: {other:?}", puzzle.number()),
        }
    }
    // Two moves before a win in 1, a game often has a win in 2 that is not the only win.
    for puzzle in of_grade(Grade::WinIn1) {
        let (game, lead_in) = puzzle.game().split_at(puzzle.game().len() - 2);
        let position = game.iter().fold(Position::default(), |at, &mv| at.after(mv));
        let solution = [lead_in, puzzle.solution()].concat();
        let longer = Puzzle { position, solution, ..puzzle.clone() };
        if position.grid().playable_cells() <= 16
            && let Err(Flaw::SecondWin { other, .. }) = prover.check(&longer)
        {
            assert!(wins(&position, other));
            second_win = true;
            break;
        }
    }
    assert_eq!((second_win, no_win, quicker_win), (true, true, true));
    assert_eq!(Prover::new(1).check(of_grade(Grade::LongWin)[0]), Err(Flaw::Unproven));
}

#[test]
fn any_last_move_that_wins_solves_and_nothing_else_does() {
    let mut rival_endings = 0;
    for puzzle in Puzzle::all() {
        let (&given, before) = puzzle.solution().split_last().unwrap();
        let (position, _) = puzzle.steps().last().unwrap();
        for last in position.moves() {
            let solved = puzzle.is_solved_by(&[before, &[last]].concat());
            assert_eq!(solved, wins_at_once(&position, last));
            rival_endings += usize::from(solved && last != given);
        }
        assert!(!puzzle.is_solved_by(before));
        assert!(!puzzle.is_solved_by(&[puzzle.solution(), &[given]].concat()));
    }
    assert!(rival_endings > 0);
}

#[test]
fn a_file_reads_back_and_a_bad_line_is_named() {
    let puzzle = &Puzzle::all()[0];
    assert_eq!(read(&format!("# A title\r\n\r\n{puzzle}  # A note\r\n")), Ok(vec![puzzle.clone()]));
    assert_eq!(read(&format!("# A title\r{puzzle}\r")), Ok(vec![puzzle.clone()]));
    for (line, why) in [
        ("1 1 | 55", "a puzzle is written as"),
        ("one | 55 | 53", "a puzzle is written as"),
        ("1 1 | 55 5x | 53", "`5x` is not a move"),
        ("1 1 | 55 | 11", "`11` is illegal: O was sent to board 5"),
        ("1 1 | 55 | 53", "the solution does not end in a win for O"),
        ("1 1 | 55 | 53 | holds", "a hold ends in"),
        ("1 1 | 55 | 53 | holds 0", "a hold ends in"),
        ("1 1 | 55 | 53 35 | holds 2", "the solution does not end with a move of O's"),
        ("1 1 | 55 |", "the solution does not end in a win for O"),
    ] {
        let error = read(&format!("{puzzle}\n{line}")).unwrap_err().to_string();
        assert!(error.starts_with(&format!("line 2: {why}")), "{error}");
    }
}

#[test]
fn holds_follow_the_first_wins_and_get_harder() {
    assert!(Puzzle::all()[..1800].iter().map(Puzzle::number).eq(1..=1800));
    assert!(of_any_theme().all(|it| Puzzle::numbered(it.number()) == Some(it)));
    let ratings = Theme::Hold.grades().iter().map(|&grade| {
        let holds = Theme::Hold.puzzles().iter().filter(|it| it.grade() == grade);
        let ratings: Vec<_> = holds.map(|it| usize::from(it.rating())).collect();
        assert!(ratings.len() >= 60, "{grade}");
        ratings.iter().sum::<usize>() / ratings.len()
    });
    assert!(ratings.is_sorted());
}

#[test]
fn plain_minimax_agrees_with_the_holds() {
    let steps = Theme::Hold.puzzles().iter().flat_map(Puzzle::steps);
    let small: Vec<_> = steps.filter(|(at, _)| at.grid().playable_cells() <= 13).collect();
    assert!(small.len() > 50, "{}", small.len());
    for (position, mv) in small {
        let holding: Vec<_> =
            position.moves().filter(|&it| !can_win(&position.after(it))).collect();
        assert_eq!(holding, [mv], "{position}");
        assert!(!wins(&position, mv), "{position}");
    }
}

#[test]
fn a_hold_reads_back_has_one_solution_and_cannot_be_faked() {
    let mut prover = Prover::new(u64::MAX);
    let hold = Theme::Hold.puzzles().iter().find(|it| it.threat == Some(2) && it.win_in() == 2);
    let hold = hold.unwrap();
    assert_eq!(read(&hold.to_string()), Ok(vec![Puzzle { number: 1, ..hold.clone() }]));
    assert!(hold.is_solved_by(hold.solution()) && !hold.is_solved_by(&hold.solution()[..1]));

    let mut flaw = |puzzle| prover.check(&puzzle).unwrap_err();
    assert!(matches!(flaw(Puzzle { threat: Some(1), ..hold.clone() }), Flaw::NoLoss { .. }));
    assert_eq!(flaw(Puzzle { threat: Some(3), ..hold.clone() }), Flaw::QuickerLoss { moves: 3 });
    let right = hold.solution()[0];
    let solution = hold.position().moves().filter(|&it| it != right).take(1).collect();
    assert_eq!(flaw(Puzzle { solution, ..hold.clone() }), Flaw::NoLoss { other: right, moves: 2 });
    // Some wins are also the only move that does not lose.
    let mut wins = of_grade(Grade::WinIn2).into_iter().cloned();
    assert!(wins.any(|it| matches!(flaw(Puzzle { threat: Some(2), ..it }), Flaw::NoDraw { .. })));
}
