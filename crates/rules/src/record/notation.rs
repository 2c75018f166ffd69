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

/// How text in a notation becomes ours. Each function gives `None` for text that is not its own.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Translation {
    /// It is ours already.
    None,
    /// A record like ours whose moves are spelled differently; this translates one move.
    Moves(fn(&str) -> Option<String>),
    /// This translates the whole text into a record.
    Whole(fn(&str) -> Option<String>),
}

impl Notation {
    /// Our own records and position text.
    pub const OURS: Self =
        Self { name: "ninefold", title: "Ninefold's notation", translation: Translation::None };
}
