//! Other tools' ways to write a game.

use ninefold_words::{Sentence, Worded};

use crate::{Game, Position};

/// A way to write games or positions that a record may come in.
#[derive(Clone, Copy, Debug)]
pub struct Notation {
    /// Its name in [`ReadOptions`](crate::ReadOptions) and on the command line.
    pub name: &'static str,
    /// What it is, in a few words.
    pub title: &'static str,
    /// The message that holds its title.
    pub(crate) code: &'static str,
    pub(crate) translation: Translation,
}

/// Makes text ours, or gives `None` for text that is not in its notation.
pub(crate) type Translate = fn(&str) -> Option<String>;

/// How text in a notation becomes ours.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Translation {
    /// It is ours already.
    None,
    /// A record like ours whose moves are spelled differently; this translates one move.
    Moves(Translate),
    /// The same, where a move is two numbers with a gap between them.
    Pairs(Translate),
    /// This translates the whole text into a record.
    Whole(Translate),
}

impl Notation {
    /// Our own records and position text.
    pub const OURS: Self = Self {
        name: "ninefold",
        title: "Ninefold's notation",
        code: "notation-ours",
        translation: Translation::None,
    };
}

/// Its title.
impl Worded for Notation {
    fn sentence(&self) -> Sentence {
        Sentence::new(self.code)
    }
}

/// The sentence for the `title` of a notation.
pub(super) fn titled(title: &str) -> Sentence {
    let notation = Position::NOTATIONS.iter().find(|it| it.title == title);
    notation.map_or_else(|| Sentence::verbatim(title), Notation::sentence)
}
