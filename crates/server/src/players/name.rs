//! The names that people choose.

use crate::error::{Error, Result};
use crate::spelling::{fold, visible};

const MAX_LENGTH: usize = 24;
/// What is left of a name when its player is deleted.
pub(crate) const DELETED_NAME: &str = "Deleted player";

/// The name as others will see it: on one line, and with nothing in it that hides or reorders text.
pub(crate) fn clean_name(typed: &str) -> Result<String> {
    let name = visible(typed).split_whitespace().collect::<Vec<_>>().join(" ");
    if fold(&name).is_empty() {
        Err(Error::invalid("Type a name."))
    } else if name.chars().count() > MAX_LENGTH {
        Err(Error::Invalid(format!("A name can have at most {MAX_LENGTH} characters.")))
    } else {
        Ok(name)
    }
}
