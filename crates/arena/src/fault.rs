//! The ways in which an engine forfeits a game.

use std::fmt;

use serde::Serialize;

/// The kind of a [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FaultKind {
    /// It used more than its time.
    Time,
    /// It did not answer, where no clock was running.
    Hang,
    /// It exited, or closed its input or output.
    Crash,
    /// It wrote without end.
    Flood,
    /// Its answer was not a legal move.
    IllegalMove,
}

impl FaultKind {
    const ALL: [Self; 5] = [Self::Time, Self::Hang, Self::Crash, Self::Flood, Self::IllegalMove];

    /// The name in reports, and in the `Termination` tag of records.
    pub fn name(self) -> &'static str {
        match self {
            Self::Time => "time forfeit",
            Self::Hang => "hang",
            Self::Crash => "crash",
            Self::Flood => "flood",
            Self::IllegalMove => "illegal move",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

/// Why an engine forfeited a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Fault {
    /// What sort of thing went wrong.
    pub kind: FaultKind,
    /// What the engine did, safe to print.
    pub detail: String,
}

impl Fault {
    pub(crate) fn new(kind: FaultKind, detail: impl AsRef<str>) -> Self {
        Self { kind, detail: printable(detail.as_ref(), 400) }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.kind.name(), self.detail)
    }
}

/// At most `length` characters of an engine's words, with nothing that a terminal would obey.
pub(crate) fn printable(text: &str, length: usize) -> String {
    text.chars().take(length).map(|c| if c.is_control() { ' ' } else { c }).collect()
}
