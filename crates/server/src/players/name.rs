//! The names that people choose.

use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result};

const MAX_LENGTH: usize = 24;
/// What is left of a name when its player is deleted.
pub(crate) const DELETED_NAME: &str = "Deleted player";

/// The name as others will see it: on one line, and with nothing in it that hides or reorders text.
pub(crate) fn clean_name(typed: &str) -> Result<String> {
    let visible: String = typed.nfc().filter(|&sign| !is_hidden(sign)).collect();
    let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.chars().all(is_joiner) {
        Err(Error::invalid("Type a name."))
    } else if name.chars().count() > MAX_LENGTH {
        Err(Error::Invalid(format!("A name can have at most {MAX_LENGTH} characters.")))
    } else {
        Ok(name)
    }
}

/// The form in which names that differ only in case, width or spacing are equal.
pub(crate) fn fold(name: &str) -> String {
    name.nfkc().filter(|&sign| !is_joiner(sign)).flat_map(char::to_lowercase).collect()
}

/// Invisible, but some scripts and emoji are spelt with them.
fn is_joiner(sign: char) -> bool {
    matches!(sign, ' ' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

fn is_hidden(sign: char) -> bool {
    (sign.is_control() && !sign.is_whitespace())
        || matches!(sign,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}'
            | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
            | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}')
}
