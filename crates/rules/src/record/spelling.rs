//! One word of a record: a move with its number, roll and glyph.

use ninefold_words::{Sentence, Worded, sentence};

use super::notation::Translate;
use crate::{Game, Roll, word_error};

/// How moves are spelled.
#[derive(Clone, Copy)]
pub(super) struct Spelling {
    /// Makes a move ours, unless it is already. It gives empty text for a word that is no move.
    pub(super) translate: Option<Translate>,
    /// A move is two numbers with a gap between them.
    pub(super) in_pairs: bool,
}

/// A word such as `53`, `7:53!` or `7:`.
pub(super) struct Entry<'a, M> {
    pub(super) roll: Option<Roll>,
    pub(super) mv: Option<M>,
    pub(super) glyph: &'a str,
}

impl Spelling {
    pub(super) const OURS: Self = Self { translate: None, in_pairs: false };

    /// Reads a word, or says what is wrong with it.
    pub(super) fn read<G: Game>(self, word: &str) -> Result<Entry<'_, G::Move>, Sentence> {
        let bare = word.trim_end_matches(['!', '?', '#', '+']);
        let glyph = word[bare.len()..].trim_matches(['#', '+']);
        let (roll, text) = match bare.split_once(':') {
            Some((roll, text)) if roll.parse::<u32>().is_ok() => {
                (Some(roll.parse::<Roll>().map_err(|error| error.sentence())?), text)
            }
            _ => (None, bare),
        };
        let mv = match self.translate.map(|translate| translate(text)) {
            _ if text.is_empty() && roll.is_some() => None,
            None => Some(text.parse::<G::Move>().map_err(|error| word_error(&error))?),
            Some(Some(ours)) if ours.is_empty() => None,
            Some(ours) => Some(
                ours.and_then(|ours| ours.parse().ok()).ok_or(sentence!("record-foreign-move"))?,
            ),
        };
        Ok(Entry { roll, mv, glyph })
    }
}

/// Splits a leading `12.`, `12...` or `...` from what follows it.
pub(super) fn split_number(word: &str) -> (&str, &str) {
    let dotted = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = if dotted.starts_with('.') { dotted.trim_start_matches('.') } else { word };
    word.split_at(word.len() - rest.len())
}
