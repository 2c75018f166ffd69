//! Which puzzles to give: today's, or some that fit a request.

use std::collections::HashSet;
use std::sync::LazyLock;

use ninefold_engine::puzzles::{Grade, Puzzle, Theme};
use ninefold_words::sentence;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::error::{Error, Result};
use crate::wire::puzzles::{PuzzleDraw, PuzzleTheme};

const MOST_DRAWN: u8 = 50;
/// Ratings closer than this to the one asked for are as good as it.
const NEAR: u16 = 75;

/// A puzzle, with what takes a while to work out about it.
struct Entry {
    puzzle: &'static Puzzle,
    grade: Grade,
    rating: u16,
}

static INDEX: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let entry =
        |puzzle: &'static Puzzle| Entry { puzzle, grade: puzzle.grade(), rating: puzzle.rating() };
    Puzzle::all().iter().chain(Theme::Hold.puzzles()).map(entry).collect()
});

pub(super) fn count(theme: Theme, grade: Grade) -> usize {
    INDEX.iter().filter(|entry| entry.puzzle.theme() == theme && entry.grade == grade).count()
}

/// The puzzle of `day`, counted from 1970: each win in 3 or 4 in its turn.
pub(super) fn daily(day: u32) -> &'static Puzzle {
    let fits = |entry: &&Entry| matches!(entry.grade, Grade::WinIn3 | Grade::WinIn4);
    let round: Vec<_> = INDEX[..Puzzle::all().len()].iter().filter(fits).collect();
    round[day as usize % round.len()].puzzle
}

pub(super) fn draw(wanted: &PuzzleDraw, seed: u64) -> Result<Vec<&'static Puzzle>> {
    let count = wanted.count.unwrap_or(1);
    if !(1..=MOST_DRAWN).contains(&count) {
        return Err(Error::Invalid(sentence!("call-puzzle-count", most = MOST_DRAWN, count)));
    }
    let grade = wanted.grade.map(|number| number.to_string().parse::<Grade>());
    let grade = grade.transpose().map_err(Error::invalid)?;
    let asks = |theme| wanted.themes.contains(&theme);
    let (wins, holds) =
        (wanted.themes.is_empty() || asks(PuzzleTheme::Win), asks(PuzzleTheme::Hold));
    if !wins {
        Theme::Hold.check(grade).map_err(Error::invalid)?;
    }
    let except: HashSet<_> = wanted.except.iter().collect();

    let mut entries: Vec<_> =
        INDEX.iter().filter(|entry| grade.is_none_or(|grade| entry.grade == grade)).collect();
    entries.retain(|entry| if entry.puzzle.theme() == Theme::Hold { holds } else { wins });
    entries.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    entries.sort_by_cached_key(|entry| {
        let distance = wanted.rating.map(|rating| rating.abs_diff(entry.rating) / NEAR);
        (except.contains(&entry.puzzle.number()), distance)
    });
    entries.truncate(count.into());
    entries.sort_by_key(|entry| entry.rating);
    Ok(entries.into_iter().map(|entry| entry.puzzle).collect())
}
