//! All that is known about the number of games under some rules.

use foldhash::HashSet;
use ninefold_rules::{
    Classic, Game, GameKind, Player, Position, Roll, RuleSet, Seat, Symmetry, with_game, word_error,
};
use ninefold_words::{Sentence, Worded, error_in_english, sentence};

use crate::estimate::{Effort, Survey, WALKS};
use crate::guide::Describe;
use crate::merge::{self, Endings};
use crate::{Figure, first_board, traits};

/// About how many moves an estimate tries.
const EFFORT: usize = 25_000_000;

/// How many games there are.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Count {
    /// The rules, in canonical text.
    pub rules: String,
    /// All games.
    pub games: Figure,
    /// Those that differ by more than a turn or reflection, where the board is a square.
    pub up_to_symmetry: Option<Figure>,
    /// The games that each seat wins, with its name.
    pub wins: Vec<(&'static str, Figure)>,
    /// The drawn games.
    pub draws: Figure,
    /// Each length at which a game was found to end, shortest first.
    pub lengths: Vec<Length>,
    /// The positions, where all can be listed.
    pub positions: Option<Positions>,
    /// What is counted and how.
    pub notes: Vec<Sentence>,
    /// The `notes` in English.
    pub assumptions: Vec<String>,
}

/// The games of one length.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Length {
    /// Their number of moves.
    pub moves: usize,
    /// All of them.
    pub games: Figure,
    /// Those that differ by more than a turn or reflection.
    pub up_to_symmetry: Option<Figure>,
    /// Where `games` is exact, what the estimator makes of it.
    pub check: Option<Figure>,
}

/// What can only be counted by listing every position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Positions {
    /// The positions that play can reach, the first and the finished ones included.
    pub all: u64,
    /// Those that differ by more than a turn or reflection.
    pub up_to_symmetry: u64,
    /// The games, if at every turn the moves that lead to symmetric positions count as one.
    pub games_between: u64,
}

/// The rules cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownRules(Sentence);

impl Worded for UnknownRules {
    fn sentence(&self) -> Sentence {
        self.0.clone()
    }
}
error_in_english!(UnknownRules);

/// Counts the games of `game` under `rules`, which may be empty. It takes a second or two.
pub fn count(game: GameKind, rules: &str, seed: u64) -> Result<Count, UnknownRules> {
    Ok(count_until(game, rules, seed, &|| false)?.expect("nothing stops it"))
}

/// As [`count`], but gives `None` soon after `stop` says so.
pub fn count_until(
    game: GameKind,
    rules: &str,
    seed: u64,
    stop: &dyn Fn() -> bool,
) -> Result<Option<Count>, UnknownRules> {
    let effort = Effort { moves: EFFORT, seed, stop };
    Ok(match game {
        GameKind::Classic => classic(start(rules)?, Effort { moves: EFFORT / 100, ..effort }),
        GameKind::Ultimate => ultimate(start(rules)?, effort),
        _ => with_game!(game, G => {
            gather(start::<G>(rules)?, traits::of_any, &Known::default(), effort)
        }),
    })
}

fn start<G: Game>(rules: &str) -> Result<G, UnknownRules> {
    let rules = if rules.trim().is_empty() { Ok(G::Rules::default()) } else { rules.parse() };
    rules.map(G::start).map_err(|cause| UnknownRules(word_error(&cause)))
}

/// What is known exactly, for each length from 1.
#[derive(Default)]
struct Known {
    games: Vec<Endings<u128>>,
    /// Whether no game is longer than those.
    complete: bool,
    /// For Burnside's lemma: the games that a symmetry leaves alone, summed over all but the identity.
    fixed: Option<Vec<u128>>,
}

/// A symmetry leaves a game alone only if it leaves every move alone, so such games are few.
fn fixed<G: Game>(start: G, keeps: impl Fn(Symmetry, &G, G::Move) -> bool) -> Vec<u128> {
    let mut sums = Vec::new();
    for &symmetry in &Symmetry::ALL[1..] {
        let kept = |position: &G, mv| keeps(symmetry, position, mv);
        let lengths = merge::endings(start, kept);
        sums.resize(sums.len().max(lengths.len()), 0);
        sums.iter_mut().zip(lengths).for_each(|(sum, games)| *sum += games.iter().sum::<u128>());
    }
    sums
}

