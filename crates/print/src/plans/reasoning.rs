//! Conditional reasoning.

use ninefold_rules::RuleSet;
use ninefold_words::sentence;

use super::{Content, Figure};

/// X has two in a row in boards 1 and 2, and O is to play in board 5.
const THREATS: &str = "15 58 83 31 19 92 24 42 26 67 75";

pub(super) fn content() -> Content {
    let after = |moves: &str, caption| Figure::after(RuleSet::default(), moves, caption);
    Content {
        title: sentence!("plan-if"),
        aim: sentence!("plan-if-aim"),
        needs: sentence!("plan-if-needs"),
        phases: [
            (7, sentence!("plan-if-open"), sentence!("plan-if-open-say")),
            (9, sentence!("plan-if-play"), sentence!("plan-if-play-say")),
            (6, sentence!("plan-if-explain"), sentence!("plan-if-explain-say")),
            (16, sentence!("plan-if-work"), sentence!("plan-if-work-say")),
            (7, sentence!("plan-if-close"), sentence!("plan-if-close-say")),
        ],
        figures: [
            Figure::plain("53", sentence!("plan-if-sent")),
            after(THREATS, sentence!("plan-if-threats")),
            after(&format!("{THREATS} 52 25"), sentence!("plan-if-chain")),
        ],
        solved: [
            after("53 37", sentence!("plan-if-sent-solved")),
            after(&format!("{THREATS} 51 11"), sentence!("plan-if-threats-solved")),
            after(&format!("{THREATS} 52 25 55"), sentence!("plan-if-chain-solved")),
        ],
        questions: vec![
            (sentence!("plan-if-1"), 1, sentence!("plan-if-1-answer")),
            (sentence!("plan-if-2"), 2, sentence!("plan-if-2-answer")),
            (sentence!("plan-if-3"), 1, sentence!("plan-if-3-answer")),
            (sentence!("plan-if-4"), 1, sentence!("plan-if-4-answer")),
            (sentence!("plan-if-5"), 2, sentence!("plan-if-5-answer")),
            (sentence!("plan-if-6"), 1, sentence!("plan-if-6-answer")),
            (sentence!("plan-if-7"), 2, sentence!("plan-if-7-answer")),
            (sentence!("plan-if-8"), 1, sentence!("plan-if-8-answer")),
        ],
    }
}

#[cfg(test)]
mod tests {
    use ninefold_rules::{Game, Move, Player, Position, Square, Squares};

    use super::super::checks::{answers, listed};
    use super::super::{LessonPlan::Reasoning, mv};
    use super::*;

    /// The moves that win a small board for the player to move.
    fn wins(position: Position) -> Vec<Move> {
        position.moves().filter(|&it| position.after(it).owner(it.board).is_some()).collect()
    }

    #[test]
    fn the_diagrams_bear_out_the_answers() {
        let [sent, threats, chain] = content().figures.map(|figure| figure.position);
        let to_seven = sent.moves().find(|&it| sent.after(it).required() == Square::from_number(7));
        let board = sent.required().unwrap().number();
        answers(Reasoning, 1, &format!("In board {board}. The move is {}.", to_seven.unwrap()));

        for position in [threats, chain] {
            assert_eq!((position.turn(), position.required()), (Player::O, Some(Square::Centre)));
        }
        let (safe, fatal): (Vec<_>, Vec<_>) =
            threats.moves().partition(|&it| wins(threats.after(it)).is_empty());
        let [first, second] = fatal[..] else { panic!("{fatal:?}") };
        for fatal in fatal {
            let [win] = wins(threats.after(fatal))[..] else { panic!("{fatal}") };
            let board = win.board.number();
            answers(
                Reasoning,
                2,
                &format!("plays {fatal}, then X can win board {board} with {win}"),
            );
        }
        answers(Reasoning, 3, &format!("are {}. Cell 8 is taken", listed(safe)));
        assert!(threats.mark(Square::Centre, Square::ALL[7]).is_some());
        answers(Reasoning, 4, &format!("neither {first} nor {second}"));

        assert_eq!(wins(chain), [mv("55")]);
        let free = chain.after(mv("55"));
        assert_eq!((free.required(), wins(free)), (None, vec![mv("11")]));
        answers(Reasoning, 5, "If O plays 55, then O wins board 5");
        answers(Reasoning, 5, "X can win board 1 with 11");
        answers(Reasoning, 6, "55 in diagram 3");
    }

    #[test]
    fn seven_marks_force_a_line() {
        let sets = || (0..512).map(Squares::from_bits);
        assert_eq!(sets().filter(|it| it.has_line()).map(Squares::len).min(), Some(3));
        let most = sets().filter(|it| !it.has_line()).map(Squares::len).max().unwrap();
        answers(Reasoning, 8, &format!("It is {}.", most + 1));
        for (question, cells) in [(7, &[1, 2, 4][..]), (8, &[2, 3, 4, 6, 7, 8])] {
            assert!(!Squares::from_bits(cells.iter().map(|it| 1 << (it - 1)).sum()).has_line());
            answers(Reasoning, question, &format!("ells {}", listed(cells)));
        }
    }
}
