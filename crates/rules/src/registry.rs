//! The list of games, and the way from a game's name to its type.

use std::fmt;
use std::str::FromStr;

use ninefold_words::{Sentence, Worded, error_in_english, sentence};

use crate::{Game, excerpt};

/// Defines [`GameKind`] and `with_game!`. The first argument is a `$` for the inner macro to use.
macro_rules! games {
    ($d:tt $($kind:ident => $game:ident,)*) => {
        /// One of the games, as a value. [`with_game!`](crate::with_game) turns it into a type.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum GameKind {
            $(#[doc = concat!("Played on a [`", stringify!($game), "`](crate::", stringify!($game), ").")]
            $kind,)*
        }

        impl GameKind {
            /// Every game, the main one first.
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            /// Its [`Game::NAME`].
            pub fn name(self) -> &'static str {
                match self { $(Self::$kind => crate::$game::NAME,)* }
            }

            /// Its [`Game::TITLE`].
            pub fn title(self) -> &'static str {
                match self { $(Self::$kind => crate::$game::TITLE,)* }
            }
        }

        /// Evaluates an expression with a name standing for the type of a [`GameKind`].
        /// The expression is compiled once for each game, so it may ask for any trait they all have.
        ///
        /// ```
        /// # use ninefold_rules::{Game, GameKind, with_game};
        /// let kind: GameKind = "ultimate".parse()?;
        /// assert_eq!(with_game!(kind, G => G::start(Default::default()).perft(2)), 720);
        /// # Ok::<(), ninefold_rules::UnknownGame>(())
        /// ```
        #[macro_export]
        macro_rules! with_game {
            ($d kind:expr, $d name:ident => $d body:expr) => {
                match $d kind {
                    $($d crate::GameKind::$kind => {
                        type $d name = $d crate::$game;
                        $d body
                    })*
                }
            };
        }
    };
}

games! { $
    Ultimate => Position,
    PartyFour => PartyFour,
    Qubic => Qubic,
    Cube => Cube,
    Classic => Classic,
}

/// No game has this name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownGame(String);

impl Worded for UnknownGame {
    fn sentence(&self) -> Sentence {
        let names: Vec<_> = GameKind::ALL.iter().map(|kind| kind.name()).collect();
        sentence!("bad-game", found = &self.0, names = names.join(", "))
    }
}
error_in_english!(UnknownGame);

/// Its title.
impl Worded for GameKind {
    fn sentence(&self) -> Sentence {
        sentence!("kind-title", game = self.name())
    }
}

impl Default for GameKind {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for GameKind {
    type Err = UnknownGame;

    fn from_str(text: &str) -> Result<Self, UnknownGame> {
        let is = |name: &str| name.eq_ignore_ascii_case(text.trim());
        let found = Self::ALL.iter().find(|kind| is(kind.name()) || is(kind.title()));
        found.copied().ok_or_else(|| UnknownGame(excerpt(text)))
    }
}