fn classic(start: Classic, effort: Effort) -> Option<Count> {
    let known = Known {
        games: merge::endings(start, |_, _| true),
        complete: true,
        fixed: Some(fixed(start, |symmetry, _, cell| symmetry.square(cell) == cell)),
    };
    let mut all = HashSet::default();
    reach(start, &mut all);
    let positions = Positions {
        all: all.len() as u64,
        up_to_symmetry: all.into_iter().map(upright).collect::<HashSet<_>>().len() as u64,
        games_between: games_between_shapes(start),
    };
    Some(Count { positions: Some(positions), ..gather(start, traits::of_any, &known, effort)? })
}

fn reach(position: Classic, seen: &mut HashSet<Classic>) {
    if seen.insert(position) {
        position.moves().for_each(|cell| reach(position.after(cell), seen));
    }
}

/// The one position that stands for all eight images of this one.
fn upright(position: Classic) -> Classic {
    let images = Symmetry::ALL.into_iter().map(|symmetry| position.transformed(symmetry));
    images.min_by_key(|image| Player::ALL.map(|it| image.marks(it).bits())).unwrap_or(position)
}

fn games_between_shapes(position: Classic) -> u64 {
    let shapes: HashSet<_> = position.moves().map(|cell| upright(position.after(cell))).collect();
    shapes.into_iter().map(games_between_shapes).sum::<u64>().max(1)
}

fn ultimate(start: Position, effort: Effort) -> Option<Count> {
    let keeps = |symmetry: Symmetry, position: &Position, mv: ninefold_rules::Move| {
        let named = position.rolled().and_then(Roll::board);
        mv.transformed(symmetry) == mv && named.is_none_or(|it| symmetry.square(it) == it)
    };
    let mut known = Known { fixed: Some(fixed(start, keeps)), ..Known::default() };
    if "first-board".parse::<RuleSet>() == Ok(start.rules()) {
        for (played, games) in first_board::stored().into_iter().enumerate() {
            // Whoever moved last has won.
            known
                .games
                .push(std::array::from_fn(|seat| if seat == played % 2 { games } else { 0 }));
        }
    }
    gather(start, traits::of_ultimate, &known, effort)
}

fn gather<G: Game, const N: usize>(
    start: G,
    describe: Describe<G, N>,
    known: &Known,
    effort: Effort,
) -> Option<Count> {
    let survey = Survey::new(start, describe, effort)?;
    let exact = known.games.len();
    let known_games = |wanted: &dyn Fn(usize, usize) -> bool| -> u128 {
        let each = known.games.iter().zip(1..).flat_map(|(games, moves)| {
            (0..).zip(games).filter(move |&(place, _)| wanted(moves, place))
        });
        each.map(|(_, games)| games).sum()
    };
    let total = |wanted: &dyn Fn(usize, usize) -> bool| {
        let rest = survey.games(|moves, place| moves > exact && wanted(moves, place));
        if known.complete { Figure::Exact(0) } else { rest }.plus(known_games(wanted))
    };
    let length = |moves: usize| {
        let estimate = survey.games(|length, _| length == moves);
        let counted = known.games.get(moves - 1).map(|games| Figure::Exact(games.iter().sum()));
        let games = counted.unwrap_or(estimate);
        let fixed = known.fixed.as_ref().map(|fixed| fixed.get(moves - 1).copied().unwrap_or(0));
        let up_to_symmetry = fixed.map(|fixed| games.up_to_symmetry(fixed));
        Length { moves, games, up_to_symmetry, check: counted.and(Some(estimate)) }
    };
    let games = total(&|_, _| true);
    let wins = |seat: Seat| (seat.name::<G>(), total(&|_, place| place == seat.index()));
    let lengths = (1..=survey.longest().max(exact)).map(length);
    let notes = notes(start, known, survey.crowd);
    Some(Count {
        rules: start.rules().to_string(),
        games,
        up_to_symmetry: known.fixed.as_ref().map(|it| games.up_to_symmetry(it.iter().sum())),
        wins: Seat::all(start.players()).map(wins).collect(),
        draws: total(&|_, place| place == Seat::MAX),
        lengths: lengths.filter(|length| !length.games.is_zero()).collect(),
        positions: None,
        assumptions: notes.iter().map(Sentence::to_string).collect(),
        notes,
    })
}

