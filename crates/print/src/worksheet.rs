//! Puzzles, six to a page, and their answers.

use std::str::FromStr;

use ninefold_engine::puzzles::{Grade, Puzzle};
use ninefold_rules::{Game, excerpt};
use rand::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::BadChoice;
use crate::diagram::{Extras, diagram};
use crate::document::{Document, blank, notation_key};

const PER_PAGE: usize = 6;
/// The grades of a worksheet for which none is chosen.
const MIXED: [Grade; 3] = [Grade::WinIn1, Grade::WinIn2, Grade::WinIn3];

/// Draws a puzzle under its place on the worksheet.
type Drawing = fn(usize, &Puzzle) -> String;

/// How many puzzles a worksheet has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleCount(usize);

impl PuzzleCount {
    pub(crate) const MOST: usize = 60;
}

impl Default for PuzzleCount {
    fn default() -> Self {
        Self(PER_PAGE)
    }
}

impl FromStr for PuzzleCount {
    type Err = BadChoice;

    fn from_str(text: &str) -> Result<Self, BadChoice> {
        let count = text.trim().parse().ok().filter(|count| (1..=Self::MOST).contains(count));
        count.map(Self).ok_or_else(|| BadChoice::PuzzleCount(excerpt(text)))
    }
}

/// Puzzles of `grade`, or else wins in one, two and three, and then the answer key on pages of its
/// own. The same `seed` gives the same puzzles.
pub fn worksheet(grade: Option<Grade>, PuzzleCount(count): PuzzleCount, seed: u64) -> Document {
    let puzzles: Vec<_> = (1..).zip(pick(grade, count, seed)).collect();
    let pages = puzzles.len().div_ceil(PER_PAGE);
    let task = format!(
        "<header class=\"row\"><h1>Find the win</h1>{name}</header>\n<div class=\"row\">\
         <p class=\"facts\">Play in the framed board, or in any with a dotted frame. Only one move \
         wins against every defence; when the win is one move away, any winning move will do.</p>\
         {key}</div>",
        name = blank("Name"),
        key = notation_key(),
    );
    let answers = "<header><h1>Answer key</h1></header>\n<p class=\"facts\">The moves are numbered, \
                   and the winner’s are in bold. Each reply holds out as long as any can.</p>";
    let parts: [(&str, &str, Drawing); 2] =
        [(&task, "puzzles", question), (answers, "puzzles answers", answer)];
    let mut document = Document::new("Ultimate Tic-Tac-Toe puzzles");
    for (head, class, figure) in parts {
        for (page, puzzles) in (1..).zip(puzzles.chunks(PER_PAGE)) {
            let figures: String = puzzles.iter().map(|&(place, it)| figure(place, it)).collect();
            let body = format!("{head}\n<div class=\"figures of-6 {class}\">\n{figures}</div>");
            document = document.page(&body, &format!("Set {seed} · page {page} of {pages}"));
        }
    }
    document
}

/// Equally many of each grade, the easiest first.
fn pick(grade: Option<Grade>, count: usize, seed: u64) -> Vec<&'static Puzzle> {
    let grades = grade.as_ref().map_or(&MIXED[..], std::slice::from_ref);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut shuffled: Vec<_> = Puzzle::all().iter().map(|it| (random.next_u64(), it)).collect();
    shuffled.sort_by_key(|&(luck, _)| luck);
    let mut picked = Vec::new();
    for (index, &grade) in grades.iter().enumerate() {
        let share = (count - index.min(count)).div_ceil(grades.len());
        let of_grade = shuffled.iter().map(|&(_, puzzle)| puzzle).filter(|it| it.grade() == grade);
        picked.extend(of_grade.take(share));
    }
    picked.sort_by_key(|puzzle| (puzzle.grade(), puzzle.rating()));
    picked
}

fn figure(place: usize, puzzle: &Puzzle, picture: &str, caption: &str) -> String {
    let (player, moves) = (puzzle.position().turn(), puzzle.win_in());
    format!(
        "<div><figure><h2>{place}. {player} wins in {moves}</h2>{picture}{caption}</figure></div>\n"
    )
}

fn question(place: usize, puzzle: &Puzzle) -> String {
    let position = puzzle.position();
    let picture =
        diagram(&position, Extras { choices: true, ..Extras::default() }, &position.status());
    let (line, number) = (blank("First move"), puzzle.number());
    let caption =
        format!("<figcaption class=\"row\">{line}<small>No. {number}</small></figcaption>");
    figure(place, puzzle, &picture, &caption)
}

fn answer(place: usize, puzzle: &Puzzle) -> String {
    let solution = puzzle.solution();
    let end = solution.iter().fold(puzzle.position(), |position, &mv| position.after(mv));
    let picture = diagram(&end, Extras { numbered: solution, ..Extras::default() }, &end.status());
    let (position, last) = puzzle.steps().last().expect("a puzzle has a step");
    let before = &solution[..solution.len() - 1];
    let others =
        position.moves().filter(|&mv| mv != last && puzzle.is_solved_by(&[before, &[mv]].concat()));
    let others: String = others.map(|mv| format!(" or <b>{mv}</b>")).collect();
    let moves = solution.iter().enumerate().map(|(index, mv)| match index % 2 {
        0 => format!("<b>{mv}</b>"),
        _ => mv.to_string(),
    });
    let caption =
        format!("<figcaption>{}{others}</figcaption>", moves.collect::<Vec<_>>().join(" "));
    figure(place, puzzle, &picture, &caption)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_grade_fills_the_longest_worksheet_and_a_mixed_one_starts_easy() {
        for grade in Grade::ALL {
            let picked = pick(Some(grade), PuzzleCount::MOST, 1);
            assert_eq!(picked.iter().filter(|it| it.grade() == grade).count(), PuzzleCount::MOST);
        }
        let moves = |count| pick(None, count, 1).iter().map(|it| it.win_in()).collect::<Vec<_>>();
        assert_eq!(moves(1), [1]);
        assert_eq!(moves(7), [1, 1, 1, 2, 2, 3, 3]);
    }
}
