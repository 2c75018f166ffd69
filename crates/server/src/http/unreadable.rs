//! Why a query or a body cannot be read, naming the part at fault and none of our types.

use std::fmt::Display;

use ninefold_rules::excerpt;
use serde_path_to_error::Error as At;

use crate::error::Error;

/// How a deserializer's words for what it expected begin, and ours.
const EXPECTED: [(&str, &str); 13] = [
    ("u8", "a whole number from 0 to 255"),
    ("u16", "a whole number from 0 to 65535"),
    ("u32", "a whole number from 0 to 4294967295"),
    ("u", "a whole number, 0 or more"),
    ("internally tagged", "an object"),
    ("i", "a whole number"),
    ("f", "a number"),
    ("struct", "an object"),
    ("variant", "a name"),
    ("a sequence", "a list"),
    ("a tuple", "a list"),
    ("an array", "a list"),
    ("a boolean", "true or false"),
];

pub(super) fn query(error: At<impl Display>) -> Error {
    let part = excerpt(&error.path().to_string());
    let cause = error.inner().to_string();
    Error::Invalid(if cause.starts_with("invalid digit") || cause.starts_with("cannot parse int") {
        format!("In the address, `{part}` must be a whole number.")
    } else if cause.starts_with("number too") {
        format!("In the address, `{part}` is out of range.")
    } else {
        format!("The address cannot be read: {}.", explain(&part, &cause))
    })
}

pub(super) fn json(error: At<serde_json::Error>) -> Error {
    let cause = error.inner();
    if !cause.is_data() {
        return not_json(cause);
    }
    let words = cause.to_string();
    let words = words.rsplit_once(" at line ").map_or(words.as_str(), |(words, _)| words);
    Error::Invalid(format!("Bad request: {}.", explain(&excerpt(&error.path().to_string()), words)))
}

pub(super) fn not_json(cause: &serde_json::Error) -> Error {
    let (line, column) = (cause.line(), cause.column());
    Error::Invalid(format!("Bad request: the body is not JSON at line {line}, column {column}."))
}

fn explain(part: &str, cause: &str) -> String {
    let expected = cause.rsplit_once(", expected ").filter(|_| cause.starts_with("invalid "));
    let Some((_, expected)) = expected else { return cause.to_owned() };
    let ours = EXPECTED.iter().find(|(theirs, _)| expected.starts_with(theirs));
    let wanted = ours.map_or(expected, |(_, ours)| ours);
    if part == "." { format!("expected {wanted}") } else { format!("`{part}` must be {wanted}") }
}
