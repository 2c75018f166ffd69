//! A record's tags, and its result.

use ninefold_words::{Sentence, sentence};

use super::{LOST, Record};
use crate::{Game, GameResult, Seat};

/// Tags that are written from the record itself.
pub(super) const DERIVED: [&str; 4] = ["Game", "Rules", "Position", "Result"];
/// Tags whose spelling is put right, besides those that name players.
const KNOWN: [&str; 4] = ["Title", "Date", "TimeControl", "Termination"];

/// Why a game ended although the board had not decided it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Termination {
    /// The loser gave up.
    Resignation,
    /// A clock ran out.
    Time,
    /// The players agreed on the result.
    Agreement,
    /// A player left.
    Abandoned,
}

impl Termination {
    /// Its value in the `Termination` tag.
    pub fn name(self) -> &'static str {
        match self {
            Self::Resignation => "resignation",
            Self::Time => "time forfeit",
            Self::Agreement => "agreement",
            Self::Abandoned => "abandoned",
        }
    }

    /// Recognises its [`name`](Self::name), and other wordings such as "O resigned".
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let stems = [
            ("resign", Self::Resignation),
            ("time", Self::Time),
            ("agree", Self::Agreement),
            ("abandon", Self::Abandoned),
        ];
        stems.into_iter().find(|(stem, _)| name.contains(stem)).map(|(_, termination)| termination)
    }
}

pub(super) fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '-' | LOST)
}

impl<G: Game> Record<G> {
    /// The tags in their order, but for `Game`, `Rules`, `Position` and `Result`.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of one of the [`tags`](Self::tags), named in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|(it, _)| it.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// The name of the player in `seat`, if a tag gives one.
    pub fn player(&self, seat: Seat) -> Option<&str> {
        self.tag(seat.name::<G>()).filter(|name| !name.is_empty())
    }

    /// Sets a tag; control characters in `value` become spaces. Nothing happens for `Game`,
    /// `Rules`, `Position` and `Result`, or for a name that is not one word.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        match self.tags.iter_mut().find(|(it, _)| it.eq_ignore_ascii_case(name)) {
            Some(tag) => tag.1 = one_line(value),
            None => self.append_tag(name, value),
        }
    }

    /// Removes a tag.
    pub fn remove_tag(&mut self, name: &str) {
        self.tags.retain(|(it, _)| !it.eq_ignore_ascii_case(name));
    }

    /// Like [`set_tag`](Self::set_tag), but a tag of the same name stays beside it.
    pub fn append_tag(&mut self, name: &str, value: &str) {
        let is = |known: &&str| known.eq_ignore_ascii_case(name);
        if !name.is_empty() && name.chars().all(is_name_letter) && !DERIVED.iter().any(is) {
            let name = KNOWN.iter().chain(G::SEATS).copied().find(is).unwrap_or(name);
            self.tags.push((name.to_owned(), one_line(value)));
        }
    }

    /// Who won, on the board or by declaration.
    pub fn result(&self) -> Option<GameResult> {
        self.end().result().or(self.declared)
    }

    /// What the `Termination` tag says.
    pub fn termination(&self) -> Option<Termination> {
        Termination::from_name(self.tag("Termination")?)
    }

    /// Declares the result of a game, unless the board has decided it.
    pub fn finish(&mut self, result: GameResult, termination: Termination) {
        if self.end().result().is_none() {
            self.declared = Some(result);
            self.set_tag("Termination", termination.name());
        }
    }

    /// Forgets a result that was declared.
    pub fn reopen(&mut self) {
        self.declared = None;
        self.remove_tag("Termination");
    }

    /// Who is to play at the end of the main line, or who won and why.
    pub fn status_sentence(&self) -> Sentence {
        self.declaration().unwrap_or_else(|| self.end().status_sentence())
    }

    /// The [`status_sentence`](Self::status_sentence) in English.
    pub fn status(&self) -> String {
        self.declaration().map_or_else(|| self.end().status(), |it| it.to_string())
    }

    /// A result that the board does not show.
    fn declaration(&self) -> Option<Sentence> {
        let how = match self.termination() {
            Some(Termination::Resignation) => "resignation",
            Some(Termination::Time) => "time",
            Some(Termination::Agreement) => "agreement",
            Some(Termination::Abandoned) => "abandoned",
            None => "record",
        };
        Some(match self.declared.filter(|_| self.end().result().is_none())? {
            GameResult::Win(seat) => {
                sentence!("outcome-declared-win", seat = seat.name::<G>(), how)
            }
            GameResult::Draw => sentence!("outcome-declared-draw", how),
        })
    }
}

fn one_line(value: &str) -> String {
    value.replace(char::is_control, " ")
}
