//! Symmetry and counting.

use ninefold_rules::{Game, Move, Position, RuleSet, Symmetry};
use ninefold_words::sentence;

use super::{Content, Figure, mv};

/// The moves that turns and reflections make from `of`, each once.
fn family(of: Move) -> Vec<Move> {
    let mut family = Symmetry::ALL.map(|symmetry| of.transformed(symmetry)).to_vec();
    family.sort_by_key(Move::to_string);
    family.dedup();
    family
}

/// The families of all first moves.
fn families() -> Vec<Vec<Move>> {
    let start = Position::start(RuleSet::default());
    start.moves().filter(|&it| family(it)[0] == it).map(family).collect()
}

pub(super) fn content() -> Content {
    let labelled = |labels, caption| Figure { labels, ..Figure::plain("", caption) };
    let named = |of| family(mv(of)).into_iter().map(|it| (it, it.to_string())).collect();
    let lettered = families()
        .into_iter()
        .zip('a'..)
        .flat_map(|(family, letter)| family.into_iter().map(move |it| (it, letter.to_string())));
    Content {
        title: sentence!("plan-count"),
        aim: sentence!("plan-count-aim"),
        needs: sentence!("plan-count-needs"),
        phases: [
            (6, sentence!("plan-count-open"), sentence!("plan-count-open-say")),
            (9, sentence!("plan-count-play"), sentence!("plan-count-play-say")),
            (7, sentence!("plan-count-explain"), sentence!("plan-count-explain-say")),
            (16, sentence!("plan-count-work"), sentence!("plan-count-work-say")),
            (7, sentence!("plan-count-close"), sentence!("plan-count-close-say")),
        ],
        figures: [
            Figure::plain("12", sentence!("plan-count-off-axis")),
            Figure::plain("15", sentence!("plan-count-on-axis")),
            Figure::plain("", sentence!("plan-count-all")),
        ],
        solved: [
            labelled(named("12"), sentence!("plan-count-off-axis-solved")),
            labelled(named("15"), sentence!("plan-count-on-axis-solved")),
            labelled(lettered.collect(), sentence!("plan-count-all-solved")),
        ],
        questions: vec![
            (sentence!("plan-count-1"), 1, sentence!("plan-count-1-answer")),
            (sentence!("plan-count-2"), 1, sentence!("plan-count-2-answer")),
            (sentence!("plan-count-3"), 2, sentence!("plan-count-3-answer")),
            (sentence!("plan-count-4"), 2, sentence!("plan-count-4-answer")),
            (sentence!("plan-count-5"), 2, sentence!("plan-count-5-answer")),
            (sentence!("plan-count-6"), 2, sentence!("plan-count-6-answer")),
            (sentence!("plan-count-7"), 2, sentence!("plan-count-7-answer")),
        ],
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use ninefold_rules::Square;

    use super::super::LessonPlan::Symmetry as Plan;
    use super::super::checks::{answers, listed, says};
    use super::*;

    fn start() -> Position {
        Position::start(RuleSet::default())
    }

    /// How many of `games` each symmetry leaves in place.
    fn fixed(games: &[Vec<Move>]) -> [usize; 8] {
        Symmetry::ALL.map(|symmetry| {
            let is_fixed =
                |game: &&Vec<Move>| game.iter().all(|&it| it.transformed(symmetry) == it);
            games.iter().filter(is_fixed).count()
        })
    }

    #[test]
    fn the_families_are_as_the_answers_say() {
        let of_size = |size| families().iter().filter(|it| it.len() == size).count();
        let in_centre = families().into_iter().filter(|it| it[0].board == Square::Centre);
        assert_eq!(in_centre.map(|it| it.len()).collect::<Vec<_>>(), [4, 4, 1]);
        answers(Plan, 1, "3 families: 4 corners, 4 edges and 1 centre");
        for (question, family) in [(2, family(mv("12"))), (3, family(mv("15")))] {
            answers(Plan, question, &format!("{} moves: {}.", family.len(), listed(family)));
        }
        assert_eq!((of_size(1), family(mv("55")).len()), (1, 1));
        let (all, fours, eights) = (families().len(), of_size(4), of_size(8));
        let moves = start().moves().count();
        answers(
            Plan,
            4,
            &format!("{all} families: 1 of one move, {fours} of four and {eights} of"),
        );
        answers(Plan, 4, &format!("1 + {fours} × 4 + {eights} × 8 = {moves}."));
        assert_eq!(1 + fours * 4 + eights * 8, moves);
        let turned = mv("12").transformed(Symmetry::TurnRight);
        says(&content().phases[2].1, &format!("clockwise takes 12 to {turned}"));

        let firsts: Vec<_> = start().moves().map(|it| vec![it]).collect();
        assert_eq!(fixed(&firsts), [81, 1, 1, 1, 9, 9, 9, 9]);
        answers(Plan, 5, &format!("(81 + 3 × 1 + 4 × 9) ÷ 8 = {all},"));
    }

    #[test]
    fn two_moves_are_counted_rightly() {
        let replies = |first| -> Vec<_> {
            start().after(first).moves().map(|reply| vec![first, reply]).collect()
        };
        let games: Vec<_> = start().moves().flat_map(replies).collect();
        let with = |count| start().moves().filter(|&it| replies(it).len() == count).count();
        answers(Plan, 6, &format!("{} × 9 + {} × 8 = {} ways", with(9), with(8), games.len()));

        assert_eq!(fixed(&games), [720, 0, 0, 0, 24, 24, 24, 24]);
        let images = |game: &Vec<Move>| {
            Symmetry::ALL.map(|it| game.iter().map(|mv| mv.transformed(it)).collect::<Vec<_>>())
        };
        assert!(games.iter().flat_map(images).all(|image| games.contains(&image)));
        let least = |game| images(game).map(|it| format!("{it:?}")).into_iter().min();
        let count = games.iter().map(least).collect::<HashSet<_>>().len();
        answers(Plan, 7, &format!("(720 + 4 × 24) ÷ 8 = {count} families"));
    }
}