fn notes<G: Game>(start: G, known: &Known, crowd: usize) -> Vec<Sentence> {
    let mut all = vec![sentence!("counted-games")];
    all.extend(start.has_dice().then(|| sentence!("counted-rolls")));
    all.push(match known.fixed {
        Some(_) => sentence!("counted-up-to-symmetry"),
        None => sentence!("counted-with-copies"),
    });
    all.push(match known.games.len() {
        _ if known.complete => sentence!("counted-exactly"),
        0 => sentence!("counted-by-estimate"),
        moves => sentence!("counted-partly", moves),
    });
    all.push(sentence!("counted-method", walks = WALKS, crowd));
    all
}

#[cfg(test)]
mod tests {
    use ninefold_rules::Move;

    use super::*;

    fn quick(rules: &str) -> Count {
        let effort = Effort { moves: EFFORT / 20, seed: 1, stop: &|| false };
        ultimate(start(rules).unwrap(), effort).unwrap()
    }

    #[test]
    fn a_count_ends_when_it_is_told_to() {
        let asked = std::cell::Cell::new(0);
        let stop = || asked.replace(asked.get() + 1) == 2;
        assert_eq!(count_until(GameKind::Ultimate, "clear", 1, &stop), Ok(None));
        assert_eq!(asked.get(), 3);
    }

    /// Lists the games of `left` more moves, each as the first of its eight images.
    fn classes(
        position: Position,
        line: &mut Vec<Move>,
        left: usize,
        seen: &mut HashSet<Vec<Move>>,
    ) {
        if left == 0 && position.result().is_some() {
            let image = |symmetry| line.iter().map(|mv| mv.transformed(symmetry)).collect();
            seen.extend(Symmetry::ALL.into_iter().map(image).min());
        }
        for mv in position.moves().filter(|_| left > 0) {
            line.push(mv);
            classes(position.after(mv), line, left - 1, seen);
            line.pop();
        }
    }

    #[test]
    fn burnside_agrees_with_listing_the_classes() {
        let mut seen = HashSet::default();
        classes(start("first-board").unwrap(), &mut Vec::new(), 5, &mut seen);
        let shortest = quick("first-board").lengths[0];
        assert_eq!(shortest.up_to_symmetry, Some(Figure::Exact(seen.len() as u128)));
        assert_ne!(shortest.games, Figure::Exact(8 * seen.len() as u128), "some are symmetric");
    }

    #[test]
    fn the_estimator_agrees_with_every_exact_count() {
        let lengths = quick("first-board").lengths;
        let checked: Vec<_> = lengths.iter().filter_map(|it| Some((it.games, it.check?))).collect();
        assert_eq!(checked.len(), first_board::stored().len() - 4);
        for (exact, estimate) in checked {
            let (Figure::Exact(exact), Figure::Estimate { log10, margin }) = (exact, estimate)
            else {
                panic!("{exact} is checked by {estimate}");
            };
            assert!(Figure::Estimate { log10, margin: 2.0 * margin }.holds(exact), "{exact}");
        }
    }

    #[test]
    fn rolls_are_part_of_a_game() {
        // X has three cells of a line, in any order; O any two other cells. Each move has three
        // rolls: its board's, 2 and 12.
        let exact = (9 * 8 * 6) * (78 * 77) * 3u128.pow(5);
        let shortest = quick("first-board,move=dice").lengths[0];
        let Figure::Estimate { log10, margin } = shortest.games else { panic!("it is estimated") };
        assert_eq!(shortest.moves, 5);
        assert!(
            Figure::Estimate { log10, margin: 2.0 * margin }.holds(exact),
            "{}",
            shortest.games
        );
    }

    #[test]
    fn every_cell_is_played_for_most_lines() {
        let count = quick("most-lines");
        assert_eq!(count.lengths.iter().map(|it| it.moves).collect::<Vec<_>>(), [81]);
        assert_eq!(count.lengths[0].games, count.games);
    }
}
