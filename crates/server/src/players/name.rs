//! The names that people choose.

use ninefold_words::sentence;

use crate::error::{Error, Result};
use crate::spelling::{fold, visible};

pub(crate) const MAX_NAME_LENGTH: usize = 24;

/// The name as others will see it: on one line, and with nothing in it that hides or reorders text.
pub(crate) fn clean_name(typed: &str) -> Result<String> {
    let name = visible(typed).split_whitespace().collect::<Vec<_>>().join(" ");
    if fold(&name).is_empty() {
        Err(Error::Invalid(sentence!("server-name-missing")))
    } else if name.chars().count() > MAX_NAME_LENGTH {
        Err(Error::Invalid(sentence!("server-name-too-long", most = MAX_NAME_LENGTH)))
    } else {
        Ok(name)
    }
}
