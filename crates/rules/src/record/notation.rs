//! Other tools' ways to write a game.

/// A way to write games or positions that a record may come in.
#[derive(Clone, Copy, Debug)]
pub struct Notation {
    /// Its name in [`ReadOptions`](crate::ReadOptions) and on the command line.
    pub name: &'static str,
    /// What it is, in a few words.
    pub title: &'static str,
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
    pub const OURS: Self =
        Self { name: "ninefold", title: "Ninefold's notation", translation: Translation::None };
}
