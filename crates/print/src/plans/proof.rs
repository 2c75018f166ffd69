//! Proof, through the Orlin gambit.

use ninefold_rules::RuleSet;
use ninefold_words::sentence;

use super::{Content, Figure};

const GAMBIT: &str = "55 51 15 52 25 53 35 54 45 56 65 57 75 58 85 59 99";

fn original() -> RuleSet {
    "original".parse().expect("it is a preset")
}

pub(super) fn content() -> Content {
    let after =
        |rules, moves: usize, caption| Figure::after(rules, &GAMBIT[..3 * moves - 1], caption);
    let standard = RuleSet::default();
    Content {
        title: sentence!("plan-proof"),
        aim: sentence!("plan-proof-aim"),
        needs: sentence!("plan-proof-needs"),
        phases: [
            (7, sentence!("plan-proof-open"), sentence!("plan-proof-open-say")),
            (8, sentence!("plan-proof-play"), sentence!("plan-proof-play-say")),
            (6, sentence!("plan-proof-explain"), sentence!("plan-proof-explain-say")),
            (17, sentence!("plan-proof-work"), sentence!("plan-proof-work-say")),
            (7, sentence!("plan-proof-close"), sentence!("plan-proof-close-say")),
        ],
        figures: [
            after(original(), 4, sentence!("plan-proof-begun")),
            after(original(), 16, sentence!("plan-proof-full")),
            after(standard, 6, sentence!("plan-proof-closed")),
        ],
        solved: [
            after(original(), 5, sentence!("plan-proof-begun-solved")),
            after(original(), 17, sentence!("plan-proof-full-solved")),
            after(standard, 7, sentence!("plan-proof-closed-solved")),
        ],
        questions: vec![
            (sentence!("plan-proof-1"), 1, sentence!("plan-proof-1-answer")),
            (sentence!("plan-proof-2"), 1, sentence!("plan-proof-2-answer")),
            (sentence!("plan-proof-3"), 4, sentence!("plan-proof-3-answer")),
            (sentence!("plan-proof-4"), 2, sentence!("plan-proof-4-answer")),
            (sentence!("plan-proof-5"), 1, sentence!("plan-proof-5-answer")),
            (sentence!("plan-proof-6"), 1, sentence!("plan-proof-6-answer")),
            (sentence!("plan-proof-7"), 1, sentence!("plan-proof-7-answer")),
        ],
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use ninefold_rules::Square::{self, Centre};
    use ninefold_rules::{Game, Move, Player, Position};

    use super::super::checks::{answers, says};
    use super::super::{LessonPlan::Proof, mv, play};
    use super::*;

    fn centres(position: &Position) -> impl Iterator<Item = Square> {
        Square::ALL.into_iter().filter(|&it| position.mark(it, Centre) == Some(Player::X))
    }

    /// Follows every reply until board 5 is full, and adds the position that each order ends in.
    fn fill_the_centre(position: Position, ends: &mut Vec<Position>) {
        assert_eq!(position.required(), Some(Centre));
        for mut next in position.moves().map(|reply| position.after(reply)) {
            let board = next.required().unwrap();
            assert_eq!(next.grid().empty(board).len(), 9);
            if next.grid().empty(Centre).is_empty() {
                ends.push(next);
            } else {
                next.try_play(Move::new(board, Centre)).unwrap();
                fill_the_centre(next, ends);
            }
        }
    }

    /// X's move in the end of the plan, as the teacher tells it.
    fn shut_in(position: &Position) -> Move {
        let pen = Square::ALL.into_iter().find(|&it| centres(position).all(|other| other != it));
        let (pen, opposite) = pen.map(|pen| (pen, Square::ALL[8 - pen.index()])).unwrap();
        let board = position.required().unwrap_or(opposite);
        Move::new(board, if position.mark(board, pen).is_none() { pen } else { opposite })
    }

    #[test]
    fn the_plan_works_against_every_reply() {
        let mut ends = Vec::new();
        fill_the_centre(play(original(), "55"), &mut ends);
        answers(Proof, 2, &format!("= {},{} orders", ends.len() / 1000, ends.len() % 1000));
        let mut games: HashSet<_> = ends.into_iter().map(|end| end.canonical().0).collect();
        for end in &games {
            assert_eq!((end.owner(Centre), centres(end).count()), (Some(Player::O), 1 + 7));
        }
        answers(Proof, 4, "O has won it: O has all 8 outer cells");
        answers(Proof, 4, "7 other boards");

        let mut moves = 15;
        while !games.is_empty() {
            moves += 2;
            let mut next = HashSet::new();
            for mut game in games {
                game.try_play(shut_in(&game)).unwrap();
                assert!(game.outcome().is_none_or(|it| it.winner == Some(Player::X)));
                next.extend(game.moves().map(|reply| game.after(reply)));
            }
            games = next;
        }
        says(&content().phases[4].1, &format!("X wins by move {moves}."));
    }

    #[test]
    fn the_diagrams_bear_out_the_answers() {
        let Content { figures, .. } = content();
        for (figure, rules) in [(&figures[0], original()), (&figures[2], RuleSet::default())] {
            let caption = figure.caption.to_string();
            let moves = caption.split_once("after ").unwrap().1.trim_end_matches('.');
            assert_eq!(play(rules, moves), figure.position);
        }
        let [begun, full, closed] = figures.map(|figure| figure.position);
        let centre = |position: Position| Move::new(position.required().unwrap(), Centre);
        assert_eq!(begun.after(centre(begun)).required(), Some(Centre));
        answers(Proof, 1, &format!("X plays {}, and O must play in board 5", centre(begun)));

        assert_eq!((centre(full), full.after(centre(full)).required()), (mv("95"), None));
        let kept = shut_in(&full);
        let board = full.after(kept).required().unwrap().number();
        answers(Proof, 5, &format!("{kept} keeps O in board {board}"));

        assert_eq!(closed.owner(Centre), Some(Player::O));
        let marks = closed.grid().marks(Player::O, Centre).len();
        let cells = closed.after(centre(closed)).moves().count();
        answers(
            Proof,
            6,
            &format!("{marks} moves, so after {} O has {cells} cells", centre(closed)),
        );
    }
}
