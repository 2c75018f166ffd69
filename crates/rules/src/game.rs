//! What every game has in common.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use ninefold_words::{Sentence, sentence};
use rand::{Rng, RngCore};

use crate::{BadRoll, GameResult, Notation, Roll, Seat};

/// A position of some game, with its rules. `Display` writes its position text.
///
/// Code that serves every game must assume little: a seat may move several times running, a move
/// may win for someone else, and dice may have to be rolled first. An unfinished game that does
/// not [await a roll](Self::awaits_roll) always has a legal move.
pub trait Game: Copy + Debug + Display + Eq + Hash + Send + Sync + 'static {
    /// One action of one player. Its text has no spaces.
    type Move: Copy
        + Debug
        + Display
        + Eq
        + Hash
        + Send
        + Sync
        + FromStr<Err: Error + Send + Sync + 'static>;
    /// What players agree on before they start. Its text is canonical.
    type Rules: Copy
        + Debug
        + Default
        + Display
        + Eq
        + Send
        + Sync
        + FromStr<Err: Error + Send + Sync + 'static>;
    /// Why a move was refused.
    type IllegalMove: Error + Send + Sync + 'static;
    /// Why a position text was refused.
    type BadPosition: Error + Send + Sync + 'static;

    /// The name in `--game` and in a record's `Game` tag.
    const NAME: &'static str;
    /// The name as a heading.
    const TITLE: &'static str;
    /// The name of each seat that the game can have; a record's tags for players use them.
    const SEATS: &'static [&'static str] = &["X", "O"];
    /// One more than the highest [`move_index`](Self::move_index).
    const MOVES: usize;
    /// The notations that its records are read in, ours first.
    const NOTATIONS: &'static [Notation] = &[Notation::OURS];

    /// The position before the first move.
    fn start(rules: Self::Rules) -> Self;

    /// Reads position text.
    fn from_text(rules: Self::Rules, text: &str) -> Result<Self, Self::BadPosition>;

    /// The rules in force.
    fn rules(&self) -> Self::Rules;

    /// The seat to move.
    fn seat(&self) -> Seat;

    /// Who won, once the game is over.
    fn result(&self) -> Option<GameResult>;

    /// The legal moves, always in the same order. None after the end or before a roll.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Says why `mv` is not among the [`moves`](Self::moves), if it is not.
    fn check(&self, mv: Self::Move) -> Result<(), Self::IllegalMove>;

    /// Plays a move that is known to be legal.
    fn play_unchecked(&mut self, mv: Self::Move);

    /// A different number below [`MOVES`](Self::MOVES) for each move, to index tables.
    fn move_index(mv: Self::Move) -> usize;

    /// The number of seats in this game.
    fn players(&self) -> usize {
        2
    }

    /// Whether dice are rolled before each move.
    fn has_dice(&self) -> bool {
        false
    }

    /// The roll that the seat to move must play.
    fn rolled(&self) -> Option<Roll> {
        None
    }

    /// Sets the dice of a position that [awaits a roll](Self::awaits_roll).
    fn roll_unchecked(&mut self, _roll: Roll) {}

    /// False if it is plain, without a search, that no moves of anybody's lead to a win for `seat`.
    /// A flag that falls against such a player draws the game.
    ///
    /// ```
    /// # use ninefold_rules::{Classic, Game, NoRules, Seat};
    /// let position = Classic::from_text(NoRules, "XOX/.XO/OX. O")?;
    /// assert!(position.can_still_win(Seat::FIRST) && !position.can_still_win(Seat::SECOND));
    /// # Ok::<(), ninefold_rules::BadCousinText>(())
    /// ```
    fn can_still_win(&self, seat: Seat) -> bool {
        self.result().map_or_else(|| self.has_room_to_win(seat), |it| it.winner() == Some(seat))
    }

    /// What [`can_still_win`](Self::can_still_win) says of a game that is not over. When in doubt,
    /// it is true.
    fn has_room_to_win(&self, _seat: Seat) -> bool {
        true
    }

    /// The position drawn in plain text, for a terminal.
    fn diagram(&self) -> String {
        self.to_string()
    }

    /// Who is to play, or who won and why.
    fn status_sentence(&self) -> Sentence {
        match self.result() {
            None => sentence!("status-to-play", seat = self.seat().name::<Self>()),
            Some(GameResult::Win(seat)) => sentence!("status-won", seat = seat.name::<Self>()),
            Some(GameResult::Draw) => sentence!("status-drawn"),
        }
    }

    /// The [`status_sentence`](Self::status_sentence) in English.
    fn status(&self) -> String {
        self.status_sentence().to_string()
    }

    /// The number of legal moves.
    fn count_moves(&self) -> usize {
        self.moves().count()
    }

    /// The number of sequences of `depth` legal moves. It rolls no dice.
    fn perft(&self, depth: u32) -> u64 {
        perft(self, depth)
    }

    /// Whether the dice must be rolled before anyone can move.
    #[inline]
    fn awaits_roll(&self) -> bool {
        self.has_dice() && self.rolled().is_none() && self.result().is_none()
    }

    /// Sets the dice, or says why not.
    fn try_roll(&mut self, roll: Roll) -> Result<(), BadRoll> {
        match self.rolled() {
            Some(rolled) => Err(BadRoll::AlreadyRolled(rolled)),
            None if !self.has_dice() => Err(BadRoll::NoDice),
            None if self.result().is_some() => Err(BadRoll::GameOver),
            None => {
                self.roll_unchecked(roll);
                Ok(())
            }
        }
    }

    /// Plays `mv`, or says why not and changes nothing.
    fn try_play(&mut self, mv: Self::Move) -> Result<(), Self::IllegalMove> {
        self.check(mv)?;
        self.play_unchecked(mv);
        Ok(())
    }

    /// The position after a move that is known to be legal.
    #[inline]
    #[must_use]
    fn after(mut self, mv: Self::Move) -> Self {
        self.play_unchecked(mv);
        self
    }

    /// One of the legal moves, all equally likely.
    fn random_move(&self, rng: &mut impl RngCore) -> Option<Self::Move> {
        let count = self.count_moves().max(1) as u32;
        self.moves().nth(rng.random_range(0..count) as usize)
    }
}

pub(crate) fn perft<G: Game>(game: &G, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => game.count_moves() as u64,
        _ => game.moves().map(|mv| perft(&game.after(mv), depth - 1)).sum(),
    }
}

/// The position after each move of a random game, with the product of the numbers of legal moves
/// so far. That product, taken as zero once the game is over, is an unbiased estimate of the number
/// of sequences of that length (Knuth's estimator). It rolls no dice.
pub fn random_descent<G: Game>(start: G, rng: &mut impl RngCore) -> impl Iterator<Item = (G, f64)> {
    let mut state = (start, 1.0);
    std::iter::from_fn(move || {
        let (position, weight) = state;
        state =
            (position.after(position.random_move(rng)?), weight * position.count_moves() as f64);
        Some(state)
    })
}
