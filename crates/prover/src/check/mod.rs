//! The checker. It uses the rules and nothing else: no search, no estimate and no code of the prover.
//!
//! A certificate is a heading and then parts. A part is a line that names a player, a goal and a
//! position, and then that player's moves against every defence, depth first. docs/proofs.md has
//! the format.

mod rules;

use std::io::{self, BufRead, Read};

use foldhash::HashSet;
use ninefold_engine::Verdict;
use ninefold_rules::{GameKind, GameResult, Seat, excerpt, with_game};

pub(crate) use rules::Checkable;

/// The first line of a certificate.
pub(crate) const TITLE: &str = "ninefold certificate 1";
/// No line of text in a certificate has more bytes.
const LONGEST_LINE: u64 = 4096;

/// What a player must reach against every defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Goal {
    pub(crate) seat: Seat,
    /// Whether a draw is enough.
    pub(crate) or_draw: bool,
}

impl Goal {
    /// What must be shown for `verdict` to hold for the `mover`.
    pub(crate) fn all_for(verdict: Verdict, mover: Seat) -> Vec<Self> {
        let goal = |seat, or_draw| Self { seat, or_draw };
        match verdict {
            Verdict::Win => vec![goal(mover, false)],
            Verdict::Loss => vec![goal(mover.next(2), false)],
            _ => vec![goal(mover, true), goal(mover.next(2), true)],
        }
    }

    pub(crate) fn is_met_by(self, result: GameResult) -> bool {
        result.winner().map_or(self.or_draw, |winner| winner == self.seat)
    }

    /// Its name in files.
    pub(crate) fn name(self) -> &'static str {
        let names = ["first-wins", "first-holds", "second-wins", "second-holds"];
        names[self.seat.index() * 2 + usize::from(self.or_draw)]
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        let both = |seat| [false, true].map(|or_draw| Self { seat, or_draw });
        Seat::all(2).flat_map(both).find(|goal| goal.name() == name)
    }
}

/// What a certificate proves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// The game.
    pub game: GameKind,
    /// Its rules, as text.
    pub rules: String,
    /// The position, as text.
    pub position: String,
    /// The name of the player to move.
    pub mover: &'static str,
    /// The result of perfect play for that player.
    pub verdict: Verdict,
    /// The moves that the certificate gives.
    pub moves: u64,
}

/// Why a certificate proves nothing.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// It could not be read.
    #[error(transparent)]
    Read(#[from] io::Error),
    /// A line is not what must stand there.
    #[error("expected {0}, but found {1:?}")]
    Line(&'static str, String),
    /// It stops before the claim is shown.
    #[error("it ends before the proof is complete")]
    Incomplete,
    /// It names a move that does not exist.
    #[error("it gives no legal move for {0}")]
    IllegalMove(String),
    /// It refers to a position that no earlier part has shown.
    #[error("it relies on {0}, which it has not proven")]
    Unproven(String),
    /// A defence beats the strategy.
    #[error("its strategy fails in the game that ends with {0}")]
    Beaten(String),
}

/// Plays out the certificate against every defence.
pub fn check(certificate: &mut dyn BufRead) -> Result<Checked, Flaw> {
    with_game!(game_of(certificate)?, G => check_game::<G>(certificate, |_, _, _| {}))
}

/// Reads the first two lines.
pub(crate) fn game_of(input: &mut dyn BufRead) -> Result<GameKind, Flaw> {
    line(input, "the title of a certificate", |text| (text == TITLE).then_some(()))?;
    line(input, "a game", |text| text.strip_prefix("game ")?.parse().ok())
}

/// Checks the rest. `shown` hears of each move that has held.
pub(crate) fn check_game<G: Checkable>(
    input: &mut dyn BufRead,
    shown: impl FnMut(Goal, &G, G::Move),
) -> Result<Checked, Flaw> {
    let rules = line(input, "its rules", |text| text.strip_prefix("rules ")?.parse().ok())?;
    let read = |text: &str| G::from_text(rules, text).ok();
    let start = line(input, "a position for two players without dice", |text| {
        read(text.strip_prefix("position ")?).filter(|it| it.players() == 2 && !it.has_dice())
    })?;
    let verdict = line(input, "a win, a draw or a loss", |text| {
        let mut verdicts = [Verdict::Win, Verdict::Draw, Verdict::Loss].into_iter();
        verdicts.find(|verdict| text == format!("result {verdict}"))
    })?;

    let input = io::BufReader::new(input);
    let mut checker = Checker { input, proven: HashSet::default(), moves: 0, shown };
    while !checker.input.fill_buf()?.is_empty() {
        let (goal, position) = line(&mut checker.input, "a goal and a position", |text| {
            let (goal, position) = text.split_once(' ')?;
            Some((Goal::from_name(goal)?, read(position).filter(|it| it.players() == 2)?))
        })?;
        checker.play(goal, &position)?;
        checker.proven.insert((goal, position.standard_image()));
    }
    let is_shown = |goal| checker.proven.contains(&(goal, start.standard_image()));
    if !Goal::all_for(verdict, start.seat()).into_iter().all(is_shown) {
        return Err(Flaw::Incomplete);
    }
    let game = G::NAME.parse().map_err(|_| Flaw::Line("a game", G::NAME.to_owned()))?;
    let (rules, position, mover) = (rules.to_string(), start.to_string(), start.seat().name::<G>());
    Ok(Checked { game, rules, position, mover, verdict, moves: checker.moves })
}

fn line<T>(
    input: &mut dyn BufRead,
    wanted: &'static str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<T, Flaw> {
    let mut bytes = Vec::new();
    input.take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    text.strip_suffix('\n').and_then(parse).ok_or_else(|| Flaw::Line(wanted, excerpt(&text)))
}

struct Checker<R, G, F> {
    input: R,
    /// Whole positions are the keys, and one is added only after its proof has held.
    proven: HashSet<(Goal, G)>,
    moves: u64,
    shown: F,
}

impl<R: BufRead, G: Checkable, F: FnMut(Goal, &G, G::Move)> Checker<R, G, F> {
    /// Shows that `goal` is reached from `position`.
    fn play(&mut self, goal: Goal, position: &G) -> Result<(), Flaw> {
        if let Some(result) = position.result() {
            let beaten = || Flaw::Beaten(position.to_string());
            return goal.is_met_by(result).then_some(()).ok_or_else(beaten);
        }
        if position.seat() != goal.seat {
            return position.moves().try_for_each(|reply| self.play(goal, &position.after(reply)));
        }
        if position.wins_at_once() {
            return Ok(());
        }
        let Some(code) = self.number()?.checked_sub(2) else {
            let is_proven = self.proven.contains(&(goal, position.standard_image()));
            return is_proven.then_some(()).ok_or_else(|| Flaw::Unproven(position.to_string()));
        };
        let mv = position.moves().nth(code / 2);
        let mv = mv.ok_or_else(|| Flaw::IllegalMove(position.to_string()))?;
        self.play(goal, &position.after(mv))?;
        if code % 2 == 1 {
            self.proven.insert((goal, position.standard_image()));
        }
        self.moves += 1;
        (self.shown)(goal, position, mv);
        Ok(())
    }

    /// One byte, or two if the first is 128 or more.
    fn number(&mut self) -> Result<usize, Flaw> {
        let first = self.byte()?;
        Ok(if first < 128 { first } else { first - 128 + self.byte()? * 128 })
    }

    fn byte(&mut self) -> Result<usize, Flaw> {
        let byte = self.input.fill_buf()?.first().copied().ok_or(Flaw::Incomplete)?;
        self.input.consume(1);
        Ok(byte.into())
    }
}
